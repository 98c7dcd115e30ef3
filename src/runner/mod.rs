//! The boundary between checking a solution and running it. Above it there are only inputs and
//! outcomes; below it there may be processes, a browser's Python, or a function in memory.

mod hint;
mod in_memory;
mod outline;
mod recording;
mod run;
mod solution;
mod watching;

use std::collections::BTreeSet;
use std::path::Path;

pub use hint::{Hint, HintKind};
pub use in_memory::InMemory;
pub use outline::{Edit, Function};
pub use recording::{Column, History, Key, Recording, Time, Write};
pub use run::{
    Crash, Ending, Exception, FILE_MEGABYTES, INSTRUMENT_MEGABYTES, Job, Limits, Run, Verdict,
    WrittenFile,
};
pub use solution::{CompileError, FileName, Solution, SourceFile, Warning, is_relative};
pub use watching::{Defect, Loop, Samples};

use crate::source::Diagnostic;

/// A run under an instrument, and what that saw. `None` if the solution's language has no such
/// instrument, and an error if only this machine lacks it. It never decides a verdict.
pub type Watched<Seen> = Result<Option<(Run, Seen)>, Diagnostic>;

/// One solution, ready to be run, from any thread and any number of times.
pub trait Runner: Sync {
    fn solution(&self) -> &Solution;

    fn run(&self, job: &Job) -> Result<Run, Diagnostic>;

    /// Looks for undefined behaviour.
    fn sanitize(&self, _job: &Job) -> Watched<Vec<Defect>> {
        Ok(None)
    }

    /// Looks at the stack many times a second.
    fn sample(&self, _job: &Job) -> Watched<Samples> {
        Ok(None)
    }

    /// Notes which lines run, if the solution ends.
    fn trace(&self, _job: &Job) -> Watched<Option<BTreeSet<usize>>> {
        Ok(None)
    }

    /// Notes each line that runs and each change to a variable, and stops at so many entries.
    fn record(&self, _job: &Job, _most_entries: usize) -> Watched<Recording> {
        Ok(None)
    }

    fn functions(&self) -> Vec<Function> {
        Vec::new()
    }

    /// All that are worth trying on its source.
    fn edits(&self) -> Vec<Edit> {
        Vec::new()
    }

    /// A quick way to try these edits, each alone.
    fn screen(&self, _edits: &[Edit]) -> Result<Option<Box<dyn Screen + '_>>, Diagnostic> {
        Ok(None)
    }

    /// A copy with this edit, built as the solution was. `None` if it does not compile.
    fn edited(&self, _edit: &Edit) -> Result<Option<Box<dyn Runner + '_>>, Diagnostic> {
        Ok(None)
    }

    /// Asked of a failed run. It is an error if the machine is to blame, and a hint if it may be.
    fn check_machine(
        &self,
        _run: &Run,
        _limits: Limits,
        _has_ever_ended: bool,
    ) -> Result<Option<Hint>, Diagnostic> {
        Ok(None)
    }

    /// Whether the user has a file of this name.
    fn has_file(&self, _path: &Path) -> bool {
        false
    }

    /// Whether anything in the user's folder has changed since the solution was made ready.
    fn has_changed_users_folder(&self) -> bool {
        false
    }
}

/// Tries edits by their positions. It is a sieve, and what it says is never reported unconfirmed.
pub trait Screen: Sync {
    /// What the solution prints with each edit that lets it end well. The job's time is for one.
    fn outputs(&self, numbers: &[usize], job: &Job) -> Result<Vec<(usize, String)>, Diagnostic>;
}
