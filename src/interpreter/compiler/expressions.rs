//! Expressions. Each writes its destination only with its last instruction, so that the
//! destination may be a variable that the expression reads.

use super::Compiler;
use super::block_values::Goal;
use crate::interpreter::builtins::{self, CONSTANTS, VALUES};
use crate::interpreter::code::{Op, Operands, Product, Register, Run};
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::{Binary, Expr, ExprKind, Literal, Operator};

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
    fn existing_register(&mut self, expr: &Expr) -> Option<Register> {
        let expr = expr.ungrouped();
        match &expr.kind {
            ExprKind::Literal(literal) => Some(self.constant(Some(*literal))),
            ExprKind::Name(name) => {
                self.variable(name, expr.span).or_else(|| self.named_constant(name, expr.span))
            }
            _ => Some(self.text_constant(expr.plain_text()?, expr.span)),
        }
    }

    fn named_constant(&mut self, name: &str, span: Span) -> Option<Register> {
        let (name, constant) = CONSTANTS.iter().find(|(known, _)| *known == name)?;
        self.warn_of_hidden_variable(name, span);
        let known = self.program.constants.get(name).copied();
        let register = known.unwrap_or_else(|| self.made_constant(constant.value(), span));
        self.program.constants.insert(name, register);
        Some(register)
    }

    /// A register that holds the expression's value: its own, or a new temporary.
    pub(super) fn operand(&mut self, expr: &Expr) -> Register {
        self.existing_register(expr).unwrap_or_else(|| {
            let temporary = self.temporary();
            self.briefly(|compiler| compiler.calculate(expr, temporary));
            temporary
        })
    }

    /// Two operands, left to right.
    pub(super) fn operands(&mut self, left: &Expr, right: &Expr) -> (Register, Register) {
        let first = self.operand(left);
        (self.kept_from(first, left, [right]), self.operand(right))
    }

    /// An operand's register, or a copy if it is a variable that later operands may change.
    pub(super) fn kept_from<'e>(
        &mut self,
        from: Register,
        operand: &Expr,
        later: impl IntoIterator<Item = &'e Expr>,
    ) -> Register {
        let may_change = |later: &Expr| later.may_assign || (later.has_call && from.is_static());
        if from.is_temporary()
            || operand.ungrouped().name().is_none()
            || !later.into_iter().any(may_change)
        {
            return from;
        }
        let to = self.temporary();
        self.emit(Op::Copy { to, from }, [operand.span]);
        to
    }

    pub(super) fn expression(&mut self, expr: &Expr, to: Register) {
        match self.existing_register(expr) {
            Some(from) => self.emit(Op::Copy { to, from }, [expr.span]),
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
                Some(builtin) => {
                    self.warn_of_hidden_variable(name, span);
                    self.builtin(builtin, span, &[], to)
                }
                None if self.played_value(name, span, to) => {}
                None if self.named_function(name, span, to) => {}
                None => self.report_lazily(|compiler| compiler.unknown_variable(name, span)),
            },
            ExprKind::Group(inner) => self.calculate(inner, to),
            ExprKind::Text(parts) => self.interpolate(parts, span, to),
            ExprKind::List(items) => self.make(Product::List, items, [span], to),
            ExprKind::Tuple(items) => self.tuple(items, span, to),
            ExprKind::Map(entries) => self.map(entries, span, to),
            ExprKind::Record(members) => self.record(members, span, to),
            ExprKind::Range(range) => self.range(range, span, to),
            ExprKind::Comprehension(comprehension) => self.comprehension(comprehension, span, to),
            ExprKind::Lambda(lambda) => self.lambda(lambda, expr, to),
            ExprKind::If(conditional) => self.choice(conditional, Goal::Into(to)),
            ExprKind::Call(call) => self.call(call, span, to, true),
            ExprKind::Index(index) => self.index(index, span, to),
            ExprKind::Field(holder, name) => self.field(holder, name, span, to),
            ExprKind::Negate(inner) => {
                let from = self.operand(inner);
                self.emit(Op::Negate { to, from }, [span, inner.span]);
            }
            ExprKind::Binary(binary) if let Some(op) = arithmetic(binary.operator) => {
                self.warn_of_repetition(binary, span);
                let (left, right) = self.operands(&binary.left, &binary.right);
                let site = [span, binary.left.span, binary.right.span];
                self.emit(op(Operands { to, left, right }), site);
            }
            ExprKind::Not(_) | ExprKind::Binary(_) => self.truth_value(expr, to),
        }
    }

    fn truth_value(&mut self, condition: &Expr, to: Register) {
        let [yes, no] = [true, false].map(|truth| self.constant(Some(Literal::Boolean(truth))));
        let when_false = self.jump_if(condition, false);
        self.emit(Op::Copy { to, from: yes }, [condition.span]);
        let done = self.jump(condition.span);
        self.patch(when_false, self.here());
        self.emit(Op::Copy { to, from: no }, [condition.span]);
        self.patch([done], self.here());
    }

    fn warn_of_repetition(&mut self, Binary { left, operator, right, .. }: &Binary, span: Span) {
        for (list, count) in [(left, right), (right, left)] {
            if let (Operator::Multiply, ExprKind::List(items)) = (operator, &list.kind) {
                let brief = |expr: &Expr| crate::source::shortened(self.text(expr.span), 40);
                let value = if let [item] = &items[..] { brief(item) } else { "VALUE".to_owned() };
                let warning = Diagnostic::error("wrong-type", message!(list_times))
                    .at(span)
                    .help(message!(write_code, code = format!("fill({}, {value})", brief(count))));
                self.warn_if_wary(warning);
            }
        }
    }
}
