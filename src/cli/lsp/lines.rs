//! Converts between the protocol's positions and byte offsets.

use std::ops::Range;

use line_index::{LineIndex, TextSize, WideEncoding, WideLineCol};
use lsp_types::{Position, TextEdit};

use crate::ide::Edit;

/// A position counts UTF-16 units. Line ends count for nothing, so it fits a text with CRLF too.
pub struct Lines<'t> {
    text: &'t str,
    index: LineIndex,
}

impl<'t> Lines<'t> {
    pub fn of(text: &'t str) -> Self {
        Self { text, index: LineIndex::new(text) }
    }

    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, Position { line, character }: Position) -> usize {
        let Some(bytes) = self.index.line(line) else { return self.text.len() };
        let (start, whole) = (usize::from(bytes.start()), self.text[bytes].trim_end_matches('\n'));
        let wide = WideLineCol { line, col: character.min(whole.len() as u32) };
        let col = self.index.to_utf8(WideEncoding::Utf16, wide).map_or(0, |at| at.col as usize);
        start + whole.floor_char_boundary(col)
    }

    fn position(&self, offset: usize) -> Position {
        let at = self.index.try_line_col(TextSize::new(offset as u32));
        let wide = at.and_then(|at| self.index.to_wide(WideEncoding::Utf16, at));
        wide.map_or_else(Position::default, |at| Position::new(at.line, at.col))
    }

    pub fn range(&self, bytes: Range<usize>) -> lsp_types::Range {
        lsp_types::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    pub fn edit(&self, Edit { bytes, text }: Edit) -> TextEdit {
        TextEdit::new(self.range(bytes), text)
    }
}
