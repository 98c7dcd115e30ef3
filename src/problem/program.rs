//! A problem's .sim code, which any thread may compile for itself, also with a change in it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, OnceLock, Weak};

use rustc_hash::FxHashMap;

use super::best_line;
use super::header::{Header, is_part_of_header};
use super::input::{self, Draft, Node};
use super::slips::{self, Slip};
use super::strings::{self, TRANSLATION_EXTENSION};
use crate::engine::Fault;
use crate::games::{BuiltIn, LineFormat, Quota, Reader};
use crate::interpreter::problem::Rulebook;
use crate::interpreter::{Host, Names, NoCatalog, Options, compile_problem, gather_problem};
use crate::limits;
use crate::message::Translation;
use crate::source::{Diagnostic, Files, Kind, Source, SourceId, Sources, Span, Status};
use crate::syntax::ast::{ProblemPart, Statement, StatementKind};
use crate::syntax::{Piece, lifted, parse_from};

pub struct Program {
    pub(super) header: Header,
    pub(super) sources: Sources,
    pub(super) names: Names,
    pub(super) origin: Origin,
    statements: Vec<Statement>,
    translation: Arc<Translation>,
    translation_file: Option<SourceId>,
    quotas: &'static [Quota],
    /// By the number of a field.
    line_formats: Vec<LineFormat>,
    starts_with_number: OnceLock<bool>,
    slips: OnceLock<Vec<Slip>>,
}

/// What a program is compiled from.
#[derive(Clone)]
pub struct Origin {
    pub file: Source,
    /// What the file may include. One of the library includes nothing.
    pub files: Option<Arc<dyn Files>>,
    /// Definitions that take the place of the file's, the latest last.
    pub amendments: Vec<Source>,
    /// One of the library brings it along. For any other it is looked for beside the file.
    pub translation: Option<Source>,
}

impl Origin {
    pub fn new(file: &Source, files: Option<&Arc<dyn Files>>) -> Self {
        Self {
            file: file.clone(),
            files: files.cloned(),
            amendments: Vec::new(),
            translation: None,
        }
    }

    /// Adds the translation's text to the host's sources, and gives it to the host if it is sound.
    fn translate(&self, host: &mut Host) -> Option<SourceId> {
        let beside = || {
            let path = self.file.path.as_ref()?.with_extension(TRANSLATION_EXTENSION);
            let opened =
                self.files.as_ref().filter(|it| it.exists(&path))?.open(&path, Kind::Script);
            opened.map_err(|error| host.warnings.push(error.with_status(Status::Success))).ok()
        };
        let text = self.translation.clone().or_else(beside)?;
        let id = host.sources.add(text);
        match strings::read_translation(id, &host.sources) {
            Ok(translation) => host.translation = Arc::new(translation),
            Err(warning) => host.warnings.push(warning),
        }
        Some(id)
    }
}

/// How the code is changed before it is compiled.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Edition {
    AsWritten,
    /// With the slip of this number.
    Slipped(usize),
    /// The `let`s that open its `game` are a part of its set-up. See `best_line`.
    Planning,
}

/// `None` for an edition that does not compile.
type Editions = FxHashMap<Edition, Option<Rc<Rulebook>>>;

thread_local! {
    /// Compiled code holds values, which stay on their thread. A thread forgets the code of every
    /// dropped program whenever it compiles another, or drops one.
    static COMPILED: RefCell<Vec<(Weak<Program>, Editions)>> = RefCell::default();
}

fn forget_dropped(compiled: &mut Vec<(Weak<Program>, Editions)>) {
    compiled.retain(|(program, _)| program.strong_count() > 0);
}

impl Drop for Program {
    fn drop(&mut self) {
        let _is_thread_ending =
            COMPILED.try_with(|compiled| forget_dropped(&mut compiled.borrow_mut()));
    }
}

/// The statements that are neither a part of the header nor a test.
fn code(statements: &[Statement]) -> Vec<&Statement> {
    let is_test = |statement: &Statement| matches!(statement.kind, StatementKind::Test { .. });
    statements.iter().filter(|it| !is_part_of_header(it) && !is_test(it)).collect()
}

