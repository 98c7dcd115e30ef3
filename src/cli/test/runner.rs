//! Runs the tests of one file.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::cli::{console, files};
use crate::engine::Interrupt;
use crate::interpreter::{Capture, Host, Interpreter, Options, Script};
use crate::source::{
    Diagnostic, Kind, Source, Sources, Span, Status, is_same_output, same_lines, significant_lines,
};

pub struct TestResult {
    pub file: String,
    /// `None` for the file's top level.
    pub name: Option<String>,
    pub time: Duration,
    pub verdict: Verdict,
}

pub enum Verdict {
    Passed,
    Failed(Box<Evidence>),
    /// The top level failed before it came to this test.
    NotReached,
    FilteredOut,
}

pub struct Evidence {
    /// At least one.
    pub diagnostics: Vec<Diagnostic>,
    pub sources: Sources,
    /// The end of what was printed, or how it differs from the `.stdout` file.
    pub output: String,
}

impl TestResult {
    pub fn title(&self) -> String {
        title(&self.file, self.name.as_deref())
    }

    pub fn evidence(&self) -> Option<&Evidence> {
        if let Verdict::Failed(evidence) = &self.verdict { Some(evidence) } else { None }
    }

    pub fn is_filtered_out(&self) -> bool {
        matches!(self.verdict, Verdict::FilteredOut)
    }

    pub fn status(&self) -> Status {
        let diagnostics = self.evidence().into_iter().flat_map(|evidence| &evidence.diagnostics);
        diagnostics.map(|diagnostic| diagnostic.status).max().unwrap_or_default()
    }
}

fn title(file: &str, name: Option<&str>) -> String {
    name.map_or_else(|| file.to_owned(), |name| format!("{file}::{name}"))
}

pub struct Runner<'r> {
    pub filter: &'r str,
    pub timeout: Duration,
}

const MOST_LINES: usize = 40;

impl Runner<'_> {
    /// The top level has a result of its own if it fails, has a `.stdout` file, or has no tests.
    pub fn run(&self, path: &Path) -> Vec<TestResult> {
        let file = path.display().to_string();
        let mut interpreter = Interpreter::new(Host::default(), 0);
        let prepared = files::open(path, Kind::Script).map_err(Vec::from).and_then(|source| {
            let id = interpreter.host.sources.add(source);
            interpreter.prepare(id, &Options::default())
        });
        match prepared {
            Ok(script) => {
                let results = self.run_script(path, &script, &mut interpreter);
                console::report(&interpreter.host.warnings, &interpreter.host.sources);
                results
            }
            Err(errors) => vec![TestResult {
                file,
                name: None,
                time: Duration::ZERO,
                verdict: failed(errors, &interpreter, String::new()),
            }],
        }
    }

    fn run_script(
        &self,
        path: &Path,
        script: &Script,
        interpreter: &mut Interpreter,
    ) -> Vec<TestResult> {
        let file = path.display().to_string();
        let result = |name: Option<&str>, time, verdict| TestResult {
            file: file.clone(),
            name: name.map(str::to_owned),
            time,
            verdict,
        };
        let is_chosen = |name| title(&file, name).contains(self.filter);
        let mut names =
            script.sections.iter().filter_map(|section| section.test.as_ref()).peekable();
        let pinned = Some(path.with_extension("stdout")).filter(|pinned| pinned.exists());
        let counts_itself = names.peek().is_none() || pinned.is_some();
        let is_needed = is_chosen(None) || names.any(|(name, _)| is_chosen(Some(name)));

        let mut results = Vec::new();
        let mut top_level =
            TopLevel { output: Capture::default(), time: Duration::ZERO, outcome: Ok(()) };
        for section in &script.sections {
            let Some((name, span)) = &section.test else {
                if is_needed {
                    top_level.go_on(self.timeout, interpreter, |interpreter, output| {
                        interpreter.run_section(section, output)
                    });
                }
                continue;
            };
            let started = Instant::now();
            let verdict = match () {
                () if !is_chosen(Some(name)) => Verdict::FilteredOut,
                () if top_level.outcome.is_err() => Verdict::NotReached,
                () => self.run_test(interpreter, *span, |interpreter, output| {
                    interpreter.run_section(section, output)
                }),
            };
            results.push(result(Some(name), started.elapsed(), verdict));
        }
        let has_tests = !results.is_empty();
        if is_chosen(None) && !has_tests {
            top_level.go_on(self.timeout, interpreter, |interpreter, output| {
                interpreter.answer_question(output)
            });
        }

        let output = top_level.output.text();
        let verdict = match (top_level.outcome, pinned) {
            (Err(error), _) => failed(error.into(), interpreter, last_lines(&output)),
            _ if !counts_itself => return results,
            _ if !is_chosen(None) => Verdict::FilteredOut,
            (Ok(()), Some(pinned)) => compare(&output, &pinned, interpreter),
            (Ok(()), None) => Verdict::Passed,
        };
        results.insert(0, result(None, top_level.time, verdict));
        results
    }

    fn run_test(&self, interpreter: &mut Interpreter, name: Span, work: impl Work) -> Verdict {
        let mut output = Capture::default();
        match timed(self.timeout, interpreter, &mut output, work) {
            Ok(()) => Verdict::Passed,
            Err(error) => failed(
                error.label(name, "in this test").into(),
                interpreter,
                last_lines(&output.text()),
            ),
        }
    }
}

