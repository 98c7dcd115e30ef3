use std::fmt;

use crate::message::{Argument, Message};

/// A place as its game numbers it, from 1. On a field the row is y and the column is x.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: i64,
    pub col: i64,
}

impl Cell {
    pub const FIRST: Self = Self { row: 1, col: 1 };

    /// By so many rows down and columns to the right.
    pub fn moved(self, (down, right): (i64, i64)) -> Self {
        Self { row: self.row.saturating_add(down), col: self.col.saturating_add(right) }
    }

    /// Along rows and columns.
    pub fn steps_to(self, other: Cell) -> i64 {
        (self.row - other.row).abs() + (self.col - other.col).abs()
    }
}

impl Argument for Cell {
    fn to_argument(&self) -> Message {
        Message::verbatim(self.to_string())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "({}, {})", self.row, self.col)
    }
}
