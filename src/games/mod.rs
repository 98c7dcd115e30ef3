//! The three games, each with its rules, judge format and mistakes, and the list of problems.

pub mod board;
mod case;
pub mod judge;
pub mod pinball;
mod problem;
mod puzzle;
pub mod robots;
mod world;

#[cfg(test)]
mod tests;

pub use case::Case;
pub use problem::{Framing, PROBLEMS, Problem};
pub use puzzle::{Misreading, Puzzle, RULE_NAMES, Setting};
pub use world::World;
