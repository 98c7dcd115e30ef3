//! A problem's compiled code, and the ways to run it.

mod inspection;
mod play;
pub mod schema;

use std::cell::RefCell;
use std::io::{self, Write};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

pub use play::{Play, ReadCase};
use schema::{Code, Field, Schema};

use super::catalog::NoCatalog;
use super::code::{Chunk, Op, Purpose};
use super::context::{Context, Host, Surroundings};
use super::machine::{Halt, Machine};
use super::meter::Meter;
use super::values::{Value, key};
use crate::engine::{Fault, Interrupt, Part};
use crate::games::Mistake;
use crate::message::Translation;
use crate::random::Random;
use crate::source::{Diagnostic, Sources, Span, Status};
use crate::syntax::ast::Word;

type Functions = Rc<[Rc<Chunk>]>;

/// Where things are among a problem's functions.
pub struct Entries {
    /// How many of the variables the input makes. They come first.
    pub inputs: usize,
    pub set_up: u32,
    pub game: Option<u32>,
    pub picture: Option<u32>,
    /// Each with its words.
    pub observations: Vec<(String, u32)>,
    /// The rules too.
    pub functions: Vec<FunctionCode>,
    pub rules: Vec<RuleCode>,
    pub mistakes: Vec<MistakeCode>,
}

pub struct FunctionCode {
    pub name: Box<str>,
    pub index: u32,
    pub parameters: usize,
}

pub struct RuleCode {
    pub sentence: String,
    /// The index that is called, which holds the right body or a mistake's.
    pub called: u32,
    pub body: u32,
}

pub struct MistakeCode {
    pub name: Word,
    pub wrong: String,
    pub right: String,
    pub rule: u32,
    /// What takes the rule's place, and the block that is written. They differ for an addition.
    pub(super) body: u32,
    pub(super) own: u32,
}

/// A problem's compiled code. It holds values, so it stays on its thread.
pub struct Rulebook {
    pub schema: Schema,
    /// The files that it was compiled from.
    pub sources: Sources,
    pub translation: Arc<Translation>,
    /// By the right rules.
    functions: Functions,
    statics: Vec<Value>,
    /// With their addresses.
    variables: Vec<(Box<str>, usize)>,
    entries: Entries,
    pub instructions: usize,
    /// Each `tell`, by its number among the instructions.
    pub tells: Vec<(usize, Span)>,
    /// Whether only playing can show that an input is legal.
    pub game_requires: bool,
    has_prints: bool,
    surroundings: RefCell<(Host, Surroundings)>,
}

impl Rulebook {
    pub(super) fn new(
        mut chunks: Vec<Rc<Chunk>>,
        statics: Vec<Value>,
        variables: Vec<(Box<str>, usize)>,
        schema: Schema,
        compiled_by: &Host,
        entries: Entries,
    ) -> Self {
        let (mut instructions, mut tells, mut requirements) = (0, Vec::new(), 0);
        for (number, chunk) in chunks.iter_mut().map(Rc::make_mut).enumerate() {
            (chunk.number, chunk.offset) = (number as u32, instructions);
            let is_wrong = entries.mistakes.iter().any(|mistake| mistake.own == chunk.number);
            for (index, op) in chunk.ops.iter().enumerate().filter(|_| !is_wrong) {
                match op {
                    Op::JumpUnless { run: Purpose::IsWatched, .. } => {
                        tells.push((instructions + index, chunk.site(index)[0]))
                    }
                    Op::JumpUnless { run: Purpose::ChecksGuarantees, .. } => {
                        requirements += usize::from(!schema.covers(chunk.site(index)[0]))
                    }
                    _ => {}
                }
            }
            instructions += chunk.ops.len();
        }
        let is_print =
            |op: &Op| matches!(op, Op::Builtin { builtin, .. } if builtin.name == "print");
        let has_prints = chunks.iter().any(|chunk| chunk.ops.iter().any(is_print));
        for &RuleCode { called, body, .. } in &entries.rules {
            chunks[called as usize] = Rc::clone(&chunks[body as usize]);
        }
        let (sources, translation) = (compiled_by.sources.clone(), compiled_by.translation.clone());
        let host = Host {
            sources: sources.clone(),
            translation: translation.clone(),
            ..Host::new(NoCatalog)
        };
        let surroundings = RefCell::new((host, Surroundings::new(0)));
        Self {
            schema,
            sources,
            translation,
            functions: chunks.into(),
            statics,
            variables,
            entries,
            instructions,
            tells,
            game_requires: requirements > 0,
            has_prints,
            surroundings,
        }
    }

    /// The numbers of the instructions of a mistake's own body.
    pub fn sites_of(&self, mistake: usize) -> Range<usize> {
        let body = &self.functions[self.mistakes()[mistake].own as usize];
        body.offset..body.offset + body.ops.len()
    }

    pub fn has_game(&self) -> bool {
        self.entries.game.is_some()
    }

    fn game(&self) -> Result<u32, Fault> {
        self.entries.game.ok_or_else(no_game)
    }

    /// Gives an `aim` its own chance.
    pub fn seed(&self, random: Random) {
        self.surroundings.borrow_mut().1.random = random;
    }

    pub fn mistakes(&self) -> &[MistakeCode] {
        &self.entries.mistakes
    }
}

