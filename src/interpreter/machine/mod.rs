//! Runs chunks. Calls keep their frames on the heap, so no script can overflow the native stack.
//!
//! The loop here does control flow, and `instructions` all else. Between two of its turns, quick
//! code does as many instructions as take their common case.

mod calling;
mod calls;
mod instructions;
mod items;
mod registers;

use std::rc::Rc;

use calls::{Calls, Entry, Wanted};
use instructions::Performer;
use registers::Registers;

use super::code::quick::{
    Ending, Quick, Sprint, gap, items_gone_through, next_in_range, rounds_left,
};
use super::code::{Chunk, Op, Register, Target};
use super::context::{Context, Stop};
use super::values::{Charge, Value, take_steps};
use crate::engine::{Fault, Part};
use crate::limits;
use crate::source::{Diagnostic, Span};

#[derive(Clone, Copy)]
struct Frame<'m> {
    chunk: &'m Chunk,
    /// The index of the instruction after the current one.
    next: usize,
    base: usize,
}

impl<'m> Frame<'m> {
    fn site(&self) -> &'m [Span] {
        self.chunk.site(self.next - 1)
    }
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
    /// The frames that wait for a call to return.
    callers: Vec<(Frame<'m>, Wanted)>,
    /// Room for `Sprint::waiting`.
    waiting: Vec<(&'m Chunk, usize)>,
    /// The count of steps at which the meter is asked next, and how many more are needed for that.
    next_poll: u64,
    until_poll: i64,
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
            waiting: Vec::new(),
            next_poll: steps,
            until_poll: 0,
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
        self.go_on(Frame { chunk, next: 0, base })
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
        let frame = |(number, next, base, wanted)| {
            (Frame { chunk: &self.functions[number as usize], next, base }, wanted)
        };
        (self.callers, self.performer.calls) = (frames.into_iter().map(frame).collect(), calls);
        let (innermost, _) = self.callers.pop().expect("a pause has a frame");
        self.go_on(innermost)
    }

    fn go_on(mut self, mut at: Frame<'m>) -> Result<Halt, Diagnostic> {
        let statics = self.callers.first().map_or(at.base, |(outermost, _)| outermost.base);
        let outcome = self.execute(&mut at);
        self.performer.context.meter.steps = self.steps();
        let halt = match outcome {
            Ok(value) => Ok(Halt::Returned(value)),
            Err(Stop::Answered(value)) => Ok(Halt::Answered(value)),
            Err(Stop::Told(words)) => {
                let frames = self.callers.into_iter().chain([(at, Wanted::Answer)]);
                let frames = frames.map(|(it, wanted)| (it.chunk.number, it.next, it.base, wanted));
                let pause = Pause { frames: frames.collect(), calls: self.performer.calls };
                return Ok(Halt::Told(words, at.site()[0], pause));
            }
            Err(stop) => Err(self.explain(stop, at.site())),
        };
        self.values.truncate(statics);
        halt
    }

    /// Runs until the outermost chunk returns. Leaves `at` after the instruction that stopped it.
    fn execute(&mut self, at: &mut Frame<'m>) -> Result<Value, Stop> {
        loop {
            let ending = self.sprint(at);
            let (chunk, index) = (at.chunk, at.next);
            let mut registers = Registers { values: self.values, base: at.base };
            at.next += 1;
            if let Ending::Jumping = ending {
                self.jump(at, chunk.quick[index].target)?;
                continue;
            }
            let (jumps, target, gap) = match chunk.ops[index] {
                Op::Jump { target } => {
                    self.jump(at, target)?;
                    continue;
                }
                Op::JumpUnless { run, target } => (!self.performer.is_run_for(run)?, target, None),
                Op::JumpIf { condition, is, target } => {
                    (registers[condition].condition()? == is, target, None)
                }
                Op::JumpIfCompares { left, right, operator, is, target } => {
                    let gap = gap(&registers[left], &registers[right]);
                    (self.performer.compare(registers, operator, left, right)? == is, target, gap)
                }
                Op::NextInRange { state, variable, target } => {
                    let number = next_in_range(registers.pair(state));
                    number.inspect(|&number| registers.set(variable, Value::Integer(number)));
                    (number.is_some(), target, rounds_left(registers.pair(state)))
                }
                Op::NextItem { state, variables, target } => {
                    let has_item = items::next(registers.reborrow(), state, variables)?;
                    (has_item, target, items_gone_through(registers.pair(state), has_item))
                }
                Op::Call { to, function, arguments, needs_value } => {
                    let entry = Entry { function, wanted: Wanted::in_register(to, needs_value) };
                    self.enter(at, entry, arguments.first.address(at.base))?;
                    self.note_entry(at);
                    continue;
                }
                Op::Return { from, in_use } => {
                    let value = match ending {
                        Ending::Returned => registers.take(Register::of_temporary(0)),
                        _ => registers.leave_frame(from, in_use as usize),
                    };
                    debug_assert!(
                        registers.holds_nothing(chunk.frame_size),
                        "a stale holder is left"
                    );
                    if let Some(acts) = &mut self.performer.context.meter.acts {
                        acts.leave(&value, self.callers.len());
                    }
                    let Some((caller, wanted)) = self.callers.pop() else { return Ok(value) };
                    (*at, registers.base) = (caller, caller.base);
                    self.performer.receive(registers, value, wanted)?;
                    at.next -= usize::from(matches!(wanted, Wanted::Answer));
                    continue;
                }
                ref op => {
                    if let Op::Answer { .. } = op {
                        self.probe(at, true, None);
                    }
                    self.perform(at)?;
                    continue;
                }
            };
            self.probe(at, jumps, gap);
            if jumps {
                self.jump(at, target)?;
            }
        }
    }

    /// Runs quick code, if there is any, and leaves `at` on the instruction where that stopped. It
    /// makes calls that nobody sees, so it is not run while acts are noted.
    #[inline(always)]
    fn sprint(&mut self, at: &mut Frame<'m>) -> Ending {
        // Each call is a step, so this keeps quick code from going too deep.
        let may_run = self.until_poll < (limits::CALL_DEPTH - self.callers.len()) as i64;
        let is_plain = at.chunk.quick.get(at.next).is_none_or(Quick::is_plain);
        if is_plain || !may_run || self.performer.context.meter.acts.is_some() {
            return Ending::Before;
        }
        let steps = self.until_poll.min(Sprint::MOST_STEPS);
        let (statics, frame) = self.values.split_at_mut(at.base);
        let mut sprint = Sprint {
            chunk: at.chunk,
            functions: self.functions,
            statics,
            until_poll: steps,
            upcoming: &[],
            probes: self.performer.context.meter.probes.as_mut(),
            waiting: &mut self.waiting,
        };
        let rest = sprint.run(frame, at.next);
        let Sprint { chunk, until_poll, .. } = sprint;
        (at.chunk, at.next) = (chunk, chunk.quick.len() - rest.left());
        self.until_poll -= steps - until_poll;
        while let Some((chunk, index)) = self.waiting.pop() {
            let Op::Call { to, arguments, needs_value, .. } = chunk.ops[index] else {
                unreachable!("only a call waits")
            };
            let caller = Frame { chunk, next: index + 1, base: at.base };
            self.callers.push((caller, Wanted::in_register(to, needs_value)));
            at.base = arguments.first.address(at.base);
        }
        rest.ending()
    }

    #[inline(always)]
    fn perform(&mut self, at: &mut Frame<'m>) -> Result<(), Stop> {
        let registers = Registers { values: self.values, base: at.base };
        if let Some(entry) = self.performer.perform(registers, at.chunk, at.next - 1)? {
            self.enter(at, entry, at.base + at.chunk.frame_size)?;
            self.performer.hand_over(Registers { values: self.values, base: at.base });
            self.note_entry(at);
            return Ok(());
        }
        // It may have taken a while, as joining two huge lists does.
        self.performer.context.host.interrupt.check()?;
        self.until_poll -= 1 + take_steps() as i64;
        Ok(())
    }

    #[inline(always)]
    fn enter(&mut self, at: &mut Frame<'m>, entry: Entry, base: usize) -> Result<(), Fault> {
        if self.callers.len() == limits::CALL_DEPTH {
            return Err(too_many_calls());
        }
        let chunk = &*self.functions[entry.function as usize];
        if base + chunk.frame_size > self.values.len() {
            grow(self.values, &mut self.charge, base + chunk.frame_size)?;
        }
        self.count_step()?;
        self.callers.push((std::mem::replace(at, Frame { chunk, next: 0, base }), entry.wanted));
        Ok(())
    }

    #[inline(always)]
    fn note_entry(&mut self, at: &Frame) {
        if let Some(acts) = &mut self.performer.context.meter.acts {
            acts.enter(at.chunk.number, &self.values[at.base..], self.callers.len());
        }
    }

    #[inline(always)]
    fn jump(&mut self, at: &mut Frame<'m>, target: Target) -> Result<(), Fault> {
        self.count_step().map(|()| at.next = target as usize)
    }

    /// Every loop jumps or calls, so polling there is enough.
    #[inline(always)]
    fn count_step(&mut self) -> Result<(), Fault> {
        self.until_poll -= 1;
        if self.until_poll <= 0 {
            let steps = self.steps();
            (self.next_poll, self.until_poll) = (steps, 0);
            let Context { meter, host, .. } = &self.performer.context;
            self.next_poll = meter.poll(steps, &host.interrupt)?;
            self.until_poll = (self.next_poll - steps) as i64;
        }
        Ok(())
    }

    fn steps(&self) -> u64 {
        self.next_poll.saturating_add_signed(-self.until_poll) + take_steps()
    }

    fn probe(&mut self, at: &Frame, jumps: bool, gap: Option<i64>) {
        if let Some(probes) = &mut self.performer.context.meter.probes {
            probes.note(at.chunk.offset + at.next - 1, jumps, gap);
        }
    }

    /// Labels the place where the run stopped, and the calls that led there.
    fn explain(&self, stop: Stop, site: &[Span]) -> Diagnostic {
        const MOST_CALLS: usize = 8;
        let mut diagnostic = self.performer.context.surroundings.locate(stop, site);
        // Each place is shown once, innermost first, however often recursion passed it.
        let mut calls: Vec<(Span, usize)> = Vec::new();
        for span in self.callers.iter().rev().map(|(caller, _)| caller.site()[0]) {
            match calls.iter_mut().find(|(known, _)| *known == span) {
                Some((_, times)) => *times += 1,
                None => calls.push((span, 1)),
            }
        }
        if calls.len() > MOST_CALLS {
            calls.drain(MOST_CALLS - 1..calls.len() - 1);
        }
        for (span, times) in calls {
            diagnostic = diagnostic.label(span, message!(called_from_here, times));
        }
        diagnostic
    }
}

#[cold]
fn grow(values: &mut Vec<Value>, charge: &mut Charge, length: usize) -> Result<(), Fault> {
    const SPARE: usize = 64;
    charge.cover(2 * (length + SPARE) * size_of::<Value>())?;
    values.resize(length + SPARE, Value::Nothing);
    Ok(())
}

#[cold]
fn too_many_calls() -> Fault {
    Fault::error("too-many-calls", message!(too_many_calls, limit = limits::CALL_DEPTH))
        .at(Part::Whole)
}
