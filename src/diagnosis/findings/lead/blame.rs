//! From a wrong write to the few lines that are worth reading first.

use std::collections::BTreeSet;

use super::LEAST_FAILURES;
use super::copies::Call;
use super::edits::Help;
use crate::diagnosis::Region;
use crate::diagnosis::watching::{Parting, Watch, WatchedGame};
use crate::message::Message;
use crate::runner::{Column, Function, Recording, SourceFile, Write};

const MOST_LINES: usize = 3;
const LONGEST_REGION: usize = 40;

/// Why a line is named, and its number.
pub type Reason = (Message, usize);

pub struct Blame<'b> {
    pub parting: &'b Parting<'b>,
    pub watch: &'b Watch,
    pub games: &'b [WatchedGame],
    pub source: &'b SourceFile,
    pub functions: &'b [Function],
}

impl Blame<'_> {
    /// The likeliest first. `mended` is the line of an edit that has passed everything.
    pub fn reasons(&self, mended: Option<usize>, helps: &[Help]) -> Vec<Reason> {
        let mended = mended.map(|line| (message!(lead_mended, place = self.place(line)), line));
        let helps = if mended.is_some() { &[] } else { helps };
        let best = mended.or(helping_lines(helps, Share::Most).into_iter().next());
        let certain = [best, self.origin(), self.written(), self.rare_line()].into_iter().flatten();
        let returned = self
            .call()
            .map(|Call { line, .. }| (message!(lead_returned, place = self.place(line)), line));
        let others = helping_lines(helps, Share::Some)
            .into_iter()
            .take(1)
            .chain(returned)
            .chain(self.value_used())
            .chain(self.unwritten());
        let (mut reasons, mut seen) = (Vec::from_iter(certain.chain(others)), BTreeSet::new());
        reasons.retain(|(_, line)| seen.insert(*line));
        reasons.truncate(MOST_LINES);
        reasons
    }

    /// Where the wrong value was worked out, or else around the line that should have written.
    pub fn region(&self) -> Option<Region> {
        if let Some(Call { line, lines_run }) = self.call() {
            return Some(region(self.functions, &lines_run, line));
        }
        let ran = self.parting.lines_run();
        let beside = |line: usize| {
            ran.iter().copied().filter(move |&it| self.function(it) == self.function(line))
        };
        let named = self.origin().or_else(|| self.written()).or_else(|| self.unwritten());
        let near = named.and_then(|(_, line)| beside(line).min_by_key(|it| it.abs_diff(line)));
        let centre =
            near.or_else(|| ran.iter().copied().max_by_key(|&line| beside(line).count()))?;
        Some(region(self.functions, &ran, centre))
    }

    pub(super) fn recording(&self) -> &Recording {
        &self.parting.game.recording
    }

    pub(super) fn function(&self, line: usize) -> Option<&Function> {
        innermost(self.functions, line)
    }

    /// Whether a column's variable is in scope on a line.
    pub(super) fn sees(&self, line: usize, column: &Column) -> bool {
        column.function.is_none()
            || column.function.as_ref() == self.function(line).map(|it| &it.name)
    }

    /// Where the wrong number was first written.
    fn first_write(&self) -> Option<Write> {
        self.parting.origin().map(|(_, first)| first).or(self.parting.write)
    }

    fn call(&self) -> Option<Call> {
        self.call_behind(self.first_write()?.time)
    }

    fn place(&self, line: usize) -> Message {
        match self.function(line) {
            Some(Function { name, .. }) => message!(line_in_function, line, function = name),
            None => message!(line_alone, line),
        }
    }

    fn written(&self) -> Option<Reason> {
        let Write { time, key, .. } = self.parting.write?;
        let (line, entry) =
            (self.recording().line_at(time), self.parting.follower.column.spelt(Some(key)));
        Some((message!(lead_written, entry, place = self.place(line)), line))
    }

    fn origin(&self) -> Option<Reason> {
        let (column, Write { time, key, .. }) = self.parting.origin()?;
        if let Some((_, usual)) = self.unwritten() {
            mentions(self.source.line(usual)?, &column.variable).then_some(())?;
        }
        let line = self.recording().line_at(time);
        Some((
            message!(lead_origin, entry = column.spelt(Some(key)), place = self.place(line)),
            line,
        ))
    }

    fn unwritten(&self) -> Option<Reason> {
        let Parting { follower, game, at, write: None, is_too_early: false, misses, .. } =
            self.parting
        else {
            return None;
        };
        let usual = follower.owners.iter().filter(|(_, site)| **site == game.truth.moves[*at].site);
        // Of several, the one that the run came nearest to.
        let ran = self.parting.lines_run();
        let line = usual
            .map(|(line, _)| *line)
            .min_by_key(|&line| (ran.range(..=line).last().map_or(line, |it| line - it), line))?;
        let entry = follower.column.spelt(Some(misses[0].0));
        Some((message!(lead_not_written, entry, place = self.place(line)), line))
    }

    /// Where a number that the wrong write uses was worked out, looking through plain copies.
    fn value_used(&self) -> Option<Reason> {
        const MOST_COPIES: usize = 3;
        let wrong = self.first_write()?;
        // If that entry was to stay as it was, it is the index that is wrong.
        let history = self.parting.follower.history(self.parting.game);
        let before = history.value(wrong.key, self.parting.start.saturating_sub(1));
        let is_misplaced = self.parting.misses.contains(&(wrong.key, before));
        let indices = &wrong.key[..self.parting.follower.column.rank()];
        let text = self.source.line(self.recording().line_at(wrong.time))?;
        let bare = Vec::from_iter(text.split(']').filter_map(|it| it.split('[').next())).join(" ");
        let first =
            self.latest_named(wrong, |column, write| match is_misplaced && !indices.is_empty() {
                true => indices.contains(&write.value),
                false => mentions(&bare, &column.variable) || !mentions(text, &column.variable),
            })?;
        let copied = |&(_, later): &(&Column, Write)| {
            self.latest_named(later, |_, it| it.value == later.value)
        };
        let (column, Write { time, key, .. }) =
            std::iter::successors(Some(first), copied).take(1 + MOST_COPIES).last()?;
        let line = self.recording().line_at(time);
        Some((
            message!(lead_value_used, entry = column.spelt(Some(key)), place = self.place(line)),
            line,
        ))
    }

    /// The last write of this move to a variable that a write's line names, or the `return` before it.
    fn latest_named(
        &self,
        later: Write,
        is_wanted: impl Fn(&Column, &Write) -> bool,
    ) -> Option<(&Column, Write)> {
        let recording = self.recording();
        let own = recording.line_at(later.time);
        let text = |line: usize| self.source.line(line).unwrap_or_default();
        let returned = Some(recording.line_at(later.time.checked_sub(1)?))
            .filter(|&it| text(it).contains("return"));
        let is_named = |column: &Column, line: usize| {
            self.sees(line, column) && mentions(text(line), &column.variable)
        };
        let named = recording.columns.iter().filter(|(column, _)| {
            let is_other = !column.is_of_same_variable(&self.parting.follower.column);
            let is_list = || {
                recording.columns.iter().any(|(it, history)| {
                    it.is_of_same_variable(column) && history.keys().count() > 3
                })
            };
            column.rank() == 0
                && is_other
                && !(column.is_picked() && is_list())
                && [Some(own), returned].into_iter().flatten().any(|line| is_named(column, line))
        });
        let writes = named.filter_map(|(column, history)| {
            Some((column, history.last_write([0, 0], later.time - 1)?))
        });
        let in_move = writes
            .filter(|(_, it)| it.time >= self.parting.start && recording.line_at(it.time) != own);
        in_move.filter(|(column, it)| is_wanted(column, it)).max_by_key(|(_, it)| it.time)
    }

    /// The first line of this move that runs in most like moves that go wrong, and in few that go right.
    fn rare_line(&self) -> Option<Reason> {
        const LEAST_RIGHT: usize = 6;
        let Self { parting, watch, games, .. } = *self;
        let site = |it: &Parting| it.game.truth.moves[it.at].site;
        let wrong = Vec::from_iter(
            watch.partings(games).filter(|it| site(it) == site(parting)).map(|it| it.lines_run()),
        );
        let right = Vec::from_iter(
            games.iter().flat_map(|game| watch.right_moves(parting.follower, game, site(parting))),
        );
        let runs = |line: usize, moves: &[BTreeSet<usize>]| {
            moves.iter().filter(|lines| lines.contains(&line)).count()
        };
        // The span of a move that writes nothing runs on into the moves after it.
        let is_of_this_move = |line: &usize| {
            parting.write.is_some()
                || right.iter().flatten().any(|&it| self.function(it) == self.function(*line))
        };
        let mut own = parting.lines_run();
        let in_order = self
            .recording()
            .steps
            .iter()
            .skip(parting.start)
            .map(|step| step.line)
            .filter(|line| own.remove(line));
        let common = in_order
            .filter(is_of_this_move)
            .filter(|&line| 5 * runs(line, &wrong) >= 4 * wrong.len());
        let (also, line) =
            common.map(|line| (runs(line, &right), line)).min_by_key(|(also, _)| *also)?;
        (wrong.len() >= LEAST_FAILURES && right.len() >= LEAST_RIGHT && 3 * also <= right.len())
            .then(|| {
                (
                    message!(
                        lead_rare,
                        line,
                        runs = runs(line, &wrong),
                        wrong = wrong.len(),
                        also,
                        right = right.len()
                    ),
                    line,
                )
            })
    }
}

