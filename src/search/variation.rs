//! Legal inputs that are much like a given one, for any problem.

use std::ops::Range;

use super::Input;
use crate::problem::{AnnotatedText, Case, Choices, Column, Strictness};
use crate::random::Random;

/// The case with other words in some places, if the judge could give that.
fn edited(
    original: &Case,
    annotated: &AnnotatedText,
    edits: impl IntoIterator<Item = (Range<usize>, String)>,
) -> Option<Case> {
    let text = annotated.edited(edits);
    let case = original.edited(&text, Strictness::Judge)?;
    // A smaller count leaves text over.
    (case.input().ok()? == text && text != annotated.text).then_some(case)
}

/// What may stand in place of a value: any other of a few, or else the numbers beside it.
fn alternatives(column: &Column, value: &str) -> Vec<String> {
    let beside = || {
        let numbers = [-1, 1].map(|step| value.parse::<i64>().ok()?.checked_add(step));
        numbers.iter().flatten().map(i64::to_string).collect()
    };
    let mut words: Vec<String> = column.choices.few().unwrap_or_else(beside);
    words.retain(|word| word != value);
    words
}

/// The input after up to three small changes.
pub fn varied(input: &Input, random: &mut Random) -> Option<Input> {
    const ATTEMPTS: usize = 4;
    let strides = random.pick(&[1, 1, 2, 3]);
    let mut stride = |from: &Input| (0..ATTEMPTS).find_map(|_| changed_once(from, random));
    let first = stride(input)?;
    Some((1..strides).fold(first, |input, _| stride(&input).unwrap_or(input)))
}

fn changed_once(input: &Input, random: &mut Random) -> Option<Input> {
    const SIMPLER_ONES: usize = 12;
    if random.percent(12) {
        return input.simpler().take(1 + random.index(SIMPLER_ONES)).last();
    }
    let (mut cases, index) = (input.cases.clone(), random.index(input.cases.len()));
    let by_its_own_means = random.percent(50).then(|| cases[index].varied(random)).flatten();
    cases[index] = by_its_own_means.or_else(|| with_a_value_changed(&cases[index], random))?;
    Some(input.with_cases(cases))
}

fn with_a_value_changed(case: &Case, random: &mut Random) -> Option<Case> {
    let annotated = case.annotated().ok()?;
    // A grid should get more changes than a lone number, but not all of them.
    let weighted = annotated.columns.iter().flat_map(|it| vec![it; it.places.len().isqrt()]);
    let columns = Vec::from_iter(weighted);
    let column = (!columns.is_empty()).then(|| random.pick(&columns))?;
    let (place, other) = (random.pick(&column.places), random.pick(&column.places));
    let [value, others] = [&place, &other].map(|place| annotated.value(place).to_owned());
    let edits = match &column.choices {
        _ if value != others && random.percent(35) => vec![(place, others), (other, value)],
        Choices::Numbers(range) if random.percent(30) => {
            vec![(place, random.within(range.clone()).to_string())]
        }
        _ => {
            let words = alternatives(column, &value);
            vec![(place, (!words.is_empty()).then(|| random.pick(&words))?)]
        }
    };
    edited(case, &annotated, edits)
}
