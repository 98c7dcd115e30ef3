//! Shrinks a long game for the earliest wrong move, which its answer alone does not show.

use super::recordings::{choose, record, recorded};
use crate::diagnosis::FEW_MOVES;
use crate::diagnosis::findings::inquiry::{Inquiry, gather};
use crate::diagnosis::shrink::is_long;
use crate::diagnosis::watching::{Watch, WatchedGame};
use crate::judge::{Trial, Trials};
use crate::parallel;
use crate::search::Plan;
use crate::source::Diagnostic;

const ROUNDS: usize = 3;
/// In each round so many variants are run, within so much work, and so many failures are recorded.
const VARIANTS: usize = 40;
const WORK: u64 = 600;
const RECORDED: usize = 8;

/// A wrong answer on an input that is not much heavier, and on which the solution goes wrong sooner.
pub fn earliest_parting(
    trials: &mut Trials,
    plan: &mut Plan,
    failure: &Trial,
) -> Result<Option<Trial>, Diagnostic> {
    if !(failure.is_wrong_answer() && failure.input.is_light() && is_long(&failure.input))
        || trials.reference.is_some()
    {
        return Ok(None);
    }
    let inquiry = &mut Inquiry::new(trials, plan, failure);
    // Whatever keeps it from being recorded is told when it is watched for the report.
    if !recorded(inquiry.trials, failure, None).is_ok_and(|game| game.is_some()) {
        return inquiry.check().map(|()| None);
    }
    gather(inquiry)?;
    let games = record(inquiry.trials, &choose(inquiry))?;
    let watch = Watch::learn(&games);
    let wrong_move = |game: &WatchedGame| watch.parting(game).map(|parting| parting.at as u64);
    let Some(mut soonest) = games.first().and_then(wrong_move) else { return Ok(None) };
    let (mut best, mut seen) = (None, 0);
    for _ in 0..ROUNDS {
        if soonest <= FEW_MOVES {
            break;
        }
        let variants = inquiry.variants(VARIANTS);
        inquiry.trials.run_within(WORK, variants)?;
        let trials = &*inquiry.trials;
        let is_light = |it: &&Trial| {
            it.input.weight() <= 2 * failure.input.weight() && it.input.cases.len() == 1
        };
        let mut new = Vec::from_iter(
            trials.made().skip(seen).filter(|it| it.is_wrong_answer()).filter(is_light),
        );
        new.sort_by_key(|trial| trial.input.steps());
        let timed = parallel::map(new.into_iter().take(RECORDED), |trial| {
            Some((wrong_move(&recorded(trials, trial, None).ok()??)?, trial))
        });
        if let Some((at, trial)) =
            timed.flatten().min_by_key(|(at, _)| *at).filter(|(at, _)| *at < soonest)
        {
            (soonest, best) = (at, Some(trial.clone()));
        }
        seen = trials.made().len();
    }
    inquiry.check().map(|()| best)
}
