use std::any::Any;
use std::rc::Rc;

use super::board::{self, Board};
use super::pinball::{self, EMPTY, Table};
use super::robots::Field;
use super::{BUILT_IN, Misreading, Problem, Puzzle, Setting, puzzle};
use crate::engine::{Fault, Grid, Interrupt, Palette, Playback, Timeline};

/// A timeline of one of the games, for those who need what only that game has.
#[derive(Clone)]
pub enum World {
    Field(Timeline<Field>),
    Board(Timeline<Board>),
    Table(Timeline<Table>),
    Scripted(Rc<dyn ScriptedWorld>),
}

/// The world of a problem that is written in .sim. Only the interpreter knows its type.
pub trait ScriptedWorld: Playback + Any {
    fn copy(&self) -> Rc<dyn ScriptedWorld>;
    fn misreadings(&self) -> Vec<&'static Misreading>;
    /// The same case at its start, under these mistakes.
    fn restarted(
        &self,
        mistakes: &[&'static Misreading],
        interrupt: &Interrupt,
    ) -> Result<Rc<dyn ScriptedWorld>, Fault>;
}

impl World {
    pub const PALETTES: [&Palette; 2] = [&board::PALETTE, &pinball::PALETTE];

    /// The smallest world of the kind that a statement makes.
    pub fn blank(statement: &str) -> Option<Self> {
        let grid = || Grid::from_tiles(1, &[0]);
        Some(match statement {
            "field" => World::Field(Timeline::new(Field::new(1, 1).ok()?)),
            "board" => World::Board(Timeline::new(Board::new(grid()))),
            "pinball" => World::Table(Timeline::new(Table::new(grid()))),
            _ => return None,
        })
    }

    /// The built-in problem that a world of this kind is of, unless its rules are changed.
    pub fn usual_problem(&self) -> Option<&'static Problem> {
        let name = match self {
            World::Field(_) => "robots",
            World::Board(_) => "board",
            World::Table(_) => "pinball",
            World::Scripted(_) => return None,
        };
        BUILT_IN.iter().find(|problem| problem.name == name)
    }

    pub fn palette(&self) -> Option<&'static Palette> {
        match self {
            World::Field(_) | World::Scripted(_) => None,
            World::Board(_) => Some(&board::PALETTE),
            World::Table(_) => Some(&pinball::PALETTE),
        }
    }

    /// Rewinds, and sets a rule. The name is argument 0 and the value argument 1.
    pub fn set_rule(
        &mut self,
        name: &str,
        value: Setting,
        interrupt: &Interrupt,
    ) -> Result<(), Fault> {
        match self {
            World::Scripted(world) if name != "mistake" => {
                Err(puzzle::not_its_rule(world.kind(), name))
            }
            World::Scripted(world) => {
                *world = world.restarted(
                    &Misreading::named(&value.names()?, &world.misreadings())?,
                    interrupt,
                )?;
                Ok(())
            }
            World::Field(field) => field.restart(|game| game.set_rule(name, value)),
            World::Board(board) => board.restart(|game| game.set_rule(name, value)),
            World::Table(table) => table.restart(|game| game.set_rule(name, value)),
        }
    }

    /// Refuses a setting that no world of these problems takes.
    pub fn check_rule(name: &str, value: Setting, problems: &[&Problem]) -> Result<(), Fault> {
        if name != "mistake" {
            return Board::new(Grid::from_tiles(1, &[0])).set_rule(name, value);
        }
        let mut known: Vec<_> = problems.iter().flat_map(|problem| problem.misreadings()).collect();
        known.sort_by_key(|misreading| misreading.name);
        known.dedup_by_key(|misreading| misreading.name);
        Misreading::named(&value.names()?, &known).map(drop)
    }

    /// Makes it watchable to its end: a table without a ball gets its best one, if any.
    pub fn into_watchable(self, interrupt: &Interrupt) -> Result<Box<dyn Playback>, Fault> {
        Ok(match self {
            World::Field(field) => Box::new(field),
            World::Board(board) => Box::new(board),
            World::Scripted(world) => world.fork(),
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
            // Its values are counted with the script's.
            World::Scripted(_) => 0,
        }
    }

    pub fn playback(&self) -> &dyn Playback {
        match self {
            World::Field(timeline) => timeline,
            World::Board(timeline) => timeline,
            World::Table(timeline) => timeline,
            World::Scripted(world) => &**world,
        }
    }

    pub fn playback_mut(&mut self) -> &mut dyn Playback {
        match self {
            World::Field(timeline) => timeline,
            World::Board(timeline) => timeline,
            World::Table(timeline) => timeline,
            World::Scripted(world) => {
                if Rc::get_mut(world).is_none() {
                    *world = world.copy();
                }
                Rc::get_mut(world).expect("nothing else holds it")
            }
        }
    }
}
