//! What the games share: the grid, what a game must provide, and the timeline. Knows no game.

mod canvas;
mod cell;
mod datum;
mod depict;
mod direction;
mod fault;
mod game;
mod grid;
mod interrupt;
mod playback;
mod scene;
mod timeline;

pub use canvas::{Canvas, Figure, Ink, Mark, Panel, Ruler, Spot, Stroke};
pub use cell::Cell;
pub use datum::{Datum, Observed};
pub use depict::Depict;
pub use direction::{Compass, Direction};
pub use fault::{BROKEN_GUARANTEE, ENDLESS, Fault, Part, next_actor_number, numbered_actor};
pub use game::{Answer, Game};
pub use grid::{EDGE, Grid, Palette, Slot, Tile};
pub use interrupt::Interrupt;
pub use playback::Playback;
pub use scene::{Account, Actor, Axes, Landmark, Layout, Look, Observation, Paint};
pub use timeline::Timeline;
