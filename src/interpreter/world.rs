use std::rc::Rc;

use super::acts::Acts;
use super::values::Value;
use crate::engine::{Fault, Grid, Interrupt, Palette, Playback, Timeline};
use crate::games::board::{self, Board};
use crate::games::pinball::{self, Table};
use crate::games::robots::Field;
use crate::games::{Mistake, Puzzle, Setting, Setup, not_its_rule};

/// A timeline of one of the games, for those who need what only that game has.
#[derive(Clone)]
pub enum World {
    Field(Timeline<Field>),
    Board(Timeline<Board>),
    Table(Timeline<Table>),
    Scripted(Rc<dyn ScriptedWorld>),
}

/// The world of a problem that is written in .sim.
pub trait ScriptedWorld: Playback {
    /// The answer as its code gave it.
    fn outcome(&self) -> Result<Value, Fault>;
    fn variables(&self) -> Result<Value, Fault>;
    fn variable(&self, name: &str) -> Result<Value, Fault>;
    /// Calls one of the problem's functions on a copy of the variables. For one that gives no value,
    /// this gives a record of the variables that it has changed.
    fn call(
        &self,
        name: &str,
        arguments: &[Value],
        printed: &mut String,
        interrupt: &Interrupt,
    ) -> Result<Value, Fault>;
    /// Those of the last move.
    fn acts(&self, interrupt: &Interrupt) -> Result<Acts, Fault>;
    /// In the judge's format.
    fn input(&self) -> &str;
    fn copy(&self) -> Rc<dyn ScriptedWorld>;
    fn known_mistakes(&self) -> &[Mistake];
    /// The same case at its start, under these mistakes.
    fn restarted(
        &self,
        mistakes: &[Mistake],
        interrupt: &Interrupt,
    ) -> Result<Rc<dyn ScriptedWorld>, Fault>;
}

impl World {
    pub const PALETTES: [&Palette; 2] = [&board::PALETTE, &pinball::PALETTE];

    /// As `load` leaves it.
    pub fn of(setup: Setup, interrupt: &Interrupt) -> Result<Self, Fault> {
        Ok(match setup {
            Setup::Field(field) => World::Field(field.into_timeline(interrupt)?),
            Setup::Board(board) => World::Board(board.into_timeline(interrupt)?),
            Setup::Table(table) => World::Table(table.into_timeline(interrupt)?),
        })
    }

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
    pub fn usual_problem(&self) -> Option<&'static str> {
        match self {
            World::Field(_) => Some("robots"),
            World::Board(_) => Some("board"),
            World::Table(_) => Some("pinball"),
            World::Scripted(_) => None,
        }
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
            World::Scripted(world) if name != "mistake" => Err(not_its_rule(world.kind(), name)),
            World::Scripted(world) => {
                let mistakes = Mistake::named(&value.names()?, world.known_mistakes())?;
                *world = world.restarted(&mistakes, interrupt)?;
                Ok(())
            }
            World::Field(field) => field.restart(|game| game.set_rule(name, value)),
            World::Board(board) => board.restart(|game| game.set_rule(name, value)),
            World::Table(table) => table.restart(|game| game.set_rule(name, value)),
        }
    }

    /// Refuses a setting that no built-in world takes, and that names none of the `others`.
    pub fn check_rule(name: &str, value: Setting, others: &[Mistake]) -> Result<(), Fault> {
        if name != "mistake" {
            return Board::new(Grid::from_tiles(1, &[0])).set_rule(name, value);
        }
        let built_in = [Field::known_mistakes(), Board::known_mistakes(), Table::known_mistakes()];
        let mut known = [&built_in.concat(), others].concat();
        known.sort_by(|one, other| one.name.cmp(&other.name));
        known.dedup_by(|one, other| one.name == other.name);
        Mistake::named(&value.names()?, &known).map(drop)
    }

    pub fn into_watchable(self, interrupt: &Interrupt) -> Result<Box<dyn Playback>, Fault> {
        match self {
            World::Field(field) => Field::watchable(field, interrupt),
            World::Board(board) => Board::watchable(board, interrupt),
            World::Table(table) => Table::watchable(table, interrupt),
            World::Scripted(world) => Ok(world.fork()),
        }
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
