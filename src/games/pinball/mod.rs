//! A ball on a table of blocks, wormholes and black holes.

mod best;
mod depict;
mod format;
mod mistakes;
mod rules;
mod table;
#[cfg(test)]
pub mod tests;
mod wormholes;

pub use format::read;
use mistakes::Mistake;
pub use table::{EMPTY, HOLE, PALETTE, Table, WORMHOLES};
