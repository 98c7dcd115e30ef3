//! The ways to make a case smaller that the games share.

use std::ops::Range;

use crate::engine::{Cell, Grid, Tile};

/// Stretches of `length` items to try leaving out: all, then halves, and so on down to each one.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length).filter(|&size| size > 0), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// Follows simpler things for as long as one is accepted. `first_accepted` picks one of a thing's
/// simplifications from a position on, and says how many it passed over; those are tried again only
/// after the others, as they rarely work then.
pub fn shrink<T, E>(
    mut thing: T,
    mut first_accepted: impl FnMut(&T, usize) -> Result<Option<(usize, T)>, E>,
) -> Result<T, E> {
    let mut passed_over = 0;
    loop {
        match first_accepted(&thing, passed_over)? {
            Some((more, simpler)) => (passed_over, thing) = (passed_over + more, simpler),
            None if passed_over > 0 => passed_over = 0,
            None => return Ok(thing),
        }
    }
}

pub fn without<T: Clone>(items: &[T], stretch: Range<usize>) -> Vec<T> {
    [&items[..stretch.start], &items[stretch.end..]].concat()
}

/// Where a coordinate from 1 goes when a stretch of indices from 0 is cut out, unless it is cut.
pub fn closed_up(coordinate: i64, cut: &Range<usize>) -> Option<i64> {
    let index = coordinate as usize - 1;
    (!cut.contains(&index))
        .then(|| coordinate - if index < cut.start { 0 } else { cut.len() as i64 })
}

/// Rows and columns, equally many, to cut out of a square grid.
#[derive(Clone)]
pub struct Cut {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Cut {
    /// The cuts that leave at least `least` a side, the widest first.
    pub fn all(grid: &Grid, least: i64) -> impl Iterator<Item = Cut> + use<> {
        const EVERY_PLACE_UP_TO: usize = 12;
        let side = grid.width() as usize;
        let widths = std::iter::successors(Some(side.saturating_sub(least as usize)), |width| {
            Some(width / 2)
        });
        widths.take_while(|&width| width > 0).flat_map(move |width| {
            let last = side - width;
            let starts: Vec<usize> = if width == 1 && side <= EVERY_PLACE_UP_TO {
                (0..=last).rev().collect()
            } else {
                vec![last, 0, last / 2]
            };
            let pairs = starts.iter().flat_map(|&row| starts.iter().map(move |&col| (row, col)));
            pairs
                .map(|(row, col)| Cut { rows: row..row + width, cols: col..col + width })
                .collect::<Vec<_>>()
        })
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        let kept = grid.rows().enumerate().filter(|(index, _)| !self.rows.contains(index));
        let tiles: Vec<Tile> = kept.flat_map(|(_, row)| without(row, self.cols.clone())).collect();
        Grid::from_tiles(grid.width() as usize - self.cols.len(), &tiles)
    }

    pub fn moved(&self, cell: Cell) -> Option<Cell> {
        Some(Cell { row: closed_up(cell.row, &self.rows)?, col: closed_up(cell.col, &self.cols)? })
    }
}

/// How many of a grid's tiles are not 0.
pub fn painted(grid: &Grid) -> u64 {
    grid.rows().flatten().filter(|&&tile| tile != 0).count() as u64
}

/// The grid with more and more finely chosen tiles put back to 0.
pub fn blanked(grid: &Grid) -> impl Iterator<Item = Grid> {
    let slots = grid.slots().filter(|&(_, tile)| tile != 0 && tile != crate::engine::EDGE);
    let slots: Vec<_> = slots.map(|(slot, _)| slot).collect();
    stretches(slots.len()).map(move |stretch| {
        let mut grid = grid.clone();
        slots[stretch].iter().for_each(|&slot| grid[slot] = 0);
        grid
    })
}
