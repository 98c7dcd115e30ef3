//! The public interface. It is kept for good, so it stays small.

use std::fmt;
use std::path::Path;

use crate::catalog;
use crate::engine::Interrupt;
use crate::interpreter::{Host, Interpreter};
use crate::message::Locale;
use crate::problem::{self, Cases, Strictness};
use crate::source::{self, Kind, Source, Sources, Status, shown};
use crate::system::{Disk, with_deep_stack};

/// What came of running a script or solving an input.
#[derive(Clone, Debug)]
pub struct Outcome {
    output: String,
    diagnostics: Vec<Diagnostic>,
}

impl Outcome {
    fn new(output: String, diagnostics: &[source::Diagnostic], sources: &Sources) -> Self {
        let publish = |diagnostic: &source::Diagnostic| Diagnostic {
            status: diagnostic.status,
            code: diagnostic.code,
            message: diagnostic.message.english(),
            position: diagnostic
                .span()
                .map(|span| diagnostic.all_sources(sources).place(span).1)
                .map(|at| (at.line, at.column)),
            report: source::render(diagnostic, sources, false, Locale::English),
        };
        Self { output, diagnostics: diagnostics.iter().map(publish).collect() }
    }

    /// What the `tilesim` command would have printed on stdout.
    pub fn output(&self) -> &str {
        &self.output
    }

    /// The warnings, and then the failures and errors.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The worst that any diagnostic means.
    pub fn status(&self) -> Status {
        self.diagnostics.iter().map(|diagnostic| diagnostic.status).max().unwrap_or_default()
    }
}

/// A warning, a failed check or an error. It displays as the `tilesim` command shows it.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    status: Status,
    code: &'static str,
    message: String,
    position: Option<(usize, usize)>,
    report: String,
}

impl Diagnostic {
    /// The stable code that the manual lists, such as `unknown-name`.
    pub fn code(&self) -> &str {
        self.code
    }

    /// One sentence that says what is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The line and the column, both from 1 and the column in characters.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.position
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.report)
    }
}

impl std::error::Error for Diagnostic {}

/// Runs a script as `tilesim run` does, with no time limit.
///
/// `path` is not read. It names the script in diagnostics, and the script's `load` and `include`
/// start from its folder.
pub fn run(path: impl AsRef<Path>, script: &str) -> Outcome {
    let path = path.as_ref();
    with_deep_stack(|| {
        let mut interpreter = Interpreter::new(catalog::host(Disk::shared()), 0);
        let mut output = Vec::new();
        let mut attempt = || {
            let source = Source::read(&shown(path), script.as_bytes(), Kind::Script)?;
            let id = interpreter.host.sources.add(Source { path: Some(path.to_owned()), ..source });
            interpreter.run_whole(id, &mut output)
        };
        let errors: Vec<_> = attempt().err().unwrap_or_default();
        let Host { sources, warnings, .. } = interpreter.host;
        let output = String::from_utf8_lossy(&output).into_owned();
        Outcome::new(output, &[warnings, errors].concat(), &sources)
    })
}

/// Solves a judge's input as `tilesim solve` does. `problem` is a name such as `"board"`, a
/// judge's number, or the path of a problem's `.sim` file.
pub fn solve(problem: &str, input: &str) -> Outcome {
    with_deep_stack(|| {
        let (mut sources, mut diagnostics) = (Sources::default(), Vec::new());
        let mut attempt = || {
            let problem = catalog::find(problem, &Disk::shared(), &mut diagnostics)?;
            let id = sources.add(Source::read("input", input.as_bytes(), Kind::JudgeInput)?);
            let mut cases = Cases::new(&problem, &sources[id], id, Strictness::Lenient);
            let output = problem::solve(&mut cases, &[], &Interrupt::default());
            diagnostics.append(&mut cases.warnings);
            Ok(output?)
        };
        let output =
            attempt().map_err(|errors: Vec<_>| diagnostics.extend(errors)).unwrap_or_default();
        Outcome::new(output, &diagnostics, &sources)
    })
}
