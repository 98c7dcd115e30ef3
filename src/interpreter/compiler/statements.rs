//! Statements, and the control flow that is no loop.

use super::Compiler;
use super::block_values::hidden_variable;
use super::loops::Round;
use crate::interpreter::builtins::{STOP, UNMATCHED, is_statement};
use crate::interpreter::code::{Op, Run};
use crate::message::Message;
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::*;

impl Compiler<'_> {
    pub(super) fn block(&mut self, block: &Block) {
        self.scoped(|compiler| {
            block.items.iter().for_each(|statement| compiler.statement(statement))
        });
    }

    pub(super) fn statement(&mut self, statement: &Statement) {
        self.statement_itself(statement);
        self.stop_if_asked(statement.span);
    }

    pub(super) fn stop_if_asked(&mut self, done: Span) {
        if self.options.stop_after == Some(done) {
            self.briefly(|compiler| {
                let to = compiler.temporary();
                compiler.builtin(&STOP, done, &[], to);
            });
        }
    }

    fn statement_itself(&mut self, statement: &Statement) {
        use StatementKind::*;
        if self.host.interrupt.check().is_err() {
            return;
        }
        if let Let(declaration) = &statement.kind {
            return self.declare(declaration);
        }
        let span = statement.span;
        self.briefly(|compiler| match &statement.kind {
            Let(_) => {}
            Assign(assignment) => compiler.assign(assignment, span),
            Function(function) => {
                let header = span.through(function.name.span);
                compiler.misplaced("fn", message!(place_top_level), header)
            }
            Test { name, .. } => {
                compiler.misplaced("test", message!(place_top_level), span.through(name.span))
            }
            Return(value) => compiler.leave_function(value.as_ref(), span),
            Break => compiler.leave_loop("break", span, |exits| &mut exits.breaks),
            Continue => compiler.leave_loop("continue", span, |exits| &mut exits.continues),
            If(conditional)
                if compiler.echoes() && compiler.ends_in_values(conditional) == Some(true) =>
            {
                compiler.echo_choice(conditional, span)
            }
            If(conditional) => compiler.conditional(conditional, Self::block),
            Loop(body) => compiler.endless_loop(span.part(0.."loop".len()), body),
            PlayUntil(condition) => compiler.play_until(condition, span),
            While(condition, body) => compiler.while_loop(condition, body),
            For(each, body) => compiler.for_loop(each, Round::Block(body)),
            Repeat(count, body) => compiler.repeat_loop(count, body),
            Drawing { word, rows } => compiler.drawing(word, rows),
            Given { word, problem, lines } => compiler.given(word, problem.as_ref(), lines.span),
            Part(part) => compiler.misplaced_part(part.keyword(), span),
            Rules { word, settings } => compiler.rules(word, settings),
            Action { word, arguments } => {
                if arguments.is_empty()
                    && is_statement(&word.text)
                    && compiler.is_variable(&word.text)
                {
                    compiler.warn_if_wary(hidden_variable(word));
                }
                compiler.action(word, arguments, span, false)
            }
            Batch { word, lines } => compiler.batch(word, lines),
            Expression(expr) => compiler.bare(expr),
        });
    }

    pub(super) fn misplaced(&mut self, word: &str, place: Message, span: Span) {
        self.forbid("misplaced", message!(misplaced_word, word, place), span);
    }

    pub(super) fn forbid(&mut self, code: &'static str, message: Message, span: Span) {
        self.report(Diagnostic::error(code, message).label(span, message!(not_allowed_label)));
    }

    fn leave_function(&mut self, value: Option<&Expr>, span: Span) {
        if !self.body.is_function {
            self.misplaced("return", message!(place_function), span);
        }
        let from = match value {
            Some(value) => self.operand(value),
            None => self.constant(None),
        };
        self.emit_return(from, span);
    }

    pub(super) fn conditional(&mut self, whole: &Conditional, compile: impl Fn(&mut Self, &Block)) {
        let Conditional { subject, branches, otherwise } = whole;
        let subject = subject.as_ref().map(|subject| {
            let register = self.local();
            self.expression(&subject.value, register);
            (register, subject.value.span)
        });
        let mut to_end = Vec::new();
        for (index, (tests, body)) in branches.iter().enumerate() {
            let to_next = match subject {
                Some(subject) => self.jump_unless_among(subject, tests),
                None => self.jump_if(&tests[0], false),
            };
            subject.inspect(|&(register, _)| self.clear(register));
            compile(self, body);
            if index + 1 < branches.len() || whole.is_complete() {
                to_end.push(self.jump(tests[0].span));
            }
            self.patch(to_next, self.here());
        }
        match (otherwise, subject) {
            (Some(body), _) => {
                subject.inspect(|&(register, _)| self.clear(register));
                compile(self, body)
            }
            (None, Some((register, span))) => {
                let (to, arguments) = (self.temporary(), Run::of(register, 1));
                self.emit(Op::Builtin { to, builtin: &UNMATCHED, arguments }, [span, span]);
            }
            (None, None) => {}
        }
        self.patch(to_end, self.here());
    }
}
