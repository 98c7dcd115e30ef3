//! Every word that the language knows without being told.

mod chance;
mod debugging;
mod drawing;
mod exploration;
mod grids;
mod lists;
mod numbers;
mod ordering;
mod problems;
mod queries;
mod searches;
mod sets;
mod statements;
mod strings;
mod tasks;
mod words;

use std::ops::RangeInclusive;
use std::rc::Rc;

pub use drawing::colour_named;
pub use problems::{cells_in, worded};
pub use tasks::Task;
pub use words::*;

use super::context::{Context, Stop};
use super::values::{Function, Sequence, Value};
use super::world::World;
use crate::engine::{Cell, Fault, Part};
use crate::message::{Argument, Message};
use crate::source::{Span, quoted};

type Outcome = Result<Value, Stop>;

/// Begins the work of a word that calls the function that is its last argument.
type Starter = fn(Arguments) -> Result<Task, Fault>;

pub struct Builtin {
    pub name: &'static str,
    /// The ways to write it.
    usages: (&'static str, Option<&'static str>),
    pub arity: RangeInclusive<usize>,
    pub effect: Effect,
    needs_world: bool,
    pub(super) run: fn(&mut Context, Arguments) -> Outcome,
    /// Takes the place of `run` if the last argument is a function and `may_call_back` holds.
    task: Option<Starter>,
}

/// What a word does besides giving a value, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    /// It prints or checks.
    Looks,
    /// It changes the world or the state of chance.
    Changes,
}

impl Builtin {
    const fn that(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    const fn or(self, usage: &'static str) -> Self {
        Self { usages: (self.usages.0, Some(usage)), ..self }
    }

    fn usages(&self) -> impl Iterator<Item = &'static str> {
        [self.usages.0].into_iter().chain(self.usages.1)
    }

    pub fn usage(&self) -> Message {
        match (self.name, self.usages) {
            ("deploy", (on_field, Some(elsewhere))) => {
                message!(usage_of_deploy, on_field, elsewhere)
            }
            _ => Message::choices(self.usages()),
        }
    }

    const fn or_task(self, start: Starter) -> Self {
        Self { task: Some(start), ..self }
    }

    /// A problem's code has no chance, and no world but its own variables.
    pub fn suits_problems(&self) -> bool {
        self.effect != Effect::Changes && !self.needs_world
    }

    const fn of_world(self) -> Self {
        Self { needs_world: true, ..self }
    }

    pub fn is_chance(&self) -> bool {
        matches!(self.name, "random" | "pick" | "shuffle")
    }

    pub fn may_call_back(&self, arguments: usize) -> bool {
        // Any more than two arguments of `min` and `max` are the values themselves.
        self.task.is_some() && (arguments == 2 || arguments == *self.arity.end())
    }

    #[inline]
    pub(super) fn task_for(&self, given: Arguments) -> Option<(Result<Task, Fault>, Rc<Function>)> {
        let start = self.task.filter(|_| self.may_call_back(given.values.len()))?;
        let Value::Function(function) = given.values.last()? else { return None };
        Some((start(given), Rc::clone(function)))
    }

    pub fn check_arity(&self, given: usize) -> Result<(), Fault> {
        if self.arity.contains(&given) {
            return Ok(());
        }
        let (least, most) = (*self.arity.start(), *self.arity.end());
        let wanted = match most - least {
            0 => message!(argument_count, count = most),
            1 => message!(either_argument_count, least, most),
            _ if most == usize::MAX => message!(least_argument_count, count = least),
            _ => message!(argument_count_range, least, most),
        };
        Err(wrong_count(self.name, wanted, most, given)
            .help(message!(write_usage, usage = self.usage())))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Arguments<'a> {
    pub values: &'a [Value],
    /// The whole call or statement, and then each argument.
    pub site: &'a [Span],
}

impl Arguments<'_> {
    fn integer(&self, index: usize) -> Result<i64, Fault> {
        self.values[index].integer(index)
    }

    /// An integer that is 1 if it is left out.
    fn integer_or_one(&self, index: usize) -> Result<i64, Fault> {
        self.values.get(index).map_or(Ok(1), |value| value.integer(index))
    }

    /// The first two arguments, as a row and a column.
    fn cell(&self) -> Result<Cell, Fault> {
        Ok(Cell { row: self.integer(0)?, col: self.integer(1)? })
    }

    /// A list, a tuple or a range, which is to be gone through.
    fn list(&self, index: usize) -> Result<Sequence<'_>, Fault> {
        self.values[index].sequence(index)?.if_not_too_long()
    }

    /// The one argument that may be left out.
    fn optional_count(&self) -> Result<Option<u64>, Fault> {
        self.values.first().map(|value| value.count(0)).transpose()
    }
}

/// Its label is on the first argument that is too many, if there is one.
pub(super) fn wrong_count(name: &str, wanted: Message, most: usize, given: usize) -> Fault {
    let message = message!(wrong_argument_count, name = quoted(name), wanted, given);
    let fault = Fault::error("argument-count", message);
    match given > most {
        true => fault.label(Part::Argument(most), message!(too_many_arguments)),
        false => fault.label(Part::Whole, message!(too_few_arguments)),
    }
}

/// The error for an answer of the wrong type from the function that is this argument.
#[cold]
fn wrong_answer(answer: &Value, wanted: impl Argument, argument: usize) -> Fault {
    Fault::error("wrong-type", message!(expected_but_found, wanted, found = answer.type_name()))
        .label(Part::Argument(argument), message!(this_gave, value = answer.preview()))
}

/// The error for a word that belongs to another game.
pub(super) fn wrong_world(word: &str, belongs_to: Message, world: &World) -> Fault {
    let help = match world {
        World::Field(_) => message!(field_words_help),
        World::Board(_) => message!(board_words_help),
        World::Table(_) => message!(table_words_help),
        World::Scripted(_) => message!(scripted_words_help),
    };
    let kind = match world {
        World::Scripted(_) => message!(scripted_world_kind),
        built_in => built_in.playback().kind().to_argument(),
    };
    Fault::error("wrong-world", message!(wrong_world, word, belongs_to, kind))
        .at(Part::Whole)
        .label(Part::World, message!(wrong_world_origin, kind))
        .help(help)
}
