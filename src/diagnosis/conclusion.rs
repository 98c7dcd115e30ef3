//! What is known of a solution in the end.

use super::{Finding, Hypothesis, Subject, WrongMove};
use crate::judge::{Trial, Usage};
use crate::message::Message;
use crate::problem::Mistake;
use crate::runner::Hint;

#[derive(Default)]
pub struct Conclusion {
    /// `None` if the solution passed.
    pub failure: Option<Trial>,
    /// Where to look for the cause of the failure, the strongest first.
    pub findings: Vec<Finding>,
    /// What a judge may refuse, whatever the verdict here.
    pub notes: Vec<Hint>,
    pub skipped: Vec<Skipped>,
    /// Whether the cause is known to lie outside the rules.
    pub is_beside_the_rules: bool,
    /// Whether Ctrl-C ended the search for findings.
    pub is_cut_short: bool,
    pub usage: Usage,
}

/// A finding that could not be looked for.
pub struct Skipped {
    pub subject: Message,
    pub reason: Message,
}

impl Skipped {
    pub fn with_reason(&self) -> Message {
        message!(not_looked_for_because, subject = self.subject, reason = self.reason)
    }

    /// For a student's page. The reason is about the teacher's machine, or the problem's code.
    pub fn without_reason(&self) -> Message {
        message!(not_looked_for, subject = self.subject)
    }
}

impl Conclusion {
    /// The one that predicts all that the solution does, if one has been found.
    pub fn hypothesis(&self) -> Option<&Hypothesis> {
        self.findings.iter().find_map(|finding| match &finding.subject {
            Subject::Hypothesis(hypothesis) => Some(hypothesis),
            _ => None,
        })
    }

    pub fn wrong_move(&self) -> Option<&WrongMove> {
        self.findings.iter().find_map(|finding| match &finding.subject {
            Subject::WrongMove(wrong) => Some(wrong),
            _ => None,
        })
    }

    /// The listed mistakes that the solution has been found to make.
    pub fn mistakes(&self) -> &[Mistake] {
        self.hypothesis().map_or(&[], Hypothesis::mistakes)
    }
}
