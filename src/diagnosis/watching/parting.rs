//! The first wrong write to a following column.

use std::collections::BTreeSet;
use std::slice;

use super::WatchedGame;
use super::clock::Round;
use super::follower::{Bearing, Check, Follower, Kind};
use super::storage::Target;
use super::truth::Truth;
use crate::engine::Interrupt;
use crate::problem::Mistake;
use crate::runner::{Column, History, Key, Time, Write};

/// Where one column leaves the truth in one game.
pub struct Parting<'w> {
    pub follower: &'w Follower,
    pub game: &'w WatchedGame,
    /// The move after which it is wrong.
    pub at: usize,
    /// When the solution starts to play that move, and when it is done with it.
    pub start: Time,
    pub end: Time,
    /// `None` if what is wrong is that nothing was written.
    pub write: Option<Write>,
    /// The entries that are wrong by then, with their right values.
    pub misses: Target,
    /// Whether the game is over, and the solution has gone on.
    pub is_after_the_end: bool,
    pub bearing: Bearing,
    /// Whether it is still wrong when it is last checked.
    pub is_lasting: bool,
    /// Whether the solution has ended before this move.
    pub is_too_early: bool,
}

impl<'w> Parting<'w> {
    pub fn of(follower: &'w Follower, game: &'w WatchedGame, rounds: &[Round]) -> Option<Self> {
        let checks = follower.checks(game, rounds);
        let check = checks[follower.first_miss(&checks)?];
        let (history, targets) = (follower.history(game), follower.targets(game));
        let misses = |at: usize, time| follower.storage.misses(&targets[at], history, time);
        let first_wrong = |at: usize, time| {
            let writes =
                misses(at, time).into_iter().filter_map(|(key, _)| history.last_write(key, time));
            writes.filter(|write| write.time > check.since).min_by_key(|write| write.time)
        };
        let pauses = pauses(follower, game, history, &check);
        let mut end = match check.kind {
            Kind::Rest(_) | Kind::End => pauses.iter().copied().find(|&it| {
                let write = first_wrong(check.at, it);
                write.is_some()
                    && write.map(|it| it.time)
                        == first_wrong(check.at, check.until).map(|it| it.time)
            }),
            _ => pauses.iter().copied().min_by_key(|&time| {
                (misses(check.at, time).len(), first_wrong(check.at, time).is_none())
            }),
        }
        .unwrap_or(check.until);

        // The line may belong to an earlier move of the round, whose state it has overshot.
        let owner = first_wrong(check.at, end)
            .and_then(|it| follower.owners.get(&game.recording.line_at(it.time)));
        let last_right = follower
            .hits(&checks)
            .filter(|(it, _)| it.is_change())
            .last()
            .map_or(0, |(it, _)| it.at);
        let mut in_round =
            (last_right..=check.at).rev().take_while(|&it| rounds[it] == rounds[check.at]);
        let earlier = in_round.find(|&it| it > 0 && Some(&game.truth.moves[it].site) == owner);
        let is_after_the_end = check.kind == Kind::End
            && first_wrong(check.at, end).is_some_and(|it| it.time > rounds[check.at].end);
        let at = earlier
            .filter(|&it| !is_after_the_end && first_wrong(it, end).is_some())
            .unwrap_or(check.at);
        // Where nothing wrong is written, the solution has all of the round for what it should write.
        if misses(at, end).is_empty()
            || (first_wrong(at, end).is_none() && first_wrong(at, check.until).is_none())
        {
            end = check.until;
        }
        let (write, misses) = (first_wrong(at, end), misses(at, end));
        let start = if is_after_the_end { rounds[at].end } else { rounds[at].start };
        let start = if at == last_right { start } else { start.max(check.since) };
        let is_too_early = write.is_none() && rounds[at].start >= game.recording.end();
        let start = if is_too_early || write.is_some_and(|it| it.time < start) {
            check.since
        } else {
            start
        };
        let is_lasting = checks.last().is_some_and(|it| it.time.is_none());
        let bearing =
            follower.bearings.get(&game.truth.moves[check.at].site).copied().unwrap_or_default();
        (!misses.is_empty()).then_some(Self {
            follower,
            game,
            at,
            start,
            end,
            write,
            misses,
            is_after_the_end,
            bearing,
            is_lasting,
            is_too_early,
        })
    }

