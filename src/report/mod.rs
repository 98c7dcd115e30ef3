//! What came of checking a solution: one model, and the text, the JSON and the page that are made
//! from it. Each of those is a string, and it is for a front to show it or to save it.

mod counterexample;
mod excerpts;
pub mod html;
mod json;
mod outputs;
mod page;
mod sheets;
#[cfg(test)]
mod tests;
pub mod text;

use std::sync::Arc;

pub use counterexample::Counterexample;
pub use excerpts::{compiler_output, end_of_stderr, padded};
#[cfg(not(feature = "native"))]
pub use page::page_of_finding;

use crate::diagnosis::{Conclusion, Finding, Hypothesis, Subject};
use crate::judge::Trial;
use crate::message::Message;
use crate::problem::Problem;
use crate::runner::{CompileError, Hint, SourceFile, Verdict};

/// The verdict of a solution that does not compile.
const COMPILE_ERROR: &str = "CE";

pub struct Report {
    pub problem: Arc<Problem>,
    pub seed: i64,
    /// The name of the solution that gave the answers, unless the rules did.
    pub reference: Option<Arc<str>>,
    /// `None` for a command.
    pub source: Option<SourceFile>,
    pub conclusion: Result<Conclusion, Box<CompileError>>,
}

impl Report {
    /// Such as `AC`, `WA` or `CE`.
    pub fn verdict(&self) -> &'static str {
        match &self.conclusion {
            Ok(it) => it.failure.as_ref().map_or(Verdict::Accepted, Trial::verdict).code(),
            Err(_) => COMPILE_ERROR,
        }
    }

    /// The verdict on a solution that has passed so many inputs.
    pub fn pass(&self, inputs: usize) -> Message {
        match self.reference.as_deref() {
            Some(name) => message!(report_same, name, inputs, seed = self.seed),
            None => message!(report_pass, inputs, seed = self.seed),
        }
    }

    /// The strongest finding in a few words, for a table.
    pub fn gist(&self) -> Message {
        let conclusion = match &self.conclusion {
            Ok(conclusion) => conclusion,
            Err(error) => return gist_of_compile_error(error),
        };
        if let ([], [note, ..]) = (&conclusion.findings[..], &conclusion.notes[..]) {
            return message!(report_warning, warning = note.message());
        }
        // A listed mistake may come after a fault in the output's form.
        let is_named =
            |it: &Finding| matches!(it.subject, Subject::Hypothesis(Hypothesis::Mistakes(_)));
        let count = 1 + conclusion.findings.iter().position(is_named).unwrap_or(0);
        Message::joined(conclusion.findings.iter().take(count).map(Finding::gist), "; ")
    }
}

/// Those of these lines that the solution has, each with its number.
fn quoted_lines<'r>(
    source: Option<&'r SourceFile>,
    numbers: &'r [usize],
) -> impl Iterator<Item = (usize, &'r str)> {
    numbers.iter().filter_map(move |&it| Some((it, source?.line(it)?.trim())))
}

fn gist_of_compile_error(CompileError { output, first, hints, .. }: &CompileError) -> Message {
    let first = first.as_ref().map(|(line, error)| message!(report_error_on_line, line, error));
    let is_error = |line: &&str| ["error", "undefined"].iter().any(|it| line.contains(it));
    let only = || Some(output.trim()).filter(|it| it.lines().count() == 1);
    let any = || output.lines().find(is_error).or_else(only).map(|it| Message::verbatim(it.trim()));
    let told = Vec::from_iter(hints.iter().take(1).map(Hint::message).chain(first.or_else(any)));
    if told.is_empty() { message!(report_does_not_compile) } else { Message::joined(told, " ") }
}
