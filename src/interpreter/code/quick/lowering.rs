//! Chooses each instruction's handlers.
//!
//! A handler may do the next instruction too. A jump to that one still finds a handler for it alone.

use rustc_hash::FxHashMap;

use super::formulas::{self, Formula};
use super::kinds::{Kind, MOST_STATICS};
use super::{HAS_LOOP, Handler, Quick, calls, handle, stop};
use crate::interpreter::code::{Chunk, Op, Operands, Product, Register, Run, Target};
use crate::interpreter::values::paths::Leg;
use crate::syntax::ast::Operator::{self, *};

/// The registers that hold integer literals.
pub type Integers = FxHashMap<Register, i64>;

/// Has a copy of the code for each formula, which is a constant there.
macro_rules! for_formula {
    ($formula:expr, |$fixed:ident| $code:expr) => {
        for_formula!($formula, $fixed, $code, Plus Minus PlusLiteral TimesLiteral OverLiteral ModuloLiteral)
    };
    ($formula:expr, $fixed:ident, $code:expr, $($variant:ident)*) => {
        match $formula {
            $(Formula::$variant => {
                const $fixed: Formula = Formula::$variant;
                $code
            })*
        }
    };
}

impl Quick {
    const PLAIN: Self = Self {
        kind: Kind::Plain,
        lean: stop,
        full: stop,
        slots: [0; 4],
        statics: 0,
        last_reads: 0,
        jumps_if: true,
        target: 0,
        number: 0,
    };

    /// `None` if an operand is out of reach.
    fn new(kind: Kind, operands: &[Register]) -> Option<Self> {
        let mut quick = Self { kind, full: kind.full_handler(), ..Self::PLAIN };
        for (position, operand) in operands.iter().enumerate() {
            quick.slots[position] = operand.address(0).try_into().ok()?;
            quick.statics |= u8::from(operand.is_static()) << position;
            quick.last_reads |= u8::from(operand.is_temporary()) << position;
        }
        // The loop needs no handler of the table, and leaves what that lacks to the machine.
        if !HAS_LOOP {
            quick.lean = kind.lean_handler(quick.statics)?;
        }
        (quick.statics >> MOST_STATICS == 0).then_some(quick)
    }

    /// With a lean handler that is not in the table.
    fn done_by(self, lean: Handler) -> Self {
        Self { kind: Kind::Other, lean, ..self }
    }

    fn with(self, number: impl Into<i64>) -> Self {
        Self { number: number.into(), ..self }
    }

    fn to(self, target: Target) -> Self {
        Self { target, ..self }
    }

    fn if_it_is(self, jumps_if: bool) -> Self {
        Self { jumps_if, ..self }
    }
}

impl Chunk {
    /// Whether some instruction may run more than once in one run of it.
    pub fn has_loop(&self) -> bool {
        let jumps_back = |(index, op): (usize, &Op)| op.successors(index).any(|next| next <= index);
        self.ops.iter().enumerate().any(jumps_back)
    }

    /// To be done once its instructions are final.
    pub fn quicken(&mut self, integers: &Integers) {
        // Where calls are not turned into jumps, this and `Sprint::MOST_STEPS` bound the stack.
        const LONGEST_STRETCH: usize = 128;
        let quick = |index: usize| {
            let ops = &self.ops[index..];
            match ops[..ops.len().min(LONGEST_STRETCH - 1 - index % LONGEST_STRETCH)] {
                [] => None,
                [op, next, ..] if let Some(both) = of_two(op, next) => Some(both),
                [op, next, ..] if let Some(both) = self.chained(op, next, integers) => Some(both),
                [op, ..] => self.of_one(op, integers),
            }
            .unwrap_or(Quick::PLAIN)
            .to(ops[0].target().unwrap_or(0))
        };
        self.quick = (0..self.ops.len()).map(quick).chain([Quick::PLAIN]).collect();
    }

