//! Runs the tests of one file.

mod output;
pub mod summary;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use self::output::compare;
use crate::engine::Interrupt;
use crate::interpreter::{Capture, Host, Interpreter, Options, Script, Section, last_lines};
use crate::message::{Locale, Message};
use crate::source::{Diagnostic, Source, Sources, Span, Status, shown};
use crate::view::Replay;

pub struct TestResult {
    pub file: String,
    /// `None` for the file's top level.
    pub name: Option<Message>,
    /// The file that holds the test, and its line there.
    pub place: (String, usize),
    pub time: Duration,
    pub ending: TestEnding,
}

pub enum TestEnding {
    Passed,
    Failed(Box<TestFailure>),
    /// The top level failed before it came to this test.
    NotReached,
    FilteredOut,
}

pub struct TestFailure {
    /// At least one.
    pub diagnostics: Vec<Diagnostic>,
    pub sources: Sources,
    /// The end of what was printed, or how it differs from the `.stdout` file.
    pub output: String,
    /// The page that replays the world as it stood, if that was asked for.
    pub replay: Option<String>,
}

impl TestResult {
    pub fn title(&self, locale: Locale) -> String {
        title(&self.file, self.name.as_ref().map(|name| locale.say(name)).as_deref())
    }

    pub fn failure(&self) -> Option<&TestFailure> {
        if let TestEnding::Failed(failure) = &self.ending { Some(failure) } else { None }
    }

    pub fn output_differs(&self) -> bool {
        self.failure().is_some_and(|failure| failure.diagnostics[0].code == output::DIFFERS)
    }

    pub fn is_filtered_out(&self) -> bool {
        matches!(self.ending, TestEnding::FilteredOut)
    }

    pub fn status(&self) -> Status {
        let diagnostics = self.failure().into_iter().flat_map(|failure| &failure.diagnostics);
        diagnostics.map(|diagnostic| diagnostic.status).max().unwrap_or_default()
    }
}

fn title(file: &str, name: Option<&str>) -> String {
    name.map_or_else(|| file.to_owned(), |name| format!("{file}::{name}"))
}

pub struct FileRunner<'r> {
    pub filter: &'r str,
    /// For each test, where there is a clock.
    pub timeout: Duration,
    /// The language of the replays of failures, if those are wanted.
    pub replays: Option<Locale>,
}

