//! Reading a judge's input, and answering it.

mod cases;
mod reader;
mod solve;

pub use cases::{Cases, Strictness};
pub use reader::{Reader, Shape};
pub use solve::solve;
