//! A game's observations for the moves around one. `page/observed.js` shows them.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use crate::engine::{Fault, Interrupt, Observation, Playback};

/// The games that are read value by value are short, and a long one must not swell its page.
const MOST_MOVES: u64 = 2000;
const MOST_BYTES: usize = 150_000;
/// How many are kept before the move that the page opens on.
const MOVES_BEFORE: u64 = 100;

/// For each move, the values that are not those of the move before. Null if it observes nothing.
pub fn observed(
    world: &mut dyn Playback,
    kept: &RangeInclusive<u64>,
    opening: u64,
    interrupt: &Interrupt,
) -> Result<Value, Fault> {
    let words = Vec::from_iter(world.observations().into_iter().map(|it| it.words));
    if words.is_empty() {
        return Ok(Value::Null);
    }
    let opening = opening.clamp(*kept.start(), *kept.end());
    let mut first = opening.saturating_sub(MOVES_BEFORE).max(*kept.start());
    loop {
        let frames = frames(world, first..=(first + MOST_MOVES).min(*kept.end()), interrupt)?;
        if first + frames.len() as u64 > opening {
            return Ok(json!({ "words": words, "first": first, "frames": frames }));
        }
        first = opening - frames.len() as u64 / 2;
    }
}

/// At least one.
fn frames(
    world: &mut dyn Playback,
    moves: RangeInclusive<u64>,
    interrupt: &Interrupt,
) -> Result<Vec<Value>, Fault> {
    let (mut frames, mut before, mut bytes) = (Vec::new(), Vec::new(), 0);
    for number in moves {
        world.seek(number, interrupt)?;
        let values = Vec::from_iter(world.observations().iter().map(Observation::shown));
        let changes =
            values.iter().enumerate().map(|(at, it)| (before.get(at) != Some(it)).then_some(it));
        let frame = json!(Vec::from_iter(changes));
        bytes += frame.to_string().len();
        frames.push(frame);
        before = values;
        if bytes > MOST_BYTES {
            break;
        }
    }
    Ok(frames)
}