trait Work: FnOnce(&mut Interpreter, &mut Capture) -> Result<(), Diagnostic> {}
impl<F: FnOnce(&mut Interpreter, &mut Capture) -> Result<(), Diagnostic>> Work for F {}

/// The code between a file's tests, which shares one output and one allowance of time.
struct TopLevel {
    output: Capture,
    time: Duration,
    outcome: Result<(), Diagnostic>,
}

impl TopLevel {
    fn go_on(&mut self, timeout: Duration, interpreter: &mut Interpreter, work: impl Work) {
        if self.outcome.is_ok() {
            let started = Instant::now();
            self.outcome =
                timed(timeout.saturating_sub(self.time), interpreter, &mut self.output, work);
            self.time += started.elapsed();
        }
    }
}

/// Running out of time is a failed test, not a broken script.
fn timed(
    limit: Duration,
    interpreter: &mut Interpreter,
    output: &mut Capture,
    work: impl Work,
) -> Result<(), Diagnostic> {
    let interrupt = interpreter.host.interrupt.clone();
    interrupt.within(Some(limit), || work(interpreter, output)).map_err(|error| match error.code {
        Interrupt::TIMEOUT_CODE => error.with_status(Status::Failed),
        _ => error,
    })
}

fn failed(diagnostics: Vec<Diagnostic>, interpreter: &Interpreter, output: String) -> Verdict {
    Verdict::Failed(Box::new(Evidence {
        diagnostics,
        sources: interpreter.host.sources.clone(),
        output,
    }))
}

fn last_lines(output: &str) -> String {
    let mut lines: Vec<&str> = output.lines().rev().take(MOST_LINES + 1).collect();
    if let Some(earlier) = lines.get_mut(MOST_LINES) {
        *earlier = "…";
    }
    lines.iter().rev().map(|line| crate::english::shortened(line, 500) + "\n").collect()
}

fn compare(output: &str, pinned: &Path, interpreter: &Interpreter) -> Verdict {
    let expected = match Source::open(pinned, Kind::JudgeInput) {
        Ok(expected) if is_same_output(output, &expected.text) => return Verdict::Passed,
        Ok(expected) => expected,
        Err(error) => return failed(error.into(), interpreter, String::new()),
    };
    let same = same_lines(&expected.text, output);
    // Only a stretch from the first difference is compared, which keeps this quick and the report short.
    let stretch = |text| {
        significant_lines(text)
            .skip(same.saturating_sub(2))
            .take(MOST_LINES / 2)
            .collect::<Vec<_>>()
    };
    let (old, new) = (stretch(&expected.text), stretch(output));
    let diff = similar::TextDiff::from_slices(&old, &new);
    let lines =
        diff.iter_all_changes().map(|change| format!("{}{}\n", change.tag(), change.value()));
    let failure = Diagnostic::error("output-differs", format!("the output differs from {} at line {}", expected.name, same + 1))
        .help("`-` lines are expected and `+` lines were printed; if the output is right, save it over that file")
        .with_status(Status::Failed);
    failed(failure.into(), interpreter, last_lines(&lines.collect::<String>()))
}
