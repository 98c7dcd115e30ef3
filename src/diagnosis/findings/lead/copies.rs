//! Follows a wrong value back through plain copies, into the function that worked it out.

use std::collections::BTreeSet;
use std::iter::successors;

use super::blame::{Blame, mentions};
use crate::runner::{Column, History, Time};

const MOST_COPIES: usize = 4;

/// A call of one of the solution's own functions.
pub struct Call {
    /// The line of its `return`.
    pub line: usize,
    pub lines_run: BTreeSet<usize>,
}

impl Blame<'_> {
    /// The call that gave the value which was written at this time.
    pub(super) fn call_behind(&self, written: Time) -> Option<Call> {
        let copies = successors(Some(written), |&time| self.copied_at(time));
        copies.take(1 + MOST_COPIES).find_map(|time| self.call_before(time))
    }

    fn code_at(&self, time: Time) -> String {
        without_indices(self.source.line(self.recording().line_at(time)).unwrap_or_default())
    }

    fn call_before(&self, written: Time) -> Option<Call> {
        let (recording, returned) = (self.recording(), written.checked_sub(1)?);
        let (own, line) = (recording.line_at(written), recording.line_at(returned));
        let called = self.function(line).filter(|it| Some(*it) != self.function(own))?;
        let code = self.code_at(written);
        let value = code.split_once('=').map_or(&*code, |(_, value)| value);
        (mentions(value, &called.name) && mentions(&self.code_at(returned), "return"))
            .then_some(())?;
        let start = (0..returned).rfind(|&time| recording.line_at(time) == own)?;
        Some(Call { line, lines_run: recording.lines_between(start, returned) })
    }

    /// If the line at this time only copies a variable, when that variable was last written.
    fn copied_at(&self, time: Time) -> Option<Time> {
        let (code, before) = (self.code_at(time), time.checked_sub(1)?);
        (!code.contains(['+', '-', '*', '/', '%'])).then_some(())?;
        let line = self.recording().line_at(time);
        let columns = self.recording().columns.iter();
        let named = columns.filter(|(it, _)| self.sees(line, it) && mentions(&code, &it.variable));
        let is_written = |(_, it): &(&Column, &History)| !it.between(before, time).is_empty();
        let (targets, sources): (Vec<_>, Vec<_>) = named.partition(is_written);
        let is_target = |it: &Column| targets.iter().any(|(own, _)| own.is_of_same_variable(it));
        let sources = sources.into_iter().filter(|(column, _)| !is_target(column));
        sources.filter_map(|(_, it)| Some(it.between(0, before).last()?.time)).max()
    }
}

/// A line of code without its comment, and without what stands in the brackets of an index.
fn without_indices(line: &str) -> String {
    let line = ["#", "//"].iter().fold(line, |it, sign| it.split(sign).next().unwrap_or(it));
    let (mut code, mut depth) = (String::new(), 0);
    for character in line.chars() {
        match character {
            '[' if depth > 0 || code.ends_with(|it: char| it.is_alphanumeric() || it == '_') => {
                depth += 1
            }
            ']' if depth > 0 => depth -= 1,
            _ if depth == 0 => code.push(character),
            _ => {}
        }
    }
    code
}

#[test]
fn an_index_is_left_out_and_a_list_is_not() {
    assert_eq!(without_indices("a[b[i - 1]][j] = [c[0], d]  # e + f"), "a = [c, d]  ");
}
