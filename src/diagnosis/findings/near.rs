//! Listed mistakes that predict most of the failures: a part of the trouble, or half a mistake.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Evidence, Found};
use crate::diagnosis::explanation::readings;
use crate::diagnosis::{Finding, Hypothesis, Passage, Subject};
use crate::judge::Trial;
use crate::problem::Mistake;

const MOST_NEAR: usize = 2;
const LEAST_PREDICTED: usize = 8;
/// A few outputs, such as 0 and -1, come of any bug.
const LEAST_OUTPUTS: usize = 3;

pub fn find(evidence: &mut Evidence) -> Found {
    if evidence.trials.reference.is_some() {
        return Ok(Vec::new());
    }
    /// For each suspect, so many inputs are drawn, and so many of them run, within so much work.
    const DRAWN: usize = 400;
    const TRIED: usize = 20;
    const WORK: u64 = 3000;
    let listed = evidence.failure.input.problem.mistakes().iter();
    let suspects = Vec::from_iter(listed.filter(|it| predicts_most(evidence, it).is_some()));
    // So far most failures are variants of a few. These inputs are not.
    for mistake in &suspects {
        let showing = evidence.fresh(DRAWN).into_iter().filter(|input| input.exposes(mistake));
        evidence.trials.run_within(WORK, showing.take(TRIED))?;
    }
    let confirmed =
        suspects.into_iter().filter(|mistake| is_made_where_it_shows(evidence, mistake));
    let mut near =
        Vec::from_iter(confirmed.filter_map(|it| Some((it, predicts_most(evidence, it)?))));
    near.sort_by_key(|&(_, predicted)| Reverse(predicted));
    evidence.check()?;
    let failures = light_failures(evidence).count();
    // A second must account for failures that the first leaves open.
    if let Some(&(first, _)) = near.first() {
        let open = Vec::from_iter(
            light_failures(evidence).filter(|it| !is_predicted(evidence, it, first)),
        );
        let adds = |other| open.iter().filter(|it| is_predicted(evidence, it, other)).count();
        near.retain(|&(other, _)| other.name == first.name || adds(other) >= LEAST_PREDICTED);
    }
    let finding = |(mistake, predicted): (&Mistake, usize)| {
        let (name, details) = (&mistake.name, readings(mistake, message!(label_that_rule)).into());
        let passage = Passage { text: message!(near_mistake, name, predicted, failures), details };
        Finding::new(
            Subject::NearMistake(mistake.clone()),
            message!(near_mistake_gist, name),
            passage,
        )
    };
    Ok(near.into_iter().take(MOST_NEAR).map(finding).collect())
}

fn light_failures<'e>(evidence: &'e Evidence) -> impl Iterator<Item = &'e Trial> {
    evidence.failures().filter(|trial| trial.input.is_light())
}

fn is_predicted(evidence: &Evidence, trial: &Trial, mistake: &Mistake) -> bool {
    Hypothesis::of(mistake).predicts(trial, evidence.trials.interrupt)
}

/// How many of the failures it predicts, if that is most.
fn predicts_most(evidence: &Evidence, mistake: &Mistake) -> Option<usize> {
    let predicted =
        Vec::from_iter(light_failures(evidence).filter(|it| is_predicted(evidence, it, mistake)));
    let outputs = HashSet::<_>::from_iter(predicted.iter().map(|trial| trial.answer()));
    let is_most = 2 * predicted.len() > light_failures(evidence).count();
    (is_most && predicted.len() >= LEAST_PREDICTED && outputs.len() >= LEAST_OUTPUTS)
        .then_some(predicted.len())
}

/// Whether the solution often prints just what the mistake does, on inputs that owe it nothing.
fn is_made_where_it_shows(evidence: &Evidence, mistake: &Mistake) -> bool {
    let independent =
        evidence.trials.made().filter(|it| it.input.is_light() && !evidence.is_variant(&it.input));
    let showing = Vec::from_iter(independent.filter(|trial| trial.input.exposes(mistake)));
    let made = showing.iter().filter(|trial| is_predicted(evidence, trial, mistake)).count();
    let failed = showing.iter().filter(|trial| trial.fails()).count();
    2 * made >= showing.len() && 3 * made >= 2 * failed
}
