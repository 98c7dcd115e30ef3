//! What a judge may still refuse in a solution that has passed. Its machine and its tests are not
//! these, so each is a warning and no verdict.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Trial, Trials, seconds};
use crate::runner::{Hint, HintKind, Limits, Verdict};
use crate::source::Diagnostic;

/// How many of the longest games are played on a small stack.
const DEEP_INPUTS: usize = 3;

pub fn warnings(trials: &mut Trials) -> Result<Vec<Hint>, Diagnostic> {
    trials.begin(message!(stage_measuring));
    Ok([stack(trials)?, time(trials)?].into_iter().flatten().collect())
}

fn stack(trials: &mut Trials) -> Result<Option<Hint>, Diagnostic> {
    let Some(judge) = trials.terms.named_judge() else { return Ok(None) };
    let Some(megabytes) = judge.stack_megabytes.filter(|_| trials.solution().can_shrink_stack)
    else {
        return Ok(None);
    };
    let mut inputs = Vec::from_iter(trials.made().map(|trial| trial.input.clone()));
    inputs.sort_by_cached_key(|input| (Reverse(input.steps()), input.text()));
    for input in inputs.iter().filter(|input| input.is_legal()).take(DEEP_INPUTS) {
        let trial = trials.experiment(input, |usual| Limits { has_small_stack: true, ..usual })?;
        if trial.verdict() == Verdict::RuntimeError {
            let message = message!(needs_more_stack, megabytes, judge = judge.name);
            return Ok(Some(HintKind::Stack.says(message)));
        }
    }
    Ok(None)
}

fn time(trials: &mut Trials) -> Result<Option<Hint>, Diagnostic> {
    let (limit, judge) = (trials.judges_time(), trials.terms.timekeeper());
    let is_slowed = trials.solution().is_slowed;
    let is_late = |it: &&Trial| {
        ((it.run.time > limit && !is_slowed) || it.is_excused()) && it.input.is_legal()
    };
    let Some(mut slowest) = trials.made().filter(is_late).max_by_key(|it| it.run.time).cloned()
    else {
        return Ok(None);
    };
    let allowed = seconds(limit);
    if slowest.is_excused() {
        let message = message!(largest_not_checked, seconds = seconds(slowest.limits.time));
        let advice = (!is_slowed).then(|| message!(largest_not_checked_advice, judge, allowed));
        return Ok(Some(advice.into_iter().fold(HintKind::Slow.says(message), Hint::and)));
    }
    // Another run or a cold start may have held it up.
    if slowest.run.time < 2 * limit + Duration::from_secs(2) {
        slowest = trials.experiment(&slowest.input, |usual| usual)?;
    }
    let message = message!(may_be_too_slow, seconds = seconds(slowest.run.time), judge, allowed);
    let hint = HintKind::Slow.says(message).and(message!(may_be_too_slow_advice));
    Ok((slowest.run.time > limit).then_some(hint))
}
