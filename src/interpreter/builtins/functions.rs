//! The functions that need no world.

use super::Arguments;
use crate::engine::{Fault, Part};
use crate::interpreter::context::{Context, Stop};
use crate::interpreter::values::operators::{find, overflow};
use crate::interpreter::values::{List, Text, Value};

type Outcome = Result<Value, Stop>;

pub fn len(_: &mut Context, arguments: Arguments) -> Outcome {
    let length = match &arguments.values[0] {
        Value::Text(text) => text.chars().count(),
        Value::List(list) => list.len(),
        other => return Err(other.is_not("a list or a string", 0).into()),
    };
    Ok(Value::Integer(length as i64))
}

pub fn abs(_: &mut Context, arguments: Arguments) -> Outcome {
    let number = arguments.integer(0)?;
    Ok(Value::Integer(number.checked_abs().ok_or_else(|| overflow(&format!("abs({number})")))?))
}

/// An item of the list that is the first argument.
fn integer_item(item: &Value) -> Result<i64, Fault> {
    item.integer(0).map_err(|_| {
        Fault::error(
            "wrong-type",
            format!("expected a list of integers, found {} in it", item.type_name()),
        )
        .label(Part::Argument(0), format!("this holds {}", item.preview()))
        .help("put only integers in the list")
    })
}

pub fn sum(_: &mut Context, arguments: Arguments) -> Outcome {
    let items = arguments.values[0].list(0)?.iter();
    let total: i128 = items.map(|item| integer_item(item).map(i128::from)).sum::<Result<_, _>>()?;
    Ok(Value::Integer(total.try_into().map_err(|_| overflow(&format!("the sum {total}")))?))
}

pub fn min(_: &mut Context, arguments: Arguments) -> Outcome {
    extreme(arguments, i64::min)
}

pub fn max(_: &mut Context, arguments: Arguments) -> Outcome {
    extreme(arguments, i64::max)
}

fn extreme(arguments: Arguments, choose: fn(i64, i64) -> i64) -> Outcome {
    let extreme = match arguments.values {
        [list] => {
            let items = not_empty(list)?;
            items.iter().try_fold(integer_item(&items[0])?, |best, item| {
                Ok::<_, Fault>(choose(best, integer_item(item)?))
            })
        }
        several => (1..several.len()).try_fold(arguments.integer(0)?, |best, index| {
            Ok(choose(best, arguments.integer(index)?))
        }),
    };
    Ok(Value::Integer(extreme?))
}

fn not_empty(list: &Value) -> Result<&[Value], Fault> {
    let items = list.list(0)?;
    if items.is_empty() {
        return Err(Fault::error("empty", "there is nothing to choose from")
            .label(Part::Argument(0), "this list is empty")
            .help("check `len(list) > 0` first"));
    }
    Ok(items)
}

pub fn fill(_: &mut Context, arguments: Arguments) -> Outcome {
    let length = usize::try_from(arguments.values[0].count(0)?).unwrap_or(usize::MAX);
    Ok(List::filled(length, &arguments.values[1])?.into())
}

pub fn join(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(Text::joined(arguments.values[0].list(0)?, arguments.values[1].string(1)?)?.into())
}

pub fn index(context: &mut Context, arguments: Arguments) -> Outcome {
    let position =
        find(arguments.values[0].list(0)?, &arguments.values[1], &context.host.interrupt)?;
    Ok(Value::Integer(position.map_or(-1, |position| position as i64)))
}

pub fn random(context: &mut Context, arguments: Arguments) -> Outcome {
    let (low, high) = (arguments.integer(0)?, arguments.integer(1)?);
    if low > high {
        return Err(Fault::error("empty", format!("no number is from {low} to {high}"))
            .label(Part::Whole, "nothing to choose from")
            .help("give the lower end first")
            .into());
    }
    Ok(Value::Integer(context.surroundings.random.within(low..=high)))
}

pub fn pick(context: &mut Context, arguments: Arguments) -> Outcome {
    Ok(context.surroundings.random.pick(not_empty(&arguments.values[0])?))
}

pub fn shuffle(context: &mut Context, arguments: Arguments) -> Outcome {
    let mut list = arguments.values[0].list(0)?.copy()?;
    for (one, other) in context.surroundings.random.swaps(list.len()) {
        context.host.interrupt.check()?;
        list.swap(one, other);
    }
    Ok(list.into())
}
