use std::ops::{Index, IndexMut, RangeInclusive};

use super::{Cell, Direction, Fault, Part};
use crate::limits;
use crate::message::Message;

/// A tile as the judge numbers it.
pub type Tile = i8;

/// The tile of the border around every grid, which saves the rules from checking bounds.
pub const EDGE: Tile = -2;

/// The tiles that a game has.
#[derive(Debug)]
pub struct Palette {
    pub world: Message,
    pub tiles: RangeInclusive<i64>,
    pub legend: Message,
}

impl Palette {
    /// The tile with this number, which was written at `part`.
    #[inline]
    pub fn tile(&self, number: i64, part: Part) -> Result<Tile, Fault> {
        if self.tiles.contains(&number) {
            return Ok(number as Tile);
        }
        Err(self.unknown(&number.to_string(), part))
    }

    #[cold]
    pub fn unknown(&self, written: &str, part: Part) -> Fault {
        let Self { world, legend, .. } = self;
        Fault::error("bad-tile", message!(grid_no_tile, world, tile = written, legend)).at(part)
    }
}

/// An index into a grid's tiles, its border included. Slots are ordered as cells are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u32);

impl Slot {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    cols: usize,
    /// How far away the neighbouring slot is, for each direction.
    strides: [i32; 4],
    tiles: Vec<Tile>,
}

impl Grid {
    /// Checks a size that was written as the first two arguments.
    pub fn check_size(rows: i64, cols: i64) -> Result<(), Fault> {
        Self::check_side(rows, "row", 0)?;
        Self::check_side(cols, "column", 1)?;
        if rows.saturating_mul(cols) > limits::CELLS {
            let message = message!(grid_too_large, rows, cols, most = limits::CELLS);
            return Err(Fault::error("world-too-large", message).at(Part::Whole));
        }
        Ok(())
    }

    /// `axis` is `"row"` or `"column"`.
    pub fn check_side(side: i64, axis: &str, argument: usize) -> Result<(), Fault> {
        if side >= 1 {
            return Ok(());
        }
        Err(Fault::error("bad-size", message!(grid_bad_side, side, axis))
            .label(Part::Argument(argument), message!(game_at_least_one)))
    }

    /// A grid of tile 0.
    pub fn blank(rows: i64, cols: i64) -> Result<Self, Fault> {
        Self::check_size(rows, cols)?;
        Ok(Self::from_tiles(cols as usize, &vec![0; (rows * cols) as usize]))
    }

    /// From whole rows, one after the other, of a size that `check_size` allows.
    pub fn from_tiles(cols: usize, inner: &[Tile]) -> Self {
        let rows = inner.len() / cols;
        let stride = cols + 2;
        let mut tiles = vec![EDGE; (rows + 2) * stride];
        for (padded, row) in tiles.chunks_mut(stride).skip(1).zip(inner.chunks(cols)) {
            padded[1..=cols].copy_from_slice(row);
        }
        Self { rows, cols, strides: [-(stride as i32), 1, stride as i32, -1], tiles }
    }

    pub fn height(&self) -> i64 {
        self.rows as i64
    }

    pub fn width(&self) -> i64 {
        self.cols as i64
    }

    /// One more than the largest slot's index.
    pub fn slot_count(&self) -> usize {
        self.tiles.len()
    }

    /// Every slot with its tile in reading order, those of the border too.
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = (Slot, Tile)> {
        self.tiles.iter().enumerate().map(|(index, &tile)| (Slot(index as u32), tile))
    }

    /// The slots that hold this tile, in reading order.
    pub fn slots_of(&self, wanted: Tile) -> impl DoubleEndedIterator<Item = Slot> {
        self.slots().filter(move |&(_, tile)| tile == wanted).map(|(slot, _)| slot)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.cols + 2).skip(1).take(self.rows).map(|row| &row[1..=self.cols])
    }

    /// The slot of a cell that is on the grid.
    pub fn slot(&self, cell: Cell) -> Slot {
        Slot((cell.row * (self.width() + 2) + cell.col) as u32)
    }

    /// The slot of a cell that was written as the first two arguments.
    pub fn find(&self, cell: Cell) -> Result<Slot, Fault> {
        let axes = [(cell.row, self.height(), "row"), (cell.col, self.width(), "column")];
        for (argument, (value, last, axis)) in axes.into_iter().enumerate() {
            if !(1..=last).contains(&value) {
                let size = message!(grid_size_label, rows = self.rows, cols = self.cols);
                return Err(Fault::error("outside", message!(grid_outside, axis, value, last))
                    .at(Part::Argument(argument))
                    .label(Part::World, size));
            }
        }
        Ok(self.slot(cell))
    }

    pub fn cell(&self, slot: Slot) -> Cell {
        let (index, stride) = (i64::from(slot.0), self.width() + 2);
        Cell { row: index / stride, col: index % stride }
    }

    /// How many cells are read before this one, which is not on the border.
    #[inline]
    pub fn number(&self, slot: Slot) -> usize {
        let stride = self.cols as u32 + 2;
        (slot.0 + 1 - stride - 2 * (slot.0 / stride)) as usize
    }

    /// The slot next to one that is not on the border.
    #[inline]
    pub fn neighbour(&self, slot: Slot, direction: Direction) -> Slot {
        Slot(slot.0.wrapping_add_signed(self.strides[direction as usize]))
    }
}

impl Index<Slot> for Grid {
    type Output = Tile;

    #[inline]
    fn index(&self, slot: Slot) -> &Tile {
        &self.tiles[slot.index()]
    }
}

impl IndexMut<Slot> for Grid {
    fn index_mut(&mut self, slot: Slot) -> &mut Tile {
        &mut self.tiles[slot.index()]
    }
}