pub fn no_game() -> Fault {
    Fault::error("no-game", message!(no_game))
}

/// A problem's variables, with the rules by which its code runs.
#[derive(Clone)]
pub struct Instance {
    book: Rc<Rulebook>,
    functions: Functions,
    values: Vec<Value>,
    is_right: bool,
    /// Whether the top-level statements have run.
    is_set_up: bool,
}

impl Instance {
    /// Before anything has been read.
    pub fn new(book: &Rc<Rulebook>) -> Self {
        Self {
            book: Rc::clone(book),
            functions: Rc::clone(&book.functions),
            values: book.statics.clone(),
            is_right: true,
            is_set_up: false,
        }
    }

    pub fn book(&self) -> &Rc<Rulebook> {
        &self.book
    }

    pub fn set(&mut self, field: &Field, value: Value) {
        self.values[field.address] = value;
    }

    pub fn variable_mut(&mut self, field: &Field) -> &mut Value {
        &mut self.values[field.address]
    }

    /// The same input under some mistakes. Those on different rules combine.
    pub fn under(&self, mistakes: &[Mistake]) -> Self {
        let mut functions = self.functions.to_vec();
        for mistake in mistakes {
            let MistakeCode { rule, body, .. } = self.book.mistakes()[mistake.position];
            functions[rule as usize] = Rc::clone(&functions[body as usize]);
        }
        let is_right = self.is_right && mistakes.is_empty();
        Self { functions: functions.into(), is_right, ..self.clone() }
    }

    /// The same input for a book that differs only after its `input`.
    pub fn with_book(&self, book: &Rc<Rulebook>) -> Self {
        let mut instance = Self { is_right: false, ..Self::new(book) };
        for &(_, address) in &self.book.variables[..self.book.entries.inputs] {
            instance.values[address] = self.values[address].clone();
        }
        instance
    }

    /// These rules, going on from where another run's set-up has left its variables.
    pub fn taking_over(mut self, other: &Instance) -> Self {
        let (own, others) = (&self.book.variables, &other.book.variables);
        for (&(_, to), &(_, from)) in own.iter().zip(others) {
            self.values[to] = other.values[from].clone();
        }
        Self { is_right: false, is_set_up: true, ..self }
    }

    /// Runs the top-level statements, unless that has been done.
    pub fn set_up(
        &mut self,
        meter: &mut Meter,
        interrupt: &Interrupt,
        output: &mut dyn Write,
    ) -> Result<(), Fault> {
        if !std::mem::replace(&mut self.is_set_up, true) {
            self.call(self.book.entries.set_up, &[], meter, interrupt, output)?;
        }
        Ok(())
    }

    pub fn evaluate(
        &mut self,
        code: Code,
        members: &[Value],
        meter: &mut Meter,
        interrupt: &Interrupt,
    ) -> Result<Value, Fault> {
        let arguments = if code.takes_members { members } else { &[] };
        self.call(code.function, arguments, meter, interrupt, &mut io::sink())
    }

    /// Plays from the input to the answer, with nobody watching.
    pub fn play(&mut self, meter: &mut Meter, interrupt: &Interrupt) -> Result<Value, Fault> {
        self.set_up(meter, interrupt, &mut io::sink())?;
        let game = self.book.game()?;
        meter.is_game = true;
        let answer = self.call(game, &[], meter, interrupt, &mut io::sink());
        meter.is_game = false;
        answer
    }

    /// Whether two runs of one problem have left their variables the same.
    pub fn is_like(&self, other: &Instance) -> bool {
        let is_same = |(one, other): (&Value, &Value)| {
            matches!((one, other), (Value::Nothing, Value::Nothing) | (Value::Function(_), _))
                || key::same(one, other)
        };
        (self.book.variables.iter().zip(&other.book.variables))
            .map(|(&(_, own), &(_, others))| (&self.values[own], &other.values[others]))
            .all(is_same)
    }

    fn call(
        &mut self,
        function: u32,
        arguments: &[Value],
        meter: &mut Meter,
        interrupt: &Interrupt,
        output: &mut dyn Write,
    ) -> Result<Value, Fault> {
        let start = |machine: Machine| machine.call(function, arguments.iter().cloned());
        match self.on_machine(meter, interrupt, output, start)? {
            Halt::Returned(value) | Halt::Answered(value) | Halt::Told(value, ..) => Ok(value),
        }
    }

    fn on_machine(
        &mut self,
        meter: &mut Meter,
        interrupt: &Interrupt,
        output: &mut dyn Write,
        work: impl FnOnce(Machine) -> Result<Halt, Diagnostic>,
    ) -> Result<Halt, Fault> {
        let (host, surroundings) = &mut *self.book.surroundings.borrow_mut();
        host.interrupt = interrupt.clone();
        meter.checks_guarantees = self.is_right;
        let context = Context { meter, surroundings, host, output };
        let halt = work(Machine::new(&self.functions, &mut self.values, context));
        // An `expect` that fails here is a fault of the problem's, not a failed test.
        let halt =
            halt.map_err(|error| error.with_status(Status::Error).carrying(&self.book.sources));
        halt.map_err(|error| error.locate(|span| Some(Part::Text(span))))
    }
}
