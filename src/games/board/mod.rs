//! Pieces that stack up on a board of white, red and blue cells.

mod depict;
mod facts;
mod format;
mod generate;
mod mistakes;
mod rules;
mod setup;
mod simplify;
mod stacks;
#[cfg(test)]
pub mod tests;

use mistakes::Mistake;
pub use setup::{BLUE, Board, Movers, PALETTE, Piece, RED, WHITE, numbered_heading};
