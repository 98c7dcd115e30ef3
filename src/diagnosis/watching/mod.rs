//! Plays the true game beside a recording of the solution, finds the variables that follow it, and
//! then the first write by which one of them leaves it.

mod clock;
mod evidence;
mod follower;
mod parting;
#[cfg(any(test, not(feature = "native")))]
mod pasted;
mod prints;
mod sheet;
mod storage;
#[cfg(test)]
mod tests;
mod truth;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use indexmap::IndexSet;

use self::clock::{Clock, Round, Timing};
use self::follower::Bearing;
pub use self::follower::Follower;
pub use self::parting::Parting;
#[cfg(any(test, not(feature = "native")))]
pub use self::pasted::Comparison;
pub use self::prints::{GRIDS, from_prints};
pub use self::sheet::{Entry, Sheet};
use self::storage::Storage;
pub use self::truth::Truth;
use self::truth::{Aspect, Form, Site};
use crate::parallel;
use crate::runner::{Recording, Time};

/// One input, as the rules play it and as the solution does.
pub struct WatchedGame {
    pub truth: Truth,
    pub recording: Arc<Recording>,
    pub fails: bool,
    /// The right answer and the solution's, where each is one number.
    pub answers: Option<[i64; 2]>,
    /// When each line starts to run.
    pub starts: BTreeMap<usize, Vec<Time>>,
}

impl WatchedGame {
    pub fn new(truth: Truth, recording: Arc<Recording>, fails: bool, outputs: [&str; 2]) -> Self {
        let [right, printed] = outputs.map(|output| output.trim().parse().ok());
        let mut starts = BTreeMap::<_, Vec<_>>::new();
        for (time, step) in recording.steps.iter().enumerate().filter(|(_, step)| step.starts) {
            starts.entry(step.line).or_default().push(time);
        }
        Self { truth, recording, fails, answers: right.zip(printed).map(Into::into), starts }
    }
}

/// What some games have shown of how a solution keeps the state.
#[derive(Clone)]
pub struct Watch {
    /// The best founded first.
    pub followers: Vec<Follower>,
    clock: Option<Clock>,
}

impl Watch {
    pub fn learn(games: &[WatchedGame]) -> Self {
        let candidates = candidates(games);
        let untimed =
            Self { followers: Vec::new(), clock: None }.with_those_that_follow(&candidates, games);
        match Clock::fitting(&untimed.timings(games)) {
            None => untimed,
            clock => Self { clock, ..untimed }.with_those_that_follow(&candidates, games),
        }
    }

    fn with_those_that_follow(self, candidates: &[Follower], games: &[WatchedGame]) -> Self {
        let rounds = Vec::from_iter(games.iter().map(|game| self.rounds(game)));
        let tried = parallel::map(candidates, |it| it.clone().tried(games, &rounds, None));
        let mut found = Vec::from_iter(tried.flatten());
        let halves = other_halves(&found, games, &rounds);
        found.retain(|own| {
            halves.iter().all(|it| (&it.aspect, &it.column) != (&own.aspect, &own.column))
        });
        found.extend(halves);
        found.sort_by_key(|it| (it.is_idle, Reverse(merit(it)), it.column.is_picked()));
        let mut followers: Vec<Follower> = Vec::new();
        for follower in found {
            if !followers.iter().any(|better| is_displaced(&follower, better)) {
                followers.push(follower);
            }
        }
        // One small number follows half of a cell by chance.
        let aspects = Vec::from_iter(followers.iter().map(|it| it.aspect.clone()));
        followers.retain(|it| {
            it.aspect.rank > 0 || it.aspect.other_half().is_none_or(|half| aspects.contains(&half))
        });
        Self { followers, ..self }
    }

    pub fn rounds(&self, game: &WatchedGame) -> Vec<Round> {
        Clock::rounds(self.clock.as_ref(), game)
    }

