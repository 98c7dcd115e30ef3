//! Chooses each instruction's handlers.
//!
//! A handler may do the next instruction too. A jump to that one still finds a handler for it alone.

use rustc_hash::FxHashMap;

use super::operands::ANY;
use super::{Flow, Handler, Quick, branches, calls, data, handle, stop};
use crate::interpreter::code::{Chunk, Op, Operands, Product, Register, Run, Target};
use crate::interpreter::values::compare::Orderings;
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

impl Quick {
    const PLAIN: Self = Self {
        lean: stop,
        full: stop,
        slots: [0; 4],
        statics: 0,
        last_reads: 0,
        orderings: Orderings::NONE,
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

    /// For a jump that is taken if a comparison `is` so.
    fn on(self, operator: Operator, is: bool) -> Self {
        Self { orderings: Orderings::of(operator).if_it_is(is), ..self }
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
        // Where calls are not turned into jumps, this and the machine's polls bound the stack.
        const LONGEST_STRETCH: usize = 128;
        let quick = |index: usize| {
            let ops = &self.ops[index..];
            match ops[..ops.len().min(LONGEST_STRETCH - 1 - index % LONGEST_STRETCH)] {
                [] => None,
                [op, next, ..] if let Some(both) = of_two(op, next) => Some(both),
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
            Op::Add(it) => arithmetic(Add, it, literal(it.right))?,
            Op::Subtract(it) => arithmetic(Subtract, it, literal(it.right))?,
            Op::Multiply(it) => arithmetic(Multiply, it, literal(it.right))?,
            Op::Divide(it) => arithmetic(Divide, it, literal(it.right))?,
            Op::Remainder(it) => arithmetic(Remainder, it, literal(it.right))?,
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
            Op::PushAt { place, value } if let [None] = *self.routes[place.route as usize] => {
                quick!([place.variable, value; place.indices.first], data::push_at)
            }
            Op::Take { to, place } if let [None] = *self.routes[place.route as usize] => {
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
            Op::JumpIf { condition, is, .. } => quick!([condition], branches::test).on(Equal, is),
            Op::JumpIfCompares { left, right, operator, is, .. } => {
                match (operator, literal(right)) {
                    (In | NotIn, _) => {
                        quick!([left, right], branches::is_in).on(Equal, is == (operator == In))
                    }
                    (_, Some(number)) => {
                        quick!([left], branches::compare_to_literal).with(number).on(operator, is)
                    }
                    (Equal | NotEqual, _) => {
                        quick!([left, right], branches::equality).on(operator, is)
                    }
                    _ => quick!([left, right], branches::order).on(operator, is),
                }
            }
            Op::StartRange { state, inclusive } => {
                quick!([; state], branches::start_range).with(inclusive)
            }
            Op::NextInRange { state, .. } => quick!([; state], branches::next_number),
            Op::NextItem { state, variables, .. } => {
                quick!([; state], branches::next_item).with(variables.count)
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
            Op::Return { from } => {
                let from = from.given_up(!from.is_static());
                quick!([from], calls::give_back).with(self.frame_size as u32)
            }
            _ => return None,
        })
    }
}

fn arithmetic(operator: Operator, operands: Operands, literal: Option<i64>) -> Option<Quick> {
    let Operands { to, left, right } = operands;
    Some(match (operator, literal) {
        (Add, Some(number)) => quick!([to, left], data::add_literal).with(number),
        (Subtract, Some(number)) => {
            quick!([to, left], data::add_literal).with(number.checked_neg()?)
        }
        (Multiply, Some(number)) => quick!([to, left], data::multiply_by_literal).with(number),
        (Divide, Some(number @ 1..)) => {
            quick!([to, left], data::divide_by_literal, u64::checked_div).with(number)
        }
        (Remainder, Some(number @ 1..)) => {
            quick!([to, left], data::divide_by_literal, u64::checked_rem).with(number)
        }
        (Add, _) => quick!([to, left, right], data::calculate, Add),
        (Subtract, _) => quick!([to, left, right], data::calculate, Subtract),
        (Multiply, _) => quick!([to, left, right], data::calculate, Multiply),
        (Divide, _) => quick!([to, left, right], data::calculate, Divide),
        _ => quick!([to, left, right], data::calculate, Remainder),
    })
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
        ) if feeds(to, right) => quick!([left], branches::is_empty).on(operator, is),
        _ => return None,
    })
}
