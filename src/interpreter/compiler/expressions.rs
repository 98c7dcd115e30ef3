//! Expressions. Each writes its destination only with its last instruction, so that the
//! destination may be a variable that the expression reads.

use super::Compiler;
use super::names::wrong_count;
use crate::english::{choices, counted, quoted};
use crate::interpreter::builtins::{self, Builtin, CONSTANTS, FUNCTIONS, VALUES};
use crate::interpreter::code::{Meaning, Op, Operands, Register, Run};
use crate::interpreter::values::FIELD_NAMES;
use crate::source::{Diagnostic, Span, did_you_mean};
use crate::syntax::ast::{Call, Expr, ExprKind, Literal, Operator, TextPart, Word};

/// The site of an instruction that takes these arguments.
pub(super) fn site(whole: Span, arguments: &[Expr]) -> impl Iterator<Item = Span> {
    [whole].into_iter().chain(arguments.iter().map(|argument| argument.span))
}

/// The instruction for an operator that calculates, as opposed to one that compares or joins conditions.
pub(super) fn arithmetic(operator: Operator) -> Option<fn(Operands) -> Op> {
    match operator {
        Operator::Add => Some(Op::Add),
        Operator::Subtract => Some(Op::Subtract),
        Operator::Multiply => Some(Op::Multiply),
        Operator::Divide => Some(Op::Divide),
        Operator::Remainder => Some(Op::Remainder),
        _ => None,
    }
}

