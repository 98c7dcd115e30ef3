//! Finds out that an output is wrong in its form, whatever its answers are.

use std::collections::HashSet;

use crate::judge::leniency::{has_case_numbers, shape};
use crate::judge::{Leniency, Trial, Trials};
use crate::random::Random;
use crate::runner::{Hint, HintKind, Verdict};
use crate::search::{Plan, variation};
use crate::source::{Diagnostic, significant_lines};

/// How many more inputs are run to see the form of the output, and within how many units of work.
const SAMPLE: usize = 24;
const WORK: u64 = 5000;
/// How many failures a leniency must turn into passes, lest they be chance.
const LEAST_RESCUED: usize = 4;

/// The leniency that turns the most failures into passes. `None` if one is in force already.
pub fn choose_leniency(
    trials: &mut Trials,
    plan: &mut Plan,
    failure: &Trial,
) -> Result<Option<Leniency>, Diagnostic> {
    let shapes = |output| significant_lines(output).map(shape);
    let is_rescued_by = |leniency: Leniency, trial: &Trial| {
        trial.is_wrong_answer() && leniency.accepts(&trial.expected, &trial.run.stdout)
    };
    let looks_odd = !shapes(&failure.expected).eq(shapes(&failure.run.stdout))
        || is_rescued_by(Leniency::Wording, failure);
    let has_printed = !failure.run.stdout.trim().is_empty();
    let is_about_output = matches!(failure.verdict(), Verdict::WrongAnswer | Verdict::OutputLimit);
    if failure.leniency != Leniency::Exact || !is_about_output || !has_printed || !looks_odd {
        return Ok(None);
    }

    trials.begin(message!(stage_reading_output));
    let (random, is_light) = (&mut Random::new(0), failure.input.is_light());
    let sample = (0..SAMPLE).map(|index| {
        let like_it =
            (is_light && index % 3 == 0).then(|| variation::varied(&failure.input, random));
        like_it.flatten().unwrap_or_else(|| plan.small_input(1 + index % 2))
    });
    trials.run_within(WORK, Vec::from_iter(sample))?;

    let wrong = trials.made().filter(|trial| trial.is_wrong_answer()).count();
    let merit = |leniency: Leniency| {
        let rescued = Vec::from_iter(trials.made().filter(|trial| is_rescued_by(leniency, trial)));
        let answers = HashSet::<_>::from_iter(rescued.iter().map(|trial| &trial.expected));
        // A solution that prints a grid and no answer may still end with a 0.
        let is_no_chance = answers.len() > 1
            || matches!(leniency, Leniency::LetterCase | Leniency::Indent)
            || rescued.len() == wrong;
        (is_no_chance && rescued.len() >= LEAST_RESCUED.max(wrong / 5)).then_some(rescued.len())
    };
    let merited = Leniency::ALL.into_iter().filter_map(|it| Some((it, merit(it)?)));
    Ok(merited.rev().max_by_key(|&(_, rescued)| rescued).map(|(leniency, _)| leniency))
}

/// The fault of form, where the answers may be wrong as well.
pub fn fault(leniency: Leniency, failure: &Trial) -> Hint {
    describe(leniency, failure, false).and(message!(form_overlooked))
}

pub fn sole_fault(leniency: Leniency, failure: &Trial, trials: &Trials) -> Hint {
    let inputs = trials.made().filter(|trial| !trial.is_excused()).count();
    describe(leniency, failure, true).and(message!(form_is_sole_fault, inputs))
}

fn describe(leniency: Leniency, failure: &Trial, is_sole: bool) -> Hint {
    let (extra, form) = (|it| HintKind::ExtraOutput.says(it), |it| HintKind::OutputForm.says(it));
    match leniency {
        Leniency::LinesBefore => {
            extra(message!(form_lines_before)).and(message!(form_lines_advice))
        }
        Leniency::LinesBetween => {
            extra(message!(form_lines_between)).and(message!(form_lines_advice))
        }
        Leniency::LinesAfter => extra(message!(form_lines_after)),
        Leniency::LetterCase => form(message!(form_letter_case)),
        Leniency::Indent => form(message!(form_indent)),
        Leniency::Prompt => form(message!(form_prompt)).and(message!(form_prompt_advice)),
        _ if has_case_numbers(&failure.expected) => form(message!(form_case_numbers, is_sole)),
        _ => form(message!(form_wording, is_sole)),
    }
}
