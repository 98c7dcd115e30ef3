//! The chunk that is being written: its instructions and its registers.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Compiler;
use super::loops::LoopExits;
use super::scopes::Local;
use crate::engine::Fault;
use crate::interpreter::code::{Chunk, Op, Register, Run, Target};
use crate::interpreter::values::Value;
use crate::interpreter::world::World;
use crate::source::Span;
use crate::syntax::ast::Literal;

/// The target of a jump that is still to be patched.
pub(super) const UNPATCHED: Target = Target::MAX;

#[derive(Default)]
pub(super) struct Body {
    pub chunk: Chunk,
    pub is_function: bool,
    /// For a function, the first moment at which it may run. See `RunOrder`.
    pub first_call: usize,
    /// In a problem, the keyword of the part that it is, such as `game`. Empty for other code.
    pub part: &'static str,
    /// Whether all that the function does is change a parameter, and give a value.
    pub only_changes_a_copy: bool,
    /// How many blocks are open; 0 at the top level.
    pub depth: usize,
    /// Those of the open blocks, in the order of their `let`s.
    pub locals: Vec<Local>,
    /// For each name, its positions in `locals`.
    pub named: FxHashMap<Box<str>, Vec<usize>>,
    pub registers_in_use: usize,
    /// The locals that may hold something that another variable holds too.
    pub sharing: BTreeSet<usize>,
    pub loops: Vec<LoopExits>,
    /// Whether the loop that ended last has a `break`.
    pub last_loop_breaks: bool,
    /// A blank world of the current one's kind, and what made it, where that is certain.
    pub world: Option<(World, Span)>,
}

/// Adds to one of a chunk's tables, and gives the index.
pub(super) fn push_indexed<T>(table: &mut Vec<T>, entry: T) -> u32 {
    table.push(entry);
    table.len() as u32 - 1
}

impl Compiler<'_> {
    /// Ends the current chunk, and goes on with another body.
    pub(super) fn finish(&mut self, next: Body) -> Chunk {
        let nothing = self.constant(None);
        // Its value is returned in its first register.
        self.body.chunk.frame_size = self.body.chunk.frame_size.max(1);
        let in_use = self.body.chunk.frame_size as u32;
        self.body.chunk.push(Op::Return { from: nothing, in_use }, []);
        std::mem::replace(&mut self.body, next).chunk
    }

    /// See `Chunk::push` for the site.
    pub(super) fn emit(&mut self, op: Op, site: impl IntoIterator<Item = Span>) {
        self.body.chunk.push(op, site);
    }

    /// Gives its index, to be patched.
    pub(super) fn emit_jump(&mut self, op: Op, site: impl IntoIterator<Item = Span>) -> usize {
        self.emit(op, site);
        self.body.chunk.ops.len() - 1
    }

    pub(super) fn here(&self) -> Target {
        self.body.chunk.ops.len() as Target
    }

    /// Gives these jumps their target.
    pub(super) fn patch(&mut self, jumps: impl IntoIterator<Item = usize>, at: Target) {
        for jump in jumps {
            if let Some(target) = self.body.chunk.ops[jump].target_mut() {
                *target = at;
            }
        }
    }

    pub(super) fn jump(&mut self, span: Span) -> usize {
        self.emit_jump(Op::Jump { target: UNPATCHED }, [span])
    }

    pub(super) fn emit_return(&mut self, from: Register, span: Span) {
        self.emit(Op::Return { from, in_use: self.body.registers_in_use as u32 }, [span]);
    }

    pub(super) fn reserve(&mut self, count: usize) -> usize {
        let first = self.body.registers_in_use;
        self.body.registers_in_use += count;
        self.body.chunk.frame_size = self.body.chunk.frame_size.max(self.body.registers_in_use);
        first
    }

    pub(super) fn local(&mut self) -> Register {
        Register::of_local(self.reserve(1))
    }

    pub(super) fn locals(&mut self, count: usize) -> Run {
        Run::of(Register::of_local(self.reserve(count)), count)
    }

    pub(super) fn temporary(&mut self) -> Register {
        Register::of_temporary(self.reserve(1))
    }

    /// An empty run at the next free register, for `extend_run` to fill.
    pub(super) fn start_run(&mut self) -> Run {
        Run { first: Register::of_temporary(self.reserve(0)), count: 0 }
    }

    pub(super) fn extend_run(&mut self, run: &mut Run) -> Register {
        run.count += 1;
        self.temporary()
    }

    /// Frees the registers that `work` reserves.
    pub(super) fn briefly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let in_use = self.body.registers_in_use;
        let outcome = work(self);
        self.body.registers_in_use = in_use;
        while self.body.sharing.last() >= Some(&in_use) {
            self.body.sharing.pop_last();
        }
        outcome
    }

    pub(super) fn new_static(&mut self, value: Value) -> Register {
        self.statics.push(value);
        Register::of_static(self.statics.len() - 1)
    }

    /// The register that holds a literal, or for `None` nothing.
    pub(super) fn constant(&mut self, literal: Option<Literal>) -> Register {
        *self.program.literals.entry(literal).or_insert_with(|| {
            let register = Register::of_static(self.statics.len());
            self.statics.push(literal.map(Value::from).unwrap_or_default());
            if let Some(Literal::Integer(number)) = literal {
                self.program.integers.insert(register, number);
            }
            register
        })
    }

    pub(super) fn text_constant(&mut self, text: &str, span: Span) -> Register {
        self.made_constant(Value::text(text), span)
    }

    pub(super) fn made_constant(&mut self, made: Result<Value, Fault>, span: Span) -> Register {
        let value = made.unwrap_or_else(|fault| {
            self.report(fault.locate(|_| Some(span)));
            Value::Nothing
        });
        self.new_static(value)
    }
}
