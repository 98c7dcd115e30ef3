//! The current world, with where in the script each part of it came from.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::catalog::Loadable;
use crate::engine::{Cell, Part, Tile};
use crate::games::pinball::WORMHOLES;
use crate::interpreter::world::World;
use crate::source::Span;

/// Past this many, origins are not noted: a long loop must not fill memory with them.
const MOST_NOTED: usize = 1_000_000;

#[derive(Clone)]
pub struct Stage {
    pub world: World,
    /// For a world that `load` or `given` has made.
    pub problem: Option<Arc<dyn Loadable>>,
    made: Span,
    /// By number; those that came with a loaded world are not in it.
    actors: FxHashMap<usize, Span>,
    /// Only wormholes, the one tile that can conflict with another.
    tiles: FxHashMap<Cell, Span>,
    /// In order of their moves.
    causes: Vec<Cause>,
}

/// A statement, and the moves that it made one after the other.
#[derive(Clone)]
struct Cause {
    first: u64,
    last: u64,
    statement: Span,
}

impl Stage {
    pub(super) fn new(world: World, made: Span) -> Self {
        Self {
            world,
            problem: None,
            made,
            actors: FxHashMap::default(),
            tiles: FxHashMap::default(),
            causes: Vec::new(),
        }
    }

    pub(super) fn note_actor(&mut self, number: usize, statement: Span) {
        self.actors.insert(number, statement);
    }

    pub(super) fn note_tile(&mut self, cell: Cell, tile: Tile, written: Span) {
        if !WORMHOLES.contains(&tile) {
            self.tiles.remove(&cell);
        } else if self.tiles.len() < MOST_NOTED {
            self.tiles.insert(cell, written);
        }
    }

    /// Notes that a statement made the moves after the first `before`.
    pub(super) fn note_moves(&mut self, before: u64, statement: Span) {
        let playback = self.world.playback();
        let (first, last) = (before + 1, playback.moves());
        if last < first {
            return;
        }
        while self.causes.pop_if(|cause| cause.first >= first).is_some() {}
        if let Some(cause) = self.causes.last_mut().filter(|cause| cause.last >= before) {
            cause.last = if cause.statement == statement { last } else { before };
            if cause.statement == statement {
                return;
            }
        }
        if self.causes.len() < MOST_NOTED || self.crash_move() == Some(last) {
            self.causes.push(Cause { first, last, statement });
        }
    }

    fn crash_move(&self) -> Option<u64> {
        let World::Field(field) = &self.world else { return None };
        Some(field.state().crash()?.command)
    }

    /// Where a part of the world was written.
    pub fn find(&self, part: Part) -> Option<Span> {
        match part {
            Part::World => Some(self.made),
            Part::Actor(number) => Some(self.actors.get(&number).copied().unwrap_or(self.made)),
            Part::Tile(cell) => self.tiles.get(&cell).copied(),
            Part::Move(number) => {
                let cause =
                    self.causes.get(self.causes.partition_point(|cause| cause.last < number))?;
                (cause.first <= number).then_some(cause.statement)
            }
            Part::Text(span) => Some(span),
            Part::Whole | Part::Argument(_) => None,
        }
    }
}
