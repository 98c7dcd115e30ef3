use std::sync::Arc;

use crate::engine::{Fault, Interrupt};
use crate::problem::input::Weight;
use crate::problem::input::shrinking::stretches;
use crate::problem::{Case, Cases, Framing, Mistake, Problem, Strictness};
use crate::source::{Diagnostic, Source, SourceId};

/// What a solution is given in one run.
#[derive(Clone)]
pub struct Input {
    pub problem: Arc<Problem>,
    pub cases: Vec<Case>,
}

/// An input of so many steps and bytes can be varied and studied by the hundred.
const LIGHT_STEPS: u64 = 300_000;
const LIGHT_BYTES: usize = 8000;

impl Input {
    pub fn of_one(case: Case) -> Self {
        Self { problem: Arc::clone(case.problem()), cases: vec![case] }
    }

    pub fn read(problem: &Arc<Problem>, text: &str, strictness: Strictness) -> Option<Self> {
        let source = Source::new("", text);
        let mut cases = Cases::new(problem, &source, SourceId::UNLISTED, strictness);
        let cases = cases.remaining().collect::<Result<_, _>>().ok()?;
        Some(Self { problem: Arc::clone(problem), cases })
    }

    /// Another input of the same problem.
    pub fn with_cases(&self, cases: Vec<Case>) -> Self {
        Self { problem: Arc::clone(&self.problem), cases }
    }

    pub fn text(&self) -> String {
        let count = (self.problem.framing != Framing::Single).then(|| self.cases.len().to_string());
        let cases =
            self.cases.iter().map(|case| case.input().expect("a judge's case fits its format"));
        count.into_iter().chain(cases).map(|part| part + "\n").collect()
    }

    /// Whether the judge could give it. The user's own inputs may be far larger.
    pub fn is_legal(&self) -> bool {
        Self::read(&self.problem, &self.text(), Strictness::Judge).is_some()
    }

    /// The right output. Only a problem's own code can fail to give one.
    pub fn expected(&self, interrupt: &Interrupt) -> Result<String, Diagnostic> {
        self.played(None, interrupt).map_err(Diagnostic::unlabelled)
    }

    /// What a solution with this mistake prints, if it is known to print anything.
    pub fn output(&self, mistake: Option<&Mistake>) -> Option<String> {
        self.played(mistake, &Interrupt::default()).ok()
    }

    pub fn played(
        &self,
        mistake: Option<&Mistake>,
        interrupt: &Interrupt,
    ) -> Result<String, Fault> {
        let mut output = String::new();
        for (number, case) in (1..).zip(&self.cases) {
            let mistaken = mistake.map(|mistake| case.under(std::slice::from_ref(mistake)));
            let answer = mistaken.as_ref().unwrap_or(case).solve(interrupt)?;
            self.problem.write_answer(&mut output, number, &answer);
        }
        Ok(output)
    }

    /// Whether a solution with this mistake prints a wrong answer.
    pub fn exposes(&self, mistake: &Mistake) -> bool {
        self.output(Some(mistake))
            .is_some_and(|wrong| self.output(None).is_some_and(|right| right != wrong))
    }

    /// Inputs with fewer cases, and then those with one case simpler.
    pub fn simpler(&self) -> impl Iterator<Item = Input> {
        let count = self.cases.len();
        let each_alone =
            self.cases.iter().filter(move |_| count > 2).map(|case| vec![case.clone()]);
        let fewer = stretches(count)
            .filter(move |gone| gone.len() < count)
            .map(|gone| [&self.cases[..gone.start], &self.cases[gone.end..]].concat());
        let changed = self.cases.iter().enumerate().flat_map(move |(index, case)| {
            case.simpler().map(move |simpler| {
                let mut cases = self.cases.clone();
                cases[index] = simpler;
                cases
            })
        });
        each_alone.chain(fewer).chain(changed).map(|cases| self.with_cases(cases))
    }

    pub fn is_light(&self) -> bool {
        self.steps() <= LIGHT_STEPS && self.text().len() <= LIGHT_BYTES
    }

    /// How many of the wanted number of inputs like this one the engine can study in a moment.
    pub fn affordable(&self, wanted: usize) -> usize {
        const STEPS: u64 = 4_000_000;
        const LEAST: usize = 20;
        wanted.min(LEAST.max((STEPS / self.steps().max(1)) as usize))
    }

    pub fn weight(&self) -> Weight {
        self.cases.iter().map(Case::weight).fold(0, Weight::saturating_add)
    }

    pub fn workload(&self) -> u64 {
        self.cases.iter().map(Case::workload).sum()
    }

    pub fn steps(&self) -> u64 {
        self.cases.iter().fold(0, |steps, case| steps.saturating_add(case.steps()))
    }
}
