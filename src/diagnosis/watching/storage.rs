//! How a solution may be storing an aspect of the game in one of its columns.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::WatchedGame;
use super::truth::{Aspect, Form, Meaning, State};
use crate::runner::{Column, History, Key, Time};

/// How far an index or a position may be from the game's own, which counts from 1: it may count
/// from 0, or have a border or a few rows on top.
const ROW_SHIFTS: [i64; 5] = [0, -1, 1, 2, 3];
const COLUMN_SHIFTS: [i64; 3] = [0, -1, 1];
/// Turns, and the time that something has left, are counted from several points too.
const AMOUNT_SHIFTS: [i64; 4] = [0, -1, 1, 2];
/// A way is worth a closer look if the column has ever had this share of the true numbers.
const LEAST_SHARE: f64 = 0.45;
/// People have codes of their own only for a few values.
const MOST_CODES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Storage {
    shift: Key,
    is_transposed: bool,
    pub code: Code,
    is_bag: bool,
}

/// How a true number and the solution's correspond.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Code {
    Plus(i64),
    Table(BTreeMap<i64, i64>),
    /// Whatever is below 0 counts as 0, on both sides.
    NotNegative,
    /// Only whether it is 0 counts.
    NotZero,
    /// Only whether it is above 0 counts.
    Positive,
}

/// What a column must hold after a move: the solution's keys, with coded numbers.
pub type Target = Vec<(Key, i64)>;

impl Code {
    /// What matters of a number of the solution's.
    pub fn blurred(&self, number: i64) -> i64 {
        match self {
            Self::Plus(_) | Self::Table(_) => number,
            Self::NotNegative => number.max(0),
            Self::NotZero => i64::from(number != 0),
            Self::Positive => i64::from(number > 0),
        }
    }

    fn of(&self, truth: i64) -> Option<i64> {
        match self {
            Self::Plus(shift) => truth.checked_add(*shift),
            Self::Table(codes) => codes.get(&truth).copied(),
            _ => Some(self.blurred(truth)),
        }
    }
}

/// The true numbers that tell most of a way to store them, beside what the solution has written.
struct Sample<'g> {
    history: &'g History,
    news: Vec<(Key, i64)>,
}

impl Storage {
    /// The likeliest way for each kind of code.
    pub fn candidates(aspect: &Aspect, column: &Column, games: &[WatchedGame]) -> Vec<Self> {
        let mut samples = Vec::new();
        for WatchedGame { truth, recording, .. } in games.iter().step_by(2) {
            let both = truth.states.get(aspect).zip(recording.columns.get(column));
            samples.extend(both.map(|(states, history)| Sample { history, news: news(states) }));
        }
        let places = Self::places(aspect);
        let coded = |codes: &[Code]| {
            let with = |place: &Self| {
                Vec::from_iter(codes.iter().map(|it| Self { code: it.clone(), ..place.clone() }))
            };
            Vec::from_iter(places.iter().flat_map(with))
        };
        let mut kinds = match aspect.meaning {
            Meaning::Position => vec![coded(&ROW_SHIFTS.map(Code::Plus))],
            Meaning::Word => vec![coded(&[Code::Plus(0)])],
            Meaning::Amount if aspect.rank == 0 => vec![coded(&AMOUNT_SHIFTS.map(Code::Plus))],
            Meaning::Amount => {
                let blurred =
                    [Code::NotNegative, Code::NotZero, Code::Positive].map(|it| coded(&[it]));
                [coded(&AMOUNT_SHIFTS.map(Code::Plus))].into_iter().chain(blurred).collect()
            }
        };
        let has_tiles = aspect.rank == 2
            && games[0].truth.states.get(aspect).is_some_and(|it| !it[0].is_empty());
        if aspect.form == Form::AsItIs
            && (aspect.meaning == Meaning::Word && aspect.rank > 0
                || aspect.meaning == Meaning::Amount && has_tiles)
        {
            kinds.push(places.iter().filter_map(|place| place.with_own_codes(&samples)).collect());
        }
        // Many numbers are in a short list by chance, so there more ways are kept.
        let kept = if aspect.rank == 2 { 2 } else { 4 };
        let best = |ways: Vec<Self>| {
            let mut shares = Vec::from_iter(ways.into_iter().map(|way| (way.share(&samples), way)));
            shares.sort_by(|(one, _), (other, _)| other.total_cmp(one));
            shares
                .into_iter()
                .take(kept)
                .filter(|(share, _)| *share >= LEAST_SHARE)
                .map(|(_, way)| way)
        };
        kinds.into_iter().flat_map(best).flat_map(|way| way.with_rivals()).collect()
    }

