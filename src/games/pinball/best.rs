//! The start that scores most.

use super::survey::Survey;
use super::table::Launch;
use super::{EMPTY, Mistake, Table};
use crate::engine::{Direction, Fault, Interrupt, Tile};
use crate::games::Mistakes;

/// A start and its score. `None` on a table with no empty cell.
type Best = Option<(Launch, i64)>;

impl Table {
    pub(super) fn best(&self, interrupt: &Interrupt) -> Result<Best, Fault> {
        self.check_wormholes()?;
        match self.mistakes {
            Mistakes::NONE => Survey::best(self, interrupt),
            _ if self.makes(Mistake::LastNotBest) => {
                let last = self.grid.slots_of(EMPTY).next_back();
                self.best_of(last.map(|slot| Launch { slot, heading: Direction::Right }), interrupt)
            }
            _ => self.best_ball_by_ball(interrupt),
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
