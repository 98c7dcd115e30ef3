//! Reads records (a header, a row, a robot…) for the games. Only where each record starts is
//! remembered; spans are made on an error.

mod blame;

use std::borrow::Cow;
use std::num::{IntErrorKind, ParseIntError};
use std::ops::RangeInclusive;

use crate::engine::{Fault, Grid, Palette, Part};
use crate::message::Message;
use crate::source::{Diagnostic, SourceId, Span, Words, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// Only tilesim's own limits apply, and text around the input is skipped with a warning.
    Lenient,
    /// The input must be one that the judge could give.
    Judge,
}

/// How a kind of record is written.
#[derive(Debug, PartialEq, Eq)]
pub struct LineFormat {
    pub noun: Message,
    /// The names of its values, with spaces between. Empty for a row, whose length is read.
    pub form: Cow<'static, str>,
    values: usize,
}

impl LineFormat {
    pub const fn new(noun: Message, form: &'static str) -> Self {
        let (mut values, mut rest) = (1, form.as_bytes());
        while let [byte, later @ ..] = rest {
            (values, rest) = (values + (*byte == b' ') as usize, later);
        }
        Self { noun, form: Cow::Borrowed(form), values }
    }

    /// For a record whose length shows only as it is read.
    pub fn open(noun: Message, form: String) -> Self {
        Self { noun, form: form.into(), values: 0 }
    }

    fn value_name(&self, index: usize) -> &str {
        self.form.split(' ').nth(index).unwrap_or_default()
    }
}

static ROW: LineFormat = LineFormat::new(message!(reader_row), "");

#[derive(Clone, Copy)]
struct Record<'t> {
    format: &'t LineFormat,
    /// From 1; 0 for a header.
    number: i64,
    start: usize,
    values: usize,
}

impl Record<'_> {
    fn name(&self) -> Message {
        match self.number {
            0 => self.format.noun.clone(),
            number => message!(reader_numbered_record, noun = self.format.noun, number),
        }
    }

    fn help(&self) -> Message {
        match &*self.format.form {
            "" if *self.format == ROW => message!(reader_row_of_tiles_help, count = self.values),
            "" => message!(reader_row_of_values_help, count = self.values),
            form => message!(reader_record_help, record = self.name(), form),
        }
    }
}

#[derive(Clone)]
pub struct Reader<'t> {
    text: &'t str,
    /// Where `text` stands.
    origin: Span,
    pub words: Words<'t>,
    strictness: Strictness,
    current: Option<Record<'t>>,
    /// How many records start on the current line.
    records_on_line: usize,
    /// The first two records that had more values after them on their own line.
    crowded: Vec<Record<'t>>,
    /// Of the current case.
    headers: Vec<Record<'t>>,
    row_starts: Vec<usize>,
    actors: Vec<Record<'t>>,
    pub warnings: Vec<Diagnostic>,
}

impl<'t> Reader<'t> {
    pub fn new(text: &'t str, origin: Span, strictness: Strictness) -> Self {
        Self {
            text,
            origin,
            warnings: Vec::new(),
            words: Words::new(text),
            strictness,
            current: None,
            records_on_line: 0,
            crowded: Vec::new(),
            headers: Vec::new(),
            row_starts: Vec::new(),
            actors: Vec::new(),
        }
    }

    /// For one case that tilesim itself stores.
    pub fn of_own_text(text: &'t str) -> Self {
        Self::of_edited_text(text, Strictness::Judge)
    }

    /// For one case that stands in no file, and that may be wrong.
    pub fn of_edited_text(text: &'t str, strictness: Strictness) -> Self {
        Self::new(text, SourceId::UNLISTED.span(0..text.len()), strictness)
    }

    pub fn begin_case(&mut self) {
        self.headers.clear();
        self.row_starts.clear();
        self.actors.clear();
    }

