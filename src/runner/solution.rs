//! What is known of a solution before it has been run.

use std::path::{Component, Path, PathBuf};

use super::Hint;
use crate::online_judges::Runtime;
use crate::source::Diagnostic;

#[derive(Default)]
pub struct Solution {
    /// `None` for a command.
    pub source: Option<SourceFile>,
    /// `None` for a command whose runtime is not known.
    pub runtime: Option<Runtime>,
    /// Whether it is in C or C++, where the exit code is what `main` returns.
    pub is_c: bool,
    /// What the judge would not take as it is, whatever the verdict here.
    pub notes: Vec<Hint>,
    /// What may be the cause of a failure.
    pub warnings: Vec<Warning>,
    /// The files that it names, in its text or in its own headers or modules.
    pub file_names: Vec<FileName>,
    /// The names under which it is known to want its input.
    pub input_files: Vec<PathBuf>,
    /// Whether it has a call that goes on in silence when a file fails to open.
    pub opens_files_silently: bool,
    /// Whether `Limits::has_small_stack` can be met.
    pub can_shrink_stack: bool,
    /// Whether it runs so much slower than on a judge that its times say nothing of the limit there.
    pub is_slowed: bool,
    /// Whether its language has a recorder.
    pub can_be_recorded: bool,
    /// What to give in place of any failure, if its tool may not see what its author wrote.
    pub encoding_error: Option<Diagnostic>,
}

impl Solution {
    /// Whether runs with these input files take place in the user's folder, and not each in its own.
    pub fn shares_folder(&self, input_files: &[PathBuf]) -> bool {
        self.source.is_none() && input_files.is_empty()
    }
}

#[derive(Clone, Default)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

impl SourceFile {
    /// Counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

#[derive(Clone)]
pub struct Warning {
    pub hint: Hint,
    /// Right programs often have it, so it is told only after a crash or a hang.
    pub is_weak: bool,
}

#[derive(Default)]
pub struct CompileError {
    pub source: SourceFile,
    /// All that the compiler printed.
    pub output: String,
    /// The line and the text of its first error.
    pub first: Option<(usize, String)>,
    pub hints: Vec<Hint>,
}

/// A file that a solution may be opening in place of stdin or stdout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName {
    pub path: PathBuf,
    /// Where the source names it.
    pub line: Option<usize>,
}

impl FileName {
    pub fn new(path: impl Into<PathBuf>, line: Option<usize>) -> Self {
        Self { path: path.into(), line }
    }

    /// A solution that opens stdin by a name leaves no sign that it has read it.
    pub fn is_stdin(&self) -> bool {
        ["/dev", "/proc"].iter().any(|folder| self.path.starts_with(folder))
    }
}

/// Whether a file of this name can be laid in a folder of tilesim's own.
pub fn is_relative(path: &Path) -> bool {
    let is_plain = |part| !matches!(part, Component::Prefix(_) | Component::RootDir);
    path.components().all(is_plain) && path.file_name().is_some()
}
