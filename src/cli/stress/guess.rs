//! `tilesim stress SOURCE`, without a problem.

use std::path::{Path, absolute};

use super::progress::Bar;
use crate::catalog::Listing;
use crate::cli::arguments::{ProblemName, thread_pool};
use crate::cli::{Failure, console, signals};
use crate::games::BUILT_IN;
use crate::judge::{Guess, guess_by_answers, guess_by_name};
use crate::message::Message;
use crate::source::{Diagnostic, shell_word, shown};
use crate::toolchain::{BuildError, Executable, Language, Program, Request, open_source};

/// Guesses which problem a solution is for, and tells the user.
pub fn problem_of(path: &Path, given: Option<&'static Language>) -> Result<ProblemName, Failure> {
    let code = open_source(path, given)?;
    let (whole_path, text) = (absolute(path).unwrap_or_default(), code.legible_text());
    let chosen = |listing: &Listing, note: fn(&str, Message) -> Message| {
        console::note(note(listing.names[0], listing.title()));
        Ok(ProblemName(listing.names[0].to_owned()))
    };
    if let Some(listing) = guess_by_name(&whole_path, text) {
        return chosen(listing, |problem, title| message!(guess_by_name, problem, title));
    }
    let threads = thread_pool(None, usize::MAX)?;
    match signals::postponing(|| threads.install(|| by_running(path, given)))? {
        Guess::Sure(listing) => {
            chosen(listing, |problem, title| message!(guess_by_answers, problem, title))
        }
        Guess::Among(candidates) => Err(unsure(&shell_word(&shown(path)), &candidates).into()),
    }
}

fn by_running(path: &Path, language: Option<&'static Language>) -> Result<Guess, Diagnostic> {
    let (terms, program) = (BUILT_IN[0].terms, Program::Source(path.to_owned()));
    let (progress, interrupt) = (Bar::new(false), &signals::catch_ctrl_c());
    match Executable::prepare_fairly(Request { program, terms, language, reads: None }, interrupt) {
        Ok(runner) => {
            progress.rename(message!(guess_trying));
            guess_by_answers(&runner, interrupt)
        }
        Err(BuildError::DoesNotCompile(error)) => {
            drop(progress);
            console::note_compiler_output(&error.output);
            console::note(message!(report_compile_error));
            Ok(Guess::Among(Vec::new()))
        }
        Err(BuildError::Other(error)) => Err(error),
    }
}

fn unsure(file: &str, candidates: &[&Listing]) -> Diagnostic {
    let error = Diagnostic::error("unknown-problem", message!(guess_unsure, file));
    let commands = candidates.iter().map(|listing| {
        let command = format!("  tilesim stress {} {file}", listing.names[0]);
        Message::joined([Message::Verbatim(command), listing.title()], "    # ")
    });
    match candidates {
        [] => error,
        _ => error
            .help(Message::joined([message!(guess_candidates)].into_iter().chain(commands), "\n")),
    }
}
