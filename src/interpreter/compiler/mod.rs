//! Resolves names to registers and turns statements into chunks. It reports all that can be known
//! without running.

mod actions;
mod conditions;
mod drawings;
mod expressions;
mod names;
mod rehearsal;
mod statements;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::code::{Chunk, Meaning, Op, Reference, Register, Run, Script, Section, Target};
use super::context::Host;
use super::values::Value;
use crate::english::{choices, quoted};
use crate::games::World;
use crate::limits;
use crate::source::{Diagnostic, Span, Status, did_you_mean};
use crate::syntax::ast::{Block, Expr, Function, Literal, Statement, StatementKind, Word};

/// What has been declared so far. In the REPL it outlives each input.
#[derive(Clone, Default)]
pub struct Program {
    pub variables: FxHashMap<Box<str>, (Register, Span)>,
    pub signatures: FxHashMap<Box<str>, Signature>,
    pub functions: Vec<Rc<Chunk>>,
    /// Canonical paths.
    pub included: BTreeSet<PathBuf>,
    pub has_checks: bool,
    literals: FxHashMap<Option<Literal>, Register>,
}

#[derive(Clone)]
pub struct Signature {
    index: u32,
    parameters: usize,
    /// From the name to the closing parenthesis.
    span: Span,
}

#[derive(Default)]
pub struct Options {
    /// Whether a bare expression prints its value, as in the REPL.
    pub interactive: bool,
    /// Names of top-level variables, and the text to give them instead of their own value.
    pub overrides: Vec<(String, String)>,
    pub lists_references: bool,
}

/// The chunk being written.
#[derive(Default)]
struct Body {
    chunk: Chunk,
    is_function: bool,
    /// How many blocks are open; 0 at the top level.
    depth: usize,
    /// For each name, the registers that it has in the open blocks, innermost last.
    locals: FxHashMap<Box<str>, Vec<Register>>,
    /// The names of `locals` in the order of their `let`s.
    declared: Vec<Box<str>>,
    registers_in_use: usize,
    loops: Vec<LoopExits>,
    /// A blank world of the current one's kind, and what made it, where that is certain.
    world: Option<(World, Span)>,
}

/// The jumps of a loop's `break`s and `continue`s, to be aimed once its end is known.
#[derive(Default)]
struct LoopExits {
    breaks: Vec<usize>,
    continues: Vec<usize>,
}

struct Compiler<'c> {
    program: &'c mut Program,
    statics: &'c mut Vec<Value>,
    host: &'c mut Host,
    interactive: bool,
    overrides: Vec<(String, String)>,
    script: &'c [Statement],
    body: Body,
    errors: Vec<Diagnostic>,
    references: Option<Vec<Reference>>,
}

pub fn compile(
    script: &[Statement],
    options: &Options,
    program: &mut Program,
    statics: &mut Vec<Value>,
    host: &mut Host,
) -> Result<Script, Vec<Diagnostic>> {
    let mut compiler = Compiler {
        program,
        statics,
        host,
        interactive: options.interactive,
        overrides: options.overrides.clone(),
        script,
        body: Body::default(),
        errors: Vec::new(),
        references: options.lists_references.then(Vec::new),
    };
    compiler.declare_functions();
    compiler.warn_of_namesakes();
    let mut sections = Vec::new();
    for statement in script {
        match &statement.kind {
            StatementKind::Function(function) => compiler.function(function),
            StatementKind::Test { name, body } => {
                sections.extend(compiler.end_section());
                sections.push(compiler.test(name, body));
            }
            _ => compiler.statement(statement),
        }
    }
    sections.extend(compiler.end_section());
    compiler.report_unused_overrides();
    compiler.host.interrupt.check().map_err(Diagnostic::unlabelled)?;
    let mut references = compiler.references.unwrap_or_default();
    references.sort_by_key(|reference| (reference.span.source, reference.span.start()));
    match compiler.errors.is_empty() {
        true => Ok(Script { sections, references }),
        false => Err(compiler.errors),
    }
}

