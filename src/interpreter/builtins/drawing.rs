//! The statements of a problem's `picture`.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::problems::{cells_in, shown, worded};
use super::{Arguments, Outcome};
use crate::engine::{
    Canvas, Cell, Compass, Direction, Fault, Figure, Ink, Layout, Look, Mark, Panel, Part, Ruler,
    Spot, Stroke,
};
use crate::interpreter::context::Context;
use crate::interpreter::values::{Area, Type, Value};
use crate::message::Message;
use crate::source::closest;

const LONGEST_MARK: usize = 12;
const LONGEST_MEANING: usize = 60;
/// Of one picture.
const MOST_SPOTS: usize = 1_000_000;
const MOST_MEANINGS: usize = 100;
/// Of the marks on one cell, and of its strokes.
const MOST_STACKED: usize = 1000;
/// Further panels are always shown whole.
const MOST_PANELS: usize = 12;
const LONGEST_PANEL_SIDE: usize = 100;

fn canvas<'c>(context: &'c mut Context) -> Result<&'c mut Canvas, Fault> {
    let canvas = context.meter.canvas.as_mut().ok_or_else(|| {
        Fault::error("misplaced", message!(drawing_outside_picture)).at(Part::Whole)
    })?;
    if canvas.spot_count() > MOST_SPOTS || canvas.inks.len() > MOST_MEANINGS {
        let message = message!(picture_too_full, cells = MOST_SPOTS, meanings = MOST_MEANINGS);
        return Err(too_large(message));
    }
    Ok(canvas)
}

fn words(context: &Context, value: &Value, longest: usize) -> Result<Message, Fault> {
    let text = shown(value, longest)?;
    // Most marks are numbers, and a picture may have a million.
    let is_number = matches!(value, Value::Integer(_));
    Ok(if is_number { Message::Verbatim(text) } else { worded(context.meter, &text) })
}

fn too_large(message: Message) -> Fault {
    Fault::error("value-too-large", message).label(Part::Whole, message!(no_room_label))
}

/// Changes a cell of the latest panel. A picture of no size has none.
fn draw(context: &mut Context, cell: Cell, change: impl FnOnce(&mut Spot)) -> Outcome {
    if let Some(panel) = canvas(context)?.panels.last_mut() {
        change(panel.spots.entry(cell).or_default());
    }
    Ok(Value::Nothing)
}

fn push_on<T>(stack: &mut Vec<T>, top: T) {
    stack.truncate(MOST_STACKED - 1);
    stack.push(top);
}

fn add_panel(context: &mut Context, title: Message, area: Area) -> Outcome {
    let first = Cell { row: area.top.into(), col: area.left.into() };
    let layout = Layout { first, ..Layout::new(area.width as i64, area.height as i64) };
    let has_cells = area.height > 0 && area.width > 0;
    canvas(context)?.panels.extend(has_cells.then(|| Panel::new(title, layout)));
    Ok(Value::Nothing)
}

pub fn picture(context: &mut Context, arguments: Arguments) -> Outcome {
    add_panel(context, Message::default(), Area::spanning(arguments.values, 0)?)
}

pub fn panel(context: &mut Context, arguments: Arguments) -> Outcome {
    let area = Area::spanning(arguments.values, 1)?;
    let side = area.height.max(area.width);
    if side > LONGEST_PANEL_SIDE || canvas(context)?.panels.len() > MOST_PANELS {
        let message = message!(panel_too_large, panels = MOST_PANELS, side = LONGEST_PANEL_SIDE);
        return Err(too_large(message).into());
    }
    let title = words(context, &arguments.values[0], LONGEST_MEANING)?;
    add_panel(context, title, area)
}

pub fn rulers(context: &mut Context, arguments: Arguments) -> Outcome {
    let ruler = |axis: usize| {
        if matches!(arguments.values[axis], Value::None) {
            return Ok(Ruler { is_hidden: true, ..Ruler::default() });
        }
        let labels = match arguments.values.get(2 + axis) {
            Some(_) => arguments
                .list(2 + axis)?
                .iter()
                .map(|it| words(context, &it, LONGEST_MARK))
                .collect(),
            None => Ok(Vec::new()),
        };
        let name = words(context, &arguments.values[axis], LONGEST_MEANING)?;
        labels.map(|labels| Ruler { is_hidden: false, name, labels })
    };
    let rulers = [ruler(0)?, ruler(1)?];
    if let Some(panel) = canvas(context)?.panels.last_mut() {
        panel.rulers = rulers;
    }
    Ok(Value::Nothing)
}

