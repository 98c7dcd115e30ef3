//! The three games that are written in Rust: their rules, pictures, mistakes and formats.

pub mod board;
mod built_in;
mod events;
mod mistake;
pub mod pinball;
mod puzzle;
mod reader;
pub mod robots;
mod schema;
mod setup;

#[cfg(test)]
mod tests;

pub use built_in::{BUILT_IN, BuiltIn, Framing};
pub use events::{Events, Fact, edges};
pub use mistake::{Mistake, MistakeInfo, MistakeSet};
pub use puzzle::{Puzzle, RULE_NAMES, Setting, not_its_rule};
pub use reader::{LineFormat, Reader, Strictness};
pub use schema::{InputSchema, Quota};
pub use setup::Setup;
