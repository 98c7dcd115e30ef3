//! Runs chunks. Calls keep their frames on the heap, so no script can overflow the native stack.
//!
//! The loop here does control flow, and tries the `shortcuts`. It is kept small so that its state
//! stays in CPU registers. All else is in `instructions`.

mod calls;
mod instructions;
mod items;
mod registers;
mod shortcuts;

use std::rc::Rc;

use calls::{Entry, Wanted};
use instructions::Performer;
use registers::Registers;
use shortcuts::{calculate, copy_plain, next_in_range};

use super::code::{Chunk, Op};
use super::context::{Context, Stop};
use super::values::{Charge, Value};
use crate::engine::{Fault, Part};
use crate::english::grouped;
use crate::limits;
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::Operator;

/// A chunk that waits for a call to return.
#[derive(Clone, Copy)]
struct Frame<'m> {
    chunk: &'m Chunk,
    /// The index of the instruction after the current one.
    next: usize,
    base: usize,
    wanted: Wanted,
}

pub struct Machine<'m> {
    performer: Performer<'m>,
    functions: &'m [Rc<Chunk>],
    values: &'m mut Vec<Value>,
    charge: Charge,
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
                continue;
            }};
        }
        macro_rules! enter {
            ($function:expr, $base:expr, $wanted:expr) => {{
                if self.callers.len() == limits::CALL_DEPTH {
                    attempt!(Err(too_many_calls()));
                }
                let caller = Frame { chunk, next, base: registers.base, wanted: $wanted };
                let (callee, base) = (&*self.functions[$function as usize], $base);
                if base + callee.frame_size > registers.values.len() {
                    attempt!(grow(self.values, &mut self.charge, base + callee.frame_size));
                    registers = Registers { values: self.values, base };
                }
                attempt!(interrupt.check());
                self.callers.push(caller);
                (chunk, ops, next, registers.base) = (callee, &callee.ops, 0, base);
            }};
        }

        loop {
            let op = &ops[next];
            next += 1;
            let shortcut = match *op {
                Op::Copy { to, from } => {
                    copy_plain(&mut registers, to, |registers| Some(&registers[from]))
                }
                Op::Add(operands) => calculate(&mut registers, Operator::Add, operands),
                Op::Subtract(operands) => calculate(&mut registers, Operator::Subtract, operands),
                Op::Multiply(operands) => calculate(&mut registers, Operator::Multiply, operands),
                Op::Divide(operands) => calculate(&mut registers, Operator::Divide, operands),
                Op::Remainder(operands) => calculate(&mut registers, Operator::Remainder, operands),
                Op::MakePair(operands) => shortcuts::make_cell(&mut registers, operands),
                Op::Index(operands) => shortcuts::index(&mut registers, operands),
                Op::SetItem { holder, index, value } => {
                    shortcuts::set_item(&mut registers, holder, index, value)
                }
                Op::CheckDeclared { variable } => {
                    (!matches!(registers[variable], Value::Nothing)).then_some(())
                }
                Op::Clear(run) => {
                    registers.clear(run);
                    continue;
                }

                Op::Jump { target } => jump_if!(true, target),
                Op::JumpIf { condition, is, target } => {
                    jump_if!(attempt!(registers[condition].condition()) == is, target)
                }
                Op::JumpIfCompares { left, right, operator, orderings, is, target } => {
                    let holds = match (&registers[left], &registers[right]) {
                        (Value::Integer(left), Value::Integer(right)) if !orderings.is_empty() => {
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
                Op::NextItem { state, variables, target } => {
                    jump_if!(attempt!(items::next(registers.reborrow(), state, variables)), target)
                }

                Op::Call { to, function, arguments, needs_value } => {
                    let base = arguments.first.address(registers.base);
                    enter!(function, base, Wanted::in_register(to, needs_value));
                    continue;
                }
                Op::Return { from } => {
                    let Some(caller) = self.callers.pop() else { return Ok(()) };
                    let size = chunk.frame_size;
                    (chunk, ops, next) = (caller.chunk, &caller.chunk.ops, caller.next);
                    if let (&Value::Integer(number), Wanted::Value(to)) =
                        (&registers[from], caller.wanted)
                    {
                        registers.leave_frame(size, caller.base);
                        registers.set_integer(to, number);
                        continue;
                    }
                    let value = registers.take(from);
                    registers.leave_frame(size, caller.base);
                    attempt!(self.performer.receive(registers.reborrow(), value, caller.wanted));
                    next -= usize::from(matches!(caller.wanted, Wanted::Answer));
                    continue;
                }
                _ => None,
            };
            if shortcut.is_some() {
                continue;
            }
            match attempt!(self.performer.perform(registers.reborrow(), chunk, next - 1)) {
                // It may have taken a while, as joining two huge lists does.
                None => attempt!(interrupt.check()),
                Some(Entry { function, wanted }) => {
                    enter!(function, registers.base + chunk.frame_size, wanted);
                    self.performer.hand_over(registers.reborrow());
                }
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