    pub fn places(aspect: &Aspect) -> Vec<Self> {
        let is_bag = aspect.form == Form::Bag;
        let place =
            |shift, is_transposed| Self { shift, is_transposed, code: Code::Plus(0), is_bag };
        match aspect.rank {
            1 if !is_bag => vec![place([0, 0], false), place([-1, 0], false)],
            2 => {
                let shifts =
                    ROW_SHIFTS.into_iter().flat_map(|row| COLUMN_SHIFTS.map(|col| [row, col]));
                [false, true]
                    .into_iter()
                    .flat_map(|it| shifts.clone().map(move |shift| place(shift, it)))
                    .collect()
            }
            _ => vec![place([0, 0], false)],
        }
    }

    /// Pairs each true value with the solution's that comes on the most nearly same keys.
    fn with_own_codes(&self, samples: &[Sample]) -> Option<Self> {
        let (mut truths, mut owns) = (BTreeMap::<i64, usize>::new(), BTreeMap::<i64, usize>::new());
        let mut together = BTreeMap::<(i64, i64), usize>::new();
        for Sample { history, news } in samples {
            for &(key, truth) in news {
                *truths.entry(truth).or_default() += 1;
                let writes = history.of_key(self.key(key)).iter().map(|write| write.value);
                let values = Some(BTreeSet::from_iter(writes)).filter(|it| !it.is_empty());
                for own in values.unwrap_or([0].into()) {
                    *owns.entry(own).or_default() += 1;
                    *together.entry((truth, own)).or_default() += 1;
                }
            }
            (truths.len() <= MOST_CODES).then_some(())?;
        }
        let mut pairs = Vec::from_iter(together);
        pairs.sort_by_key(|&((truth, own), both)| {
            Reverse(1000 * both / (truths[&truth] + owns[&own] - both))
        });
        let mut codes = BTreeMap::new();
        for ((truth, own), _) in pairs {
            if !codes.values().any(|&taken| taken == own) {
                codes.entry(truth).or_insert(own);
            }
        }
        let is_own = codes.len() > 1 && codes.iter().any(|(truth, own)| truth != own);
        is_own.then(|| Self { code: Code::Table(codes), ..self.clone() })
    }

    /// A key that has had two directions does not show which code is which, so each two are tried swapped.
    fn with_rivals(self) -> Vec<Self> {
        const MOST_SWAPPED: usize = 4;
        let Code::Table(codes) = &self.code else { return vec![self] };
        let pairs = codes.iter().flat_map(|one| {
            codes.iter().filter(move |other| one < *other).map(move |other| (one, other))
        });
        let swapped = |((&one, &own), (&other, &others))| {
            let mut codes = codes.clone();
            codes.extend([(one, others), (other, own)]);
            Self { code: Code::Table(codes), ..self.clone() }
        };
        [self.clone()]
            .into_iter()
            .chain(pairs.filter(|_| codes.len() <= MOST_SWAPPED).map(swapped))
            .collect()
    }

