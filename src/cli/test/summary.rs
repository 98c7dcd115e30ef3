//! The report for people, in the manner of `cargo test`.

use std::io;
use std::time::Duration;

use anstyle::AnsiColor;

use super::runner::{Evidence, TestResult, Verdict};
use crate::cli::console;
use crate::english::counted;
use crate::source::{printable, printable_line, render};

fn coloured(colour: AnsiColor, word: &str) -> String {
    console::styled(colour.on_default(), word)
}

pub fn heading(files: usize) -> String {
    format!("running {}\n", counted(files, "file"))
}

pub fn line(result: &TestResult) -> Option<String> {
    let verdict = match result.verdict {
        Verdict::Passed => coloured(AnsiColor::Green, "ok"),
        Verdict::Failed(_) => coloured(AnsiColor::Red, "FAILED"),
        Verdict::NotReached => coloured(AnsiColor::Yellow, "not reached"),
        Verdict::FilteredOut => return None,
    };
    Some(format!("test {} ... {verdict}\n", printable_line(&result.title())))
}

/// The output has a bar before each line, so that no CI service takes one for a command.
pub fn explanation(evidence: &Evidence, colour: bool) -> String {
    let output =
        printable(&evidence.output).lines().map(|line| format!("| {line}\n")).collect::<String>();
    let diagnostics =
        evidence.diagnostics.iter().map(|diagnostic| render(diagnostic, &evidence.sources, colour));
    output + &diagnostics.collect::<Vec<_>>().join("\n")
}

pub fn failures_and_counts(results: &[TestResult], time: Duration) -> String {
    let failures: Vec<String> = results
        .iter()
        .filter_map(|result| {
            let explanation = explanation(result.evidence()?, console::has_colour(&io::stdout()));
            Some(format!("\n---- {} ----\n{explanation}", printable_line(&result.title())))
        })
        .collect();
    let count = |is_counted: fn(&Verdict) -> bool| {
        results.iter().filter(|result| is_counted(&result.verdict)).count()
    };
    let mut counts = format!(
        "{} passed; {} failed",
        count(|verdict| matches!(verdict, Verdict::Passed)),
        failures.len()
    );
    let others = [
        (count(|verdict| matches!(verdict, Verdict::NotReached)), "not reached"),
        (count(|verdict| matches!(verdict, Verdict::FilteredOut)), "filtered out"),
    ];
    counts.extend(
        others
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, words)| format!("; {count} {words}")),
    );
    let (details, verdict) = match failures.is_empty() {
        true => (String::new(), coloured(AnsiColor::Green, "ok")),
        false => {
            (format!("\nfailures:\n{}", failures.concat()), coloured(AnsiColor::Red, "FAILED"))
        }
    };
    format!("{details}\ntest result: {verdict}. {counts}; finished in {:.2}s\n", time.as_secs_f64())
}