/// For the second argument of a statement that has a colour.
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

/// Reads `CELLS COLOUR [MEANING]`.
fn cells_and_ink(
    context: &mut Context,
    arguments: &Arguments,
    figure: Figure,
) -> Result<(Vec<Cell>, Rc<Ink>), Fault> {
    let look = colour_named(&arguments.values[1])?;
    let meaning = arguments.values.get(2).map(|meaning| words(context, meaning, LONGEST_MEANING));
    let meaning = meaning.unwrap_or_else(|| Ok(look.name.clone()))?;
    let (inks, ink) = (&mut canvas(context)?.inks, Ink { figure, look, meaning });
    let ink = inks.iter().find(|known| ***known == ink).cloned().unwrap_or_else(|| {
        inks.push(Rc::new(ink));
        Rc::clone(&inks[inks.len() - 1])
    });
    Ok((cells_in(&arguments.values[0], 0)?, ink))
}

pub fn paint(context: &mut Context, arguments: Arguments) -> Outcome {
    let (cells, ink) = cells_and_ink(context, &arguments, Figure::Tint)?;
    for cell in cells {
        draw(context, cell, |spot| spot.tint = Some(Rc::clone(&ink)))?;
    }
    Ok(Value::Nothing)
}

fn stroke(context: &mut Context, cell: Cell, ink: &Rc<Ink>, step: (i64, i64)) -> Outcome {
    draw(context, cell, |spot| push_on(&mut spot.strokes, Stroke { ink: Rc::clone(ink), step }))
}

/// Each cell but the last, with the step to the next one.
fn steps(cells: &[Cell]) -> impl Iterator<Item = (Cell, (i64, i64))> {
    let step = |from: Cell, to: Cell| {
        (from, (to.row.saturating_sub(from.row), to.col.saturating_sub(from.col)))
    };
    cells.array_windows().map(move |&[from, to]| step(from, to))
}

pub fn arrows(context: &mut Context, arguments: Arguments) -> Outcome {
    let (cells, ink) = cells_and_ink(context, &arguments, Figure::Arrow)?;
    for (cell, step) in steps(&cells).filter(|&(_, step)| step != (0, 0)) {
        stroke(context, cell, &ink, step)?;
    }
    Ok(Value::Nothing)
}

fn sides() -> [(i64, i64); 4] {
    Direction::ALL.map(|side| Compass::from(side).step())
}

pub fn fence(context: &mut Context, arguments: Arguments) -> Outcome {
    let (cells, ink) = cells_and_ink(context, &arguments, Figure::Fence)?;
    for (cell, step) in steps(&cells) {
        if !sides().contains(&step) {
            let fault = Fault::error("bad-argument", message!(fence_apart, cell));
            return Err(fault.at(Part::Argument(0)).into());
        }
        stroke(context, cell, &ink, step)?;
    }
    Ok(Value::Nothing)
}

pub fn outline(context: &mut Context, arguments: Arguments) -> Outcome {
    let (cells, ink) = cells_and_ink(context, &arguments, Figure::Fence)?;
    let shape = FxHashSet::from_iter(cells.iter().copied());
    for cell in cells {
        for step in sides().into_iter().filter(|&step| !shape.contains(&cell.moved(step))) {
            stroke(context, cell, &ink, step)?;
        }
    }
    Ok(Value::Nothing)
}

pub fn mark(context: &mut Context, arguments: Arguments) -> Outcome {
    let ((row, col), text) =
        (arguments.values[0].cell(0)?, words(context, &arguments.values[1], LONGEST_MARK)?);
    let heading = match arguments.values.get(2) {
        None => None,
        Some(Value::Direction(heading)) => Some(*heading),
        Some(other) => return Err(other.is_not(Type::Direction, 2).into()),
    };
    if text.is_empty() && heading.is_none() {
        return Ok(Value::Nothing);
    }
    draw(context, Cell { row, col }, |spot| push_on(&mut spot.marks, Mark { text, heading }))
}

pub fn caption(context: &mut Context, arguments: Arguments) -> Outcome {
    canvas(context)?.caption = words(context, &arguments.values[0], 200)?;
    Ok(Value::Nothing)
}
