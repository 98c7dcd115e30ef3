//! A column of the solution that may pass through the true values of an aspect.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::WatchedGame;
use super::clock::Round;
use super::storage::{Code, Storage, Target};
use super::truth::{Aspect, Site, Truth};
use crate::message::Message;
use crate::runner::{Column, History, Key, Time};

/// So many states in a row may be made in one go.
const MOST_PASSED_OVER: usize = 3;

#[derive(Clone)]
pub struct Follower {
    pub aspect: Aspect,
    pub column: Column,
    pub storage: Storage,
    pub bits: f64,
    /// Whether it only has the values of the start.
    pub is_idle: bool,
    /// The kinds of state that this solution does not pass through, even where it is right.
    pub passed_over: FxHashSet<Kind>,
    /// The kind of move for which each line writes it.
    pub owners: FxHashMap<usize, Site>,
    /// For each kind of move at which it has left the truth.
    pub bearings: FxHashMap<Site, Bearing>,
    /// Whether it is to be believed that it is wrong before the first move.
    pub may_start_wrong: bool,
}

/// What it means that a column leaves the truth at some kind of move.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearing {
    /// It happens only on inputs that fail.
    #[default]
    Decisive,
    /// It happens far more often on those.
    Telling,
    /// It happens on most that fail, and as often on those that pass.
    Masked,
    /// It has nothing to do with failing.
    Harmless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Start,
    /// It comes to the state of a move. The flag says that a like move follows, so that another
    /// order would do as well.
    Reach(Site, bool),
    /// It has that state as the round ends.
    Rest(Site),
    End,
}

/// One comparison with the truth.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub at: usize,
    pub kind: Kind,
    /// The column was last seen right at the first time, and is looked at until the second.
    pub since: Time,
    pub until: Time,
    /// `None` if it has failed.
    pub time: Option<Time>,
    /// Without a clock, a later state may be met by chance at any time.
    pub is_timed: bool,
}

impl Check {
    pub fn is_change(&self) -> bool {
        matches!(self.kind, Kind::Reach(..))
    }
}

impl Follower {
    pub fn new(aspect: &Aspect, column: &Column, storage: Storage) -> Self {
        let (aspect, column) = (aspect.clone(), column.clone());
        let (bits, passed_over, owners, bearings, may_start_wrong) = Default::default();
        Self {
            aspect,
            column,
            storage,
            bits,
            is_idle: true,
            passed_over,
            owners,
            bearings,
            may_start_wrong,
        }
    }

