use super::board::Board;
use super::pinball::{EMPTY, Table};
use super::robots::Field;
use crate::engine::{Fault, Interrupt, Playback, Timeline};

/// A timeline of one of the games, for those who need what only that game has.
#[derive(Clone)]
pub enum World {
    Field(Timeline<Field>),
    Board(Timeline<Board>),
    Table(Timeline<Table>),
}

impl World {
    /// Makes it watchable to its end: a table without a ball gets its best one, if any.
    pub fn into_watchable(self, interrupt: &Interrupt) -> Result<Box<dyn Playback>, Fault> {
        Ok(match self {
            World::Field(field) => Box::new(field),
            World::Board(board) => Box::new(board),
            World::Table(mut table) => {
                if table.ball().is_err() && table.game().grid().slots_of(EMPTY).next().is_some() {
                    table.deploy_best(interrupt)?;
                }
                Box::new(table)
            }
        })
    }

    /// Roughly how many bytes a copy takes.
    pub fn footprint(&self) -> usize {
        match self {
            World::Field(field) => 200 * field.game().robot_count() + 40 * field.moves() as usize,
            World::Board(board) => {
                80 * board.game().piece_count() + 5 * board.game().grid().slot_count()
            }
            World::Table(table) => table.game().grid().slot_count(),
        }
    }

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
