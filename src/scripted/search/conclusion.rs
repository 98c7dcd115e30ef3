//! Makes what the search has found small, and hands it over.

use std::convert::Infallible;
use std::sync::Arc;

use rayon::prelude::*;

use super::corpus::Entry;
use super::traits::Aspect;
use super::trial::is_endless;
use super::{Pursuit, Search};
use crate::engine::{BROKEN_GUARANTEE, Fault, Interrupt};
use crate::games::{Case, Depth, Slip, Survey, shrink};
use crate::interpreter::Meter;
use crate::scripted::case::{ScriptedCase, patience, utmost_patience};
use crate::scripted::input::{Draft, recall, values_in};

/// What making one case small may take.
const SHRINKING_STEPS: u64 = 4_000_000;

/// `is_kept` says whether a case still shows what matters, and how many steps that took.
fn shrunk(
    case: ScriptedCase,
    mut is_kept: impl FnMut(&ScriptedCase) -> (bool, u64),
) -> ScriptedCase {
    const STEPS_TO_MAKE: u64 = 1500;
    let mut spent = 0;
    let Ok(case) = shrink::<_, Infallible>(case, |case, skipped| {
        for (passed_over, simpler) in case.lightened(skipped).enumerate() {
            if spent > SHRINKING_STEPS {
                break;
            }
            spent += STEPS_TO_MAKE + 20 * values_in(case.draft());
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
    pub(super) fn case(&self, entry: &Entry) -> ScriptedCase {
        ScriptedCase::new(self.problem, Draft::clone(&entry.draft), true)
    }

    /// The same fault of the problem's code, on a case that is as small as can be.
    pub(super) fn smallest_fault(&self, mut fault: Fault, draft: Draft) -> Fault {
        let case = shrunk(ScriptedCase::new(self.problem, draft, true), |simpler| {
            match simpler.try_within(&[], SHRINKING_STEPS / 4, &Interrupt::default()) {
                (Err(own), steps)
                    if own.code == fault.code
                        && own.labels.first().map(|it| it.0)
                            == fault.labels.first().map(|it| it.0) =>
                {
                    fault = own;
                    (true, steps)
                }
                (_, steps) => (false, steps),
            }
        });
        case.exhibiting(fault)
    }

    /// Plays the lightest cases that took long to their ends, if they have any, and at most this many values.
    pub(super) fn check_unfinished(
        &mut self,
        most_values: u64,
        interrupt: &Interrupt,
    ) -> Result<(), Fault> {
        const LONG_ENOUGH: u64 = 3_000_000;
        let mut spent = 0;
        for entry in std::mem::take(&mut self.unfinished)
            .iter()
            .filter(|entry| values_in(&entry.draft) <= most_values)
        {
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

    fn witness(
        &self,
        mistake: usize,
        pursuit: &Pursuit,
        interrupt: &Interrupt,
    ) -> Option<ScriptedCase> {
        let smallest = pursuit.witnesses.par_iter().map(|entry| {
            shrunk(self.case(entry), |simpler| {
                let (Ok(right), steps) =
                    simpler.try_within(&[], 2 * entry.steps + 20_000, interrupt)
                else {
                    return (false, entry.steps);
                };
                let (wrong, more) = simpler.try_within(&[mistake], patience(steps), interrupt);
                (wrong.is_ok_and(|wrong| wrong != right), steps + more)
            })
        });
        let smallest: Vec<ScriptedCase> = smallest.collect();
        smallest.into_iter().min_by_key(Case::weight).or_else(|| {
            let entry = pursuit.stalled.as_ref()?;
            let stalls = |case: &ScriptedCase, allowed: fn(u64) -> u64| {
                let (right, steps) = case.try_within(&[], 2 * entry.steps, interrupt);
                let wrong =
                    right.ok().map(|_| case.try_within(&[mistake], allowed(steps), interrupt));
                let (outcome, more) = wrong.unzip();
                (
                    matches!(outcome, Some(Err(fault)) if is_endless(&fault)),
                    steps + more.unwrap_or(0),
                )
            };
            let smaller = shrunk(self.case(entry), |simpler| stalls(simpler, patience));
            Some(if stalls(&smaller, utmost_patience).0 { smaller } else { self.case(entry) })
        })
    }

    /// For a case that may be too long to have met the slips during the search.
    fn try_slips_on(&mut self, case: &ScriptedCase, interrupt: &Interrupt) -> Result<(), Fault> {
        let start = recall(&self.problem.book(), case.draft(), interrupt)?.0;
        let meter = &mut Meter::new(u64::MAX);
        let answer = start.clone().play(meter, interrupt)?;
        let exposed = self.exposed_slips(&start, &answer, meter.steps, &mut 0);
        self.hidden_slips.retain(|slip| !exposed.contains(slip));
        Ok(())
    }

    pub(super) fn conclude(mut self, depth: Depth, interrupt: &Interrupt) -> Result<Survey, Fault> {
        const MOST_TELLING: usize = 60;
        const LATE_ENTRIES: usize = 10;
        // A loop that has no end shows in small cases too; a large one is most likely just long.
        self.check_unfinished(
            if matches!(depth, Depth::Quick) { 500 } else { u64::MAX },
            interrupt,
        )?;
        let witnesses = self.mistakes.par_iter().enumerate().filter_map(|(mistake, pursuit)| {
            Some((&self.problem.misreadings[mistake], self.witness(mistake, pursuit, interrupt)?))
        });
        let witnesses: Vec<(_, ScriptedCase)> = witnesses.collect();
        interrupt.check()?;
        if depth == Depth::Thorough {
            witnesses.iter().try_for_each(|(_, case)| self.try_slips_on(case, interrupt))?;
        }
        let shared = |entry: &Entry| Arc::new(self.case(entry)) as Arc<dyn Case>;

        // What was found last is the rarest.
        let late = self.corpus.entries.iter().rev().take(LATE_ENTRIES).map(|(entry, _)| entry);
        let mut telling = Vec::from_iter(self.telling.iter().rev().take(MOST_TELLING).chain(late));
        telling.sort_by_key(|entry| entry.weight);
        let mut telling = Vec::from_iter(telling.into_iter().map(shared));
        if telling.is_empty() {
            telling.push(Arc::new(
                self.problem.draw(&mut self.random.clone(), crate::games::Size::Tiny)?,
            ));
        }
        let tells = self.problem.book().tells.clone();
        let slip = |number: &usize| Slip {
            is_exposed: !self.hidden_slips.contains(number),
            ..self.problem.placed_slips()[*number].1.clone()
        };
        let witnesses = witnesses.into_iter().map(|(mistake, case)| (mistake, Arc::new(case) as _));
        const MISFIT: &str = "such inputs are never made up; check that rows and columns are not swapped, and that the domains before this line are no wider than the judge's";
        Ok(Survey {
            witnesses: witnesses.collect(),
            telling,
            extremes: self.extremes().into_iter().map(shared).collect(),
            untold: tells
                .into_iter()
                .filter(|(site, _)| !self.corpus.has_reached(*site))
                .map(|(_, span)| span)
                .collect(),
            slips: self.slips.iter().map(slip).collect(),
            doubts: Vec::from_iter(self.misfit.clone().map(|misfit| misfit.help(MISFIT))),
        })
    }

    /// The longest game, the largest answer, and the longest games that ended right at some limit.
    fn extremes(&self) -> Vec<&Entry> {
        const MOST_AT_LIMITS: usize = 4;
        let goals = self.corpus.goals.iter().filter(|goal| goal.of.mistake.is_none());
        let mut at_limits = Vec::from_iter(
            goals
                .clone()
                .filter(|goal| matches!(goal.of.aspect, Aspect::LastGap { .. }) && goal.score <= 1)
                .map(|goal| &goal.champion),
        );
        at_limits.sort_by_key(|entry| std::cmp::Reverse(entry.steps));
        at_limits.dedup_by_key(|entry| Arc::as_ptr(&entry.draft));
        at_limits.truncate(MOST_AT_LIMITS);
        let greatest =
            goals.filter(|goal| matches!(goal.of.aspect, Aspect::Steps | Aspect::Answer));
        at_limits.into_iter().chain(greatest.map(|goal| &goal.champion)).collect()
    }
}
