//! What comes of building a solution.

use super::Builder;
use super::launch::Launch;
use super::screening::Driver;
use crate::runner::{CompileError, Defect, Edit, FileName, Hint, Recording, Run, Warning};
use crate::source::Diagnostic;

#[derive(Default)]
pub struct Built {
    pub launch: Launch,
    /// The same with no more stack than the judge states, for a runtime that keeps its own.
    pub on_small_stack: Option<Launch>,
    pub notes: Vec<Hint>,
    pub warnings: Vec<Warning>,
    /// The files that its own headers or modules name, or that it means by another name.
    pub file_names: Vec<FileName>,
    pub instruments: Option<Box<dyn Instruments>>,
}

impl From<Launch> for Built {
    fn from(launch: Launch) -> Self {
        Self { launch, ..Self::default() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Instrument {
    Sanitizers,
    /// Prints the stack many times a second.
    Sampler,
    /// Notes each line as it runs, and what it writes, and stops at so many entries. With 0, it
    /// only notes which lines run.
    Recorder(usize),
}

/// Second builds of a solution, which show what it does.
pub trait Instruments: Send + Sync {
    /// `None` if the language has no such instrument; an error if this machine lacks it.
    fn build(&self, builder: &Builder, wanted: Instrument) -> Result<Option<Launch>, Diagnostic>;

    /// What the instruments call the solution's file.
    fn file_name<'b>(&self, builder: &'b Builder) -> &'b str {
        builder.name
    }

    /// Reads a run with the sanitizers.
    fn defects(&self, _builder: &Builder, _run: &Run) -> Vec<Defect> {
        Vec::new()
    }

    /// Builds what tries these edits.
    fn driver(&self, builder: &Builder, edits: &[Edit]) -> Result<Driver, Diagnostic>;
}

impl Instrument {
    /// Instruments that have the same number share a build.
    pub fn build_number(self) -> usize {
        match self {
            Self::Sanitizers => 0,
            Self::Sampler => 1,
            Self::Recorder(_) => 2,
        }
    }

    pub fn set_up(self, launch: Launch) -> Launch {
        let entries = if let Self::Recorder(entries) = self { entries } else { 0 };
        launch.with_variable(Recording::MOST_ENTRIES, entries.to_string())
    }
}

/// Why a program cannot be tested.
pub enum BuildError {
    DoesNotCompile(Box<CompileError>),
    Other(Diagnostic),
}

impl BuildError {
    /// With what the compiler printed.
    pub(super) fn rejected(output: String) -> Self {
        Self::DoesNotCompile(Box::new(CompileError { output, ..CompileError::default() }))
    }

    /// Adds what explains a compiler's output.
    pub(super) fn explained(mut self, explain: impl FnOnce(&str) -> Vec<Hint>) -> Self {
        if let Self::DoesNotCompile(error) = &mut self {
            error.hints.extend(explain(&error.output));
        }
        self
    }
}

impl From<Diagnostic> for BuildError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Other(diagnostic)
    }
}
