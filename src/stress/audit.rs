//! Checks a problem for its author: that its mistakes show and differ, and that its code holds.

use super::{Input, Plan};
use crate::engine::{Fault, Interrupt};
use crate::english::quoted;
use crate::games::{Depth, Misreading, Problem, Slip};
use crate::source::{Diagnostic, Span, Status};

pub struct Audit {
    pub mistakes: usize,
    pub exposed: usize,
    pub slips: Vec<Slip>,
    /// Each fails the audit.
    pub findings: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

fn finding(
    code: &'static str,
    message: String,
    spans: impl IntoIterator<Item = Option<Span>>,
    label: &str,
) -> Diagnostic {
    spans
        .into_iter()
        .flatten()
        .fold(Diagnostic::error(code, message), |finding, span| finding.label(span, label))
}

/// Only an interrupt is an error: a fault in the problem's code is a finding.
pub fn audit(
    problem: &'static Problem,
    seed: i64,
    interrupt: &Interrupt,
) -> Result<Audit, Diagnostic> {
    let mut audit = Audit {
        mistakes: problem.misreadings().len(),
        exposed: 0,
        slips: Vec::new(),
        findings: Vec::new(),
        warnings: Vec::new(),
    };
    match Plan::new(problem, seed, Depth::Thorough, interrupt)
        .and_then(|mut plan| audit.examine(problem, &mut plan, interrupt))
    {
        Err(error) if Interrupt::has_caused(&error) => return Err(error),
        outcome => audit.findings.extend(outcome.err()),
    }
    audit.findings.iter_mut().for_each(|finding| finding.status = Status::Failed);
    Ok(audit)
}

impl Audit {
    fn examine(
        &mut self,
        problem: &Problem,
        plan: &mut Plan,
        interrupt: &Interrupt,
    ) -> Result<(), Diagnostic> {
        let witnesses = plan.witnesses().to_vec();
        self.exposed = witnesses.len();
        for hidden in problem
            .misreadings()
            .into_iter()
            .filter(|mistake| witnesses.iter().all(|(own, _)| own != mistake))
        {
            let message =
                format!("no input was found that exposes the mistake {}", quoted(hidden.name));
            let help = "it may never change an answer, or only make the code fail; if you know an input that shows it, put that in a test's `given`, or narrow the search with an `aim`";
            self.findings.push(
                finding("hidden-mistake", message, [hidden.span], "changed no answer").help(help),
            );
        }
        if let Some(survey) = &plan.survey {
            self.slips = survey.slips.clone();
            self.warnings.extend(
                survey
                    .doubts
                    .iter()
                    .map(|doubt| doubt.clone().unlabelled().with_status(Status::Success)),
            );
            self.findings.extend(survey.untold.iter().map(|&tell| {
                finding("untold", "no input was found that reaches this `tell`".to_owned(), [Some(tell)], "never reached")
                    .help("check the conditions around it; if you know an input that gets here, put that in a test's `given`")
            }));
        }

        let inputs = Vec::from_iter(plan.essential().into_iter().map(|(_, input)| input));
        for input in &inputs {
            input.expected(interrupt)?;
        }
        for (position, (one, witness)) in witnesses.iter().enumerate() {
            for (other, _) in &witnesses[..position] {
                interrupt.check().map_err(Diagnostic::unlabelled)?;
                if !are_told_apart([one, other], witness, &inputs, plan) {
                    let message = format!(
                        "the mistakes {} and {} cannot be told apart",
                        quoted(other.name),
                        quoted(one.name)
                    );
                    let help = "they gave the same answer on every input tried, so `stress` could name the wrong one: make them one mistake";
                    self.findings.push(
                        finding("same-mistakes", message, [one.span, other.span], "this one")
                            .help(help),
                    );
                }
            }
        }
        inputs.iter().filter(|_| plan.survey.is_some()).try_for_each(|input| {
            watch(input, interrupt).map_err(|mut fault| {
                fault.exhibit = Some(input.text());
                fault.unlabelled()
            })
        })
    }
}

fn are_told_apart(
    [one, other]: [&Misreading; 2],
    lead: &Input,
    inputs: &[Input],
    plan: &mut Plan,
) -> bool {
    const SEARCHES: usize = 20;
    let differs = |input: &Input| input.output(Some(one)) != input.output(Some(other));
    inputs.iter().any(differs)
        || (0..SEARCHES).any(|_| plan.input_where(1, Some(lead), differs).is_some())
}

/// Draws and tells the first moves of an input's first case, and its last.
fn watch(input: &Input, interrupt: &Interrupt) -> Result<(), Fault> {
    const MOVES: usize = 40;
    const LONGEST_GAME: u64 = 300_000;
    if input.steps() > LONGEST_GAME {
        return Ok(());
    }
    let mut world = input.cases[0].watch(interrupt)?;
    for _ in 0..MOVES {
        world.check_view()?;
        world.step(1, interrupt)?;
    }
    world.play(None, interrupt)?;
    world.check_view()
}
