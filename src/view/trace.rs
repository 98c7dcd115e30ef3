//! Moves in words.

use crate::engine::{Fault, Interrupt, Playback};

fn line(number: u64, words: &str) -> String {
    format!("move {number}: {words}")
}

pub fn last_move(world: &dyn Playback) -> Option<String> {
    Some(line(world.moves(), &world.last_account()?.words))
}

/// Tells the last `count` moves that have been made, a line each.
pub fn trace<E: From<Fault>>(
    mut replay: Box<dyn Playback>,
    count: u64,
    interrupt: &Interrupt,
    mut tell: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    let end = replay.moves();
    replay.back(count, interrupt)?;
    while replay.moves() < end
        && let Some(account) = replay.next_account(interrupt)?
    {
        tell(&line(replay.moves(), &account.words))?;
    }
    Ok(())
}
