//! What a script can ask of the code of the problem whose game it is playing.

use std::rc::Rc;

use super::{Arguments, Outcome, wrong_world};
use crate::engine::Fault;
use crate::interpreter::context::Context;
use crate::interpreter::values::{List, Record, Value};
use crate::interpreter::world::{ScriptedWorld, World};

fn scripted(context: &Context, word: &str) -> Result<Rc<dyn ScriptedWorld>, Fault> {
    match &context.stage()?.world {
        World::Scripted(world) => Ok(Rc::clone(world)),
        other => Err(wrong_world(word, message!(only_scripted), other)),
    }
}

pub fn state(context: &mut Context, _: Arguments) -> Outcome {
    Ok(scripted(context, "state")?.variables()?)
}

pub fn variable(context: &mut Context, arguments: Arguments) -> Outcome {
    let name = arguments.values[0].string(0)?;
    Ok(scripted(context, name)?.variable(name)?)
}

pub fn call(context: &mut Context, arguments: Arguments) -> Outcome {
    let (name, given) = arguments.values.split_last().expect("the name is an argument");
    let (name, mut printed) = (name.string(0)?, String::new());
    let value = scripted(context, name)?.call(name, given, &mut printed, &context.host.interrupt);
    printed.lines().try_for_each(|line| context.print(line))?;
    Ok(value?)
}

pub fn acts(context: &mut Context, _: Arguments) -> Outcome {
    let acts = scripted(context, "acts")?.acts(&context.host.interrupt)?;
    let shape = Rc::from(["rule", "arguments", "value"].map(Box::from));
    let records = acts.calls.into_iter().map(|mut act| {
        let arguments = List::taking(&mut act.arguments)?.into();
        let mut fields =
            [Value::text(&act.rule.name)?, arguments, act.value.unwrap_or(Value::None)];
        Ok(Record::new(Rc::clone(&shape), List::taking(&mut fields)?).into())
    });
    Ok(List::try_of(records)?.into())
}

pub fn has_acted(context: &mut Context, arguments: Arguments) -> Outcome {
    let name = arguments.values[0].string(0)?;
    Ok(Value::Boolean(scripted(context, name)?.acts(&context.host.interrupt)?.has(name)))
}
