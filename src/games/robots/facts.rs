//! What happens on a field, for comparing it with others.

use rustc_hash::FxHashSet;

use super::rules::{Move, Outcome, ahead};
use super::{Field, Order};
use crate::engine::{Cell, Game};
use crate::games::Facts;

fn distance(one: Cell, other: Cell) -> i64 {
    (one.row - other.row).abs() + (one.col - other.col).abs()
}

impl Field {
    pub(super) fn gather_facts(&self) -> Facts {
        let (mut facts, mut state) = (Facts::default(), self.start());
        let mut left_behind = FxHashSet::default();
        while !self.is_over(&state) {
            let Move { command, before, outcome } = self.step(&mut state);
            let (count, heading) = (command.count, before.heading);
            let start = self.robots[command.robot as usize];
            match (outcome, command.order) {
                (Outcome::Ignored, _) => facts.note("commands are left after a crash", &[]),
                (_, side @ (Order::Left | Order::Right)) => {
                    let from = ["from north", "from east", "from south", "from west"];
                    let rest =
                        ["by a multiple of 4", "by 1, 5, 9, …", "by 2, 6, 10, …", "by 3, 7, 11, …"];
                    let circumstances = [
                        Some(if side == Order::Left { "left" } else { "right" }),
                        Some(from[heading as usize]),
                        (count > 1).then_some("more than once in one command"),
                        (count > 4).then_some("more than a full circle"),
                        Some(rest[count as usize % 4]),
                    ];
                    facts.note("a robot turns", &circumstances);
                }
                (_, Order::Forward) => {
                    let steps = distance(before.cell, state.robots[command.robot as usize].cell);
                    let passed = |step| ahead(before.cell, heading, step);
                    let is_retraced = (1..=steps).any(|step| left_behind.contains(&passed(step)));
                    left_behind.extend((0..steps).map(passed));
                    let going = ["going north", "going east", "going south", "going west"];
                    let going = Some(going[heading as usize]);
                    let again = (before.cell != start.cell).then_some("after an earlier drive");
                    let circumstances = [
                        Some(heading.compass_word()),
                        (count > 1).then_some("with a count above 1"),
                        is_retraced.then_some("over a cell that a robot has left"),
                        again,
                        (heading != start.heading).then_some("after a turn"),
                    ];
                    facts.note("a robot drives", &circumstances);
                    let Some(crash) = state.crash() else { continue };
                    let victim = crash.victim.map(|number| number - 1);
                    let has_moved =
                        |&index: &usize| state.robots[index].cell != self.robots[index].cell;
                    let circumstances = [
                        Some(victim.map_or("into the wall", |_| "into another")),
                        victim.filter(has_moved).map(|_| "into one that has moved"),
                        going,
                        Some(if steps == 0 { "on its first step" } else { "after its first step" }),
                        Some(if steps + 1 == count {
                            "on its last step"
                        } else {
                            "with steps to spare"
                        }),
                        again,
                    ];
                    facts.note("a robot crashes", &circumstances);
                }
            }
        }
        facts
    }
}
