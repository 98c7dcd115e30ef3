//! Makes a failing input small, and its game short, by running the solution.

use crate::engine::Interrupt;
use crate::judge::{Budget, Trial, Trials};
use crate::random::Random;
use crate::search::shrink;
use crate::search::{Input, Plan, variation};
use crate::source::Diagnostic;

/// The units of work that may go to a smaller input, to another start, and to a shorter game.
const SHRINKING_WORK: u64 = 15_000;
const RESTARTING_WORK: u64 = 4000;
const SHORTENING_WORK: u64 = 4000;

/// A game of so many moves can be told whole.
pub const FEW_MOVES: u64 = 12;

/// Shrinks to an input on which the solution gets the same verdict. `failure` is always the
/// best so far, in case this is interrupted.
pub fn by_running(
    trials: &mut Trials,
    plan: &mut Plan,
    failure: &mut Trial,
) -> Result<(), Diagnostic> {
    trials.begin(message!(stage_shrinking));
    simplify(trials, failure, trials.ledger.allow(SHRINKING_WORK), None)?;
    start_again(trials, plan, failure)?;
    let (budget, random) = (trials.ledger.allow(SHORTENING_WORK), &mut Random::new(0));
    while failure.input.is_light() && is_long(&failure.input) && trials.ledger.has_left(budget) {
        let shorter = shorter(&failure.input, trials, random);
        let Some((_, trial)) =
            trials.find_within(budget, shorter, |it| fails_alike(it, failure))?
        else {
            break;
        };
        *failure = trial;
        simplify(trials, failure, budget, Some(failure.input.steps()))?;
    }
    Ok(())
}

/// Shrinking may be stuck at an input that was made for something else, such as another mistake.
/// So this looks for a lighter failure that owes nothing to it.
fn start_again(
    trials: &mut Trials,
    plan: &mut Plan,
    failure: &mut Trial,
) -> Result<(), Diagnostic> {
    const DRAWN: usize = 150;
    const TRIED: usize = 40;
    let (weight, budget) = (failure.input.weight(), trials.ledger.allow(RESTARTING_WORK));
    let drawn = (0..failure.input.affordable(DRAWN)).map(|_| plan.small_input(1));
    let mut lighter = Vec::from_iter(drawn.filter(|input| input.weight() < weight));
    // The heaviest are the likeliest to fail.
    lighter.sort_by_cached_key(|input| std::cmp::Reverse(input.weight()));
    lighter.truncate(TRIED);
    let Some((_, trial)) = trials.find_within(budget, lighter, |it| fails_alike(it, failure))?
    else {
        return Ok(());
    };
    *failure = trial;
    simplify(trials, failure, budget, None)
}

fn fails_alike(trial: &Trial, failure: &Trial) -> bool {
    trial.fails() && trial.verdict() == failure.verdict()
}

fn simplify(
    trials: &mut Trials,
    failure: &mut Trial,
    budget: Budget,
    most_steps: Option<u64>,
) -> Result<(), Diagnostic> {
    let simplest = shrink(failure.input.clone(), |input, skipped| {
        let simpler = input.simpler().skip(skipped);
        let brief = simpler.filter(|it| most_steps.is_none_or(|most| it.steps() <= most));
        let found = trials.find_within(budget, brief, |trial| fails_alike(trial, failure))?;
        Ok(found.map(|(passed_over, trial)| {
            *failure = trial;
            (passed_over, failure.input.clone())
        }))
    });
    simplest.map(drop)
}

pub fn is_long(input: &Input) -> bool {
    let interrupt = &Interrupt::default();
    input
        .cases
        .iter()
        .flat_map(|case| case.watch(interrupt))
        .any(|mut world| world.seek(FEW_MOVES + 1, interrupt).is_ok() && world.moves() > FEW_MOVES)
}

/// Inputs that are hardly heavier, and whose games take far fewer steps. They are made from this
/// one, and from the tried ones that have such games already.
fn shorter(input: &Input, trials: &Trials, random: &mut Random) -> Vec<Input> {
    const DRAWN: usize = 600;
    const TRIED: usize = 60;
    let (weight, steps) = (input.weight(), input.steps());
    let is_shorter =
        |other: &Input| other.weight() <= weight + weight / 2 && other.steps() <= steps * 3 / 4;
    let brief = trials.made().map(|trial| &trial.input).filter(|it| is_shorter(it) && !is_long(it));
    let brief = Vec::from_iter(brief);
    let drawn = (0..input.affordable(DRAWN)).filter_map(|turn| {
        let seed = if turn % 2 == 0 || brief.is_empty() { input } else { random.pick(&brief) };
        variation::varied(seed, random)
    });
    drawn.filter(is_shorter).take(TRIED).collect()
}
