//! The solution's own line: where one of its variables first goes wrong, and an edit that mends it.

mod blame;
mod copies;
mod earliest;
mod edits;
#[cfg(any(test, not(feature = "native")))]
pub mod pasted;
mod recordings;
mod rule;
mod words;

use self::blame::{Blame, Share, helping_lines};
pub use self::earliest::earliest_parting;
use self::edits::{Confirmed, Tried};
use self::recordings::{choose, printed, record, recorded};
use self::rule::broken_rule;
use self::words::Lead;
use super::inquiry::gather;
use super::{Found, Inquiry};
use crate::diagnosis::Finding;
use crate::diagnosis::watching::{Parting, Watch, WatchedGame};
use crate::judge::{Trial, Trials};
use crate::runner::Runner;
use crate::source::Diagnostic;

/// Less than this may be chance.
const LEAST_FAILURES: usize = 3;

pub fn find(inquiry: &mut Inquiry) -> Found {
    let Trial { input, run, leniency, .. } = inquiry.failure;
    let has_prints = !run.stderr.is_empty() || leniency.drops_lines();
    if !input.is_light() || !(has_prints || inquiry.trials.solution().can_be_recorded) {
        return Ok(Vec::new());
    }
    gather(inquiry)?;
    inquiry.trials.begin(message!(stage_watching));
    let chosen = choose(inquiry);
    let games = record(inquiry.trials, &chosen);
    let games = inquiry.or_skipped(games, message!(sought_wrong_move))?;
    let (Some(shown), Some(source)) = (games.first(), &inquiry.trials.solution().source) else {
        return Ok(Vec::from_iter(by_prints(inquiry, &chosen)));
    };
    let mut watch = Watch::learn(&games);

    inquiry.trials.begin(message!(stage_editing));
    let tried = edits::try_out(inquiry, &chosen, shown, &watch);
    // After Ctrl-C the wrong move is still worth telling.
    let Tried { helps, confirmed } =
        inquiry.or_skipped(tried, message!(sought_edit)).unwrap_or_default();
    if let Some((_, Confirmed::Passes(mended, _))) = &confirmed {
        drop_the_harmless(inquiry.trials, &**mended, &chosen[0], &mut watch)?;
    }

    let functions = &inquiry.trials.runner.functions();
    let repair = confirmed.as_ref().map(|(edit, how)| words::repair(source, edit, how));
    // An edit that only keeps a crash from happening says less than the crash does.
    let helps = if inquiry.failure.is_wrong_answer() { &helps[..] } else { &[] };
    // A move that a crash cuts short is not wrong, and the crash has its own line.
    let has_crashed = inquiry.failure.run.exception.is_some();
    let watched = match &watch.parting(shown).filter(|_| !has_crashed) {
        Some(parting) => {
            let blame = Blame { parting, watch: &watch, games: &games, source, functions };
            let mended = confirmed.iter().find(|(_, how)| matches!(how, Confirmed::Passes(..)));
            let reasons = blame.reasons(mended.map(|(edit, _)| edit.line), helps);
            let rule = broken_rule(parting, &watch, &games, inquiry.trials.interrupt);
            Vec::from_iter(
                Lead { parting, watch: &watch, rule }.in_a_variable(reasons, blame.region()),
            )
        }
        None if repair.is_some() || !inquiry.failure.is_wrong_answer() => Vec::new(),
        None => {
            let helping = words::helping(helping_lines(helps, Share::Most));
            let printed = by_prints(inquiry, &chosen);
            let right =
                words::right_throughout(&watch, shown, functions).filter(|_| printed.is_none());
            [printed, helping, right].into_iter().flatten().collect()
        }
    };
    Ok(watched.into_iter().chain(repair).collect())
}

fn by_prints(inquiry: &Inquiry, chosen: &[Trial]) -> Option<Finding> {
    let games = printed(inquiry.trials, chosen);
    let watch = Watch::learn(&games);
    let parting = &watch.parting(games.first()?)?;
    let rule = broken_rule(parting, &watch, &games, inquiry.trials.interrupt);
    Lead { parting, watch: &watch, rule }.in_prints()
}

/// A column that leaves the truth in the mended solution too is only kept in another way.
fn drop_the_harmless(
    trials: &Trials,
    mended: &dyn Runner,
    failure: &Trial,
    watch: &mut Watch,
) -> Result<(), Diagnostic> {
    let mut own = trials.of_another(mended);
    let trial = own.find([failure.input.clone()], |_| true)?;
    let game: Option<WatchedGame> = trial.and_then(|it| recorded(&own, &it, None).ok()?);
    if let Some(game) = game {
        let rounds = watch.rounds(&game);
        watch.followers.retain(|follower| Parting::of(follower, &game, &rounds).is_none());
    }
    Ok(())
}
