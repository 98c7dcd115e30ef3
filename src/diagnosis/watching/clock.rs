//! Which part of a run plays which moves. A *clock* is a line that runs once before each move of
//! some kinds, such as the line that reads the next order. From one tick to the next is a *round*.

use std::collections::{BTreeMap, BTreeSet};

use super::WatchedGame;
use super::truth::Site;
use crate::runner::Time;

/// One line may open the moves of up to `MOST_JOINED` `tell`s, or of all. Only the first
/// `MOST_SITES` `tell`s are considered.
const MOST_JOINED: u32 = 4;
const MOST_SITES: usize = 12;
const LEAST_TIMINGS: usize = 8;

/// A moment at which a solution is known to have just made a move.
pub struct Timing<'g> {
    pub game: &'g WatchedGame,
    pub at: usize,
    pub time: Time,
}

#[derive(Clone, Debug)]
pub struct Clock {
    line: usize,
    sites: Vec<Site>,
}

/// When a move may be played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Round {
    pub start: Time,
    pub end: Time,
    /// Whether the solution was seen to finish it.
    pub is_over: bool,
    /// If not, it is all of the run.
    pub is_timed: bool,
}

impl Clock {
    /// The line that agrees with nearly all of the timings and ticks most often, and then earliest.
    pub fn fitting(timings: &[Timing]) -> Option<Self> {
        let moves = timings.iter().flat_map(|it| &it.game.truth.moves[1..=it.at]);
        let sites = Vec::from_iter(
            BTreeSet::from_iter(moves.map(|it| it.site)).into_iter().take(MOST_SITES),
        );
        let tolerance = timings.len().checked_sub(LEAST_TIMINGS).map(|_| timings.len() / 8)?;
        // By the line, how often it has run at each timing, and how long before.
        let mut lines = BTreeMap::<usize, (Vec<usize>, usize)>::new();
        for (position, Timing { game, time, .. }) in timings.iter().enumerate() {
            for (line, starts) in &game.starts {
                let (counts, lead) =
                    lines.entry(*line).or_insert_with(|| (vec![0; timings.len()], 0));
                counts[position] = starts.partition_point(|start| start <= time);
                *lead += starts[..counts[position]].last().map_or(0, |last| time - last);
            }
        }
        let joined = (1..1_u32 << sites.len())
            .filter(|bits| bits.count_ones() <= MOST_JOINED || bits + 1 == 1 << sites.len());
        let wanted = |bits: u32| {
            let sites = Vec::from_iter(
                (0..sites.len()).filter(|at| bits >> at & 1 == 1).map(|at| sites[at]),
            );
            let ticks = |it: &Timing| {
                it.game.truth.moves[1..=it.at].iter().filter(|it| sites.contains(&it.site)).count()
            };
            (Vec::from_iter(timings.iter().map(ticks)), sites)
        };
        let mut choices = Vec::from_iter(joined.map(wanted));
        choices.retain(|(ticks, _)| ticks.iter().filter(|&&it| it > 1).count() > tolerance + 1);
        let best_sites = |(&line, (counts, lead)): (&usize, &(Vec<usize>, usize))| {
            let misses = |ticks: &[usize]| {
                counts
                    .iter()
                    .zip(ticks)
                    .filter(|(count, ticks)| count != ticks)
                    .take(tolerance + 1)
                    .count()
            };
            let (ticks, sites) =
                choices.iter().min_by_key(|(ticks, sites)| (misses(ticks), sites.len()))?;
            let spare = tolerance.checked_sub(misses(ticks))?;
            Some(((ticks.iter().sum::<usize>(), spare, *lead), Self { line, sites: sites.clone() }))
        };
        lines.iter().filter_map(best_sites).max_by_key(|(merit, _)| *merit).map(|(_, clock)| clock)
    }

    /// One for each move. Without a clock, all of the run is one round.
    pub fn rounds(
        clock: Option<&Self>,
        WatchedGame { truth, recording, starts, .. }: &WatchedGame,
    ) -> Vec<Round> {
        let ticks = clock.and_then(|it| starts.get(&it.line)).map_or(&[][..], |it| it);
        let mut count = 0;
        let round = |(at, site): (usize, Site)| {
            count += usize::from(at > 0 && clock.is_some_and(|it| it.sites.contains(&site)));
            let start = count
                .checked_sub(1)
                .map_or(0, |it| ticks.get(it).copied().unwrap_or(recording.end()));
            let end = ticks.get(count).copied();
            Round {
                start,
                end: end.unwrap_or(recording.end()),
                is_over: end.is_some() || recording.is_whole,
                is_timed: clock.is_some(),
            }
        };
        truth.moves.iter().map(|it| it.site).enumerate().map(round).collect()
    }
}
