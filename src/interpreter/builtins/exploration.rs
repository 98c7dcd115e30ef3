//! A breadth-first search over any states, which asks the script what follows each.

use std::mem::take;

use super::{Arguments, wrong_answer};
use crate::engine::Fault;
use crate::interpreter::values::{List, Map, Value, key};

#[derive(Clone)]
pub struct Exploration {
    /// The result, which is also the queue: for each state its steps, or else its route.
    found: Value,
    cursor: usize,
    /// What `found` has for the state that was asked about.
    way_here: Value,
}

impl Exploration {
    /// `way` is 0 to count the steps, or an empty list to note them.
    pub(super) fn start(arguments: Arguments, way: Value) -> Result<Self, Fault> {
        let (start, mut found) = (&arguments.values[0], Map::new()?);
        key::check(start, 0)?;
        found.insert(start, way)?;
        Ok(Self { found: found.into(), cursor: 0, way_here: Value::Nothing })
    }

    pub(super) fn advance(
        &mut self,
        answer: Option<Value>,
        question: &mut Vec<Value>,
    ) -> Result<Option<Value>, Fault> {
        match &answer {
            None => {}
            Some(Value::Map(moves)) => {
                moves.iter().try_for_each(|(step, to)| self.reach(step, to))?
            }
            Some(states) if states.is_collection() => {
                states.items(1)?.iter().try_for_each(|to| self.reach(&to, &to))?
            }
            Some(other) => {
                let fault = wrong_answer(other, message!(type_list_or_map), 1);
                return Err(fault.help(message!(next_states_help)));
            }
        }
        let Some((state, way, after)) = self.found.map_mut()?.entry_from(self.cursor) else {
            return Ok(Some(take(&mut self.found)));
        };
        question.push(state.clone());
        (self.way_here, self.cursor) = (way.clone(), after);
        Ok(None)
    }

    fn reach(&mut self, step: &Value, state: &Value) -> Result<(), Fault> {
        let found = self.found.map_mut()?;
        key::check(state, 1)?;
        if found.get(state)?.is_some() {
            return Ok(());
        }
        let way = match &self.way_here {
            Value::List(route) => List::try_of(route.iter().chain([step]).cloned().map(Ok))?.into(),
            steps => Value::Integer(steps.integer(0)? + 1),
        };
        found.insert(state, way)
    }
}
