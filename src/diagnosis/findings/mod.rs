//! Looks for what can truly be said of a failure. Each finding has a module, and stays silent
//! without its evidence. A new one needs only a row in `FINDERS`: it brings its own words.

mod arbiter;
mod conditions;
mod crash;
mod drift;
mod evidence;
mod lines;
mod loops;
mod near;
mod neighbour;
mod slips;
mod suspects;
mod undefined;

use self::evidence::Evidence;
use super::{Conclusion, Finding, Hypothesis, Skipped};
use crate::engine::Interrupt;
use crate::judge::{Trial, Trials};
use crate::message::Message;
use crate::search::Plan;
use crate::source::Diagnostic;

type Found = Result<Vec<Finding>, Diagnostic>;

/// When it is worth its time, how it looks, and what it looks for.
type Finder = (When, fn(&mut Evidence) -> Found, fn() -> Message);

/// Each is more particular than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum When {
    /// No listed mistake has been named.
    Unnamed,
    /// Nor is the cause known to lie outside the rules.
    Unexplained,
    /// And the solution answers on some inputs, so that there is something to compare.
    Comparable,
    /// Nor does a slip predict the output.
    Unpredicted,
}

/// The strongest first.
const FINDERS: [Finder; 14] = [
    (When::Unnamed, crash::find, || message!(sought_crash)),
    (When::Unnamed, arbiter::find, || message!(sought_arbiter)),
    (When::Unexplained, crash::warnings, || message!(sought_warnings)),
    (When::Unnamed, undefined::find, || message!(sought_undefined)),
    (When::Unnamed, loops::find, || message!(sought_loop)),
    (When::Unexplained, lines::miscounted, || message!(sought_line_count)),
    (When::Unexplained, lines::left_over_state, || message!(sought_left_over_state)),
    (When::Unexplained, evidence::gather, || message!(sought_more_failures)),
    (When::Comparable, slips::find, || message!(sought_slip)),
    (When::Unpredicted, near::find, || message!(sought_near_mistakes)),
    (When::Comparable, conditions::find, || message!(sought_condition)),
    (When::Unpredicted, drift::find, || message!(sought_drift)),
    (When::Comparable, suspects::find, || message!(sought_suspect_lines)),
    (When::Unpredicted, neighbour::find, || message!(sought_neighbour)),
];

/// Adds to what is known as it goes, so that an interrupt loses nothing.
pub fn of_a_failure(
    trials: &mut Trials,
    plan: &mut Plan,
    failure: &Trial,
    known: &mut Conclusion,
) -> Result<(), Diagnostic> {
    let mut evidence = Evidence::new(trials, plan, failure);
    for (when, find, subject) in FINDERS {
        let now = match known.hypothesis() {
            Some(Hypothesis::Mistakes(_)) => break,
            _ if known.is_beside_the_rules => When::Unnamed,
            _ if evidence.never_answers() => When::Unexplained,
            Some(_) => When::Comparable,
            None => When::Unpredicted,
        };
        if when <= now {
            let found = or_skipped(find(&mut evidence), subject(), known)?;
            known.findings.extend(found);
        }
    }
    Ok(())
}

/// A solution that has passed may owe that to luck.
pub fn of_a_pass(trials: &Trials, known: &mut Conclusion) -> Result<(), Diagnostic> {
    let warning = or_skipped(undefined::in_a_pass(trials), message!(sought_undefined), known)?;
    known.notes.extend(warning);
    Ok(())
}

/// A tool that is missing takes nothing from the verdict.
fn or_skipped<T: Default>(
    found: Result<T, Diagnostic>,
    subject: Message,
    known: &mut Conclusion,
) -> Result<T, Diagnostic> {
    found.or_else(|error| {
        if Interrupt::has_caused(&error) {
            return Err(error);
        }
        known.skipped.push(Skipped { subject, reason: error.message.clone() });
        Ok(T::default())
    })
}
