//! The [`Runner`] that is the browser's Python. `web/src/worker/python.ts` makes that act as a process.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tilesim::internals::engine::Interrupt;
use tilesim::internals::message::Message;
use tilesim::internals::online_judges::{Runtime, Terms};
use tilesim::internals::reading::parsed::{Grammar, Parsed};
use tilesim::internals::reading::python::{self, WATCHED_NAME as NAME};
use tilesim::internals::reading::{file_names, reports, screening};
use tilesim::internals::runner::{
    CompileError, Edit, Ending, FILE_MEGABYTES, Function, INSTRUMENT_MEGABYTES, Job, Limits,
    Recording, Run, Runner, Samples, Screen, Solution, SourceFile, Watched, WrittenFile,
};
use tilesim::internals::source::Diagnostic;

/// Edits and samples get a short time, which must allow for how much slower Python is here.
const SLOWDOWN: u32 = 3;
const CHECKING: Job = Job {
    input: "",
    input_files: &[],
    expected_bytes: 0,
    limits: Limits::new(std::time::Duration::from_secs(30), INSTRUMENT_MEGABYTES),
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Task<'t> {
    /// A script, and its arguments.
    words: &'t [&'t str],
    variables: &'t [(&'t str, String)],
    /// What its working folder holds.
    files: Vec<(&'t Path, &'t str)>,
    stdin: &'t str,
    milliseconds: u128,
    megabytes: u64,
    most_output: usize,
    file_megabytes: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    run: Run,
    /// What it has written in its working folder.
    files: BTreeMap<PathBuf, String>,
    /// Whether it needed more of the browser's own stack than there is.
    is_too_deep: bool,
}

pub struct Python<'p> {
    solution: Solution,
    /// Inputs on which the page had to end Python by force, in an earlier try at the same check.
    stuck: &'p [String],
    interrupt: &'p Interrupt,
}

impl<'p> Python<'p> {
    pub fn new(text: String, stuck: &'p [String], interrupt: &'p Interrupt) -> Self {
        let solution = Solution {
            file_names: file_names::in_source(&text, Grammar::PYTHON),
            source: Some(SourceFile { name: NAME.to_owned(), text }),
            runtime: Some(Runtime::CPython),
            is_slowed: true,
            can_be_recorded: true,
            ..Solution::default()
        };
        Self { solution, stuck, interrupt }
    }

    fn source(&self) -> &SourceFile {
        self.solution.source.as_ref().expect("it is made from a source")
    }

    pub fn compile_error(&self) -> Result<Option<CompileError>, Diagnostic> {
        let Run { ending, stderr: output, .. } = self.check(python::CHECK, "")?;
        let error = CompileError { output, ..CompileError::default() };
        Ok((ending != Ending::Exited(0)).then(|| reports::placed(error, self.source().clone())))
    }

    /// Notes what this judge would refuse.
    pub fn hold_to(&mut self, terms: Terms) -> Result<(), Diagnostic> {
        let forbidden = python::forbidden_words(&self.parsed().tokens(), terms);
        let newer = python::newer_syntax(NAME, terms, |code, minor| self.check(code, minor))?;
        self.solution.notes.extend(forbidden.into_iter().chain(newer));
        Ok(())
    }

    fn parsed(&self) -> Parsed<'_> {
        Parsed::new(&self.source().text, Grammar::PYTHON)
    }

    fn check(&self, code: &str, argument: &str) -> Result<Run, Diagnostic> {
        let words = ["check.py", NAME, argument];
        Ok(self.start(&words, &[], &[("check.py", code)], &CHECKING)?.run)
    }

    /// Under one of the instruments of `watch.py`.
    fn watch(
        &self,
        instrument: &str,
        variables: &[(&str, String)],
        edits: &str,
        job: &Job,
    ) -> Result<Outcome, Diagnostic> {
        let files = [("instruments/watch.py", python::WATCH), ("instruments/edits.json", edits)];
        let limits =
            Limits { megabytes: job.limits.megabytes + INSTRUMENT_MEGABYTES, ..job.limits };
        self.start(&[files[0].0, instrument, NAME], variables, &files, &Job { limits, ..*job })
    }

    fn start(
        &self,
        words: &[&str],
        variables: &[(&str, String)],
        files: &[(&str, &str)],
        job: &Job,
    ) -> Result<Outcome, Diagnostic> {
        self.interrupt.check().map_err(Diagnostic::unlabelled)?;
        let inputs = job.input_files.iter().map(|path| (&**path, job.input));
        let own = files.iter().copied().chain([(NAME, &*self.source().text)]);
        let task = Task {
            words,
            variables,
            files: inputs.chain(own.map(|(path, text)| (Path::new(path), text))).collect(),
            stdin: job.input,
            milliseconds: job.limits.time.as_millis(),
            megabytes: job.limits.megabytes,
            most_output: job.most_output(),
            file_megabytes: FILE_MEGABYTES,
        };
        let outcome = crate::launch(&serde_json::to_string(&task).expect("its paths are text"));
        Ok(serde_json::from_str(&outcome).expect("the worker's replies are typed"))
    }
}

