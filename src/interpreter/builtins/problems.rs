//! The statements of a problem's own code.

use super::{Arguments, Outcome};
use crate::engine::{Axes, BROKEN_GUARANTEE, Canvas, Cell, Fault, Layout, Look, Mark, Part};
use crate::interpreter::context::Context;
use crate::interpreter::values::{Area, List, Sequence, Text, Type, Value};
use crate::message::Message;
use crate::source::{closest, printable_line, shortened};

const LONGEST_SENTENCE: usize = 2000;
const LONGEST_MARK: usize = 12;
/// Of one picture.
const MOST_SPOTS: usize = 1_000_000;
const MOST_STACKED: usize = 1000;
const MOST_MEANINGS: usize = 100;

/// A value as it prints, fit for one line of a terminal.
fn shown(value: &Value, longest: usize) -> Result<String, Fault> {
    let text = Text::joined(Sequence::Stored(std::slice::from_ref(value)), "")?;
    Ok(printable_line(&shortened(&text, longest)))
}

/// A list of a `tell`'s words, and its cell if it has one.
pub fn words(_: &mut Context, arguments: Arguments) -> Outcome {
    let words = Value::text(&shown(&arguments.values[0], LONGEST_SENTENCE)?);
    let cell = arguments.values.get(1).filter(|cell| !matches!(cell, Value::None));
    let cell = cell.map(|cell| cell.cell(1).map(|_| cell.clone()));
    Ok(List::try_of([words].into_iter().chain(cell))?.into())
}

/// Its one argument is the words of a `require` that does not hold.
pub fn refuse(_: &mut Context, arguments: Arguments) -> Outcome {
    let words = shown(&arguments.values[0], LONGEST_SENTENCE)?;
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

fn canvas<'c>(context: &'c mut Context) -> Result<&'c mut Canvas, Fault> {
    let canvas = context.meter.canvas.as_mut().ok_or_else(|| {
        Fault::error("misplaced", message!(drawing_outside_picture)).at(Part::Whole)
    })?;
    if canvas.spots.len() > MOST_SPOTS || canvas.key.len() > MOST_MEANINGS {
        let message = message!(picture_too_full, cells = MOST_SPOTS, meanings = MOST_MEANINGS);
        return Err(
            Fault::error("value-too-large", message).label(Part::Whole, message!(no_room_label))
        );
    }
    Ok(canvas)
}

pub fn picture(context: &mut Context, arguments: Arguments) -> Outcome {
    let Area { top, left, height, width } =
        Area::spanning(&arguments.values[0], &arguments.values[1])?;
    canvas(context)?.layout = (height > 0 && width > 0).then_some(Layout {
        actor: None,
        actor_symbol: None,
        first: Cell { row: top.into(), col: left.into() },
        width: width as i64,
        height: height as i64,
        axes: Axes::Matrix,
    });
    Ok(Value::Nothing)
}

/// For the second argument of `paint`.
pub fn colour_named(written: &Value) -> Result<Look, Fault> {
    let names = Canvas::COLOURS.map(|look| look.paint.word());
    let colour = written.string(1).unwrap_or_default();
    Canvas::COLOURS.into_iter().find(|look| look.paint.word() == colour).ok_or_else(|| {
        let colours = Message::choices(names.map(|name| format!("\"{name}\"")));
        Fault::error("bad-colour", message!(bad_colour, value = written.preview(), colours))
            .at(Part::Argument(1))
            .suggest_string(closest(colour, names))
    })
}

pub fn paint(context: &mut Context, arguments: Arguments) -> Outcome {
    let look = colour_named(&arguments.values[1])?;
    let meaning =
        arguments.values.get(2).map_or(Ok(look.name.to_string()), |meaning| shown(meaning, 60))?;
    let (key, tint) = (&mut canvas(context)?.key, (look, meaning));
    let index = key.iter().position(|known| *known == tint).unwrap_or(key.len());
    key.extend((index == key.len()).then_some(tint));
    let cells = match &arguments.values[0] {
        Value::None => Sequence::Stored(&[]),
        one if one.as_pair().is_some() => Sequence::Stored(std::slice::from_ref(one)),
        _ => arguments.list(0)?,
    };
    for cell in cells.iter() {
        let (row, col) = cell.as_pair().ok_or_else(|| {
            cell.is_stray(message!(type_cell_list), 0).help(message!(paint_cells_help))
        })?;
        canvas(context)?.spots.entry(Cell { row, col }).or_default().tint = Some(index);
    }
    Ok(Value::Nothing)
}

pub fn mark(context: &mut Context, arguments: Arguments) -> Outcome {
    let ((row, col), text) =
        (arguments.values[0].cell(0)?, shown(&arguments.values[1], LONGEST_MARK)?);
    let heading = match arguments.values.get(2) {
        None => None,
        Some(Value::Direction(heading)) => Some(*heading),
        Some(other) => return Err(other.is_not(Type::Direction, 2).into()),
    };
    if !text.is_empty() || heading.is_some() {
        let marks = &mut canvas(context)?.spots.entry(Cell { row, col }).or_default().marks;
        marks.truncate(MOST_STACKED - 1);
        marks.push(Mark { text, heading });
    }
    Ok(Value::Nothing)
}

pub fn caption(context: &mut Context, arguments: Arguments) -> Outcome {
    canvas(context)?.caption = shown(&arguments.values[0], 200)?;
    Ok(Value::Nothing)
}
