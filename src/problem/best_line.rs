//! A game that searches first, and then plays the line that it has found.
//!
//! Under a wrong rule it finds another line, so the two games part at once, and not where the rule
//! acts. The *plan* is what the `let`s at the start of `game` work out. With those moved into the
//! set-up, one side's rules can take over the other's plan.

use std::io;

use crate::engine::Interrupt;
use crate::interpreter::Meter;
use crate::interpreter::problem::Instance;
use crate::source::Sources;
use crate::syntax::ast::{ProblemPart, Statement, StatementKind};
use crate::syntax::parse_from;

/// The position of `game`, and its plan followed by the rest of it. `None` if it has no plan.
pub fn split_game(code: &[&Statement], sources: &Sources) -> Option<(usize, Vec<Statement>)> {
    let position = code.iter().position(|it| matches!(it.part(), Some(ProblemPart::Game(_))))?;
    let span = code[position].span;
    let text = &sources[span.source].text[..span.end()];
    let mut game = parse_from(text, span.start(), span.source).ok()?.pop()?;
    let StatementKind::Part(part) = &mut game.kind else { return None };
    let ProblemPart::Game(body) = &mut **part else { return None };
    let lets = body.items.iter().take_while(|it| matches!(it.kind, StatementKind::Let(_))).count();
    let mut statements = Vec::from_iter(body.items.drain(..lets));
    statements.push(game);
    (lets > 0).then_some((position, statements))
}

/// The right rules on the wrong ones' plan, and the wrong ones on the right plan. `None` unless the
/// game is a search whose two sides start alike and plan differently.
///
/// Each argument is the right run and the wrong one: as written, and with the plan in the set-up.
pub fn exchanged(
    plain: [Instance; 2],
    planning: [Instance; 2],
    budget: u64,
    interrupt: &Interrupt,
) -> Option<[Instance; 2]> {
    let set_up = |instance| set_up(instance, budget, interrupt).map(|(it, _)| it);
    is_search([&plain[0], &planning[0]].map(Instance::clone), budget, interrupt).then_some(())?;
    let [right, wrong] = plain.map(set_up);
    right?.is_like(&wrong?).then_some(())?;
    let [right, wrong] = planning.map(set_up);
    let (right, wrong) = right.zip(wrong).filter(|(right, wrong)| !right.is_like(wrong))?;
    Some([right.clone().taking_over(&wrong), wrong.taking_over(&right)])
}

/// Whether planning takes longer than all else. The runs are as written, and with the plan in the set-up.
pub fn is_search(runs: [Instance; 2], budget: u64, interrupt: &Interrupt) -> bool {
    let [Some((_, steps_to_start)), Some((mut planned, steps_to_plan))] =
        runs.map(|it| set_up(it, budget, interrupt))
    else {
        return false;
    };
    let playing = &mut Meter::new(budget);
    planned.play(playing, interrupt).is_ok() && steps_to_plan > steps_to_start + playing.steps
}

/// Runs the set-up, and says how many steps that took.
fn set_up(mut instance: Instance, budget: u64, interrupt: &Interrupt) -> Option<(Instance, u64)> {
    let meter = &mut Meter::new(budget);
    instance.set_up(meter, interrupt, &mut io::sink()).ok().map(|()| (instance, meter.steps))
}
