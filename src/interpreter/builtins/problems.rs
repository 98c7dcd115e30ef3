//! The statements of a problem's own code.

use super::{Arguments, Outcome};
use crate::engine::{BROKEN_GUARANTEE, Cell, Fault, Part};
use crate::interpreter::context::Context;
use crate::interpreter::meter::Meter;
use crate::interpreter::values::{List, Sequence, Text, Type, Value};
use crate::message::Message;
use crate::source::{printable_line, shortened};

const LONGEST_SENTENCE: usize = 2000;

/// A value as it prints, fit for one line of a terminal.
pub(super) fn shown(value: &Value, longest: usize) -> Result<String, Fault> {
    Ok(printable_line(&shortened(&value.printed()?, longest)))
}

/// A string that the code under this meter has made, in every language.
pub fn worded(meter: &Meter, text: &str) -> Message {
    let translated = meter.phrases.as_ref().map(|it| it.of_text(text).map(printable_line));
    translated.unwrap_or_else(|| Message::verbatim(text))
}

/// An argument that is a cell, a list of cells or `none`.
pub fn cells_in(value: &Value, argument: usize) -> Result<Vec<Cell>, Fault> {
    let cells = match value {
        Value::None => Sequence::Stored(&[]),
        one if one.as_pair().is_some() => Sequence::Stored(std::slice::from_ref(one)),
        several => several.items(argument)?,
    };
    let cell = |item: Value| match item.as_pair() {
        Some((row, col)) => Ok(Cell { row, col }),
        None => Err(item.is_stray(message!(type_cell_list), argument).help(message!(cells_help))),
    };
    cells.iter().map(cell).collect()
}

/// A list of a `tell`'s words and its cells.
pub fn words(_: &mut Context, arguments: Arguments) -> Outcome {
    let words = Value::text(&shown(&arguments.values[0], LONGEST_SENTENCE)?);
    let cells = arguments.values.get(1).unwrap_or(&Value::None);
    Ok(List::try_of([words, cells_in(cells, 1).map(|_| cells.clone())].into_iter())?.into())
}

/// Its one argument is the words of a `require` that does not hold.
pub fn refuse(context: &mut Context, arguments: Arguments) -> Outcome {
    let words = context.host.translation.plain(&shown(&arguments.values[0], LONGEST_SENTENCE)?);
    Err(Fault::error(BROKEN_GUARANTEE, message!(require_failed, words)).at(Part::Whole).into())
}

/// One line of the judge's output. A lone value stays as it is, and any others become their text.
pub fn line(_: &mut Context, arguments: Arguments) -> Outcome {
    let mut words = List::with_room(arguments.values.len())?;
    for value in arguments.values {
        match value.as_sequence() {
            Some(items) => words.extend(items.if_not_too_long()?.iter())?,
            None if arguments.values.len() == 1 => return Ok(value.clone()),
            None => words.push(value.clone())?,
        }
    }
    Ok(Text::joined(Sequence::Stored(&words), " ")?.into())
}

pub fn last_lines(_: &mut Context, arguments: Arguments) -> Outcome {
    let mut lines = arguments.list(0)?.to_list()?;
    match &arguments.values[1] {
        alone if lines.is_empty() => return Ok(alone.clone()),
        list if list.of_type() == Type::List => lines.extend(list.items(1)?.iter())?,
        other => lines.push(other.clone())?,
    }
    Ok(lines.into())
}

pub fn unanswered(_: &mut Context, _: Arguments) -> Outcome {
    Err(Fault::error("no-answer", message!(unanswered))
        .at(Part::Whole)
        .help(message!(answer_everywhere_help))
        .into())
}
