//! The one game that shows a failure best.

use std::sync::Arc;

use crate::engine::{Fault, Interrupt};
use crate::games::Case;
use crate::source::{same_lines, significant_lines};
use crate::stress::{Parting, Theory, Trial, Verdict};

pub struct Game {
    pub right: Arc<dyn Case>,
    /// As the solution seems to play it, and where the two part.
    pub wrong: Option<(Arc<dyn Case>, Parting)>,
    /// Which case of the input it is, from 1, if there are several.
    pub number: Option<usize>,
    /// What the game has to say of the solution's answer.
    pub remark: Option<String>,
}

impl Game {
    pub fn of(failure: &Trial, theory: Option<&Theory>) -> Result<Self, Fault> {
        let (Trial { input, expected, .. }, answer) = (failure, failure.answer());
        let index = same_lines(expected, &answer).min(input.cases.len() - 1);
        let mut right = Arc::clone(&input.cases[index]);
        if let Some(Theory::Mistakes(mistakes)) = theory {
            right = right.decisive(mistakes, &Interrupt::default())?;
        }
        // A slip may break the problem's code for drawing, which takes nothing from the finding.
        let wrong = theory.and_then(|theory| theory.bend(input.problem, &right));
        let wrong =
            wrong.and_then(|wrong| Some((wrong.clone(), Parting::find(&right, &wrong).ok()?)));

        let own_line = significant_lines(&answer).nth(index);
        let printed = own_line.and_then(|line| line.rsplit(' ').next()?.parse().ok());
        let is_unexplained = failure.verdict() == Verdict::WrongAnswer && theory.is_none();
        let remark = printed.filter(|_| is_unexplained).and_then(|printed| right.remark(printed));
        Ok(Self { right, wrong, number: (input.cases.len() > 1).then_some(index + 1), remark })
    }

    /// The move at which the right and the wrong game part.
    pub fn parting_move(&self) -> Option<u64> {
        self.wrong.as_ref().filter(|(_, it)| it.differs).map(|(_, parting)| parting.right.moves())
    }
}
