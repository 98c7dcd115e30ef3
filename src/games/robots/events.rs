//! The events that commands cause.

use rustc_hash::FxHashSet;

use super::rules::{Move, MoveKind, State, ahead};
use super::{Field, Order};
use crate::engine::{Cell, Game};
use crate::games::{Events, Fact};

impl Field {
    pub(super) fn note_commands(&self) -> Events {
        let (mut events, mut state) = (Events::default(), self.start());
        let mut left_behind = FxHashSet::default();
        while !self.is_over(&state) {
            let made = self.step(&mut state);
            match (made.kind, made.command.order) {
                (MoveKind::Ignored, _) => {
                    events.note("commands are left", &[]);
                    break;
                }
                (_, Order::Left | Order::Right) => note_turn(&mut events, &made),
                (_, Order::Forward) => {
                    self.note_drive(&mut events, &made, &state, &mut left_behind)
                }
            }
            events.moves += 1;
        }
        events
    }

    fn note_drive(
        &self,
        events: &mut Events,
        &Move { command, before, .. }: &Move,
        state: &State,
        left_behind: &mut FxHashSet<Cell>,
    ) {
        let [start, now] = [&self.robots, &state.robots].map(|all| all[command.robot as usize]);
        let (heading, steps) = (before.heading, before.cell.steps_to(now.cell));
        let passed = |step| ahead(before.cell, heading, step);
        let is_retraced = (1..=steps).any(|step| left_behind.contains(&passed(step)));
        left_behind.extend((0..steps).map(passed));
        let again = Fact::when(before.cell != start.cell, "after a drive");
        let circumstances = [
            Some(Fact::of(heading)),
            Fact::when(command.count > 1, "more than once"),
            Fact::when(is_retraced, "over a cell that was left"),
            again,
            Fact::when(heading != start.heading, "after a turn"),
        ];
        events.note("drives", &circumstances);

        let Some(crash) = state.crash() else { return };
        let has_moved =
            |number: usize| state.robots[number - 1].cell != self.robots[number - 1].cell;
        let circumstances = [
            Some(Fact::of(("into another", crash.victim.is_some()))),
            Fact::when(crash.victim.is_some_and(has_moved), "into one that has moved"),
            Some(Fact::of(heading)),
            Some(Fact::of(("on the first step", steps == 0))),
            Some(Fact::of(("on the last step", command.count - steps == 1))),
            again,
        ];
        events.note("crashes", &circumstances);
    }
}

fn note_turn(events: &mut Events, &Move { command, before, .. }: &Move) {
    let circumstances = [
        Some(Fact::of(("to the left", command.order == Order::Left))),
        Some(Fact::of(before.heading)),
        Fact::when(command.count > 1, "more than once"),
        Fact::when(command.count > 4, "more than a circle"),
        Some(Fact::of(("by quarters", command.count % 4))),
    ];
    events.note("turns", &circumstances);
}
