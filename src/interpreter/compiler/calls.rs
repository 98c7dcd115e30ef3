//! A call is of the script's `fn`, else of a variable that holds a function, else of a built-in.

use super::Compiler;
use super::expressions::site;
use crate::engine::{Fault, Part};
use crate::interpreter::builtins::{
    self, Builtin, FUNCTIONS, STATEMENTS, TAKE, is_statement, wrong_count,
};
use crate::interpreter::code::{Meaning, Op, Register};
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::{Call, Expr, ExprKind, span_of};

impl Compiler<'_> {
    pub(super) fn is_function(&self, name: &str) -> bool {
        self.program.signatures.contains_key(name) || builtins::find(&FUNCTIONS, name).is_some()
    }

    /// The expression as a statement written like a call, such as `step(3)`.
    pub(super) fn statement_call<'e>(&self, expr: &'e Expr) -> Option<&'e Call> {
        let ExprKind::Call(call) = &expr.kind else { return None };
        let (name, count) = (&call.name.text, call.arguments.items.len());
        let may_be_variable = self.is_variable(name)
            && (builtins::find(&STATEMENTS, name).is_some() || **name == *"output");
        let is_function =
            self.program.signatures.contains_key(name) || function_for(name, count).is_some();
        (self.is_statement(name) && !is_function && !may_be_variable).then_some(call)
    }

    pub(super) fn is_statement(&self, word: &str) -> bool {
        is_statement(word) || self.problem_statement(word).is_some()
    }

    pub(super) fn call(&mut self, call: &Call, span: Span, to: Register, needs_value: bool) {
        let (name, arguments) = (&call.name, &call.arguments.items[..]);
        let builtin = function_for(&name.text, arguments.len());
        if let Some(signature) = self.program.signatures.get(&name.text).cloned() {
            if arguments.len() != signature.parameters {
                let wanted = message!(argument_count, count = signature.parameters);
                let fault = wrong_count(&name.text, wanted, signature.parameters, arguments.len());
                self.report(
                    miscounted(fault, span, arguments)
                        .label(signature.span, message!(function_defined_here))
                        .help(message!(one_argument_each_help)),
                );
            }
            self.refer(name.span, Meaning::OwnFunction);
            let arguments = self.run_of(arguments);
            self.emit(Op::Call { to, function: signature.index, arguments, needs_value }, [span]);
            self.body.world = None;
        } else if self.is_variable(&name.text) {
            let statement = builtins::find(&STATEMENTS, &name.text).filter(|_| !needs_value);
            let hidden =
                builtin.or(statement).filter(|hidden| !self.is_problem || hidden.suits_problems());
            self.call_variable(call, hidden, span, to, needs_value);
        } else if let Some(builtin) = builtin {
            self.refer(name.span, Meaning::Builtin { builtin, can_be_hidden: true });
            self.warn_of_hidden_function(name);
            self.builtin(builtin, span, arguments, to);
        } else if *name.text == *TAKE.name {
            self.take(call, span, to);
        } else if self.is_played_function(&name.text) {
            self.call_played(call, span, to);
        } else {
            self.report_lazily(|compiler| compiler.unknown_function(call, !needs_value));
            self.run_of(arguments);
        }
    }

    fn call_variable(
        &mut self,
        call: &Call,
        hidden: Option<&'static Builtin>,
        span: Span,
        to: Register,
        needs_value: bool,
    ) {
        let (name, written) = (&call.name, &call.arguments.items[..]);
        let callee = match hidden {
            Some(builtin) => {
                self.refer(name.span, Meaning::Builtin { builtin, can_be_hidden: true });
                self.may_call_a_value(span);
                self.mention_variable(&name.text, name.span);
                self.unchecked_variable(&name.text).map(|(register, _)| register)
            }
            None => {
                self.refer(name.span, Meaning::CalledVariable);
                self.variable(&name.text, name.span)
            }
        };
        let (callee, arguments) = (callee.expect("it is a variable"), self.run_of(written));
        let hidden = hidden.map(builtins::number_of);
        let op = Op::CallValue { to, callee, arguments, hidden, needs_value };
        self.emit(op, site(span, written).chain([name.span]));
        self.body.world = None;
    }

    fn may_call_a_value(&mut self, call: Span) {
        if self.program.has_function_values {
            self.refer(call, Meaning::Change);
        }
    }

    pub(super) fn builtin(
        &mut self,
        builtin: &'static Builtin,
        span: Span,
        arguments: &[Expr],
        to: Register,
    ) {
        self.check_arity(builtin, span, arguments);
        self.check_suits(builtin, span);
        // What a function that is written in place does is known from its own references.
        let may_be_value = |last: &Expr| match &last.kind {
            ExprKind::Lambda(_) | ExprKind::Literal(_) => false,
            ExprKind::Name(name) => self.is_variable(name),
            _ => true,
        };
        if builtin.may_call_back(arguments.len()) && arguments.last().is_some_and(may_be_value) {
            self.may_call_a_value(span);
        }
        let run = self.run_of(arguments);
        self.emit(Op::Builtin { to, builtin, arguments: run }, site(span, arguments));
        if builtin.may_call_back(arguments.len()) {
            self.body.world = None;
        }
    }

    /// Reports a wrong number of arguments to a built-in word. Says whether the number is right.
    pub(super) fn check_arity(&mut self, builtin: &Builtin, whole: Span, given: &[Expr]) -> bool {
        let checked = builtin.check_arity(given.len());
        checked.map_err(|fault| self.report(miscounted(fault, whole, given))).is_ok()
    }
}

/// `set` is a statement too, which its three arguments tell apart.
fn function_for(name: &str, arguments: usize) -> Option<&'static Builtin> {
    let is_statement =
        builtins::find(&STATEMENTS, name).is_some_and(|it| it.arity.contains(&arguments));
    builtins::find(&FUNCTIONS, name).filter(|_| !is_statement)
}

fn miscounted(fault: Fault, whole: Span, arguments: &[Expr]) -> Diagnostic {
    fault.locate(|part| match part {
        Part::Argument(first_extra) => span_of(&arguments[first_extra..]),
        _ => Some(whole),
    })
}
