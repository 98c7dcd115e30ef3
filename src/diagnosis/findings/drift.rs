//! What all the wrong answers have in common.

use std::collections::HashSet;

use super::{Evidence, Found};
use crate::diagnosis::{Finding, Subject};
use crate::judge::Trial;
use crate::source::{quoted, significant_lines};

const LEAST_FAILURES: usize = 12;
/// Among fewer right answers, a pattern may be chance.
const LEAST_ANSWERS: usize = 4;
/// Variants of one failure err the same way by chance.
const LEAST_INDEPENDENT: usize = 16;

pub fn find(evidence: &mut Evidence) -> Found {
    let is_wrong = |trial: &&Trial| trial.is_wrong_answer();
    let wrong =
        Vec::from_iter(evidence.failures().filter(is_wrong).filter(|it| it.input.cases.len() == 1));
    let right_answers = HashSet::<_>::from_iter(wrong.iter().map(|trial| &trial.expected));
    if wrong.len() < LEAST_FAILURES || right_answers.len() < LEAST_ANSWERS {
        return Ok(Vec::new());
    }
    let answers = Vec::from_iter(HashSet::<_>::from_iter(wrong.iter().map(|trial| trial.answer())));
    let errors: Option<HashSet<i64>> = wrong.iter().map(|trial| error(trial)).collect();
    let errors = Vec::from_iter(errors.unwrap_or_default());
    let independent = wrong.iter().filter(|trial| !evidence.is_variant(&trial.input)).count();
    let each = match evidence.failure.reference {
        Some(_) => message!(drift_differing_answers, count = wrong.len()),
        None => message!(drift_wrong_answers, count = wrong.len()),
    };
    let is_high = errors.iter().all(|&error| error > 0);
    let has_one_way = is_high || errors.iter().all(|&error| error < 0);
    let sentence = match (&answers[..], &errors[..]) {
        ([only], _) if significant_lines(only).count() == 1 => {
            message!(drift_same_answer, each, answer = quoted(only))
        }
        (_, [error]) => message!(drift_same_error, each, is_high, error = error.unsigned_abs()),
        (_, [_, ..]) if independent >= LEAST_INDEPENDENT && has_one_way => {
            message!(drift_same_way, each, is_high)
        }
        _ => return Ok(Vec::new()),
    };
    Ok(vec![Finding::new(Subject::Pattern(sentence.clone()), sentence.clone(), sentence)])
}

/// By how much an answer that ends in a number is too high, if that is all.
fn error(trial: &Trial) -> Option<i64> {
    let split = |answer: &str| {
        let answer = answer.trim_end();
        let (start, number) = answer.rsplit_once(' ').unwrap_or(("", answer));
        Some((start.to_owned(), number.parse::<i64>().ok()?))
    };
    let ((start, right), (own_start, own)) = (split(&trial.expected)?, split(&trial.answer())?);
    own.checked_sub(right).filter(|&error| start == own_start && error != 0)
}
