//! A chunk's instructions again, as *quick code*: for each, a function that does its common case.
//!
//! Quick code cannot fail. At any other case it stops, having changed nothing, and leaves that
//! instruction to the machine. Each function ends by calling the next one's, which an optimised
//! build turns into a jump. WebAssembly would make it a real call, so there one loop holds them all.

mod branches;
mod calls;
mod data;
mod formulas;
mod kinds;
mod lowering;
mod operands;

use std::rc::Rc;

pub use branches::{gap, items_gone_through, next_in_range, rounds_left};
use kinds::Kind;
pub use lowering::Integers;
use operands::Operands;

use super::{Chunk, Target};
use crate::interpreter::meter::Probes;
use crate::interpreter::values::Value;

/// Takes the registers from the frame's base on. The code starts with the instruction to do.
type Handler = for<'c> fn(&mut [Value], &'c [Quick], &mut Sprint<'_, 'c>) -> Rest;

/// Whether a loop goes from each handler to the next.
const HAS_LOOP: bool = cfg!(target_family = "wasm");

#[derive(Clone, Copy)]
pub struct Quick {
    kind: Kind,
    /// Made for where these operands lie. It calls nothing, so it has no CPU registers to save.
    lean: Handler,
    /// Tried next. It may share, drop, hash and probe.
    full: Handler,
    /// Each an index among the statics if its bit in `statics` is set, and else in the frame.
    slots: [u16; 4],
    statics: u8,
    /// A bit for each operand that is read for the last time.
    last_reads: u8,
    /// What a branch's test gives when it jumps.
    jumps_if: bool,
    pub target: Target,
    /// A literal, a count, or an index into one of the chunk's tables.
    number: i64,
}

impl Quick {
    pub fn is_plain(&self) -> bool {
        matches!(self.kind, Kind::Plain)
    }
}

/// All that a stretch of quick code can reach, other than its frame.
pub struct Sprint<'s, 'c> {
    pub chunk: &'c Chunk,
    pub functions: &'c [Rc<Chunk>],
    pub statics: &'s mut [Value],
    /// Steps. It stops before it takes the last.
    pub until_poll: i64,
    /// Where a handler tells the loop to go on.
    pub upcoming: &'c [Quick],
    pub probes: Option<&'s mut Probes>,
    /// The calls that had not returned when it stopped, the innermost first: each a chunk and an index.
    pub waiting: &'s mut Vec<(&'c Chunk, usize)>,
}

/// Where quick code stopped. It is one word, because a call that gives two is not made a jump.
#[derive(Clone, Copy, PartialEq)]
pub struct Rest(usize);

impl Rest {
    /// It has not stopped. Only the loop sees this.
    const GOES_ON: Self = Self(0b11);

    #[inline(always)]
    fn at(code: &[Quick], ending: Ending) -> Self {
        Self(code.len() << 2 | ending as usize)
    }

    /// How many of the chunk's instructions there are from this one on.
    #[inline(always)]
    pub fn left(self) -> usize {
        self.0 >> 2
    }

    #[inline(always)]
    pub fn ending(self) -> Ending {
        match self.0 & 0b11 {
            0 => Ending::Before,
            1 => Ending::Jumping,
            _ => Ending::Returned,
        }
    }
}

/// How much of that instruction has been done.
#[derive(Clone, Copy)]
pub enum Ending {
    Before,
    /// All but its jump.
    Jumping,
    /// It is a `Return`. The frame holds only the value, in its first register.
    Returned,
}

/// `None` if this is not the common case.
type Done = Option<Flow>;

/// What follows an instruction.
enum Flow {
    Next,
    /// It has done the next instruction too.
    Skip,
    Jump,
    Return,
    Branch {
        jumps: bool,
        gap: Option<i64>,
    },
    /// It has done the test of the next instruction, which is a branch.
    BranchAtNext {
        jumps: bool,
    },
}

