//! Calls of built-in words, and of functions that are values.
//!
//! A built-in that calls back is a [`Task`](builtins::Task). Its instruction is carried out again for each answer,
//! so the function that it calls has its frame on the heap as any other.

use std::mem::take;
use std::rc::Rc;

use super::calls::{Call, Calls, Entry, Wanted};
use super::instructions::Performer;
use super::registers::Registers;
use crate::engine::{Fault, Part};
use crate::interpreter::builtins::{self, Arguments, Builtin};
use crate::interpreter::code::{Register, Run};
use crate::interpreter::context::Stop;
use crate::interpreter::values::{Callee, Function, Type, Value};
use crate::source::quoted;

type Called = Result<Option<Entry>, Stop>;

impl Performer<'_> {
    #[inline(always)]
    pub fn call_builtin(
        &mut self,
        registers: &mut Registers,
        builtin: &Builtin,
        call: Call,
    ) -> Called {
        if self.calls.answer.is_some() {
            return self.go_on_with_task(registers, call);
        }
        let given = Arguments { values: registers.run(call.arguments), site: call.site };
        if let Some((task, function)) = builtin.task_for(given) {
            self.calls.tasks.push((task?, function));
            registers.clear(call.arguments);
            return self.go_on_with_task(registers, call);
        }
        let value = (builtin.run)(&mut self.context, given)?;
        registers.clear(call.arguments);
        registers.set(call.to, value);
        Ok(None)
    }

    pub fn call_value(
        &mut self,
        registers: &mut Registers,
        callee: Register,
        hidden: Option<u16>,
        needs_value: bool,
        call: Call,
    ) -> Called {
        if self.calls.answer.is_some() {
            return self.go_on_with_task(registers, call);
        }
        let (callee, count) = (registers.take(callee), call.arguments.count as usize);
        let number = match (&callee, hidden) {
            (Value::Function(function), _) => match function.prototype.callee {
                Callee::Builtin(number) => number,
                Callee::Script { .. } => {
                    self.calls.arguments.extend(registers.run(call.arguments).iter_mut().map(take));
                    return self.enter(function, Wanted::in_register(call.to, needs_value));
                }
            },
            (_, Some(number)) => number,
            (other, None) => {
                let help = message!(not_callable_help);
                return Err(other.is_not(Type::Function, count).help(help).into());
            }
        };
        let builtin = builtins::numbered(number);
        builtin.check_arity(count)?;
        self.call_builtin(registers, builtin, call)
    }

    fn enter(&mut self, function: &Function, wanted: Wanted) -> Called {
        let Callee::Script { index, parameters } = function.prototype.callee else {
            unreachable!("a built-in needs no frame");
        };
        let given = self.calls.arguments.len();
        if given != parameters {
            return Err(wrong_count(&function.prototype.spelling, parameters, given, wanted).into());
        }
        self.calls.arguments.extend(function.captured.iter().cloned());
        Ok(Some(Entry { function: index, wanted }))
    }

    fn go_on_with_task(&mut self, registers: &mut Registers, call: Call) -> Called {
        loop {
            let Calls { tasks, answer, arguments } = &mut self.calls;
            let (task, function) = tasks.last_mut().expect("a task has begun");
            if let Some(value) =
                task.advance(answer.take(), arguments, &self.context.host.interrupt)?
            {
                tasks.pop();
                registers.set(call.to, value);
                return Ok(None);
            }
            let Callee::Builtin(number) = function.prototype.callee else {
                let function = Rc::clone(function);
                return self.enter(&function, Wanted::Answer);
            };
            let builtin = builtins::numbered(number);
            builtin.check_arity(arguments.len())?;
            let given = Arguments { values: arguments, site: &call.site[..1] };
            *answer = Some((builtin.run)(&mut self.context, given).map_err(blaming_the_whole)?);
            arguments.clear();
            self.context.host.interrupt.check()?;
        }
    }

    /// Puts the arguments of an [`Entry`] into its new frame.
    #[inline(never)]
    pub fn hand_over(&mut self, mut registers: Registers) {
        let frame = registers.run(Run::of(Register::of_local(0), self.calls.arguments.len()));
        for (place, value) in frame.iter_mut().zip(self.calls.arguments.drain(..)) {
            *place = value;
        }
    }

    #[inline(always)]
    pub fn receive(
        &mut self,
        mut registers: Registers,
        value: Value,
        wanted: Wanted,
    ) -> Result<(), Fault> {
        match (wanted, value) {
            (Wanted::Value(_) | Wanted::Answer, Value::Nothing) => return Err(no_value(wanted)),
            (Wanted::Value(to) | Wanted::Anything(to), value) => registers.set(to, value),
            (Wanted::Answer, value) => self.calls.answer = Some(value),
        }
        Ok(())
    }
}

/// The arguments that a task gives are written nowhere.
fn blaming_the_whole(stop: Stop) -> Stop {
    match stop {
        Stop::Fault(fault) => Stop::Fault(fault.locate(|part| match part {
            Part::Argument(_) => Some(Part::Whole),
            other => Some(other),
        })),
        located => located,
    }
}

#[cold]
fn wrong_count(spelling: &str, parameters: usize, given: usize, wanted: Wanted) -> Fault {
    let help = match (wanted, given) {
        (Wanted::Answer, 1) => message!(key_arity_help),
        (Wanted::Answer, _) => message!(step_test_arity_help),
        _ => message!(one_argument_each_help),
    };
    let takes = message!(argument_count, count = parameters);
    let message = message!(wrong_argument_count, name = quoted(spelling), wanted = takes, given);
    let label = message!(given_arguments_label, given);
    Fault::error("argument-count", message).label(Part::Whole, label).help(help)
}

#[cold]
fn no_value(wanted: Wanted) -> Fault {
    let message = match wanted {
        Wanted::Answer => message!(callback_gave_nothing),
        _ => message!(call_gave_nothing),
    };
    Fault::error("no-value", message)
        .label(Part::Whole, message!(call_gave_nothing_label))
        .help(message!(call_gave_nothing_help))
}
