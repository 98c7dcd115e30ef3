use super::{Arguments, Outcome};
use crate::engine::{Fault, Part};
use crate::interpreter::context::Context;
use crate::interpreter::phrases::counted_key;
use crate::interpreter::values::{List, Text, Value};
use crate::message::Message;

pub fn join(context: &mut Context, arguments: Arguments) -> Outcome {
    let (items, separator) = (arguments.list(0)?, arguments.values[1].string(1)?);
    let text = Text::joined(items, separator)?;
    if let Some(phrases) = &mut context.meter.phrases {
        phrases.note_joined(phrases.of_values(items)?, separator);
    }
    Ok(text.into())
}

pub fn split(_: &mut Context, arguments: Arguments) -> Outcome {
    let text = arguments.values[0].string(0)?;
    let separator = arguments.values.get(1).map(|separator| separator.string(1)).transpose()?;
    let parts: &mut dyn Iterator<Item = &str> = match separator {
        None => &mut text.split_whitespace(),
        Some("") => &mut text.split_inclusive(|_| true),
        Some(separator) => &mut text.split(separator),
    };
    Ok(List::try_of(parts.map(Value::text))?.into())
}

pub fn int(_: &mut Context, arguments: Arguments) -> Outcome {
    let number = match &arguments.values[0] {
        &Value::Integer(number) => number,
        &Value::Boolean(truth) => truth.into(),
        text => text.string(0)?.trim().parse().map_err(|_| {
            Fault::error("bad-number", message!(int_unreadable, value = text.preview()))
                .label(Part::Argument(0), text.pointed_out())
        })?,
    };
    Ok(Value::Integer(number))
}

pub fn counted(context: &mut Context, arguments: Arguments) -> Outcome {
    let (count, one) = (arguments.integer(0)?, arguments.values[1].string(1)?);
    let many = arguments.values.get(2).map(|many| many.string(2)).transpose()?;
    let text = match (count, many) {
        (1, _) => format!("1 {one}"),
        (_, Some(many)) => format!("{count} {many}"),
        (_, None) => format!("{count} {one}s"),
    };
    if let Some(phrases) = &mut context.meter.phrases {
        let rest = Message::verbatim(text.trim_start_matches(|it| it != ' '));
        phrases.note_filled(&text, &counted_key(one), vec![Message::Number(count.into()), rest]);
    }
    Ok(Value::text(&text)?)
}
