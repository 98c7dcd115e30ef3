//! Chooses each instruction's handlers.
//!
//! A handler may do the next instruction too. A jump to that one still finds a handler for it alone.

use rustc_hash::FxHashMap;

use super::formulas::{self, Formula};
use super::operands::ANY;
use super::{Flow, Handler, Quick, branches, calls, data, handle, stop};
use crate::interpreter::code::{Chunk, Op, Operands, Product, Register, Run, Target};
use crate::interpreter::values::paths::Leg;
use crate::syntax::ast::Operator::{self, *};

/// The registers that hold integer literals.
pub type Integers = FxHashMap<Register, i64>;

/// An instruction with these operands, of which those before the `;` may be statics.
macro_rules! quick {
    ([$($any:expr),* $(; $local:expr)?], |$it:ident| $work:expr) => {
        quick!(@ [$($any),*] [$($any,)* $($local)?] |$it| $work)
    };
    ($operands:tt, $work:path $(, $extra:expr)?) => {
        quick!($operands, |it| $work(it $(, $extra)?))
    };
    (@ [] $($rest:tt)*) => { quick!(# [0] $($rest)*) };
    (@ [$a:expr] $($rest:tt)*) => { quick!(# [0 1] $($rest)*) };
    (@ [$a:expr, $b:expr] $($rest:tt)*) => { quick!(# [0 1 2 3] $($rest)*) };
    (@ [$a:expr, $b:expr, $c:expr] $($rest:tt)*) => { quick!(# [0 1 2 3 4 5 6 7] $($rest)*) };
    (# [$($statics:literal)*] $operands:tt |$it:ident| $work:expr) => {
        Quick::new(&$operands, &[$(quick!($statics |$it| $work)),*], quick!(ANY |$it| $work))?
    };
    ($statics:tt |$it:ident| $work:expr) => {
        |frame, code, sprint| handle::<$statics>(frame, code, sprint, #[inline(always)] |$it| $work)
    };
}

/// The same for a branch.
macro_rules! branch {
    ($operands:tt, $test:path $(, $extra:expr)?) => {
        quick!($operands, |it| it.may_branch().and_then(#[inline(always)] |()| $test(it $(, $extra)?)))
    };
}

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
        lean: stop,
        full: stop,
        slots: [0; 4],
        statics: 0,
        last_reads: 0,
        jumps_if: true,
        target: 0,
        number: 0,
    };

    /// `lean` has a handler for each value of `statics`. `None` if an operand is out of reach.
    fn new(operands: &[Register], lean: &[Handler], full: Handler) -> Option<Self> {
        let mut quick = Self { full, ..Self::PLAIN };
        for (position, operand) in operands.iter().enumerate() {
            quick.slots[position] = operand.address(0).try_into().ok()?;
            quick.statics |= u8::from(operand.is_static()) << position;
            quick.last_reads |= u8::from(operand.is_temporary()) << position;
        }
        Some(Self { lean: *lean.get(usize::from(quick.statics))?, ..quick })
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
        Some(match op {
            Op::Copy { to, from } if let Some(number) = literal(from) => {
                quick!([to], data::load).with(number)
            }
            Op::Copy { to, from } => quick!([to, from], data::copy),
            _ if let Some((formula, operands, number)) = formula(op, integers) => {
                let Operands { to, left, right } = operands;
                match formula {
                    Formula::Plus => quick!([to, left, right], data::calculate, Add),
                    Formula::Minus => quick!([to, left, right], data::calculate, Subtract),
                    Formula::TimesLiteral => quick!([to, left], data::multiply_by_literal),
                    Formula::PlusLiteral => quick!([to, left], formulas::one, Formula::PlusLiteral),
                    Formula::OverLiteral => quick!([to, left], formulas::one, Formula::OverLiteral),
                    Formula::ModuloLiteral => {
                        quick!([to, left], formulas::one, Formula::ModuloLiteral)
                    }
                }
                .with(number)
            }
            Op::Multiply(Operands { to, left, right }) => {
                quick!([to, left, right], data::calculate, Multiply)
            }
            Op::Divide(Operands { to, left, right }) => {
                quick!([to, left, right], data::calculate, Divide)
            }
            Op::Remainder(Operands { to, left, right }) => {
                quick!([to, left, right], data::calculate, Remainder)
            }
            Op::Negate { to, from } => quick!([to, from], data::negate),
            Op::MakePair(Operands { to, left, right }) => {
                quick!([to, left, right], data::make_cell)
            }
            Op::Index(Operands { to, left, right }) => quick!([to, left, right], data::index),
            Op::Field { to, holder, name } => match &*self.field_names[name as usize] {
                "row" => quick!([to, holder], data::axis, |(row, _)| row),
                "col" => quick!([to, holder], data::axis, |(_, col)| col),
                _ => quick!([to, holder], data::field),
            }
            .with(name),
            Op::Unpack { from, to } => quick!([from; to.first], data::unpack).with(to.count),
            Op::Push { list, item } => quick!([list, item], data::push),
            Op::PushAt { place, value }
                if let [Leg::Index] = *self.routes[place.route as usize] =>
            {
                quick!([place.variable, value; place.indices.first], data::push_at)
            }
            Op::Take { to, place } if let [Leg::Index] = *self.routes[place.route as usize] => {
                quick!([to, place.variable; place.indices.first], data::take_item)
            }
            Op::SetItem { holder, index, value } => quick!([holder, index, value], data::set_item),
            Op::Update { place, value, operator } => {
                let (root, indices) = (place.variable, place.indices.first);
                match operator {
                    None => quick!([root, value; indices], data::assign),
                    Some(Add) => quick!([root, value; indices], data::update, Add),
                    Some(Subtract) => quick!([root, value; indices], data::update, Subtract),
                    Some(_) => return None,
                }
                .with(place.route)
            }
            Op::Clear(run) => quick!([; run.first], data::clear).with(run.count),
            Op::CheckDeclared { variable } => quick!([variable], data::check_declared),

            Op::Jump { .. } => quick!([], |_it| Some(Flow::Jump)),
            Op::JumpIf { condition, is, .. } => branch!([condition], branches::test).if_it_is(is),
            Op::JumpIfCompares { left, right, operator, is, .. } => {
                let (operator, is) = without_opposites(operator, is);
                match (operator, literal(right)) {
                    (In, _) => branch!([left, right], branches::is_in),
                    (Equal, None) => branch!([left, right], branches::equality),
                    (Less, None) => branch!([left, right], branches::order, i64::lt),
                    (_, None) => branch!([left, right], branches::order, i64::le),
                    (Equal, Some(_)) => branch!([left], branches::compare_to_literal, i64::eq),
                    (Less, Some(_)) => branch!([left], branches::compare_to_literal, i64::lt),
                    (_, Some(_)) => branch!([left], branches::compare_to_literal, i64::le),
                }
                .with(literal(right).unwrap_or(0))
                .if_it_is(is)
            }
            Op::StartRange { state, inclusive } => {
                quick!([; state], branches::start_range).with(inclusive)
            }
            Op::NextInRange { state, .. } => branch!([; state], branches::next_number),
            Op::NextItem { state, variables, .. } => {
                branch!([; state], branches::next_item).with(variables.count)
            }
            Op::Call { to, function, arguments, needs_value } => {
                let calls: [Handler; 2] = match needs_value {
                    true => [calls::call::<0, true>, calls::call::<1, true>],
                    false => [calls::call::<0, false>, calls::call::<1, false>],
                };
                // Its full handler only ever takes the value.
                Quick::new(&[to, arguments.first], &calls, quick!(ANY | it | data::copy(it)))?
                    .with(function)
            }
            Op::Return { from, in_use } => {
                let from = from.given_up(!from.is_static());
                quick!([from; Register::of_local(0)], calls::give_back).with(in_use)
            }
            _ => return None,
        })
    }

    /// The first instruction, with a lean handler that does the second too.
    fn chained(&self, first: Op, second: Op, integers: &Integers) -> Option<Quick> {
        let (own, Operands { to: made, .. }, _) = formula(first, integers)?;
        let in_frame = |op| self.of_one(op, integers).filter(|quick| quick.statics == 0);
        let lean: Handler = match (own, second) {
            (
                Formula::ModuloLiteral,
                Op::JumpIfCompares { left, right, operator: Equal | NotEqual, .. },
            ) if feeds(made, left) && integers.contains_key(&right) => {
                quick!(0 | it | formulas::has_remainder(it))
            }
            _ => {
                let (next, ..) = formula(second, integers).filter(|it| feeds(made, it.1.left))?;
                for_formula!(own, |OWN| for_formula!(next, |NEXT| quick!(
                    0 | it | formulas::two(it, OWN, NEXT)
                )))
            }
        };
        in_frame(second).and(in_frame(first)).map(|quick| Quick { lean, ..quick })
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
    Some(match (first, second) {
        (Op::Index(outer), Op::Index(inner)) if feeds(outer.to, inner.left) => {
            quick!([outer.left, outer.right, inner.right; inner.to], data::index_twice)
        }
        (Op::MakePair(cell), Op::Index(index)) if feeds(cell.to, index.right) => {
            quick!([index.left, cell.left, cell.right; index.to], data::index_by_cell)
        }
        (Op::Copy { to: argument, from }, Op::Builtin { to, builtin, arguments })
            if builtin.name == "len" && feeds(argument, arguments.first) =>
        {
            quick!([to, from], data::length)
        }
        (
            Op::Make { to, parts: Run { count: 0, .. }, product: Product::List },
            Op::JumpIfCompares { left, right, operator: operator @ (Equal | NotEqual), is, .. },
        ) if feeds(to, right) => {
            branch!([left], branches::is_empty).if_it_is(is == (operator == Equal))
        }
        _ => return None,
    })
}
