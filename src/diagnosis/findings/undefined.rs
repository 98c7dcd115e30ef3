//! What the sanitizers say of a solution in C or C++. Right programs trip them too, so a line is a
//! lead only if the inputs that pass mostly leave it alone.

use std::time::Duration;

use super::inquiry::spread;
use super::{Found, Inquiry};
use crate::judge::Trials;
use crate::parallel;
use crate::runner::{Defect, Ending, Hint, HintKind, Verdict, Watched};
use crate::search::Input;
use crate::source::Diagnostic;

const RUN_TIME: Duration = Duration::from_secs(3);
const MOST_LINES: usize = 2;

fn sanitize(trials: &Trials, input: &Input) -> Watched<Vec<Defect>> {
    trials.runner.sanitize(&trials.job(&input.text(), RUN_TIME))
}

fn defects(trials: &Trials, input: &Input) -> Result<Vec<Defect>, Diagnostic> {
    Ok(sanitize(trials, input)?.map(|(_, defects)| defects).unwrap_or_default())
}

pub fn find(inquiry: &mut Inquiry) -> Found {
    /// How many passes the failure is compared with, and the work that may go to finding them.
    const COMPARED: usize = 18;
    const WORK: u64 = 3000;
    inquiry.trials.begin(message!(stage_sanitizers));
    let mut own = defects(inquiry.trials, &inquiry.failure.input)?;
    if own.is_empty() {
        return Ok(Vec::new());
    }
    let others = [inquiry.variants(COMPARED), inquiry.fresh(COMPARED)].concat();
    inquiry.trials.run_within(WORK, others)?;
    let passes = spread(inquiry.passes().filter(|trial| trial.input.is_light()), COMPARED);
    let trials = &*inquiry.trials;
    let in_passes = parallel::map(&passes, |trial| defects(trials, &trial.input));
    let in_passes: Vec<Vec<Defect>> = in_passes.collect::<Result<_, _>>()?;
    let also = |defect: &Defect| {
        in_passes.iter().filter(|found| found.iter().any(|it| it.line == defect.line)).count()
    };

    let has_crashed = inquiry.failure.verdict() == Verdict::RuntimeError;
    own.retain(|defect| 3 * also(defect) <= passes.len() || (has_crashed && defect.is_fatal));
    own.sort_by_key(also);
    let hints = own.iter().take(MOST_LINES).map(|defect @ Defect { line, action, .. }| {
        let kind = if defect.is_undefined { HintKind::UndefinedBehaviour } else { HintKind::Crash };
        let seen = match passes.len() {
            0 => message!(defect_seen),
            passes => message!(defect_seen_beside_passes, also = also(defect), passes),
        };
        kind.says(message!(defect_on_line, line, action)).and(seen).at([*line])
    });
    Ok(hints.map(Into::into).collect())
}

/// A warning for a solution that has passed.
pub fn in_a_pass(trials: &Trials) -> Result<Option<Hint>, Diagnostic> {
    /// The sanitizers are slow, so they see only so many inputs, and so many steps in all.
    const MOST_INPUTS: usize = 250;
    const MOST_STEPS: u64 = 30_000_000;
    const BATCH: usize = 8;
    trials.begin(message!(stage_sanitizers));
    // The essential inputs were tried first.
    let mut inputs = Vec::from_iter(trials.made().take(MOST_INPUTS).map(|trial| &trial.input));
    inputs.sort_by_cached_key(|input| !input.is_light());
    let mut steps = 0;
    for batch in inputs.chunks(BATCH) {
        let runs = parallel::map(batch, |input| sanitize(trials, input));
        let Some(runs): Option<Vec<_>> = runs.collect::<Result<_, _>>()? else { break };
        for (input, (_, defects)) in batch.iter().zip(&runs) {
            if let Some(Defect { line, action, .. }) = defects.iter().find(|it| it.is_undefined)
                && input.is_legal()
            {
                let hint =
                    HintKind::UndefinedBehaviour.says(message!(defect_in_a_pass, line, action));
                return Ok(Some(hint.and(message!(defect_in_a_pass_advice)).at([*line])));
            }
            steps += input.steps();
        }
        if steps > MOST_STEPS || runs.iter().any(|(run, _)| run.ending == Ending::TimedOut) {
            break;
        }
    }
    Ok(None)
}