    /// When moves were made, as the best follower of each observation shows.
    fn timings<'g>(&self, games: &'g [WatchedGame]) -> Vec<Timing<'g>> {
        let mut seen = IndexSet::new();
        let active = self
            .followers
            .iter()
            .filter(|it| !it.is_idle && 4.0 * it.bits >= self.followers[0].bits);
        let best = Vec::from_iter(active.filter(|it| seen.insert(it.aspect.observation)));
        let of_game = |game: &'g WatchedGame| {
            let changes =
                best.iter().flat_map(|it| it.sure_changes(&it.checks(game, &self.rounds(game))));
            Vec::from_iter(changes.map(|(at, time)| Timing { game, at, time }))
        };
        games.iter().flat_map(of_game).collect()
    }

    /// The parting of each failing game that has one.
    pub fn partings<'w>(&'w self, games: &'w [WatchedGame]) -> impl Iterator<Item = Parting<'w>> {
        games.iter().filter(|game| game.fails).filter_map(|game| self.parting(game))
    }

    /// The earliest of the partings that bear on failing.
    pub fn parting<'w>(&'w self, game: &'w WatchedGame) -> Option<Parting<'w>> {
        let rounds = self.rounds(game);
        let partings = self.followers.iter().filter_map(|it| Parting::of(it, game, &rounds));
        let partings = partings.filter(|it| match it.bearing {
            _ if it.at == 0 && !it.follower.may_start_wrong => false,
            Bearing::Decisive => true,
            // A solution that passes without ever changing it has no use for changing it.
            _ if it.follower.is_idle => false,
            Bearing::Telling => true,
            Bearing::Masked => it.is_lasting && self.is_sole_witness(it.follower),
            Bearing::Harmless => false,
        });
        let mut first = partings.min_by_key(|it| (it.is_weak(), it.order()))?;
        // Its move starts once every column has had the state of the move before.
        let hits =
            self.followers.iter().flat_map(|it| Vec::from_iter(it.hits(&it.checks(game, &rounds))));
        let before = hits
            .filter(|(check, _)| check.is_change() && check.at < first.at)
            .map(|(_, time)| time);
        let latest =
            before.filter(|&time| time < first.write.map_or(first.end, |it| it.time)).max();
        first.start = first.start.max(latest.unwrap_or(0));
        Some(first)
    }

    /// Whether it is the best follower of its observation, and there is no blurrier way to read its
    /// column. If it also leaves the truth on inputs that pass, the answer hides a fault there.
    fn is_sole_witness(&self, own: &Follower) -> bool {
        let is_rival = |it: &Follower| {
            let is_alike = it.aspect.observation == own.aspect.observation
                && own.aspect.other_half().as_ref() != Some(&it.aspect);
            let is_better = is_alike && it.bits > 2.0 * own.bits;
            is_better || (it.column == own.column && own.storage.is_sharper_than(&it.storage))
        };
        !self.followers.iter().any(is_rival)
    }

    /// Those that change with the game and are right to its end, each with the time of its last change.
    pub fn right_throughout(&self, game: &WatchedGame) -> Vec<(&Follower, Time)> {
        let rounds = self.rounds(game);
        let last_change = |follower: &Follower| {
            let checks = follower.checks(game, &rounds);
            let changes = follower.hits(&checks).filter(|(check, _)| check.is_change());
            changes.last().filter(|_| follower.first_miss(&checks).is_none()).map(|(_, time)| time)
        };
        let active = self
            .followers
            .iter()
            .filter(|it| game.truth.is_whole && game.recording.is_whole && !it.is_idle);
        let is_doubted = |own: &&Follower| {
            let mut alike =
                self.followers.iter().filter(|it| it.aspect.observation == own.aspect.observation);
            alike.any(|it| Parting::of(it, game, &rounds).is_some())
        };
        active.filter(|it| !is_doubted(it)).filter_map(|it| Some((it, last_change(it)?))).collect()
    }

    /// The lines that ran in each move of a kind that a follower gets right.
    pub fn right_moves(
        &self,
        follower: &Follower,
        game: &WatchedGame,
        site: Site,
    ) -> Vec<BTreeSet<usize>> {
        let rounds = self.rounds(game);
        let checks = follower.checks(game, &rounds);
        let wrong = follower.first_miss(&checks).map(|position| checks[position].at);
        let like = follower.hits(&checks).filter(|(it, _)| {
            game.truth.moves[it.at].site == site && it.at > 0 && Some(it.at) != wrong
        });
        let spans =
            like.map(|(check, time)| (check.at, (check.since.max(rounds[check.at].start), time)));
        // A move may have two checks, and lasts from the start of the one to the end of the other.
        let mut moves = BTreeMap::new();
        spans.for_each(|(at, (from, to))| moves.entry(at).or_insert((from, to)).1 = to);
        moves.into_values().map(|(from, to)| game.recording.lines_between(from, to)).collect()
    }

    /// A column as it is after each move, for as long as that can be told.
    pub fn sheets(&self, parting: &Parting) -> Vec<Option<Sheet>> {
        let Parting { follower, game, .. } = *parting;
        let rounds = self.rounds(game);
        let checks = follower.checks(game, &rounds);
        let time = |at: usize| {
            let last = follower.hits(&checks).take_while(|(check, _)| check.at <= at).last();
            let ends_round = rounds.get(at + 1) != Some(&rounds[at]) && rounds[at].is_timed;
            match at.cmp(&parting.at) {
                std::cmp::Ordering::Less => last.map(|(_, time)| time),
                std::cmp::Ordering::Equal => Some(parting.end),
                std::cmp::Ordering::Greater => {
                    (ends_round && rounds[at].is_over).then_some(rounds[at].end)
                }
            }
        };
        let sheet = |at: usize| {
            Sheet::new(follower, game, at, time(at)?).filter(|it| at >= parting.at || it.is_right())
        };
        (0..rounds.len()).map(sheet).collect()
    }
}

