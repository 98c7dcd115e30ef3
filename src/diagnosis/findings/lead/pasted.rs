//! What a solution's debug output shows where it is pasted, and the solution cannot be run.

use super::words::Wrong;
use crate::diagnosis::Finding;
use crate::diagnosis::watching::{Comparison, Truth, WatchedGame, from_prints};
use crate::engine::{Fault, Interrupt};
use crate::problem::Case;

/// The moves that are followed, and the cells in all of their grids.
const MOST_MOVES: usize = 5000;
const MOST_CELLS: usize = 500_000;

pub enum Prints {
    /// The answer is the best of many games, so there is no one to compare with.
    OfASearch,
    /// No grid in it is one of the game's.
    Unrelated,
    /// So many grids are right, the last of them after this move, and no wrong one follows.
    Right { grids: usize, at: usize },
    /// The grid before the wrong one is right after the first of these moves.
    Wrong { finding: Box<Finding>, moves: [usize; 2] },
}

pub fn compare_prints(case: &Case, output: &str, interrupt: &Interrupt) -> Result<Prints, Fault> {
    if case.is_search() {
        return Ok(Prints::OfASearch);
    }
    let layout = case.watch(interrupt)?.layout();
    let cells = layout.width.saturating_mul(layout.height).clamp(1, MOST_CELLS as i64) as usize;
    let truth = Truth::of(case, MOST_MOVES.min(MOST_CELLS / cells), interrupt)?;
    let game = &WatchedGame::new(truth, from_prints(output, true).into(), true, ["", ""]);
    let Some(comparison) = Comparison::best(game) else { return Ok(Prints::Unrelated) };
    let Comparison { follower, right, wrong, .. } = &comparison;
    let since = right[right.len() - 1].0;
    let Some((at, time)) = *wrong else {
        return Ok(Prints::Right { grids: right.len(), at: since });
    };
    let wrong = Wrong { follower, game, at, sheets: comparison.sheets(game), rule: None };
    let found = |finding| Prints::Wrong { finding: Box::new(finding), moves: [since, at] };
    Ok(wrong.in_print(time).map_or(Prints::Unrelated, found))
}
