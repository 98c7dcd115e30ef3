//! Resolves names to registers and turns statements into chunks. It reports all that can be known
//! without running.

mod actions;
mod assignments;
mod block_values;
mod body;
mod calls;
mod collections;
mod conditions;
mod copies;
mod drawings;
mod expressions;
mod functions;
mod guards;
mod inputs;
mod last_reads;
mod loops;
mod lost_changes;
mod names;
mod played;
mod prechecks;
mod problem_statements;
mod problems;
mod redefinition;
mod rules;
mod run_order;
mod scopes;
mod statements;
mod symbols;

use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use body::Body;
pub use collections::built_in_fields;
use problem_statements::Output;
pub use problems::compile_problem;
use run_order::RunOrder;
use rustc_hash::FxHashMap;
use scopes::defined_twice;
pub use symbols::mentions;

use super::catalog::Loadable;
use super::code::quick::Integers;
use super::code::{Chunk, Meaning, Reference, Register, Script, Section};
use super::context::Host;
use super::mentions::{Mention, Sort};
use super::options::Options;
use super::values::Value;
use crate::limits;
use crate::message::Message;
use crate::source::{Diagnostic, Span, Status, quoted};
use crate::syntax::ast::{Block, Expr, Literal, Statement, StatementKind, Word};

/// What has been declared so far. In the REPL it outlives each input.
#[derive(Clone, Default)]
pub struct Program {
    pub variables: FxHashMap<Box<str>, (Register, Span)>,
    pub signatures: FxHashMap<Box<str>, Signature>,
    pub functions: Vec<Rc<Chunk>>,
    /// Canonical paths.
    pub included: BTreeSet<PathBuf>,
    pub has_checks: bool,
    /// The problem whose file this is, which a `given` need not name.
    pub own_problem: Option<Arc<dyn Loadable>>,
    /// Those of the problems that are written in .sim, and that a `given` or a `load` names.
    pub problems: Vec<Arc<dyn Loadable>>,
    /// What `_` means in the REPL.
    pub last_value: Option<Value>,
    /// Whether a `load` may make a world of some other such problem.
    loads_unknown_problem: bool,
    /// A rule's index among the functions, and that of a body that may be put there.
    rule_bodies: Vec<(u32, u32)>,
    /// The names of the fields of every record that is written.
    pub fields: BTreeSet<Box<str>>,
    literals: FxHashMap<Option<Literal>, Register>,
    pub integers: Integers,
    constants: FxHashMap<&'static str, Register>,
    has_function_values: bool,
    top_level_use: last_reads::TopLevelUse,
}

#[derive(Clone)]
pub struct Signature {
    index: u32,
    parameters: usize,
    /// From the name to the closing parenthesis.
    span: Span,
    only_changes_a_copy: bool,
}

struct Compiler<'c> {
    program: &'c mut Program,
    statics: &'c mut Vec<Value>,
    host: &'c mut Host,
    options: &'c Options,
    /// Those that no `let` has taken yet.
    overrides: Vec<(String, String)>,
    script: &'c [&'c Statement],
    /// Whether this is a problem's own code.
    is_problem: bool,
    /// Whether this code serves only to make up inputs, and so may use chance.
    may_use_chance: bool,
    output: Output,
    run_order: RunOrder<'c>,
    /// Each plain `mistake` of a `rules` whose world is not certain, and whether it is at the top level.
    mistakes_named: Vec<(Word, bool)>,
    /// Where each name has its first top-level `let`.
    top_level_lets: OnceCell<FxHashMap<&'c str, Span>>,
    fields_read: Vec<Word>,
    /// Each call of a `fn` whose value is not used: the name, the call, and an argument that is a path.
    dropped_calls: Vec<(Box<str>, Span, Span)>,
    body: Body,
    errors: Vec<Diagnostic>,
    references: Option<Vec<Reference>>,
}

