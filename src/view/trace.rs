//! Moves in words.

use crate::engine::{Account, Fault, Interrupt, Playback};
use crate::message::Message;

pub fn move_line(number: u64, account: Account) -> Message {
    message!(trace_move, number, words = account.words.moved())
}

pub fn last_move(world: &dyn Playback) -> Option<Message> {
    Some(move_line(world.moves(), world.last_account()?))
}

/// Tells the last `count` moves that have been made, a line each.
pub fn trace<E: From<Fault>>(
    world: &dyn Playback,
    count: u64,
    interrupt: &Interrupt,
    mut tell: impl FnMut(Message) -> Result<(), E>,
) -> Result<(), E> {
    if count == 1 {
        world.check_words()?;
        return last_move(world).map_or(Ok(()), tell);
    }
    let mut replay = world.fork_back(count, interrupt)?;
    while replay.moves() < world.moves()
        && let Some(account) = replay.next_account(interrupt)?
    {
        tell(move_line(replay.moves(), account))?;
    }
    Ok(())
}
