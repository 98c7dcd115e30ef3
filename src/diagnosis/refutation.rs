//! Chooses the few inputs that are most likely to refute a suspect, from many that the engine studies.

use rustc_hash::{FxHashMap, FxHashSet};

use super::hypothesis::{Hypothesis, Prediction};
use crate::engine::Interrupt;
use crate::games::Fact;
use crate::parallel;
use crate::problem::Mistake;
use crate::search::{Input, Plan, facts_of};

/// How many inputs are drawn on which the suspect shows, and how many of any kind.
const EXPOSING: usize = 50;
const ORDINARY: usize = 25;

/// The steps that may go to telling the suspect from one rival.
const STEPS_FOR_A_RIVAL: u64 = 6_000_000;

/// How many ordinary inputs one is worth that exposes the suspect, and one that the search kept.
const EXPOSING_WORTH: f64 = 4.0;
const KEPT_WORTH: f64 = 8.0;
/// A long game costs time, both in the engine and in the solution.
const STEPS_THAT_HALVE_WORTH: f64 = 100_000.0;

/// An input that the suspect plays to its end.
struct Candidate {
    input: Input,
    /// What the suspect prints.
    output: String,
    exposes: bool,
    /// Whether the search kept it, for showing something that no other input does.
    is_distinctive: bool,
    facts: Vec<Fact>,
}

/// How often each thing has been seen so far: apart for inputs that expose the suspect, and others.
#[derive(Default)]
struct Coverage<'c> {
    facts: FxHashMap<(bool, Fact), u32>,
    outputs: FxHashMap<(bool, &'c str), u32>,
}

impl<'c> Coverage<'c> {
    fn add(&mut self, Candidate { output, exposes, facts, .. }: &'c Candidate) {
        *self.outputs.entry((*exposes, output)).or_default() += 1;
        for &fact in facts {
            *self.facts.entry((*exposes, fact)).or_default() += 1;
        }
    }

    /// A common output, such as -1, is the same whatever happens in the game, and so tells little.
    fn gain(&self, candidate: &Candidate) -> f64 {
        let Candidate { input, output, exposes, is_distinctive, facts } = candidate;
        let novelty = |seen: Option<&u32>| 1.0 / f64::from(1 + seen.unwrap_or(&0));
        let news: f64 = facts.iter().map(|&fact| novelty(self.facts.get(&(*exposes, fact)))).sum();
        let rarity = if *exposes { EXPOSING_WORTH } else { 1.0 }
            * if *is_distinctive { KEPT_WORTH } else { 1.0 };
        let cost = 1.0 + input.steps() as f64 / STEPS_THAT_HALVE_WORTH;
        news * novelty(self.outputs.get(&(*exposes, output))) * rarity / cost
    }
}

pub struct Refutation<'c> {
    pub suspect: &'c Mistake,
    /// The smallest input that exposes it.
    pub witness: &'c Input,
    pub interrupt: &'c Interrupt,
}

