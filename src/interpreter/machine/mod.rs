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

use calls::{Calls, Entry, Wanted};
use instructions::Performer;
use registers::Registers;
use shortcuts::{calculate, next_in_range};

use super::code::{Chunk, Op};
use super::context::{Context, Stop};
use super::values::{Charge, Value, take_steps};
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

/// A problem's game, just after a `tell`. Its registers are kept beside it.
#[derive(Clone)]
pub struct Pause {
    /// Each frame's function, next instruction, base and what it waits for; the innermost last.
    frames: Vec<(u32, usize, usize, Wanted)>,
    calls: Calls,
}

pub enum Halt {
    Returned(Value),
    /// With a function that gives the move's words, and the `tell`.
    Told(Value, Span, Pause),
    Answered(Value),
}

pub struct Machine<'m> {
    performer: Performer<'m>,
    functions: &'m [Rc<Chunk>],
    /// The static registers, and after them the frames.
    values: &'m mut Vec<Value>,
    charge: Charge,
    callers: Vec<Frame<'m>>,
    steps: u64,
    next_poll: u64,
}

impl<'m> Machine<'m> {
    pub fn new(
        functions: &'m [Rc<Chunk>],
        values: &'m mut Vec<Value>,
        context: Context<'m>,
    ) -> Self {
        // What was done outside any run is no work of this one's.
        take_steps();
        let (steps, performer) = (context.meter.steps, Performer::new(context));
        Self {
            performer,
            functions,
            values,
            charge: Charge::default(),
            callers: Vec::new(),
            steps,
            next_poll: 0,
        }
    }

    pub fn run(
        self,
        chunk: &'m Chunk,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<Halt, Diagnostic> {
        let base = self.values.len();
        self.values.extend(arguments);
        self.values.resize(base + chunk.frame_size, Value::Nothing);
        self.go_on(Frame { chunk, next: 0, base, wanted: Wanted::Answer })
    }

