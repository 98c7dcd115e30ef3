//! From the first input to the conclusion: search, confirm, name or shrink, and explain.

use std::collections::HashSet;
use std::iter::repeat_with;

use super::explanation::explain;
use super::findings::earliest_parting;
use super::naming::{self, Named};
use super::{Conclusion, Finding, Hypothesis, findings, form, shrink};
use crate::engine::Interrupt;
use crate::judge::{
    Budget, Confirmed, Confirmer, Leniency, StillFailing, Trial, Trials, margins, stuck,
};
use crate::problem::input::Extent;
use crate::runner::{HintKind, Verdict};
use crate::search::{Input, Plan};
use crate::source::Diagnostic;

/// Without `--runs`, inputs are tried until there have been this many, or until the random ones
/// have taken so many units of work.
const USUAL_RUNS: usize = 1000;
const RANDOM_WORK: u64 = 6000;
/// A problem may have fewer inputs than are asked for.
const DRAWS_A_RUN: usize = 10;

/// What a solution is tried on, besides the plan's inputs.
#[derive(Default)]
pub struct Scope {
    /// The user's own inputs, which come first.
    pub own: Vec<Input>,
    /// How many of the plan's, if the user has said.
    pub runs: Option<usize>,
    /// One that is known to fail. It comes last, so that the report is the same with it or without,
    /// unless nothing else fails.
    pub last_resort: Option<StillFailing>,
}

impl Scope {
    /// Tries the user's own inputs, then the plan's essential ones, and then random ones.
    fn first_failure(
        &self,
        trials: &mut Trials,
        mut plan: Plan,
    ) -> Result<Option<Trial>, Diagnostic> {
        let most = self.runs.unwrap_or(USUAL_RUNS);
        trials.progress.begin(message!(stage_testing), Some(self.own.len().saturating_add(most)));
        if let found @ Some(_) = trials.find(self.own.clone(), Trial::fails)? {
            return Ok(found);
        }
        let mut seen = HashSet::new();
        let mut is_new = |input: &Input| seen.insert(input.text());
        let (essential, mut left) = (plan.essential().map(|(_, input)| input), most);
        let essential = essential.filter(&mut is_new).take(most).inspect(|_| left -= 1);
        if let found @ Some(_) = trials.find(essential, Trial::fails)? {
            return Ok(found);
        }
        let drawn = repeat_with(|| plan.random_input()).take(left.saturating_mul(DRAWS_A_RUN));
        let budget = self.runs.map_or(trials.ledger.allow(RANDOM_WORK), |_| Budget::UNLIMITED);
        match trials.find_within(budget, drawn.filter(is_new).take(left), Trial::fails)? {
            Some((_, trial)) => Ok(Some(trial)),
            None => trials.find(self.last_resort.as_ref().map(|it| it.input.clone()), Trial::fails),
        }
    }
}

pub fn investigate(trials: Trials, plan: Plan, scope: Scope) -> Result<Conclusion, Diagnostic> {
    let (confirmer, known) = Default::default();
    let mut investigation = Investigation { trials, plan, scope, confirmer, named: None, known };
    let found = investigation.find_failure();
    let Investigation { mut trials, mut plan, confirmer, mut known, .. } = investigation;

    let explained = match known.failure.clone() {
        Some(failure) if found.as_ref().err().is_none_or(Interrupt::has_caused) => {
            known.notes.extend(confirmer.machine_note);
            trials.progress.announce(&failure);
            found
                .and_then(|()| findings::of_a_failure(&mut trials, &mut plan, &failure, &mut known))
        }
        _ => found.and_then(|()| findings::of_a_pass(&trials, &mut known)),
    };
    match explained {
        Err(error) if Interrupt::has_caused(&error) && known.failure.is_some() => {
            known.is_cut_short = true
        }
        other => other?,
    }
    known.notes.extend(trials.left_out());
    known.notes.extend(confirmer.input_files.hint(&trials, known.failure.as_ref()));
    // What a judge is sure to refuse comes before what it only may.
    known.notes.splice(..0, trials.solution().notes.iter().cloned());
    Ok(Conclusion { usage: trials.usage(), ..known })
}

struct Investigation<'t> {
    trials: Trials<'t>,
    plan: Plan,
    scope: Scope,
    confirmer: Confirmer,
    /// A mistake that was named before the search.
    named: Option<Named>,
    /// Fit to be reported at any moment.
    known: Conclusion,
}

