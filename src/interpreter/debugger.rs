//! What the REPL and the editor do with a problem whose game is being played.

use std::rc::Rc;
use std::sync::Arc;

use super::values::Value;
use super::{Interpreter, Loadable, Stage, World, no_world};
use crate::engine::{Fault, Part};
use crate::message::Message;
use crate::source::printable_line;

impl Interpreter {
    /// That of the current world, if it is written in .sim; or else the one whose file is open.
    pub fn played_problem(&self) -> Option<&Arc<dyn Loadable>> {
        let stage = self.stage().filter(|stage| matches!(stage.world, World::Scripted(_)));
        stage.and_then(|stage| stage.problem.as_ref()).or(self.state.program.own_problem.as_ref())
    }

    /// Puts a problem in the place of any other of its address. A game of that is played again to
    /// the same move, or to its end if that now comes first. Says whether one was.
    pub fn replace_problem(&mut self, edition: Arc<dyn Loadable>) -> Result<bool, Fault> {
        let is_older = |other: &Arc<dyn Loadable>| other.address() == edition.address();
        self.host.sources.adopt(edition.sources());
        let (program, surroundings) =
            (Rc::make_mut(&mut self.state.program), &mut self.state.surroundings);
        for problems in [&mut program.problems, &mut surroundings.editions] {
            problems.retain(|other| !is_older(other));
            problems.push(Arc::clone(&edition));
        }
        program
            .own_problem
            .iter_mut()
            .filter(|own| is_older(own))
            .for_each(|own| *own = Arc::clone(&edition));

        let played = surroundings
            .stage
            .as_ref()
            .filter(|stage| stage.problem.as_ref().is_some_and(is_older));
        let Some((World::Scripted(old), Some(made))) =
            played.map(|it| (&it.world, it.find(Part::World)))
        else {
            return Ok(false);
        };
        let mut mistakes = edition.mistakes().to_vec();
        mistakes.retain(|mistake| old.mistakes().contains(&mistake.name));
        let mut world =
            Arc::clone(&edition).case_of(old.input())?(&mistakes, &self.host.interrupt)?;
        world.playback_mut().seek(old.moves(), &self.host.interrupt)?;
        let mut stage = Stage::new(world, made);
        stage.problem = Some(edition);
        surroundings.stage = Some(Rc::new(stage));
        Ok(true)
    }

    /// The rules that acted in the last move, with their arguments and values.
    pub fn acts(&self) -> Result<Message, Fault> {
        let World::Scripted(world) = &self.stage().ok_or_else(no_world)?.world else {
            return Err(Fault::error("wrong-world", message!(acts_of_built_in)));
        };
        let (number, lines) = (world.moves(), world.acts(&self.host.interrupt)?.told());
        let heading = match (number, lines.is_empty()) {
            (0, _) => message!(acts_before_first_move),
            (_, true) => message!(no_acts, number),
            (_, false) => message!(acts_heading, number),
        };
        Ok(Message::joined([heading].into_iter().chain(lines), "\n"))
    }

    /// A line for each variable of the script, and then for each of the problem that it plays.
    pub fn variables(&self) -> Vec<String> {
        let line =
            |name: &str, value: &Value| printable_line(&format!("{name} = {}", value.preview()));
        let mut own = Vec::from_iter(
            self.state.program.variables.iter().map(|(name, (at, _))| (at.address(0), name)),
        );
        own.sort();
        let mut lines =
            Vec::from_iter(own.into_iter().map(|(at, name)| line(name, &self.state.statics[at])));
        if let Some(World::Scripted(world)) = self.stage().map(|stage| &stage.world)
            && let Ok(Value::Record(state)) = world.variables()
        {
            let is_hidden = |name| {
                self.state.program.variables.contains_key(name) || super::builtins::is_value(name)
            };
            lines.extend(state.fields().map(|(name, value)| match is_hidden(name) {
                true => line(&format!("state.{name}"), value),
                false => line(name, value),
            }));
        }
        lines
    }
}