pub fn compile<'s>(
    script: impl IntoIterator<Item = &'s Statement>,
    options: &Options,
    program: &mut Program,
    statics: &mut Vec<Value>,
    host: &mut Host,
) -> Result<Script, Vec<Diagnostic>> {
    let script = Vec::from_iter(script);
    let mut compiler = Compiler::new(&script, options, program, statics, host);
    let first_new = compiler.program.functions.len();
    compiler.declare_functions();
    compiler.warn_of_duplicate_tests();
    let mut sections = Vec::new();
    for statement in &script {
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
    compiler.check_mistakes_named();
    let mut references = compiler.conclude(first_new, &mut sections)?;
    references.sort_by_key(|reference| (reference.span.source, reference.span.start()));
    Ok(Script { sections, references })
}

impl<'c> Compiler<'c> {
    fn new(
        script: &'c [&'c Statement],
        options: &'c Options,
        program: &'c mut Program,
        statics: &'c mut Vec<Value>,
        host: &'c mut Host,
    ) -> Self {
        let run_order =
            if program.functions.is_empty() { RunOrder::of(script) } else { RunOrder::default() };
        Self {
            run_order,
            program,
            statics,
            host,
            options,
            overrides: options.overrides.clone(),
            script,
            is_problem: false,
            may_use_chance: false,
            output: Output::default(),
            top_level_lets: OnceCell::new(),
            fields_read: Vec::new(),
            dropped_calls: Vec::new(),
            mistakes_named: Vec::new(),
            body: Body::default(),
            errors: Vec::new(),
            references: options.lists_references.then(Vec::new),
        }
    }

    /// Does what needs all the code to be known. The functions from `first_new` on are new.
    fn conclude(
        mut self,
        first_new: usize,
        sections: &mut [Section],
    ) -> Result<Vec<Reference>, Vec<Diagnostic>> {
        self.warn_of_unknown_fields();
        self.warn_of_dropped_copies();
        if self.errors.is_empty() {
            let marked = last_reads::mark(self.program, first_new, sections, &self.host.interrupt);
            self.quicken(&marked, sections);
        }
        self.host.interrupt.check().map_err(Diagnostic::unlabelled)?;
        if self.errors.is_empty() {
            Ok(self.references.unwrap_or_default())
        } else {
            Err(self.errors)
        }
    }

    fn quicken(&mut self, functions: &[usize], sections: &mut [Section]) {
        let Program { functions: all, integers, .. } = self.program;
        functions.iter().for_each(|&index| Rc::make_mut(&mut all[index]).quicken(integers));
        for Section { chunk, .. } in sections.iter_mut().filter(|it| it.chunk.has_loop()) {
            chunk.quicken(integers);
        }
    }

    fn report(&mut self, error: Diagnostic) {
        self.report_lazily(|_| error);
    }

    fn report_at(&mut self, code: &'static str, message: Message, span: Span) {
        self.report(Diagnostic::error(code, message).at(span));
    }

    /// The error is made only if it will be shown, since finding its help may be slow.
    fn report_lazily(&mut self, error: impl FnOnce(&Self) -> Diagnostic) {
        if self.errors.len() < limits::DIAGNOSTICS {
            self.errors.push(error(self));
        }
    }

    fn warn(&mut self, warning: Diagnostic) {
        if self.has_room_to_warn() {
            self.host.warnings.push(warning.with_status(Status::Success));
        }
    }

    fn has_room_to_warn(&self) -> bool {
        self.host.warnings.len() < limits::DIAGNOSTICS
    }

    fn warn_if_wary(&mut self, warning: Diagnostic) {
        if self.options.is_wary {
            self.warn(warning);
        }
    }

    fn text(&self, span: Span) -> &str {
        self.host.sources.text(span)
    }

    fn refer(&mut self, span: Span, meaning: Meaning) {
        if let (Meaning::OwnFunction, Some(_)) = (&meaning, &self.host.mentions) {
            let header = self.program.signatures[self.text(span)].span;
            self.mention(span, header.part(0..span.bytes().len()), Sort::Function);
        }
        if let Some(references) = &mut self.references {
            references.push(Reference { span, meaning });
        }
    }

    fn mention(&mut self, span: Span, declared: Span, sort: Sort) {
        if let Some(mentions) = &mut self.host.mentions {
            mentions.push(Mention { span, declared, sort });
        }
    }

    /// Reports could not tell two tests of one name apart.
    fn warn_of_duplicate_tests(&mut self) {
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

    fn test(&mut self, name: &Expr, body: &Block) -> Section {
        if name.plain_text().is_none() {
            self.report(
                Diagnostic::error("bad-test-name", message!(bad_test_name))
                    .label(name.span, message!(must_be_known_label)),
            );
        }
        let test = Some((name.plain_text().unwrap_or_default().to_owned(), name.span));
        let outer = std::mem::take(&mut self.body);
        self.block(body);
        Section { test, chunk: self.finish(outer), changed: Vec::new(), shows_prints: true }
    }

    fn end_section(&mut self) -> Option<Section> {
        let has_code = !self.body.chunk.ops.is_empty();
        let chunk = has_code.then(|| self.finish(Body::default()))?;
        Some(Section {
            test: None,
            chunk,
            changed: Vec::new(),
            shows_prints: self.options.interactive,
        })
    }

    fn report_unused_overrides(&mut self) {
        for (name, _) in std::mem::take(&mut self.overrides) {
            self.report_lazily(|compiler| {
                let mut known: Vec<&str> =
                    compiler.program.variables.keys().map(|name| &**name).collect();
                known.sort_unstable();
                known.truncate(limits::DIAGNOSTICS);
                let message = message!(unknown_override, name = quoted(&name));
                let error = Diagnostic::error("unknown-name", message);
                match known.is_empty() {
                    true => error.help(message!(unknown_override_help, name)),
                    false => error.choose_from(&name, &known),
                }
            });
        }
    }
}