/// The share of the failures that an edit must mend, in tenths.
#[derive(Clone, Copy)]
pub enum Share {
    Some = 3,
    Most = 6,
}

/// The lines on which one edit mends such a share of the failures.
pub fn helping_lines(helps: &[Help], share: Share) -> Vec<Reason> {
    let is_telling = |help: &&Help| {
        help.mended >= LEAST_FAILURES
            && 10 * help.mended >= share as usize * help.failures
            && 4 * help.mended >= 3 * helps[0].mended
    };
    let reason = |&Help { ref edit, mended, failures, passes }: &Help| {
        (message!(lead_helps, line = edit.line, mended, failures, passes), edit.line)
    };
    let mut seen = BTreeSet::new();
    helps
        .iter()
        .filter(is_telling)
        .filter(|help| seen.insert(help.edit.line))
        .take(MOST_LINES)
        .map(reason)
        .collect()
}

pub(super) fn mentions(code: &str, name: &str) -> bool {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
}

fn innermost(functions: &[Function], line: usize) -> Option<&Function> {
    functions.iter().filter(|it| it.lines.contains(&line)).max_by_key(|it| it.lines.start())
}

/// Of the lines that ran, those of the function that has this one, as near to it as they fit.
pub fn region(functions: &[Function], ran: &BTreeSet<usize>, line: usize) -> Region {
    let function = innermost(functions, line);
    let mut own =
        Vec::from_iter(ran.iter().copied().filter(|&it| innermost(functions, it) == function));
    own.sort_by_key(|it| it.abs_diff(line));
    let (mut first, mut last) = (line, line);
    for other in own {
        if last.max(other) - first.min(other) <= LONGEST_REGION {
            (first, last) = (first.min(other), last.max(other));
        }
    }
    Region { function: function.map(|it| it.name.clone()), lines: first..=last }
}
