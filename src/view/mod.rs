//! Shows what the engine describes, in a terminal or a browser. Knows no game.

mod observations;
mod picture;
mod replay;
mod trace;
mod window;

pub use observations::observation_lines;
pub use picture::{Viewport, picture, picture_showing};
pub use replay::{PAGE_MARK, Replay, Twin, Viewer, style};
pub use trace::{last_move, move_line, trace};
