//! What a parser sees in a solution's source. Lines are counted from 1.

use std::ops::{Range, RangeInclusive};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    pub lines: RangeInclusive<usize>,
}

/// A small change, of a kind that mends the slips which people make.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub line: usize,
    /// Of the source's text.
    pub bytes: Range<usize>,
    pub text: String,
    /// From 1. The higher it is, the more seldom such a change is what was needed.
    pub rarity: usize,
}

impl Edit {
    pub fn applied_to(&self, source: &str) -> String {
        [&source[..self.bytes.start], &self.text, &source[self.bytes.end..]].concat()
    }

    /// The lines that it touches, as they are and as it leaves them.
    pub fn before_and_after(&self, text: &str) -> [String; 2] {
        let Range { start, end } = self.bytes;
        let first = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let rest = text[end..].lines().next().unwrap_or_default();
        [&text[start..end], &self.text]
            .map(|middle| [&text[first..start], middle, rest].concat().trim_end().replace('\r', ""))
    }
}
