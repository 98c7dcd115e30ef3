//! What the games share: the grid, what a game must provide, and the timeline. Knows no game.

mod canvas;
mod direction;
mod fault;
mod game;
mod grid;
mod interrupt;
mod playback;
mod scene;
mod timeline;

pub use canvas::{Canvas, Mark};
pub use direction::{Compass, Direction};
pub use fault::{BROKEN_GUARANTEE, ENDLESS, Fault, Part, next_actor_number, numbered_actor};
pub use game::{Answer, Game};
pub use grid::{Cell, EDGE, Grid, Palette, Slot, Tile};
pub use interrupt::Interrupt;
pub use playback::Playback;
pub use scene::{Account, Actor, Axes, Depict, Landmark, Layout, Look, Paint};
pub use timeline::Timeline;