impl Refutation<'_> {
    /// `count` inputs to follow those `tried`, and as few more as tell it from the rivals that are left.
    pub fn inputs(&self, plan: &mut Plan, tried: &[Input], count: usize) -> Vec<Input> {
        let tried = self.study(tried.to_vec(), false);
        let mut pool = self.study(plan.distinctive(), true);
        pool.extend(self.study(self.draw(plan), false));
        let chosen = most_informative(&tried, &pool, count);

        let mut settled = Vec::from_iter(tried.iter().chain(chosen.iter().copied()));
        // An author may have written an example to tell two mistakes apart, where chance seldom does.
        let examples = self
            .study(self.witness.problem.examples().into_iter().map(Input::of_one).collect(), false);
        let mut reserve = Vec::from_iter(pool.iter().chain(&examples));
        settled.sort_by_key(|it| (!it.exposes, it.input.steps()));
        reserve.sort_by_key(|it| it.input.steps());
        let rivals = self.rivals().into_iter().map(|rival| (rival, plan.fork()));
        let open = parallel::map(rivals, |(rival, mut plan)| {
            let is_open = !settled.iter().any(|it| self.tells_apart(it, &rival));
            Some((is_open.then(|| self.deciding(&rival, &reserve, &mut plan))??, rival))
        });
        let mut deciding: Vec<Candidate> = Vec::new();
        for (input, rival) in open.flatten() {
            if !deciding.iter().any(|it| self.tells_apart(it, &rival)) {
                deciding.extend(self.study(vec![input], false));
            }
        }

        // If another listed mistake is the true one, the first run should show it.
        let mut close = self.other_mistakes();
        close.retain(|rival| !tried.iter().any(|it| self.tells_apart(it, rival)));
        let mut all = Vec::from_iter(chosen.into_iter().chain(&deciding));
        all.sort_by_cached_key(|it| {
            close.iter().filter(|rival| !self.tells_apart(it, rival)).count()
        });
        all.into_iter().map(|it| it.input.clone()).collect()
    }

    fn draw(&self, plan: &mut Plan) -> Vec<Input> {
        let Self { suspect, witness, interrupt } = *self;
        // If even its witness has no answer, then all that the mistake does is make games endless.
        let is_hopeless = plan.is_extreme(suspect) || witness.output(Some(suspect)).is_none();
        let exposing = if is_hopeless { 0 } else { EXPOSING };
        let plans = (0..exposing + ORDINARY).map(|index| (index, plan.fork()));
        let drawn = parallel::map(plans, |(index, mut plan)| match index {
            _ if interrupt.is_cancelled() => None,
            _ if index < exposing => {
                plan.input_where(2, Some(witness), Some(suspect), |it| it.exposes(suspect))
            }
            _ => plan.input_where(8, None, Some(suspect), |it| it.output(Some(suspect)).is_some()),
        });
        drawn.flatten().collect()
    }

    fn study(&self, inputs: Vec<Input>, is_distinctive: bool) -> Vec<Candidate> {
        let studied = parallel::map(inputs, |input| {
            let output = input.played(Some(self.suspect), self.interrupt).ok()?;
            let exposes = input.expected(self.interrupt).ok()? != output;
            let facts = Vec::from_iter(facts_of(&input, self.interrupt));
            Some(Candidate { input, output, exposes, is_distinctive, facts })
        });
        studied.flatten().collect()
    }

    fn other_mistakes(&self) -> Vec<Hypothesis> {
        let all = self.witness.problem.mistakes().iter();
        all.filter(|it| *it != self.suspect).map(Hypothesis::of).collect()
    }

    /// All else that tilesim can think of which such a solution may be doing.
    fn rivals(&self) -> Vec<Hypothesis> {
        let mut rivals = Hypothesis::conceivable(self.witness);
        rivals.retain(|it| it.mistakes().is_empty() || it.mistakes().contains(self.suspect));
        [self.other_mistakes(), rivals].concat()
    }

    fn tells_apart(&self, candidate: &Candidate, rival: &Hypothesis) -> bool {
        let prediction = rival.prediction(&candidate.input, self.interrupt);
        !matches!(prediction, Prediction::Prints(output) if output == candidate.output)
    }

    /// An input on which the rival differs. For a listed mistake, a new one is searched for too.
    fn deciding(
        &self,
        rival: &Hypothesis,
        reserve: &[&Candidate],
        plan: &mut Plan,
    ) -> Option<Input> {
        let mut steps = 0;
        let mut affordable = reserve.iter().take_while(|it| {
            steps += it.input.steps();
            steps <= STEPS_FOR_A_RIVAL
        });
        if let Some(found) = affordable.find(|it| self.tells_apart(it, rival)) {
            return Some(found.input.clone());
        }
        let [rival] = rival.mistakes() else { return None };
        let differs = |input: &Input| {
            input
                .output(Some(self.suspect))
                .is_some_and(|own| Some(own) != input.output(Some(rival)))
        };
        let is_worth_it = !plan.is_extreme(self.suspect) && !plan.is_extreme(rival);
        is_worth_it.then(|| plan.input_where(1, Some(self.witness), Some(self.suspect), differs))?
    }
}

/// One by one, whichever adds most to what those before it have shown.
fn most_informative<'c>(
    tried: &'c [Candidate],
    pool: &'c [Candidate],
    count: usize,
) -> Vec<&'c Candidate> {
    let (mut coverage, mut left) = (Coverage::default(), Vec::from_iter(pool));
    let mut texts = FxHashSet::from_iter(tried.iter().map(|it| it.input.text()));
    left.retain(|it| texts.insert(it.input.text()));
    tried.iter().for_each(|it| coverage.add(it));
    let next = || {
        let gains = left.iter().map(|it| coverage.gain(it)).enumerate();
        let best = left.remove(gains.max_by(|(_, one), (_, other)| one.total_cmp(other))?.0);
        coverage.add(best);
        Some(best)
    };
    std::iter::from_fn(next).take(count).collect()
}
