//! Looks for what can truly be said of a failure. Each finding has a module, and stays silent
//! without its evidence. A new one gets a row in `FINDERS`, and brings its own words.

mod arbiter;
mod crash;
mod inquiry;
mod lead;
mod lines;
mod loops;
mod slips;
mod undefined;

use self::inquiry::Inquiry;
pub use self::lead::earliest_parting;
#[cfg(any(test, not(feature = "native")))]
pub use self::lead::pasted;
use super::{Conclusion, Finding, Skipped};
use crate::engine::Interrupt;
use crate::judge::{Trial, Trials};
use crate::message::Message;
use crate::search::Plan;
use crate::source::Diagnostic;

type Found = Result<Vec<Finding>, Diagnostic>;

/// When it is run, whether also after a mistake has been named, the function that looks, and the
/// words for what it looks for.
type Finder = (When, bool, fn(&mut Inquiry) -> Found, fn() -> Message);

/// When a finder is worth its time. Each asks for more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum When {
    Always,
    /// The cause is not known to lie outside the rules.
    InTheRules,
    /// And the solution answers on some inputs, so that there is something to compare.
    Comparable,
}

/// Whether a finder is still of use once a listed mistake has been named.
const IF_UNNAMED: bool = false;
const ALSO_IF_NAMED: bool = true;

/// The strongest first.
const FINDERS: [Finder; 10] = [
    (When::Always, IF_UNNAMED, crash::find, || message!(sought_crash)),
    (When::Always, IF_UNNAMED, arbiter::find, || message!(sought_arbiter)),
    (When::InTheRules, IF_UNNAMED, crash::warnings, || message!(sought_warnings)),
    (When::Always, IF_UNNAMED, undefined::find, || message!(sought_undefined)),
    (When::Always, IF_UNNAMED, loops::find, || message!(sought_loop)),
    (When::InTheRules, IF_UNNAMED, lines::miscounted, || message!(sought_line_count)),
    (When::InTheRules, IF_UNNAMED, lines::left_over_state, || message!(sought_left_over_state)),
    (When::InTheRules, IF_UNNAMED, inquiry::gather, || message!(sought_more_failures)),
    (When::Comparable, ALSO_IF_NAMED, lead::find, || message!(sought_wrong_move)),
    (When::Comparable, IF_UNNAMED, slips::find, || message!(sought_slip)),
];

/// Adds to what is known as it goes, so that an interrupt loses nothing.
pub fn of_a_failure(
    trials: &mut Trials,
    plan: &mut Plan,
    failure: &Trial,
    known: &mut Conclusion,
) -> Result<(), Diagnostic> {
    let mut inquiry = Inquiry::new(trials, plan, failure);
    for (when, also_if_named, find, subject) in FINDERS {
        let now = match () {
            () if known.is_beside_the_rules => When::Always,
            () if inquiry.never_answers() => When::InTheRules,
            () => When::Comparable,
        };
        if when <= now && (also_if_named || known.mistakes().is_empty()) {
            let found = find(&mut inquiry);
            known.findings.extend(inquiry.or_skipped(found, subject())?);
            known.skipped.append(&mut inquiry.skipped);
        }
    }
    inquiry.check()
}

/// A solution that has passed may owe that to luck.
pub fn of_a_pass(trials: &Trials, known: &mut Conclusion) -> Result<(), Diagnostic> {
    let warning =
        or_skipped(undefined::in_a_pass(trials), message!(sought_undefined), &mut known.skipped)?;
    known.notes.extend(warning);
    Ok(())
}

/// A tool that is missing takes nothing from the verdict.
fn or_skipped<T: Default>(
    found: Result<T, Diagnostic>,
    subject: Message,
    skipped: &mut Vec<Skipped>,
) -> Result<T, Diagnostic> {
    found.or_else(|error| {
        if Interrupt::has_caused(&error) {
            return Err(error);
        }
        skipped.push(Skipped { subject, reason: error.message.clone() });
        Ok(T::default())
    })
}
