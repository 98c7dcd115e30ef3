//! The events that the balls of all launches cause.

use super::rules::Ball;
use super::table::{BLOCKS, Launch};
use super::{EMPTY, HOLE, Table, WORMHOLES};
use crate::engine::{Depict, Game, Tile};
use crate::games::events::{Events, Fact, edges};

fn kind_of(tile: Tile) -> &'static str {
    match tile {
        _ if BLOCKS.contains(&tile) => "block",
        _ if WORMHOLES.contains(&tile) => "wormhole",
        HOLE => "black hole",
        _ => "empty",
    }
}

impl Table {
    /// An answer is too high if any ball goes wrong, and too low only if each of the best does.
    pub(super) fn note_launches(&self) -> Events {
        let (mut events, scores) = (Events::default(), self.scores());
        for &(launch, _) in &scores {
            self.note_roll(&mut events, "some ball", launch);
        }
        let most = scores.iter().map(|(_, score)| score).max();
        let best = scores.iter().filter(|(_, score)| Some(score) == most).map(|&(launch, _)| {
            let mut own = Events::default();
            self.note_roll(&mut own, "each best ball", launch);
            own.kinds
        });
        events.kinds.extend(best.reduce(|one, other| &one & &other).unwrap_or_default());
        events
    }

    fn note_roll(&self, events: &mut Events, ball: &str, launch: Launch) {
        let (layout, mut state) = (self.layout(), Ball::at(launch));
        while !self.is_over(&state) {
            let made = self.advance(&mut state, launch);
            let (tile, entering) = (self.grid[made.entered], Some(Fact::of(made.entering)));
            if state.moves == 1 {
                let [row, column] = edges(self.grid.cell(launch.slot), &layout);
                let facing = Fact::of(if made.hit_wall { "wall" } else { kind_of(tile) });
                events.note(
                    (ball, "starts"),
                    &[row, column, Some(Fact::of(launch.heading)), Some(facing)],
                );
            }
            if made.hit_wall {
                events.note((ball, "hits a wall"), &[entering, Some(Fact::of(kind_of(tile)))]);
            }
            if tile != EMPTY {
                let [row, column] = edges(self.grid.cell(made.entered), &layout);
                let is_in_line = made.to != made.entered && self.are_in_line(made.to, made.entered);
                let circumstances = [Fact::when(is_in_line, "in line"), row, column, entering];
                events.note((ball, "meets", kind_of(tile)), &circumstances);
                events.note((ball, "meets", tile), &circumstances);
            } else if self.is_over(&state) {
                events.note((ball, "comes home"), &[entering]);
            }
        }
        events.moves += state.moves;
    }
}
