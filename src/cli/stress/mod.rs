//! `tilesim stress`, and the checking that `tilesim grade` shares with it.

mod cache;
mod checker;
mod guess;
mod progress;
mod save;
mod watch;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

pub use self::checker::{Checker, Settings};
use super::arguments::{ProblemName, ProblemParser, is_solution};
use super::{CommandResult, Failure, console, locale, signals};
use crate::report::{Counterexample, end_of_stderr, text};
use crate::source::{Diagnostic, Status, is_script, shell_word, shown};
use crate::toolchain::{LANGUAGES, Language, Program, files_imported};

#[derive(clap::Args)]
#[command(
    override_usage = "tilesim stress [OPTIONS] [PROBLEM] <SOURCE>\n       tilesim stress [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub struct Args {
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: ProblemName,
    source: Option<PathBuf>,
    #[arg(last = true, conflicts_with = "source")]
    command: Vec<OsString>,
    #[command(flatten)]
    settings: Settings,
    #[arg(long, value_name = "NAME", value_parser = language_parser())]
    language: Option<&'static Language>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    save: PathBuf,
    #[arg(long)]
    watch: bool,
}

fn language_parser() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(LANGUAGES.map(|language| language.name)).map(|name| {
        let found = LANGUAGES.into_iter().find(|language| language.name == name);
        found.expect("the parser knows the same names")
    })
}

impl Args {
    pub fn execute(mut self) -> CommandResult {
        let (ProblemName(first), second) = (&self.problem, self.source.as_ref().map(shown));
        let refusal = |message| Err(Failure::plain("bad-solution", message));
        match second {
            Some(second) if is_solution(first) && !is_solution(&second) => {
                let (problem, file) = (shell_word(&second), shell_word(first));
                return refusal(message!(stress_swapped, problem, file));
            }
            None if self.command.is_empty() && !is_solution(first) => {
                return refusal(message!(stress_no_solution, problem = shell_word(first)));
            }
            None if self.command.is_empty() => {
                let source = self.source.insert(first.into());
                self.problem = guess::problem_of(source, self.language)?;
            }
            _ => {}
        }
        if let Some(folder) = self.source.as_ref().filter(|source| source.is_dir()).map(shown) {
            let problem = &self.problem.open()?.address;
            return refusal(message!(stress_folder, folder, problem));
        }
        if !self.watch {
            return self.check();
        }
        match self.watched_files() {
            // A file is missing. A single check reports which.
            files if !files.iter().all(|file| file.is_file()) => self.check(),
            files if files.is_empty() => refusal(message!(watch_no_file)),
            _ => Ok(watch::repeat(|| self.watched_files(), || self.check())),
        }
    }

    /// Of a command, only its program and the first file among its arguments are watched. A later
    /// file may be one that it writes.
    fn watched_files(&self) -> Vec<PathBuf> {
        let mut words = self.command.iter().map(PathBuf::from);
        let of_command = [words.next().filter(|it| it.is_file()), words.find(|it| it.is_file())];
        let problem = Some(PathBuf::from(&self.problem.0)).filter(|it| is_script(it));
        let named = [self.source.clone(), problem, self.settings.against.against.clone()];
        let imported = self.source.iter().flat_map(|source| files_imported(source, self.language));
        of_command.into_iter().chain(named).flatten().chain(imported).collect()
    }

    fn check(&self) -> CommandResult {
        let problem = &self.problem.open()?;
        let failed_before = save::failed_before(problem, &self.identity(), &self.save);
        let program =
            self.source.clone().map_or(Program::Command(self.command.clone()), Program::Source);
        let report = self.settings.with_checker(problem, |checker| {
            let report = checker.check(program, self.language, &failed_before, !self.json);
            Ok(report.map_err(|error| save::with_exhibit(error, problem, &self.save))?)
        })?;
        if signals::was_interrupted() && !signals::was_ctrl_c_pressed() {
            // `--watch` has stopped this check, because a newer version was saved.
            return Ok(Status::Failed);
        }
        match (&report.conclusion, report.counterexample()) {
            (_, Some(counterexample)) => self.report_failure(&counterexample),
            (Ok(conclusion), None) => {
                let words = text::pass(&report, conclusion, console::viewport());
                self.print(report.to_json(), &words)?;
                Ok(Status::Success)
            }
            (Err(error), None) => {
                console::note_compiler_output(&error.output);
                self.print(report.to_json(), &text::compile_error(error, locale::of_reader()))?;
                Ok(Status::Error)
            }
        }
    }

    fn report_failure(&self, counterexample: &Counterexample) -> CommandResult {
        let saved = save::counterexample(counterexample, &self.identity(), &self.save);
        let paths = Vec::from_iter(saved.iter().flatten().map(shown));
        let mut json = counterexample.report.to_json();
        json["saved"] = json!(paths);
        self.print(json, &text::findings(counterexample, &paths, console::viewport()))?;
        let stderr = &counterexample.trial.run.stderr;
        if self.json && !stderr.trim().is_empty() {
            console::note_text(end_of_stderr(stderr, locale::of_reader()).trim());
        }
        saved?;
        Ok(Status::Failed)
    }

    /// The same for each run on one solution, however that is edited.
    fn identity(&self) -> String {
        let place = self.source.as_deref().unwrap_or(".".as_ref()).canonicalize();
        format!("{:?} {:?}", place.unwrap_or_default(), self.command)
    }

    fn print(&self, json: serde_json::Value, words: &str) -> Result<(), Diagnostic> {
        if self.json { console::print_json(json) } else { console::tell(words) }
    }
}
