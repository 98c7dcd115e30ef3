//! Checks a problem for its author: that its mistakes show and differ, and that its code holds.

use std::sync::Arc;

use super::{Depth, Input, Plan};
use crate::engine::{Fault, Interrupt};
use crate::parallel;
use crate::problem::input::Extent;
use crate::problem::{Mistake, Problem, Slip};
use crate::source::{Diagnostic, Status, quoted};

#[derive(Default)]
pub struct Audit {
    pub mistakes: usize,
    pub exposed: usize,
    /// How many of the problem's slips compile.
    pub slips: usize,
    /// Those of them that no input exposed.
    pub hidden_slips: Vec<Slip>,
    /// Each fails the audit.
    pub findings: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// Only an interrupt is an error: a fault in the problem's code is a finding. All of them point
/// into the problem's sources.
pub fn audit(
    problem: &Arc<Problem>,
    seed: i64,
    interrupt: &Interrupt,
) -> Result<Audit, Diagnostic> {
    let mut audit = Audit { mistakes: problem.mistakes().len(), ..Audit::default() };
    let plan = Plan::new(problem, seed, Depth::Thorough, interrupt);
    match plan.and_then(|mut plan| audit.examine(problem, &mut plan, interrupt)) {
        Err(error) if Interrupt::has_caused(&error) => return Err(error),
        outcome => audit.findings.extend(outcome.err()),
    }
    audit.findings.extend(problem.check_translation());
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
        let found = Arc::clone(&plan.found);
        (self.exposed, self.slips) = (found.witnesses.len(), found.slips);
        self.hidden_slips.clone_from(&found.hidden_slips);
        let is_hidden = |mistake: &&Mistake| found.witnesses.iter().all(|(own, _)| own != *mistake);
        self.findings.extend(problem.mistakes().iter().filter(is_hidden).map(hidden_mistake));
        self.warnings.extend(found.misfit.clone().map(|misfit| {
            misfit.help(message!(audit_misfit_help)).unlabelled().with_status(Status::Success)
        }));
        let untold = |&tell| Diagnostic::error("untold", message!(audit_untold)).at(tell);
        self.findings.extend(found.untold.iter().map(untold));

        let inputs = Vec::from_iter(plan.essential().map(|(_, input)| input));
        self.findings.extend(plan.unreached().iter().map(unreached));
        if !problem.has_game() {
            return Ok(());
        }
        parallel::map(&inputs, |input| input.expected(interrupt))
            .try_for_each(|it| it.map(drop))?;
        for (position, (one, witness)) in found.witnesses.iter().enumerate() {
            for (other, _) in &found.witnesses[..position] {
                interrupt.check().map_err(Diagnostic::unlabelled)?;
                if !are_told_apart([one, other], witness, &inputs, plan) {
                    self.findings.push(same_mistakes(one, other));
                }
            }
        }
        inputs.iter().try_for_each(|input| {
            watch(input, interrupt).map_err(|mut fault| {
                fault.exhibit = Some(input.text());
                fault.unlabelled()
            })
        })
    }
}

fn on_mistakes(finding: Diagnostic, mistakes: &[&Mistake]) -> Diagnostic {
    mistakes.iter().filter_map(|mistake| mistake.span).fold(finding, Diagnostic::at)
}

fn unreached(Extent { name, span, end, nearest, .. }: &Extent) -> Diagnostic {
    Diagnostic::error("unreached", message!(audit_unreached, name, end, seen = nearest)).at(*span)
}

fn hidden_mistake(mistake: &Mistake) -> Diagnostic {
    let message = message!(audit_hidden_mistake, name = quoted(&mistake.name));
    on_mistakes(Diagnostic::error("hidden-mistake", message), &[mistake])
}

fn same_mistakes(later: &Mistake, earlier: &Mistake) -> Diagnostic {
    let message =
        message!(audit_same_mistakes, one = quoted(&earlier.name), other = quoted(&later.name));
    on_mistakes(Diagnostic::error("same-mistakes", message), &[later, earlier])
}

fn are_told_apart(
    [one, other]: [&Mistake; 2],
    lead: &Input,
    inputs: &[Input],
    plan: &mut Plan,
) -> bool {
    const SEARCHES: usize = 20;
    let differs = |input: &Input| input.output(Some(one)) != input.output(Some(other));
    inputs.iter().any(differs)
        || (0..SEARCHES).any(|_| plan.input_where(1, Some(lead), None, differs).is_some())
}

/// Draws and tells the first moves of an input's first case, and its last.
fn watch(input: &Input, interrupt: &Interrupt) -> Result<(), Fault> {
    const MOVES: usize = 40;
    const LONGEST_GAME: u64 = 300_000;
    if input.steps() > LONGEST_GAME {
        return Ok(());
    }
    let mut world = input.cases[0].watch(interrupt)?;
    world.seek(0, interrupt)?;
    for _ in 0..MOVES {
        world.check_view()?;
        world.observations().into_iter().try_for_each(|observation| observation.value.map(drop))?;
        world.step(1, interrupt)?;
    }
    world.play(None, interrupt)?;
    world.check_view()
}
