use std::ops::RangeInclusive;

use crate::engine::{Axes, Cell, Layout, Playback};

/// The part of a world that is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub rows: RangeInclusive<i64>,
    pub cols: RangeInclusive<i64>,
}

/// Up to `length` of the numbers from 1 to `last`, with `centre` as near their middle as can be.
fn around(centre: i64, length: i64, last: i64) -> RangeInclusive<i64> {
    let length = length.clamp(1, last);
    let start = (centre - length / 2).clamp(1, last - length + 1);
    start..=start + length - 1
}

/// Where to look: at the last move, or else at the first actor, or else at the first cell.
pub fn focus(world: &dyn Playback) -> Cell {
    let last_move = world.last_account().map(|account| account.focus);
    last_move.or_else(|| Some(world.actors().first()?.cell)).unwrap_or(Cell { row: 1, col: 1 })
}

impl Window {
    pub fn around(focus: Cell, height: i64, width: i64, layout: &Layout) -> Self {
        Self {
            rows: around(focus.row, height, layout.height),
            cols: around(focus.col, width, layout.width),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    /// The rows from the top of the page down.
    pub fn rows_downwards(&self, axes: Axes) -> Vec<i64> {
        match axes {
            Axes::Cartesian => self.rows.clone().rev().collect(),
            Axes::Matrix => self.rows.clone().collect(),
        }
    }

    /// Says which part this is, unless it is the whole world.
    pub fn notice(&self, layout: &Layout) -> Option<String> {
        let range = |range: &RangeInclusive<i64>| format!("{} to {}", range.start(), range.end());
        let (rows, cols) = (range(&self.rows), range(&self.cols));
        let part = match layout.axes {
            Axes::Cartesian => format!("x {cols}, y {rows}"),
            Axes::Matrix => format!("rows {rows}, columns {cols}"),
        };
        let is_whole = self.rows == (1..=layout.height) && self.cols == (1..=layout.width);
        (!is_whole).then(|| format!("showing only a window of the {}: {part}", layout.world))
    }
}
