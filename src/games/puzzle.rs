use std::fmt::Write;

use super::{Events, Mistake, MistakeSet};
use crate::engine::{Depict, Fault, Grid, Interrupt, Part, Playback, Timeline};
use crate::message::Message;

/// The names that a `rules` block of any game may set.
pub const RULE_NAMES: [&str; 4] = ["goal", "max_turns", "movers", "mistake"];

/// A game that a judge sets as a problem.
pub trait Puzzle: Depict + Send + Sync {
    fn known_mistakes() -> &'static [Mistake];

    fn set_mistakes(&mut self, mistakes: MistakeSet);

    fn names_of(mistakes: MistakeSet) -> Vec<String> {
        let made = Self::known_mistakes().iter().filter(|mistake| mistakes.has(mistake.position));
        made.map(|mistake| mistake.name.clone()).collect()
    }

    fn make_mistakes(&mut self, mistakes: &[Mistake]) {
        self.set_mistakes(mistakes.iter().map(|mistake| mistake.position).collect());
    }

    /// Sets a rule other than `mistake`. The name is argument 0 and the value argument 1.
    fn set_own_rule(&mut self, name: &str, _value: Setting) -> Result<(), Fault> {
        Err(not_its_rule(self.kind(), name))
    }

    fn set_rule(&mut self, name: &str, value: Setting) -> Result<(), Fault> {
        if name != "mistake" {
            return self.set_own_rule(name, value);
        }
        self.make_mistakes(&Mistake::named(&value.names()?, Self::known_mistakes())?);
        Ok(())
    }

    /// One case in the judge's format, without a final line end.
    fn write_input(&self) -> Result<String, Fault>;

    /// Roughly how many steps the plainest solution takes.
    fn effort(&self) -> u64;

    /// Plays it through, which takes many times as long as finding its answer.
    fn events(&self) -> Events;

    /// Statements that build this set-up, a line each, not yet laid out by the formatter.
    fn write_script(&self) -> String;

    /// The world that `load` leaves.
    fn into_timeline(self, _interrupt: &Interrupt) -> Result<Timeline<Self>, Fault> {
        Ok(Timeline::new(self))
    }

    /// Adds to a world whatever it lacks to be watched to its end.
    fn watchable(
        world: Timeline<Self>,
        _interrupt: &Interrupt,
    ) -> Result<Box<dyn Playback>, Fault> {
        Ok(Box::new(world))
    }
}

/// The value given to a rule.
#[derive(Clone, Copy, Debug)]
pub enum Setting<'v> {
    Number(i64),
    Text(&'v str),
    Texts(&'v [&'v str]),
    /// A value of a type that no rule takes.
    Other,
}

impl<'v> Setting<'v> {
    pub fn at_least(self, least: i64, rule: &str) -> Result<u64, Fault> {
        match self {
            Setting::Number(number) if number >= least => Ok(number as u64),
            _ => Err(Self::refusal(message!(rule_needs_integer, rule, least), rule, "4")),
        }
    }

    /// The names of mistakes that it gives.
    pub fn names(self) -> Result<Vec<&'v str>, Fault> {
        match self {
            Setting::Text(name) => Ok(vec![name]),
            Setting::Texts(names) => Ok(names.to_vec()),
            _ => Err(Self::refusal(message!(rule_needs_names), "mistake", "\"NAME\"")),
        }
    }

    pub fn refusal(message: Message, rule: &str, example: &str) -> Fault {
        Fault::error("bad-rule", message)
            .label(Part::Argument(1), message!(game_not_allowed_here))
            .help(message!(rule_example_help, rule, example))
    }
}

pub fn not_its_rule(world: Message, name: &str) -> Fault {
    Fault::error("bad-rule", message!(rule_of_other_world, world, name))
        .at(Part::Argument(0))
        .label(Part::World, message!(rule_world_label, world))
}

/// A grid's rows, each after a line end, with tile 0 written as `blank`.
pub(super) fn write_rows(grid: &Grid, blank: &str) -> String {
    let mut text = String::new();
    for row in grid.rows() {
        for (index, &tile) in row.iter().enumerate() {
            text.push(if index == 0 { '\n' } else { ' ' });
            match tile {
                0 => text.push_str(blank),
                _ => write!(text, "{tile}").expect("writing to a String cannot fail"),
            }
        }
    }
    text
}

/// The side of a grid that the judge's format can hold.
pub(super) fn square_side(grid: &Grid) -> Result<i64, Fault> {
    let (rows, cols) = (grid.height(), grid.width());
    if rows == cols {
        return Ok(rows);
    }
    Err(Fault::error("not-square", message!(grid_not_square))
        .at(Part::Whole)
        .label(Part::World, message!(grid_size_label, rows, cols)))
}
