//! One run of the solution, as a judge sees it.

use std::path::Path;
use std::sync::Arc;

use super::{Leniency, seconds};
use crate::message::Message;
use crate::runner::{Ending, FILE_MEGABYTES, Limits, Run, Verdict};
use crate::search::Input;

#[derive(Clone)]
pub struct Trial {
    pub input: Input,
    pub expected: String,
    /// The name of the reference that printed that, unless the rules gave it.
    pub reference: Option<Arc<str>>,
    pub limits: Limits,
    pub run: Run,
    /// Whether no other run went on beside it.
    pub was_alone: bool,
    /// Whether it was run again to make sure of it.
    pub is_repeat: bool,
    /// Whether running out of time says too little here to be a failure.
    pub may_be_slow: bool,
    /// Whether other runs have shown that it is not just slow.
    pub is_stuck: bool,
    /// What is overlooked in the form of its output.
    pub leniency: Leniency,
}

impl Trial {
    pub fn new(
        input: &Input,
        expected: String,
        limits: Limits,
        run: Run,
        leniency: Leniency,
    ) -> Self {
        Self {
            input: input.clone(),
            expected,
            reference: None,
            limits,
            run,
            was_alone: true,
            is_repeat: false,
            may_be_slow: false,
            is_stuck: false,
            leniency,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.run.failure() {
            Some(verdict) => verdict,
            None if self.run.time > self.limits.time => Verdict::TimeLimit,
            None if self.has_right_output() => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        }
    }

    /// What the solution did, in words that follow its name in a sentence.
    pub fn conduct(&self) -> Message {
        let Self { limits, run, reference, .. } = self;
        match (self.verdict(), &run.ending) {
            (Verdict::Accepted | Verdict::WrongAnswer, _) => match reference.as_deref() {
                Some(name) => message!(conduct_differs, name),
                None => message!(conduct_wrong),
            },
            (Verdict::TimeLimit, _) => message!(conduct_late, seconds = seconds(limits.time)),
            (Verdict::MemoryLimit, _) => message!(conduct_large, megabytes = limits.megabytes),
            (Verdict::OutputLimit, Ending::PrintedTooMuch) => message!(conduct_flood),
            (Verdict::OutputLimit, _) => message!(conduct_files, megabytes = FILE_MEGABYTES),
            (Verdict::RuntimeError, Ending::Crashed(crash)) => {
                message!(conduct_crash, how = crash.message())
            }
            (Verdict::RuntimeError, Ending::Exited(code)) => message!(conduct_exit, code),
            (Verdict::RuntimeError, _) => unreachable!("only those two endings get that verdict"),
        }
    }

    pub fn fails(&self) -> bool {
        self.verdict() != Verdict::Accepted && !self.is_excused()
    }

    pub fn is_wrong_answer(&self) -> bool {
        self.verdict() == Verdict::WrongAnswer
    }

    /// A game that never ends shows as either of these.
    pub fn hangs(&self) -> bool {
        matches!(self.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
    }

    /// A loop without end may also write on until it crashes, which takes seconds.
    pub fn runs_away(&self) -> bool {
        let is_native_crash = matches!(self.run.ending, Ending::Crashed(_));
        is_native_crash && self.run.time >= self.limits.time / 2 && self.input.is_light()
    }

    pub fn is_excused(&self) -> bool {
        match self.verdict() {
            Verdict::TimeLimit => self.may_be_slow,
            // Debug output may bury the answer.
            Verdict::OutputLimit => self.leniency.drops_lines(),
            _ => false,
        }
    }

    pub fn has_written(&self, path: &Path) -> bool {
        self.run.answer_file.as_ref().is_some_and(|file| file.path == path)
    }

    pub fn has_right_output(&self) -> bool {
        self.leniency.accepts(&self.expected, &self.run.stdout)
    }

    /// What it printed, without what is overlooked.
    pub fn answer(&self) -> String {
        self.leniency.answer_in(&self.expected, &self.run.stdout)
    }

    /// Whether two runs look the same from outside.
    pub fn is_like(&self, Trial { run, .. }: &Trial) -> bool {
        (&self.run.ending, &self.run.stdout, &self.run.answer_file)
            == (&run.ending, &run.stdout, &run.answer_file)
    }
}
