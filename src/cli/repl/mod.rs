//! The REPL: one session, fed from a terminal or from a pipe.

mod editor;
mod help;
mod history;
mod pasted;
mod pending;
mod pipe;
mod session;
mod terminal;
mod transcript;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::Outcome;

#[derive(clap::Args, Default)]
pub struct Repl {
    /// A script to run first
    file: Option<PathBuf>,
}

impl Repl {
    pub fn execute(self) -> Outcome {
        let file = self.file.as_deref();
        if io::stdin().is_terminal() { terminal::converse(file) } else { pipe::converse(file) }
    }
}
