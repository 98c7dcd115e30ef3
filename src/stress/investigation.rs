//! From the first input to the verdict: search, confirm, name or shrink, and confirm again.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::confirm::{Confirmation, Confirmer};
use super::input_files::InputFiles;
use super::{Hint, Input, Plan, Trial, Trials, Verdict, margins, naming, shrink, symptoms};
use crate::games::Misreading;
use crate::source::Diagnostic;

/// Without `--runs`, random inputs are tried until there have been this many, or for this long.
const USUAL_RUNS: usize = 1000;
const USUAL_TIME: Duration = Duration::from_secs(6);

pub struct Conclusion {
    /// `None` if the solution passed.
    pub finding: Option<Finding>,
    /// The strongest first.
    pub hints: Vec<Hint>,
}

pub struct Finding {
    pub trial: Trial,
    pub blame: Blame,
}

pub enum Blame {
    /// The one mistake that predicts the solution's behaviour on every input tried.
    Mistake(&'static Misreading),
    /// Something other than the rules.
    Cause(Hint),
    Unknown,
}

impl Finding {
    pub fn mistake(&self) -> Option<&'static Misreading> {
        if let Blame::Mistake(mistake) = self.blame { Some(mistake) } else { None }
    }
}

struct Investigation<'i> {
    trials: &'i mut Trials,
    confirmer: Confirmer,
    input_files: InputFiles,
}

/// Tries the user's own inputs, and then those of the plan.
pub fn investigate(
    trials: &mut Trials,
    plan: &mut Plan,
    own: Vec<Input>,
    runs: Option<usize>,
) -> Result<Conclusion, Diagnostic> {
    let mut investigation = Investigation {
        trials,
        confirmer: Confirmer::default(),
        input_files: InputFiles::default(),
    };
    let count = own.len() + runs.unwrap_or(USUAL_RUNS);
    let finding = match investigation.search(own.into_iter().chain(planned(plan, runs)), count)? {
        Some(Finding { trial, blame: Blame::Unknown }) => Some(investigation.explain(plan, trial)?),
        other => other,
    };
    investigation.conclude(finding)
}

fn planned(plan: &mut Plan, runs: Option<usize>) -> impl Iterator<Item = Input> {
    let essential = plan.essential().into_iter().map(|(_, input)| input);
    // The clock starts with the first random input, so that a slow solution meets enough of them.
    let started = LazyCell::new(Instant::now as fn() -> Instant);
    let is_in_time = move |_: &Input| runs.is_some() || started.elapsed() < USUAL_TIME;
    let random = std::iter::repeat_with(|| plan.random_input()).take_while(is_in_time);
    let mut seen = HashSet::new();
    essential
        .chain(random)
        .filter(move |input| seen.insert(input.text()))
        .take(runs.unwrap_or(USUAL_RUNS))
}

impl Investigation<'_> {
    /// The first failure that is confirmed.
    fn search(
        &mut self,
        mut inputs: impl Iterator<Item = Input>,
        count: usize,
    ) -> Result<Option<Finding>, Diagnostic> {
        let mut taken = Vec::new();
        loop {
            self.trials.begin("testing", Some(count));
            // After a false alarm, the inputs whose trials were forgotten are run again.
            let again = taken.clone();
            let fresh = inputs.by_ref().inspect(|input| taken.push(input.clone()));
            let Some((_, failure)) =
                self.trials.first(again.into_iter().chain(fresh), Trial::fails)?
            else {
                return Ok(None);
            };
            if !self.input_files.offer(self.trials, &failure)?
                && let Some(finding) = self.confirm(failure)?
            {
                self.input_files.check(self.trials, &finding.trial)?;
                return self.trials.solution.misreading.clone().map_or(Ok(Some(finding)), Err);
            }
        }
    }

    fn confirm(&mut self, failure: Trial) -> Result<Option<Finding>, Diagnostic> {
        Ok(match self.confirmer.confirm(self.trials, failure)? {
            Confirmation::Steady(trial) => {
                let blame =
                    symptoms::cause(self.trials, &trial).map_or(Blame::Unknown, Blame::Cause);
                Some(Finding { trial, blame })
            }
            Confirmation::Unsteady(trial, hint) => {
                Some(Finding { trial, blame: Blame::Cause(hint) })
            }
            Confirmation::Withdrawn => None,
        })
    }

    fn explain(&mut self, plan: &mut Plan, failure: Trial) -> Result<Finding, Diagnostic> {
        // A solution with a real bug may share a file as well, which would mislead all that follows.
        if self.trials.solution.has_written_in_shared_folder() {
            self.trials.take_turns();
        }
        if let Some((mistake, trial)) = naming::name(self.trials, plan)? {
            return Ok(Finding { trial, blame: Blame::Mistake(mistake) });
        }
        // Each try at a smaller input costs a whole time-out, which a few lines are not worth.
        const FEW_BYTES: usize = 100;
        let text = failure.input.text();
        let smaller = match failure.verdict() == Verdict::TimeLimit && text.len() <= FEW_BYTES {
            true => None,
            false => Some(shrink::by_running(self.trials, &failure)?),
        };
        let confirmed = match smaller.filter(|smaller| smaller.input.text() != text) {
            Some(smaller) => {
                self.confirm(smaller)?.filter(|found| found.trial.verdict() == failure.verdict())
            }
            None => None,
        };
        Ok(confirmed.unwrap_or(Finding { trial: failure, blame: Blame::Unknown }))
    }

    fn conclude(self, finding: Option<Finding>) -> Result<Conclusion, Diagnostic> {
        let Self { trials, confirmer, input_files } = self;
        let mut hints = match &finding {
            None => [margins::warnings(trials)?, Vec::from_iter(confirmer.doubt)].concat(),
            Some(Finding { trial, blame: Blame::Unknown }) => symptoms::leads(trials, trial)?,
            Some(Finding { blame: Blame::Cause(hint), .. }) => vec![hint.clone()],
            Some(Finding { blame: Blame::Mistake(_), .. }) => Vec::new(),
        };
        hints.extend(input_files.hint(trials, finding.as_ref().map(|finding| &finding.trial)));
        hints.extend(trials.solution.built.notes.iter().cloned());
        Ok(Conclusion { finding, hints })
    }
}
