//! The inputs on which a reference has no answer, so that nothing can be said of a solution there.

use indexmap::IndexMap;

use super::Trial;
use crate::problem::input::Weight;
use crate::runner::{Hint, HintKind, Verdict};
use crate::search::Input;
use crate::source::shortened;

/// From one input in so many, the `input` block is likelier to be at fault than the reference.
const COMMON: usize = 10;

#[derive(Default)]
pub struct LeftOut {
    /// The reference's run on each, by the input's text.
    runs: IndexMap<String, Trial>,
    heaviest_answered: Weight,
}

impl LeftOut {
    pub fn has(&self, text: &str) -> bool {
        self.runs.contains_key(text)
    }

    pub fn add(&mut self, text: String, run: Trial) {
        self.runs.insert(text, run);
    }

    pub fn note_answered(&mut self, input: &Input) {
        self.heaviest_answered = self.heaviest_answered.max(input.weight());
    }

    /// Whether it was only too slow, as far as can be told.
    fn is_too_large(&self, run: &Trial) -> bool {
        run.verdict() == Verdict::TimeLimit && run.input.weight() > self.heaviest_answered
    }

    /// Whether the reference has been too slow for two that are no heavier.
    pub fn is_hopeless(&self, input: &Input) -> bool {
        let late = self.runs.values().filter(|run| self.is_too_large(run));
        late.filter(|run| run.input.weight() <= input.weight()).nth(1).is_some()
    }

    /// How many there are, beside so many that were answered.
    pub fn hint(&self, name: &str, answered: usize) -> Option<Hint> {
        let (count, runs) = (self.runs.len(), || self.runs.values());
        let smallest = runs().min_by_key(|run| run.input.weight())?;
        let hint = HintKind::LeftOut.says(message!(left_out, name, count, answered));
        Some(match () {
            () if runs().all(|run| self.is_too_large(run)) => hint.and(message!(left_out_large)),
            () if count * COMMON < count + answered => hint,
            () => {
                let (conduct, input) = (smallest.conduct(), one_line(&smallest.input));
                hint.and(message!(left_out_often, conduct, input))
            }
        })
    }
}

/// With its lines parted as in a `given`.
fn one_line(input: &Input) -> String {
    shortened(&Vec::from_iter(input.text().lines()).join("; "), 200)
}
