//! What a picture and a narration are made of.

use super::{Cell, Direction, Fault};
use crate::message::Message;
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// `robot`, `piece`, `ball`.
    pub actor: Option<&'static Message>,
    /// What to draw instead of the number of an actor that is the only one of its kind.
    pub actor_symbol: Option<&'static str>,
    /// The cell with the lowest row and column.
    pub first: Cell,
    pub width: i64,
    pub height: i64,
    pub axes: Axes,
}

impl Layout {
    /// A matrix that starts at the first cell, and has no actors.
    pub fn new(width: i64, height: i64) -> Self {
        let (first, axes) = (Cell::FIRST, Axes::Matrix);
        Self { first, actor: None, actor_symbol: None, width, height, axes }
    }

    pub fn last(&self) -> Cell {
        Cell { row: self.first.row + self.height - 1, col: self.first.col + self.width - 1 }
    }

    pub fn contains(&self, Cell { row, col }: Cell) -> bool {
        (self.first.row..=self.last().row).contains(&row)
            && (self.first.col..=self.last().col).contains(&col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axes {
    /// (x, y), with y growing up the page.
    Cartesian,
    /// (row, column), with rows growing down the page.
    Matrix,
}

impl Axes {
    pub fn name(self, cell: Cell) -> String {
        match self {
            Axes::Cartesian => format!("({}, {})", cell.col, cell.row),
            Axes::Matrix => cell.to_string(),
        }
    }
}

/// What a tile looks like. The symbol alone must tell tiles apart; the paint only helps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub symbol: &'static str,
    /// What a sentence calls it.
    pub name: &'static Message,
    /// What the key of a picture calls it.
    pub label: &'static Message,
    pub paint: Paint,
}

impl Look {
    pub const BLANK: Self = Self::plain(const { &message!(look_blank) });

    pub const fn new(symbol: &'static str, name: &'static Message, paint: Paint) -> Self {
        Self { symbol, name, label: name, paint }
    }

    pub const fn plain(name: &'static Message) -> Self {
        Self::new("·", name, Paint::Plain)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Plain,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Grey,
    Black,
    Solid,
    Portal,
    Pit,
}

impl Paint {
    /// As a script's `paint` and a page's style write it.
    pub fn word(self) -> &'static str {
        let words = [
            "plain", "red", "orange", "yellow", "green", "blue", "purple", "grey", "black",
            "solid", "portal", "pit",
        ];
        words[self as usize]
    }
}

/// A cell that matters throughout the game for more than its tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub cell: Cell,
    pub name: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub number: usize,
    pub cell: Cell,
    pub heading: Direction,
    /// Its place in the cell's stack, from 1 at the bottom.
    pub level: usize,
}

/// A part of the state that a problem has named for those who watch.
pub struct Observation {
    pub words: Message,
    /// A grid has a line a row.
    pub value: Result<String, Fault>,
}

impl Observation {
    /// Its value, or why it has none.
    pub fn shown(&self) -> Message {
        let excuse = |fault: &Fault| message!(play_fault_for_words, fault = fault.message);
        self.value.as_ref().map_or_else(excuse, Message::verbatim)
    }
}

/// One move, as it is told and drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    /// The move and the rule that acted, as a sentence.
    pub words: Message,
    /// The number of the actor whose move it was, or 0.
    pub mover: usize,
    /// Where it happened.
    pub focus: Option<Cell>,
    /// The line of a problem's file that told it.
    pub cause: Option<Span>,
    /// Every actor that the move may have changed, as it is now.
    pub changed: Vec<Actor>,
    /// For a move that leaves a trail, the cell that it entered. From there it jumped to `focus`.
    pub entered: Option<Cell>,
    /// Whether someone skimming the game should stop here.
    pub notable: bool,
}
