//! The cases that a problem has of itself: those that it states, and those of chance.

use std::sync::Arc;

use super::input::{self, Draft, Generator, Goal, Size, Strategy};
use super::{Case, Problem};
use crate::engine::Fault;
use crate::random::Random;

/// A plain solution of a built-in problem takes a second or two for so many steps, in Python.
const MOST_EFFORT: u64 = 2_000_000;

impl Problem {
    /// The legal cases that its file's tests give, or the extreme cases of a built-in problem.
    pub fn seeds(&self) -> Vec<Draft> {
        let Some(built_in) = self.built_in else { return self.program().tested_cases() };
        let texts = built_in.extremes.iter().flat_map(|text| text.split("\n\n"));
        texts
            .map(|text| self.program().read_legal(text).expect("the extremes are tested"))
            .collect()
    }

    /// A case that keeps every guarantee: of this size if it can be, and else smaller.
    pub fn generate(self: &Arc<Self>, random: &mut Random, size: Size) -> Result<Case, Fault> {
        const ATTEMPTS: usize = 400;
        let mut refused = None;
        for attempt in 0..ATTEMPTS {
            let size = match (size, attempt) {
                (Size::Largest, 3..8) => Size::Medium,
                (_, 0..8) => size,
                _ => random.pick(&[Size::Tiny, Size::Small]),
            };
            let draft = self.draft(random, size, attempt == 0);
            let case = Case::made_up(self, draft.map_err(|it| it.carrying(self.sources()))?);
            match case.check_guarantees() {
                Ok(()) if self.is_built_in() && case.steps() > MOST_EFFORT => {}
                Ok(()) => return Ok(case),
                Err(fault) => refused = Some(fault),
            }
        }
        Err(input::unmet(refused.expect("a tiny case takes little effort")))
    }

    /// One try at a case with a number at one end of its range, and the steps that this took.
    pub fn generate_towards(
        self: &Arc<Self>,
        goal: Goal,
        random: &mut Random,
        size: Size,
    ) -> (Option<Case>, u64) {
        const MOST_STEPS: u64 = 2_000_000;
        let book = self.program().book();
        let mut generator = Generator::new(&book, random, Strategy::Swarm(size));
        generator.goal = Some(goal);
        let case = generator.generate(MOST_STEPS).ok().map(|it| Case::made_up(self, it.draft));
        let played = case.as_ref().filter(|_| book.game_requires).map_or(0, Case::steps);
        (case.filter(|case| case.check_guarantees().is_ok()), generator.steps + played)
    }

    /// Where chance cannot meet the schema, it `may_vary_seed` instead.
    fn draft(&self, random: &mut Random, size: Size, may_vary_seed: bool) -> Result<Draft, Fault> {
        const MOST_STEPS: u64 = 20_000_000;
        const MOST_VALUES: usize = 100_000;
        let (book, strategy) = (self.program().book(), Strategy::Swarm(size));
        match Generator::new(&book, random, strategy).generate(MOST_STEPS) {
            Err(fault) if fault.code == input::UNMET && may_vary_seed => {
                let seed = self.seeds().pop().ok_or(fault)?;
                let edited = input::mutated(&book.schema, &seed, &seed, None, random);
                let repaired = Generator::new(&book, random, strategy).repair(&edited, MOST_VALUES);
                Ok(repaired.ok().flatten().map_or(seed, |generated| generated.draft))
            }
            generated => Ok(generated?.draft),
        }
    }
}
