//! From a script's text to its syntax tree, and back to tidy text.

pub mod ast;
mod dead_ends;
mod errors;
mod expression;
mod format;
mod layout;
mod parser;
#[cfg(test)]
pub mod tests;
mod tokens;

pub use dead_ends::foreign_spelling;
pub use expression::{string_literal, write_string};
pub use format::format;
pub use parser::{KEYWORDS, parse};
pub use tokens::{Token, tokens};
