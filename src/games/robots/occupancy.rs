//! Who stands where, indexed by row and by column, so that a robot never walks cell by cell.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::engine::{Cell, Direction};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Occupancy {
    rows: Lanes,
    cols: Lanes,
}

impl Occupancy {
    pub fn insert(&mut self, cell: Cell, robot: u32) {
        self.rows.insert(cell.row, cell.col, robot);
        self.cols.insert(cell.col, cell.row, robot);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.rows.remove(cell.row, cell.col);
        self.cols.remove(cell.col, cell.row);
    }

    pub fn at(&self, cell: Cell) -> Option<u32> {
        let (distance, robot) = self.rows.nearest(cell.row, cell.col - 1, true)?;
        (distance == 1).then_some(robot)
    }

    /// How many cells away the first robot in this direction is, and its index.
    pub fn nearest(&self, from: Cell, direction: Direction) -> Option<(i64, u32)> {
        match direction {
            Direction::Up => self.cols.nearest(from.col, from.row, true),
            Direction::Down => self.cols.nearest(from.col, from.row, false),
            Direction::Right => self.rows.nearest(from.row, from.col, true),
            Direction::Left => self.rows.nearest(from.row, from.col, false),
        }
    }
}

/// The rows, or the columns, that have robots in them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Lanes(FxHashMap<i64, Lane>);

/// Robots by their position along a lane. Most lanes hold one, which needs no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Lane {
    One(i64, u32),
    Many(BTreeMap<i64, u32>),
}

impl Lanes {
    fn insert(&mut self, lane: i64, position: i64, robot: u32) {
        match self.0.entry(lane) {
            Entry::Vacant(entry) => drop(entry.insert(Lane::One(position, robot))),
            Entry::Occupied(mut entry) => match entry.get_mut() {
                Lane::Many(robots) => drop(robots.insert(position, robot)),
                &mut Lane::One(other_position, other) => {
                    entry.insert(Lane::Many([(other_position, other), (position, robot)].into()));
                }
            },
        }
    }

    fn remove(&mut self, lane: i64, position: i64) {
        let Entry::Occupied(mut entry) = self.0.entry(lane) else { return };
        match entry.get_mut() {
            Lane::Many(robots) if robots.len() > 1 => drop(robots.remove(&position)),
            _ => drop(entry.remove()),
        }
    }

    fn nearest(&self, lane: i64, from: i64, ascending: bool) -> Option<(i64, u32)> {
        let (&position, &robot) = match self.0.get(&lane)? {
            Lane::One(position, robot) => (position, robot),
            Lane::Many(robots) if ascending => robots.range(from + 1..).next()?,
            Lane::Many(robots) => robots.range(..from).next_back()?,
        };
        let distance = if ascending { position - from } else { from - position };
        (distance > 0).then_some((distance, robot))
    }
}
