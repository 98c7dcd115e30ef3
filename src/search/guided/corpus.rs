//! The cases that are kept because each did something first or best, and which to change next.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::features::{Aspect, Feature, Signal};
use crate::problem::input::{Draft, Weight};
use crate::random::Random;

#[derive(Clone)]
pub struct Entry {
    pub draft: Arc<Draft>,
    pub steps: u64,
    pub weight: Weight,
}

pub struct Goal {
    pub of: Feature,
    pub score: u64,
    pub gap: Option<i64>,
    pub champion: Entry,
    /// The work since it last came nearer.
    spent: u64,
}

#[derive(Default)]
pub struct Corpus {
    /// Each with the work that has gone into changing it.
    pub entries: Vec<(Entry, u64)>,
    pub goals: Vec<Goal>,
    seen: FxHashMap<Feature, u64>,
    goal_positions: FxHashMap<Feature, usize>,
}

/// What a new case was made from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parent {
    Entry(usize),
    Goal(usize),
}

/// Of this many that are picked at random, the one that has had the least work is changed.
const CONTESTANTS: usize = 4;

fn least_worked(
    among: &[usize],
    random: &mut Random,
    work: impl Fn(&usize) -> u64,
) -> Option<usize> {
    (0..CONTESTANTS).filter(|_| !among.is_empty()).map(|_| random.pick(among)).min_by_key(work)
}

impl Corpus {
    /// A tie counts for the goal that the case was made for, so that the search can cross a plateau.
    pub fn is_news(&self, signal: &Signal, parent: Option<Parent>) -> bool {
        match signal {
            Signal::Seen(of, bits) => bits & !self.seen.get(of).unwrap_or(&0) != 0,
            Signal::Scored { goal, score, .. } => {
                let Some(&position) = self.goal_positions.get(goal) else { return true };
                let best = self.goals[position].score;
                *score < best || (*score == best && parent == Some(Parent::Goal(position)))
            }
        }
    }

    /// Says whether the case did something that none had done.
    pub fn add(&mut self, entry: &Entry, signals: Vec<Signal>) -> bool {
        let mut is_first = false;
        for signal in signals {
            match signal {
                Signal::Seen(of, bits) => {
                    let known = self.seen.entry(of).or_default();
                    is_first |= bits & !*known != 0;
                    *known |= bits;
                }
                Signal::Scored { goal: of, score, gap } => {
                    let goal = Goal { of, score, gap, champion: entry.clone(), spent: 0 };
                    let position = *self.goal_positions.entry(of).or_insert(self.goals.len());
                    match self.goals.get_mut(position) {
                        None => self.goals.push(goal),
                        Some(old) if score < old.score => *old = goal,
                        Some(old)
                            if score > old.score || entry.steps > old.champion.steps * 9 / 8 => {}
                        Some(old) => *old = Goal { spent: old.spent, ..goal },
                    }
                }
            }
        }
        self.entries.extend(is_first.then(|| (entry.clone(), 0)));
        is_first
    }

    /// Whether the right rules have come to this instruction.
    pub fn has_reached(&self, site: usize) -> bool {
        self.seen.contains_key(&Feature { mistake: None, aspect: Aspect::Visits(site) })
    }

    pub fn case_of(&self, parent: Parent) -> (&Entry, Option<i64>) {
        match parent {
            Parent::Entry(position) => (&self.entries[position].0, None),
            Parent::Goal(position) => (&self.goals[position].champion, self.goals[position].gap),
        }
    }

    pub fn charge(&mut self, parent: Parent, steps: u64) {
        match parent {
            Parent::Entry(position) => self.entries[position].1 += steps,
            Parent::Goal(position) => self.goals[position].spent += steps,
        }
    }

    /// The goals that can still be come nearer to. Under a mistake, only while that is hidden.
    pub fn open_goals(&self, is_hidden: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_open = |goal: &Goal| goal.score > 0 && goal.of.mistake.is_none_or(&is_hidden);
        (0..self.goals.len()).filter(|&position| is_open(&self.goals[position])).collect()
    }

    pub fn pick_goal(&self, open: &[usize], random: &mut Random) -> Option<Parent> {
        let work = |&position: &usize| {
            let Goal { of, champion, spent, .. } = &self.goals[position];
            // These two never run out of small gains.
            let handicap = if matches!(of.aspect, Aspect::Steps | Aspect::Answer) { 40 } else { 4 };
            spent + handicap * champion.steps
        };
        least_worked(open, random, work).map(Parent::Goal)
    }

    pub fn pick_entry(&self, among: &[usize], random: &mut Random) -> Option<Parent> {
        let work = |&at: &usize| self.entries[at].1 + 10 * self.entries[at].0.steps;
        least_worked(among, random, work).map(Parent::Entry)
    }
}
