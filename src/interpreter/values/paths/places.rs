//! Which part of a value an index or a field means. In faults the holder is argument 0, and the
//! index or the field argument 1.

use std::ops::Range;

use super::Step;
use crate::engine::{Fault, Part};
use crate::english::{choices, counted, quoted};
use crate::interpreter::values::arithmetic::offset;
use crate::interpreter::values::grid::Window;
use crate::interpreter::values::{self, Area, Map, Type, Value, key};
use crate::source::did_you_mean;

pub(super) enum Place {
    /// A position among the holder's items, or in its storage.
    Item(usize),
    Slice(Range<usize>),
    Part(Window),
}

#[inline]
pub(super) fn locate(holder: &Value, step: Step) -> Result<Place, Fault> {
    match (holder, step) {
        (_, Step::Field(name)) => field(holder, name).map(Place::Item),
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
            let help = "only a grid or a map takes a cell: write `xs[r][c]`, or make a grid with `grid(xs)`";
            return Err(index.is_not("an integer", 1).help(help));
        }
        _ => return Err(index.is_not("an integer", 1)),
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
        _ if offset(holder).is_some() => {
            let noun = holder.type_name().trim_start_matches("a ");
            OF_CELL
                .iter()
                .position(|own| *own == name)
                .ok_or_else(|| unknown_field(noun, name, &OF_CELL))
        }
        _ => Err(no_fields(holder, name)),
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
        let help = "write `g[cell]` or `g[r, c]`, counting from 1; `rows(g)` lists the rows";
        return Err(index.is_not("a cell", 1).help(help));
    };
    let Area { height, width, .. } = area;
    match (rows.within(1, height), cols.within(1, width)) {
        (Some(rows), Some(cols)) if !rows.is_empty() && !cols.is_empty() => {
            Ok(Window { rows, cols })
        }
        _ => Err(Fault::error("outside", format!("a grid of {height} × {width} has no such part"))
            .label(Part::Argument(1), format!("this is {}", index.preview()))
            .help(format!(
                "a part has at least one cell, within rows 1..={height} and columns 1..={width}"
            ))),
    }
}

#[cold]
fn bad_index(holder: &Value, length: usize, index: &Value) -> Fault {
    let (noun, unit) = match holder.of_type() {
        Type::Text => ("string", "character"),
        Type::Tuple => ("tuple", "item"),
        _ => ("list", "item"),
    };
    let (wanted, help) = match (index, length) {
        (&Value::Integer(-1), _) if noun != "tuple" => (
            "index",
            "no index counts from the end: write `last(xs)`, or `xs[len(xs) - 1]`".to_owned(),
        ),
        (Value::Integer(number @ ..0), _) => (
            "index",
            format!(
                "no index counts from the end: write `xs[len(xs) - {}]`",
                number.unsigned_abs()
            ),
        ),
        (Value::Integer(_), 0) if noun == "list" => {
            ("index", "the list is empty; add an item with `xs += [item]`".to_owned())
        }
        (Value::Integer(_), 0) => ("index", "the string is empty".to_owned()),
        (Value::Integer(_), _) => ("index", format!("its indices go from 0 to {}", length - 1)),
        (Value::Range(range), _) if range.start < 0 || range.end < 0 => (
            "slice",
            "no index counts from the end: for the last two, write `xs[len(xs) - 2..]`".to_owned(),
        ),
        _ => (
            "slice",
            format!(
                "a slice runs forwards within 0..{length}; for at most `n` items, write `xs[..min(n, len(xs))]`"
            ),
        ),
    };
    let written = index.preview();
    Fault::error(
        "bad-index",
        format!("a {noun} of {} has no {wanted} {written}", counted(length, unit)),
    )
    .label(Part::Argument(1), format!("this is {written}"))
    .help(help)
}

#[cold]
fn missing_key(map: &Map, key: &Value) -> Fault {
    Fault::error("missing-key", format!("this map has no key {}", key.preview()))
        .label(Part::Argument(1), format!("this is {}", key.preview()))
        .label(Part::Argument(0), format!("this has {}", counted(map.len(), "key")))
        .help("ask `key in m` first, or use `get(m, key, DEFAULT)`, as in `m[key] = get(m, key, 0) + 1`")
}

#[cold]
pub fn unknown_field(noun: &str, name: &str, known: &[&str]) -> Fault {
    const MOST_LISTED: usize = 12;
    let help = did_you_mean(name, known.iter().copied())
        .unwrap_or_else(|| format!("choose from {}", choices(known.iter().take(MOST_LISTED))));
    Fault::error("unknown-field", format!("this {noun} has no field {}", quoted(name)))
        .label(Part::Argument(1), "not one of its fields")
        .help(help)
}

#[cold]
fn no_fields(holder: &Value, name: &str) -> Fault {
    holder.is_not("a record", 0).help(match (holder.of_type(), name) {
        (Type::Grid, _) => "a grid's size is `height(g)` and `width(g)`",
        (_, "length" | "len" | "size") => "for a length, write `len(xs)`",
        (Type::Tuple, _) => "take a tuple apart with `let (a, b) = t`, or write `t[0]`",
        (Type::Map, _) => "a map is read with `m[key]`; a record is written `{size: 2}`",
        _ => "only a record such as `{size: 2}`, a cell and a direction have fields",
    })
}

#[cold]
fn no_items(holder: &Value) -> Fault {
    holder.is_not("a list", 0).help(match holder.of_type() {
        Type::Record => {
            "a record's field is written `r.size`; for keys that vary, use a map: `[\"size\": 2]`"
        }
        Type::Function => "a function is called with `( )`",
        _ => "only a list, a tuple, a string, a map and a grid take an index",
    })
}