    /// For looking ahead.
    pub fn unread(&self) -> Words<'t> {
        self.words.clone()
    }

    /// The next word, on whatever line, which stays unread.
    pub fn peek_word(&self) -> Option<(&'t str, Span)> {
        let mut ahead = self.unread();
        let bytes = ahead.seek().then(|| ahead.next())??;
        Some((&self.text[bytes.clone()], self.span(bytes)))
    }

    pub fn is_strict(&self) -> bool {
        self.strictness == Strictness::Judge
    }

    /// Reads a record of sizes and counts.
    pub fn header<const N: usize>(&mut self, format: &'t LineFormat) -> Result<[i64; N], Fault> {
        self.record(format, 0)?;
        self.headers.extend(self.current);
        let mut values = [0; N];
        for (index, value) in values.iter_mut().enumerate() {
            *value = self.integer()?;
            if *value < 0 {
                let name = format.value_name(index);
                return Err(Fault::error(
                    "negative",
                    message!(reader_negative, name, value = *value),
                )
                .label(Part::Argument(index), message!(game_less_than_zero))
                .help(self.current_record().help()));
            }
        }
        Ok(values)
    }

    /// Starts the record that deploys the robot or piece with this number.
    pub fn actor(&mut self, format: &'t LineFormat, number: i64) -> Result<(), Fault> {
        self.record(format, number)?;
        self.actors.extend(self.current);
        Ok(())
    }

    #[inline]
    pub fn record(&mut self, format: &'t LineFormat, number: i64) -> Result<(), Fault> {
        self.begin(Record { format, number, start: 0, values: format.values })
    }

    /// Starts a record whose length shows only as it is read, with `next_word`.
    pub fn open_record(
        &mut self,
        format: &'t LineFormat,
        number: i64,
        expected: usize,
    ) -> Result<(), Fault> {
        self.begin(Record { format, number, start: 0, values: expected })?;
        self.current.iter_mut().for_each(|record| record.values = 0);
        Ok(())
    }

    /// `None` at the end of the line.
    pub fn next_word(&mut self) -> Option<(&'t str, Span)> {
        let bytes = self.words.next()?;
        self.current.as_mut()?.values += 1;
        Some((&self.text[bytes.clone()], self.span(bytes)))
    }

    #[inline(always)]
    fn begin(&mut self, record: Record<'t>) -> Result<(), Fault> {
        if self.words.seek_in_line() {
            self.note_shared_line();
        } else if self.words.seek() {
            self.records_on_line = 1;
        } else {
            return Err(self.ends_before(record));
        }
        self.current = Some(Record { start: self.words.offset(), ..record });
        Ok(())
    }

    fn note_shared_line(&mut self) {
        if self.records_on_line == 1 && self.crowded.len() < 2 {
            self.crowded.extend(self.current);
        }
        self.records_on_line += 1;
    }

    /// Whether the records so far had a line each, or were all on one.
    pub fn has_one_layout(&self) -> bool {
        self.crowded.first().is_none_or(|first| {
            !self.text[..first.start].contains(|c: char| c.is_ascii_digit())
                && !self.text[first.start..self.current_record().start].contains('\n')
        })
    }

    /// Reads the rows of a square grid whose side was the header's first value.
    pub fn grid(&mut self, side: i64, palette: &Palette) -> Result<Grid, Fault> {
        Grid::check_size(side, side)?;
        let mut tiles = Vec::new();
        for number in 1..=side {
            self.begin(Record { format: &ROW, number, start: 0, values: side as usize })?;
            self.row_starts.push(self.words.offset());
            tiles.reserve(side as usize);
            for column in 0..side as usize {
                tiles.push(palette.tile(self.integer()?, Part::Argument(column))?);
            }
        }
        Ok(Grid::from_tiles(side as usize, &tiles))
    }

    #[inline]
    pub fn integer(&mut self) -> Result<i64, Fault> {
        match self.words.plain_integer() {
            Some(value) => Ok(value),
            None => self.unusual_integer(),
        }
    }

    fn unusual_integer(&mut self) -> Result<i64, Fault> {
        let word = self.word()?;
        self.parse_integer(word, || self.current_record().help())
    }

    /// For the word that was read last.
    pub fn parse_integer(&self, word: &str, help: impl FnOnce() -> Message) -> Result<i64, Fault> {
        word.parse().map_err(|error: ParseIntError| {
            let message = match error.kind() {
                IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                    message!(reader_too_large, word = quoted(word))
                }
                _ => message!(reader_not_a_number, word = quoted(word)),
            };
            self.bad_value(message, help())
        })
    }

    /// Reads a word that `parse` knows, or refuses it in the words of `refusal`.
    #[inline]
    pub fn letter<T>(
        &mut self,
        parse: impl Fn(&str) -> Option<T>,
        refusal: fn(String) -> Message,
    ) -> Result<T, Fault> {
        let word = self.word()?;
        parse(word)
            .ok_or_else(|| self.bad_value(refusal(quoted(word)), self.current_record().help()))
    }

    #[inline(always)]
    fn word(&mut self) -> Result<&'t str, Fault> {
        match self.words.next() {
            Some(bytes) => Ok(&self.text[bytes]),
            None => Err(self.short_line()),
        }
    }

    /// Under `--strict`, holds a value of the current record to the judge's range.
    #[inline]
    pub fn limit(
        &self,
        argument: usize,
        value: i64,
        range: RangeInclusive<i64>,
    ) -> Result<(), Fault> {
        if !self.is_strict() || range.contains(&value) {
            return Ok(());
        }
        Err(self.off_limits(argument, value, range))
    }

    #[cold]
    fn off_limits(&self, argument: usize, value: i64, range: RangeInclusive<i64>) -> Fault {
        let name = Message::verbatim(self.current_record().format.value_name(argument));
        let wanted = message!(reader_range, first = range.start(), last = range.end());
        Self::out_of_range(name, wanted, &value.to_string(), Part::Argument(argument))
    }

    /// For a number that tilesim could play with, but that the judge never gives.
    pub fn out_of_range(name: Message, wanted: Message, found: &str, part: Part) -> Fault {
        Self::beyond_judge(message!(reader_beyond_limits, name, wanted, found))
            .label(part, message!(reader_beyond_limits_label))
    }

    pub fn beyond_judge(message: Message) -> Fault {
        Fault::error("judge-limit", message).help(message!(reader_beyond_limits_help))
    }

    fn current_record(&self) -> Record<'t> {
        self.current.expect("values are read inside a record")
    }
}
