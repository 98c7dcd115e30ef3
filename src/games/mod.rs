//! The three games, each with its rules, judge format and mistakes, and the list of problems.

mod anatomy;
pub mod board;
mod case;
mod facts;
pub mod judge;
mod misreading;
pub mod pinball;
mod problem;
mod puzzle;
pub mod robots;
mod simplify;
mod world;

#[cfg(test)]
mod tests;

pub use anatomy::{Anatomy, Choices, Column, Role};
pub use case::Case;
pub use facts::{Facts, edges};
pub use misreading::{Misreading, Mistakes};
pub use problem::{BUILT_IN, Depth, Framing, Problem, Size, Slip, Survey, Variant};
pub use puzzle::{Puzzle, RULE_NAMES, Setting, Stressed};
pub use simplify::{shrink, stretches, without};
pub use world::{ScriptedWorld, World};
