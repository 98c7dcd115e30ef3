//! Which part of a value an index or a field means. In faults the holder is argument 0, and the
//! index or the field argument 1.

use std::ops::Range;

use super::Step;
use crate::engine::{Fault, Part};
use crate::interpreter::values::arithmetic::offset;
use crate::interpreter::values::grid::Window;
use crate::interpreter::values::{self, Area, Map, Type, Value, key};
use crate::message::Message;
use crate::source::{closest, quoted};

pub(super) enum Place {
    /// A position among the holder's items, or in its storage.
    Item(usize),
    Slice(Range<usize>),
    Part(Window),
    /// A row or a column of a grid, which is read and written as a list.
    Line(Window),
}

#[inline]
pub(super) fn locate(holder: &Value, step: Step) -> Result<Place, Fault> {
    match (holder, step) {
        (_, Step::Field(name)) => field(holder, name).map(Place::Item),
        (Value::Set(_), _) => Err(holder.is_not(Type::List, 0).help(message!(set_position_help))),
        (_, Step::First) => end(holder).map(|_| Place::Item(0)),
        (_, Step::Last) => end(holder).map(Place::Item),
        (_, Step::Row(number)) => line(holder.grid(0)?.area, number, false).map(Place::Line),
        (_, Step::Column(number)) => line(holder.grid(0)?.area, number, true).map(Place::Line),
        (Value::Map(map), Step::Index(index)) => {
            key::check(index, 1)?;
            map.position(index)?.map(Place::Item).ok_or_else(|| missing_key(map, index))
        }
        (Value::Grid(grid), Step::Index(index)) => match index.as_pair() {
            Some(cell) => {
                grid.area.position(cell).map(Place::Item).ok_or_else(|| grid.area.outside(cell, 1))
            }
            None => window(grid.area, index).map(Place::Part),
        },
        (Value::Text(text), Step::Index(index)) => position(holder, text.length(), index),
        (_, Step::Index(index)) => match holder.as_sequence() {
            Some(items) => position(holder, items.len(), index),
            None => Err(no_items(holder)),
        },
    }
}

/// The position of the last item.
fn end(holder: &Value) -> Result<usize, Fault> {
    holder.sequence(0)?.len().checked_sub(1).ok_or_else(nothing_to_choose_from)
}

/// The error for a first argument that has no items.
pub fn nothing_to_choose_from() -> Fault {
    Fault::error("empty", message!(nothing_to_choose)).at(Part::Argument(0))
}

fn line(area: Area, written: &Value, is_column: bool) -> Result<Window, Fault> {
    let (number, first, last) = (written.integer(1)?, area.first(), area.last());
    let (first, last) = if is_column { (first.1, last.1) } else { (first.0, last.0) };
    if !(first..=last).contains(&number) {
        let line = if is_column { "column" } else { "row" };
        return Err(Fault::error("outside", message!(no_such_line, line, number, first, last))
            .label(Part::Argument(1), written.pointed_out()));
    }
    let (at, rows, cols) = ((number - first) as usize, 0..area.height, 0..area.width);
    Ok(if is_column {
        Window { rows, cols: at..at + 1 }
    } else {
        Window { rows: at..at + 1, cols }
    })
}

#[inline]
fn position(holder: &Value, length: usize, index: &Value) -> Result<Place, Fault> {
    let place = match index {
        &Value::Integer(index) => {
            usize::try_from(index).ok().filter(|&at| at < length).map(Place::Item)
        }
        Value::Range(range) if holder.of_type() != Type::Tuple => {
            range.within(0, length).map(Place::Slice)
        }
        _ if index.as_pair().is_some() => {
            let help = message!(cell_as_index_help);
            return Err(index.is_not(Type::Integer, 1).help(help));
        }
        _ => return Err(index.is_not(Type::Integer, 1)),
    };
    place.ok_or_else(|| bad_index(holder, length, index))
}

#[inline]
fn field(holder: &Value, name: &str) -> Result<usize, Fault> {
    const OF_CELL: [&str; 2] = ["row", "col"];
    match holder {
        Value::Record(record) => record.position(name).ok_or_else(|| {
            unknown_field("record", name, &Vec::from_iter(record.fields().map(|(name, _)| name)))
        }),
        _ if offset(holder).is_some() => OF_CELL
            .iter()
            .position(|own| *own == name)
            .ok_or_else(|| unknown_field(pair_kind(holder), name, &OF_CELL)),
        _ => Err(no_fields(holder, name)),
    }
}

