//! Chooses the inputs on which a solution is watched, and records it on them.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::diagnosis::findings::inquiry::{Inquiry, spread};
use crate::diagnosis::watching::{Truth, WatchedGame, from_prints};
use crate::judge::{Trial, Trials};
use crate::parallel;
use crate::runner::Recording;
use crate::source::Diagnostic;

const FAILURES: usize = 10;
const PASSES: usize = 14;
/// The moves that are followed on the input that is shown, and on each other one.
const MOST_MOVES: [usize; 2] = [400, 60];
/// A game of more steps takes too long to record, and one of more bytes is no small input.
const MOST_STEPS: u64 = 60_000;
const MOST_BYTES: usize = 1500;
/// Nor is a game on more cells than this, unless the shown one has as many.
const MOST_CELLS: i64 = 400;
/// The lines and writes that are recorded on the shown input, at least on each other, and in all.
const MOST_ENTRIES: usize = 400_000;
const LEAST_ENTRIES: usize = 25_000;
const ALL_ENTRIES: usize = 900_000;
/// Another game may have so many times the entries of a usual one.
const ROOM: usize = 3;
const LEAST_GAMES: usize = 9;

/// The failure that is shown, and then small inputs that fail and that pass, in turn.
pub fn choose(inquiry: &Inquiry) -> Vec<Trial> {
    let shown = inquiry.failure;
    let most_steps = MOST_STEPS.max(2 * shown.input.steps());
    let cells = |trial: &Trial| {
        let world = trial.input.cases[0].watch(inquiry.trials.interrupt);
        world.map_or(0, |world| world.layout().width * world.layout().height)
    };
    let most_cells = MOST_CELLS.max(cells(shown));
    let is_small = |trial: &&Trial| {
        let (input, text) = (&trial.input, trial.input.text());
        let is_light = input.is_light() && input.steps() <= most_steps && text.len() <= MOST_BYTES;
        is_light
            && input.cases.len() == 1
            && text != shown.input.text()
            && cells(trial) <= most_cells
    };
    let of_both_kinds = |trials: Vec<&Trial>, count: usize| {
        // Near misses show what goes with failing, and the others guard against chance.
        let (near, mut far): (Vec<_>, Vec<_>) =
            trials.into_iter().partition(|it| inquiry.is_variant(&it.input));
        far.sort_by_key(|trial| Reverse(trial.input.steps()));
        let mut chosen = spread(near, count - far.len().min(count / 2));
        chosen.extend(spread(far, count - chosen.len()));
        Vec::from_iter(chosen.into_iter().cloned())
    };
    let failures = inquiry.failures().filter(is_small).filter(|it| !it.hangs() && !it.runs_away());
    let mut failures = of_both_kinds(failures.collect(), FAILURES - 1).into_iter();
    let mut passes = of_both_kinds(inquiry.passes().filter(is_small).collect(), PASSES).into_iter();
    let turn = |_| [passes.next(), passes.next(), failures.next()];
    [shown.clone()].into_iter().chain((0..FAILURES).flat_map(turn).flatten()).collect()
}

/// A game for each trial that can be recorded, and none at all unless the first can.
pub fn record(trials: &Trials, chosen: &[Trial]) -> Result<Vec<WatchedGame>, Diagnostic> {
    let Some(shown) = recorded(trials, &chosen[0], None)? else {
        return Ok(Vec::new());
    };
    let mut usual = shown.recording.end();
    if ROOM * usual > LEAST_ENTRIES && !shown.truth.states.is_empty() {
        // The solution may have played on and on there, far beyond the moves that are followed.
        usual = usual.min(entries_of_followed_moves(trials, chosen)?.unwrap_or(usual));
    }
    let entries = (ROOM * usual).clamp(LEAST_ENTRIES, MOST_ENTRIES / 2);
    let count =
        if shown.truth.states.is_empty() { 0 } else { LEAST_GAMES.max(ALL_ENTRIES / entries) };
    let others =
        parallel::map(chosen.iter().skip(1).take(count), |it| recorded(trials, it, Some(entries)));
    [Ok(shown)].into_iter().chain(others.filter_map(Result::transpose)).collect()
}

/// Estimates the entries that the followed moves need, from the longest game that passes and is
/// followed to its end.
fn entries_of_followed_moves(
    trials: &Trials,
    chosen: &[Trial],
) -> Result<Option<usize>, Diagnostic> {
    let is_short = |trial: &&Trial| truth(trials, trial, false).is_some_and(|it| it.is_whole);
    let mut passes = Vec::from_iter(chosen.iter().filter(|trial| !trial.fails()));
    passes.sort_by_key(|trial| trial.input.steps());
    let Some(trial) = passes.into_iter().rfind(is_short) else { return Ok(None) };
    let game = recorded(trials, trial, Some(LEAST_ENTRIES))?;
    let whole = game.filter(|game| game.recording.is_whole);
    Ok(whole.map(|game| game.recording.end() * MOST_MOVES[1] / game.truth.moves.len()))
}

/// With a number of `entries`, only the start of the game is wanted.
pub fn recorded(
    trials: &Trials,
    trial: &Trial,
    entries: Option<usize>,
) -> Result<Option<WatchedGame>, Diagnostic> {
    let Some((run, recording)) = trials.record(&trial.input, entries.unwrap_or(MOST_ENTRIES))?
    else {
        return Ok(None);
    };
    // Another build of a program with undefined behaviour may do something else.
    let is_alike = !recording.is_whole || (run.stdout == trial.run.stdout && run.succeeded());
    let truth = (is_alike && recording.end() > 0)
        .then(|| truth(trials, trial, entries.is_none()))
        .flatten();
    Ok(truth.map(|truth| game(truth, recording, trial)))
}

/// As `record`, but from what the solution has printed besides its answer.
pub fn printed(trials: &Trials, chosen: &[Trial]) -> Vec<WatchedGame> {
    let read = |(position, trial): (usize, &Trial)| {
        let extra = if trial.leniency.drops_lines() { &*trial.run.stdout } else { "" };
        let recording = from_prints(&[&trial.run.stderr, extra].join("\n"), trial.run.succeeded());
        (recording.end() > 0).then_some(())?;
        Some(game(truth(trials, trial, position == 0)?, Arc::new(recording), trial))
    };
    let Some(shown) = read((0, &chosen[0])) else { return Vec::new() };
    [shown]
        .into_iter()
        .chain(parallel::map(chosen.iter().enumerate().skip(1), read).flatten())
        .collect()
}

fn game(truth: Truth, recording: Arc<Recording>, trial: &Trial) -> WatchedGame {
    WatchedGame::new(truth, recording, trial.fails(), [&trial.expected, &trial.answer()])
}

/// Where there is no one game to follow, it has no observations.
fn truth(trials: &Trials, trial: &Trial, is_shown: bool) -> Option<Truth> {
    match &trial.input.cases[..] {
        [case] if trials.reference.is_none() && !case.is_search() => {
            Truth::of(case, MOST_MOVES[usize::from(!is_shown)], trials.interrupt).ok()
        }
        _ => Some(Truth::default()),
    }
}
