//! The boundary between checking a solution and running it. Above it there are only inputs and
//! outcomes; below it there may be processes, a browser's Python, or a function in memory.

mod hint;
mod in_memory;
mod run;
mod solution;
mod watching;

use std::collections::BTreeSet;
use std::path::Path;

pub use hint::{Hint, HintKind};
pub use in_memory::InMemory;
pub use run::{Crash, Ending, Exception, FILE_MEGABYTES, Job, Limits, Run, Verdict, WrittenFile};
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