    /// Each game counts the same, so that a long one which goes wrong early does not outweigh the rest.
    fn share(&self, samples: &[Sample]) -> f64 {
        /// After so many games, a way that has found hardly anything is given up.
        const PATIENCE: f64 = 3.0;
        let (mut shares, mut games) = (0.0, 0.0);
        for Sample { history, news } in samples {
            let was_there = |&(key, truth): &(Key, i64)| {
                let wanted = self.code.of(truth).filter(|&it| it != 0)?;
                let writes =
                    if self.is_bag { &history.writes } else { history.of_key(self.key(key)) };
                Some(writes.iter().any(|it| self.code.blurred(it.value) == wanted))
            };
            let found = Vec::from_iter(news.iter().filter_map(was_there));
            if !found.is_empty() {
                shares += found.iter().filter(|it| **it).count() as f64 / found.len() as f64;
                games += 1.0;
            }
            if games >= PATIENCE && self.shift != [0, 0] && 5.0 * shares < games {
                return 0.0;
            }
        }
        shares / f64::max(games, 1.0)
    }

    /// Whether it tells numbers apart that the other takes for the same.
    pub fn is_sharper_than(&self, other: &Self) -> bool {
        let sharpness = |code: &Code| match code {
            Code::Plus(_) | Code::Table(_) => 2,
            Code::NotNegative => 1,
            Code::NotZero | Code::Positive => 0,
        };
        sharpness(&self.code) > sharpness(&other.code) && self.key([0, 1]) == other.key([0, 1])
    }

    pub fn key(&self, key: Key) -> Key {
        let [row, col] = [0, 1].map(|axis| key[axis].saturating_add(self.shift[axis]));
        if self.is_transposed { [col, row] } else { [row, col] }
    }

    pub fn target(&self, state: &State) -> Target {
        let mut target = Vec::from_iter(
            state.iter().filter_map(|(&key, &truth)| Some((self.key(key), self.code.of(truth)?))),
        );
        // A cell off the board has no place in an array.
        target.retain(|(key, _)| key.iter().all(|&index| index >= 0));
        target.sort_unstable();
        target
    }

    /// The entries of a target that the column does not have at this time.
    pub fn misses(&self, target: &Target, history: &History, time: Time) -> Target {
        let value = |key| self.code.blurred(history.value(key, time));
        if !self.is_bag {
            return target.iter().copied().filter(|&(key, wanted)| value(key) != wanted).collect();
        }
        // A 0 leaves no trace in a recording.
        let mut spare = Vec::from_iter(history.keys().map(value));
        let mut is_missing = |wanted: i64| {
            let found = spare.iter().position(|&it| it == wanted);
            wanted != 0 && found.map(|at| spare.swap_remove(at)).is_none()
        };
        target.iter().copied().filter(|&(_, wanted)| is_missing(wanted)).collect()
    }

    /// The first time, from one to another, at which the column has all of a target.
    pub fn first_time(
        &self,
        target: &Target,
        history: &History,
        from: Time,
        until: Time,
    ) -> Option<Time> {
        let mut time = from;
        while time <= until {
            let is_wrong = |&&(key, wanted): &&(Key, i64)| {
                self.code.blurred(history.value(key, time)) != wanted
            };
            let missing = match self.is_bag {
                true => {
                    self.misses(target, history, time).first().map(|it| (&history.writes[..], it.1))
                }
                false => {
                    target.iter().find(is_wrong).map(|&(key, wanted)| (history.of_key(key), wanted))
                }
            };
            let Some((writes, wanted)) = missing else { return Some(time) };
            let later = &writes[writes.partition_point(|write| write.time <= time)..];
            time = later.iter().find(|write| self.code.blurred(write.value) == wanted)?.time;
        }
        None
    }
}

/// Some numbers of the start, and the first few that the moves change.
fn news(states: &[State]) -> Vec<(Key, i64)> {
    const MOST: usize = 16;
    let entries =
        |state: &'_ State| Vec::from_iter(state.iter().map(|(&key, &value)| (key, value)));
    let changes = states.array_windows().flat_map(|[before, after]| {
        entries(after).into_iter().filter(|(key, value)| before.get(key) != Some(value))
    });
    // Zeros come last, since a column has them wherever nothing was written.
    let mut start = entries(&states[0]);
    start.sort_by_key(|&(_, value)| value == 0);
    start.into_iter().take(MOST).chain(changes.take(MOST)).collect()
}
