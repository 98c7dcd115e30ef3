//! Runs chunks. Calls keep their frames on the heap, so no script can overflow the native stack.
//!
//! The loop here does control flow, and the common cases of instructions on integers and booleans.
//! It is kept small so that its state stays in CPU registers. All else is in `instructions`.

use std::rc::Rc;

use super::code::{Chunk, Op, Operands, Register};
use super::context::{Context, Stop};
use super::instructions::{self, Performer};
use super::registers::Registers;
use super::values::operators::on_integers;
use super::values::{Charge, List, Value};
use crate::engine::{Fault, Part};
use crate::english::grouped;
use crate::limits;
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::Operator;

/// Where a chunk is in its run.
#[derive(Clone, Copy)]
struct Frame<'m> {
    chunk: &'m Chunk,
    /// The index of the instruction after the current one.
    next: usize,
    base: usize,
}

pub struct Machine<'m> {
    performer: Performer<'m>,
    functions: &'m [Rc<Chunk>],
    values: &'m mut Vec<Value>,
    charge: Charge,
    /// The calls in progress, each stopped at its `Call`.
    callers: Vec<Frame<'m>>,
}

impl<'m> Machine<'m> {
    /// `statics` holds the static registers, before and after.
    pub fn run(
        chunk: &'m Chunk,
        functions: &'m [Rc<Chunk>],
        statics: &'m mut Vec<Value>,
        context: Context<'m>,
    ) -> Result<(), Diagnostic> {
        let base = statics.len();
        statics.resize(base + chunk.frame_size, Value::Nothing);
        let performer = Performer::new(context);
        let mut machine = Self {
            performer,
            functions,
            values: statics,
            charge: Charge::default(),
            callers: Vec::new(),
        };
        let outcome =
            machine.execute(chunk, base).map_err(|(stop, site)| machine.explain(stop, site));
        machine.values.truncate(base);
        outcome
    }

    /// Runs until the outermost chunk returns, or else gives the site of the instruction that stopped.
    fn execute(&mut self, mut chunk: &'m Chunk, base: usize) -> Result<(), (Stop, &'m [Span])> {
        let interrupt = self.performer.context.host.interrupt.clone();
        let (mut ops, mut next) = (&chunk.ops[..], 0);
        let mut registers = Registers { values: self.values, base };

        macro_rules! attempt {
            ($outcome:expr) => {
                match $outcome {
                    Ok(value) => value,
                    Err(error) => return Err((error.into(), chunk.site(next - 1))),
                }
            };
        }
        // Every loop jumps, so polling here is enough.
        macro_rules! jump_if {
            ($condition:expr, $target:expr) => {{
                if $condition {
                    attempt!(interrupt.check());
                    next = $target as usize;
                }
                true
            }};
        }

        loop {
            let op = &ops[next];
            next += 1;
            let is_done = match *op {
                Op::Copy { to, from } => {
                    copy_plain(&mut registers, to, |registers| Some(&registers[from]))
                }
                Op::Add(operands) => calculate(&mut registers, Operator::Add, operands),
                Op::Subtract(operands) => calculate(&mut registers, Operator::Subtract, operands),
                Op::Multiply(operands) => calculate(&mut registers, Operator::Multiply, operands),
                Op::Divide(operands) => calculate(&mut registers, Operator::Divide, operands),
                Op::Remainder(operands) => calculate(&mut registers, Operator::Remainder, operands),
                Op::Index(Operands { to, left, right }) => {
                    !left.is_temporary()
                        && copy_plain(&mut registers, to, |registers| item(registers, left, right))
                }
                Op::SetItem { list, index, value } => {
                    set_plain_item(&mut registers, list, index, value).is_some()
                }
                Op::CheckDeclared { variable } => !matches!(registers[variable], Value::Nothing),

                Op::Jump { target } => jump_if!(true, target),
                Op::JumpIf { condition, is, target } => {
                    jump_if!(attempt!(registers[condition].condition()) == is, target)
                }
                Op::JumpIfCompares { left, right, operator, orderings, is, target } => {
                    let holds = match (&registers[left], &registers[right]) {
                        (Value::Integer(left), Value::Integer(right))
                            if operator != Operator::In =>
                        {
                            orderings.contains(left.cmp(right))
                        }
                        _ => attempt!(instructions::compare(
                            registers.reborrow(),
                            operator,
                            left,
                            right,
                            &interrupt
                        )),
                    };
                    jump_if!(holds == is, target)
                }
                Op::NextInRange { state, variable, target } => {
                    jump_if!(next_in_range(&mut registers, state, variable), target)
                }
                Op::NextInList { state, variable, target } => {
                    jump_if!(
                        attempt!(instructions::next_in_list(registers.reborrow(), state, variable)),
                        target
                    )
                }

                Op::Call { function, arguments, .. } => {
                    if self.callers.len() == limits::CALL_DEPTH {
                        attempt!(Err(too_many_calls()));
                    }
                    let caller = Frame { chunk, next, base: registers.base };
                    let (callee, base) =
                        (&*self.functions[function as usize], arguments.address(caller.base));
                    if base + callee.frame_size > registers.values.len() {
                        attempt!(grow(self.values, &mut self.charge, base + callee.frame_size));
                        registers = Registers { values: self.values, base };
                    }
                    attempt!(interrupt.check());
                    self.callers.push(caller);
                    (chunk, ops, next, registers.base) = (callee, &callee.ops, 0, base);
                    true
                }
                Op::Return { from } => {
                    let Some(caller) = self.callers.pop() else { return Ok(()) };
                    let Op::Call { to, needs_value, .. } = caller.chunk.ops[caller.next - 1] else {
                        unreachable!("a caller stops at its call");
                    };
                    let size = chunk.frame_size;
                    (chunk, ops, next) = (caller.chunk, &caller.chunk.ops, caller.next);
                    if let Value::Integer(number) = registers[from] {
                        registers.leave_frame(size, caller.base);
                        registers.set_integer(to, number);
                    } else {
                        let value = registers.take(from);
                        if needs_value && matches!(value, Value::Nothing) {
                            attempt!(Err(no_value()));
                        }
                        registers.leave_frame(size, caller.base);
                        registers.set(to, value);
                    }
                    true
                }
                _ => false,
            };
            if !is_done {
                attempt!(self.performer.perform(registers.reborrow(), chunk, next - 1));
                // One of those can take a while, as joining two huge lists does.
                attempt!(interrupt.check());
            }
        }
    }