impl FileRunner<'_> {
    /// The top level has a result of its own if it fails, has a `.stdout` file, or has no tests.
    /// The host is given back with its warnings, and the problems that were played.
    pub fn run(
        &self,
        path: &Path,
        source: Result<Source, Diagnostic>,
        host: Host,
    ) -> (Vec<TestResult>, Host) {
        let (interrupt, mut interpreter) = (host.interrupt.clone(), Interpreter::new(host, 0));
        let (prepared, time) = interrupt.timing(self.timeout, || {
            let id = interpreter.host.sources.add(source?);
            interpreter.prepare(id, &Options::default())
        });
        let results = match prepared {
            Ok(script) => self.run_script(path, &script, &mut interpreter, time),
            Err(errors) => {
                let errors = errors.into_iter().map(failing_if_late).collect();
                let ending = self.failed(errors, &interpreter, String::new());
                let (file, place) = (shown(path), (shown(path), 1));
                vec![TestResult { file, name: None, place, time, ending }]
            }
        };
        (results, interpreter.host)
    }

    /// `time` is what the top level has already spent.
    fn run_script(
        &self,
        path: &Path,
        script: &Script,
        interpreter: &mut Interpreter,
        time: Duration,
    ) -> Vec<TestResult> {
        let file = shown(path);
        let result = |name: Option<&str>, place, time, ending| TestResult {
            file: file.clone(),
            name: name.map(Message::verbatim),
            place,
            time,
            ending,
        };
        let is_chosen = |name| title(&file, name).contains(self.filter);
        let mut names =
            script.sections.iter().filter_map(|section| section.test.as_ref()).peekable();
        let files = Arc::clone(&interpreter.host.files);
        let pinned = Some(path.with_extension("stdout")).filter(|pinned| files.exists(pinned));
        let counts_itself = names.peek().is_none() || pinned.is_some();
        let is_needed = is_chosen(None) || names.any(|(name, _)| is_chosen(Some(name)));

        let (mut results, mut lines) = (Vec::new(), Lines::default());
        let mut top_level = TimedRun::new(interpreter, self.timeout, time);
        for section in &script.sections {
            let Some((name, span)) = &section.test else {
                if is_needed {
                    top_level.go_on(|output| interpreter.execute(section, output));
                }
                continue;
            };
            let (ending, time) = match () {
                () if !is_chosen(Some(name)) => (TestEnding::FilteredOut, Duration::ZERO),
                () if top_level.outcome.is_err() => (TestEnding::NotReached, Duration::ZERO),
                () => interpreter.apart(section, |it| self.run_test(it, *span, section)),
            };
            let place = lines.of(*span, &interpreter.host.sources);
            results.push(result(Some(name), place, time, ending));
        }
        let has_tests = !results.is_empty();
        if is_chosen(None) && !has_tests {
            top_level.go_on(|output| interpreter.answer_question(output));
        }

        let output = top_level.output.text();
        let ending = match (top_level.outcome, pinned) {
            (Err(error), _) => self.failed(error.into(), interpreter, last_lines(&output)),
            _ if !counts_itself => return results,
            _ if !is_chosen(None) => TestEnding::FilteredOut,
            (Ok(()), Some(pinned)) => match compare(&output, &pinned, &*files) {
                Ok(()) => TestEnding::Passed,
                Err((error, difference)) => self.failed(error.into(), interpreter, difference),
            },
            (Ok(()), None) => TestEnding::Passed,
        };
        results.insert(0, result(None, (file.clone(), 1), top_level.time, ending));
        results
    }

    fn run_test(
        &self,
        interpreter: &mut Interpreter,
        name: Span,
        test: &Section,
    ) -> (TestEnding, Duration) {
        let mut run = TimedRun::new(interpreter, self.timeout, Duration::ZERO);
        run.go_on(|output| interpreter.execute(test, output));
        let Err(error) = run.outcome else { return (TestEnding::Passed, run.time) };
        let error = error.label(name, message!(in_this_test));
        (self.failed(error.into(), interpreter, last_lines(&run.output.text())), run.time)
    }

    fn failed(
        &self,
        diagnostics: Vec<Diagnostic>,
        interpreter: &Interpreter,
        output: String,
    ) -> TestEnding {
        let Host { sources, interrupt, .. } = &interpreter.host;
        let title = diagnostics[0].span().map_or("test", |span| &sources[span.source].name);
        let replay = self.replays.and_then(|locale| {
            let replay = Replay::new(locale).of_failure(&diagnostics[0], sources);
            interrupt.timing(self.timeout, || interpreter.replay(title, replay)).0.ok()
        });
        let failure = TestFailure { diagnostics, sources: sources.clone(), output, replay };
        TestEnding::Failed(Box::new(failure))
    }
}

/// Finds the lines of a file's tests without counting from its start for each.
#[derive(Default)]
struct Lines(Option<(Span, usize)>);

impl Lines {
    fn of(&mut self, span: Span, sources: &Sources) -> (String, usize) {
        let source = &sources[span.source];
        let earlier = self.0.filter(|(earlier, _)| earlier.source == span.source);
        let (start, line) = earlier.map_or((0, 1), |(earlier, line)| (earlier.start(), line));
        let line = line + source.text[start..span.start()].matches('\n').count();
        self.0 = Some((span, line));
        (source.name.clone(), line)
    }
}

/// Code that shares one output and one time limit: a test, or all that lies between the tests.
struct TimedRun {
    interrupt: Interrupt,
    limit: Duration,
    /// How much of the limit is spent.
    time: Duration,
    output: Capture,
    outcome: Result<(), Diagnostic>,
}

impl TimedRun {
    fn new(interpreter: &Interpreter, limit: Duration, time: Duration) -> Self {
        let interrupt = interpreter.host.interrupt.clone();
        Self { interrupt, limit, time, output: Capture::default(), outcome: Ok(()) }
    }

    /// Does nothing after a failure.
    fn go_on(&mut self, work: impl FnOnce(&mut Capture) -> Result<(), Diagnostic>) {
        if self.outcome.is_ok() {
            let left = self.limit.saturating_sub(self.time);
            let (outcome, time) = self.interrupt.timing(left, || work(&mut self.output));
            self.outcome = outcome.map_err(failing_if_late);
            self.time += time;
        }
    }
}

/// Running out of time is a failed test, not a broken script.
fn failing_if_late(error: Diagnostic) -> Diagnostic {
    if error.code == Interrupt::TIMEOUT_CODE { error.with_status(Status::Failed) } else { error }
}