    fn of_one(&self, op: Op, integers: &Integers) -> Option<Quick> {
        let literal = |register: Register| integers.get(&register).copied();
        let of_three = |kind, Operands { to, left, right }| Quick::new(kind, &[to, left, right]);
        Some(match op {
            Op::Copy { to, from } if let Some(number) = literal(from) => {
                Quick::new(Kind::Load, &[to])?.with(number)
            }
            Op::Copy { to, from } => Quick::new(Kind::Copy, &[to, from])?,
            _ if let Some((formula, operands, number)) = formula(op, integers) => {
                let of_literal = |kind| Quick::new(kind, &[operands.to, operands.left]);
                match formula {
                    Formula::Plus => of_three(Kind::Plus, operands),
                    Formula::Minus => of_three(Kind::Minus, operands),
                    Formula::PlusLiteral => of_literal(Kind::PlusLiteral),
                    Formula::TimesLiteral => of_literal(Kind::TimesLiteral),
                    Formula::OverLiteral => of_literal(Kind::OverLiteral),
                    Formula::ModuloLiteral => of_literal(Kind::ModuloLiteral),
                }?
                .with(number)
            }
            Op::Multiply(operands) => of_three(Kind::Times, operands)?,
            Op::Divide(operands) => of_three(Kind::Over, operands)?,
            Op::Remainder(operands) => of_three(Kind::Modulo, operands)?,
            Op::Negate { to, from } => Quick::new(Kind::Negate, &[to, from])?,
            Op::MakePair(operands) => of_three(Kind::MakeCell, operands)?,
            Op::Index(operands) => of_three(Kind::Index, operands)?,
            Op::Field { to, holder, name } => {
                let kind = match &*self.field_names[name as usize] {
                    "row" => Kind::Row,
                    "col" => Kind::Col,
                    _ => Kind::Field,
                };
                Quick::new(kind, &[to, holder])?.with(name)
            }
            Op::Unpack { from, to } => Quick::new(Kind::Unpack, &[from, to.first])?.with(to.count),
            Op::Push { list, item } => Quick::new(Kind::Push, &[list, item])?,
            Op::PushAt { place, value }
                if let [Leg::Index] = *self.routes[place.route as usize] =>
            {
                Quick::new(Kind::PushAt, &[place.variable, value, place.indices.first])?
            }
            Op::Take { to, place } if let [Leg::Index] = *self.routes[place.route as usize] => {
                Quick::new(Kind::Take, &[to, place.variable, place.indices.first])?
            }
            Op::SetItem { holder, index, value } => {
                Quick::new(Kind::SetItem, &[holder, index, value])?
            }
            Op::Update { place, value, operator } => {
                let kind = match operator {
                    None => Kind::Assign,
                    Some(Add) => Kind::Increase,
                    Some(Subtract) => Kind::Decrease,
                    Some(_) => return None,
                };
                Quick::new(kind, &[place.variable, value, place.indices.first])?.with(place.route)
            }
            Op::Clear(run) => Quick::new(Kind::Clear, &[run.first])?.with(run.count),
            Op::CheckDeclared { variable } => Quick::new(Kind::CheckDeclared, &[variable])?,

            Op::Jump { .. } => Quick::new(Kind::Jump, &[])?,
            Op::JumpIf { condition, is, .. } => Quick::new(Kind::Test, &[condition])?.if_it_is(is),
            Op::JumpIfCompares { left, right, operator, is, .. } => {
                let (operator, is) = without_opposites(operator, is);
                match (operator, literal(right)) {
                    (In, _) => Quick::new(Kind::IsIn, &[left, right]),
                    (Equal, None) => Quick::new(Kind::Equal, &[left, right]),
                    (Less, None) => Quick::new(Kind::Less, &[left, right]),
                    (_, None) => Quick::new(Kind::AtMost, &[left, right]),
                    (Equal, Some(_)) => Quick::new(Kind::EqualToLiteral, &[left]),
                    (Less, Some(_)) => Quick::new(Kind::LessThanLiteral, &[left]),
                    (_, Some(_)) => Quick::new(Kind::AtMostLiteral, &[left]),
                }?
                .with(literal(right).unwrap_or(0))
                .if_it_is(is)
            }
            Op::StartRange { state, inclusive } => {
                Quick::new(Kind::StartRange, &[state])?.with(inclusive)
            }
            Op::NextInRange { state, .. } => Quick::new(Kind::NextNumber, &[state])?,
            Op::NextItem { state, variables, .. } => {
                Quick::new(Kind::NextItem, &[state])?.with(variables.count)
            }
            Op::Call { to, function, arguments, needs_value } => {
                let call: Handler = match (to.is_static(), needs_value) {
                    (false, false) => calls::call::<0, false>,
                    (false, true) => calls::call::<0, true>,
                    (true, false) => calls::call::<1, false>,
                    (true, true) => calls::call::<1, true>,
                };
                // Its full handler only ever takes the value.
                let copy = Quick::new(Kind::Copy, &[to, arguments.first]);
                copy.filter(|_| !arguments.first.is_static())?.done_by(call).with(function)
            }
            Op::Return { from, in_use } => {
                let from = from.given_up(!from.is_static());
                Quick::new(Kind::Return, &[from, Register::of_local(0)])?.with(in_use)
            }
            _ => return None,
        })
    }

