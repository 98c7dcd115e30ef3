//! What is wrong with a record, and the text that a fault is about.

use std::ops::Range;

use super::{Reader, Record};
use crate::engine::{Fault, Part};
use crate::message::Message;
use crate::source::{Diagnostic, Span, Words};

const SHORT_LINE: &str = "short-line";

impl Record<'_> {
    fn miscounted(&self, count: usize) -> Message {
        message!(reader_miscounted, record = self.name(), count, needed = self.values)
    }
}

impl<'t> Reader<'t> {
    fn words_from(&self, start: usize) -> Words<'t> {
        Words::starting_at(self.text, start)
    }

    /// For the word that was read last.
    #[cold]
    pub(super) fn bad_value(&self, message: Message, help: Message) -> Fault {
        let record = self.current_record();
        let read = self.words_from(record.start).take_while(|word| word.end <= self.words.offset());
        let (argument, word) = read.enumerate().last().unwrap_or_default();
        let help = match &self.text[word] {
            "." => message!(reader_dot_help),
            word if word.contains(['\0', '\u{fffd}']) => message!(reader_encoding_help),
            word if word.starts_with(['−', '–', '—', '－']) => message!(reader_dash_help),
            _ => help,
        };
        Fault::error("bad-value", message)
            .label(Part::Argument(argument), message!(reader_in_record, record = record.name()))
            .help(help)
    }

    #[cold]
    pub(super) fn short_line(&self) -> Fault {
        let record = self.current_record();
        let count = self.words_from(record.start).count();
        Fault::error(SHORT_LINE, record.miscounted(count))
            .label(Part::Whole, message!(reader_short_line_label, count))
            .help(record.help())
    }

    /// For a record that was opened, whose name `message` is given.
    #[cold]
    pub fn ends_early(&self, message: impl FnOnce(Message) -> Message, expected: usize) -> Fault {
        let record = self.current_record();
        Fault::error(SHORT_LINE, message(record.name()))
            .label(Part::Whole, message!(reader_too_short))
            .help(Record { values: expected, ..record }.help())
    }

    #[cold]
    pub(super) fn ends_before(&self, record: Record) -> Fault {
        let message = match self.current {
            None => message!(reader_empty, record = record.name()),
            Some(_) => message!(reader_cut_off, record = record.name()),
        };
        Fault::error("cut-off", message)
            .label(Part::Whole, message!(reader_cut_off_label))
            .help(message!(reader_cut_off_help, advice = record.help()))
    }

    /// Of the record that is being read.
    pub fn record_span(&self) -> Span {
        self.span_of(self.current_record())
    }

    pub fn span(&self, bytes: Range<usize>) -> Span {
        self.origin.part(bytes)
    }

    fn span_of(&self, record: Record) -> Span {
        let last = self.words_from(record.start).take(record.values).last();
        self.span(record.start..last.map_or(record.start, |word| word.end))
    }

    fn find(&self, part: Part) -> Option<Span> {
        let word = |start, index| Some(self.span(self.words_from(start).nth(index)?));
        match part {
            Part::Whole => Some(self.span_of(self.current?)),
            // A square's one side stands for both of a size's arguments.
            Part::Argument(index) => word(self.current?.start, index.min(self.current?.values - 1)),
            Part::World => Some(self.span_of(*self.headers.first()?)),
            Part::Actor(number) => Some(self.span_of(*self.actors.get(number - 1)?)),
            Part::Tile(cell) => word(self.row_starts[cell.row as usize - 1], cell.col as usize - 1),
            Part::Move(_) => None,
            Part::Text(span) => Some(span),
        }
    }

    /// Puts a fault's labels on the input.
    pub fn blame(&self, fault: Fault) -> Diagnostic {
        let spilled = fault.code == SHORT_LINE && self.records_on_line == 2;
        self.long_line(spilled).unwrap_or_else(|| fault.locate(|part| self.find(part)))
    }

    /// Extra values on a line are read as the next record, so the trouble shows later. If just
    /// one line is crowded, and it is a row or its extra values `spilled` short, it is the cause.
    pub fn long_line(&self, spilled: bool) -> Option<Diagnostic> {
        let [record] = self.crowded[..] else { return None };
        let words: Vec<Range<usize>> = self.words_from(record.start).collect();
        let is_long_row = record.format.form.is_empty() && words.len() <= 2 * record.values;
        let extra = self.span(words[record.values].start..words[words.len() - 1].end);
        (spilled || is_long_row).then(|| {
            Diagnostic::error("long-line", record.miscounted(words.len()))
                .label(extra, message!(reader_too_many))
                .help(record.help())
        })
    }

    /// The error for values after the last record, on its line.
    pub fn trailing_values(&mut self) -> Option<Diagnostic> {
        if !self.words.seek_in_line() {
            return None;
        }
        self.note_shared_line();
        let start = self.words.offset();
        let end = self.unread().last()?.end;
        Some(self.long_line(self.records_on_line == 2).unwrap_or_else(|| {
            Diagnostic::error("long-line", message!(reader_values_left))
                .label(self.span(start..end), message!(reader_too_many))
        }))
    }
}
