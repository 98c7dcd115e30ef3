/// A true statement about a solution, which may lead to its bug or spare it a rejection.
#[derive(Clone, Debug)]
pub struct Hint {
    pub kind: HintKind,
    pub message: String,
    /// Of the solution, from 1.
    pub lines: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintKind {
    ExtraOutput,
    MissingOutput,
    OutputForm,
    LeftOverState,
    Unsteady,
    Crash,
    ExitCode,
    CompilerWarning,
    UndefinedBehaviour,
    Loop,
    SuspectLines,
    Slow,
    Memory,
    Stack,
    ReadsFile,
    WritesFile,
}

impl HintKind {
    pub fn says(self, message: impl Into<String>) -> Hint {
        Hint { kind: self, message: message.into(), lines: Vec::new() }
    }

    /// Its name in JSON, which stays the same in every release.
    pub fn code(self) -> &'static str {
        match self {
            Self::ExtraOutput => "extra-output",
            Self::MissingOutput => "missing-output",
            Self::OutputForm => "output-form",
            Self::LeftOverState => "left-over-state",
            Self::Unsteady => "unsteady",
            Self::Crash => "crash",
            Self::ExitCode => "exit-code",
            Self::CompilerWarning => "compiler-warning",
            Self::UndefinedBehaviour => "undefined-behaviour",
            Self::Loop => "loop",
            Self::SuspectLines => "suspect-lines",
            Self::Slow => "slow",
            Self::Memory => "memory",
            Self::Stack => "stack",
            Self::ReadsFile => "reads-file",
            Self::WritesFile => "writes-file",
        }
    }
}

impl Hint {
    pub fn at(self, lines: impl IntoIterator<Item = usize>) -> Self {
        Self { lines: lines.into_iter().collect(), ..self }
    }
}
