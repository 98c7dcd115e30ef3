//! The least, the greatest, and all in order. Of equals, the first comes first.

use std::cmp::Ordering;

use super::{Arguments, Outcome, lists};
use crate::engine::{Fault, Interrupt};
use crate::interpreter::context::Context;
use crate::interpreter::values::arithmetic::cell_by_cell;
use crate::interpreter::values::compare::order;
use crate::interpreter::values::paths::nothing_to_choose_from;
use crate::interpreter::values::{Charge, List, Sequence, Type, Value, go_through};

pub fn min(context: &mut Context, arguments: Arguments) -> Outcome {
    extreme(context, arguments, Ordering::Less)
}

pub fn max(context: &mut Context, arguments: Arguments) -> Outcome {
    extreme(context, arguments, Ordering::Greater)
}

fn extreme(context: &mut Context, arguments: Arguments, better: Ordering) -> Outcome {
    let of_two = |one: i64, other: i64| if other.cmp(&one) == better { other } else { one };
    let items = match arguments.values {
        &[Value::Integer(one), Value::Integer(other)] => {
            return Ok(Value::Integer(of_two(one, other)));
        }
        [one @ Value::Grid(_), other @ (Value::Grid(_) | Value::Integer(_))]
        | [one @ Value::Integer(_), other @ Value::Grid(_)] => {
            return Ok(cell_by_cell(one, other, |one, other| Ok(of_two(one, other)))?);
        }
        [Value::Range(_) | Value::Cells(_)] if better.is_lt() => {
            return lists::first(context, arguments);
        }
        [Value::Range(_) | Value::Cells(_)] => return lists::last(context, arguments),
        [whole] => whole.items(0)?,
        several => Sequence::Stored(several),
    };
    Ok(items.at(best_position(items, better, &context.host.interrupt)?))
}

pub fn best_position(
    keys: Sequence,
    better: Ordering,
    interrupt: &Interrupt,
) -> Result<usize, Fault> {
    let mut keys = keys.iter().enumerate();
    let mut best = keys.next().ok_or_else(nothing_to_choose_from)?;
    for (position, key) in keys {
        interrupt.check()?;
        if order(&key, &best.1)? == better {
            best = (position, key);
        }
    }
    Ok(best.0)
}

pub fn sorted(context: &mut Context, arguments: Arguments) -> Outcome {
    if arguments.values.len() > 1 {
        return lacks_key(context, arguments);
    }
    let whole = lists::listed(arguments, 0)?;
    match whole.sequence(0)? {
        items @ Sequence::Stored(keys) => Ok(sorted_by(items, keys, &context.host.interrupt)?),
        items => Ok(sorted_by(items, &items.to_list()?, &context.host.interrupt)?),
    }
}

/// A merge sort, because the library's sorts can neither fail nor be interrupted.
pub fn sorted_by(items: Sequence, keys: &[Value], interrupt: &Interrupt) -> Result<Value, Fault> {
    let mut charge = Charge::default();
    charge.cover(2 * keys.len() * size_of::<u32>())?;
    let (mut runs, mut merged) =
        (Vec::from_iter(0..keys.len() as u32), Vec::with_capacity(keys.len()));
    let mut width = 1;
    while width < keys.len() {
        go_through(2 * keys.len());
        for two in runs.chunks(2 * width) {
            let (mut front, mut back) = two.split_at(width.min(two.len()));
            while let (Some(&one), Some(&other)) = (front.first(), back.first()) {
                interrupt.check()?;
                let overtakes = order(&keys[one as usize], &keys[other as usize])?.is_gt();
                merged.extend(if overtakes {
                    back.split_off_first()
                } else {
                    front.split_off_first()
                });
            }
            merged.extend(front.iter().chain(back));
        }
        (runs, merged, width) = (merged, runs, 2 * width);
        merged.clear();
    }
    Ok(List::of(runs.into_iter().map(|position| items.at(position as usize)))?.into())
}

/// For a second argument that is no function.
pub fn lacks_key(_: &mut Context, arguments: Arguments) -> Outcome {
    let help = message!(key_function_help);
    Err(arguments.values[1].is_not(Type::Function, 1).help(help).into())
}
