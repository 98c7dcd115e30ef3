//! Makes one case and plays it by the right rules, under the mistakes, and with the slips.

use std::sync::Arc;

use super::corpus::{Entry, Parent};
use super::features::{Aspect, Feature, Signal, for_each_signal};
use super::{MistakeProgress, Search};
use crate::engine::{Answer, BROKEN_GUARANTEE, ENDLESS, Fault, Interrupt};
use crate::interpreter::problem::Instance;
use crate::interpreter::values::{Value, key};
use crate::interpreter::{Meter, Probes};
use crate::problem::input::{
    Draft, Generated, Generator, Strategy, UNMET, mutated, odd_cells, weight,
};
use crate::problem::{Case, Size};
use crate::random::Random;

pub enum Recipe {
    Fresh(Strategy),
    Changed(Parent),
    Seed(Draft),
}

pub struct Job {
    pub recipe: Recipe,
    pub random: Random,
    /// A case that takes longer is left aside.
    pub most_steps: u64,
    /// The slips may be tried on a case that takes at most this many steps.
    pub slips_within: Option<u64>,
}

#[derive(Default)]
pub struct Harvest {
    pub steps: u64,
    pub slip_steps: u64,
    pub result: JobResult,
    pub misfit: Option<Fault>,
}

#[derive(Default)]
pub enum JobResult {
    /// No legal case came of it.
    #[default]
    Nothing,
    TookLong(Entry),
    /// The problem's own code has failed, on this case if it got so far.
    Broke(Fault, Option<Draft>),
    Played(Entry, Observations),
}

#[derive(Default)]
pub struct Observations {
    pub signals: Vec<Signal>,
    /// For each mistake that was played, with the steps that it took.
    pub effects: Vec<(usize, Effect, u64)>,
    pub slips_exposed: Vec<usize>,
}

/// What a mistake did to a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    None,
    /// It went otherwise, to the same answer.
    Diverted,
    Stalled,
    Exposed,
}

pub fn is_endless(fault: &Fault) -> bool {
    ENDLESS.contains(&fault.code)
}

fn differs(one: &Value, other: &Value) -> bool {
    !key::same(one, other)
}

impl Search {
    pub(super) fn carry_out(&self, job: &mut Job) -> Harvest {
        let mut harvest = Harvest::default();
        harvest.result = match self.make(job, &mut harvest) {
            Ok(Some(drawn)) if self.problem.is_built_in() => {
                self.play_built_in(drawn.draft, &mut harvest)
            }
            Ok(Some(drawn)) => self.play(job, drawn, &mut harvest),
            Err(fault) if fault.code != UNMET => JobResult::Broke(fault, None),
            _ => JobResult::Nothing,
        };
        harvest
    }

    fn make(&self, job: &mut Job, harvest: &mut Harvest) -> Result<Option<Generated>, Fault> {
        let (book, random) = (self.problem.program().book(), &mut job.random);
        let (strategy, draft) = match &job.recipe {
            Recipe::Fresh(strategy) => (*strategy, None),
            Recipe::Seed(draft) => (Strategy::Plain, Some(draft.clone())),
            Recipe::Changed(parent) => {
                let (entry, gap) = self.corpus.case_of(*parent);
                let entries = &self.corpus.entries;
                let other = entries.get(random.index(entries.len())).map_or(entry, |it| &it.0);
                let size = random.pick(&[Size::Tiny, Size::Small, Size::Medium]);
                let draft = mutated(&book.schema, &entry.draft, &other.draft, gap, random);
                (Strategy::Swarm(size), Some(draft))
            }
        };
        let mut generator = Generator::new(&book, random, strategy);
        let drawn = match draft {
            Some(draft) => generator.repair(&draft, job.most_steps as usize / 16),
            None => generator.generate(job.most_steps).map(Some),
        };
        (harvest.steps, harvest.misfit) = (generator.steps, generator.misfit);
        drawn
    }

