use std::rc::Rc;
use std::sync::Arc;

use crate::engine::{Canvas, Fault, Interrupt, Playback};
use crate::games::Case;

/// One game played by the right rules and by wrong ones, stopped where the two first differ.
pub struct Parting {
    pub right: Box<dyn Playback>,
    pub wrong: Box<dyn Playback>,
    /// Whether they did. Some mistakes change only which game gives the answer.
    pub differs: bool,
}

impl Parting {
    pub fn find(right: &Arc<dyn Case>, wrong: &Arc<dyn Case>) -> Result<Self, Fault> {
        let interrupt = &Interrupt::default();
        let start = |case: &Arc<dyn Case>| {
            let mut world = case.watch(interrupt)?;
            world.seek(0, interrupt).map(|()| world)
        };
        let (mut right, mut wrong) = (start(right)?, start(wrong)?);
        while are_alike(&*right, &*wrong) && !right.is_over() {
            right.step(1, interrupt)?;
            // Under a mistake, a problem's code may fail.
            if wrong.step(1, interrupt).is_err() {
                break;
            }
        }
        Ok(Self { differs: !are_alike(&*right, &*wrong), right, wrong })
    }
}

fn are_alike(one: &dyn Playback, other: &dyn Playback) -> bool {
    let seen =
        |world: &dyn Playback| (world.moves(), world.actors(), world.status(), world.is_over());
    // A problem's picture may leave out what its words tell.
    let words = |world: &dyn Playback| world.last_account().map(|account| account.words);
    let are_drawn_alike = |(own, others): (Rc<Canvas>, Rc<Canvas>)| {
        own.is_like(&others) && words(one) == words(other)
    };
    seen(one) == seen(other) && one.canvas().zip(other.canvas()).is_none_or(are_drawn_alike)
}
