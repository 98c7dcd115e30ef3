//! How values print.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{List, Sequence, Text, Value};
use crate::engine::Fault;
use crate::source::shortened;

const PREVIEW_CHARACTERS: usize = 100;

fn between<T, W: Write>(
    items: impl IntoIterator<Item = T>,
    [opener, separator, closer]: [&str; 3],
    out: &mut W,
    write: impl Fn(T, &mut W) -> fmt::Result,
) -> fmt::Result {
    out.write_str(opener)?;
    for (index, item) in items.into_iter().enumerate() {
        out.write_str(if index == 0 { "" } else { separator })?;
        write(item, out)?;
    }
    out.write_str(closer)
}

impl Value {
    /// As `print` shows it.
    pub(super) fn write(&self, out: &mut impl Write) -> fmt::Result {
        match self {
            Value::Text(text) => out.write_str(text),
            Value::Grid(grid) => between(grid.rows(), ["", "\n", ""], out, |row, out| {
                between(row, ["", " ", ""], out, |item, out| match item {
                    Value::Text(text) => out.write_str(text),
                    other => other.write_literal(out),
                })
            }),
            other => other.write_literal(out),
        }
    }

    /// As a script would spell it, so a string has its quotes.
    fn write_literal<W: Write>(&self, out: &mut W) -> fmt::Result {
        const LIST: [&str; 3] = ["[", ", ", "]"];
        match self {
            Value::Nothing => Ok(()),
            Value::None => out.write_str("none"),
            Value::Integer(number) => out.write_str(itoa::Buffer::new().format(*number)),
            Value::Boolean(truth) => write!(out, "{truth}"),
            Value::Direction(direction) => out.write_str(direction.letters()),
            Value::Order(order) => out.write_str(order.letter()),
            Value::Cell(row, col) => write!(out, "({row}, {col})"),
            Value::Text(text) => crate::syntax::write_string(text, out),
            Value::List(items) => between(items.iter(), LIST, out, Value::write_literal),
            Value::Tuple(items) => {
                between(items.iter(), ["(", ", ", ")"], out, Value::write_literal)
            }
            Value::Cells(area) => {
                between(Sequence::Cells(***area).iter(), LIST, out, |cell, out| {
                    cell.write_literal(out)
                })
            }
            Value::Record(record) => {
                between(record.fields(), ["{", ", ", "}"], out, |(name, value), out| {
                    write!(out, "{name}: ")?;
                    value.write_literal(out)
                })
            }
            Value::Map(map) if map.len() == 0 => out.write_str("[:]"),
            Value::Map(map) => between(map.iter(), LIST, out, |(key, value), out| {
                between([key, value], ["", ": ", ""], out, Value::write_literal)
            }),
            Value::Set(set) if set.items().is_empty() => out.write_str("set()"),
            Value::Set(set) => {
                between(set.in_print_order(), ["set([", ", ", "])"], out, Value::write_literal)
            }
            Value::Grid(grid) => {
                between(grid.rows(), ["grid([", ", ", "]"], out, |row, out| {
                    between(row, LIST, out, Value::write_literal)
                })?;
                match (grid.area.top, grid.area.left) {
                    (1, 1) => out.write_char(')'),
                    (top, left) => write!(out, ", ({top}, {left}))"),
                }
            }
            Value::Range(range) => {
                let ends = [range.start, range.end];
                let [start, end] = [0, 1]
                    .map(|at| if range.is_open[at] { String::new() } else { ends[at].to_string() });
                write!(out, "{start}{}{end}", if range.inclusive { "..=" } else { ".." })
            }
            Value::Function(function) => out.write_str(&function.prototype.spelling),
        }
    }

    /// As `print` shows it, unless that is too long for a string.
    pub fn printed(&self) -> Result<Text, Fault> {
        Text::joined(Sequence::Stored(std::slice::from_ref(self)), "")
    }

    /// As a script would spell it, unless that is too long for a string.
    pub fn literal(&self) -> Result<String, Fault> {
        let listed = Value::from(List::of([self.clone()].into_iter())?).printed()?;
        Ok(listed[1..listed.len() - 1].to_owned())
    }

    /// Its literal, cut to a length that suits a message.
    pub fn preview(&self) -> String {
        self.literal_within(PREVIEW_CHARACTERS)
    }

    fn literal_within(&self, characters: usize) -> String {
        /// Stops the writing once it has more characters than it has room for.
        struct Start(String, usize);
        impl Write for Start {
            fn write_str(&mut self, more: &str) -> fmt::Result {
                for character in more.chars() {
                    self.0.push(character);
                    self.1 = self.1.checked_sub(1).ok_or(fmt::Error)?;
                }
                Ok(())
            }
        }
        let mut start = Start(String::new(), characters);
        match self.write_literal(&mut start) {
            Ok(()) => start.0,
            Err(_) => shortened(&start.0, characters),
        }
    }

    /// As much of it as a reader takes in. A grid has a line a row, with its columns lined up.
    pub fn sketch(&self) -> String {
        const MOST_CHARACTERS: usize = 400;
        const MOST_A_CELL: usize = 24;
        const LONGEST_SIDE: usize = 20;
        let shown = |value: &Value, most| match value {
            Value::Text(text) => shortened(text, most),
            other => other.literal_within(most),
        };
        let Value::Grid(grid) = self else { return shown(self, MOST_CHARACTERS) };
        let cells = |row: &[Value]| {
            Vec::from_iter(row.iter().take(LONGEST_SIDE).map(|it| shown(it, MOST_A_CELL)))
        };
        let rows = Vec::from_iter(grid.rows().take(LONGEST_SIDE).map(cells));
        let widest = |col: usize| rows.iter().map(|row| row[col].width()).max().unwrap_or(0);
        let widths = Vec::from_iter((0..rows[0].len()).map(widest));
        let more = |length: usize| (length > LONGEST_SIDE).then(|| "…".to_owned());
        let line = |row: &Vec<String>| {
            let padded = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| " ".repeat(width - cell.width()) + cell);
            Vec::from_iter(padded.chain(more(grid.area.width))).join(" ")
        };
        Vec::from_iter(rows.iter().map(line).chain(more(grid.area.height))).join("\n")
    }
}