    fn play(&self, job: &mut Job, drawn: Generated, harvest: &mut Harvest) -> JobResult {
        let Generated { draft, instance: start } = drawn;
        let parent = if let Recipe::Changed(parent) = job.recipe { Some(parent) } else { None };
        let interrupt = &Interrupt::default();
        let most_steps = self.problem.program().budget(&draft);
        let mut probes = Some(Probes::new(start.book().instructions));
        let mut probed = |instance: &mut Instance, mistake: Option<usize>, budget: u64| {
            let mut signals = Vec::new();
            let mut meter = Meter::new(budget.min(most_steps));
            meter.probes = probes.take();
            let answer = instance.play(&mut meter, interrupt);
            probes = meter.probes.take();
            if let Some(probes) = &mut probes {
                if answer.is_ok() {
                    for_each_signal(probes, mistake, |signal| {
                        signals.extend(self.corpus.is_news(&signal, parent).then_some(signal))
                    });
                }
                probes.clear();
            }
            (answer, meter, signals)
        };

        let mut right = start.clone();
        let (answer, meter, signals) = probed(&mut right, None, job.most_steps);
        let mut observed = Observations { signals, ..Observations::default() };
        harvest.steps += meter.steps;
        let weight = weight(&draft, odd_cells(&start.book().schema, &draft, None));
        let entry = Entry { weight, draft: Arc::new(draft), steps: harvest.steps };
        let answer = match answer {
            Ok(answer) => answer,
            Err(fault) if fault.code == BROKEN_GUARANTEE => return JobResult::Nothing,
            Err(fault) if is_endless(&fault) => return JobResult::TookLong(entry),
            Err(fault) => return JobResult::Broke(fault, Some(Draft::clone(&entry.draft))),
        };
        let size = if let Value::Integer(number) = answer { number.unsigned_abs() } else { 0 };
        observed.signals.extend(self.records(meter.steps, size));
        let is_new = observed.signals.iter().any(|signal| matches!(signal, Signal::Seen(..)));

        for mistake in self.mistakes_to_play(&entry) {
            let (progress, mut wrong) =
                (&self.mistakes[mistake], start.under(self.mistake(mistake)));
            let budget = 8 * meter.steps + 10_000 + progress.extra_steps;
            let (own, own_meter, signals) = probed(&mut wrong, Some(mistake), budget);
            harvest.steps += own_meter.steps;
            observed.signals.extend(signals.into_iter().filter(|_| progress.is_hidden()));
            let effect = match own {
                Ok(own) if differs(&own, &answer) => Effect::Exposed,
                Ok(_) if own_meter.moves != meter.moves || !wrong.is_like(&right) => {
                    Effect::Diverted
                }
                Err(fault) if is_endless(&fault) => Effect::Stalled,
                _ => Effect::None,
            };
            observed.effects.push((mistake, effect, own_meter.steps));
        }
        if let Some(most) = job.slips_within
            && (is_new || job.random.percent(15))
            && meter.steps <= most
        {
            observed.slips_exposed =
                self.exposed_slips(&start, &answer, meter.steps, &mut harvest.slip_steps);
        }
        JobResult::Played(entry, observed)
    }

    /// A signal for each of the longest game and the largest answer, if this case beats them.
    fn records(&self, steps: u64, answer: u64) -> impl Iterator<Item = Signal> {
        let signals = [(Aspect::Steps, steps), (Aspect::Answer, answer)].map(|(aspect, amount)| {
            let goal = Feature { mistake: None, aspect };
            Signal::Scored { goal, score: u64::MAX - amount, gap: None }
        });
        signals.into_iter().filter(|signal| self.corpus.is_news(signal, None))
    }

    /// Rules in Rust cost so little that their mistakes need no share of the steps.
    fn mistakes_to_play(&self, entry: &Entry) -> Vec<usize> {
        let share = self.steps / (3 * self.mistakes.len().max(1) as u64);
        let is_wanted = |progress: &MistakeProgress| match self.problem.is_built_in() {
            true => progress.may_be_bettered_by(entry),
            false => progress.wants(entry, share),
        };
        (0..self.mistakes.len()).filter(|&it| is_wanted(&self.mistakes[it])).collect()
    }

    /// Rules in Rust have no branches to watch, so their events guide the search.
    fn play_built_in(&self, draft: Draft, harvest: &mut Harvest) -> JobResult {
        /// Noting a move's events takes about as long as so many steps of a script.
        const STEPS_A_MOVE: u64 = 20;
        /// A longer case is left to chance, and to the extremes that the problem states.
        const MOST_EFFORT: u64 = 40_000;
        let (case, interrupt) =
            (Case::made_up(&self.problem, draft.clone()), &Interrupt::default());
        let setup = case.setup().filter(|_| case.steps() <= MOST_EFFORT);
        let (Some(setup), Ok(answer)) = (setup, case.solve(interrupt)) else {
            harvest.steps += case.steps() / 2;
            return JobResult::Nothing;
        };
        let events = setup.events();
        harvest.steps += STEPS_A_MOVE * events.moves;
        let entry = Entry { weight: case.weight(), draft: Arc::new(draft), steps: harvest.steps };

        let aspects = events.kinds.iter().copied().map(Aspect::Event);
        let seen = aspects.map(|aspect| Signal::Seen(Feature { mistake: None, aspect }, 1));
        let size = if let Answer::Number(number) = answer { number.unsigned_abs() } else { 0 };
        let new = seen.filter(|signal| self.corpus.is_news(signal, None));
        let signals = new.chain(self.records(events.moves, size)).collect();
        let effects = self.mistakes_to_play(&entry).into_iter().map(|mistake| {
            let own = case.under(self.mistake(mistake)).solve(interrupt);
            let is_exposed = own.is_ok_and(|own| own != answer);
            harvest.steps += events.moves;
            (mistake, if is_exposed { Effect::Exposed } else { Effect::None }, events.moves)
        });
        let effects = effects.collect();
        JobResult::Played(entry, Observations { signals, effects, slips_exposed: Vec::new() })
    }

    /// A slip is exposed by another answer, and also by a fault or a game that goes on and on.
    pub(super) fn exposed_slips(
        &self,
        start: &Instance,
        answer: &Value,
        steps: u64,
        spent: &mut u64,
    ) -> Vec<usize> {
        const STEPS_TO_BEGIN: u64 = 50;
        let is_exposed = |slip: &usize| {
            let Some(book) = self.problem.program().with_slip(*slip) else { return false };
            let meter = &mut Meter::new(10 * steps + 10_000);
            let own = start.with_book(&book).play(meter, &Interrupt::default());
            *spent += STEPS_TO_BEGIN + meter.steps;
            own.map_or(true, |own| differs(&own, answer))
        };
        self.hidden_slips.iter().copied().filter(is_exposed).collect()
    }
}
