//! What the compiler makes and the machine runs: instructions over registers.
//!
//! All registers lie in one vector. The statics come first, which are the constants and the
//! top-level variables. The frames of the running code follow.

use std::rc::Rc;

use super::builtins::Builtin;
use super::stage::Stage;
use super::values::operators::Orderings;
use crate::source::Span;
use crate::syntax::ast::Operator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register(u32);

impl Register {
    const STATIC: u32 = 1 << 31;
    /// Read once. Reading it gives up its value, so that a list has no stale holder to be copied for.
    const TEMPORARY: u32 = 1 << 30;

    pub fn of_static(index: usize) -> Self {
        Self(index as u32 | Self::STATIC)
    }

    pub fn of_local(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn of_temporary(index: usize) -> Self {
        Self(index as u32 | Self::TEMPORARY)
    }

    #[inline(always)]
    pub fn is_static(self) -> bool {
        self.0 & Self::STATIC != 0
    }

    #[inline(always)]
    pub fn is_temporary(self) -> bool {
        self.0 & Self::TEMPORARY != 0
    }

    /// Its index among all registers, while the frame that starts at `base` runs.
    #[inline(always)]
    pub fn address(self, base: usize) -> usize {
        (self.0 & (Self::TEMPORARY - 1)) as usize + if self.is_static() { 0 } else { base }
    }
}

/// Temporaries that lie side by side.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub first: Register,
    pub count: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Operands {
    pub to: Register,
    pub left: Register,
    pub right: Register,
}

/// An instruction's index in its chunk.
pub type Target = u32;

#[derive(Clone, Copy)]
pub enum Op {
    Copy {
        to: Register,
        from: Register,
    },
    Add(Operands),
    Subtract(Operands),
    Multiply(Operands),
    Divide(Operands),
    Remainder(Operands),
    Negate {
        to: Register,
        from: Register,
    },
    Index(Operands),
    /// `name` is an index into `FIELD_NAMES`.
    Field {
        to: Register,
        record: Register,
        name: u8,
    },
    MakeList {
        to: Register,
        items: Run,
    },
    MakeText {
        to: Register,
        parts: Run,
    },

    /// `list += [item]`
    Push {
        list: Register,
        item: Register,
    },
    /// `list[index] = value`
    SetItem {
        list: Register,
        index: Register,
        value: Register,
    },
    /// `variable[i][j] OPERATOR= value`, where the run holds the indices and then the value.
    Update {
        variable: Register,
        path: Run,
        operator: Option<Operator>,
    },
    /// Refuses a top-level variable whose `let` has not run.
    CheckDeclared {
        variable: Register,
    },

    Jump {
        target: Target,
    },
    JumpIf {
        condition: Register,
        is: bool,
        target: Target,
    },
    JumpIfCompares {
        left: Register,
        right: Register,
        operator: Operator,
        orderings: Orderings,
        is: bool,
        target: Target,
    },
    /// Turns a range's two ends into its next value and how many are left.
    StartRange {
        state: Register,
        inclusive: bool,
    },
    /// The same for a count, which is in the second register.
    StartRepeat {
        state: Register,
    },
    NextInRange {
        state: Register,
        variable: Register,
        target: Target,
    },
    /// The state is the list and the next position.
    NextInList {
        state: Register,
        variable: Register,
        target: Target,
    },

    /// The callee's frame starts at `arguments`.
    Call {
        to: Register,
        function: u32,
        arguments: Register,
        needs_value: bool,
    },
    Return {
        from: Register,
    },
    Builtin {
        to: Register,
        builtin: &'static Builtin,
        arguments: Run,
    },
    /// Makes the chunk's drawing with this index the world.
    Draw {
        drawing: u32,
    },
    /// Notes what a failed `expect` saw: both sides of a comparison, or no values.
    Witness {
        sides: Run,
        reads_crash: bool,
    },
    /// Fails the `expect` that was last witnessed.
    Fail {
        message: Register,
    },
}

/// A function's body, a test, or the top-level code between tests.
#[derive(Default)]
pub struct Chunk {
    pub ops: Vec<Op>,
    pub frame_size: usize,
    pub drawings: Vec<Rc<Stage>>,
    /// For each instruction, where its spans end in `spans`.
    sites: Vec<u32>,
    spans: Vec<Span>,
}

impl Chunk {
    /// `site` is the instruction's whole text, and then each of its arguments.
    pub fn push(&mut self, op: Op, site: impl IntoIterator<Item = Span>) {
        self.ops.push(op);
        self.spans.extend(site);
        self.sites.push(self.spans.len() as u32);
    }

    pub fn site(&self, op: usize) -> &[Span] {
        let start = op.checked_sub(1).map_or(0, |before| self.sites[before]);
        &self.spans[start as usize..self.sites[op] as usize]
    }
}

/// A compiled script: its top-level code and its tests, in the order in which they run.
pub struct Script {
    pub sections: Vec<Section>,
    /// In the order of the text, if they were asked for.
    pub references: Vec<Reference>,
}

/// What a stretch of the text was found to mean.
pub struct Reference {
    pub span: Span,
    pub meaning: Meaning,
}

pub enum Meaning {
    /// The name of one of the script's functions, where it is defined or used.
    OwnFunction,
    /// A built-in word, and whether a function of the script's would take its place here.
    Builtin { builtin: &'static Builtin, can_be_hidden: bool },
    /// A plain string that is the path of a file.
    Path(String),
}

pub struct Section {
    /// The test's name and where it is written; `None` for top-level code.
    pub test: Option<(String, Span)>,
    pub(super) chunk: Chunk,
}