    /// Whether it rests on so little that any other parting is to be preferred, even a later one.
    pub fn is_weak(&self) -> bool {
        // The rows of a list of cells vouch for its columns, and the other way round.
        let aspect = &self.follower.aspect;
        let is_vouched_for = aspect.rank > 0 && aspect.other_half().is_some();
        let least_bits = match self.bearing {
            _ if is_vouched_for => 0.0,
            Bearing::Masked => 100.0,
            _ => 36.0,
        };
        self.follower.is_idle || self.follower.bits < least_bits
    }

    /// The earlier of two is the cause of the other.
    pub fn order(&self) -> (usize, bool, Time) {
        (
            self.at + usize::from(self.is_after_the_end),
            self.write.is_none(),
            self.write.map_or(0, |it| it.time),
        )
    }

    /// The lines that ran while the move was played, up to the wrong write.
    pub fn lines_run(&self) -> BTreeSet<usize> {
        self.game.recording.lines_between(self.start, self.write.map_or(self.end, |it| it.time))
    }

    /// Whether a mistake gives the column's very values at about this move, and the right ones before.
    pub fn is_as_under(&self, mistake: &Mistake, interrupt: &Interrupt) -> bool {
        let mistaken =
            self.game.truth.case.as_ref().map(|case| case.under(slice::from_ref(mistake)));
        let Some(Ok(other)) = mistaken.map(|case| Truth::of(&case, self.at + 1, interrupt)) else {
            return false;
        };
        let Follower { aspect, storage, .. } = self.follower;
        let (Some(states), history) = (other.states.get(aspect), self.follower.history(self.game))
        else {
            return false;
        };
        let right = &self.game.truth.states[aspect];
        let fits = |state| {
            let target = storage.target(state);
            let mentions =
                |&(key, right): &(Key, i64)| target.iter().any(|it| it.0 == key && it.1 != right);
            self.misses.iter().any(mentions)
                && storage.misses(&target, history, self.end).is_empty()
        };
        let before = self.at.saturating_sub(1);
        states.get(..before) == right.get(..before) && states.iter().skip(self.at).any(fits)
    }

    /// Where the wrong number was first written, if the column only copies it from a twin, as in
    /// `board = new_board`.
    pub fn origin(&self) -> Option<(&'w Column, Write)> {
        let (own, (key, right)) = (self.follower.history(self.game), self.misses[0]);
        let write =
            self.write.unwrap_or(Write { time: self.end, key, value: own.value(key, self.end) });
        let keys = Vec::from_iter(
            self.follower.targets(self.game).swap_remove(self.at).into_iter().map(|it| it.0),
        );
        let is_twin = |history: &History| {
            let differs =
                |key: &&Key| history.value(**key, write.time) != own.value(**key, self.end);
            keys.len() > 2 && 4 * keys.iter().filter(differs).count() < keys.len()
        };
        let others = self.game.recording.columns.iter().filter(|(column, _)| {
            column.rank() == self.follower.column.rank()
                && !column.is_of_same_variable(&self.follower.column)
        });
        let earlier = others.filter_map(|(column, history)| {
            let first =
                history.last_write(write.key, write.time).filter(|it| it.time >= self.start)?;
            // A copy that changes nothing leaves no write, but the twin may have been right for a while.
            let is_spoilt = || {
                right != 0
                    && history
                        .between(self.start, first.time)
                        .iter()
                        .any(|it| (it.key, it.value) == (key, right))
            };
            (first.value == write.value
                && first.time < write.time
                && (self.write.is_some() || is_spoilt())
                && is_twin(history))
            .then_some((column, first))
        });
        earlier.min_by_key(|(_, it)| it.time)
    }
}

/// The times at which the solution turns from the writes of one kind of move to those of another.
fn pauses(follower: &Follower, game: &WatchedGame, history: &History, check: &Check) -> Vec<Time> {
    // Without a clock, the writes of many like moves would run together.
    if !check.is_timed {
        let writes =
            history.between(check.since, check.until).chunk_by(|one, next| one.time == next.time);
        return writes.map(|writes| writes[0].time).collect();
    }
    let (mut pauses, mut last) = (Vec::new(), None);
    for write in history.between(check.since, check.until) {
        let owner = follower.owners.get(&game.recording.line_at(write.time));
        match last {
            Some((_, known)) if owner.is_none() || owner == known => {
                last = Some((write.time, known))
            }
            _ => pauses.extend(last.replace((write.time, owner)).map(|(time, _)| time)),
        }
    }
    pauses.extend(last.map(|(time, _)| time));
    pauses
}
