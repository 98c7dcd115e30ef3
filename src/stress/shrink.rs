//! Makes a failing input small, for any game.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use super::{Input, Trial, Trials};
use crate::games::shrink;
use crate::source::Diagnostic;

/// How long the solution may be run for the sake of a smaller input.
const BUDGET: Duration = Duration::from_secs(15);

pub fn in_engine(input: Input, still_fails: impl Fn(&Input) -> bool) -> Input {
    let Ok(input) = shrink::<_, Infallible>(input, |input, skipped| {
        Ok(input.simpler().skip(skipped).enumerate().find(|(_, input)| still_fails(input)))
    });
    input
}

/// Shrinks to an input on which the solution gets the same verdict.
pub fn by_running(trials: &mut Trials, failure: &Trial) -> Result<Trial, Diagnostic> {
    let mut failure = failure.clone();
    trials.begin("shrinking", None);
    let (started, verdict) = (Instant::now(), failure.verdict());
    shrink(failure.input.clone(), |input, skipped| {
        let in_time = input.simpler().skip(skipped).take_while(|_| started.elapsed() < BUDGET);
        Ok(trials.first(in_time, |trial| trial.fails() && trial.verdict() == verdict)?.map(
            |(passed_over, trial)| {
                failure = trial;
                (passed_over, failure.input.clone())
            },
        ))
    })?;
    Ok(failure)
}
