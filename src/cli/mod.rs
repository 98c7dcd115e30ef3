//! The `tilesim` command: one module a subcommand, and what they share.

mod against;
mod arguments;
mod audit;
mod check;
mod completions;
mod console;
mod doctor;
mod files;
mod fmt;
mod generate;
mod grade;
mod help;
mod import;
mod locale;
mod lsp;
mod mistakes;
mod new;
mod problems;
mod repl;
mod run;
mod script_output;
mod signals;
mod solve;
mod stress;
mod test;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[cfg(test)]
pub use self::grade::{OldIndex, parse_journal};
use crate::engine::Fault;
use crate::message::{Locale, Message};
use crate::source::{Diagnostic, Sources, Status, is_script};
use crate::system::with_deep_stack;

#[derive(Parser)]
#[command(name = "tilesim", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    // `locale::take_flag` reads it.
    #[arg(long, global = true, value_parser = Locale::ALL.map(Locale::code), display_order = 900)]
    lang: Option<String>,
}

// Only the subcommand that is used gets its arguments built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Run(run::Args),
    Repl(repl::Args),
    Test(test::Args),
    Check(check::Args),
    Fmt(fmt::Args),
    Solve(solve::Args),
    Import(import::Args),
    Stress(stress::Args),
    Grade(grade::Args),
    Gen(generate::Args),
    Mistakes(mistakes::Args),
    Problems(problems::Args),
    New(new::Args),
    Audit(audit::Args),
    Doctor(doctor::Args),
    Lsp(lsp::Args),
    Completions(completions::Args),
}

/// Why a subcommand gave up, with the texts that the diagnostics point into.
struct Failure {
    diagnostics: Vec<Diagnostic>,
    sources: Sources,
}

type CommandResult = Result<Status, Failure>;

impl Failure {
    fn new(diagnostics: impl Into<Vec<Diagnostic>>, sources: &Sources) -> Self {
        Self { diagnostics: diagnostics.into(), sources: sources.clone() }
    }

    /// For an error that is about no text.
    fn plain(code: &'static str, message: Message) -> Self {
        Self::new(Diagnostic::error(code, message), &Sources::default())
    }

    fn report(self) -> Status {
        console::report(&self.diagnostics, &self.sources)
    }
}

/// For an error that points into no text.
impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::new(diagnostic.unlabelled(), &Sources::default())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        fault.unlabelled().into()
    }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if let Some(code) = crate::sandbox::serve(&arguments) {
        return code;
    }
    let cli = match help::parse(&with_implied_run(arguments)) {
        Ok(cli) => cli,
        Err(status) => return status.exit_code().into(),
    };
    let outcome = with_deep_stack(|| {
        match cli.command.unwrap_or_else(|| Command::Repl(repl::Args::default())) {
            Command::Repl(repl) => repl.execute(),
            Command::Run(run) => run.execute(),
            Command::Test(test) => test.execute(),
            Command::Check(check) => check.execute(),
            Command::Fmt(fmt) => fmt.execute(),
            Command::Solve(solve) => solve.execute(),
            Command::Import(import) => import.execute(),
            Command::Stress(stress) => stress.execute(),
            Command::Grade(grade) => grade.execute(),
            Command::Gen(generate) => generate.execute(),
            Command::Mistakes(mistakes) => mistakes.execute(),
            Command::Problems(problems) => problems.execute(),
            Command::New(new) => new.execute(),
            Command::Audit(audit) => audit.execute(),
            Command::Doctor(doctor) => doctor.execute(),
            Command::Lsp(lsp) => lsp.execute(),
            Command::Completions(completions) => completions.execute(),
        }
    });
    let code = outcome.unwrap_or_else(Failure::report).exit_code();
    ExitCode::from(if signals::was_interrupted() { signals::INTERRUPTED } else { code })
}

/// `tilesim FILE.sim` is `tilesim run FILE.sim`.
fn with_implied_run(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_run = |argument: &&OsString| *argument == "-" || is_script(argument);
    let words = locale::take_flag(&arguments);
    let starts_with_flag =
        words.get(1).is_some_and(|first| first.to_string_lossy().starts_with('-'));
    if words.iter().skip(1).take(if starts_with_flag { usize::MAX } else { 1 }).any(is_run) {
        arguments.insert(1, "run".into());
    }
    arguments
}
