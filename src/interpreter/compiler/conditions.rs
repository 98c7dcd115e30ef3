//! Conditions as jumps, and `expect`.

use super::Compiler;
use super::body::UNPATCHED;
use crate::interpreter::builtins::CHECKING;
use crate::interpreter::code::{Op, Register, Run};
use crate::source::Span;
use crate::syntax::ast::{Binary, Expr, ExprKind, Operator};

impl Compiler<'_> {
    /// Jumps if the condition `is` as given, and else falls through. Gives the jumps to patch.
    pub(super) fn jump_if(&mut self, condition: &Expr, is: bool) -> Vec<usize> {
        let condition = condition.ungrouped();
        self.briefly(|compiler| match &condition.kind {
            ExprKind::Not(inner) => compiler.jump_if(inner, !is),
            ExprKind::Binary(binary) if matches!(binary.operator, Operator::And | Operator::Or) => {
                // The value of the left side that settles the whole.
                let settling = binary.operator == Operator::Or;
                let settled = compiler.jump_if(&binary.left, settling);
                let mut jumps = compiler.jump_if(&binary.right, is);
                if settling == is {
                    jumps.extend(settled)
                } else {
                    compiler.patch(settled, compiler.here())
                }
                jumps
            }
            ExprKind::Binary(binary) if binary.operator.is_comparison() => {
                let sides = compiler.operands(&binary.left, &binary.right);
                vec![compiler.compare(binary, sides, is)]
            }
            _ => {
                let (span, condition) = (condition.span, compiler.operand(condition));
                vec![compiler.emit_jump(Op::JumpIf { condition, is, target: UNPATCHED }, [span])]
            }
        })
    }

    /// For the values of a `case`, of which a range stands for its numbers.
    pub(super) fn jump_unless_among(
        &mut self,
        (left, subject): (Register, Span),
        values: &[Expr],
    ) -> Vec<usize> {
        let mut jumps = Vec::from_iter(values.iter().enumerate().map(|(position, value)| {
            let is_range = matches!(value.ungrouped().kind, ExprKind::Range(_));
            let operator = if is_range { Operator::In } else { Operator::Equal };
            self.briefly(|compiler| {
                let (right, is) = (compiler.operand(value), position + 1 < values.len());
                let op = Op::JumpIfCompares { left, right, operator, is, target: UNPATCHED };
                compiler.emit_jump(op, [subject.through(value.span), subject, value.span])
            })
        }));
        let to_next = jumps.split_off(values.len() - 1);
        self.patch(jumps, self.here());
        to_next
    }

    fn compare(&mut self, binary: &Binary, (left, right): (Register, Register), is: bool) -> usize {
        let operator = binary.operator;
        let op = Op::JumpIfCompares { left, right, operator, is, target: UNPATCHED };
        self.emit_jump(op, comparison_site(binary))
    }

    pub(super) fn expect(&mut self, span: Span, arguments: &[Expr]) {
        self.program.has_checks = true;
        if !self.check_arity(&CHECKING, span, arguments) {
            return;
        }
        let (none, to) = (self.start_run(), self.temporary());
        self.emit(Op::Builtin { to, builtin: &CHECKING, arguments: none }, [span]);
        let mut failures = Vec::new();
        self.require(&arguments[0], &mut failures);
        let passed = self.jump(span);
        self.patch(failures, self.here());
        let message = match arguments.get(1) {
            Some(message) => self.operand(message),
            None => self.constant(None),
        };
        self.emit(Op::Fail { message }, [span]);
        self.patch([passed], self.here());
    }

    /// Falls through if the condition holds. Else witnesses the part of it that does not, and jumps.
    fn require(&mut self, condition: &Expr, failures: &mut Vec<usize>) {
        let condition = condition.ungrouped();
        let reads_crash = self.reads_crash(condition);
        let holds = self.briefly(|compiler| match &condition.kind {
            ExprKind::Binary(binary) if binary.operator == Operator::And => {
                compiler.require(&binary.left, failures);
                compiler.require(&binary.right, failures);
                None
            }
            ExprKind::Binary(binary) if binary.operator.is_comparison() => {
                // Locals, not temporaries, so that comparing leaves them to be witnessed.
                let (left, right) = (compiler.local(), compiler.local());
                compiler.expression(&binary.left, left);
                compiler.expression(&binary.right, right);
                let holds = compiler.compare(binary, (left, right), true);
                let sides = Run::of(left, 2);
                compiler.emit(Op::Witness { sides, reads_crash }, comparison_site(binary));
                Some((vec![holds], sides))
            }
            _ => {
                let holds = compiler.jump_if(condition, true);
                let sides = compiler.start_run();
                compiler.emit(Op::Witness { sides, reads_crash }, [condition.span]);
                Some((holds, sides))
            }
        });
        if let Some((holds, sides)) = holds {
            failures.push(self.jump(condition.span));
            self.patch(holds, self.here());
            self.emit(Op::Clear(sides), []);
        }
    }

    /// Whether the expression reads something that a crash decides.
    fn reads_crash(&self, expr: &Expr) -> bool {
        let mut reads = match &expr.kind {
            ExprKind::Name(name) => {
                matches!(&**name, "result" | "crashed") && !self.is_variable(name)
            }
            ExprKind::Call(call) => &*call.name.text == "robot",
            _ => false,
        };
        expr.for_each_child(|child| reads = reads || self.reads_crash(child));
        reads
    }
}

fn comparison_site(binary: &Binary) -> [Span; 3] {
    [binary.left.span.through(binary.right.span), binary.left.span, binary.right.span]
}
