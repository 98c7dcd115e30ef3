//! The functions that read a list. Most take a string as the list of its characters.

use super::{Arguments, Outcome};
use crate::engine::{Fault, Part};
use crate::interpreter::context::Context;
use crate::interpreter::values::arithmetic::overflow;
use crate::interpreter::values::compare::{find, matches};
use crate::interpreter::values::paths::{self, Step, nothing_to_choose_from};
use crate::interpreter::values::{List, Map, Range, Sequence, Value};

/// An argument as something that is a sequence, and not too long to go through.
pub fn listed(arguments: Arguments, index: usize) -> Result<Value, Fault> {
    match &arguments.values[index] {
        Value::Text(text) => Ok(List::try_of(text.characters())?.into()),
        other => arguments.list(index).map(|_| other.clone()),
    }
}

pub fn length(items: Sequence) -> Result<i64, Fault> {
    exact(items.len()).ok_or_else(|| overflow(message!(overflowing_length)))
}

pub fn len(_: &mut Context, arguments: Arguments) -> Outcome {
    let whole = &arguments.values[0];
    Ok(Value::Integer(match (whole, whole.as_sequence()) {
        (_, Some(items)) => length(items)?,
        (Value::Text(text), _) => text.length() as i64,
        (Value::Map(map), _) => map.len() as i64,
        (Value::Grid(grid), _) => grid.area.len() as i64,
        _ => return Err(whole.is_not(message!(type_with_length), 0).into()),
    }))
}

pub fn fill(_: &mut Context, arguments: Arguments) -> Outcome {
    let length = usize::try_from(arguments.values[0].count(0)?).unwrap_or(usize::MAX);
    Ok(List::filled(length, &arguments.values[1])?.into())
}

pub fn range(_: &mut Context, arguments: Arguments) -> Outcome {
    let (start, end) = match arguments.values.len() {
        1 => (0, arguments.integer(0)?),
        _ => (arguments.integer(0)?, arguments.integer(1)?),
    };
    let step = match arguments.integer_or_one(2)? {
        0 => {
            return Err(Fault::error("bad-step", message!(range_step_zero))
                .at(Part::Argument(2))
                .into());
        }
        1 => return Ok(Range::new(start, end, false).into_value()?),
        step => step,
    };
    let distance = if (end > start) == (step > 0) { end.abs_diff(start) } else { 0 };
    let length = usize::try_from(distance.div_ceil(step.unsigned_abs())).unwrap_or(usize::MAX);
    let number = |position| Value::Integer(start.wrapping_add(step.wrapping_mul(position as i64)));
    Ok(List::of((0..length).map(number))?.into())
}

/// Each item goes so many places on, and those that fall off the end come in at the front.
pub fn rotated(items: Sequence, places: i64) -> Result<List, Fault> {
    let length = items.len();
    let kept = length - places.rem_euclid(length.max(1) as i64) as usize;
    List::of((0..length).map(|position| items.at((kept + position) % length)))
}

pub fn index(context: &mut Context, arguments: Arguments) -> Outcome {
    let (wanted, interrupt) = (&arguments.values[1], &context.host.interrupt);
    let position = match &arguments.values[0] {
        Value::Grid(grid) => {
            let found = find(Sequence::Stored(grid.values()), wanted, interrupt)?;
            return Ok(grid.area.cell(found.ok_or_else(|| not_in_grid(wanted))?));
        }
        Value::Text(text) => text.find(wanted.string(1)?).map(|at| text[..at].chars().count()),
        other => find(other.sequence(0)?, wanted, interrupt)?,
    };
    let position = position.map_or(Some(-1), exact);
    Ok(Value::Integer(position.ok_or_else(|| overflow(message!(overflowing_position)))?))
}

/// Refuses a length that has saturated at `usize::MAX`, and a position that has at one less. Where
/// `usize` has 32 bits, both would fit in an `i64` and look like true results.
fn exact(number: usize) -> Option<i64> {
    i64::try_from(number).ok().filter(|_| number < usize::MAX - 1)
}

