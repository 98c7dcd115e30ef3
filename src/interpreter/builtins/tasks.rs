//! The work of a built-in that calls a function of the script's, kept between those calls.

use std::cmp::Ordering;

use super::exploration::Exploration;
use super::ordering::{best_position, sorted_by};
use super::searches::{Distances, Regions, VastDistances};
use super::{Arguments, grids, lists};
use crate::engine::{Fault, Interrupt, Part};
use crate::interpreter::values::{List, Map, Sequence, Value, arithmetic, key};
use crate::limits;

#[derive(Clone)]
pub enum Task {
    Keys(Keys),
    Distances(Distances),
    VastDistances(VastDistances),
    Regions(Regions),
    Exploration(Exploration),
}

impl Task {
    /// Takes the answer to its last question. Gives its own value, or else leaves the arguments
    /// of the next call in `question`.
    pub fn advance(
        &mut self,
        answer: Option<Value>,
        question: &mut Vec<Value>,
        interrupt: &Interrupt,
    ) -> Result<Option<Value>, Fault> {
        match self {
            Task::Keys(keys) => keys.advance(answer, question, interrupt),
            Task::Distances(search) => search.advance(answer, question),
            Task::VastDistances(search) => search.advance(answer, question, interrupt),
            Task::Exploration(search) => search.advance(answer, question),
            Task::Regions(search) => search.advance(answer, question, interrupt),
        }
    }
}

/// What is made of the first argument, and of the keys of its items.
type Conclusion = fn(&Value, &[Value], &Interrupt) -> Result<Value, Fault>;

/// Asks for each item's key, once and in order.
#[derive(Clone)]
pub struct Keys {
    whole: Value,
    items: Value,
    keys: Value,
    conclude: Conclusion,
}

impl Keys {
    fn start(whole: Value, conclude: Conclusion) -> Result<Task, Fault> {
        Self::start_on(whole.clone(), whole, conclude)
    }

    fn start_on(whole: Value, items: Value, conclude: Conclusion) -> Result<Task, Fault> {
        let keys = List::with_room(items.items(0)?.len())?.into();
        Ok(Task::Keys(Self { whole, items, keys, conclude }))
    }

    fn advance(
        &mut self,
        answer: Option<Value>,
        question: &mut Vec<Value>,
        interrupt: &Interrupt,
    ) -> Result<Option<Value>, Fault> {
        let (items, keys) = (self.items.uncounted_items(0)?, self.keys.list_mut()?);
        answer.into_iter().try_for_each(|key| keys.push(key))?;
        if keys.len() == items.len() {
            return (self.conclude)(&self.whole, keys, interrupt).map(Some);
        }
        question.push(items.at(keys.len()));
        Ok(None)
    }
}

pub fn min(arguments: Arguments) -> Result<Task, Fault> {
    Keys::start(arguments.values[0].clone(), |whole, keys, interrupt| {
        Ok(whole.items(0)?.at(best_position(Sequence::Stored(keys), Ordering::Less, interrupt)?))
    })
}

pub fn max(arguments: Arguments) -> Result<Task, Fault> {
    Keys::start(arguments.values[0].clone(), |whole, keys, interrupt| {
        Ok(whole.items(0)?.at(best_position(Sequence::Stored(keys), Ordering::Greater, interrupt)?))
    })
}

pub fn sorted(arguments: Arguments) -> Result<Task, Fault> {
    Keys::start(lists::listed(arguments, 0)?, |whole, keys, interrupt| {
        sorted_by(whole.sequence(0)?, keys, interrupt)
    })
}

pub fn places_that_pass(arguments: Arguments) -> Result<Task, Fault> {
    let whole = &arguments.values[0];
    Keys::start_on(whole.clone(), grids::searched(whole)?, |whole, answers, _| {
        let passing = answers.iter().enumerate().filter_map(|(position, answer)| match answer {
            Value::Boolean(passes) => passes.then_some(Ok(position)),
            other => Some(Err(other.condition().unwrap_err().locate(|_| Some(Part::Argument(1))))),
        });
        grids::places(whole, passing)
    })
}

pub fn group(arguments: Arguments) -> Result<Task, Fault> {
    Keys::start(lists::listed(arguments, 0)?, |whole, keys, interrupt| {
        let mut groups = Map::new()?;
        for (item, key) in whole.sequence(0)?.iter().zip(keys) {
            interrupt.check()?;
            key::check(key, 1)?;
            groups.update(key, |members| {
                if matches!(members, Value::Nothing) {
                    *members = List::with_room(1)?.into();
                }
                arithmetic::push(members, item)
            })?;
        }
        Ok(groups.into())
    })
}

pub fn routes(arguments: Arguments) -> Result<Task, Fault> {
    Exploration::start(arguments, List::with_room(0)?.into()).map(Task::Exploration)
}

pub fn distances(arguments: Arguments) -> Result<Task, Fault> {
    if arguments.values.len() == 2 {
        return Exploration::start(arguments, Value::Integer(0)).map(Task::Exploration);
    }
    match arguments.values[0].area(0)?.len() <= limits::MAP_KEYS {
        true => Distances::start(arguments).map(Task::Distances),
        false => VastDistances::start(arguments).map(Task::VastDistances),
    }
}

pub fn regions(arguments: Arguments) -> Result<Task, Fault> {
    Regions::start(arguments).map(Task::Regions)
}
