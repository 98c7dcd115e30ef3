//! What happens in a game, for comparing it with others.

use super::rules::{Move, Outcome, State};
use super::stacks::Placed;
use super::{BLUE, Board, RED};
use crate::engine::{Depict, Game};
use crate::games::facts::{Facts, edges, going};

impl Board {
    pub(super) fn gather_facts(&self) -> Facts {
        let (mut facts, mut state) = (Facts::default(), self.start());
        let mut before = Vec::new();
        while !self.is_over(&state) {
            state.stacks.pieces().clone_into(&mut before);
            let made = self.step(&mut state);
            self.note_move(&mut facts, before[made.piece], &made, &state);
        }
        facts
    }

    fn note_move(&self, facts: &mut Facts, before: Placed, made: &Move, state: &State) {
        if made.outcome == Outcome::Skipped {
            return facts.note("a piece skips its go", &[]);
        }
        let (now, carried) = (state.stacks.pieces()[made.piece], state.stacks.held.len());
        let riders = (carried > 1).then_some("with riders");
        let from_a_stack = (before.level > 1).then_some("while it rides on another");
        if let Some(obstacle) = made.turned_by {
            let cause = if self.grid[obstacle] == BLUE { "at blue" } else { "at the edge" };
            let event = match made.outcome {
                Outcome::Stayed { .. } => "a piece is blocked both ways",
                _ => "a piece bounces",
            };
            let going = Some(going(before.heading));
            let on_red = (self.grid[made.from] == RED).then_some("while on red");
            let circumstances = [Some(cause), going, riders, from_a_stack, on_red];
            facts.note("a piece turns round", &circumstances);
            facts.note(event, &circumstances);
        }
        let Outcome::Landed { flipped } = made.outcome else { return };
        let height = state.stacks.height(now.slot) as usize;
        let colour = Some(if flipped { "onto red" } else { "onto white" });
        let bounced = made.turned_by.map(|_| "after turning round");
        let [row, column] = edges(self.grid.cell(now.slot), &self.layout());
        let joins = (height > carried).then_some("and lands on others");
        let many = (carried > 2).then_some("with two riders");
        facts.note(
            "a piece moves",
            &[
                Some(now.heading.word()),
                colour,
                row,
                column,
                riders,
                many,
                from_a_stack,
                bounced,
                joins,
            ],
        );
        if state.final_stack.is_some() {
            let is_last = made.piece + 1 == self.pieces.len();
            let circumstances = [
                Some(if is_last { "on the last piece's go" } else { "in mid-turn" }),
                (state.turn == 1).then_some("in turn 1"),
                Some(if flipped { "on red" } else { "on white" }),
                row,
                column,
                (height as u64 > self.goal).then_some("with more than four in the stack"),
                made.turned_by.map(|_| "by a bounce"),
            ];
            facts.note("the game ends", &circumstances);
        }
    }
}
