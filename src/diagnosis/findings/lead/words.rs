//! The findings that come of watching.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::blame::{self, Reason};
use super::edits::Confirmed;
use crate::diagnosis::watching::{Follower, GRIDS, Parting, Sheet, Watch, WatchedGame};
use crate::diagnosis::{Finding, Passage, Region, Repair, Subject, WrongMove};
use crate::message::Message;
use crate::runner::{Edit, Function, HintKind, SourceFile, Time};

/// A parting, with all that has been worked out about it.
pub struct Lead<'l> {
    pub parting: &'l Parting<'l>,
    pub watch: &'l Watch,
    pub rule: Option<Message>,
}

impl<'l> Lead<'l> {
    pub fn in_a_variable(self, reasons: Vec<Reason>, region: Option<Region>) -> Option<Finding> {
        let Parting { follower, at, write, is_after_the_end, is_too_early, .. } = *self.parting;
        let variable = follower.column.spelt(None);
        let text = match at {
            _ if is_after_the_end => message!(parting_after_the_end, variable, at),
            _ if is_too_early => message!(parting_too_early, variable, at),
            0 => message!(parting_at_the_start, variable),
            _ if follower.is_idle && write.is_none() => {
                message!(parting_never_changes, variable, at)
            }
            _ => message!(parting_at_a_move, variable, at, before = at - 1),
        };
        let gist = match reasons.first() {
            Some((_, line)) => message!(parting_gist_with_line, variable, at, line),
            None => message!(parting_gist, variable, at),
        };
        let finding = self.wrong().finding(Message::Verbatim(variable), gist, text, reasons)?;
        Some(Finding { region, ..finding })
    }

    pub fn in_prints(self) -> Option<Finding> {
        let time = self.parting.write?.time;
        self.wrong().in_print(time)
    }

    fn wrong(self) -> Wrong<'l> {
        let Self { parting: parting @ &Parting { follower, game, at, .. }, watch, rule } = self;
        Wrong { follower, game, at, sheets: watch.sheets(parting), rule }
    }
}

/// A column that is wrong after a move.
pub struct Wrong<'w> {
    pub follower: &'w Follower,
    pub game: &'w WatchedGame,
    pub at: usize,
    pub sheets: Vec<Option<Sheet>>,
    pub rule: Option<Message>,
}

impl Wrong<'_> {
    /// Where the column is a debug print, and the wrong one is made at this time.
    pub fn in_print(self, time: Time) -> Option<Finding> {
        let (column, at) = (&self.follower.column, self.at);
        let number = self.game.recording.line_at(time);
        let (is_grid, words) =
            (column.function.as_deref() == Some(GRIDS), column.variable.replace('_', " "));
        let prints = match words.is_empty() {
            true => message!(prints_bare, is_grid),
            false => message!(prints_with_words, is_grid, words),
        };
        let text = message!(prints_wrong, prints, number, at);
        self.finding(prints, message!(prints_gist, at), text, Vec::new())
    }

    fn finding(
        self,
        variable: Message,
        gist: Message,
        text: Message,
        reasons: Vec<Reason>,
    ) -> Option<Finding> {
        let Self { follower, game: WatchedGame { truth, .. }, at, sheets, rule } = self;
        let told = truth.moves[at].words.clone();
        sheets[at].as_ref()?;
        let details = [
            (at > 0).then(|| (message!(games_move, at), told.clone())),
            rule.clone().map(|rule| (message!(label_by_the_rule), rule)),
            Some((message!(label_it_holds), follower.description(truth))),
        ];
        let passage = Passage { text, details: details.into_iter().flatten().collect() };
        let lines = reasons.iter().map(|(_, line)| *line).collect();
        let subject = Subject::WrongMove(WrongMove { at, told, rule, variable, sheets, reasons });
        Some(Finding { lines, ..Finding::new(subject, gist, passage) })
    }
}

pub fn repair(source: &SourceFile, edit: &Edit, confirmed: &Confirmed) -> Finding {
    let ([before, after], line) = (edit.before_and_after(&source.text), edit.line);
    let (passes, text) = match *confirmed {
        Confirmed::Passes(_, inputs) => (true, message!(edit_passes, line, inputs)),
        Confirmed::GoesFurther(inputs) => (false, message!(edit_goes_further, line, inputs)),
    };
    let subject = Subject::Repair(Repair { line, before, after, passes });
    Finding { lines: vec![line], ..Finding::new(subject, message!(edit_gist, line, passes), text) }
}

pub fn helping(reasons: Vec<Reason>) -> Option<Finding> {
    let (sentences, lines): (Vec<_>, Vec<_>) = reasons.into_iter().unzip();
    let first = HintKind::SuspectLines.says(sentences.first()?.clone());
    Some(sentences.into_iter().skip(1).fold(first, |hint, it| hint.and(it)).at(lines).into())
}

/// What has been ruled out. If that is all of the game, the lines that ran after it are left.
pub fn right_throughout(
    watch: &Watch,
    game: &WatchedGame,
    functions: &[Function],
) -> Option<Finding> {
    let right = watch.right_throughout(game);
    let (_, last) = right.iter().max_by_key(|(_, time)| *time)?;
    let names =
        IndexSet::<_>::from_iter(right.iter().map(|(it, _)| format!("`{}`", it.column.variable)));
    let followed = BTreeSet::from_iter(right.iter().map(|(it, _)| it.aspect.observation));
    let changing = BTreeSet::from_iter(game.truth.changing().map(|it| it.observation));
    let first =
        message!(right_to_the_end, variables = Message::all_of(&names), count = names.len());
    let hint = HintKind::RightGame.says(first);
    match Vec::from_iter(changing.difference(&followed))[..] {
        [] => {}
        [&only] => {
            let unseen = message!(right_but_unseen, observation = game.truth.observations[only]);
            return Some(hint.and(unseen).into());
        }
        _ => return None,
    }
    let after = game.recording.lines_between(*last + 1, usize::MAX);
    let returns = |line: &usize| game.starts.get(line).is_some_and(|starts| starts[0] > *last);
    let centre = game.recording.steps.iter().skip(*last + 1).map(|step| step.line).find(returns);
    let region = centre.map(|line| blame::region(functions, &after, line));
    Some(Finding { region, ..hint.and(message!(right_but_the_answer)).into() })
}