impl<'c> Sprint<'_, 'c> {
    /// Where a handler's last call is not made a jump, each instruction takes stack until the sprint
    /// ends. At most 128 of them follow one step, so this keeps that stack well within 1 MiB.
    pub const MOST_STEPS: i64 = {
        let makes_jumps = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
        match env!("OPT_LEVEL").as_bytes() {
            _ if HAS_LOOP => i64::MAX,
            b"0" => 1,
            b"2" | b"3" if makes_jumps && !cfg!(debug_assertions) => i64::MAX,
            _ => 16,
        }
    };

    /// Runs from the instruction with this index, which the chunk's quick code has.
    #[inline(always)]
    pub fn run(&mut self, frame: &mut [Value], index: usize) -> Rest {
        let code = &self.chunk.quick[index..];
        if HAS_LOOP { self.run_in_loop(frame, code) } else { go_on(frame, code, self) }
    }

    #[inline(never)]
    fn run_in_loop(&mut self, frame: &mut [Value], mut code: &'c [Quick]) -> Rest {
        loop {
            match kinds::perform(frame, code, self) {
                Rest::GOES_ON => code = self.upcoming,
                rest => return rest,
            }
        }
    }
}

#[inline(always)]
fn go_on<'c>(frame: &mut [Value], code: &'c [Quick], sprint: &mut Sprint<'_, 'c>) -> Rest {
    match code {
        _ if HAS_LOOP => {
            sprint.upcoming = code;
            Rest::GOES_ON
        }
        [first, ..] => (first.lean)(frame, code, sprint),
        [] => stop(frame, code, sprint),
    }
}

fn stop<'c>(_: &mut [Value], code: &'c [Quick], _: &mut Sprint<'_, 'c>) -> Rest {
    Rest::at(code, Ending::Before)
}

/// The body of every handler.
#[inline(always)]
fn handle<'c, const STATICS: u8>(
    frame: &mut [Value],
    code: &'c [Quick],
    sprint: &mut Sprint<'_, 'c>,
    work: impl FnOnce(&mut Operands<STATICS>) -> Done,
) -> Rest {
    // This spares a second check for the next instruction.
    let [quick, next, ..] = code else { return stop(frame, code, sprint) };
    let (code, jumps, gap) = match work(&mut Operands { frame, sprint, quick, next }) {
        None if Operands::<STATICS>::IS_LEAN => {
            std::hint::cold_path();
            return (quick.full)(frame, code, sprint);
        }
        None => return stop(frame, code, sprint),
        Some(Flow::Next) => return go_on(frame, &code[1..], sprint),
        Some(Flow::Skip) => return go_on(frame, &code[2..], sprint),
        Some(Flow::Return) => return Rest::at(code, Ending::Returned),
        Some(Flow::Jump) => return branch(frame, code, sprint, true),
        Some(Flow::Branch { jumps, gap }) => (code, jumps, gap),
        Some(Flow::BranchAtNext { jumps }) => (&code[1..], jumps, None),
    };
    if !Operands::<STATICS>::IS_LEAN
        && let Some(probes) = &mut sprint.probes
    {
        probes.note(sprint.chunk.offset + sprint.chunk.quick.len() - code.len(), jumps, gap);
    }
    branch(frame, code, sprint, jumps)
}

#[inline(always)]
fn branch<'c>(
    frame: &mut [Value],
    code: &'c [Quick],
    sprint: &mut Sprint<'_, 'c>,
    jumps: bool,
) -> Rest {
    let [quick, following @ ..] = code else { return stop(frame, code, sprint) };
    if !jumps {
        return go_on(frame, following, sprint);
    }
    let (whole, target) = (&sprint.chunk.quick, quick.target as usize);
    if sprint.until_poll <= 1 || target >= whole.len() {
        std::hint::cold_path();
        return Rest::at(code, Ending::Jumping);
    }
    sprint.until_poll -= 1;
    go_on(frame, &whole[target..], sprint)
}
