//! Where a solution is caught when it does not stop, from samples of its stack.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Found, Inquiry};
use crate::judge::Trial;
use crate::message::Message;
use crate::runner::{Hint, HintKind, Loop, Samples, Verdict};

const SAMPLED_TIME: Duration = Duration::from_millis(1500);
const LEAST_SAMPLES: usize = 8;

pub fn find(Inquiry { failure, trials, .. }: &mut Inquiry) -> Found {
    if !failure.hangs() && failure.verdict() != Verdict::OutputLimit {
        return Ok(Vec::new());
    }
    trials.begin(message!(stage_loop));
    let sampled = trials.runner.sample(&trials.job(&failure.input.text(), SAMPLED_TIME))?;
    let stuck = sampled.filter(|(run, _)| !run.succeeded());
    let place = stuck.and_then(|(_, samples)| place(&samples)).map(|it| it.and(outlook(failure)));
    let is_unexplained = failure.verdict() == Verdict::MemoryLimit
        && trials.solution().warnings.is_empty()
        && !failure.has_right_output();
    let advice = is_unexplained.then(|| HintKind::Memory.says(message!(memory_advice)));
    Ok(Vec::from_iter(place.or(advice).map(Into::into)))
}

/// The loops that every sample is inside, or else a call that recurs in each.
fn place(Samples { stacks, loops }: &Samples) -> Option<Hint> {
    const MOST_NAMED: usize = 3;
    // The first ones may be of its start.
    let stacks = Some(&stacks[stacks.len() / 3..]).filter(|it| it.len() >= LEAST_SAMPLES)?;
    let depth =
        |stack: &[usize], own: &Loop| stack.iter().rev().position(|it| own.lines.contains(it));
    let is_around = |own: &&Loop| stacks.iter().all(|stack| depth(stack, own).is_some());
    let mut around = Vec::from_iter(loops.iter().filter(is_around));
    around.sort_by_key(|own| Reverse((depth(&stacks[0], own), *own.lines.start())));
    // A loop that counts is seldom the one that does not end.
    if around.iter().any(|own| !own.is_counted) {
        around.retain(|own| !own.is_counted);
    }
    let mut lines = Vec::from_iter(around.iter().take(MOST_NAMED).map(|own| *own.lines.start()));
    let looks = stacks.len();
    let message = match lines[..] {
        [] => {
            lines.push(recurring_line(stacks)?);
            message!(inside_recursion, line = lines[0], looks)
        }
        [line] => message!(inside_loop, line, looks),
        [line, ref outer @ ..] => {
            message!(inside_loops, line, outer = Message::all_of(outer), looks)
        }
    };
    Some(HintKind::Loop.says(message).at(lines))
}

/// One that is on every stack more than once.
fn recurring_line(stacks: &[Vec<usize>]) -> Option<usize> {
    let recurs =
        |line: &usize| stacks.iter().all(|it| it.iter().filter(|&own| own == line).count() > 1);
    stacks[0].iter().copied().find(recurs)
}

fn outlook(failure: &Trial) -> Message {
    /// A plain solution takes a few milliseconds for so many.
    const FEW_STEPS: u64 = 100_000;
    match () {
        () if failure.run.succeeded() => message!(outlook_ends),
        () if failure.is_stuck => message!(outlook_stuck),
        () if failure.input.steps() <= FEW_STEPS => message!(outlook_short_game),
        () => message!(outlook_long_game),
    }
}
