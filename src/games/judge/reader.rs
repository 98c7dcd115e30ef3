//! Reads records (a header, a row, a robot…) for the games, and finds the text that a fault is
//! about. Only where each record starts is remembered; spans are made on an error.

use std::ops::{Range, RangeInclusive};

use super::Strictness;
use crate::engine::{Fault, Grid, Palette, Part};
use crate::english::{counted, quoted};
use crate::source::{Diagnostic, SourceId, Span, Words, parse_integer};

/// A kind of record.
#[derive(Debug, PartialEq, Eq)]
pub struct Shape {
    pub noun: &'static str,
    /// The names of its values; empty for a row, whose length the header gives.
    pub form: &'static [&'static str],
}

const ROW: Shape = Shape { noun: "row", form: &[] };
const SHORT_LINE: &str = "short-line";

#[derive(Clone, Copy)]
pub(super) struct Record {
    shape: &'static Shape,
    /// From 1; 0 for a header.
    number: i64,
    start: usize,
    values: usize,
}

impl Record {
    fn name(&self) -> String {
        match self.number {
            0 => self.shape.noun.to_owned(),
            number => format!("{} {number}", self.shape.noun),
        }
    }

    fn help(&self) -> String {
        match self.shape.form {
            [] => format!(
                "every row has {} with spaces between them, as the header says",
                counted(self.values, "tile")
            ),
            form => format!("write {} as `{}`", self.name(), form.join(" ")),
        }
    }
}

pub struct Reader<'t> {
    text: &'t str,
    source: SourceId,
    pub(super) words: Words<'t>,
    pub(super) strictness: Strictness,
    current: Option<Record>,
    /// How many records start on the current line.
    records_on_line: usize,
    /// The first two records that had more values after them on their own line.
    crowded: Vec<Record>,
    /// Of the current case.
    headers: Vec<Record>,
    row_starts: Vec<usize>,
    actors: Vec<Record>,
}

impl<'t> Reader<'t> {
    pub(super) fn new(text: &'t str, source: SourceId, strictness: Strictness) -> Self {
        Self {
            text,
            source,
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
        Self::new(text, SourceId::UNLISTED, Strictness::Judge)
    }

    pub(super) fn begin_case(&mut self) {
        self.headers.clear();
        self.row_starts.clear();
        self.actors.clear();
    }

    pub fn is_strict(&self) -> bool {
        self.strictness == Strictness::Judge
    }

    /// Reads a record of sizes and counts.
    pub fn header<const N: usize>(&mut self, shape: &'static Shape) -> Result<[i64; N], Fault> {
        self.record(shape, 0)?;
        self.headers.extend(self.current);
        let mut values = [0; N];
        for (index, value) in values.iter_mut().enumerate() {
            *value = self.integer()?;
            if *value < 0 {
                return Err(Fault::error(
                    "negative",
                    format!("{} cannot be {value}", shape.form[index]),
                )
                .label(Part::Argument(index), "less than 0")
                .help(self.current_record().help()));
            }
        }
        Ok(values)
    }

    /// Starts the record that deploys the robot or piece with this number.
    pub fn actor(&mut self, shape: &'static Shape, number: i64) -> Result<(), Fault> {
        self.record(shape, number)?;
        self.actors.extend(self.current);
        Ok(())
    }

    #[inline]
    pub fn record(&mut self, shape: &'static Shape, number: i64) -> Result<(), Fault> {
        self.begin(Record { shape, number, start: 0, values: shape.form.len() })
    }

    #[inline]
    fn begin(&mut self, record: Record) -> Result<(), Fault> {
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
    pub(super) fn has_one_layout(&self) -> bool {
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
            self.begin(Record { shape: &ROW, number, start: 0, values: side as usize })?;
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
        parse_integer(word).map_err(|flaw| self.bad_value(flaw, self.current_record().help()))
    }

    /// Reads a word that `parse` knows, which `wanted` describes.
    #[inline]
    pub fn letter<T>(
        &mut self,
        parse: impl Fn(&str) -> Option<T>,
        wanted: &str,
    ) -> Result<T, Fault> {
        let word = self.word()?;
        parse(word).ok_or_else(|| {
            self.bad_value(&format!("is not {wanted}"), self.current_record().help())
        })
    }

    #[inline]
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
        let name = self.current_record().shape.form[argument];
        let (low, high) = range.into_inner();
        Err(Self::beyond_judge(format!("the judge's {name} is from {low} to {high}, not {value}"))
            .label(Part::Argument(argument), "outside the judge's limits"))
    }

    pub fn beyond_judge(message: String) -> Fault {
        Fault::error("judge-limit", message).help("without `--strict` this input is accepted")
    }

    pub(super) fn current_record(&self) -> Record {
        self.current.expect("values are read inside a record")
    }

    fn words_from(&self, start: usize) -> Words<'t> {
        Words::starting_at(self.text, start)
    }

