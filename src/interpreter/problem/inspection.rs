//! What a script can see of a game under way: its variables, its functions, and the rules that acted.

use std::rc::Rc;

use super::{FunctionCode, Instance, Play, Rulebook};
use crate::engine::{Fault, Interrupt, Part, Timeline};
use crate::games::Mistake;
use crate::interpreter::acts::{Acts, Rule};
use crate::interpreter::builtins::wrong_count;
use crate::interpreter::capture::Capture;
use crate::interpreter::catalog::Names;
use crate::interpreter::meter::Meter;
use crate::interpreter::values::{List, Record, Value, key};
use crate::interpreter::world::ScriptedWorld;

impl Rulebook {
    pub fn names(&self) -> Names {
        let (functions, rules) = (&self.entries.functions, &self.entries.rules);
        let name = |function: &FunctionCode| function.name.to_string();
        Names {
            variables: self.variables.iter().map(|(name, _)| name.to_string()).collect(),
            functions: functions.iter().map(name).collect(),
            rules: rules.iter().map(|rule| name(self.function_at(rule.called))).collect(),
        }
    }

    fn function_at(&self, index: u32) -> &FunctionCode {
        let found = self.entries.functions.iter().find(|function| function.index == index);
        found.expect("a rule is a function")
    }

    fn empty_acts(&self) -> Acts {
        let right = self.entries.rules.iter().map(|it| (it.body, it.called, &it.sentence));
        let wrong = self.mistakes().iter().map(|it| (it.body, it.rule, &it.wrong));
        let rules = right.chain(wrong).map(|(body, called, sentence)| {
            let FunctionCode { name, parameters, .. } = self.function_at(called);
            (
                body,
                Rule {
                    name: name.to_string(),
                    sentence: self.translation.plain(sentence),
                    parameters: *parameters,
                },
            )
        });
        Acts::new(self.functions.len(), rules)
    }
}

impl Instance {
    /// A copy of the variables, without the frames of a game that has paused.
    pub(super) fn aside(&self) -> Self {
        Self {
            book: Rc::clone(&self.book),
            functions: Rc::clone(&self.functions),
            values: self.values[..self.book.statics.len()].to_vec(),
            is_right: false,
            is_set_up: true,
        }
    }

    /// Those of the wanted addresses that mean something outside the problem's code, as a record.
    fn variables(&self, is_wanted: impl Fn(usize) -> bool) -> Result<Value, Fault> {
        let is_plain = |value: &Value| !matches!(value, Value::Nothing) && !value.holds_function();
        let shown = self
            .book
            .variables
            .iter()
            .filter(|(_, at)| is_wanted(*at) && is_plain(&self.values[*at]));
        let (names, values): (Vec<_>, Vec<_>) =
            shown.map(|(name, at)| (name.clone(), self.values[*at].clone())).unzip();
        Ok(Record::new(names.into(), List::of(values.into_iter())?).into())
    }
}

fn of_another_problem(name: &str) -> Fault {
    Fault::error("wrong-world", message!(name_of_other_problem, name)).at(Part::Whole)
}

fn without_function(value: Value, part: Part) -> Result<Value, Fault> {
    match value.holds_function() {
        true => Err(Fault::error("wrong-type", message!(function_crosses)).at(part)),
        false => Ok(value),
    }
}

impl ScriptedWorld for Timeline<Play> {
    fn outcome(&self) -> Result<Value, Fault> {
        without_function(self.game().outcome.clone()?, Part::Whole)
    }

    fn variables(&self) -> Result<Value, Fault> {
        self.state().instance.variables(|_| true)
    }

    fn variable(&self, name: &str) -> Result<Value, Fault> {
        let Instance { book, values, .. } = &self.state().instance;
        let found = book.variables.iter().find(|(own, _)| **own == *name);
        let value = found.map(|(_, at)| &values[*at]).filter(|it| !matches!(it, Value::Nothing));
        without_function(value.ok_or_else(|| of_another_problem(name))?.clone(), Part::Whole)
    }

    fn call(
        &self,
        name: &str,
        arguments: &[Value],
        printed: &mut String,
        interrupt: &Interrupt,
    ) -> Result<Value, Fault> {
        let before = &self.state().instance;
        let found = before.book.entries.functions.iter().find(|function| *function.name == *name);
        let &FunctionCode { index, parameters, .. } =
            found.ok_or_else(|| of_another_problem(name))?;
        if arguments.len() != parameters {
            let wanted = message!(argument_count, count = parameters);
            return Err(wrong_count(name, wanted, parameters, arguments.len()));
        }
        for (position, argument) in arguments.iter().enumerate() {
            without_function(argument.clone(), Part::Argument(position))?;
        }
        let (mut after, mut output) = (before.aside(), Capture::default());
        let meter = &mut Meter { is_game: true, ..Meter::new(self.game().case.budget) };
        let value = after.call(index, arguments, meter, interrupt, &mut output);
        *printed += &output.text();
        match value? {
            Value::Nothing => {
                after.variables(|at| !key::same(&before.values[at], &after.values[at]))
            }
            value => without_function(value, Part::Whole),
        }
    }

    /// Nothing is noted while playing, so the last move is made again.
    fn acts(&self, interrupt: &Interrupt) -> Result<Acts, Fault> {
        let acts = Some(self.state().instance.book.empty_acts());
        let meter = &mut Meter { acts, ..Meter::new(self.game().case.budget) };
        if let Some(before) = self.moves().checked_sub(1) {
            let mut state = self.earlier(before, interrupt)?.state().clone();
            self.game().move_on(&mut state, meter, interrupt)?;
        }
        Ok(meter.acts.take().expect("nothing else takes them"))
    }

    fn input(&self) -> &str {
        &self.game().case.input
    }

    fn copy(&self) -> Rc<dyn ScriptedWorld> {
        Rc::new(self.clone())
    }

    fn known_mistakes(&self) -> &[Mistake] {
        &self.game().case.mistakes
    }

    fn restarted(
        &self,
        mistakes: &[Mistake],
        interrupt: &Interrupt,
    ) -> Result<Rc<dyn ScriptedWorld>, Fault> {
        Play::world(Rc::clone(&self.game().case), mistakes, interrupt)
    }
}
