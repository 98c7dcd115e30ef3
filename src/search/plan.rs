//! Chooses the inputs on which a solution is tried.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::Input;
use super::guided::{self, Depth, Discoveries};
use super::reach::Reach;
use crate::engine::Interrupt;
use crate::problem::input::Extent;
use crate::problem::{Case, Framing, Mistake, Problem, Size};
use crate::random::Random;
use crate::source::Diagnostic;

/// A search for an input with some property gives up after this many steps.
const MOST_STEPS: u64 = 600_000;
const SMALL_SIZES: &[Size] = &[Size::Tiny, Size::Small, Size::Small];

#[derive(Clone)]
pub struct Plan {
    problem: Arc<Problem>,
    random: Random,
    pub(super) found: Arc<Discoveries>,
    depth: Depth,
    /// Worked out when it is first needed, which a solution that fails early is spared.
    limits: Arc<OnceLock<Limits>>,
}

/// The cases at the judge's limits, and the ends of ranges that no case comes near.
struct Limits {
    cases: Vec<Case>,
    unreached: Vec<Extent>,
}

/// A case of this size. Rules in Rust play so fast that a few can be compared, for one whose answer
/// hangs on several rules: in most, a robot crashes at once or a game never ends, whatever the bug.
fn generate(problem: &Arc<Problem>, random: &mut Random, size: Size) -> Result<Case, Diagnostic> {
    const MOST_COMPARED: usize = 16;
    /// Playing a longer case under every mistake would take longer than running a solution.
    const MOST_COMPARED_STEPS: u64 = 50_000;
    let wanted = if problem.is_built_in() { random.pick(&[0, 1, 2, 3, 3]) } else { 0 };
    let mut compared = Vec::new();
    while compared.len() < MOST_COMPARED {
        let case = problem.generate(random, size).map_err(Diagnostic::unlabelled)?;
        if wanted == 0 || case.steps() > MOST_COMPARED_STEPS {
            return Ok(case);
        }
        let solve = |mistakes: &[Mistake]| case.under(mistakes).solve(&Interrupt::default()).ok();
        let right = solve(&[]);
        let exposed = problem.mistakes().chunks(1).filter(|mistake| solve(mistake) != right);
        match exposed.take(wanted).count() {
            count if count == wanted => return Ok(case),
            count => compared.push((count, case)),
        }
    }
    compared.sort_by_key(|(count, _)| Reverse(*count));
    Ok(compared.swap_remove(0).1)
}

/// The sizes to choose from, and the number of cases.
fn random_shape(random: &mut Random) -> (&'static [Size], usize) {
    let (sizes, cases): (&[Size], _) = match random.percent(70) {
        true => (&[Size::Tiny, Size::Small, Size::Small, Size::Small], 1..=20),
        false => (&[Size::Small, Size::Medium, Size::Medium, Size::Medium], 1..=3),
    };
    (sizes, random.within(cases) as usize)
}

/// As many of these cases as the judge may put in one input.
fn allowed(problem: &Problem, cases: usize) -> usize {
    let most = if problem.framing == Framing::Single { Some(1) } else { problem.most_cases };
    most.map_or(cases, |most| cases.min(most.try_into().unwrap_or(cases)))
}

impl Plan {
    pub fn new(
        problem: &Arc<Problem>,
        seed: i64,
        depth: Depth,
        interrupt: &Interrupt,
    ) -> Result<Self, Diagnostic> {
        let found = guided::search(problem, seed, depth, interrupt);
        let found = found.map_err(|fault| fault.carrying(problem.sources()).unlabelled())?;
        Ok(Self::of(problem, seed, depth, found))
    }

    pub(super) fn of(problem: &Arc<Problem>, seed: i64, depth: Depth, found: Discoveries) -> Self {
        let (problem, random, found) = (Arc::clone(problem), Random::new(seed), Arc::new(found));
        Self { problem, random, found, depth, limits: Arc::default() }
    }

