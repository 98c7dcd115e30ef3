//! Makes a failing input small, for any game.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use super::{Input, Trial, Trials};
use crate::source::Diagnostic;

/// How long the solution may be run for the sake of a smaller input.
const BUDGET: Duration = Duration::from_secs(15);

/// Follows simpler inputs for as long as one is accepted. `first_accepted` picks one and says how
/// many it passed over; those are tried again only after the others, as they rarely work then.
fn shrink<E>(
    mut input: Input,
    mut first_accepted: impl FnMut(&mut dyn Iterator<Item = Input>) -> Result<Option<(usize, Input)>, E>,
) -> Result<Input, E> {
    let mut passed_over = 0;
    loop {
        let accepted = first_accepted(&mut input.simpler().skip(passed_over))?;
        match accepted {
            Some((more, simpler)) => (passed_over, input) = (passed_over + more, simpler),
            None if passed_over > 0 => passed_over = 0,
            None => return Ok(input),
        }
    }
}

pub fn in_engine(input: Input, still_fails: impl Fn(&Input) -> bool) -> Input {
    let Ok(input) = shrink::<Infallible>(input, |simpler| {
        Ok(simpler.enumerate().find(|(_, input)| still_fails(input)))
    });
    input
}

/// Shrinks to an input on which the solution gets the same verdict.
pub fn by_running(trials: &mut Trials, failure: &Trial) -> Result<Trial, Diagnostic> {
    let mut failure = failure.clone();
    trials.begin("shrinking", None);
    let (started, verdict) = (Instant::now(), failure.verdict());
    shrink(failure.input.clone(), |simpler| {
        let in_time = simpler.take_while(|_| started.elapsed() < BUDGET);
        Ok(trials.first(in_time, |trial| trial.verdict() == verdict)?.map(
            |(passed_over, trial)| {
                failure = trial;
                (passed_over, failure.input.clone())
            },
        ))
    })?;
    Ok(failure)
}
