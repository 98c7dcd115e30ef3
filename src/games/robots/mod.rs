//! Robots on a field, which follow commands until one of them crashes.

mod depict;
mod facts;
mod field;
mod format;
mod generate;
mod mistakes;
mod occupancy;
mod rules;
mod simplify;
#[cfg(test)]
pub mod tests;

pub use field::{Field, Order, Robot};
pub use generate::Robots;
use mistakes::Mistake;