    /// One input of any size, without the search that a whole plan needs.
    pub fn any_input(problem: &Arc<Problem>, seed: i64) -> Result<Input, Diagnostic> {
        let random = &mut Random::new(seed);
        let (sizes, count) =
            if random.percent(10) { (&[Size::Largest][..], 1) } else { random_shape(random) };
        let cases = (0..allowed(problem, count)).map(|_| {
            let size = random.pick(sizes);
            generate(problem, random, size)
        });
        Ok(Input { problem: Arc::clone(problem), cases: cases.collect::<Result<_, _>>()? })
    }

    /// A copy that draws other inputs.
    pub fn fork(&mut self) -> Self {
        Self { random: self.random.fork(), ..self.clone() }
    }

    /// For each mistake that some input exposes, a smallest one.
    pub fn witnesses(&self) -> &[(Mistake, Input)] {
        &self.found.witnesses
    }

    /// Whether so few inputs show a mistake, or such long ones, that no more are searched for.
    pub fn is_extreme(&self, mistake: &Mistake) -> bool {
        let mut own = self.witnesses().iter().filter(|(own, _)| own == mistake);
        mistake.needs_extreme || own.any(|(_, witness)| witness.steps() > MOST_STEPS / 2)
    }

    /// The witnesses of the extreme mistakes, or of the others, each with its mistake's name.
    pub fn witnesses_that(&self, are_extreme: bool) -> Vec<(String, Input)> {
        let chosen = self.witnesses().iter().filter(|(it, _)| self.is_extreme(it) == are_extreme);
        chosen.map(|(mistake, input)| (mistake.name.clone(), input.clone())).collect()
    }

    /// Inputs that each show something that no other does.
    pub fn distinctive(&self) -> Vec<Input> {
        self.found.distinctive.iter().cloned().map(Input::of_one).collect()
    }

    pub fn extremes(&self) -> Vec<Input> {
        self.found.extremes.iter().cloned().map(Input::of_one).collect()
    }

    /// The same plan, with these among its distinctive cases.
    pub fn favouring(mut self, cases: Vec<Case>) -> Self {
        let found = Arc::make_mut(&mut self.found);
        if !self.problem.has_game() && !cases.is_empty() {
            found.distinctive.clear();
        }
        found.distinctive.extend(cases);
        self
    }

    /// The inputs that every solution should meet, the small ones first. Each comes with what it is
    /// for, as a part of a file's name. The largest are made only once they are asked for.
    pub fn essential(&mut self) -> impl Iterator<Item = (String, Input)> + use<> {
        const SMALL: usize = 20;
        const MANY_CASES: usize = 50;
        let purposed = |purpose: &'static str| move |input| (purpose.to_owned(), input);
        let mut inputs = self.witnesses_that(false);
        inputs.extend(self.distinctive().into_iter().map(purposed("telling")));
        let small = (0..SMALL).map(|index| self.small_input(1 + index / 2));
        inputs.extend(small.map(purposed("random")));
        let medium = (0..SMALL / 2).map(|index| self.input_of(&[Size::Medium], 1 + index / 4));
        inputs.extend(medium.map(purposed("medium")));
        if self.problem.framing != Framing::Single {
            let many = self.input_of(&[Size::Small, Size::Small, Size::Medium], MANY_CASES);
            inputs.push(purposed("many-cases")(many));
        }
        inputs.extend(self.witnesses_that(true));
        inputs.extend(self.extremes().into_iter().map(purposed("extreme")));
        let (plan, found) = (self.fork(), Arc::clone(&self.found));
        let largest = std::iter::once(plan).flat_map(|mut plan| plan.cases_at_limits());

        let mut seen = FxHashSet::default();
        let all = inputs.into_iter().chain(largest.map(Input::of_one).map(purposed("largest")));
        all.filter(move |(purpose, input)| {
            seen.insert(input.text()) || found.witnesses.iter().any(|(it, _)| it.name == *purpose)
        })
    }