    /// The first instruction, with a lean handler that does the second too. The loop would have to
    /// call that, which takes longer than doing each by itself.
    fn chained(&self, first: Op, second: Op, integers: &Integers) -> Option<Quick> {
        if HAS_LOOP {
            return None;
        }
        let (own, Operands { to: made, .. }, _) = formula(first, integers)?;
        let in_frame = |op| self.of_one(op, integers).filter(|quick| quick.statics == 0);
        let lean: Handler = match (own, second) {
            (
                Formula::ModuloLiteral,
                Op::JumpIfCompares { left, right, operator: Equal | NotEqual, .. },
            ) if feeds(made, left) && integers.contains_key(&right) => {
                |frame, code, sprint| handle(frame, code, sprint, formulas::has_remainder)
            }
            _ => {
                let (next, ..) = formula(second, integers).filter(|it| feeds(made, it.1.left))?;
                for_formula!(own, |OWN| for_formula!(next, |NEXT| |frame, code, sprint| {
                    handle(
                        frame,
                        code,
                        sprint,
                        #[inline(always)]
                        |it| formulas::two(it, OWN, NEXT),
                    )
                }))
            }
        };
        in_frame(second).and(in_frame(first)).map(|quick| quick.done_by(lean))
    }
}

/// With the instruction's operands, and its literal if it has one.
fn formula(op: Op, integers: &Integers) -> Option<(Formula, Operands, i64)> {
    let literal = |it: Operands| integers.get(&it.right).copied();
    Some(match op {
        Op::Add(it) if let Some(number) = literal(it) => (Formula::PlusLiteral, it, number),
        // What has just been made goes on the left, where a chain hands it over.
        Op::Add(it) if !it.left.is_temporary() && it.right.is_temporary() => {
            (Formula::Plus, Operands { left: it.right, right: it.left, ..it }, 0)
        }
        Op::Add(it) => (Formula::Plus, it, 0),
        Op::Subtract(it) => match literal(it) {
            Some(number) => (Formula::PlusLiteral, it, number.checked_neg()?),
            None => (Formula::Minus, it, 0),
        },
        Op::Multiply(it) => (Formula::TimesLiteral, it, literal(it)?),
        Op::Divide(it) if let Some(number @ 1..) = literal(it) => {
            (Formula::OverLiteral, it, number)
        }
        Op::Remainder(it) if let Some(number @ 1..) = literal(it) => {
            (Formula::ModuloLiteral, it, number)
        }
        _ => return None,
    })
}

/// The same test of the values that quick code compares, by `==`, `<`, `<=` or `in`.
fn without_opposites(operator: Operator, is: bool) -> (Operator, bool) {
    match operator {
        NotEqual => (Equal, !is),
        GreaterOrEqual => (Less, !is),
        Greater => (LessOrEqual, !is),
        NotIn => (In, !is),
        _ => (operator, is),
    }
}

/// Whether a register is a temporary that one instruction makes and the next uses up.
fn feeds(made: Register, used: Register) -> bool {
    made.is_temporary() && made == used
}

fn of_two(first: Op, second: Op) -> Option<Quick> {
    match (first, second) {
        (Op::Index(outer), Op::Index(inner)) if feeds(outer.to, inner.left) => {
            Quick::new(Kind::IndexTwice, &[outer.left, outer.right, inner.right, inner.to])
        }
        (Op::MakePair(cell), Op::Index(index)) if feeds(cell.to, index.right) => {
            Quick::new(Kind::IndexByCell, &[index.left, cell.left, cell.right, index.to])
        }
        (Op::Copy { to: argument, from }, Op::Builtin { to, builtin, arguments })
            if builtin.name == "len" && feeds(argument, arguments.first) =>
        {
            Quick::new(Kind::Length, &[to, from])
        }
        (
            Op::Make { to, parts: Run { count: 0, .. }, product: Product::List },
            Op::JumpIfCompares { left, right, operator: operator @ (Equal | NotEqual), is, .. },
        ) if feeds(to, right) => {
            Some(Quick::new(Kind::IsEmpty, &[left])?.if_it_is(is == (operator == Equal)))
        }
        _ => None,
    }
}