    #[cold]
    fn bad_value(&self, flaw: &str, help: String) -> Fault {
        let record = self.current_record();
        let read = self.words_from(record.start).take_while(|word| word.end <= self.words.offset());
        let (argument, word) = read.enumerate().last().unwrap_or_default();
        let word = &self.text[word];
        let help = match word {
            "." => "a judge writes 0 for an empty cell".to_owned(),
            _ if word.contains(['\0', '\u{fffd}']) => {
                "this is not readable text: save the file as UTF-8".to_owned()
            }
            _ if word.starts_with(['−', '–', '—', '－']) => {
                "that dash is not a minus sign: type `-`".to_owned()
            }
            _ => help,
        };
        Fault::error("bad-value", format!("{} {flaw}", quoted(word)))
            .label(Part::Argument(argument), format!("in {}", record.name()))
            .help(help)
    }

    #[cold]
    fn short_line(&self) -> Fault {
        let record = self.current_record();
        let found = counted(self.words_from(record.start).count(), "value");
        Fault::error(
            SHORT_LINE,
            format!("{} has {found}, but needs {}", record.name(), record.values),
        )
        .label(Part::Whole, format!("only {found}"))
        .help(record.help())
    }

    #[cold]
    fn ends_before(&self, record: Record) -> Fault {
        let message = match self.current {
            None => format!("the input is empty: it must start with {}", record.name()),
            Some(_) => format!("the input ends before {}", record.name()),
        };
        Fault::error("cut-off", message)
            .label(Part::Whole, "nothing follows this")
            .help(record.help() + "; check that the whole input was copied")
    }

    pub(super) fn span(&self, bytes: Range<usize>) -> Span {
        self.source.span(bytes)
    }

    pub(super) fn span_of(&self, record: Record) -> Span {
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
        }
    }

    /// Puts a fault's labels on the input.
    pub(super) fn blame(&self, fault: Fault) -> Diagnostic {
        let spilled = fault.code == SHORT_LINE && self.records_on_line == 2;
        self.long_line(spilled).unwrap_or_else(|| fault.locate(|part| self.find(part)))
    }

    /// Extra values on a line are read as the next record, so the trouble shows later. If just
    /// one line is crowded, and it is a row or its extra values `spilled` short, it is the cause.
    pub(super) fn long_line(&self, spilled: bool) -> Option<Diagnostic> {
        let [record] = self.crowded[..] else { return None };
        let words: Vec<Range<usize>> = self.words_from(record.start).collect();
        let is_long_row = *record.shape == ROW && words.len() <= 2 * record.values;
        let extra = self.span(words[record.values].start..words[words.len() - 1].end);
        (spilled || is_long_row).then(|| {
            let (name, found) = (record.name(), counted(words.len(), "value"));
            Diagnostic::error(
                "long-line",
                format!("{name} has {found}, but needs {}", record.values),
            )
            .label(extra, "too many")
            .help(record.help())
        })
    }

    /// The error for values after the last record, on its line.
    pub(super) fn trailing_values(&mut self) -> Option<Diagnostic> {
        if !self.words.seek_in_line() {
            return None;
        }
        self.note_shared_line();
        let start = self.words.offset();
        let end = self.words.clone().last()?.end;
        Some(self.long_line(self.records_on_line == 2).unwrap_or_else(|| {
            Diagnostic::error("long-line", "values are left over after the last case")
                .label(self.span(start..end), "too many")
                .help(
                    "check the counts in the header; pasted answers must go on lines of their own",
                )
        }))
    }
}
