//! A failure, with the one game that shows it best.

use super::Report;
use crate::diagnosis::{Conclusion, Divergence, Manner};
use crate::judge::Trial;
use crate::message::Message;
use crate::problem::{Case, Side};
use crate::source::{same_lines, significant_lines};

pub struct Counterexample<'r> {
    pub report: &'r Report,
    pub(super) conclusion: &'r Conclusion,
    pub trial: &'r Trial,
    /// By the right rules.
    pub(super) game: Case,
    /// Where that parts from the game as the solution seems to play it.
    pub(super) divergence: Option<Divergence>,
    /// Which case of the input it is, from 1, if there are several.
    pub(super) case_number: Option<usize>,
    /// What the game has to say of the solution's answer.
    pub(super) remark: Option<Message>,
}

impl Report {
    /// `None` unless the solution has failed on an input.
    pub fn counterexample(&self) -> Option<Counterexample<'_>> {
        let conclusion = self.conclusion.as_ref().ok()?;
        let (trial, hypothesis) = (conclusion.failure.as_ref()?, conclusion.hypothesis());
        let (cases, answer) = (&trial.input.cases, trial.answer());
        let index = same_lines(&trial.expected, &answer).min(cases.len() - 1);
        // A wrong rule may break the problem's code for drawing, which takes nothing from the finding.
        let divergence = hypothesis
            .filter(|_| conclusion.wrong_move().is_none())
            .and_then(|it| Divergence::of(&cases[index], it));
        let game = Case::clone(divergence.as_ref().map_or(&cases[index], |it| &it.cases[0]));

        let own_line = significant_lines(&answer).nth(index);
        let printed = own_line.and_then(|line| line.rsplit(' ').next()?.parse().ok());
        let is_unexplained = trial.is_wrong_answer() && hypothesis.is_none();
        let remark = printed.filter(|_| is_unexplained).and_then(|printed| game.remark(printed));
        let case_number = (cases.len() > 1).then_some(index + 1);
        Some(Counterexample {
            report: self,
            conclusion,
            trial,
            game,
            divergence,
            case_number,
            remark,
        })
    }
}

/// What a reader must know to make sense of the two games.
pub fn preface(manner: Manner) -> Option<Message> {
    Some(match manner {
        Manner::AtAMove => return None,
        Manner::OnTheLineOf(Side::Right) => message!(preface_right_line),
        Manner::OnTheLineOf(Side::Wrong) => message!(preface_your_line),
        Manner::AtTheEnd => message!(preface_at_the_end),
        Manner::Nowhere => message!(preface_nowhere),
    })
}
