//! What instruments see of a running solution. Lines are the solution's own, counted from 1.

use std::ops::RangeInclusive;

use crate::message::Message;

/// Something that a sanitizer has stopped at.
#[derive(Debug, PartialEq, Eq)]
pub struct Defect {
    pub line: usize,
    /// What the line does, in words that follow "line N" in a sentence.
    pub action: Message,
    /// If not, it is a plain crash.
    pub is_undefined: bool,
    pub is_fatal: bool,
}

pub struct Samples {
    /// The lines on the stack at each look, the innermost first.
    pub stacks: Vec<Vec<usize>>,
    /// All that the source has.
    pub loops: Vec<Loop>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Loop {
    pub lines: RangeInclusive<usize>,
    /// Whether it is a `for` with an end.
    pub is_counted: bool,
}
