//! The events that the pieces' moves cause.

use super::rules::{Move, MoveKind, State};
use super::stacks::Placed;
use super::{BLUE, Board, RED};
use crate::engine::{Depict, Game, Interrupt};
use crate::games::events::{Events, Fact, edges};

impl Board {
    pub(super) fn note_moves(&self) -> Events {
        let (mut events, mut state) = (Events::default(), self.start());
        // Nothing new happens once the game repeats itself.
        let last_turn = self.play_out(&Interrupt::default()).map_or(0, |end| end.turn);
        while !self.is_over(&state) && state.turn <= last_turn {
            let before = state.stacks.pieces()[state.next];
            let made = self.step(&mut state);
            self.note_move(&mut events, before, &made, &state);
            events.moves += 1;
        }
        events
    }

    fn note_move(&self, events: &mut Events, before: Placed, made: &Move, state: &State) {
        if made.kind == MoveKind::Skipped {
            return events.note("skips", &[]);
        }
        let (now, carried) = (state.stacks.pieces()[made.piece], state.stacks.held.len());
        let riders = Fact::when(carried > 1, "with riders");
        let riding = Fact::when(before.level > 1, "while riding");
        if let Some(obstacle) = made.turned_by {
            let circumstances = [
                Some(Fact::of(("at blue", self.grid[obstacle] == BLUE))),
                Some(Fact::of(before.heading)),
                riders,
                riding,
                Fact::when(self.grid[made.from] == RED, "while on red"),
            ];
            events.note("turns round", &circumstances);
            events
                .note(("is blocked", matches!(made.kind, MoveKind::Stayed { .. })), &circumstances);
        }

        let MoveKind::Landed { flipped } = made.kind else { return };
        let height = state.stacks.height(now.slot) as usize;
        let [row, column] = edges(self.grid.cell(now.slot), &self.layout());
        let colour = Some(Fact::of(("onto red", flipped)));
        let turned = Fact::when(made.turned_by.is_some(), "after turning");
        let circumstances = [
            Some(Fact::of(now.heading)),
            colour,
            row,
            column,
            riders,
            Fact::when(carried > 2, "with two riders"),
            riding,
            turned,
            Fact::when(height > carried, "onto others"),
        ];
        events.note("moves", &circumstances);

        if state.final_stack.is_some() {
            let circumstances = [
                Some(Fact::of(("on the last go", state.next == 0))),
                Fact::when(state.turn == 1, "in the first turn"),
                colour,
                row,
                column,
                Fact::when(height as u64 > self.goal, "above the goal"),
                turned,
            ];
            events.note("ends", &circumstances);
        }
    }
}
