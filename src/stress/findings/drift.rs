//! What all the wrong answers have in common.

use std::collections::HashSet;

use super::{Found, Inquiry};
use crate::english::{counted, quoted};
use crate::source::significant_lines;
use crate::stress::{Finding, Trial, Verdict};

const LEAST_FAILURES: usize = 12;
/// Among fewer right answers, a pattern may be chance.
const LEAST_ANSWERS: usize = 4;
/// Variants of one failure err the same way by chance.
const LEAST_INDEPENDENT: usize = 16;

pub fn find(inquiry: &mut Inquiry) -> Found {
    let is_wrong = |trial: &&Trial| trial.verdict() == Verdict::WrongAnswer;
    let wrong =
        Vec::from_iter(inquiry.failures().filter(is_wrong).filter(|it| it.input.cases.len() == 1));
    let right_answers = HashSet::<_>::from_iter(wrong.iter().map(|trial| &trial.expected));
    if wrong.len() < LEAST_FAILURES || right_answers.len() < LEAST_ANSWERS {
        return Ok(Vec::new());
    }
    let all = format!("Each of its {}", counted(wrong.len(), "wrong answer"));
    let answers = HashSet::<_>::from_iter(wrong.iter().map(|trial| trial.answer()));
    let errors: Option<HashSet<i64>> = wrong.iter().map(|trial| error(trial)).collect();
    let independent = wrong.iter().filter(|trial| !inquiry.is_variant(&trial.input)).count();
    let way = |error: i64| if error > 0 { "high" } else { "low" };
    let sentence =
        match (&Vec::from_iter(answers)[..], &Vec::from_iter(errors.unwrap_or_default())[..]) {
            ([only], _) if significant_lines(only).count() == 1 => {
                format!("{all} is {}.", quoted(only))
            }
            (_, &[error]) => {
                format!("{all} is too {} by exactly {}.", way(error), error.unsigned_abs())
            }
            (_, errors @ [first, ..])
                if independent >= LEAST_INDEPENDENT
                    && errors.iter().all(|it| way(*it) == way(*first)) =>
            {
                format!("{all} is too {}.", way(*first))
            }
            _ => return Ok(Vec::new()),
        };
    Ok(vec![Finding::Drift(sentence)])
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