/// A function or a mistake takes the place of the one of its name, and anything else is added.
fn amend(statements: &mut Vec<Statement>, new: Statement) {
    fn identity(statement: &Statement) -> Option<(bool, &str)> {
        match statement.part() {
            Some(ProblemPart::Mistake { name, .. }) => Some((true, name.plain_text()?)),
            _ => Some((false, &statement.function()?.name.text)),
        }
    }
    match statements
        .iter_mut()
        .find(|old| identity(old).is_some_and(|old| Some(old) == identity(&new)))
    {
        Some(old) => *old = new,
        None => statements.push(new),
    }
}

impl Program {
    pub(super) fn open(
        origin: Origin,
        quotas: &'static [Quota],
        options: &Options,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Arc<Self>, Vec<Diagnostic>> {
        let mut host = Host { sources: Sources::shared(), ..Host::new(NoCatalog) };
        host.files = origin.files.clone().unwrap_or(host.files);
        let program = Self::compile(origin, quotas, options, &mut host);
        let carrying = |diagnostic: Diagnostic| diagnostic.carrying(&host.sources);
        warnings.extend(host.warnings.into_iter().map(carrying));
        program.map_err(|errors| errors.into_iter().map(carrying).collect())
    }

    /// A built-in problem's input. Its rules are in Rust.
    pub(super) fn of(BuiltIn { name, schema, .. }: &BuiltIn) -> Arc<Self> {
        let text = format!("problem \"{name}\"\n{}", schema.code);
        Self::open(
            Origin::new(&Source::new(*name, text), None),
            schema.quotas,
            &Options::default(),
            &mut Vec::new(),
        )
        .expect("the built-in schemas are tested")
    }

    fn compile(
        origin: Origin,
        quotas: &'static [Quota],
        options: &Options,
        host: &mut Host,
    ) -> Result<Arc<Self>, Vec<Diagnostic>> {
        let (file, id) = (&origin.file, host.sources.add(origin.file.clone()));
        let mut statements = gather_problem(id, options, host)?;
        for amendment in &origin.amendments {
            let id = host.sources.add(amendment.clone());
            gather_problem(id, options, host)?
                .into_iter()
                .for_each(|new| amend(&mut statements, new));
        }
        let Some(first) = statements.first().filter(|first| first.is_problem_header()) else {
            let start = statements.first().map_or(id.span(0..0), |first| first.span.part(0..0));
            let message = message!(problem_not_stated, file = file.name);
            return Err(Diagnostic::error("bad-problem", message).at(start).into());
        };
        let header = Header::read(&statements, &host.sources[first.span.source].text)?;
        let translation_file = origin.translate(host);
        let mut book = compile_problem(&code(&statements), first.span, options, host)?;
        book.schema.quotas = quotas;
        let program = Arc::new(Self {
            header,
            sources: host.sources.clone(),
            names: book.names(),
            origin,
            statements,
            translation: Arc::clone(&host.translation),
            translation_file,
            quotas,
            line_formats: input::line_formats(&book.schema),
            starts_with_number: OnceLock::new(),
            slips: OnceLock::new(),
        });
        program.remembered(Edition::AsWritten, || Some(book));
        Ok(program)
    }

    /// This thread's compiled code.
    pub fn book(self: &Arc<Self>) -> Rc<Rulebook> {
        self.edition(Edition::AsWritten).expect("it compiled when it was opened")
    }

    /// The same with a slip in it, if that compiles.
    pub fn with_slip(self: &Arc<Self>, number: usize) -> Option<Rc<Rulebook>> {
        self.edition(Edition::Slipped(number))
    }

    pub(super) fn edition(self: &Arc<Self>, edition: Edition) -> Option<Rc<Rulebook>> {
        self.remembered(edition, || self.compile_edition(edition))
    }

    fn remembered(
        self: &Arc<Self>,
        edition: Edition,
        compile: impl FnOnce() -> Option<Rulebook>,
    ) -> Option<Rc<Rulebook>> {
        COMPILED.with_borrow_mut(|compiled| {
            let known = compiled.iter().position(|(own, _)| own.as_ptr() == Arc::as_ptr(self));
            let position = known.unwrap_or_else(|| {
                forget_dropped(compiled);
                compiled.push((Arc::downgrade(self), Editions::default()));
                compiled.len() - 1
            });
            compiled[position].1.entry(edition).or_insert_with(|| compile().map(Rc::new)).clone()
        })
    }

    fn compile_edition(&self, edition: Edition) -> Option<Rulebook> {
        let (host, mut code) = (&mut Host::new(NoCatalog), code(&self.statements));
        host.sources.adopt(&self.sources);
        host.translation = Arc::clone(&self.translation);
        let (slipped, split);
        match edition {
            Edition::AsWritten => {}
            Edition::Slipped(number) => {
                let slip = &self.slips()[number];
                slipped = reparsed(code[slip.statement].span, slip, host)?;
                code.splice(slip.statement..=slip.statement, &slipped);
            }
            Edition::Planning => {
                split = best_line::split_game(&code, &host.sources)?;
                code.remove(split.0);
                code.extend(&split.1);
            }
        }
        let header = self.statements[0].span;
        let mut book = compile_problem(&code, header, &Options::default(), host).ok()?;
        book.schema.quotas = self.quotas;
        Some(book)
    }

    /// The steps that a case may take.
    pub fn budget(&self, draft: &[Node]) -> u64 {
        self.header.budget(draft)
    }

    /// Reads one case. `effort` is the steps that finding its `some`s may take.
    pub(super) fn read<'t>(
        self: &'t Arc<Self>,
        reader: &mut Reader<'t>,
        effort: u64,
    ) -> Result<Draft, Fault> {
        let format = input::Format {
            lines: &self.line_formats,
            budget: self.budget(&[]),
            is_alone: self.header.most_cases.is_none(),
        };
        input::read(&self.book(), &format, effort, reader).map_err(|it| it.carrying(&self.sources))
    }