fn pair_kind(holder: &Value) -> &'static str {
    match holder {
        Value::Cell(..) => "cell",
        Value::Direction(_) => "direction",
        _ => "tuple",
    }
}

fn window(area: Area, index: &Value) -> Result<Window, Fault> {
    let range = |side: &Value| match side {
        &Value::Integer(number) => Some(values::Range::new(number, number, true)),
        Value::Range(range) => Some(***range),
        _ => None,
    };
    let sides = match index {
        Value::Tuple(sides) if sides.len() == 2 => range(&sides[0]).zip(range(&sides[1])),
        _ => None,
    };
    let Some((rows, cols)) = sides else {
        let help = message!(grid_index_help);
        return Err(index.is_not(message!(type_cell), 1).help(help));
    };
    let (Area { height, width, .. }, (top, left), (bottom, right)) =
        (area, area.first(), area.last());
    match (rows.within(top, height), cols.within(left, width)) {
        (Some(rows), Some(cols)) if !rows.is_empty() && !cols.is_empty() => {
            Ok(Window { rows, cols })
        }
        _ => Err(Fault::error(
            "outside",
            message!(no_such_part, height, width, top, left, bottom, right),
        )
        .label(Part::Argument(1), index.pointed_out())),
    }
}

#[cold]
fn bad_index(holder: &Value, length: usize, index: &Value) -> Fault {
    let kind = holder.of_type();
    let holder = match kind {
        Type::Text => message!(string_of_length, length),
        _ => message!(sequence_of_length, length, kind),
    };
    let help = match (index, length) {
        (&Value::Integer(-1), _) if kind != Type::Tuple => message!(last_index_help),
        (&Value::Integer(number @ ..0), _) => {
            message!(negative_index_help, distance = number.unsigned_abs())
        }
        (Value::Integer(_), 0) if kind == Type::List => message!(empty_list_index_help),
        (Value::Integer(_), 0) => message!(empty_string_index_help),
        (Value::Integer(_), _) => message!(index_range_help, last = length - 1),
        (Value::Range(range), _) if range.start < 0 || range.end < 0 => {
            message!(negative_slice_help)
        }
        _ => message!(slice_help, length),
    };
    let message = match index {
        Value::Integer(_) => message!(no_such_index, holder, index = index.preview()),
        _ => message!(no_such_slice, holder, slice = index.preview()),
    };
    Fault::error("bad-index", message).label(Part::Argument(1), index.pointed_out()).help(help)
}

#[cold]
fn missing_key(map: &Map, key: &Value) -> Fault {
    Fault::error("missing-key", message!(missing_key, key = key.preview()))
        .label(Part::Argument(1), key.pointed_out())
        .label(Part::Argument(0), message!(missing_key_map, count = map.len()))
}

/// `holder` selects a variant of the message.
#[cold]
pub fn unknown_field(holder: &str, name: &str, known: &[&str]) -> Fault {
    const MOST_LISTED: usize = 12;
    Fault::error("unknown-field", message!(unknown_field, holder, name = quoted(name)))
        .at(Part::Argument(1))
        .help(message!(choose_from, choices = Message::choices(known.iter().take(MOST_LISTED))))
        .suggest(closest(name, known.iter().copied()))
}

#[cold]
fn no_fields(holder: &Value, name: &str) -> Fault {
    holder.is_not(Type::Record, 0).help(match (holder.of_type(), name) {
        (Type::Grid, _) => message!(grid_field_help),
        (_, "length" | "len" | "size") => message!(length_field_help),
        (Type::Tuple, _) => message!(tuple_field_help),
        (Type::Map, _) => message!(map_field_help),
        _ => message!(no_fields_help),
    })
}

#[cold]
fn no_items(holder: &Value) -> Fault {
    holder.is_not(Type::List, 0).help(match holder.of_type() {
        Type::Record => message!(record_index_help),
        Type::Function => message!(function_index_help),
        _ => message!(no_items_help),
    })
}