    fn cases_at_limits(&mut self) -> Vec<Case> {
        const LARGEST: usize = 3;
        let shared = Arc::clone(&self.limits);
        let limits = shared.get_or_init(|| {
            let mut cases =
                Vec::from_iter((0..LARGEST).map(|_| self.case_of(&[Size::Largest], generate)));
            // A built-in problem states its extremes.
            let mut reach = Reach::default();
            if !self.problem.is_built_in() {
                let known = self.found.distinctive.iter().chain(&self.found.extremes);
                known.chain(&cases).for_each(|case| reach.add(case));
                cases.extend(reach.extend(&self.problem, self.depth, &mut self.random));
            }
            Limits { cases, unreached: reach.unreached() }
        });
        limits.cases.clone()
    }

    /// The ends of ranges that none of the essential inputs comes near, if all have been asked for.
    pub fn unreached(&self) -> &[Extent] {
        self.limits.get().map_or(&[], |limits| &limits.unreached)
    }

    pub fn random_input(&mut self) -> Input {
        let (sizes, cases) = random_shape(&mut self.random);
        self.input_of(sizes, cases)
    }

    pub fn small_input(&mut self, cases: usize) -> Input {
        self.input_of(SMALL_SIZES, cases)
    }

    /// An input whose every case is wanted, if the search finds one. `lead` is a case that is
    /// wanted, or nearly: half of the search wanders off from there. If `is_wanted` plays by a
    /// `suspect`, the games that never end under that are paid for.
    pub fn input_where(
        &mut self,
        cases: usize,
        lead: Option<&Input>,
        suspect: Option<&Mistake>,
        is_wanted: impl Fn(&Input) -> bool,
    ) -> Option<Input> {
        const STEPS_TO_MAKE: u64 = 2000;
        /// How many changes take a case far enough from the lead to be worth a run.
        const STRIDES: usize = 4;
        const MOST_STALLS: u64 = 6;
        let wanted = allowed(&self.problem, cases);
        let mut lead = lead.map(|lead| (lead.cases[0].clone(), 0));
        let (mut cases, mut steps, mut wanders) = (Vec::new(), 0, false);
        while cases.len() < wanted && steps <= MOST_STEPS {
            let from = lead.as_mut().filter(|_| wanders);
            let (varied, from) =
                from.and_then(|it| Some((it.0.varied(&mut self.random)?, it))).unzip();
            let case = varied.unwrap_or_else(|| self.case_of(SMALL_SIZES, Problem::generate));
            steps += STEPS_TO_MAKE + if self.problem.is_built_in() { 0 } else { case.steps() };
            if suspect.is_some_and(|it| case.under(std::slice::from_ref(it)).stalls()) {
                steps += MOST_STEPS / MOST_STALLS;
            }
            match (is_wanted(&Input::of_one(case.clone())), from) {
                (false, _) => {}
                (true, Some((own, strides))) if *strides < STRIDES => {
                    (*own, *strides) = (case, *strides + 1)
                }
                (true, _) => cases.push(case),
            }
            wanders = !wanders;
        }
        let wandered = lead.filter(|(_, strides)| *strides > 0 && cases.is_empty());
        cases.extend(wandered.map(|(case, _)| case));
        (!cases.is_empty()).then(|| Input { problem: Arc::clone(&self.problem), cases })
    }

    fn input_of(&mut self, sizes: &[Size], cases: usize) -> Input {
        let problem = Arc::clone(&self.problem);
        let case = |_| self.case_of(sizes, generate);
        Input { cases: (0..allowed(&problem, cases)).map(case).collect(), problem }
    }

    /// A new case of one of these sizes, or sometimes one that is like a distinctive case.
    fn case_of<E>(
        &mut self,
        sizes: &[Size],
        generate: fn(&Arc<Problem>, &mut Random, Size) -> Result<Case, E>,
    ) -> Case {
        let Self { problem, random, found, .. } = self;
        let (size, known) = (random.pick(sizes), random.pick(&found.distinctive));
        let varied = (size == Size::Small && random.percent(40)).then(|| known.varied(random));
        varied.flatten().or_else(|| generate(problem, random, size).ok()).unwrap_or(known)
    }
}
