//! Two mistakes together, or one slip in reading the input, that predict all that the solution prints.

use std::collections::HashSet;

use super::inquiry::spread;
use super::{Found, Inquiry};
use crate::diagnosis::Finding;
use crate::diagnosis::explanation::explain;
use crate::diagnosis::hypothesis::{Hypothesis, Prediction};
use crate::judge::Trial;
use crate::parallel;
use crate::problem::Mistake;
use crate::runner::Verdict;
use crate::search::Input;

/// How many wrong outputs a hypothesis must get exactly right.
const LEAST_PREDICTED: usize = 8;
/// How many hypotheses are put to the test in turn.
const MOST_TESTED: usize = 4;

pub fn find(inquiry: &mut Inquiry) -> Found {
    if inquiry.trials.reference.is_some() {
        return Ok(Vec::new());
    }
    inquiry.trials.begin(message!(stage_slip));
    let (failure, interrupt) = (inquiry.failure, inquiry.trials.interrupt);
    let conceivable = Hypothesis::conceivable(&failure.input);
    let mut hypotheses = those_that(conceivable, |it| it.predicts(failure, interrupt));
    for _ in 0..MOST_TESTED {
        hypotheses = surviving(inquiry, hypotheses);
        let Some(best) = hypotheses.first() else { break };
        let inputs = refuting_inputs(inquiry, &hypotheses);
        let refutes =
            |it: &Trial| !is_another_fault(it, failure) && best.is_refuted_by(it, interrupt);
        if inquiry.trials.find(inputs, refutes)?.is_none() {
            let hypotheses = surviving(inquiry, hypotheses);
            inquiry.check()?;
            return Ok(Vec::from_iter(conclude(inquiry, &hypotheses)));
        }
    }
    inquiry.check().map(|()| Vec::new())
}

/// A crash on large inputs must not hide a slip that shows on small ones.
fn is_another_fault(trial: &Trial, shown: &Trial) -> bool {
    shown.is_wrong_answer()
        && trial.verdict() == Verdict::RuntimeError
        && trial.input.weight() > shown.input.weight()
}

fn surviving(inquiry: &Inquiry, hypotheses: Vec<Hypothesis>) -> Vec<Hypothesis> {
    let mut trials = Vec::from_iter(inquiry.trials.made());
    trials.retain(|trial| !is_another_fault(trial, inquiry.failure));
    trials.sort_by_cached_key(|trial| trial.input.steps());
    let interrupt = inquiry.trials.interrupt;
    let survives =
        |hypothesis: &Hypothesis| !trials.iter().any(|it| hypothesis.is_refuted_by(it, interrupt));
    those_that(hypotheses, survives)
}

fn those_that(all: Vec<Hypothesis>, test: impl Fn(&Hypothesis) -> bool + Sync) -> Vec<Hypothesis> {
    parallel::map(all, |it| test(&it).then_some(it)).flatten().collect()
}

/// Inputs that tell the first hypothesis from the others and from the right rules, and some of any kind.
fn refuting_inputs(inquiry: &mut Inquiry, hypotheses: &[Hypothesis]) -> Vec<Input> {
    const RIVALS: usize = 12;
    const OF_EACH_KIND: usize = 25;
    const DRAWN: usize = 300;
    let [fresh, variants] = [inquiry.fresh(DRAWN), inquiry.variants(DRAWN / 2)];
    let (best, interrupt) = (&hypotheses[0], inquiry.trials.interrupt);
    let mut inputs = inquiry.distinctive();
    let deciding = parallel::map(hypotheses[1..].iter().take(RIVALS), |rival| {
        variants.iter().chain(&fresh).find(|input| {
            let [own, others] = [best, rival].map(|it| it.prediction(input, interrupt));
            own != others && own != Prediction::Unknown
        })
    });
    inputs.extend(deciding.flatten().cloned());
    for pool in [&fresh, &variants] {
        let showing = pool.iter().filter(|input| best.shows_on(input, interrupt));
        inputs.extend(showing.take(OF_EACH_KIND).cloned());
    }
    inputs.extend(spread(fresh, OF_EACH_KIND));
    // Only its own input shows a mistake such as a wrong limit.
    let witnesses = inquiry.plan.witnesses().iter().map(|(_, witness)| witness.clone());
    inputs.extend(witnesses.filter(|_| !best.mistakes().is_empty()));
    inputs.retain(|input| best.prediction(input, interrupt) != Prediction::NeverEnds);
    inputs
}

fn conclude(inquiry: &Inquiry, hypotheses: &[Hypothesis]) -> Option<Finding> {
    let hypotheses = Vec::from_iter(hypotheses.iter().filter(|it| has_no_idle_part(inquiry, it)));
    let hypothesis = *hypotheses.first()?;
    let predicted =
        inquiry.trials.made().filter(|it| hypothesis.predicts(it, inquiry.trials.interrupt));
    let predicted = Vec::from_iter(predicted);
    let wrong = predicted.iter().filter(|trial| trial.fails()).count();
    let answers = predicted.iter().filter(|trial| trial.verdict() != Verdict::RuntimeError);
    // Many a slip makes every answer 0, and so do many bugs.
    let is_constant = HashSet::<_>::from_iter(answers.map(|trial| trial.answer())).len() < 2;
    let judged =
        Vec::from_iter(inquiry.trials.made().filter(|it| !is_another_fault(it, inquiry.failure)));
    let is_evident = wrong >= LEAST_PREDICTED
        && 4 * wrong >= 3 * judged.iter().filter(|trial| trial.fails()).count()
        && 4 * predicted.len() >= 3 * judged.len()
        && !is_constant;
    let is_ambiguous = hypotheses.iter().filter(|it| !it.mistakes().is_empty()).count() > 1;
    (is_evident && !is_ambiguous).then(|| explain(hypothesis.clone(), predicted.len()))
}

/// Whether each of two mistakes is needed to predict some run.
fn has_no_idle_part(inquiry: &Inquiry, hypothesis: &Hypothesis) -> bool {
    let falls_short = |mistake: &Mistake| {
        let alone = Hypothesis::of(mistake);
        inquiry.trials.made().any(|trial| alone.is_refuted_by(trial, inquiry.trials.interrupt))
    };
    hypothesis.mistakes().iter().all(falls_short)
}
