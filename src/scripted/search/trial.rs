//! Makes one case and plays it by the right rules, under the mistakes, and with the slips.

use std::sync::Arc;

use super::Search;
use super::corpus::{Entry, Parent};
use super::traits::{Aspect, Sign, Trait, for_each_sign};
use crate::engine::{BROKEN_GUARANTEE, ENDLESS, Fault, Interrupt};
use crate::games::Size;
use crate::interpreter::problem::Run;
use crate::interpreter::values::Value;
use crate::interpreter::{Meter, Probes};
use crate::random::Random;
use crate::scripted::input::{Draft, Drawing, Drawn, Manner, UNMET, mutated, weight};

pub enum Recipe {
    Fresh(Manner),
    Changed(Parent),
    Seed(Draft),
}

pub struct Job {
    pub recipe: Recipe,
    pub random: Random,
    /// A case that takes longer is left aside.
    pub most_steps: u64,
    pub tries_slips: bool,
}

#[derive(Default)]
pub struct Report {
    pub steps: u64,
    pub slip_steps: u64,
    pub result: Outcome,
    pub misfit: Option<Fault>,
}

#[derive(Default)]
pub enum Outcome {
    /// No legal case came of it.
    #[default]
    Nothing,
    TookLong(Entry),
    /// The problem's own code has failed, on this case if it got so far.
    Broke(Fault, Option<Draft>),
    Played(Entry, Findings),
}

#[derive(Default)]
pub struct Findings {
    pub signs: Vec<Sign>,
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
    !crate::interpreter::values::key::same(one, other)
}

impl Search {
    pub(super) fn carry_out(&self, job: &mut Job) -> Report {
        let mut report = Report::default();
        report.result = match self.make(job, &mut report) {
            Ok(Some(drawn)) => self.play(job, drawn, &mut report),
            Err(fault) if fault.code != UNMET => Outcome::Broke(fault, None),
            _ => Outcome::Nothing,
        };
        report
    }

    fn make(&self, job: &mut Job, report: &mut Report) -> Result<Option<Drawn>, Fault> {
        let (book, random) = (self.problem.book(), &mut job.random);
        let (manner, draft) = match &job.recipe {
            Recipe::Fresh(manner) => (*manner, None),
            Recipe::Seed(draft) => (Manner::Plain, Some(draft.clone())),
            Recipe::Changed(parent) => {
                let (entry, gap) = self.corpus.case_of(*parent);
                let other = self
                    .corpus
                    .entries
                    .get(random.index(self.corpus.entries.len()))
                    .map_or(entry, |(other, _)| other);
                let size = random.pick(&[Size::Tiny, Size::Small, Size::Medium]);
                (
                    Manner::Swarm(size),
                    Some(mutated(&book.schema, &entry.draft, &other.draft, gap, random)),
                )
            }
        };
        let mut drawing = Drawing::new(&book, random, manner);
        let drawn = match draft {
            Some(draft) => drawing.mend(&draft, job.most_steps as usize / 16),
            None => drawing.draw(job.most_steps).map(Some),
        };
        (report.steps, report.misfit) = (drawing.steps, drawing.misfit);
        drawn
    }

    fn play(
        &self,
        job: &mut Job,
        Drawn { draft, run: start }: Drawn,
        report: &mut Report,
    ) -> Outcome {
        let parent = if let Recipe::Changed(parent) = job.recipe { Some(parent) } else { None };
        let (mut findings, interrupt) = (Findings::default(), &Interrupt::default());
        let most_steps = self.problem.header.budget(&draft);
        let mut probes = Some(Probes::new(start.book().instructions));
        let mut probed =
            |run: &mut Run, mistake: Option<usize>, budget: u64, signs: &mut Vec<Sign>| {
                let mut meter = Meter::new(budget.min(most_steps));
                meter.probes = probes.take();
                let answer = run.play(&mut meter, interrupt);
                probes = meter.probes.take();
                if let Some(probes) = &mut probes {
                    if answer.is_ok() {
                        for_each_sign(probes, mistake, |sign| {
                            signs.extend(self.corpus.is_news(&sign, parent).then_some(sign))
                        });
                    }
                    probes.clear();
                }
                (answer, meter)
            };

        let mut right = start.clone();
        let (answer, meter) = probed(&mut right, None, job.most_steps, &mut findings.signs);
        report.steps += meter.steps;
        let entry = Entry {
            weight: weight(&start.book().schema, &draft),
            draft: Arc::new(draft),
            steps: report.steps,
        };
        let answer = match answer {
            Ok(answer) => answer,
            Err(fault) if fault.code == BROKEN_GUARANTEE => return Outcome::Nothing,
            Err(fault) if is_endless(&fault) => return Outcome::TookLong(entry),
            Err(fault) => return Outcome::Broke(fault, Some(Draft::clone(&entry.draft))),
        };
        let size = if let Value::Integer(number) = answer { number.unsigned_abs() } else { 0 };
        for (aspect, amount) in [(Aspect::Steps, meter.steps), (Aspect::Answer, size)] {
            let sign = Sign::Scored {
                goal: Trait { mistake: None, aspect },
                score: u64::MAX - amount,
                gap: None,
            };
            findings.signs.extend(self.corpus.is_news(&sign, None).then_some(sign));
        }
        let is_new = findings.signs.iter().any(|sign| matches!(sign, Sign::Seen(..)));

        for mistake in (0..self.mistakes.len()).filter(|&mistake| {
            self.mistakes[mistake].wants(&entry, self.steps / (3 * self.mistakes.len() as u64))
        }) {
            let (mut wrong, mut signs) = (start.misread(&[mistake]), Vec::new());
            let (own, own_meter) = probed(
                &mut wrong,
                Some(mistake),
                8 * meter.steps + 10_000 + self.mistakes[mistake].extra_steps,
                &mut signs,
            );
            report.steps += own_meter.steps;
            findings.signs.extend(signs.into_iter().filter(|_| self.mistakes[mistake].is_hidden()));
            let effect = match own {
                Ok(own) if differs(&own, &answer) => Effect::Exposed,
                Ok(_) if own_meter.moves != meter.moves || !wrong.is_like(&right) => {
                    Effect::Diverted
                }
                Err(fault) if is_endless(&fault) => Effect::Stalled,
                _ => Effect::None,
            };
            findings.effects.push((mistake, effect, own_meter.steps));
        }
        if job.tries_slips
            && (is_new || job.random.percent(15))
            && meter.steps <= self.slip_steps_at_most
        {
            findings.slips_exposed =
                self.exposed_slips(&start, &answer, meter.steps, &mut report.slip_steps);
        }
        Outcome::Played(entry, findings)
    }

    /// A slip is exposed by another answer, and also by a fault or a game that goes on and on.
    pub(super) fn exposed_slips(
        &self,
        start: &Run,
        answer: &Value,
        steps: u64,
        spent: &mut u64,
    ) -> Vec<usize> {
        const STEPS_TO_BEGIN: u64 = 50;
        let is_exposed = |slip: &usize| {
            let Some(book) = self.problem.compiled(Some(*slip)) else { return false };
            let meter = &mut Meter::new(10 * steps + 10_000);
            let own = start.with_book(&book).play(meter, &Interrupt::default());
            *spent += STEPS_TO_BEGIN + meter.steps;
            own.map_or(true, |own| differs(&own, answer))
        };
        self.hidden_slips.iter().copied().filter(is_exposed).collect()
    }
}
