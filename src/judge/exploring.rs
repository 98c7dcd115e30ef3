//! Chooses inputs by what a reference does on them, where there are no rules to go by.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use indexmap::IndexMap;

use super::budget::Ledger;
use super::reference::example;
use super::{LeftOut, Reference, Trial};
use crate::engine::Interrupt;
use crate::parallel;
use crate::problem::{Case, Problem};
use crate::random::Random;
use crate::search::{Depth, Input, Plan, variation};
use crate::source::Diagnostic;

/// The units of work that it may take, and how many inputs a round has.
const WORK: u64 = 3000;
const ROUND: usize = 6;
/// How many cases are kept for each answer, and for all answers together.
const KEPT_AN_ANSWER: usize = 12;
const MOST_KEPT: usize = 80;

#[derive(Default)]
struct Exploration {
    /// The first few inputs that give each answer.
    by_answer: IndexMap<String, Vec<Input>>,
    /// Each was the first to run some line.
    pioneers: Vec<Input>,
    lines: BTreeSet<usize>,
    left_out: LeftOut,
}

/// The plan for a problem, and for its reference if it has one.
pub fn explore(
    problem: &Arc<Problem>,
    reference: Option<&Reference>,
    seed: i64,
    interrupt: &Interrupt,
) -> Result<Plan, Diagnostic> {
    guided_by(reference, Plan::new(problem, seed, Depth::Quick, interrupt)?, seed)
}

/// Adds cases that run each line of the reference and give its rarer answers. It is an error if the
/// reference answers too few inputs to be of use.
pub fn guided_by(
    reference: Option<&Reference>,
    mut plan: Plan,
    seed: i64,
) -> Result<Plan, Diagnostic> {
    let Some(reference) = reference else { return Ok(plan) };
    let (mut known, mut ledger) = (Exploration::default(), Ledger::default());
    let (budget, random) = (ledger.allow(WORK), &mut Random::new(seed));
    let (mut fresh, mut seen) = (plan.fork(), HashSet::new());
    while ledger.has_left(budget) {
        let drawn = (0..4 * ROUND).map(|turn| {
            let varied = (turn % 3 > 0).then(|| variation::varied(known.pick(random)?, random));
            varied.flatten().unwrap_or_else(|| fresh.small_input(1))
        });
        let inputs = Vec::from_iter(drawn.filter(|it| seen.insert(it.text())).take(ROUND));
        if inputs.is_empty() {
            break;
        }
        for traced in parallel::map(&inputs, |input| reference.trace(input)) {
            let (trial, lines) = traced?;
            ledger.pay_for(&trial, reference.runner.solution().runtime, 1);
            known.add(trial, lines);
        }
        if known.left_out.counts() == (2 * ROUND, 0) {
            break;
        }
    }
    known.check(reference)?;
    reference.explored.get_or_init(|| known.left_out.clone());
    Ok(plan.favouring(known.into_cases()))
}

impl Exploration {
    fn add(&mut self, trial: Trial, lines: BTreeSet<usize>) {
        self.left_out.note(&trial);
        if trial.fails() {
            return;
        }
        if !lines.is_subset(&self.lines) {
            self.lines.extend(lines);
            self.pioneers.push(trial.input.clone());
        }
        let alike = self.by_answer.entry(trial.expected).or_default();
        if alike.len() < KEPT_AN_ANSWER {
            alike.push(trial.input);
        }
    }

    /// An input to vary. A rare answer is as likely to be chosen as a common one.
    fn pick(&self, random: &mut Random) -> Option<&Input> {
        let among = match self.by_answer.len() {
            0 => return None,
            _ if !self.pioneers.is_empty() && random.percent(30) => &self.pioneers,
            answers => &self.by_answer[random.index(answers)],
        };
        Some(&among[random.index(among.len())])
    }

    fn check(&self, Reference { name, .. }: &Reference) -> Result<(), Diagnostic> {
        let (name, (failed, answered)) = (&**name, self.left_out.counts());
        let error = |message| Diagnostic::error("bad-reference", message);
        if let Some(trial) = self.left_out.smallest().filter(|_| failed > answered) {
            let message = message!(reference_fails, name, failed, inputs = failed + answered);
            return Err(error(message).help(message!(reference_advice, example = example(trial))));
        }
        match self.by_answer.keys().all(|answer| answer.trim().is_empty()) {
            true => Err(error(message!(reference_prints_nothing, name))),
            false => Ok(()),
        }
    }

    /// Each answer gets one case before any gets a second.
    fn into_cases(self) -> Vec<Case> {
        let ranks = (0..KEPT_AN_ANSWER).flat_map(|rank| {
            self.by_answer.values().filter_map(move |alike| alike.get(rank)).cloned()
        });
        let kept = self.pioneers.iter().cloned().chain(ranks.take(MOST_KEPT));
        kept.flat_map(|input| input.cases).collect()
    }
}