/// A helper's variable may pass through the same values as the state does, so the state is favoured.
fn merit(follower: &Follower) -> i64 {
    const FAVOUR: f64 = 1.4;
    let is_state = follower.column.function.as_deref().is_none_or(|it| it == "main");
    (if is_state { FAVOUR * follower.bits } else { follower.bits }) as i64
}

/// Each aspect with each column of its rank, in each way that is worth a closer look.
fn candidates(games: &[WatchedGame]) -> Vec<Follower> {
    let aspects =
        IndexSet::<&Aspect>::from_iter(games.iter().flat_map(|game| game.truth.states.keys()));
    let columns =
        IndexSet::<_>::from_iter(games.iter().flat_map(|game| game.recording.columns.keys()));
    let pairings = parallel::map(aspects, |aspect| {
        let of_rank = columns.iter().filter(|column| aspect.may_be_in(column));
        let ways = |column: &&_| {
            let ways = Storage::candidates(aspect, column, games).into_iter();
            Vec::from_iter(ways.map(|storage| Follower::new(aspect, column, storage)))
        };
        Vec::from_iter(of_rank.flat_map(ways))
    });
    pairings.flatten().collect()
}

/// Where the rows of some things follow, a column that starts as their columns do and is then written
/// is a part of the state too, even if every move gets it wrong. And so the other way round.
fn other_halves(found: &[Follower], games: &[WatchedGame], rounds: &[Vec<Round>]) -> Vec<Follower> {
    let active = || found.iter().filter(|it| !it.is_idle);
    let mut halves = Vec::new();
    for own in active().filter(|it| it.aspect.form == Form::AsItIs && it.aspect.rank > 0) {
        let is_weak =
            |half: &Aspect| active().all(|it| it.aspect != *half || 2.0 * it.bits < own.bits);
        let Some(half) = own.aspect.other_half().filter(is_weak) else { continue };
        let beside = games[0]
            .recording
            .columns
            .keys()
            .filter(|it| it.function == own.column.function && half.may_be_in(it));
        let is_written = |it: &Follower| {
            games.iter().zip(rounds).any(|(game, rounds)| it.is_written_in_play(game, rounds))
        };
        let tried = beside.filter_map(|it| {
            Follower::new(&half, it, own.storage.clone()).tried(games, rounds, Some(own))
        });
        halves.extend(tried.filter(is_written).map(|it| Follower { is_idle: false, ..it }));
    }
    halves
}

/// Whether a better follower accounts for all that this one seems to show. A copy of the state, such
/// as `next_board`, is right only for a part of each round.
fn is_displaced(own: &Follower, better: &Follower) -> bool {
    let is_same_observation = own.aspect.observation == better.aspect.observation;
    let is_sharper = own.aspect == better.aspect && own.storage.is_sharper_than(&better.storage);
    let is_slice = own.column.is_of_same_variable(&better.column)
        && own.column.is_picked()
        && own.column.rank() < better.column.rank();
    (own.column == better.column && !is_sharper)
        || is_slice
        || (is_same_observation
            && own.aspect.rank == better.aspect.rank
            && own.column != better.column
            && own.aspect.other_half().is_none()
            && 3.0 * own.bits < better.bits)
        || (is_same_observation && own.is_idle && !better.is_idle)
        || (is_same_observation
            && own.aspect.form == Form::Bag
            && better.aspect.form != Form::Bag
            && better.aspect.rank == 1)
        || (own.aspect == better.aspect && own.column != better.column)
}
