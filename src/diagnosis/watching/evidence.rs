//! Whether a column follows an aspect, and what its habits are. Evidence is counted in bits: each
//! halves the chance that the match is luck.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::WatchedGame;
use super::clock::Round;
use super::follower::{Bearing, Check, Follower, Kind, changes};
use super::storage::{Code, Target};
use super::truth::{Form, Meaning, Site};
use crate::runner::Time;

/// Thousands of pairings are tried, so one in a thousand is not enough.
const LEAST_BITS: f64 = 24.0;
/// On so many inputs it must have made a true change, or else it counts as idle.
const LEAST_GAMES: usize = 3;
/// What it costs to leave the truth on an input that passes before it has shown anything, to leave
/// it otherwise, and to pass over one state.
const COST_OF_A_FALSE_START: f64 = 5.0;
const COST_OF_LEAVING: f64 = 1.0;
const COST_OF_A_GAP: f64 = 1.0;

impl Follower {
    /// Fills in what these games show of it, or gives `None` if they do not show that it follows.
    /// Given an `other_half` that follows, it takes that one's habits and need only not be refuted.
    pub fn tried(
        mut self,
        games: &[WatchedGame],
        rounds: &[Vec<Round>],
        other_half: Option<&Self>,
    ) -> Option<Self> {
        let checks = Vec::from_iter(
            games.iter().zip(rounds).map(|(game, rounds)| self.checks(game, rounds)),
        );
        self.passed_over =
            other_half.map_or_else(|| habits(games, &checks), |it| it.passed_over.clone());
        let targets = Vec::from_iter(games.iter().map(|game| self.targets(game)));
        let odds = Odds::of(&targets);
        // The storage was chosen on every second game, so the other half must bear it out too.
        let (mut halves, mut moved) = ([other_half.map_or(0.0, |_| LEAST_BITS / 2.0); 2], 0);
        for (number, (game, checks)) in games.iter().zip(&checks).enumerate() {
            halves[number % 2] += self.evidence(game, checks, &targets[number], &odds);
            moved +=
                usize::from(self.hits(checks).any(|(it, time)| it.is_change() && time > it.since));
        }
        // There are many small numbers in a program, and a shift gives each several chances more.
        let is_far_fetched = self.aspect.rank == 0
            && self.aspect.meaning == Meaning::Amount
            && self.storage.code != Code::Plus(0);
        (self.bits, self.is_idle) = (
            halves[0] + halves[1] - if is_far_fetched { LEAST_BITS } else { 0.0 },
            moved < LEAST_GAMES,
        );
        (self.bits >= LEAST_BITS && halves.iter().all(|&half| half >= LEAST_BITS / 4.0))
            .then_some(())?;
        self.learn_ways(games, &checks);
        Some(self)
    }

    fn evidence(
        &self,
        game: &WatchedGame,
        checks: &[Check],
        targets: &[Target],
        odds: &Odds,
    ) -> f64 {
        const MOST_COUNTED: usize = 4;
        // A column that is written far more often than the truth changes comes by any state.
        let changed = (0..targets.len()).flat_map(|at| changes(targets, at)).count();
        let until = checks.last().map_or(0, |it| it.until);
        let writes = self.history(game).between(0, until).len();
        let noise = (writes as f64 / changed.max(1) as f64).max(1.0).log2();
        let bits = |(check, time): (Check, Time)| {
            if !(check.is_change() || check.kind == Kind::Start) || time == check.since {
                return 0.0;
            }
            let values = new_values(targets, check.at).take(MOST_COUNTED);
            let bits: f64 = values.map(|value| odds.surprise(value)).sum();
            match self.aspect.rank {
                0 => bits - 2.0 * noise,
                // Items in any order, and among others, say far less.
                1 if self.aspect.form == Form::Bag => bits / 2.0 - noise,
                // That it is just these keys says something too.
                rank => bits + 1.5 * rank as f64 - noise,
            }
            .max(0.0)
        };
        let miss = self.first_miss(checks);
        let skips = checks[..miss.unwrap_or(checks.len())]
            .iter()
            .filter(|it| it.time.is_none() && it.is_change());
        let on_the_way = self.hits(checks).map(bits).sum::<f64>();
        let shown = on_the_way.max(self.evidence_at_rest(checks, targets, odds));
        let leaving = match miss {
            None => 0.0,
            Some(_) if game.fails => COST_OF_LEAVING / 2.0,
            Some(miss) if shown > 0.0 || checks[..miss].iter().any(|it| it.kind == Kind::Start) => {
                COST_OF_LEAVING
            }
            Some(_) => COST_OF_A_FALSE_START,
        };
        shown + self.evidence_of_the_answer(game, targets)
            - leaving
            - COST_OF_A_GAP * skips.count() as f64
    }

    /// A counter passes through every number, but luck does not stop it at the right one.
    fn evidence_at_rest(&self, checks: &[Check], targets: &[Target], odds: &Odds) -> f64 {
        let rests = self.hits(checks).filter(|(it, _)| {
            matches!(it.kind, Kind::Rest(_) | Kind::End) && self.aspect.rank == 0
        });
        let mut values =
            Vec::from_iter(rests.filter_map(|(check, _)| Some(targets[check.at].first()?.1)));
        values.dedup();
        values.into_iter().filter(|&value| value != 0).map(|value| odds.surprise(value)).sum()
    }

