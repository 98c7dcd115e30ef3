//! Workflow commands that make GitHub Actions mark the failing lines.

use super::repository::path_from_root;
use crate::cli::console::escape_ci_commands;
use crate::cli::locale;
use crate::source::{Diagnostic, Sources, printable, quoted};
use crate::testing::{TestFailure, TestResult};

pub fn annotations(results: &[TestResult]) -> String {
    let mut lines = String::new();
    for result in results {
        let Some(TestFailure { diagnostics, sources, .. }) = result.failure() else { continue };
        lines.extend(diagnostics.iter().map(|it| annotation(result, it, sources)));
    }
    lines
}

fn annotation(result: &TestResult, diagnostic: &Diagnostic, sources: &Sources) -> String {
    let file = |name: &str| format!("file={}", property(&path_from_root(name)));
    let place = match diagnostic.span().map(|span| sources.place(span)) {
        Some((name, at)) => format!("{},line={},col={}", file(name), at.line, at.column),
        None => file(&result.file),
    };
    let locale = locale::for_programs();
    let mut message = locale.say(&diagnostic.message);
    for (span, label) in &diagnostic.labels {
        let written = quoted(sources.text(*span).lines().next().unwrap_or_default());
        let line = sources.place(*span).1.line;
        message += &format!("\n{}", say!(locale, test_annotation_label, line, written, label));
    }
    message
        .extend(diagnostic.help.iter().map(|help| format!("\n{}", say!(locale, help_line, help))));
    format!("::error {place},title={}::{}\n", property(&result.title(locale)), data(&message))
}

fn data(text: &str) -> String {
    escape_ci_commands(&printable(text).replace('%', "%25").replace('\n', "%0A"))
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
