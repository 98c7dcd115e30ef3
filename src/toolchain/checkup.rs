//! Tries this machine's tools for a language on a tiny program, just as `stress` would use them.

use std::time::Duration;

use super::Language;
use super::builder::{tool_error, under_memory_cap};
use super::built::{BuildError, Instrument};
use super::executable::{Executable, Program, Request};
use super::languages::{SYSTEM, c, open_source};
use crate::engine::Interrupt;
use crate::message::Message;
use crate::online_judges::{Terms, UNKNOWN_RUNTIME_MEGABYTES};
use crate::runner::{Job, Limits, Run};
use crate::sandbox::{TempFolder, unusable_temp_folder};
use crate::source::{Diagnostic, shortened};

/// A problem's own limits may leave no room for a runtime, which says nothing of the machine.
const JOB: Job = Job {
    input: "",
    input_files: &[],
    expected_bytes: 0,
    limits: Limits::new(Duration::from_secs(20), UNKNOWN_RUNTIME_MEGABYTES),
};

pub struct Checkup {
    pub subject: Message,
    /// What was found, or why it cannot be used and how to get it.
    pub outcome: Result<Message, Diagnostic>,
}

/// The language, and after C++ its sanitizers.
pub fn check_up(language: &'static Language, terms: Terms, interrupt: &Interrupt) -> Vec<Checkup> {
    let sample = working_sample(language, terms, interrupt);
    let outcome = sample.as_ref().map_err(Clone::clone).and_then(version);
    let mut checkups = vec![Checkup { subject: Message::verbatim(language.title), outcome }];
    if let Some(sample) = sample.ok().filter(|_| *language == c::CPP) {
        let advice = message!(install_sanitizers, system = SYSTEM);
        let outcome = try_sanitizers(&sample).map_err(|error| or_advice(error, advice));
        checkups.push(Checkup { subject: message!(sanitizers), outcome });
    }
    checkups
}

impl Executable {
    /// As `prepare`, but a compile error stands only if the tools take a right program.
    pub fn prepare_fairly(request: Request, interrupt: &Interrupt) -> Result<Self, BuildError> {
        let (terms, language) = (request.terms, request.language);
        let Program::Source(path) = request.program.clone() else {
            return Self::prepare(request, interrupt);
        };
        let prepared = Self::prepare(request, interrupt);
        if let Err(BuildError::DoesNotCompile(_)) = prepared {
            check_tools(open_source(&path, language)?.language, terms, interrupt)?;
        }
        prepared
    }
}

/// Fails if a right program would fare no better on this machine, so that a solution is not to blame.
pub fn check_tools(
    language: &'static Language,
    terms: Terms,
    interrupt: &Interrupt,
) -> Result<(), Diagnostic> {
    working_sample(language, terms, interrupt).map(drop)
}

fn or_advice(error: Diagnostic, advice: Message) -> Diagnostic {
    if error.help.is_some() { error } else { error.help(advice) }
}

fn working_sample(
    language: &'static Language,
    terms: Terms,
    interrupt: &Interrupt,
) -> Result<Executable, Diagnostic> {
    let (folder, advice) = (TempFolder::new()?, language.tool.advice);
    let path = folder.path().join("Main");
    std::fs::write(&path, language.sample).map_err(unusable_temp_folder)?;
    let (program, language) = (Program::Source(path), Some(language));
    let request = Request { program, terms, language, reads: None };
    let sample = Executable::prepare(request, interrupt).map_err(|error| match error {
        BuildError::DoesNotCompile(error) => {
            or_advice(broken(message!(sample_is_not_built), &error.output), advice())
        }
        BuildError::Other(error) => error,
    })?;
    let ran = sample.run_plainly(&JOB).and_then(|run| check(&run));
    ran.map(|()| sample).map_err(|error| or_advice(error, advice()))
}

fn version(sample: &Executable) -> Result<Message, Diagnostic> {
    let builder = sample.builder().expect("it has a source");
    let output = match builder.compile(|name| builder.asking_version(name)) {
        Ok(run) => run.stdout + &run.stderr,
        Err(BuildError::DoesNotCompile(error)) => error.output,
        Err(BuildError::Other(error)) => return Err(error),
    };
    Ok(Message::verbatim(first_line(&output)))
}

fn try_sanitizers(sample: &Executable) -> Result<Message, Diagnostic> {
    let ran = sample.run_with(Instrument::Sanitizers, &JOB, |_, _, _, _| ())?;
    ran.iter().try_for_each(|(run, ())| check(run))?;
    Ok(message!(instrument_found))
}

fn check(run: &Run) -> Result<(), Diagnostic> {
    if run.succeeded() && run.stdout.trim() == "OK" {
        return Ok(());
    }
    // The JVM says on stdout why it cannot start.
    Err(broken(message!(sample_does_not_run), &(run.stderr.clone() + &run.stdout)))
}

/// Adds the line of a tool's output that says most.
fn broken(message: Message, output: &str) -> Diagnostic {
    let error = output.lines().find(|line| line.to_lowercase().contains("error"));
    let line = shortened(error.unwrap_or(first_line(output)).trim().trim_end_matches(':'), 200);
    let line = (!line.is_empty()).then(|| Message::verbatim(line));
    under_memory_cap(tool_error(Message::joined([message].into_iter().chain(line), ": ")))
}

fn first_line(text: &str) -> &str {
    text.trim().lines().next().unwrap_or_default()
}