    /// One case that tilesim itself holds, unless the judge could not give it.
    pub(super) fn read_legal(self: &Arc<Self>, text: &str) -> Option<Draft> {
        self.read(&mut Reader::of_own_text(text), limits::GUESSING_STEPS).ok()
    }

    /// The legal cases that the file's own tests give.
    pub(super) fn tested_cases(self: &Arc<Self>) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for statement in &self.statements {
            statement.walk(&mut |piece| {
                if let Piece::Statement(Statement { kind, .. }) = piece
                    && let StatementKind::Given { problem: None, lines, .. } = kind
                {
                    let text = self.sources.text(lines.span).trim_matches(['{', '}']);
                    drafts.extend(self.read_legal(&text.replace(';', "\n")));
                }
                true
            });
        }
        drafts
    }

    /// Only then can a title above an input be told from the input itself.
    pub(super) fn starts_with_number(self: &Arc<Self>) -> bool {
        *self.starts_with_number.get_or_init(|| {
            matches!(input::first_value(&self.book()), Node::Integer(_) | Node::Cell(..))
        })
    }

    pub(super) fn slips(&self) -> &[Slip] {
        self.slips.get_or_init(|| slips::derive(&code(&self.statements), &self.sources))
    }

    pub(super) fn check_translation(&self) -> Vec<Diagnostic> {
        let (title, code) =
            ((&*self.header.title, self.statements[0].span), code(&self.statements));
        let check = |file| strings::check_translation(file, title, &code, &self.sources);
        self.translation_file.map(check).unwrap_or_default()
    }

    pub(super) fn text(&self) -> String {
        self.statements.iter().map(|statement| self.sources.text(statement.span)).collect()
    }
}

/// A top-level statement with a slip in it, which may be to leave it out. What a rule holds has
/// been lifted out before.
fn reparsed(statement: Span, slip: &Slip, host: &mut Host) -> Option<Option<Statement>> {
    let mut text = host.sources[statement.source].text[..statement.end()].to_owned();
    text.replace_range(slip.span.bytes(), &slip.replacement);
    let id = host.sources.add(Source::new("", text));
    Some(lifted(parse_from(&host.sources[id].text, statement.start(), id).ok()?).into_iter().next())
}
