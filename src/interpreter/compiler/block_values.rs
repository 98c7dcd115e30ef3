//! Blocks whose last statement is their value.

use super::Compiler;
use crate::interpreter::builtins::{self, is_statement};
use crate::interpreter::code::Register;
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::*;

/// Where a block's value goes.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// Out of the function, which may also end without one.
    Return,
    Into(Register),
}

impl Compiler<'_> {
    pub(super) fn choice(&mut self, conditional: &Conditional, goal: Goal) {
        self.conditional(conditional, |compiler, block| {
            compiler.scoped(|compiler| compiler.statements_with_value(block, goal))
        });
    }

    pub(super) fn statements_with_value(&mut self, block: &Block, goal: Goal) {
        use StatementKind::*;
        let Some((last, rest)) = block.items.split_last() else {
            return self.lacks_value(block.span, goal);
        };
        rest.iter().for_each(|statement| self.statement(statement));
        match &last.kind {
            If(conditional) if conditional.is_complete() => {
                self.briefly(|it| it.choice(conditional, goal))
            }
            Expression(value) if self.statement_call(value).is_none() => self.give(value, goal),
            Action { word, arguments } if let Some(value) = self.word_as_value(word, arguments) => {
                self.give(&value, goal)
            }
            Action { word, arguments }
                if arguments.is_empty() && !self.is_statement(&word.text) =>
            {
                self.report_lazily(|compiler| compiler.unknown_statement(word, true))
            }
            Action { word, arguments } if arguments.is_empty() && self.is_variable(&word.text) => {
                self.warn(hidden_variable(word));
                self.briefly(|compiler| compiler.action(word, arguments, last.span, false));
                self.lacks_value(last.span, goal);
            }
            Return(_) | Break | Continue => self.statement(last),
            _ => {
                self.statement(last);
                if !self.never_ends(last) {
                    self.lacks_value(last.span, goal);
                }
            }
        }
    }

    /// Whether the statement just compiled is an `answer`, or a `loop` that has no `break`.
    fn never_ends(&self, statement: &Statement) -> bool {
        let is_endless =
            matches!(statement.kind, StatementKind::Loop(_)) && !self.body.last_loop_breaks;
        is_endless || (self.is_problem && statement.action("answer").is_some())
    }

    pub(super) fn give(&mut self, value: &Expr, goal: Goal) {
        self.briefly(|compiler| {
            let from = match (goal, &value.kind) {
                (Goal::Into(to), _) => return compiler.expression(value, to),
                (Goal::Return, ExprKind::Call(call)) => {
                    let to = compiler.temporary();
                    compiler.call(call, value.span, to, false);
                    to
                }
                (Goal::Return, _) => compiler.operand(value),
            };
            compiler.emit_return(from, value.span);
        });
    }

    fn lacks_value(&mut self, span: Span, goal: Goal) {
        if let Goal::Into(_) = goal {
            self.report_at("no-value", message!(valueless_block), span);
        }
    }

    /// `x` and `x -1` parse as statements. Gives the value that they mean where one may stand.
    pub(super) fn word_as_value(&self, word: &Word, arguments: &[Expr]) -> Option<Expr> {
        let text = &*word.text;
        let is_value =
            self.is_variable(text) || builtins::is_value(text) || self.is_played_value(text);
        let left = Expr::new(ExprKind::Name(word.text.clone()), word.span);
        match arguments {
            // A problem's code has no world for a statement to act on.
            _ if is_statement(text) && !(self.is_problem && self.is_variable(text)) => None,
            [] if is_value || (self.body.depth > 0 && self.is_function(text)) => Some(left),
            &[Expr { kind: ExprKind::Literal(number @ Literal::Integer(..0)), span, .. }]
                if is_value =>
            {
                let right = Expr::new(ExprKind::Literal(number), span);
                let sum = Binary { left, operator: Operator::Add, operator_span: span, right };
                Some(Expr::new(ExprKind::Binary(Box::new(sum)), word.span.through(span)))
            }
            _ => None,
        }
    }

    /// `None` unless an `if` always ends in a value. Then, whether some such value is not a call.
    pub(super) fn ends_in_values(&self, conditional: &Conditional) -> Option<bool> {
        let is_plain_value = |block: &Block| match &block.items.last()?.kind {
            StatementKind::If(inner) => self.ends_in_values(inner),
            StatementKind::Action { word, arguments } => {
                self.word_as_value(word, arguments).map(|_| true)
            }
            StatementKind::Expression(value) if self.statement_call(value).is_none() => {
                Some(!matches!(value.kind, ExprKind::Call(_)))
            }
            _ => None,
        };
        let mut blocks =
            conditional.branches.iter().map(|(_, block)| block).chain(&conditional.otherwise);
        let found = blocks.try_fold(false, |found, block| Some(found | is_plain_value(block)?));
        found.filter(|_| conditional.is_complete())
    }
}

pub(super) fn hidden_variable(Word { text, span }: &Word) -> Diagnostic {
    Diagnostic::error("ambiguous-name", message!(statement_not_variable, name = text)).at(*span)
}
