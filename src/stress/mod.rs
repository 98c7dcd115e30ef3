//! Finds an input on which a solution is wrong, makes it small, and names the misread rule.
//! Knows games only through `Variant` and `Case`.
//!
//! The engine is far cheaper than starting a solution, so all searching is done in the engine,
//! and the solution is started only on the inputs that tell the most.

mod input;
mod naming;
mod parting;
mod plan;
mod shrink;
mod solution;
mod trials;

use std::cell::LazyCell;
use std::collections::HashSet;
use std::time::{Duration, Instant};

pub use input::Input;
pub use parting::Parting;
pub use plan::Plan;
pub use solution::{Program, Solution, Unusable};
pub use trials::{Trial, Trials, Verdict};

use crate::games::Misreading;
use crate::source::Diagnostic;

/// Without `--runs`, random inputs are tried until there have been this many, or for this long.
const USUAL_RUNS: usize = 1000;
const USUAL_TIME: Duration = Duration::from_secs(6);

pub struct Finding {
    pub trial: Trial,
    /// The one mistake that predicts the solution's behaviour on every input tried.
    pub mistake: Option<&'static Misreading>,
}

/// Tries the user's own inputs, and then those of the plan. `None` if the solution passes them all.
pub fn investigate(
    trials: &mut Trials,
    plan: &mut Plan,
    own: Vec<Input>,
    runs: Option<usize>,
) -> Result<Option<Finding>, Diagnostic> {
    let Some(failure) = search(trials, plan, own, runs)? else { return Ok(None) };
    if let Some((mistake, trial)) = naming::name(trials, plan)? {
        return Ok(Some(Finding { trial, mistake: Some(mistake) }));
    }
    Ok(Some(Finding { trial: shrink::by_running(trials, failure)?, mistake: None }))
}

fn search(
    trials: &mut Trials,
    plan: &mut Plan,
    own: Vec<Input>,
    runs: Option<usize>,
) -> Result<Option<Trial>, Diagnostic> {
    trials.begin("testing", Some(own.len() + runs.unwrap_or(USUAL_RUNS)));
    let fails = |trial: &Trial| trial.verdict != Verdict::Accepted;
    let essential = plan.essential().into_iter().map(|(_, input)| input);
    // The clock starts with the first random input, so that a slow solution meets enough of them.
    let started = LazyCell::new(Instant::now);
    let is_in_time = |_: &Input| runs.is_some() || started.elapsed() < USUAL_TIME;
    let random = std::iter::repeat_with(|| plan.random_input()).take_while(is_in_time);
    let mut seen = HashSet::new();
    let planned = essential
        .chain(random)
        .filter(|input| seen.insert(input.text()))
        .take(runs.unwrap_or(USUAL_RUNS));
    Ok(trials.first(own.into_iter().chain(planned), fails)?.map(|(_, trial)| trial))
}