fn not_in_grid(wanted: &Value) -> Fault {
    Fault::error("not-found", message!(not_in_grid, value = wanted.preview()))
        .label(Part::Argument(1), wanted.pointed_out())
}

pub fn count(context: &mut Context, arguments: Arguments) -> Outcome {
    let items = match &arguments.values {
        [_, function @ Value::Function(_)] => {
            let help = message!(count_function_help);
            return Err(function.is_not(message!(type_countable), 1).help(help).into());
        }
        [Value::Text(text), wanted] => {
            return Ok(Value::Integer(text.matches(wanted.string(1)?).count() as i64));
        }
        [Value::Grid(grid), _] => Sequence::Stored(grid.values()),
        _ => arguments.values[0].sequence(0)?,
    };
    let mut found = matches(items, &arguments.values[1], &context.host.interrupt)?;
    Ok(Value::Integer(found.try_fold(0, |count, position| position.map(|_| count + 1))?))
}

pub fn first(_: &mut Context, arguments: Arguments) -> Outcome {
    end_item(&arguments.values[0], |_| 0)
}

pub fn last(_: &mut Context, arguments: Arguments) -> Outcome {
    end_item(&arguments.values[0], |length| length - 1)
}

fn end_item(whole: &Value, position: fn(i64) -> i64) -> Outcome {
    let length = match whole {
        Value::Text(text) => text.length() as i64,
        other => length(other.sequence(0)?)?,
    };
    if length == 0 {
        return Err(nothing_to_choose_from().into());
    }
    Ok(paths::read(whole.clone(), Step::Index(&Value::Integer(position(length))))?)
}

pub fn reversed(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(match &arguments.values[0] {
        Value::Text(text) => Value::text(&String::from_iter(text.chars().rev()))?,
        _ => List::of(arguments.list(0)?.iter().rev())?.into(),
    })
}

pub fn unique(context: &mut Context, arguments: Arguments) -> Outcome {
    let (mut seen, mut kept) = (Map::new()?, List::with_room(0)?);
    for item in listed(arguments, 0)?.sequence(0)?.iter() {
        context.host.interrupt.check()?;
        if seen.add(&item, Value::Boolean(true))? {
            kept.push(item)?;
        }
    }
    Ok(kept.into())
}

pub fn any(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(Value::Boolean(has(arguments, true)?))
}

pub fn all(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(Value::Boolean(!has(arguments, false)?))
}

fn has(arguments: Arguments, wanted: bool) -> Result<bool, Fault> {
    arguments.values[0].items(0)?.iter().try_fold(false, |found, item| match item {
        Value::Boolean(truth) => Ok(found || truth == wanted),
        other => {
            Err(other.is_stray(message!(type_boolean_list), 0).help(message!(boolean_list_help)))
        }
    })
}

/// As long as the shortest.
pub fn zip(context: &mut Context, arguments: Arguments) -> Outcome {
    let wholes = arguments.values.iter().enumerate().map(|(index, whole)| match whole {
        Value::Text(_) => listed(arguments, index),
        other => other.sequence(index).map(|_| other.clone()),
    });
    let wholes: Vec<Value> = wholes.collect::<Result<_, _>>()?;
    let lists = Vec::from_iter(wholes.iter().filter_map(Value::as_sequence));
    let length = lists.iter().map(|items| items.len()).min().unwrap_or(0);
    let tuples = (0..length).map(|position| {
        context.host.interrupt.check()?;
        Value::tuple(&mut Vec::from_iter(lists.iter().map(|items| items.at(position))))
    });
    Ok(List::try_of(tuples)?.into())
}

pub fn enumerate(context: &mut Context, arguments: Arguments) -> Outcome {
    let whole = listed(arguments, 0)?;
    let pairs = whole.sequence(0)?.iter().enumerate().map(|(position, item)| {
        context.host.interrupt.check()?;
        Value::tuple(&mut [Value::Integer(position as i64), item])
    });
    Ok(List::try_of(pairs)?.into())
}
