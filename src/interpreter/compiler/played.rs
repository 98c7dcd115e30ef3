//! What a script sees of the problem that it plays: its variables, its functions and its rules.
//! A name means one of those only if it means nothing else.

use super::Compiler;
use super::body::UNPATCHED;
use super::expressions::site;
use crate::interpreter::builtins::{
    self, Builtin, HAS_ACTED, PLAY_ON, PROBLEM_CALL, PROBLEM_VARIABLE, STATEMENTS,
};
use crate::interpreter::catalog::Names;
use crate::interpreter::code::{Meaning, Op, Register};
use crate::interpreter::values::Value;
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::{Call, Expr, Word};

impl Compiler<'_> {
    pub(super) fn played_names(
        &self,
        which: fn(&Names) -> &[String],
    ) -> impl Iterator<Item = &str> {
        self.program
            .problems
            .iter()
            .flat_map(move |problem| which(problem.names()))
            .map(|name| &**name)
    }

    pub(super) fn is_played_variable(&self, name: &str) -> bool {
        self.played_names(|names| &names.variables).any(|own| own == name)
    }

    pub(super) fn is_played_function(&self, name: &str) -> bool {
        self.played_names(|names| &names.functions).any(|own| own == name)
    }

    fn last_value(&self, name: &str) -> Option<&Value> {
        self.program.last_value.as_ref().filter(|_| name == "_" && self.options.interactive)
    }

    /// A variable of the problem, or the REPL's `_`.
    pub(super) fn is_played_value(&self, name: &str) -> bool {
        self.is_played_variable(name) || self.last_value(name).is_some()
    }

    /// Says whether the name is such a value.
    pub(super) fn played_value(&mut self, name: &str, span: Span, to: Register) -> bool {
        if let Some(value) = self.last_value(name).cloned() {
            self.refer(span, Meaning::LastValue(value.literal().unwrap_or_default()));
            let from = self.new_static(value);
            self.emit(Op::Copy { to, from }, [span]);
            return true;
        }
        let is_played =
            self.is_played_variable(name) && !self.program.signatures.contains_key(name);
        if is_played {
            self.ask_problem(&PROBLEM_VARIABLE, name, &[], span, to);
        }
        is_played
    }

    pub(super) fn call_played(
        &mut self,
        Call { name, arguments }: &Call,
        span: Span,
        to: Register,
    ) {
        self.refer(name.span, Meaning::Builtin { builtin: &PROBLEM_CALL, can_be_hidden: true });
        self.ask_problem(&PROBLEM_CALL, &name.text, &arguments.items, span, to);
    }

    fn ask_problem(
        &mut self,
        builtin: &'static Builtin,
        name: &str,
        given: &[Expr],
        span: Span,
        to: Register,
    ) {
        let mut arguments = self.run_of(given);
        let (last, from) = (self.extend_run(&mut arguments), self.text_constant(name, span));
        self.emit(Op::Copy { to: last, from }, [span]);
        self.emit(Op::Builtin { to, builtin, arguments }, site(span, given));
    }

    pub(super) fn play_until(&mut self, condition: &Expr, span: Span) {
        let builtin = builtins::find(&STATEMENTS, "play").expect("it is a statement");
        self.refer(
            span.part(0..builtin.name.len()),
            Meaning::Builtin { builtin, can_be_hidden: false },
        );
        let (start, to) = (self.here(), self.temporary());
        self.builtin(&PLAY_ON, span, &[], to);
        let rule = condition.name().filter(|name| {
            !self.is_variable(name)
                && self.played_names(|names| &names.rules).any(|rule| rule == *name)
        });
        let again = match rule {
            Some(rule) => {
                self.ask_problem(&HAS_ACTED, rule, &[], condition.span, to);
                let op = Op::JumpIf { condition: to, is: false, target: UNPATCHED };
                vec![self.emit_jump(op, [condition.span])]
            }
            None => self.jump_if(condition, false),
        };
        self.patch(again, start);
    }

    /// Elsewhere a script may well play other games, and mean the built-in word.
    fn is_about_a_problem(&self) -> bool {
        self.options.interactive || self.program.own_problem.is_some()
    }

    pub(super) fn warn_of_hidden_variable(&mut self, name: &str, span: Span) {
        if self.is_about_a_problem() && self.is_played_variable(name) {
            self.warn(
                Diagnostic::error("ambiguous-name", message!(builtin_not_problems_variable, name))
                    .at(span),
            );
        }
    }

    pub(super) fn warn_of_hidden_function(&mut self, Word { text: name, span }: &Word) {
        if self.is_about_a_problem() && self.is_played_function(name) {
            self.warn(
                Diagnostic::error("ambiguous-name", message!(builtin_not_problems_function, name))
                    .at(*span),
            );
        }
    }
}