    pub fn call(
        self,
        function: u32,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<Halt, Diagnostic> {
        let chunk = &self.functions[function as usize];
        self.run(chunk, arguments)
    }

    pub fn resume(mut self, Pause { frames, calls }: Pause) -> Result<Halt, Diagnostic> {
        let frame = |(number, next, base, wanted)| Frame {
            chunk: &self.functions[number as usize],
            next,
            base,
            wanted,
        };
        (self.callers, self.performer.calls) = (frames.into_iter().map(frame).collect(), calls);
        let innermost = self.callers.pop().expect("a pause has a frame");
        self.go_on(innermost)
    }

    fn go_on(mut self, frame: Frame<'m>) -> Result<Halt, Diagnostic> {
        let statics = self.callers.first().unwrap_or(&frame).base;
        let outcome = match self.performer.context.meter.probes {
            Some(_) => self.execute::<true>(frame),
            None => self.execute::<false>(frame),
        };
        self.performer.context.meter.steps = self.steps + take_steps();
        let halt = match outcome {
            Ok(value) => Ok(Halt::Returned(value)),
            Err((Stop::Answered(value), _)) => Ok(Halt::Answered(value)),
            Err((Stop::Told(words), at)) => {
                let frames = self
                    .callers
                    .iter()
                    .chain([&at])
                    .map(|it| (it.chunk.number, it.next, it.base, it.wanted));
                let pause = Pause { frames: frames.collect(), calls: self.performer.calls };
                return Ok(Halt::Told(words, at.chunk.site(at.next - 1)[0], pause));
            }
            Err((stop, at)) => Err(self.explain(stop, at.chunk.site(at.next - 1))),
        };
        self.values.truncate(statics);
        halt
    }

    /// Runs until the outermost chunk returns, or else gives the frame that stopped.
    fn execute<const PROBES: bool>(
        &mut self,
        start: Frame<'m>,
    ) -> Result<Value, (Stop, Frame<'m>)> {
        let interrupt = self.performer.context.host.interrupt.clone();
        let Frame { mut chunk, mut next, base, .. } = start;
        let mut ops = &chunk.ops[..];
        let mut registers = Registers { values: self.values, base };

        macro_rules! attempt {
            ($outcome:expr) => {
                match $outcome {
                    Ok(value) => value,
                    Err(error) => {
                        return Err((
                            error.into(),
                            Frame { chunk, next, base: registers.base, ..start },
                        ))
                    }
                }
            };
        }
        // Every loop jumps, so counting there is enough.
        macro_rules! count_step {
            () => {
                self.steps += 1;
                if self.steps >= self.next_poll {
                    self.steps += take_steps();
                    self.next_poll =
                        attempt!(self.performer.context.meter.poll(self.steps, &interrupt));
                }
            };
        }
        macro_rules! probe {
            ($jumps:expr, $gap:expr) => {
                if PROBES && let Some(probes) = &mut self.performer.context.meter.probes {
                    probes.note(chunk.offset + next - 1, $jumps, $gap);
                }
            };
        }
        macro_rules! jump_if {
            ($condition:expr, $target:expr, $gap:expr) => {{
                let jumps = $condition;
                probe!(jumps, $gap);
                if jumps {
                    count_step!();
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
                    let grown = grow(self.values, &mut self.charge, base + callee.frame_size);
                    registers = Registers { values: self.values, base: caller.base };
                    attempt!(grown);
                }
                count_step!();
                self.callers.push(caller);
                (chunk, ops, next, registers.base) = (callee, &callee.ops, 0, base);
            }};
        }

        loop {
            let op = &ops[next];
            next += 1;
            let shortcut = match *op {
                Op::Copy { to, from } => {
                    shortcuts::copy(&mut registers, to, from);
                    continue;
                }
                Op::Add(operands) => calculate(&mut registers, Operator::Add, operands),
                Op::Subtract(operands) => calculate(&mut registers, Operator::Subtract, operands),
                Op::Multiply(operands) => calculate(&mut registers, Operator::Multiply, operands),
                Op::Divide(operands) => calculate(&mut registers, Operator::Divide, operands),
                Op::Remainder(operands) => calculate(&mut registers, Operator::Remainder, operands),
                Op::MakePair(operands) => shortcuts::make_cell(&mut registers, operands),
                Op::Index(operands) => shortcuts::index(&mut registers, operands),
                Op::Field { to, holder, name } => {
                    shortcuts::field(&mut registers, to, holder, &chunk.field_names[name as usize])
                }
                Op::Unpack { from, to } => shortcuts::unpack(&mut registers, from, to),
                Op::Update { place, value, operator: Some(operator) } => {
                    shortcuts::update(&mut registers, chunk, place, operator, value)
                }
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

                Op::Jump { target } => {
                    count_step!();
                    next = target as usize;
                    continue;
                }
                Op::JumpUnless { run, target } => {
                    jump_if!(!attempt!(self.performer.is_run_for(run)), target, None)
                }
                Op::Answer { .. } => {
                    probe!(true, None);
                    None
                }
                Op::JumpIf { condition, is, target } => {
                    jump_if!(attempt!(registers[condition].condition()) == is, target, None)
                }
                Op::JumpIfCompares { left, right, operator, orderings, is, target } => {
                    let gap = if PROBES {
                        shortcuts::gap(&registers[left], &registers[right])
                    } else {
                        None
                    };
                    let holds = match (&registers[left], &registers[right]) {
                        (Value::Integer(left), Value::Integer(right)) if !orderings.is_empty() => {
                            orderings.contains(left.cmp(right))
                        }
                        _ => match shortcuts::compare(&mut registers, operator, left, right) {
                            Some(holds) => holds,
                            None => attempt!(instructions::compare(
                                registers.reborrow(),
                                operator,
                                left,
                                right,
                                &interrupt
                            )),
                        },
                    };
                    jump_if!(holds == is, target, gap)
                }
                Op::NextInRange { state, variable, target } => {
                    jump_if!(
                        next_in_range(&mut registers, state, variable),
                        target,
                        registers.pair(state)[1].integer(0).ok()
                    )
                }
                Op::NextItem { state, variables, target } => {
                    let has_item = shortcuts::next_in_list(&mut registers, state, variables)
                        .or_else(|| shortcuts::next_entry(&mut registers, state, variables))
                        .is_some()
                        || attempt!(items::next(registers.reborrow(), state, variables));
                    // Once it has ended, its cursor says how many items there were.
                    jump_if!(
                        has_item,
                        target,
                        registers.pair(state)[1].integer(0).ok().filter(|_| !has_item)
                    )
                }

                Op::Call { to, function, arguments, needs_value } => {
                    let base = arguments.first.address(registers.base);
                    enter!(function, base, Wanted::in_register(to, needs_value));
                    continue;
                }
                Op::Return { from } => {
                    let Some(caller) = self.callers.pop() else { return Ok(registers.take(from)) };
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
                    match (caller.wanted, &value) {
                        (Wanted::Value(_), Value::Nothing) | (Wanted::Answer, _) => {}
                        (Wanted::Value(to) | Wanted::Anything(to), _) => {
                            registers.set(to, value);
                            continue;
                        }
                    }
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
                None => {
                    attempt!(interrupt.check());
                    self.steps += 1 + take_steps();
                }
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
