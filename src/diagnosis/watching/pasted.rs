//! Compares the grids that a solution has printed on one input with the true game.
//!
//! One game cannot show a solution's habits, so only a grid with the game's own numbers counts, and
//! only a fault that lasts is told: a print in the middle of a move may be unlike every true state.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::storage::{Storage, Target};
use super::{Follower, GRIDS, Sheet, WatchedGame};
use crate::runner::{History, Key, Time};

/// The prints of one grid, read as one aspect of the game.
pub struct Comparison {
    pub follower: Follower,
    markers: FxHashSet<Key>,
    /// The move and the time of each print that is right.
    pub right: Vec<(usize, Time)>,
    /// The same for the print after the last of those, with the move that it is nearest to.
    pub wrong: Option<(usize, Time)>,
}

impl Comparison {
    /// The reading by which the prints pass through the most states.
    pub fn best(game: &WatchedGame) -> Option<Self> {
        let changing = game.truth.changing().filter(|aspect| aspect.rank == 2);
        let grids = game.recording.columns.keys();
        let grids = grids.filter(|it| it.function.as_deref() == Some(GRIDS) && it.rank() == 2);
        let followers = changing.flat_map(|aspect| {
            grids.clone().flat_map(|column| {
                let places = Storage::places(aspect).into_iter();
                places.map(|storage| Follower::new(aspect, column, storage))
            })
        });
        let compared = followers.filter_map(|follower| Self::new(follower, game));
        compared.min_by_key(|it| (Reverse(it.states_met()), it.wrong.is_some()))
    }

    fn new(follower: Follower, game: &WatchedGame) -> Option<Self> {
        let (storage, history) = (&follower.storage, follower.history(game));
        let start = storage.target(game.truth.states[&follower.aspect].first()?);
        start.iter().all(|(key, _)| !history.of_key(*key).is_empty()).then_some(())?;
        let mut targets = follower.targets(game);
        let markers = markers(&targets, history);
        targets.iter_mut().for_each(|target| target.retain(|(key, _)| !markers.contains(key)));
        let misses = |at: usize, time| storage.misses(&targets[at], history, time).len();
        let meets =
            |at: usize, time| storage.first_time(&targets[at], history, time, time).is_some();
        let (mut right, mut unmet) = (Vec::<(usize, Time)>::new(), None);
        let reached = |right: &[(usize, Time)]| right.last().map_or(0, |(at, _)| *at);
        for prints in history.writes.chunk_by(|one, next| one.time == next.time) {
            let (time, mut ahead) = (prints[0].time, reached(&right)..targets.len());
            match ahead.find(|&at| is_telling(&targets[at]) && meets(at, time)) {
                Some(at) => {
                    right.push((at, time));
                    unmet = None;
                }
                None => unmet = unmet.or(Some(time)),
            }
        }
        // Where only the start of a game is known, a print may come from beyond that.
        let known = if game.truth.is_whole { targets.len() } else { targets.len() / 2 };
        let (last, least_right) = (reached(&right), if game.truth.is_whole { 1 } else { 2 });
        (right.len() >= least_right).then_some(())?;
        let Some(time) = unmet else { return Some(Self { follower, markers, right, wrong: None }) };
        // It is looked for about as far ahead as the others lay apart.
        let stride = right.array_windows().map(|[one, next]| next.0 - one.0).max();
        let reach = stride.map_or(targets.len(), |stride| last + 2 * stride.max(1) + 1);
        let later = (last + 1).min(targets.len() - 1)..reach.min(targets.len());
        let due = last + stride.unwrap_or(0);
        let at = later
            .min_by_key(|&at| (misses(at, time), at.abs_diff(due)))
            .filter(|&at| at < known)?;
        (misses(at, time) > 0).then_some(Self { follower, markers, right, wrong: Some((at, time)) })
    }

    /// The print that goes with each move, where there is one.
    pub fn sheets(&self, game: &WatchedGame) -> Vec<Option<Sheet>> {
        let mut sheets = vec![None; game.truth.moves.len()];
        for &(at, time) in self.right.iter().chain(&self.wrong) {
            sheets[at] = Sheet::new(&self.follower, game, at, time).map(|it| self.unmarked(it));
        }
        sheets
    }

    fn unmarked(&self, mut sheet: Sheet) -> Sheet {
        for (row, entries) in (sheet.first[0]..).zip(&mut sheet.rows) {
            for (col, entry) in (sheet.first[1]..).zip(entries) {
                if self.markers.contains(&[row, col]) {
                    (entry.right, entry.is_wrong) = (None, false);
                }
            }
        }
        sheet
    }

    fn states_met(&self) -> usize {
        self.right.chunk_by(|one, next| one.0 == next.0).count()
    }
}

/// The cells that never change on either side, and differ. There a solution marks a wall or a machine.
fn markers(targets: &[Target], history: &History) -> FxHashSet<Key> {
    let is_marker = |entry @ &&(key, value): &&(Key, i64)| {
        let mut printed = history.of_key(key).iter().map(|write| history.value(key, write.time));
        let first = printed.next();
        first != Some(value)
            && printed.all(|it| Some(it) == first)
            && targets.iter().all(|target| target.binary_search(entry).is_ok())
    };
    targets[0].iter().filter(is_marker).map(|(key, _)| *key).collect()
}

/// Any empty grid equals a state that has only zeros.
fn is_telling(target: &Target) -> bool {
    target.iter().any(|(_, value)| *value != 0)
}
