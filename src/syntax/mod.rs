//! From a script's text to its syntax tree, and back to tidy text.

pub mod ast;
mod errors;
mod expression;
mod format;
mod layout;
mod parser;
#[cfg(test)]
mod tests;

pub use errors::{SyntaxError, foreign_spelling};
pub use expression::{string_literal, write_string};
pub use format::format;
pub use parser::{KEYWORDS, parse};
