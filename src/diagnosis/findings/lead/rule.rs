//! The rule that a wrong move breaks. Many rules act in one move, so one is named only if a listed
//! mistake of it gives the solution's very values, on most of the inputs that fail.

use indexmap::IndexSet;

use super::LEAST_FAILURES;
use crate::diagnosis::watching::{Parting, Watch, WatchedGame};
use crate::engine::Interrupt;
use crate::message::Message;

pub fn broken_rule(
    shown: &Parting,
    watch: &Watch,
    games: &[WatchedGame],
    interrupt: &Interrupt,
) -> Option<Message> {
    let partings = Vec::from_iter(watch.partings(games));
    let mistakes = shown.game.truth.case.as_ref()?.problem().mistakes().iter();
    let fitting =
        mistakes.filter(|mistake| shown.is_as_under(mistake, interrupt)).filter(|mistake| {
            let fits = partings.iter().filter(|it| it.is_as_under(mistake, interrupt)).count();
            fits >= LEAST_FAILURES && 10 * fits >= 7 * partings.len()
        });
    let mut rules = IndexSet::<_>::from_iter(fitting.map(|mistake| mistake.right.clone()));
    rules.pop().filter(|_| rules.is_empty())
}