impl Compiler<'_> {
    /// The error is made only if it will be shown, since finding its help may be slow.
    fn report(&mut self, error: impl FnOnce(&Self) -> Diagnostic) {
        if self.errors.len() < limits::DIAGNOSTICS {
            self.errors.push(error(self));
        }
    }

    fn warn(&mut self, warning: Diagnostic) {
        if self.host.warnings.len() < limits::DIAGNOSTICS {
            self.host.warnings.push(warning.with_status(Status::Success));
        }
    }

    fn refer(&mut self, span: Span, meaning: Meaning) {
        if let Some(references) = &mut self.references {
            references.push(Reference { span, meaning });
        }
    }

    /// Reports could not tell two tests of one name apart.
    fn warn_of_namesakes(&mut self) {
        let mut named: FxHashMap<&str, Span> = FxHashMap::default();
        for statement in self.script {
            if let StatementKind::Test { name, .. } = &statement.kind
                && let Some(text) = name.plain_text()
                && let Some(first) = named.insert(text, name.span)
            {
                let name = Word { text: text.into(), span: name.span };
                self.warn(defined_twice("test", &name, first));
            }
        }
    }

    /// Functions can be called above their definition. In the REPL a new definition takes the
    /// place of an old one for its callers too, unless it has another number of parameters.
    fn declare_functions(&mut self) {
        let mut defined: FxHashMap<&str, Span> = FxHashMap::default();
        for statement in self.script {
            let StatementKind::Function(function) = &statement.kind else { continue };
            let Function { name, parameters, .. } = &**function;
            if let Some(first) = defined.insert(&name.text, name.span) {
                self.report(|_| defined_twice("function", name, first));
                continue;
            }
            let (span, parameters) = (name.span.through(parameters.span), parameters.items.len());
            let replaced =
                self.program.signatures.get(&name.text).filter(|old| old.parameters == parameters);
            let index = replaced.map_or(self.program.functions.len() as u32, |old| old.index);
            self.program
                .functions
                .resize(self.program.functions.len().max(index as usize + 1), Rc::default());
            self.program
                .signatures
                .insert(name.text.clone(), Signature { index, parameters, span });
        }
    }

    fn function(&mut self, function: &Function) {
        self.refer(function.name.span, Meaning::OwnFunction);
        let chunk = self.separately(true, &function.body, |compiler| {
            let mut named: FxHashMap<&str, Span> = FxHashMap::default();
            for parameter in &function.parameters.items {
                if let Some(first) = named.insert(&parameter.text, parameter.span) {
                    compiler.report(|_| defined_twice("parameter", parameter, first));
                }
                let register = compiler.local();
                compiler.bind(parameter, register);
            }
        });
        let index = self.program.signatures[&function.name.text].index;
        self.program.functions[index as usize] = Rc::new(chunk);
    }

    fn test(&mut self, name: &Expr, body: &Block) -> Section {
        if name.plain_text().is_none() {
            self.report(|_| {
                Diagnostic::error("bad-test-name", "a test's name must be a plain string")
                    .label(name.span, "must be known before the script runs")
                    .help("write `\\{` for a brace, or put the value in the message of an `expect`")
            });
        }
        let test = Some((name.plain_text().unwrap_or_default().to_owned(), name.span));
        Section { test, chunk: self.separately(false, body, |_| {}) }
    }

    /// Compiles a block into a chunk of its own.
    fn separately(
        &mut self,
        is_function: bool,
        block: &Block,
        prepare: impl FnOnce(&mut Self),
    ) -> Chunk {
        let outer = std::mem::replace(&mut self.body, Body { is_function, ..Body::default() });
        prepare(self);
        self.block(block);
        self.finish(outer)
    }

    fn end_section(&mut self) -> Option<Section> {
        let has_code = !self.body.chunk.ops.is_empty();
        has_code.then(|| Section { test: None, chunk: self.finish(Body::default()) })
    }

    /// Ends the current chunk, and goes on with another body.
    fn finish(&mut self, next: Body) -> Chunk {
        let nothing = self.constant(None);
        self.body.chunk.push(Op::Return { from: nothing }, []);
        std::mem::replace(&mut self.body, next).chunk
    }

    fn report_unused_overrides(&mut self) {
        for (name, _) in std::mem::take(&mut self.overrides) {
            self.report(|compiler| {
                let mut known: Vec<&str> =
                    compiler.program.variables.keys().map(|name| &**name).collect();
                known.sort_unstable();
                known.truncate(limits::DIAGNOSTICS);
                let help =
                    did_you_mean(&name, known.iter().copied()).unwrap_or_else(|| {
                        match known.is_empty() {
                            true => format!("declare it in the script: `let {name} = …`"),
                            false => format!("choose from {}", choices(known)),
                        }
                    });
                Diagnostic::error(
                    "unknown-name",
                    format!("`--let` finds no top-level `let` of {}", quoted(&name)),
                )
                .help(help)
            });
        }
    }

    /// Adds an instruction, and gives its index. See `Chunk::push` for the site.
    fn emit(&mut self, op: Op, site: impl IntoIterator<Item = Span>) -> usize {
        self.body.chunk.push(op, site);
        self.body.chunk.ops.len() - 1
    }

    fn here(&self) -> Target {
        self.body.chunk.ops.len() as Target
    }

    /// Gives these jumps their target.
    fn aim(&mut self, jumps: impl IntoIterator<Item = usize>, at: Target) {
        for jump in jumps {
            if let Op::Jump { target }
            | Op::JumpIf { target, .. }
            | Op::JumpIfCompares { target, .. } = &mut self.body.chunk.ops[jump]
            {
                *target = at;
            }
        }
    }

    fn jump(&mut self, span: Span) -> usize {
        self.emit(Op::Jump { target: 0 }, [span])
    }

    fn reserve(&mut self, count: usize) -> usize {
        let first = self.body.registers_in_use;
        self.body.registers_in_use += count;
        self.body.chunk.frame_size = self.body.chunk.frame_size.max(self.body.registers_in_use);
        first
    }

    fn local(&mut self) -> Register {
        Register::of_local(self.reserve(1))
    }

    fn temporary(&mut self) -> Register {
        Register::of_temporary(self.reserve(1))
    }

    /// An empty run at the next free register, for `extend_run` to fill.
    fn start_run(&mut self) -> Run {
        Run { first: Register::of_temporary(self.reserve(0)), count: 0 }
    }

    fn extend_run(&mut self, run: &mut Run) -> Register {
        run.count += 1;
        self.temporary()
    }

    /// Frees the registers that `work` reserves.
    fn briefly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let in_use = self.body.registers_in_use;
        let outcome = work(self);
        self.body.registers_in_use = in_use;
        outcome
    }

    fn new_static(&mut self, value: Value) -> Register {
        self.statics.push(value);
        Register::of_static(self.statics.len() - 1)
    }

    /// The register that holds a literal, or for `None` nothing.
    fn constant(&mut self, literal: Option<Literal>) -> Register {
        *self.program.literals.entry(literal).or_insert_with(|| {
            self.statics.push(literal.map(Value::from).unwrap_or_default());
            Register::of_static(self.statics.len() - 1)
        })
    }

    fn text_constant(&mut self, text: &str, span: Span) -> Register {
        let value = Value::text(text).unwrap_or_else(|fault| {
            self.report(|_| fault.locate(|_| Some(span)));
            Value::Nothing
        });
        self.new_static(value)
    }
}

fn defined_twice(noun: &str, name: &Word, first: Span) -> Diagnostic {
    Diagnostic::error(
        "defined-twice",
        format!("the {noun} {} is defined twice", quoted(&name.text)),
    )
    .label(name.span, "again here")
    .label(first, "first here")
    .help("give one of them another name")
}
