//! The few lines that a diagnostic shows, made safe for miette.
//!
//! miette never shortens a line, counts columns in bytes, drops a label at the end of the text
//! and passes control characters through. So it is given this excerpt instead of the source.

use std::collections::BTreeMap;
use std::ops::Range;

use miette::{MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::printable::{printable_char, printable_line};
use super::{SourceId, Sources, Span, line_around};

/// A longer line keeps only `REACH` bytes either side of each end of a label.
const LONGEST_LINE: usize = 160;
const REACH: usize = 30;

#[derive(Default)]
pub struct Excerpt {
    text: String,
    lines: Vec<Line>,
    /// Where each span lies in `text`, and its true column from 0.
    placed: BTreeMap<Span, (Range<usize>, usize)>,
}

struct Line {
    source: SourceId,
    name: String,
    /// From 0.
    number: usize,
    bytes: Range<usize>,
}

impl Excerpt {
    /// The lines on which the spans start, each with its neighbours.
    pub fn new(sources: &Sources, spans: &[Span]) -> Self {
        let rank = |source| spans.iter().position(|span| span.source == source);
        let mut wanted = BTreeMap::new();
        for span in spans {
            let source = &sources[span.source];
            let number = source.position(span.start()).line - 1;
            let line = line_around(&source.text, span.start());
            let mut want =
                |number, line| wanted.insert((rank(span.source), span.source, number), line);
            if number > 0 {
                want(number - 1, line_around(&source.text, line.start - 1));
            }
            if line.end + 1 < source.text.len() {
                want(number + 1, line_around(&source.text, line.end + 1));
            }
            want(number, line);
        }
        let mut excerpt = Self::default();
        for ((_, source, number), bytes) in wanted {
            let start = excerpt.text.len();
            excerpt.copy_line(sources, source.span(bytes), spans);
            let name = printable_line(&sources[source].name);
            excerpt.lines.push(Line { source, name, number, bytes: start..excerpt.text.len() });
        }
        excerpt
    }

    pub fn place(&self, span: Span) -> SourceSpan {
        self.placed[&span].0.clone().into()
    }

    fn copy_line(&mut self, sources: &Sources, line: Span, spans: &[Span]) {
        let text = sources.text(line);
        let labelled: Vec<(Span, Range<usize>)> = spans
            .iter()
            .filter(|span| {
                span.source == line.source && (line.start()..=line.end()).contains(&span.start())
            })
            .map(|&span| {
                (span, span.start() - line.start()..span.end().min(line.end()) - line.start())
            })
            .collect();
        let mut anchors: Vec<usize> =
            labelled.iter().flat_map(|(_, bytes)| [bytes.start, bytes.end]).collect();
        if anchors.is_empty() {
            anchors.push(REACH);
        }
        anchors.sort_unstable();

        let reach = if text.len() <= LONGEST_LINE { LONGEST_LINE } else { REACH };
        let mut copied_to = 0;
        let mut offsets = BTreeMap::new();
        for anchor in anchors {
            let from = text.floor_char_boundary(anchor.saturating_sub(reach)).max(copied_to);
            if from > copied_to {
                self.text.push('…');
            }
            copied_to = text.floor_char_boundary(anchor + reach);
            for (index, character) in text[from..copied_to].char_indices() {
                offsets.insert(from + index, self.text.len());
                self.text.push(printable_char(character));
            }
        }
        if copied_to < text.len() {
            self.text.push('…');
        }
        offsets.insert(text.len(), self.text.len());
        if labelled.iter().any(|(_, bytes)| bytes.start == text.len()) {
            self.text.push(' ');
        }
        for (span, bytes) in labelled {
            let start = offsets[&bytes.start];
            let end = self.text.ceil_char_boundary(offsets[&bytes.end].max(start + 1));
            self.placed.insert(span, (start..end, text[..bytes.start].chars().count()));
        }
        self.text.push('\n');
    }

    fn follows(&self, index: usize) -> bool {
        let (Some(before), Some(line)) = (index.checked_sub(1), self.lines.get(index)) else {
            return false;
        };
        let before = &self.lines[before];
        before.source == line.source && before.number + 1 == line.number
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        lines_before: usize,
        lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let line_at = |offset| self.lines.partition_point(|line| line.bytes.end <= offset);
        let (first, last) = (line_at(span.offset()), line_at(span.offset() + span.len()));
        // Refusing makes miette draw lines that are not neighbours in separate frames.
        if !(first + 1..=last).all(|index| self.follows(index)) {
            return Err(MietteError::OutOfBounds);
        }
        let first = first - usize::from(lines_before > 0 && self.follows(first));
        let last = last + usize::from(lines_after > 0 && self.follows(last + 1));
        let bytes = self.lines[first].bytes.start..self.lines[last].bytes.end;
        // miette asks without context only for the position in a frame's header.
        let column = self
            .placed
            .values()
            .find(|(bytes, _)| lines_before == 0 && bytes.start == span.offset())
            .map_or(0, |(_, column)| *column);
        Ok(Box::new(MietteSpanContents::new_named(
            self.lines[first].name.clone(),
            self.text[bytes.clone()].as_bytes(),
            bytes.into(),
            self.lines[first].number,
            column,
            last + 1 - first,
        )))
    }
}
