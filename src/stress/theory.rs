//! Guesses at what a solution does instead of the right thing. Each predicts an output.

use std::sync::Arc;

use super::Input;
use super::input_slips::InputSlip;
use crate::engine::{ENDLESS, Interrupt};
use crate::games::{Case, Misreading, Problem, Slip};

#[derive(Clone)]
pub enum Theory {
    /// One or two of those that the problem lists.
    Mistakes(Vec<&'static Misreading>),
    Input(InputSlip),
    Code(Slip),
}

/// What a solution does, if a theory is true of it.
#[derive(PartialEq, Eq)]
pub enum Prediction {
    Prints(String),
    NeverEnds,
    /// The problem's code fails, and a solution's may do anything.
    Unknown,
}

impl Theory {
    pub fn of(mistake: &'static Misreading) -> Self {
        Self::Mistakes(vec![mistake])
    }

    pub fn mistakes(&self) -> &[&'static Misreading] {
        if let Self::Mistakes(mistakes) = self { mistakes } else { &[] }
    }

    /// The case as such a solution plays it.
    pub fn bend(&self, problem: &Problem, case: &Arc<dyn Case>) -> Option<Arc<dyn Case>> {
        match self {
            Self::Mistakes(mistakes) => Some(case.misread(mistakes)),
            Self::Input(slip) => slip.applied(problem, case),
            Self::Code(slip) => case.slipped(slip),
        }
    }

    pub fn prediction(&self, input: &Input, interrupt: &Interrupt) -> Prediction {
        let bent = input.cases.iter().map(|case| self.bend(input.problem, case));
        let Some(cases) = bent.collect() else { return Prediction::Unknown };
        match (Input { cases, ..*input }).played(None, interrupt) {
            Ok(output) => Prediction::Prints(output),
            Err(fault) if ENDLESS.contains(&fault.code) => Prediction::NeverEnds,
            Err(_) => Prediction::Unknown,
        }
    }

    /// Whether such a solution prints a wrong answer.
    pub fn shows_on(&self, input: &Input, interrupt: &Interrupt) -> bool {
        match self.prediction(input, interrupt) {
            Prediction::Prints(wrong) => input.output(None).is_some_and(|right| right != wrong),
            _ => false,
        }
    }
}
