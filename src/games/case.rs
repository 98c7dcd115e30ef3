use std::sync::Arc;

use super::{Misreading, Puzzle, Setting, World};
use crate::engine::{Answer, Fault, Interrupt};

/// One case of a judge's input, whichever game it is of.
pub trait Case: Send + Sync {
    fn solve(&self, interrupt: &Interrupt) -> Result<Answer, Fault>;
    fn input(&self) -> Result<String, Fault>;
    fn script(&self) -> String;
    fn world(&self, interrupt: &Interrupt) -> Result<World, Fault>;
    fn misreadings(&self) -> Vec<&'static Misreading>;
    /// The same case under a wrong rule.
    fn misread(&self, misreading: &Misreading) -> Result<Arc<dyn Case>, Fault>;
}

impl<P: Puzzle> Case for P {
    fn solve(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        self.answer(interrupt)
    }

    fn input(&self) -> Result<String, Fault> {
        self.write_input()
    }

    fn script(&self) -> String {
        self.write_script()
    }

    fn world(&self, interrupt: &Interrupt) -> Result<World, Fault> {
        self.clone().into_world(interrupt)
    }

    fn misreadings(&self) -> Vec<&'static Misreading> {
        let shown = P::MISTAKES.iter().filter(|(mistake, _)| self.can_show(*mistake));
        shown.map(|(_, misreading)| misreading).collect()
    }

    fn misread(&self, misreading: &Misreading) -> Result<Arc<dyn Case>, Fault> {
        let mut case = self.clone();
        case.set_rule("mistake", Setting::Text(misreading.name))?;
        Ok(Arc::new(case))
    }
}
