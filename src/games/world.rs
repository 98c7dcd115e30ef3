use super::board::Board;
use super::pinball::Table;
use super::robots::Field;
use crate::engine::{Playback, Timeline};

/// A timeline of one of the games, for those who need what only that game has.
#[derive(Clone)]
pub enum World {
    Field(Timeline<Field>),
    Board(Timeline<Board>),
    Table(Timeline<Table>),
}

impl World {
    pub fn playback(&self) -> &dyn Playback {
        match self {
            World::Field(timeline) => timeline,
            World::Board(timeline) => timeline,
            World::Table(timeline) => timeline,
        }
    }

    pub fn playback_mut(&mut self) -> &mut dyn Playback {
        match self {
            World::Field(timeline) => timeline,
            World::Board(timeline) => timeline,
            World::Table(timeline) => timeline,
        }
    }
}