    pub fn history<'g>(&self, game: &'g WatchedGame) -> &'g History {
        static UNWRITTEN: LazyLock<History> = LazyLock::new(History::default);
        game.recording.columns.get(&self.column).unwrap_or(&UNWRITTEN)
    }

    /// What it holds, and how, if that is not as the moves are told.
    pub fn description(&self, truth: &Truth) -> Message {
        let words = self.aspect.words(&truth.observations[self.aspect.observation]);
        match (&self.storage.code, self.storage.key([1, 1])) {
            (Code::Table(_), _) => message!(stored_with_own_codes, words),
            (_, key @ [row, col]) if self.aspect.rank == 2 && key != [1, 1] => {
                message!(stored_shifted, words, row, col)
            }
            (&Code::Plus(shift), _) if shift != 0 => {
                message!(stored_plus, words, is_more = shift > 0, amount = shift.abs())
            }
            _ => words,
        }
    }

    /// One for each move.
    pub fn targets(&self, game: &WatchedGame) -> Vec<Target> {
        let states = game.truth.states.get(&self.aspect).into_iter().flatten();
        states.map(|state| self.storage.target(state)).collect()
    }

    /// In the order of the game, and also those after one that fails.
    pub fn checks(&self, game: &WatchedGame, rounds: &[Round]) -> Vec<Check> {
        let WatchedGame { truth, recording, .. } = game;
        let (targets, history) = (self.targets(game), self.history(game));
        let (mut checks, mut since) = (Vec::new(), 0);
        for (at, (target, round)) in
            targets.iter().zip(rounds).enumerate().take_while(|(_, it)| it.1.is_over)
        {
            let (site, next) = (truth.moves[at].site, truth.moves.get(at + 1));
            let mut check = |kind, until, time: &dyn Fn(Time) -> Option<Time>| {
                let time = time(since);
                checks.push(Check { at, kind, since, until, time, is_timed: round.is_timed });
                since = time.unwrap_or(since);
            };
            let first =
                |target, since, until| self.storage.first_time(target, history, since, until);
            if changes(&targets, at).next().is_some() {
                let kind = if at == 0 {
                    Kind::Start
                } else {
                    Kind::Reach(site, next.is_some_and(|it| it.site == site))
                };
                // A state that it passes over may come by chance much later.
                let is_overtaken = |since, time: Time| {
                    let mut later = targets[at + 1..].iter().take(2).filter(|it| !it.is_empty());
                    self.aspect.rank > 0
                        && later.any(|it| {
                            first(it, since, time).is_some_and(|it| since < it && it < time)
                        })
                };
                let is_too_late = |time: Time| {
                    at == 0
                        && self.owners.get(&recording.line_at(time)).is_some_and(Option::is_some)
                };
                check(kind, round.end, &|since| {
                    first(target, since, round.end)
                        .filter(|&it| !is_overtaken(since, it) && !is_too_late(it))
                });
            }
            let is_last = next.is_none() && truth.is_whole;
            let ends_round = is_last || rounds.get(at + 1).is_some_and(|next| next != round);
            if ends_round && !target.is_empty() && round.end < recording.end() {
                check(Kind::Rest(site), round.end, &|_| first(target, round.end, round.end));
            }
            if (is_last || (ends_round && round.end == recording.end()))
                && recording.is_whole
                && !target.is_empty()
            {
                check(Kind::End, recording.end(), &|_| {
                    first(target, recording.end(), recording.end())
                });
            }
        }
        checks
    }

    /// The position of the first check that it should have met and has not.
    pub fn first_miss(&self, checks: &[Check]) -> Option<usize> {
        // A state in the middle of a round may be one that only the rules spell out.
        let is_made_up_for = |position: usize| {
            let own = checks[position];
            let later = checks[position + 1..].iter().take(if own.is_timed {
                MOST_PASSED_OVER
            } else {
                self.aspect.rank / 2
            });
            own.is_change()
                && later.take_while(|it| it.until == own.until).any(|it| it.time.is_some())
        };
        (0..checks.len()).find(|&it| {
            checks[it].time.is_none()
                && !self.passed_over.contains(&checks[it].kind)
                && !is_made_up_for(it)
        })
    }

    /// Whether it changes at all once it has had the values of the start.
    pub fn is_written_in_play(&self, game: &WatchedGame, rounds: &[Round]) -> bool {
        let start =
            self.hits(&self.checks(game, rounds)).find(|(it, time)| it.at == 0 && *time > 0);
        start.is_some_and(|(_, time)| {
            !self.history(game).between(time, game.recording.end()).is_empty()
        })
    }

    /// The changes that it makes before anything is amiss, each with its move and its time.
    pub fn sure_changes(&self, checks: &[Check]) -> Vec<(usize, Time)> {
        let sure =
            checks.iter().take_while(|it| it.time.is_some() || self.passed_over.contains(&it.kind));
        sure.filter(|it| it.is_change())
            .filter_map(|it| Some((it.at, it.time.filter(|&time| time > it.since)?)))
            .collect()
    }

    /// The checks that it meets before it leaves the truth, each with its time.
    pub fn hits(&self, checks: &[Check]) -> impl Iterator<Item = (Check, Time)> {
        let right = &checks[..self.first_miss(checks).unwrap_or(checks.len())];
        right.iter().filter_map(|check| Some((*check, check.time?)))
    }
}

/// The entries of a move's target that the one before lacks. A target is in the order of its keys.
pub fn changes(targets: &[Target], at: usize) -> impl Iterator<Item = (Key, i64)> {
    let before = at.checked_sub(1).map_or(&[][..], |it| &targets[it]);
    targets[at].iter().copied().filter(move |entry| before.binary_search(entry).is_err())
}
