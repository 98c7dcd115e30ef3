//! Makes sure that some input takes each number to each end of its range, or knows that none does.

use std::sync::Arc;

use super::Depth;
use crate::problem::input::{Extent, Goal};
use crate::problem::{Case, Problem, Size};
use crate::random::Random;

/// A small case with one number at its limit is quick to run. Only a large one has room for others.
const SIZES: [Size; 4] = [Size::Small, Size::Largest, Size::Medium, Size::Largest];

/// How near some cases have come, together.
#[derive(Default)]
pub struct Reach(Vec<Extent>);

impl Reach {
    pub fn add(&mut self, case: &Case) {
        for extent in case.extents().unwrap_or_default() {
            match self.0.iter_mut().find(|known| known.goal == extent.goal) {
                Some(known) => known.unite(&extent),
                None => self.0.push(extent),
            }
        }
    }

    fn of(&self, goal: Goal) -> &Extent {
        self.0.iter().find(|extent| extent.goal == goal).expect("only what is known is a goal")
    }

    /// For each end that has not been reached, the case that comes nearest, if that is any nearer.
    pub fn extend(
        &mut self,
        problem: &Arc<Problem>,
        depth: Depth,
        random: &mut Random,
    ) -> Vec<Case> {
        // What one end may take. Reaching it exactly is worth less than coming near it.
        let (most_tries, most_steps) =
            if depth == Depth::Quick { (40, 20_000_000) } else { (400, 200_000_000) };
        let mut cases = Vec::new();
        for goal in Vec::from_iter(self.0.iter().map(|extent| extent.goal)) {
            let (mut best, mut spent) = (None, 0);
            for (tries, size) in SIZES.into_iter().cycle().enumerate() {
                let known = self.of(goal).clone();
                let share = if known.is_near() { 4 } else { 1 };
                if known.gap() == 0
                    || tries * share >= most_tries
                    || spent * share as u64 >= most_steps
                {
                    break;
                }
                let (case, steps) = problem.generate_towards(goal, random, size);
                spent += steps;
                let is_nearer = |extent: &Extent| {
                    let mut united = known.clone();
                    united.unite(extent);
                    united.nearest != known.nearest
                };
                let extents =
                    case.as_ref().and_then(|case| case.extents().ok()).unwrap_or_default();
                if let Some(extent) = extents.iter().find(|it| it.goal == goal && is_nearer(it)) {
                    self.0.iter_mut().filter(|it| it.goal == goal).for_each(|it| it.unite(extent));
                    best = case;
                }
            }
            cases.extend(best.inspect(|case| self.add(case)));
        }
        cases
    }

    pub fn unreached(mut self) -> Vec<Extent> {
        self.0.retain(|extent| !extent.is_near());
        self.0
    }
}
