use std::sync::Arc;

use crate::engine::{Fault, Interrupt, Playback};
use crate::games::{Case, Misreading};

/// One game played by the right rules and with a mistake, stopped where the two first differ.
pub struct Parting {
    pub right: Box<dyn Playback>,
    pub wrong: Box<dyn Playback>,
    /// Whether they did. Some mistakes change only which game gives the answer.
    pub differs: bool,
}

impl Parting {
    pub fn find(case: &Arc<dyn Case>, mistake: &Misreading) -> Result<Self, Fault> {
        let interrupt = &Interrupt::default();
        let start = |case: &Arc<dyn Case>| {
            let mut world = case.watch(interrupt)?;
            world.seek(0, interrupt).map(|()| world)
        };
        let (mut right, mut wrong) = (start(case)?, start(&case.misread(mistake)?)?);
        let seen = |world: &dyn Playback| (world.actors(), world.status(), world.is_over());
        while seen(&*right) == seen(&*wrong) && !right.is_over() {
            right.step(1, interrupt)?;
            wrong.step(1, interrupt)?;
        }
        Ok(Self { differs: seen(&*right) != seen(&*wrong), right, wrong })
    }
}