impl Investigation<'_> {
    /// Settles the verdict, and which input shows it.
    fn find_failure(&mut self) -> Result<(), Diagnostic> {
        if self.scope.runs.is_none() && self.trials.reference.is_none() {
            self.try_witnesses()?;
        }
        if let Some(found) = self.search()? {
            self.settle(found)?;
        } else if let Some(found) = self.scope.last_resort.take().and_then(|it| it.if_it_passes) {
            self.accept(found);
        } else if let Some((trial, evidence)) = stuck::find(&mut self.trials)? {
            // Each further run on so heavy an input would cost a whole time-out.
            (self.known.failure, self.known.is_beside_the_rules) = (Some(trial), true);
            self.known.findings.extend(evidence.map(Finding::from));
        } else if let (0, Some(hint)) = (self.trials.made().len(), self.trials.left_out()) {
            return Err(Diagnostic::error("bad-reference", hint.message()));
        } else {
            self.known.notes = margins::warnings(&mut self.trials)?;
            self.known.notes.extend(self.confirmer.doubt.take());
            self.known.notes.extend(self.plan.unreached().iter().map(
                |Extent { name, end, nearest, .. }| {
                    HintKind::Unreached.says(message!(never_reached, name, end, seen = nearest))
                },
            ));
        }
        Ok(())
    }

    /// Goes straight for a listed mistake. Any other failure waits for the search, which may find
    /// a smaller input than a long game, and which asks more of a failure that nothing explains.
    fn try_witnesses(&mut self) -> Result<(), Diagnostic> {
        let witnesses =
            |are_extreme| self.plan.witnesses_that(are_extreme).into_iter().map(|it| it.1);
        let (short, long) =
            (self.scope.own.iter().cloned().chain(witnesses(false)), witnesses(true));
        self.trials.begin(message!(stage_testing));
        let found = match self.trials.find(short, Trial::fails)? {
            None => self.trials.find(long, Trial::is_wrong_answer)?,
            found => found,
        };
        if found.is_some_and(|trial| trial.is_wrong_answer()) {
            self.named = naming::name(&mut self.trials, &mut self.plan)?;
            self.scope.own.extend(self.named.iter().map(|(_, trial)| trial.input.clone()));
            self.confirmer.is_explained = self.named.is_some();
        }
        Ok(())
    }

    /// The first failure that is confirmed.
    fn search(&mut self) -> Result<Option<Confirmed>, Diagnostic> {
        // After a false alarm the same inputs are drawn again, and those that were forgotten are run.
        let start = self.plan.clone();
        self.plan = self.plan.fork();
        let first_failure = |trials: &mut Trials| self.scope.first_failure(trials, start.clone());
        self.confirmer.first_that_stands(&mut self.trials, first_failure)
    }

    /// Chooses the failure to report: a mistake's own input, or else a small one.
    fn settle(&mut self, found: Confirmed) -> Result<(), Diagnostic> {
        let trial = found.trial.clone();
        if self.accept(found) {
            return Ok(());
        }
        let (trials, plan) = (&mut self.trials, &mut self.plan);
        let mut named = self.named.take().filter(|_| !trials.takes_turns);
        if named.is_none() {
            // A solution with a real bug may share a file as well, which would mislead all that follows.
            if trials.share_a_folder() && trials.runner.has_changed_users_folder() {
                trials.take_turns();
            }
            named = naming::name(trials, plan)?;
        }
        if let Some((mistake, trial)) = named {
            let (hypothesis, inputs) = (Hypothesis::of(&mistake), trials.made().len());
            self.known.findings.push(explain(hypothesis, inputs));
            self.known.failure = Some(trial);
            return Ok(());
        }
        let Some(leniency) = form::choose_leniency(trials, plan, &trial)? else {
            return self.shrink(trial);
        };
        self.known.findings.push(form::fault(leniency, &trial).into());
        trials.overlook(leniency);
        if let Some(found) = self.search()? {
            return self.settle(found);
        }
        self.known.is_beside_the_rules = true;
        self.known.findings = vec![form::sole_fault(leniency, &trial, &self.trials).into()];
        self.trials.overlook(Leniency::Exact);
        self.shrink(trial)
    }

    /// Makes a failure the one to report, and says whether its cause is known.
    fn accept(&mut self, Confirmed { trial, cause }: Confirmed) -> bool {
        let has_cause = cause.is_some();
        self.known.failure = Some(trial);
        self.known.is_beside_the_rules |= has_cause;
        self.known.findings.extend(cause.map(Finding::from));
        has_cause
    }

    fn shrink(&mut self, failure: Trial) -> Result<(), Diagnostic> {
        // Each try at a smaller input costs a whole time-out, which is not worth it for a few lines
        // that state a small game.
        const FEW_BYTES: usize = 100;
        const FEW_STEPS: u64 = 20_000;
        let text = failure.input.text();
        let is_small = text.len() <= FEW_BYTES && failure.input.steps() <= FEW_STEPS;
        if (failure.verdict() == Verdict::TimeLimit || failure.runs_away()) && is_small {
            return Ok(());
        }
        let smaller = self.known.failure.insert(failure.clone());
        shrink::by_running(&mut self.trials, &mut self.plan, smaller)?;
        if !self.known.is_beside_the_rules
            && let Some(earlier) = earliest_parting(&mut self.trials, &mut self.plan, smaller)?
        {
            *smaller = earlier;
        }
        if smaller.input.text() != text {
            let confirmed = self.confirmer.confirm(&mut self.trials, smaller.clone())?;
            let confirmed = confirmed.filter(|found| found.trial.verdict() == failure.verdict());
            self.accept(confirmed.unwrap_or(Confirmed { trial: failure, cause: None }));
        }
        Ok(())
    }
}
