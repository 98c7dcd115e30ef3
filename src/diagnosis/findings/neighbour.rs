//! The nearest input that passes: one value differs, and as little of the game as may be.

use std::ops::Range;

use super::evidence::spread;
use super::{Evidence, Found};
use crate::diagnosis::{Finding, Subject};
use crate::judge::Trial;
use crate::parallel;
use crate::problem::Column;
use crate::runner::Verdict;
use crate::search::variation::{alternatives, edited};
use crate::search::{Input, Profile};
use crate::source::{Diagnostic, quoted};

/// Nobody compares two inputs that are longer.
const MOST_BYTES: usize = 600;
/// How many are played in the engine, and how many of them are run, within how much work.
const MOST_CONSIDERED: usize = 400;
const MOST_TRIED: usize = 40;
const WORK: u64 = 3000;

struct Neighbour<'a> {
    input: Input,
    /// How many facts only one of the two games has.
    distance: usize,
    column: &'a Column,
    old: &'a str,
    /// Where the new value stands in the input's text.
    place: Range<usize>,
}

pub fn find(Evidence { failure, trials, .. }: &mut Evidence) -> Found {
    let (input, interrupt) = (&failure.input, trials.interrupt);
    let ([case], text) = (&input.cases[..], input.text()) else { return Ok(Vec::new()) };
    if text.len() > MOST_BYTES || !input.is_light() {
        return Ok(Vec::new());
    }
    trials.begin(message!(stage_neighbour));
    let annotated = &case.annotated().map_err(Diagnostic::unlabelled)?;
    let changes = annotated.columns.iter().flat_map(|column| {
        column.places.iter().flat_map(move |place| {
            let words = alternatives(column, annotated.value(place));
            words.into_iter().map(move |word| (column, place, word))
        })
    });
    // The number of cases may stand before the case.
    let (own, offset) = (Profile::of(input, interrupt), text.len() - 1 - annotated.text.len());
    let changes = spread(changes, input.affordable(MOST_CONSIDERED));
    let near = parallel::map(changes, |(column, old, word)| {
        let place = offset + old.start..offset + old.start + word.len();
        let other = edited(case, annotated, [(old.clone(), word)])?;
        let input = Input::of_one(other);
        let distance = match input.problem.has_game() {
            true => own.distance(&Profile::of(&input, interrupt))?,
            false => 0,
        };
        Some(Neighbour { input, distance, column, old: annotated.value(old), place })
    });
    let mut near: Vec<_> = near.flatten().collect();
    // A change that leaves the game as it was hardly ever makes it pass.
    near.sort_by_key(|neighbour| (neighbour.distance == 0, neighbour.distance));

    let inputs = near.iter().take(MOST_TRIED).map(|neighbour| neighbour.input.clone());
    let budget = trials.ledger.allow(WORK);
    let passed = trials.find_within(budget, inputs, |it| it.verdict() == Verdict::Accepted)?;
    Ok(Vec::from_iter(passed.map(|(position, it)| near.swap_remove(position).finding(&it))))
}

impl Neighbour<'_> {
    fn finding(self, pass: &Trial) -> Finding {
        let Self { input, column, old, place, .. } = self;
        let (input, answer) = (input.text(), pass.expected.trim_end());
        let (value, new) = (&column.name.one, &input[place.clone()]);
        let line = 1 + input[..place.start].matches('\n').count();
        let text = quoted(input.lines().nth(line - 1).unwrap_or_default());
        let change = message!(neighbour_change, value, new, old, line, text);
        let sentence = match answer.is_empty() || answer.contains('\n') {
            _ if pass.reference.is_some() => message!(neighbour_agrees, change),
            true => message!(neighbour, change),
            false => message!(neighbour_with_answer, change, answer = quoted(answer)),
        };
        Finding::new(Subject::Neighbour { input, place }, sentence.clone(), sentence)
    }
}
