//! What happens on a table, for comparing it with others.

use super::rules::Ball;
use super::table::{BLOCKS, Launch};
use super::{EMPTY, HOLE, Table, WORMHOLES};
use crate::engine::{Depict, Game, Interrupt};
use crate::english::{counted, listed};
use crate::games::facts::{Facts, edges, going};

impl Table {
    /// An answer is too high if any ball goes wrong, and too low only if each of the best does.
    pub(super) fn gather_facts(&self) -> Facts {
        let mut facts = Facts::default();
        let scores = self.scores();
        scores.iter().for_each(|&(launch, _)| self.note_roll(&mut facts, "some ball", launch));
        let most = scores.iter().map(|(_, score)| score).max();
        let best = scores.iter().filter(|(_, score)| Some(score) == most).map(|&(launch, _)| {
            let mut own = Facts::default();
            self.note_roll(&mut own, "each ball with the best score", launch);
            own
        });
        facts.unite(best.reduce(Facts::shared_with).unwrap_or_default());
        facts
    }

    /// Which launches score what a solution has given as the best.
    pub(super) fn launches_that_score(&self, wanted: i64) -> String {
        const MOST_NAMED: usize = 3;
        let mut found = self.scores();
        found.retain(|&(_, score)| score == wanted);
        let mut names = Vec::from_iter(found.iter().take(MOST_NAMED).map(|(launch, _)| {
            format!("{} from {}", launch.heading.word(), self.grid.cell(launch.slot))
        }));
        if let more @ 1.. = found.len().saturating_sub(MOST_NAMED) {
            names.push(counted(more, "other"));
        }
        match names.is_empty() {
            true => format!("No launch scores {wanted}, which the solution printed."),
            false => format!(
                "The solution printed {wanted}, the score of a launch {}.",
                listed(names, "or")
            ),
        }
    }

    fn scores(&self) -> Vec<(Launch, i64)> {
        let interrupt = &Interrupt::default();
        let scored = |launch| Some((launch, self.roll_to_end(launch, interrupt).ok()?.score));
        self.launches_from(EMPTY).filter_map(scored).collect()
    }

    fn note_roll(&self, facts: &mut Facts, subject: &str, launch: Launch) {
        let layout = self.layout();
        let [row, column] = edges(self.grid.cell(launch.slot), &layout);
        let mut ball = Ball::at(launch);
        while !self.is_over(&ball) {
            let made = self.advance(&mut ball, launch);
            let (tile, cell) = (self.grid[made.entered], self.grid.cell(made.entered));
            let (name, entering) = (self.look(cell).name, Some(going(made.entering)));
            let kind = match tile {
                _ if BLOCKS.contains(&tile) => "a block",
                _ if WORMHOLES.contains(&tile) => "a wormhole",
                HOLE => "a black hole",
                _ => "an empty cell",
            };
            if ball.moves == 1 {
                let facing = format!("facing {}", if made.hit_wall { "a wall" } else { kind });
                let circumstances = [row, column, Some(going(launch.heading)), Some(&*facing)];
                facts.note(&format!("{subject} starts"), &circumstances);
            }
            if made.hit_wall {
                let circumstances =
                    [Some(going(made.entering.reversed())), Some(&*format!("from {kind}"))];
                facts.note(&format!("{subject} hits a wall"), &circumstances);
            }
            if tile != EMPTY {
                let [row, column] = edges(cell, &layout);
                let is_in_line = made.to != made.entered && self.are_in_line(made.to, made.entered);
                let in_line = is_in_line.then_some("that is in line with its partner");
                for what in [kind, name] {
                    facts.note(
                        &format!("{subject} meets {what}"),
                        &[in_line, row, column, entering],
                    );
                }
            } else if self.is_over(&ball) {
                facts.note(&format!("{subject} comes home"), &[entering]);
            }
        }
    }
}
