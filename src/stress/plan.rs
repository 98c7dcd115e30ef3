//! Chooses inputs.

use std::iter::repeat_with;

use rayon::prelude::*;

use super::{Input, shrink};
use crate::games::{Framing, Misreading, Problem, Size};
use crate::random::Random;

/// A search in the engine gives up after this many cases.
const MOST_SEARCHED: usize = 50_000;

pub struct Plan {
    problem: &'static Problem,
    random: Random,
    /// For each mistake, a smallest input that exposes it.
    witnesses: Vec<(&'static Misreading, Input)>,
}

fn singles(
    problem: &'static Problem,
    random: &mut Random,
    sizes: &[Size],
) -> impl Iterator<Item = Input> {
    repeat_with(move || {
        let size = random.pick(sizes);
        Input::of_one(problem, problem.variant.generate(random, size))
    })
}

fn extremes(problem: &'static Problem, random: &mut Random) -> Vec<Input> {
    problem.variant.extremes(random).into_iter().map(|case| Input::of_one(problem, case)).collect()
}

fn witness(problem: &'static Problem, mistake: &Misreading, random: &mut Random) -> Option<Input> {
    const COMPARED: usize = 12;
    let exposes = |input: &Input| input.exposes(mistake);
    let found: Vec<Input> = match mistake.needs_extreme {
        true => extremes(problem, random).into_iter().filter(exposes).collect(),
        false => singles(problem, random, &[Size::Tiny])
            .take(MOST_SEARCHED)
            .filter(exposes)
            .take(COMPARED)
            .collect(),
    };
    found.into_iter().map(|input| shrink::in_engine(input, exposes)).min_by_key(Input::weight)
}

impl Plan {
    pub fn new(problem: &'static Problem, seed: i64) -> Self {
        let mut random = Random::new(seed);
        let searches: Vec<_> =
            problem.misreadings().into_iter().map(|mistake| (mistake, random.fork())).collect();
        let find = |(mistake, mut random)| Some((mistake, witness(problem, mistake, &mut random)?));
        Self { problem, witnesses: searches.into_par_iter().filter_map(find).collect(), random }
    }

    /// One input of any size, without the search that a whole plan needs.
    pub fn any_input(problem: &'static Problem, seed: i64) -> Input {
        let mut plan = Self { problem, random: Random::new(seed), witnesses: Vec::new() };
        if plan.random.percent(10) {
            plan.input_of(&[Size::Largest], 1)
        } else {
            plan.random_input()
        }
    }

    pub fn witnesses(&self) -> &[(&'static Misreading, Input)] {
        &self.witnesses
    }

    /// The inputs that every solution should meet, each with what it is for; the small ones first.
    pub fn essential(&mut self) -> Vec<(&'static str, Input)> {
        const SMALL: usize = 20;
        const LARGEST: usize = 3;
        let witnesses = |are_extreme| {
            let chosen =
                self.witnesses.iter().filter(|(mistake, _)| mistake.needs_extreme == are_extreme);
            chosen.map(|(mistake, input)| (mistake.name, input.clone())).collect::<Vec<_>>()
        };
        let (mut inputs, extreme_witnesses) = (witnesses(false), witnesses(true));
        inputs.extend((0..SMALL).map(|index| {
            ("random", self.input_of(&[Size::Tiny, Size::Small, Size::Small], 1 + index / 2))
        }));
        inputs.extend(
            (0..SMALL / 2).map(|index| ("medium", self.input_of(&[Size::Medium], 1 + index / 4))),
        );
        if self.problem.framing != Framing::Single {
            inputs
                .push(("many-cases", self.input_of(&[Size::Small, Size::Small, Size::Medium], 50)));
        }
        inputs.extend(extreme_witnesses);
        inputs.extend(self.extremes().into_iter().map(|input| ("extreme", input)));
        inputs.extend((0..LARGEST).map(|_| ("largest", self.input_of(&[Size::Largest], 1))));
        inputs
    }

    pub fn random_input(&mut self) -> Input {
        let (sizes, cases): (&[Size], _) = match self.random.percent(70) {
            true => (&[Size::Tiny, Size::Small, Size::Small, Size::Small], 1..=20),
            false => (&[Size::Small, Size::Medium, Size::Medium, Size::Medium], 1..=3),
        };
        let cases = self.random.within(cases) as usize;
        self.input_of(sizes, cases)
    }

    pub fn extremes(&mut self) -> Vec<Input> {
        extremes(self.problem, &mut self.random)
    }

    /// An input whose every case is wanted, if the search finds one.
    pub fn input_where(
        &mut self,
        cases: usize,
        is_wanted: impl Fn(&Input) -> bool,
    ) -> Option<Input> {
        let (problem, cases) = (self.problem, self.allowed(cases));
        let found = singles(problem, &mut self.random, &[Size::Tiny, Size::Small, Size::Small])
            .take(MOST_SEARCHED)
            .filter(is_wanted);
        let cases: Vec<_> = found.take(cases).flat_map(|input| input.cases).collect();
        (!cases.is_empty()).then_some(Input { problem, cases })
    }

    fn input_of(&mut self, sizes: &[Size], cases: usize) -> Input {
        let (problem, cases) = (self.problem, self.allowed(cases));
        Input {
            problem,
            cases: singles(problem, &mut self.random, sizes)
                .take(cases)
                .flat_map(|input| input.cases)
                .collect(),
        }
    }

    fn allowed(&self, cases: usize) -> usize {
        if self.problem.framing == Framing::Single { 1 } else { cases }
    }
}
