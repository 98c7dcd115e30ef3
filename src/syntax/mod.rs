//! From a script's text to its syntax tree, and back to tidy text.

pub mod ast;
mod atoms;
mod dead_ends;
mod errors;
mod expression;
mod format;
mod forms;
mod grammar;
mod habits;
mod lifting;
mod parser;
mod problem;
mod recovery;
mod strings;
#[cfg(test)]
pub mod tests;
mod tokens;
mod walk;

pub use format::format;
pub use grammar::KEYWORDS;
pub use habits::{foreign_function, foreign_spelling, foreign_value};
pub use lifting::lifted;
pub use parser::{parse, parse_from};
pub use recovery::{Damage, parse_past_errors};
pub use strings::{string_literal, write_string};
pub use tokens::{Token, last_comment, states_a_problem, tokens, words};
pub use walk::Piece;