    /// A few bits if it ends as what the solution prints, where its aspect ends as the right answer.
    fn evidence_of_the_answer(&self, game: &WatchedGame, targets: &[Target]) -> f64 {
        const BITS: f64 = 3.0;
        let (Some([right, printed]), Some([(key, last)])) =
            (game.answers, targets.last().map(|it| &it[..]))
        else {
            return 0.0;
        };
        let is_it = printed != 0
            && *last == right
            && self.history(game).value(*key, game.recording.end()) == printed;
        if is_it && self.aspect.rank == 0 { BITS } else { 0.0 }
    }

    fn learn_ways(&mut self, games: &[WatchedGame], checks: &[Vec<Check>]) {
        let mut owners = BTreeMap::<usize, BTreeMap<Site, usize>>::new();
        let (mut parted, mut wrong_starts) = (FxHashMap::<Site, [usize; 2]>::default(), 0);
        for (game, checks) in games.iter().zip(checks) {
            let site = |check: &Check| game.truth.moves[check.at].site;
            for (check, time) in
                self.hits(checks).filter(|(it, _)| it.is_change() || it.kind == Kind::Start)
            {
                for write in self.history(game).between(check.since, time) {
                    *owners
                        .entry(game.recording.line_at(write.time))
                        .or_default()
                        .entry(site(&check))
                        .or_default() += 1;
                }
            }
            if let Some(miss) = self.first_miss(checks) {
                parted.entry(site(&checks[miss])).or_default()[usize::from(game.fails)] += 1;
                wrong_starts += usize::from(game.fails && checks[miss].at == 0);
            }
        }
        let most_often = |(line, counts): (usize, BTreeMap<Site, usize>)| {
            Some((line, counts.into_iter().max_by_key(|it| it.1)?.0))
        };
        let failures = games.iter().filter(|game| game.fails).count();
        let bearing = |[in_passes, in_failures]: [usize; 2]| match in_passes {
            0 => Bearing::Decisive,
            1 => Bearing::Telling,
            _ if 10 * in_passes * failures <= 7 * in_failures * (games.len() - failures) => {
                Bearing::Telling
            }
            _ if 2 * in_failures >= failures => Bearing::Masked,
            _ => Bearing::Harmless,
        };
        // A number that starts wrong does so on most inputs. Otherwise it is another number.
        self.may_start_wrong = self.aspect.rank > 0 || 2 * wrong_starts >= failures;
        self.bearings = parted.into_iter().map(|(site, counts)| (site, bearing(counts))).collect();
        self.owners = owners.into_iter().filter_map(most_often).collect();
    }
}

/// A solution may do two moves in one go, or reuse a variable at the end of a round. It then misses
/// such checks often, and yet comes back to the truth. The inputs that pass show that best.
fn habits(games: &[WatchedGame], checks: &[Vec<Check>]) -> FxHashSet<Kind> {
    const ENOUGH: usize = 6;
    // For the inputs that pass and for all, how often a kind is met and how often it is missed.
    let mut tallies = FxHashMap::<Kind, [[usize; 2]; 2]>::default();
    for (game, checks) in games.iter().zip(checks) {
        let is_met = |it: &Check| it.time > Some(it.since) && it.is_change();
        let last = checks.iter().rposition(is_met);
        // After the last change that it gets right, a miss may be a fault, unless only the end is left.
        let is_done =
            !game.fails && !checks[last.map_or(0, |it| it + 1)..].iter().any(Check::is_change);
        for (position, check) in checks.iter().enumerate() {
            if Some(position) <= last || check.time.is_some() || is_done {
                let tallies =
                    &mut tallies.entry(check.kind).or_default()[usize::from(game.fails)..];
                tallies.iter_mut().for_each(|tally| tally[usize::from(check.time.is_none())] += 1);
            }
        }
    }
    let is_habit = |[passes, all]: [[usize; 2]; 2]| {
        let [met, missed] = if passes[0] + passes[1] >= ENOUGH { passes } else { all };
        missed >= 2 && 2 * missed > met
    };
    tallies.into_iter().filter(|(_, tallies)| is_habit(*tallies)).map(|(kind, _)| kind).collect()
}

/// What a move writes. The zeros of the start are left out, since any column has those.
fn new_values(targets: &[Target], at: usize) -> impl Iterator<Item = i64> {
    changes(targets, at).map(|(_, value)| value).filter(move |&value| at > 0 || value != 0)
}

/// How often the truth changes to each value.
struct Odds {
    counts: FxHashMap<i64, usize>,
    all: usize,
}

impl Odds {
    fn of(games: &[Vec<Target>]) -> Self {
        let mut counts = FxHashMap::default();
        for targets in games {
            let values = (0..targets.len()).flat_map(|at| new_values(targets, at));
            values.for_each(|value| *counts.entry(value).or_default() += 1);
        }
        Self { all: counts.values().sum(), counts }
    }

    fn surprise(&self, value: i64) -> f64 {
        const MOST_BITS: f64 = 6.0;
        (self.all as f64 / self.counts.get(&value).copied().unwrap_or(1) as f64)
            .log2()
            .min(MOST_BITS)
    }
}