impl Compiler<'_> {
    /// The register in which the expression already stands, if it is a variable or a constant.
    fn standing(&mut self, expr: &Expr) -> Option<Register> {
        let expr = expr.ungrouped();
        match &expr.kind {
            ExprKind::Literal(literal) => Some(self.constant(Some(*literal))),
            ExprKind::Name(name) => self.variable(name, expr.span).or_else(|| {
                let (_, literal) = CONSTANTS.iter().find(|(known, _)| *known == &**name)?;
                Some(self.constant(Some(*literal)))
            }),
            _ => Some(self.text_constant(expr.plain_text()?, expr.span)),
        }
    }

    /// A register that holds the expression's value: its own, or a new temporary.
    pub(super) fn operand(&mut self, expr: &Expr) -> Register {
        self.standing(expr).unwrap_or_else(|| {
            let temporary = self.temporary();
            self.briefly(|compiler| compiler.calculate(expr, temporary));
            temporary
        })
    }

    /// Two operands, left to right: a call in the second must not change the first.
    pub(super) fn operands(&mut self, left: &Expr, right: &Expr) -> (Register, Register) {
        let mut first = self.operand(left);
        if right.has_call && first.is_static() && matches!(left.ungrouped().kind, ExprKind::Name(_))
        {
            let to = self.temporary();
            self.emit(Op::Copy { to, from: first }, [left.span]);
            first = to;
        }
        (first, self.operand(right))
    }

    pub(super) fn expression(&mut self, expr: &Expr, to: Register) {
        match self.standing(expr) {
            Some(from) => drop(self.emit(Op::Copy { to, from }, [expr.span])),
            None => self.briefly(|compiler| compiler.calculate(expr, to)),
        }
    }

    pub(super) fn run_of<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expr>) -> Run {
        let mut run = self.start_run();
        for expr in exprs {
            let to = self.extend_run(&mut run);
            self.expression(expr, to);
        }
        run
    }

    fn calculate(&mut self, expr: &Expr, to: Register) {
        let span = expr.span;
        match &expr.kind {
            ExprKind::Literal(_) => self.expression(expr, to),
            ExprKind::Name(name) => match builtins::find(&VALUES, name) {
                Some(builtin) => self.builtin(builtin, span, &[], to),
                None => self.report(|compiler| compiler.unknown_variable(name, span)),
            },
            ExprKind::Group(inner) => self.calculate(inner, to),
            ExprKind::Text(parts) => self.interpolate(parts, span, to),
            ExprKind::List(items) => {
                let items = self.run_of(items);
                self.emit(Op::MakeList { to, items }, [span]);
            }
            ExprKind::Call(call) => self.call(call, span, to, true),
            ExprKind::Index(list, index) => {
                let (left, right) = self.operands(list, index);
                self.emit(Op::Index(Operands { to, left, right }), [span, list.span, index.span]);
            }
            ExprKind::Field(record, name) => self.field(record, name, to),
            ExprKind::Negate(inner) => {
                let from = self.operand(inner);
                self.emit(Op::Negate { to, from }, [span, inner.span]);
            }
            ExprKind::Binary(binary) if let Some(op) = arithmetic(binary.operator) => {
                let (left, right) = self.operands(&binary.left, &binary.right);
                self.emit(
                    op(Operands { to, left, right }),
                    [span, binary.left.span, binary.right.span],
                );
            }
            ExprKind::Not(_) | ExprKind::Binary(_) => self.truth_value(expr, to),
        }
    }

    fn truth_value(&mut self, condition: &Expr, to: Register) {
        let [yes, no] = [true, false].map(|truth| self.constant(Some(Literal::Boolean(truth))));
        let when_false = self.jump_if(condition, false);
        self.emit(Op::Copy { to, from: yes }, [condition.span]);
        let done = self.jump(condition.span);
        self.aim(when_false, self.here());
        self.emit(Op::Copy { to, from: no }, [condition.span]);
        self.aim([done], self.here());
    }

    fn interpolate(&mut self, parts: &[TextPart], span: Span, to: Register) {
        let mut run = self.start_run();
        for part in parts {
            let to = self.extend_run(&mut run);
            match part {
                TextPart::Interpolation(expr) => self.expression(expr, to),
                TextPart::Characters(text) => {
                    let from = self.text_constant(text, span);
                    self.emit(Op::Copy { to, from }, [span]);
                }
            }
        }
        self.emit(Op::MakeText { to, parts: run }, [span]);
    }

    fn field(&mut self, record: &Expr, name: &Word, to: Register) {
        let site = [record.span.through(name.span), record.span, name.span];
        let record = self.operand(record);
        match FIELD_NAMES.iter().position(|known| *known == &*name.text) {
            Some(index) => drop(self.emit(Op::Field { to, record, name: index as u8 }, site)),
            None => self.report(|_| {
                let help = did_you_mean(&name.text, FIELD_NAMES);
                Diagnostic::error(
                    "unknown-field",
                    format!("no record has a field {}", quoted(&name.text)),
                )
                .label(name.span, "unknown field")
                .help(help.unwrap_or_else(|| format!("choose from {}", choices(FIELD_NAMES))))
            }),
        }
    }

    pub(super) fn is_function(&self, name: &str) -> bool {
        self.program.signatures.contains_key(name) || builtins::find(&FUNCTIONS, name).is_some()
    }

    pub(super) fn call(&mut self, call: &Call, span: Span, to: Register, needs_value: bool) {
        let (name, arguments) = (&call.name, &call.arguments.items[..]);
        if let Some(signature) = self.program.signatures.get(&name.text).cloned() {
            if arguments.len() != signature.parameters {
                let wanted = counted(signature.parameters, "argument");
                self.report(|_| {
                    wrong_count(&name.text, &wanted, signature.parameters, span, arguments)
                        .label(signature.span, "defined here")
                        .help("give one argument for each parameter")
                });
            }
            self.refer(name.span, Meaning::OwnFunction);
            let run = self.run_of(arguments);
            self.emit(
                Op::Call { to, function: signature.index, arguments: run.first, needs_value },
                [span],
            );
            self.body.world = None;
        } else if let Some(builtin) = builtins::find(&FUNCTIONS, &name.text) {
            self.refer(name.span, Meaning::Builtin { builtin, can_be_hidden: true });
            self.builtin(builtin, span, arguments, to);
        } else {
            self.report(|compiler| compiler.unknown_function(name, !needs_value));
            self.run_of(arguments);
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
        let run = self.run_of(arguments);
        self.emit(Op::Builtin { to, builtin, arguments: run }, site(span, arguments));
    }
}
