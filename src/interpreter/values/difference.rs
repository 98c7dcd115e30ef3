//! Where two values differ, for a reader who cannot see that from their previews.

use unicode_width::UnicodeWidthStr;

use super::key::same;
use super::{Area, Grid, List, Set, Type, Value};
use crate::message::Message;
use crate::source::shortened;

const MOST_COMPARED: usize = 1_000_000;
const LONGEST_PLACE: usize = 200;

pub fn difference(left: &Value, right: &Value) -> Option<Message> {
    if let (Value::Set(one), Value::Set(other)) = (left, right) {
        return Some(message!(
            differing_sets,
            left = only_in(one, other)?,
            right = only_in(other, one)?
        ));
    }
    let is_cut = |value: &Value| value.preview().ends_with('…');
    let has_grid = |value: &Value| value.preview().contains("grid([");
    if left.of_type() != Type::Map
        && ![left, right].into_iter().any(|side| is_cut(side) || has_grid(side))
    {
        return None;
    }
    let (mut left, mut right, mut places) = (left.clone(), right.clone(), Vec::new());
    while let Some((place, inner_left, inner_right)) = first_differing_part(&left, &right) {
        places.push(place);
        (left, right) = (inner_left, inner_right);
    }
    let place = Message::joined(&places, ", ").map(|words| shortened(words, LONGEST_PLACE));
    let shown = |value: &Value| match value {
        Value::Nothing => message!(difference_absent),
        _ => Message::verbatim(value.preview()),
    };
    match (&left, &right) {
        (Value::Grid(left), Value::Grid(right)) if places.is_empty() => marked(left, right),
        (Value::Grid(left), Value::Grid(right)) => {
            Some(message!(difference_inside, place, difference = marked(left, right)?))
        }
        _ if places.is_empty() => None,
        _ => Some(message!(first_difference, place, left = shown(&left), right = shown(&right))),
    }
}

fn only_in(one: &Set, other: &Set) -> Option<String> {
    let own = one.in_print_order().into_iter().filter(|item| other.has(item).is_ok_and(|has| !has));
    Some(Value::from(List::try_of(own.cloned().map(Ok)).ok()?).preview())
}

/// A part that one side lacks is `Nothing`.
fn first_differing_part(left: &Value, right: &Value) -> Option<(Message, Value, Value)> {
    let owned = |value: Option<&Value>| value.cloned().unwrap_or_default();
    match (left, right) {
        (Value::Text(left), Value::Text(right)) if left.length().max(right.length()) > 1 => {
            let position =
                left.chars().zip(right.chars()).position(|(left, right)| left != right)?;
            let [left, right] = [left, right].map(|text| text.character(position).ok());
            Some((message!(place_character, position), left?, right?))
        }
        (Value::Record(left), Value::Record(right)) => {
            let names = left.fields().chain(right.fields()).map(|(name, _)| name);
            let mut parts = names.map(|name| (name, [left, right].map(|it| owned(it.get(name)))));
            let (name, [left, right]) = parts.find(|(_, [left, right])| !same(left, right))?;
            Some((message!(place_field, name), left, right))
        }
        (Value::Map(left), Value::Map(right)) => {
            let keys = left.iter().chain(right.iter()).map(|(key, _)| key).take(MOST_COMPARED);
            let mut parts =
                keys.map(|key| (key, [left, right].map(|map| owned(map.get(key).ok().flatten()))));
            let (key, [left, right]) = parts.find(|(_, [left, right])| !same(left, right))?;
            Some((message!(place_key, key = key.preview()), left, right))
        }
        (Value::Cell(..) | Value::Set(_), _) => None,
        _ if left.of_type() != right.of_type() => None,
        _ => {
            let (left, right) = (left.as_sequence()?, right.as_sequence()?);
            let item = |items: super::Sequence, at| {
                if at < items.len() { items.at(at) } else { Value::Nothing }
            };
            let mut positions = (0..left.len().max(right.len())).take(MOST_COMPARED);
            let at = positions.find(|&at| !same(&item(left, at), &item(right, at)))?;
            Some((message!(place_index, position = at), item(left, at), item(right, at)))
        }
    }
}

/// The two grids side by side, or as much of them as lies around the first cell that differs.
fn marked(left: &Grid, right: &Grid) -> Option<Message> {
    const MOST_SHOWN: usize = 12;
    let area = left.area;
    if area != right.area {
        let [left, right] = [area, right.area].map(Area::size);
        return Some(message!(differing_sizes, left, right));
    }
    let differs = |position: usize| !same(&left.values()[position], &right.values()[position]);
    let first = (0..area.len()).find(|&position| differs(position))?;
    let around = |at: usize, length: usize| {
        let start = at.saturating_sub(2).min(length.saturating_sub(MOST_SHOWN));
        start..length.min(start + MOST_SHOWN)
    };
    let (rows, cols) =
        (around(first / area.width, area.height), around(first % area.width, area.width));

    // The first line numbers the columns, and the first entry of a line its row.
    let mut table = vec![vec![String::new()]];
    table.extend(rows.clone().map(|row| vec![(row as i64 + i64::from(area.top)).to_string()]));
    for grid in [left, right] {
        table.iter_mut().for_each(|line| line.push("│".to_owned()));
        for col in cols.clone() {
            table[0].push(format!("{} ", col as i64 + i64::from(area.left)));
            for (line, row) in table[1..].iter_mut().zip(rows.clone()) {
                let position = row * area.width + col;
                let text = shortened(&grid.values()[position].preview(), 12);
                let [before, after] = if differs(position) { ['[', ']'] } else { [' ', ' '] };
                line.push(format!("{before}{text}{after}"));
            }
        }
    }
    let widest = |at: usize| table.iter().map(|line| line[at].width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..table[0].len()).map(widest));
    let pad = |(entry, width): (&String, &usize)| " ".repeat(width - entry.width()) + entry;
    let lines = table.iter().map(|line| {
        let entries = line.iter().zip(&widths).map(pad);
        Vec::from_iter(entries).join(" ").trim_end().to_owned()
    });
    let count = (first..area.len()).filter(|&position| differs(position)).count();
    let heading = message!(differing_cells, count, cell = area.cell(first).preview());
    Some(Message::joined([heading].into_iter().chain(lines.map(Message::verbatim)), "\n"))
}
