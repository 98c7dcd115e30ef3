use super::{Arguments, Outcome, lists};
use crate::engine::{Fault, Part};
use crate::interpreter::context::Context;
use crate::interpreter::values::Value;
use crate::interpreter::values::paths::nothing_to_choose_from;

pub fn random(context: &mut Context, arguments: Arguments) -> Outcome {
    let (low, high) = (arguments.integer(0)?, arguments.integer(1)?);
    if low > high {
        return Err(Fault::error("empty", message!(empty_random_range, low, high))
            .at(Part::Whole)
            .into());
    }
    Ok(Value::Integer(context.surroundings.random.within(low..=high)))
}

pub fn pick(context: &mut Context, arguments: Arguments) -> Outcome {
    let items = arguments.values[0].sequence(0)?;
    match lists::length(items)? {
        0 => Err(nothing_to_choose_from().into()),
        length => Ok(items.at(context.surroundings.random.index(length as usize))),
    }
}

pub fn shuffle(context: &mut Context, arguments: Arguments) -> Outcome {
    let mut list = arguments.list(0)?.to_list()?;
    for (one, other) in context.surroundings.random.swaps(list.len()) {
        context.host.interrupt.check()?;
        list.swap(one, other);
    }
    Ok(list.into())
}
