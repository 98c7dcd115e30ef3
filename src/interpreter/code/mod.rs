//! What the compiler makes and the machine runs: instructions over registers.

mod flow;
mod op;
pub mod quick;
mod register;

use std::rc::Rc;
use std::sync::Arc;

pub use flow::{Access, Sighting, may_reach};
pub use op::{Op, Operands, Place, Product, Purpose, Target};
use quick::Quick;
pub use register::{Register, Run};

use super::builtins::Builtin;
use super::catalog::{Loadable, WorldMaker};
use super::stage::Stage;
use super::values::paths::Route;
use super::values::{Prototype, Shape};
use crate::source::Span;

/// A function's body, a test, or the top-level code between tests.
#[derive(Clone, Default)]
pub struct Chunk {
    pub ops: Vec<Op>,
    /// One for each instruction, and one more. Empty for code that runs only once.
    pub quick: Vec<Quick>,
    pub frame_size: usize,
    /// In a problem: its index among the functions, and how many instructions come before it.
    pub number: u32,
    pub offset: usize,
    pub cases: Vec<(Arc<dyn Loadable>, WorldMaker)>,
    pub drawings: Vec<Rc<Stage>>,
    pub field_names: Vec<Box<str>>,
    pub routes: Vec<Box<Route>>,
    pub shapes: Vec<Shape>,
    pub prototypes: Vec<Rc<Prototype>>,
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

    /// Puts an instruction before the last one, and gives it that one's site.
    pub fn push_before_last(&mut self, op: Op) {
        let last = self.ops.len() - 1;
        self.push(self.ops[last], self.site(last).to_vec());
        self.ops[last] = op;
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
    /// A variable that is called, where a function of the script's would take its place.
    CalledVariable,
    /// An assignment, or a built-in that may call a function that is a value.
    Change,
    /// The REPL's `_`, with what a script writes for the same value.
    LastValue(String),
    /// An `if` that the REPL took for a value.
    Choice,
}

pub struct Section {
    /// The test's name and where it is written; `None` for top-level code.
    pub test: Option<(String, Span)>,
    pub(super) chunk: Chunk,
    /// For a test, the top-level variables that it may change.
    pub(super) changed: Vec<Register>,
    /// Whether the games that it plays show what their own code prints.
    pub(super) shows_prints: bool,
}
