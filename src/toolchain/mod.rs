//! The [`Runner`](crate::runner::Runner) that builds a solution with the user's own compilers and
//! starts it as a process. All that is particular to a language is in `languages`.

mod builder;
mod built;
mod checkup;
mod code;
mod command;
mod executable;
#[cfg(test)]
mod fuzz;
mod imports;
mod languages;
mod launch;
mod run_folder;
mod runner;
mod screening;

use std::fmt;

use crate::reading::parsed::Grammar;
use crate::reading::parsed::tokens::{Named, Token};
use builder::Builder;
pub use built::BuildError;
use built::Built;
pub use checkup::{Checkup, check_up};
pub use code::Code;
pub use executable::{Executable, Program, Request};
pub use imports::{files_imported, imports};
pub use languages::{LANGUAGES, language_in, language_of, language_titles, open_source};

use crate::message::Message;
use crate::online_judges::Runtime;
use crate::runner::Exception;

/// All that tilesim knows of one language that solutions are written in.
pub struct Language {
    /// On the command line.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    pub runtime: Runtime,
    extensions: &'static [&'static str],
    /// Whether a text has what every solution in this language has, and no other.
    is_recognised_in: fn(&str) -> bool,
    grammar: Grammar,
    tool: Tool,
    /// The programs, less any digits at their end, by which a command is known to run it.
    interpreters: &'static [&'static str],
    /// A program that prints `OK`.
    sample: &'static str,
    /// What a source asks for that may be a file beside it, and the endings that such a file may have.
    imports: for<'c> fn(&[Token<'c>]) -> Vec<Named<'c>>,
    import_endings: &'static [&'static str],
    /// Another name for the copy that is built, where its own would not do. A judge renames every
    /// file, so no name may change a verdict.
    rename: fn(&Code) -> Option<String>,
    build: fn(&Builder) -> Result<Built, BuildError>,
    /// Reads the stderr of a run, given the name of the copy.
    exception: fn(&str, &str) -> Option<Exception>,
}

/// A compiler or an interpreter.
struct Tool {
    /// The commands under which it may be found, the likeliest first.
    names: &'static [&'static str],
    version_flag: &'static str,
    /// How to get it on this system.
    advice: fn() -> Message,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.title)
    }
}
