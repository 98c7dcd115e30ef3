//! Makes sure that a failure is the solution's own, and not that of the way it was run.

use std::time::Duration;

use super::input_files::InputFiles;
use super::{Trial, Trials, symptoms};
use crate::runner::{Hint, HintKind, Verdict};
use crate::search::Input;
use crate::source::Diagnostic;

/// A failure is steady once it has come again this often.
const REPEATS: usize = 4;
/// A failure that has not come back after this many runs alone is put down to the other runs.
const PASSES: usize = 60;
/// An input that takes long is run again for only so many units of work.
const WORK: u64 = 1500;
/// How long a run goes on past its limit, to tell a slow solution from one that hangs.
const OVERTIME: Duration = Duration::from_secs(4);
/// A busy machine may stall a run or two. More than that is the solution's doing.
const EXCUSED_STALLS: usize = 2;

/// A failure that stands, with its cause if that is plain and lies outside the rules.
pub struct Confirmed {
    pub trial: Trial,
    pub cause: Option<Hint>,
}

#[derive(Default)]
pub struct Confirmer {
    /// The runs that timed out alone, and then took a fraction of their time.
    stalls: usize,
    /// Whether the next failure was foreseen, so that one run alone will do.
    pub is_explained: bool,
    /// What was learnt from a failure that was withdrawn.
    pub doubt: Option<Hint>,
    /// How the machine may have had a part in the last failure that stood.
    pub machine_note: Option<Hint>,
    pub input_files: InputFiles,
}

/// An input of an earlier run that has failed again.
pub struct StillFailing {
    pub input: Input,
    /// What to report if it passes after all, since an announced failure cannot be taken back.
    pub if_it_passes: Option<Confirmed>,
}

/// Tries inputs that have failed before, and gives the first that still does. Its failure is
/// announced if one more run settles it, as it does not for a time-out.
pub fn retry(mut trials: Trials, inputs: &[Input]) -> Result<Option<StillFailing>, Diagnostic> {
    let mut failing = None;
    let next_failure = |trials: &mut Trials| {
        let found = trials.find(inputs.iter().cloned(), Trial::fails)?;
        failing = found.as_ref().map(|trial| trial.input.clone());
        Ok(found.filter(|trial| !trial.hangs()))
    };
    let mut confirmer = Confirmer { is_explained: true, ..Confirmer::default() };
    let confirmed = confirmer.first_that_stands(&mut trials, next_failure)?;
    if let Some(confirmed) = &confirmed {
        trials.progress.remark(message!(still_fails));
        trials.progress.announce(&confirmed.trial);
    } else if !inputs.is_empty() && trials.passes_all(inputs) {
        trials.progress.remark(message!(passes_now, count = inputs.len()));
    }
    let if_it_passes = confirmed.map(|it| match &it.cause {
        Some(Hint { kind: HintKind::Unsteady, .. }) => it,
        _ => unsteady(it.trial, 2, 3),
    });
    Ok(failing.map(|input| StillFailing { input, if_it_passes }))
}

impl Confirmer {
    /// After each false alarm the circumstances are changed, and `first_failure` is asked again.
    pub fn first_that_stands(
        &mut self,
        trials: &mut Trials,
        mut first_failure: impl FnMut(&mut Trials) -> Result<Option<Trial>, Diagnostic>,
    ) -> Result<Option<Confirmed>, Diagnostic> {
        while let Some(failure) = first_failure(trials)? {
            if !self.input_files.offer(trials, &failure)?
                && let Some(found) = self.confirm(trials, failure)?
            {
                let has_ever_ended = trials.made().any(|trial| trial.run.succeeded());
                let Trial { run, limits, .. } = &found.trial;
                self.machine_note = trials.runner.check_machine(run, *limits, has_ever_ended)?;
                self.input_files.check(trials, &found.trial)?;
                return trials.solution().encoding_error.clone().map_or(Ok(Some(found)), Err);
            }
        }
        Ok(None)
    }

    /// `None` if the circumstances were to blame, which have now been changed.
    pub fn confirm(
        &mut self,
        trials: &mut Trials,
        failure: Trial,
    ) -> Result<Option<Confirmed>, Diagnostic> {
        trials.begin(message!(stage_confirming));
        trials.reference.map_or(Ok(()), |it| it.check_steady(&failure.input))?;
        if failure.hangs() { self.limit(trials, failure) } else { self.behaviour(trials, failure) }
    }

    /// Time and memory vary from run to run, so one run alone decides.
    fn limit(
        &mut self,
        trials: &mut Trials,
        failure: Trial,
    ) -> Result<Option<Confirmed>, Diagnostic> {
        let again = trials.repeat(&failure.input, OVERTIME)?;
        match () {
            () if again.hangs() => return Ok(Some(steady(trials, again))),
            () if failure.verdict() == Verdict::MemoryLimit => {}
            () if !trials.is_patient => trials.is_patient = true,
            () if !failure.was_alone => trials.take_turns(),
            () => self.stalls += usize::from(again.run.time < failure.run.time / 4),
        }
        if self.stalls > EXCUSED_STALLS {
            return Ok(Some(unsteady(failure, 1, 2)));
        }
        trials.forget(|trial| trial.verdict() == Verdict::TimeLimit);
        Ok(None)
    }

    fn behaviour(
        &mut self,
        trials: &mut Trials,
        failure: Trial,
    ) -> Result<Option<Confirmed>, Diagnostic> {
        let (budget, input) = (trials.ledger.allow(WORK), failure.input.clone());
        let needed = if std::mem::take(&mut self.is_explained) { 1 } else { REPEATS };
        let (mut failures, mut passes) = (Vec::from_iter(failure.was_alone.then_some(failure)), 0);
        for repeats in 1..=PASSES {
            let again = trials.repeat(&input, Duration::ZERO)?;
            match again.fails() {
                true => failures.push(again),
                false => passes += 1,
            }
            let (count, is_spent) = (failures.len(), !trials.ledger.has_left(budget));
            if count > 0 && passes > 0 {
                return Ok(Some(unsteady(failures.swap_remove(0), count, count + passes)));
            } else if count > 0 && (repeats == needed || is_spent) {
                return Ok(Some(steady(trials, failures.swap_remove(count - 1))));
            } else if is_spent {
                break;
            }
        }
        self.doubt = Some(match trials.share_a_folder() {
            true => HintKind::WritesFile.says(message!(runs_took_turns)),
            false => (HintKind::Unsteady.says(message!(failed_once_beside_others, passes)))
                .and(message!(failed_once_advice, causes = message!(unsteady_causes))),
        });
        trials.take_turns();
        Ok(None)
    }
}

fn steady(trials: &Trials, trial: Trial) -> Confirmed {
    Confirmed { cause: symptoms::cause(trials.solution(), &trial), trial }
}

fn unsteady(trial: Trial, failures: usize, runs: usize) -> Confirmed {
    let advice = message!(unsteady_advice, causes = message!(unsteady_causes));
    let cause = HintKind::Unsteady.says(message!(unsteady, failures, runs)).and(advice);
    Confirmed { trial, cause: Some(cause) }
}