impl Runner for Python<'_> {
    fn solution(&self) -> &Solution {
        &self.solution
    }

    fn run(&self, job: &Job) -> Result<Run, Diagnostic> {
        if self.stuck.iter().any(|input| input == job.input) {
            // Only the run that confirms a time-out has overtime. Any further one may get stuck too.
            if !job.limits.overtime.is_zero() {
                self.interrupt.cancel();
            }
            return Ok(Run {
                ending: Ending::TimedOut,
                time: job.limits.time,
                has_read_stdin: true,
                ..Run::default()
            });
        }
        let Outcome { mut run, files, is_too_deep } = self.start(&[NAME], &[], &[], job)?;
        reports::read_stderr(&mut run, |stderr| python::exception(stderr, NAME));
        if run.stdout.trim().is_empty() {
            let mut written = files.into_iter().map(|(path, text)| WrittenFile { path, text });
            run.answer_file = written.find(|file| !file.text.is_empty() && file.text != job.input);
        }
        // A judge has more modules and a deeper stack, so lacking either is no verdict.
        let lacks =
            |text: &&str| text.starts_with("ModuleNotFoundError") || text.contains("[Errno 52]");
        match run.exception.as_ref().map(|it| &*it.text).filter(lacks) {
            _ if is_too_deep => Err(Diagnostic::error("too-deep-here", Message::default())),
            Some(text) => Err(Diagnostic::error("lacking-here", Message::verbatim(text))),
            None => Ok(run),
        }
    }

    fn sample(&self, job: &Job) -> Watched<Samples> {
        let Outcome { run, .. } = self.watch("sample", &[], "", &prolonged(job))?;
        let samples =
            Samples { stacks: reports::samples(&run.stderr, NAME), loops: self.parsed().loops() };
        Ok(Some((run, samples)))
    }

    fn record(&self, job: &Job, most_entries: usize) -> Watched<Recording> {
        let variables = [(Recording::MOST_ENTRIES, most_entries.to_string())];
        let Outcome { run, files, .. } = self.watch("record", &variables, "", job)?;
        Ok(files.get(Path::new(Recording::FILE)).map(|text| (run, Recording::read(text))))
    }

    fn functions(&self) -> Vec<Function> {
        self.parsed().functions()
    }

    fn edits(&self) -> Vec<Edit> {
        self.parsed().edits()
    }

    fn screen(&self, edits: &[Edit]) -> Result<Option<Box<dyn Screen + '_>>, Diagnostic> {
        let screening =
            Screening { python: self, edits: python::edits_json(&self.source().text, edits) };
        Ok((!edits.is_empty()).then(|| Box::new(screening) as _))
    }

    fn edited(&self, edit: &Edit) -> Result<Option<Box<dyn Runner + '_>>, Diagnostic> {
        let edited = Python::new(edit.applied_to(&self.source().text), &[], self.interrupt);
        Ok(edited.compile_error()?.is_none().then(|| Box::new(edited) as _))
    }
}

fn prolonged<'j>(job: &Job<'j>) -> Job<'j> {
    Job { limits: Limits { time: SLOWDOWN * job.limits.time, ..job.limits }, ..*job }
}

struct Screening<'s> {
    python: &'s Python<'s>,
    edits: String,
}

impl Screen for Screening<'_> {
    fn outputs(&self, numbers: &[usize], job: &Job) -> Result<Vec<(usize, String)>, Diagnostic> {
        screening::outputs(numbers.to_vec(), &prolonged(job), |orders, whole| {
            let variables = [(screening::ORDERS, orders)];
            Ok(self.python.watch("screen", &variables, &self.edits, whole)?.run)
        })
    }
}
