//! Makes what the search has found small, and hands it over.

use std::convert::Infallible;
use std::sync::Arc;

use super::corpus::Entry;
use super::features::Aspect;
use super::job::is_endless;
use super::{Depth, Discoveries, Search};
use crate::engine::{BROKEN_GUARANTEE, Fault, Interrupt};
use crate::interpreter::Meter;
use crate::parallel;
use crate::problem::input::{Draft, values_in};
use crate::problem::{Case, Size, patience, utmost_patience};
use crate::search::{Input, shrink};

/// What making one case small may take.
const SHRINKING_STEPS: u64 = 4_000_000;

/// `is_kept` says whether a case still shows what matters, and how many steps that took.
fn shrunk(case: Case, mut is_kept: impl FnMut(&Case) -> (bool, u64)) -> Case {
    const STEPS_TO_MAKE: u64 = 1500;
    let mut spent = 0;
    let Ok(case) = shrink::<_, Infallible>(case, |case, skipped| {
        for (passed_over, simpler) in case.lightened(skipped).enumerate() {
            if spent > SHRINKING_STEPS {
                break;
            }
            spent += STEPS_TO_MAKE + 20 * values_in(case.values());
            let Some(simpler) = simpler else { continue };
            let (is_kept, steps) = is_kept(&simpler);
            spent += steps;
            if is_kept {
                return Ok(Some((passed_over, simpler)));
            }
        }
        Ok(None)
    });
    case
}

impl Search {
    pub(super) fn case(&self, entry: &Entry) -> Case {
        Case::made_up(&self.problem, Draft::clone(&entry.draft))
    }

    /// The same fault of the problem's code, on a case that is as small as can be.
    pub(super) fn smallest_fault(&self, mut fault: Fault, draft: Draft) -> Fault {
        let kind = |fault: &Fault| (fault.code, fault.labels.first().map(|it| it.0));
        let case = shrunk(Case::made_up(&self.problem, draft), |simpler| {
            let (outcome, steps) = simpler.try_within(SHRINKING_STEPS / 4, &Interrupt::default());
            let same = outcome.err().filter(|own| kind(own) == kind(&fault));
            let Some(same) = same else { return (false, steps) };
            fault = same;
            (true, steps)
        });
        case.exhibiting(fault)
    }

    /// Plays on the cases that were left aside for taking long, to find a game that never ends.
    /// Those with more than `most_values` values are skipped.
    pub(super) fn check_unfinished(
        &mut self,
        most_values: u64,
        interrupt: &Interrupt,
    ) -> Result<(), Fault> {
        const LONG_ENOUGH: u64 = 3_000_000;
        let mut spent = 0;
        let unfinished = std::mem::take(&mut self.unfinished);
        for entry in unfinished.iter().filter(|entry| values_in(&entry.draft) <= most_values) {
            let case = self.case(entry);
            match case.solve(interrupt) {
                Err(fault) if fault.code != BROKEN_GUARANTEE => return Err(fault),
                _ => spent += case.steps(),
            }
            if spent > LONG_ENOUGH {
                break;
            }
        }
        Ok(())
    }

    fn witness(&self, mistake: usize, interrupt: &Interrupt) -> Option<Case> {
        let (progress, mistake) = (&self.mistakes[mistake], self.mistake(mistake));
        let smallest = parallel::map(&progress.witnesses, |entry| {
            // Any change spoils such a case, and each try plays a long game.
            if mistake[0].needs_extreme {
                return self.case(entry);
            }
            shrunk(self.case(entry), |simpler| {
                let (Ok(right), steps) = simpler.try_within(2 * entry.steps + 20_000, interrupt)
                else {
                    return (false, entry.steps);
                };
                let (wrong, more) = simpler.under(mistake).try_within(patience(steps), interrupt);
                (wrong.is_ok_and(|wrong| wrong != right), steps + more)
            })
        });
        smallest.min_by_key(Case::weight).or_else(|| {
            let entry = progress.stalled.as_ref()?;
            let stalls = |case: &Case, allowed: fn(u64) -> u64| {
                let (right, steps) = case.try_within(2 * entry.steps, interrupt);
                if right.is_err() {
                    return (false, steps);
                }
                let (wrong, more) = case.under(mistake).try_within(allowed(steps), interrupt);
                (wrong.is_err_and(|fault| is_endless(&fault)), steps + more)
            };
            let smaller = shrunk(self.case(entry), |simpler| stalls(simpler, patience));
            Some(if stalls(&smaller, utmost_patience).0 { smaller } else { self.case(entry) })
        })
    }

