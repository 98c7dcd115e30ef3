//! The report for people, in the manner of `cargo test`.

use std::time::Duration;

use anstyle::AnsiColor;

use super::{TestEnding, TestFailure, TestResult};
use crate::message::{Locale, Message};
use crate::source::{printable, printable_line, render};
use crate::view::Viewport;

fn coloured(colour: AnsiColor, word: Message, viewport: Viewport) -> String {
    viewport.styled(colour.on_default(), &viewport.locale.say(word))
}

pub fn line(result: &TestResult, viewport: Viewport) -> Option<String> {
    let (colour, word) = match result.ending {
        TestEnding::Passed => (AnsiColor::Green, message!(test_ok)),
        TestEnding::Failed(_) => (AnsiColor::Red, message!(test_failed)),
        TestEnding::NotReached => (AnsiColor::Yellow, message!(test_not_reached)),
        TestEnding::FilteredOut => return None,
    };
    let title = printable_line(&result.title(viewport.locale));
    Some(say!(viewport.locale, test_line, title, verdict = coloured(colour, word, viewport)) + "\n")
}

/// The output has a bar before each line, so that no CI service takes one for a command.
pub fn explanation(failure: &TestFailure, colour: bool, locale: Locale) -> String {
    let output =
        printable(&failure.output).lines().map(|line| format!("| {line}\n")).collect::<String>();
    let diagnostics = failure
        .diagnostics
        .iter()
        .map(|diagnostic| render(diagnostic, &failure.sources, colour, locale));
    output + &diagnostics.collect::<Vec<_>>().join("\n")
}

pub fn failures_and_counts(
    results: &[TestResult],
    time: Option<Duration>,
    viewport: Viewport,
) -> String {
    let locale = viewport.locale;
    let failures = Vec::from_iter(results.iter().filter_map(|result| {
        let explanation = explanation(result.failure()?, viewport.colour, locale);
        Some(format!("\n---- {} ----\n{explanation}", printable_line(&result.title(locale))))
    }));
    let count = |is_counted: fn(&TestEnding) -> bool| {
        results.iter().filter(|result| is_counted(&result.ending)).count()
    };
    let not_reached = count(|it| matches!(it, TestEnding::NotReached));
    let filtered_out = count(|it| matches!(it, TestEnding::FilteredOut));
    let counts = [
        Some(message!(test_count_passed, count = count(|it| matches!(it, TestEnding::Passed)))),
        Some(message!(test_count_failed, count = failures.len())),
        (not_reached > 0).then(|| message!(test_count_not_reached, count = not_reached)),
        (filtered_out > 0).then(|| message!(test_count_filtered_out, count = filtered_out)),
    ];
    let counts = Message::joined(counts.into_iter().flatten(), "; ");
    let (details, verdict) = match failures.is_empty() {
        true => (String::new(), coloured(AnsiColor::Green, message!(test_ok), viewport)),
        false => (
            format!("\n{}\n{}", say!(locale, test_failures), failures.concat()),
            coloured(AnsiColor::Red, message!(test_failed), viewport),
        ),
    };
    let result = message!(test_result, verdict, counts);
    let timed = time.map(|it| format!("{:.2}", it.as_secs_f64()));
    let timed = timed.map(|seconds| message!(test_result_timed, result, seconds));
    format!("{details}\n{}\n", locale.say(timed.unwrap_or(result)))
}
