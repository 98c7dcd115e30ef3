//! What came of examining a solution, before it is put in any form.

use super::passages::Passage;
use crate::games::Problem;
use crate::stress::{Conclusion, Ending, FILE_MEGABYTES, Hint, Trial, Verdict};

pub enum Examined {
    Judged(Box<Report>),
    DoesNotCompile { messages: String, hints: Vec<Hint>, seed: i64 },
}

pub struct Report {
    pub problem: &'static Problem,
    /// The name and the text of the solution's file, unless it is a command.
    pub source: Option<(String, String)>,
    pub seed: i64,
    pub conclusion: Conclusion,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.conclusion.failure.as_ref().map_or(Verdict::Accepted, Trial::verdict)
    }

    pub fn passages(&self) -> Vec<Passage> {
        self.conclusion.findings.iter().map(|finding| Passage::of(finding, self.problem)).collect()
    }

    /// Counted from 1.
    pub fn source_line(&self, number: usize) -> Option<&str> {
        self.source.as_ref()?.1.lines().nth(number.checked_sub(1)?)
    }
}

/// Follows "the solution" in a sentence.
pub fn conduct(trial: &Trial) -> String {
    let (allowed, megabytes) = (trial.conditions.time.as_secs_f64(), trial.conditions.megabytes);
    match (trial.verdict(), &trial.run.ending) {
        (Verdict::Accepted | Verdict::WrongAnswer, _) => "gives a wrong answer".to_owned(),
        (Verdict::TimeLimit, _) => format!("had not finished after {allowed:.1} s"),
        (Verdict::MemoryLimit, _) => format!("needs more than its {megabytes} MB of memory"),
        (Verdict::OutputLimit, Ending::PrintedTooMuch) => "printed far too much".to_owned(),
        (Verdict::OutputLimit, _) => format!("wrote more than {FILE_MEGABYTES} MB to files"),
        (Verdict::RuntimeError, Ending::Exited(code)) => format!("exited with code {code}"),
        (Verdict::RuntimeError, Ending::Crashed(how)) => format!("crashed ({how})"),
        (Verdict::RuntimeError, _) => "crashed".to_owned(),
    }
}
