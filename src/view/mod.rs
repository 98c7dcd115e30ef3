//! Shows what the engine describes, in a terminal or a browser. Knows no game.

mod diagram;
mod observations;
mod picture;
mod replay;
mod scene;
mod trace;
mod viewport;
mod window;

pub use observations::observation_lines;
pub use picture::{picture, picture_showing};
pub use replay::{PAGE_MARK, Replay, Twin, Viewer, bodies, style};
pub use trace::{last_move, move_line, trace};
pub use viewport::Viewport;
