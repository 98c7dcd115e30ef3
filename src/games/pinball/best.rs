//! The start that scores most.
//!
//! Each (cell, heading) state has exactly one predecessor, so the states form disjoint cycles and
//! hole-to-hole paths. A start scores the hits from its visit to a cell until the next visit to
//! that cell on the same track, or else until the path's end. One pass over each track therefore
//! scores every start.

use std::cmp::Reverse;

use super::table::Launch;
use super::{EMPTY, HOLE, Mistake, Table};
use crate::engine::{Direction, Fault, Interrupt, Slot, Tile};

/// A start and its score. `None` on a table with no empty cell.
type Best = Option<(Launch, i64)>;

impl Table {
    pub(super) fn best(&self, interrupt: &Interrupt) -> Result<Best, Fault> {
        self.check_wormholes()?;
        match self.mistake {
            None => Survey::new(self).run(interrupt),
            Some(Mistake::LastNotBest) => {
                let last = self.grid.slots_of(EMPTY).next_back();
                self.best_of(last.map(|slot| Launch { slot, heading: Direction::Right }), interrupt)
            }
            Some(_) => self.best_ball_by_ball(interrupt),
        }
    }

    /// The plain method, which holds under any mistake.
    pub(super) fn best_ball_by_ball(&self, interrupt: &Interrupt) -> Result<Best, Fault> {
        self.best_of(self.launches_from(EMPTY), interrupt)
    }

    fn best_of(
        &self,
        launches: impl IntoIterator<Item = Launch>,
        interrupt: &Interrupt,
    ) -> Result<Best, Fault> {
        let mut best: Best = None;
        for launch in launches {
            let score = self.roll_to_end(launch, interrupt)?.score;
            if best.is_none_or(|(_, most)| score > most) {
                best = Some((launch, score));
            }
        }
        Ok(best)
    }

    pub(super) fn launches_from(&self, tile: Tile) -> impl Iterator<Item = Launch> {
        self.grid
            .slots_of(tile)
            .flat_map(|slot| Direction::ALL.map(|heading| Launch { slot, heading }))
    }
}

/// A visit to a cell: the hits counted before it, above two bits for the heading. Hits are
/// counted on from track to track; the limit on cells keeps them below 2^30.
#[derive(Clone, Copy)]
struct Visit(u32);

impl Visit {
    fn new(hits: u32, heading: Direction) -> Self {
        Self(hits << 2 | heading as u32)
    }

    fn hits(self) -> u32 {
        self.0 >> 2
    }

    fn heading(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }
}

struct Survey<'t> {
    table: &'t Table,
    /// For each slot, a bit for each heading that has been followed from it.
    followed: Vec<u8>,
    /// For each slot, its latest `Visit`.
    latest: Vec<u32>,
    /// The cells of the current track, with the hits before the first visit to each.
    first_visits: Vec<(Slot, u32)>,
    hits: u32,
    best: Option<(u32, Reverse<Launch>)>,
}

impl<'t> Survey<'t> {
    fn new(table: &'t Table) -> Self {
        let slots = table.grid.slot_count();
        Self {
            table,
            followed: vec![0; slots],
            latest: vec![0; slots],
            first_visits: Vec::new(),
            hits: 0,
            best: None,
        }
    }

    fn run(mut self, interrupt: &Interrupt) -> Result<Best, Fault> {
        const ALL_HEADINGS: u8 = 0b1111;
        // Paths first, each from its beginning. What they leave lies on cycles.
        for launch in self.table.launches_from(HOLE) {
            interrupt.check()?;
            self.follow(launch);
        }
        for slot in self.table.grid.slots_of(EMPTY) {
            while self.followed[slot.index()] != ALL_HEADINGS {
                interrupt.check()?;
                let heading = Direction::ALL[self.followed[slot.index()].trailing_ones() as usize];
                self.follow(Launch { slot, heading });
            }
        }
        Ok(self.best.map(|(score, Reverse(launch))| (launch, score.into())))
    }

    /// Scores every start on the track that begins here.
    fn follow(&mut self, beginning: Launch) {
        let grid = &self.table.grid;
        // The gap tells this track's visits from those of earlier ones.
        let hits_before = self.hits + 1;
        let mut hits = hits_before;
        let Launch { mut slot, mut heading } = beginning;
        let is_cycle = loop {
            if grid[slot] == EMPTY {
                self.followed[slot.index()] |= 1 << heading as u8;
                let earlier = Visit(self.latest[slot.index()]);
                self.latest[slot.index()] = Visit::new(hits, heading).0;
                if earlier.hits() >= hits_before {
                    self.consider(slot, earlier, hits);
                } else {
                    self.first_visits.push((slot, hits));
                }
            }
            let made = self.table.roll(slot, heading);
            (slot, heading) = (made.to, made.heading);
            hits += made.points;
            if grid[slot] == HOLE {
                break false;
            }
            if (Launch { slot, heading }) == beginning {
                break true;
            }
        };
        self.hits = hits;
        // Each cell's last visit runs on to the hole, or round the cycle to its first visit.
        while let Some((slot, first_hits)) = self.first_visits.pop() {
            let second_lap = if is_cycle { first_hits - hits_before } else { 0 };
            self.consider(slot, Visit(self.latest[slot.index()]), hits + second_lap);
        }
    }

    #[inline]
    fn consider(&mut self, slot: Slot, start: Visit, hits_at_end: u32) {
        let score = hits_at_end - start.hits();
        if self.best.is_none_or(|(most, _)| score >= most) {
            self.best =
                self.best.max(Some((score, Reverse(Launch { slot, heading: start.heading() }))));
        }
    }
}
