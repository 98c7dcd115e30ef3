//! A column of the solution beside its right values, in the solution's own numbering and codes.

use serde_json::{Value, json};

use super::storage::Code;
use super::truth::Form;
use super::{Follower, WatchedGame};
use crate::runner::{Key, Time};

/// Nobody compares more rows or columns than this.
const LONGEST_SIDE: i64 = 24;

#[derive(Clone)]
pub struct Sheet {
    /// How many indices its numbers have. With fewer than two, there is one row.
    pub rank: usize,
    /// The indices of its first row and its first column.
    pub first: Key,
    pub rows: Vec<Vec<Entry>>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// `None` where any number would do.
    pub right: Option<i64>,
    pub yours: i64,
    pub is_wrong: bool,
}

impl Sheet {
    pub(super) fn new(
        follower: &Follower,
        game: &WatchedGame,
        at: usize,
        time: Time,
    ) -> Option<Self> {
        let Follower { aspect, storage, .. } = follower;
        let (history, state) = (follower.history(game), &game.truth.states.get(aspect)?[at]);
        let target = storage.target(state);
        let misses = storage.misses(&target, history, time);
        // A list lies along a row.
        let place =
            |[first, second]: Key| if aspect.rank == 1 { [0, first] } else { [first, second] };
        let mut keys = Vec::from_iter(follower.targets(game).into_iter().flatten().map(|it| it.0));
        if aspect.form == Form::Bag {
            keys.extend(history.keys().filter(|&key| history.value(key, time) != 0));
        }
        let focus = place(misses.first().or(target.first())?.0);
        let [rows, cols] = [0, 1].map(|axis| {
            let indices = keys.iter().map(|&key| place(key)[axis]);
            let (least, most) = (indices.clone().min().unwrap_or(0), indices.max().unwrap_or(0));
            let first = (focus[axis] - LONGEST_SIDE / 2).min(most + 1 - LONGEST_SIDE).max(least);
            first..=most.min(first + LONGEST_SIDE - 1)
        });
        let entry = |row: i64, col: i64| {
            let key = if aspect.rank == 1 { [col, 0] } else { [row, col] };
            let (yours, is_wrong) = (history.value(key, time), misses.iter().any(|it| it.0 == key));
            let right = target.iter().find(|it| it.0 == key).map(|it| it.1);
            // Where only its sign counts, the solution's own number is as right as any.
            let is_blurred =
                !matches!(storage.code, Code::Plus(_) | Code::Table(_)) && aspect.form != Form::Bag;
            Entry {
                right: right.map(|it| if is_blurred && !is_wrong { yours } else { it }),
                yours,
                is_wrong,
            }
        };
        let first = [*rows.start(), *cols.start()];
        let rows = rows.map(|row| cols.clone().map(|col| entry(row, col)).collect()).collect();
        Some(Self { rank: aspect.rank, first, rows })
    }

    pub fn is_right(&self) -> bool {
        self.rows.iter().flatten().all(|entry| !entry.is_wrong)
    }

    /// A number, a list or a list of rows.
    pub fn to_json(&self, side: impl Fn(&Entry) -> Option<i64>) -> Value {
        let rows =
            Vec::from_iter(self.rows.iter().map(|row| Vec::from_iter(row.iter().map(&side))));
        match self.rank {
            0 => json!(rows[0][0]),
            1 => json!(rows[0]),
            _ => json!(rows),
        }
    }
}
