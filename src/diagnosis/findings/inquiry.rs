//! The trials that every finding draws on, and the means to add to them.

use std::collections::HashSet;
use std::time::Duration;

use super::{Found, or_skipped};
use crate::diagnosis::Skipped;
use crate::judge::{Trial, Trials};
use crate::message::Message;
use crate::parallel;
use crate::random::Random;
use crate::runner::Verdict;
use crate::search::{Input, Plan, variation};
use crate::source::Diagnostic;

pub struct Inquiry<'e, 't> {
    pub trials: &'e mut Trials<'t>,
    pub plan: &'e mut Plan,
    /// The one that the report shows.
    pub failure: &'e Trial,
    pub skipped: Vec<Skipped>,
    has_gathered: bool,
    random: Random,
    /// The texts of the inputs that were made from failing ones.
    variants: HashSet<String>,
}

impl<'e, 't> Inquiry<'e, 't> {
    pub fn new(trials: &'e mut Trials<'t>, plan: &'e mut Plan, failure: &'e Trial) -> Self {
        Self {
            trials,
            plan,
            failure,
            skipped: Vec::new(),
            has_gathered: false,
            random: Random::new(0),
            variants: HashSet::new(),
        }
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.made().filter(|trial| trial.fails())
    }

    pub fn passes(&self) -> impl Iterator<Item = &Trial> {
        self.trials.made().filter(|trial| trial.verdict() == Verdict::Accepted)
    }

    /// Whether it has crashed, hung or printed nothing on every input, as a solution does that
    /// cannot start.
    pub fn never_answers(&self) -> bool {
        let is_wrong_answer = |it: &Trial| it.is_wrong_answer() && !it.run.stdout.trim().is_empty();
        self.trials.made().all(|trial| trial.fails() && !is_wrong_answer(trial))
    }

    pub fn is_variant(&self, input: &Input) -> bool {
        self.variants.contains(&input.text())
    }

    pub fn or_skipped<T: Default>(
        &mut self,
        found: Result<T, Diagnostic>,
        subject: Message,
    ) -> Result<T, Diagnostic> {
        or_skipped(found, subject, &mut self.skipped)
    }

    pub fn check(&self) -> Result<(), Diagnostic> {
        self.trials.interrupt.check().map_err(Diagnostic::unlabelled)
    }

    /// Up to so many untried inputs that are much like failing ones.
    pub fn variants(&mut self, count: usize) -> Vec<Input> {
        const SEEDS: usize = 40;
        let light = self.failures().map(|trial| trial.input.clone()).filter(Input::is_light);
        let mut seeds = Vec::from_iter(light);
        seeds.sort_by_cached_key(Input::weight);
        seeds.truncate(SEEDS);
        let Some(typical) = seeds.get(seeds.len() / 2) else { return Vec::new() };
        // One change is most likely to cure the smallest failures.
        let draws = (0..typical.affordable(count)).map(|turn| {
            let among = if turn % 2 == 0 { seeds.len() } else { seeds.len().div_ceil(5) };
            (self.random.pick(&seeds[..among]), self.random.fork())
        });
        let drawn =
            parallel::map(draws, |(seed, mut random)| variation::varied(&seed, &mut random));
        let variants = self.untried(drawn.flatten().collect());
        self.variants.extend(variants.iter().map(Input::text));
        variants
    }

    /// Up to so many untried inputs that owe nothing to the failures.
    pub fn fresh(&mut self, count: usize) -> Vec<Input> {
        let (count, cases) = (self.failure.input.affordable(count), self.failure.input.cases.len());
        let drawn =
            (0..count).map(|index| self.plan.small_input(1 + index % cases.min(2))).collect();
        self.untried(drawn)
    }

    fn untried(&self, mut inputs: Vec<Input>) -> Vec<Input> {
        let mut seen = HashSet::new();
        inputs.retain(|it| it.is_light() && !self.trials.has_made(it) && seen.insert(it.text()));
        inputs
    }

    /// Inputs that the plan has chosen for what they show, but for the longest.
    pub fn distinctive(&self) -> Vec<Input> {
        let usual = self.plan.witnesses_that(false).into_iter().map(|(_, input)| input);
        let all = usual.chain(self.plan.distinctive());
        all.filter(Input::is_light).collect()
    }
}

/// At most so many, from all over the list.
pub fn spread<T>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let items = Vec::from_iter(items);
    let count = items.len();
    let is_kept = |index: usize| count <= most || index * most % count < most;
    items.into_iter().enumerate().filter(|(index, _)| is_kept(*index)).map(|(_, it)| it).collect()
}

/// Runs the solution on enough inputs, near the failures and far from them, to compare. It does so once.
pub fn gather(inquiry: &mut Inquiry) -> Found {
    /// Of the inputs that are far from the failures, and again of those that are near.
    const WORK: u64 = 2000;
    const BATCH: usize = 30;
    /// After so many inputs without an answer, none is hoped for.
    const SAMPLE: usize = 24;
    if std::mem::replace(&mut inquiry.has_gathered, true) {
        return Ok(Vec::new());
    }
    inquiry.trials.begin(message!(stage_more_failures));
    let Trial { input, run, .. } = inquiry.failure;
    if (inquiry.failure.hangs() || inquiry.failure.runs_away()) && input.is_light() {
        // Where a small input hangs, there is no need to wait as long for each of the others.
        let light = inquiry.passes().filter(|trial| trial.input.is_light());
        let usual = light.map(|trial| trial.run.time).max().unwrap_or(run.time / 50);
        inquiry.trials.short_time = Some(4 * usual + Duration::from_millis(300));
    }
    let mut far = spread(inquiry.distinctive(), BATCH);
    far.extend(inquiry.fresh(BATCH));
    if inquiry.never_answers() {
        inquiry.trials.run_within(WORK, spread(far.clone(), SAMPLE))?;
        if inquiry.never_answers() {
            return Ok(Vec::new());
        }
    }
    inquiry.trials.run_within(WORK, far)?;
    let near = inquiry.variants(BATCH);
    inquiry.trials.run_within(WORK / 2, near)?;
    Ok(Vec::new())
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn a_spread_has_as_many_as_are_asked_for() {
        assert_eq!(spread(0..10, 3), [0, 4, 7]);
        assert_eq!(spread(0..2, 3), [0, 1]);
        (1..40).for_each(|most| assert_eq!(spread(0..40, most).len(), most));
    }
}