    /// Labels the place where the run stopped, and the calls that led there.
    fn explain(&self, stop: Stop, site: &[Span]) -> Diagnostic {
        const MOST_CALLS: usize = 8;
        let mut diagnostic = self.performer.context.surroundings.locate(stop, site);
        // Each place is shown once, innermost first, however often recursion passed it.
        let mut calls: Vec<(Span, usize)> = Vec::new();
        for span in self.callers.iter().rev().map(|caller| caller.chunk.site(caller.next - 1)[0]) {
            match calls.iter_mut().find(|(known, _)| *known == span) {
                Some((_, times)) => *times += 1,
                None => calls.push((span, 1)),
            }
        }
        if calls.len() > MOST_CALLS {
            calls.drain(MOST_CALLS - 1..calls.len() - 1);
        }
        for (span, times) in calls {
            let times =
                if times == 1 { String::new() } else { format!(", {} times", grouped(times)) };
            diagnostic = diagnostic.label(span, format!("called from here{times}"));
        }
        diagnostic
    }
}

// Each of these handles the common case of an instruction, and says whether that was the case.

#[inline(always)]
fn calculate(
    registers: &mut Registers,
    operator: Operator,
    Operands { to, left, right }: Operands,
) -> bool {
    let (&Value::Integer(left), &Value::Integer(right)) = (&registers[left], &registers[right])
    else {
        return false;
    };
    on_integers(operator, left, right).map(|result| registers.set_integer(to, result)).is_some()
}

#[inline(always)]
fn copy_plain<'r>(
    registers: &mut Registers<'r>,
    to: Register,
    find: impl for<'v> Fn(&'v Registers<'r>) -> Option<&'v Value>,
) -> bool {
    match find(registers) {
        Some(&Value::Integer(number)) => registers.set_integer(to, number),
        Some(&Value::Boolean(truth)) => registers.set_boolean(to, truth),
        _ => return false,
    }
    true
}

#[inline(always)]
fn item<'v>(registers: &'v Registers, list: Register, index: Register) -> Option<&'v Value> {
    let (Value::List(list), &Value::Integer(index)) = (&registers[list], &registers[index]) else {
        return None;
    };
    list.get(usize::try_from(index).ok()?)
}

#[inline(always)]
fn set_plain_item(
    registers: &mut Registers,
    list: Register,
    index: Register,
    value: Register,
) -> Option<()> {
    let Value::Integer(index) = registers[index] else { return None };
    match registers[value] {
        Value::Integer(number) => {
            unshared_list(registers, list)?.overwrite_plain(index, || Value::Integer(number))
        }
        Value::Boolean(truth) => {
            unshared_list(registers, list)?.overwrite_plain(index, || Value::Boolean(truth))
        }
        _ => None,
    }
}

#[inline(always)]
fn unshared_list<'v>(registers: &'v mut Registers, list: Register) -> Option<&'v mut List> {
    if let Value::List(list) = &mut registers[list] { Rc::get_mut(list) } else { None }
}

/// Says whether the range had another value.
#[inline(always)]
fn next_in_range(registers: &mut Registers, state: Register, variable: Register) -> bool {
    let [Value::Integer(upcoming), Value::Integer(left @ 1..)] = registers.pair(state) else {
        return false;
    };
    let current = *upcoming;
    (*upcoming, *left) = (current.wrapping_add(1), *left - 1);
    registers.set_integer(variable, current);
    true
}

#[cold]
fn grow(values: &mut Vec<Value>, charge: &mut Charge, length: usize) -> Result<(), Fault> {
    const SPARE: usize = 256;
    charge.cover(2 * (length + SPARE) * size_of::<Value>())?;
    values.resize(length + SPARE, Value::Nothing);
    Ok(())
}

#[cold]
fn too_many_calls() -> Fault {
    Fault::error(
        "too-many-calls",
        format!("calls are nested more than {} deep", grouped(limits::CALL_DEPTH)),
    )
    .label(Part::Whole, "one call too many")
    .help("check that the recursion has a case in which it stops")
}

#[cold]
fn no_value() -> Fault {
    Fault::error("no-value", "this call gave no value")
        .label(Part::Whole, "a value is needed here")
        .help("end every path through the function with `return VALUE`")
}
