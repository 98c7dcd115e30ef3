//! A picture that a problem's own code has drawn.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Cell, Compass, Fault, Layout, Look, Paint};
use crate::message::{Locale, Message};

#[derive(Default)]
pub struct Canvas {
    /// The picture itself comes first. A problem that has no picture has none.
    pub panels: Vec<Panel>,
    /// Every ink that the panels use.
    pub inks: Vec<Rc<Ink>>,
    pub caption: Message,
    /// Why the drawing stopped early.
    pub fault: Option<Fault>,
}

/// A grid with cells of its own.
pub struct Panel {
    pub title: Message,
    pub layout: Layout,
    /// Of its rows, and of its columns.
    pub rulers: [Ruler; 2],
    pub spots: BTreeMap<Cell, Spot>,
}

/// What the rows or the columns are called.
#[derive(Default)]
pub struct Ruler {
    pub is_hidden: bool,
    /// Empty for plain rows or columns.
    pub name: Message,
    /// From the first line on. With none, the lines go by their numbers.
    pub labels: Vec<Message>,
}

/// A colour, the way in which it is put on, and what that means.
#[derive(Clone, PartialEq, Eq)]
pub struct Ink {
    pub figure: Figure,
    pub look: Look,
    pub meaning: Message,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Tint,
    Arrow,
    Fence,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Spot {
    pub tint: Option<Rc<Ink>>,
    /// The lowest first.
    pub marks: Vec<Mark>,
    pub strokes: Vec<Stroke>,
    /// Whether the last move touched it.
    pub is_touched: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Mark {
    pub text: Message,
    pub heading: Option<Compass>,
}

/// An arrow to another cell, or a fence against it.
#[derive(Clone, PartialEq, Eq)]
pub struct Stroke {
    pub ink: Rc<Ink>,
    /// The rows down and the columns to the right to that cell.
    pub step: (i64, i64),
}

impl Mark {
    pub fn written(&self, locale: Locale) -> String {
        locale.say(&self.text) + self.heading.map_or("", Compass::arrow)
    }
}

impl Spot {
    pub const BLANK: &Self =
        &Self { tint: None, marks: Vec::new(), strokes: Vec::new(), is_touched: false };

    pub fn strokes_of(&self, figure: Figure) -> impl Iterator<Item = &Stroke> {
        self.strokes.iter().filter(move |stroke| stroke.ink.figure == figure)
    }
}

impl Ruler {
    /// Of the line with this number, on an axis that starts at `first`.
    pub fn label(&self, number: i64, first: i64) -> Message {
        match self.labels.get((number - first) as usize) {
            _ if self.is_hidden => Message::default(),
            Some(label) => label.clone(),
            None => Message::Verbatim(number.to_string()),
        }
    }
}

impl Panel {
    pub fn new(title: Message, layout: Layout) -> Self {
        Self { title, layout, rulers: Default::default(), spots: BTreeMap::new() }
    }

    pub fn spot(&self, cell: Cell) -> &Spot {
        self.spots.get(&cell).unwrap_or(Spot::BLANK)
    }

    /// The cells on which a reader would see a difference. One may come twice.
    pub fn differences<'p>(&'p self, other: &'p Panel) -> impl Iterator<Item = Cell> + 'p {
        let drawn = self.spots.keys().chain(other.spots.keys()).copied();
        drawn.filter(|&cell| self.layout.contains(cell) && self.spot(cell) != other.spot(cell))
    }
}

impl Canvas {
    pub const COLOURS: [Look; 8] = [
        Look::new("R", const { &message!(look_red) }, Paint::Red),
        Look::new("O", const { &message!(look_orange) }, Paint::Orange),
        Look::new("Y", const { &message!(look_yellow) }, Paint::Yellow),
        Look::new("G", const { &message!(look_green) }, Paint::Green),
        Look::new("B", const { &message!(look_blue) }, Paint::Blue),
        Look::new("P", const { &message!(look_purple) }, Paint::Purple),
        Look::new("░", const { &message!(look_grey) }, Paint::Grey),
        Look::new("█", const { &message!(look_black) }, Paint::Black),
    ];

    /// The picture itself, whose cells a move names.
    pub fn main(&self) -> Option<&Panel> {
        self.panels.first()
    }

    pub fn spot_count(&self) -> usize {
        self.panels.iter().map(|panel| panel.spots.len()).sum()
    }

    pub fn looks_like(&self, other: &Canvas) -> bool {
        let mut panels = self.panels.iter().zip(&other.panels);
        self.caption == other.caption
            && panels.all(|(own, others)| own.differences(others).next().is_none())
    }
}