    /// For a case that may be too long to have met the slips during the search.
    fn try_slips_on(&mut self, case: &Case, interrupt: &Interrupt) -> Result<(), Fault> {
        let start = case.instance(interrupt)?;
        let meter = &mut Meter::new(u64::MAX);
        let answer = start.clone().play(meter, interrupt)?;
        let exposed = self.exposed_slips(&start, &answer, meter.steps, &mut 0);
        self.hidden_slips.retain(|slip| !exposed.contains(slip));
        Ok(())
    }

    pub(super) fn conclude(
        mut self,
        depth: Depth,
        interrupt: &Interrupt,
    ) -> Result<Discoveries, Fault> {
        const MOST_DISTINCTIVE: usize = 60;
        const LATE_ENTRIES: usize = 10;
        // A loop that has no end shows in small cases too; a large one is most likely just long.
        let most_values = if depth == Depth::Quick { 500 } else { u64::MAX };
        self.check_unfinished(most_values, interrupt)?;
        let witnesses = parallel::map(self.problem.mistakes().iter().enumerate(), |(at, it)| {
            Some((it.clone(), self.witness(at, interrupt)?))
        });
        let witnesses: Vec<(_, Case)> = witnesses.flatten().collect();
        interrupt.check()?;
        if depth == Depth::Thorough && self.slips > 0 {
            witnesses.iter().try_for_each(|(_, case)| self.try_slips_on(case, interrupt))?;
        }

        // What was found last is the rarest. Rules in Rust have no slips to pick cases by.
        let late = LATE_ENTRIES + if self.problem.is_built_in() { MOST_DISTINCTIVE } else { 0 };
        let late = self.corpus.entries.iter().rev().take(late).map(|(entry, _)| entry);
        let mut entries =
            Vec::from_iter(self.distinctive.iter().rev().take(MOST_DISTINCTIVE).chain(late));
        entries.sort_by_key(|entry| entry.weight);
        let mut distinctive = Vec::from_iter(entries.into_iter().map(|entry| self.case(entry)));
        if distinctive.is_empty() {
            distinctive.push(self.problem.generate(&mut self.random.clone(), Size::Tiny)?);
        }
        let stated = if self.problem.is_built_in() { self.problem.seeds() } else { Vec::new() };
        let stated = stated.into_iter().map(|draft| Case::made_up(&self.problem, draft));
        let extremes = self.extremes().into_iter().map(|entry| self.case(entry));
        let book = self.problem.program().book();
        let untold = book.tells.iter().filter(|(site, _)| !self.corpus.has_reached(*site));
        let hidden_slips = self.hidden_slips.iter().map(|&slip| self.problem.slips()[slip].clone());
        Ok(Discoveries {
            witnesses: witnesses.into_iter().map(|(it, case)| (it, Input::of_one(case))).collect(),
            distinctive,
            extremes: stated.chain(extremes).chain(self.long_game(depth)).collect(),
            untold: untold.map(|(_, span)| *span).collect(),
            slips: self.slips,
            hidden_slips: hidden_slips.collect(),
            misfit: self.misfit.clone(),
        })
    }

    /// The longest game, the largest answer, and the longest games that ended right at some limit.
    fn extremes(&self) -> Vec<&Entry> {
        const MOST_AT_LIMITS: usize = 4;
        let goals = self.corpus.goals.iter().filter(|goal| goal.of.mistake.is_none());
        let ends = goals.clone().filter(|goal| matches!(goal.of.aspect, Aspect::LastGap { .. }));
        let mut at_limits = Vec::from_iter(ends.filter(|it| it.score <= 1).map(|it| &it.champion));
        at_limits.sort_by_key(|entry| std::cmp::Reverse(entry.steps));
        at_limits.dedup_by_key(|entry| Arc::as_ptr(&entry.draft));
        at_limits.truncate(MOST_AT_LIMITS);
        let greatest =
            goals.filter(|goal| matches!(goal.of.aspect, Aspect::Steps | Aspect::Answer));
        at_limits.into_iter().chain(greatest.map(|goal| &goal.champion)).collect()
    }
}
