use serde::Serialize;

use crate::message::Message;

/// A true statement about a solution, which may lead to its bug or spare it a rejection.
#[derive(Clone, Debug)]
pub struct Hint {
    pub kind: HintKind,
    /// The first says what was found, and can stand alone.
    pub sentences: Vec<Message>,
    /// Of the solution, from 1.
    pub lines: Vec<usize>,
}

/// These names are in JSON, so they stay the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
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
    RightGame,
    Slow,
    Memory,
    Stack,
    ReadsFile,
    WritesFile,
    Unreached,
    LeftOut,
    ByTheRules,
}

impl HintKind {
    pub fn says(self, sentence: Message) -> Hint {
        Hint { kind: self, sentences: vec![sentence], lines: Vec::new() }
    }
}

impl Hint {
    pub fn and(mut self, sentence: Message) -> Self {
        self.sentences.push(sentence);
        self
    }

    pub fn at(self, lines: impl IntoIterator<Item = usize>) -> Self {
        Self { lines: lines.into_iter().collect(), ..self }
    }

    pub fn message(&self) -> Message {
        Message::joined(&self.sentences, " ")
    }
}
