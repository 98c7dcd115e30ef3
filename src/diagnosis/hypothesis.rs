//! Guesses at what a solution does instead of the right thing. Each predicts an output.

use crate::engine::{ENDLESS, Interrupt};
use crate::judge::Trial;
use crate::problem::{Case, Mistake};
use crate::runner::Verdict;
use crate::search::{Input, InputSlip};

#[derive(Clone)]
pub enum Hypothesis {
    /// One or two of those that the problem lists.
    Mistakes(Vec<Mistake>),
    Input(InputSlip),
}

/// What a solution does, if a hypothesis is true of it.
#[derive(PartialEq, Eq)]
pub enum Prediction {
    Prints(String),
    NeverEnds,
    /// The problem's code fails, and a solution's may do anything.
    Unknown,
}

impl Hypothesis {
    pub fn of(mistake: &Mistake) -> Self {
        Self::Mistakes(vec![mistake.clone()])
    }

    /// Every pair of mistakes, and every slip that bears on an input. They come in the order in
    /// which they are preferred, of several that predict the same.
    pub fn conceivable(input: &Input) -> Vec<Self> {
        let mistakes = input.problem.mistakes();
        let pairs = mistakes.iter().enumerate().flat_map(|(position, one)| {
            let later = mistakes[position + 1..].iter().filter(|other| one.goes_with(other));
            later.map(|other| Self::Mistakes(vec![one.clone(), other.clone()]))
        });
        let annotated = input.cases.last().and_then(|case| case.annotated().ok());
        let of_input = annotated.iter().flat_map(InputSlip::derive).map(Self::Input);
        pairs.chain(of_input.filter(|_| input.is_light())).collect()
    }

    pub fn mistakes(&self) -> &[Mistake] {
        if let Self::Mistakes(mistakes) = self { mistakes } else { &[] }
    }

    /// The case as such a solution plays it.
    pub fn applied_to(&self, case: &Case) -> Option<Case> {
        match self {
            Self::Mistakes(mistakes) => Some(case.under(mistakes)),
            Self::Input(slip) => slip.applied(case),
        }
    }

    pub fn prediction(&self, input: &Input, interrupt: &Interrupt) -> Prediction {
        let changed = input.cases.iter().map(|case| self.applied_to(case));
        let Some(cases) = changed.collect() else { return Prediction::Unknown };
        match input.with_cases(cases).played(None, interrupt) {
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

    /// Whether it says just what the solution did, and does not merely allow it.
    pub fn predicts(&self, trial: &Trial, interrupt: &Interrupt) -> bool {
        self.is_borne_out_by(trial, interrupt) == Some(true)
    }

    pub fn is_refuted_by(&self, trial: &Trial, interrupt: &Interrupt) -> bool {
        self.is_borne_out_by(trial, interrupt) == Some(false)
    }

    /// `None` if either says too little.
    fn is_borne_out_by(&self, trial: &Trial, interrupt: &Interrupt) -> Option<bool> {
        match (self.prediction(&trial.input, interrupt), trial.verdict()) {
            (Prediction::Prints(output), Verdict::Accepted | Verdict::WrongAnswer) => {
                Some(trial.leniency.accepts(&output, &trial.run.stdout))
            }
            // A ball that circles for ever hangs a loop, and exhausts the stack of a recursion.
            (Prediction::NeverEnds, verdict)
                if trial.hangs() || verdict == Verdict::RuntimeError =>
            {
                Some(true)
            }
            (Prediction::Unknown, _) => None,
            _ => (!trial.is_excused()).then_some(false),
        }
    }
}
