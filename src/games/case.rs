use std::sync::Arc;

use super::anatomy::Dissection;
use super::{Anatomy, Facts, Misreading, Slip, Stressed, World};
use crate::engine::{Answer, Fault, Interrupt, Playback};
use crate::random::Random;

/// One case of a judge's input, whichever game it is of. See [`Stressed`] for its second half.
pub trait Case: Send + Sync {
    fn solve(&self, interrupt: &Interrupt) -> Result<Answer, Fault>;
    fn input(&self) -> Result<String, Fault>;
    /// Statements that make its world. `address` is how they may name its problem.
    fn script(&self, address: &str) -> Result<String, Fault>;
    fn world(&self, interrupt: &Interrupt) -> Result<World, Fault>;
    /// The same case under wrong rules.
    fn misread(&self, mistakes: &[&Misreading]) -> Arc<dyn Case>;

    fn simpler(&self) -> Box<dyn Iterator<Item = Arc<dyn Case>> + '_>;
    fn weight(&self) -> u64;

    /// How much work it is, where `steps` may be far fewer than those of a plain solution; else 0.
    fn load(&self) -> u64 {
        0
    }
    fn steps(&self) -> u64;
    fn decisive(
        &self,
        mistakes: &[&Misreading],
        interrupt: &Interrupt,
    ) -> Result<Arc<dyn Case>, Fault>;

    fn anatomy(&self) -> Result<Anatomy, Fault>;
    /// What happens in it. That takes many times as long as solving it.
    fn facts(&self, interrupt: &Interrupt) -> Result<Facts, Fault>;
    /// What there is to say of a wrong answer to it, as a sentence.
    fn remark(&self, _answer: i64) -> Option<String> {
        None
    }

    /// The same case with a slip in its problem's code.
    fn slipped(&self, _slip: &Slip) -> Option<Arc<dyn Case>> {
        None
    }

    /// Another legal case that is much like this one.
    fn varied(&self, _random: &mut Random) -> Option<Arc<dyn Case>> {
        None
    }
}

impl dyn Case {
    /// The case's world, ready to be watched. See [`World::into_watchable`].
    pub fn watch(&self, interrupt: &Interrupt) -> Result<Box<dyn Playback>, Fault> {
        self.world(interrupt)?.into_watchable(interrupt)
    }

    /// As `misread`, but spares a copy where there is no mistake.
    pub fn under(self: &Arc<Self>, mistakes: &[&Misreading]) -> Arc<dyn Case> {
        if mistakes.is_empty() { Arc::clone(self) } else { self.misread(mistakes) }
    }
}

fn misread<P: Stressed>(case: &P, mistakes: &[&Misreading]) -> P {
    let mut case = case.clone();
    case.make_mistakes(mistakes);
    case
}

impl<P: Stressed> Case for P {
    fn solve(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        self.answer(interrupt)
    }

    fn input(&self) -> Result<String, Fault> {
        self.write_input()
    }

    fn script(&self, _: &str) -> Result<String, Fault> {
        Ok(self.write_script())
    }

    fn world(&self, interrupt: &Interrupt) -> Result<World, Fault> {
        self.clone().into_world(interrupt)
    }

    fn misread(&self, mistakes: &[&Misreading]) -> Arc<dyn Case> {
        Arc::new(misread(self, mistakes))
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Arc<dyn Case>> + '_> {
        Box::new(self.simplifications().map(|case| Arc::new(case) as Arc<dyn Case>))
    }

    fn weight(&self) -> u64 {
        self.complexity()
    }

    fn steps(&self) -> u64 {
        self.effort()
    }

    fn decisive(
        &self,
        mistakes: &[&Misreading],
        interrupt: &Interrupt,
    ) -> Result<Arc<dyn Case>, Fault> {
        Ok(Arc::new(self.decisive_game(&misread(self, mistakes), interrupt)?))
    }

    fn anatomy(&self) -> Result<Anatomy, Fault> {
        Ok(self.dissect(Dissection::of(self.write_input()?)).finish())
    }

    fn facts(&self, _: &Interrupt) -> Result<Facts, Fault> {
        Ok(self.happenings())
    }

    fn remark(&self, answer: i64) -> Option<String> {
        self.explain_answer(answer)
    }
}
