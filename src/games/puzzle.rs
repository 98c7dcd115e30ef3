use std::fmt::Write;

use super::World;
use crate::engine::{Depict, Fault, Grid, Interrupt, Part};
use crate::english::{choices, quoted};
use crate::source::{Span, did_you_mean};

/// The names that a `rules` block of any game may set.
pub const RULE_NAMES: [&str; 4] = ["goal", "max_turns", "movers", "mistake"];

/// A game that a judge sets as a problem.
pub trait Puzzle: Depict + Send + Sync {
    type Mistake: Copy + PartialEq + 'static;
    const MISTAKES: &'static [(Self::Mistake, Misreading)];

    fn set_mistake(&mut self, mistake: Option<Self::Mistake>);

    fn misreadings(is_wanted: impl Fn(Self::Mistake) -> bool) -> Vec<&'static Misreading> {
        Self::MISTAKES
            .iter()
            .filter(|(mistake, _)| is_wanted(*mistake))
            .map(|(_, misreading)| misreading)
            .collect()
    }

    fn name_of(mistake: Self::Mistake) -> Option<&'static str> {
        Self::MISTAKES.iter().find(|(known, _)| *known == mistake).map(|(_, known)| known.name)
    }

    /// Sets a rule other than `mistake`. The name is argument 0 and the value argument 1.
    fn set_own_rule(&mut self, name: &str, _value: Setting) -> Result<(), Fault> {
        Err(not_its_rule(self.layout().world, name))
    }

    fn set_rule(&mut self, name: &str, value: Setting) -> Result<(), Fault> {
        if name != "mistake" {
            return self.set_own_rule(name, value);
        }
        let wanted = Misreading::named(value.text(name)?, &Self::misreadings(|_| true))?;
        let found = Self::MISTAKES.iter().find(|(_, misreading)| Some(misreading) == wanted);
        self.set_mistake(found.map(|(mistake, _)| *mistake));
        Ok(())
    }

    /// One case in the judge's format, without a final line end.
    fn write_input(&self) -> Result<String, Fault>;

    /// Statements that build this set-up, a line each, not yet laid out by the formatter.
    fn write_script(&self) -> String;

    /// The world that `load` leaves.
    fn into_world(self, interrupt: &Interrupt) -> Result<World, Fault>;
}

/// What `stress` needs of a game, to make a failing case small and to explain it.
pub trait Stressed: Puzzle {
    /// Simpler cases that keep within the judge's limits, the boldest first. Following them
    /// always comes to an end.
    fn simplifications(&self) -> impl Iterator<Item = Self>;

    /// How hard the case is for a person to take in.
    fn complexity(&self) -> u64;

    /// Roughly how many steps the plainest solution takes.
    fn effort(&self) -> u64;

    /// The one game to watch, where an answer is drawn from many and `misread` gets another.
    fn decisive_game(&self, _misread: &Self, _interrupt: &Interrupt) -> Result<Self, Fault> {
        Ok(self.clone())
    }
}

/// A wrong reading of a rule, as the user is told of it.
#[derive(Debug, PartialEq, Eq)]
pub struct Misreading {
    pub name: &'static str,
    pub wrong: &'static str,
    pub right: &'static str,
    /// Whether only one of the problem's extreme cases shows it.
    pub needs_extreme: bool,
    /// Where a problem's file states it.
    pub span: Option<Span>,
}

impl Misreading {
    /// The name of the right rules.
    pub const NONE: &str = "none";

    pub const fn new(name: &'static str, wrong: &'static str, right: &'static str) -> Self {
        Self { name, wrong, right, needs_extreme: false, span: None }
    }

    pub const fn in_extremes(self) -> Self {
        Self { needs_extreme: true, ..self }
    }

    /// The one that a second argument names, or `None` for the right rules.
    pub fn named(
        name: &str,
        known: &[&'static Misreading],
    ) -> Result<Option<&'static Misreading>, Fault> {
        let found = known.iter().copied().find(|misreading| misreading.name == name);
        if found.is_none() && name != Self::NONE {
            return Err(Self::unknown(name, known.iter().copied()));
        }
        Ok(found)
    }

    fn unknown<'k>(name: &str, known: impl IntoIterator<Item = &'k Misreading>) -> Fault {
        let names: Vec<&str> =
            known.into_iter().map(|misreading| misreading.name).chain([Self::NONE]).collect();
        let help = did_you_mean(name, names.iter().copied())
            .unwrap_or_else(|| format!("choose from {}", choices(&names)));
        Fault::error("unknown-mistake", format!("{} is not among the mistakes here", quoted(name)))
            .label(Part::Argument(1), "unknown mistake")
            .help(help)
    }
}

/// The value given to a rule.
#[derive(Clone, Copy, Debug)]
pub enum Setting<'v> {
    Number(i64),
    Text(&'v str),
    /// A value of a type that no rule takes.
    Other,
}

impl<'v> Setting<'v> {
    pub fn at_least(self, least: i64, rule: &str) -> Result<u64, Fault> {
        match self {
            Setting::Number(number) if number >= least => Ok(number as u64),
            _ => Err(Self::refusal(rule, &format!("an integer of at least {least}"), "4")),
        }
    }

    pub fn text(self, rule: &str) -> Result<&'v str, Fault> {
        match self {
            Setting::Text(text) => Ok(text),
            _ => Err(Self::refusal(rule, "a string", "\"NAME\"")),
        }
    }

    pub fn refusal(rule: &str, wanted: &str, example: &str) -> Fault {
        Fault::error("bad-rule", format!("`{rule}` must be {wanted}"))
            .label(Part::Argument(1), "not allowed here")
            .help(format!("write it like `{rule} = {example}`"))
    }
}

pub(super) fn not_its_rule(world: &str, name: &str) -> Fault {
    Fault::error("bad-rule", format!("a {world} has no rule `{name}`"))
        .label(Part::Argument(0), "a rule of boards")
        .label(Part::World, format!("this made the {world}"))
        .help(format!("the only rule of a {world} is `mistake`"))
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
    Err(Fault::error("not-square", "the judge's format holds only a square grid")
        .label(Part::Whole, "cannot be written")
        .label(Part::World, format!("this grid is {rows} × {cols}"))
        .help("give the grid as many rows as columns"))
}
