//! The same game by wrong rules, beside the right one. `page/twin.js` shows it.

use serde_json::{Value, json};

use super::recording::Recording;
use super::{Viewer, game_data, window_around};
use crate::engine::{Cell, ENDLESS, Fault, Interrupt, Playback};
use crate::message::Message;

/// How much further than the right game it is played in search of its end.
const MOST_FURTHER: u64 = 100_000;
/// How many of those moves are kept, if it has none.
const FURTHER_IF_ENDLESS: u64 = 2000;

/// The page opens on the move where the two part.
pub struct Twin {
    pub world: Box<dyn Playback>,
    /// One on which they differ there.
    pub cell: Option<Cell>,
    /// Whether that is only where the longer one ends.
    pub parts_at_the_end: bool,
    /// For the right game and for this: whether it plays the other's line, and stops where they part.
    pub follows: [bool; 2],
}

impl Twin {
    /// Gives its data, and notices of what that leaves out. The right game has `end` moves.
    pub(super) fn record(
        mut self,
        parting: u64,
        end: u64,
        centre: Cell,
        interrupt: &Interrupt,
    ) -> Result<(Value, Vec<Message>), Fault> {
        let mut scout = self.world.fork();
        let outcome = scout.seek(end + MOST_FURTHER, interrupt);
        // The fault's own words are about the problem's code.
        let breaks_down = outcome.is_err_and(|fault| !ENDLESS.contains(&fault.code));
        let (mut last, mut notices) = (scout.moves(), Vec::new());
        let ending = if scout.is_over() {
            "over"
        } else if breaks_down {
            notices.push(message!(replay_twin_broken, last));
            "broken"
        } else {
            let played = last;
            last = last.min(parting.max(end + FURTHER_IF_ENDLESS));
            notices.push(message!(replay_twin_endless, played, last));
            "endless"
        };
        let (world, wanted) = (&mut *self.world, parting.min(last));
        world.seek(wanted, interrupt)?;
        let layout = world.layout();
        let window = window_around(centre, world);
        let recording =
            Recording::new(&Viewer::Student, world, [wanted, last], &window, interrupt)?;
        notices.extend(recording.notices(last, &layout.actor.cloned().unwrap_or_default()));

        let mut data = game_data(recording, world, &window, parting, interrupt)?;
        data["parting"] = json!(parting);
        data["partsAtTheEnd"] = json!(self.parts_at_the_end);
        data["follows"] = json!(self.follows);
        data["ending"] = json!(ending);
        data["end"] = json!(last);
        let notices = notices.iter().map(|notice| message!(replay_twin_notice, notice));
        Ok((data, notices.collect()))
    }
}
