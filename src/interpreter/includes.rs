//! Parses a script, putting the statements of each file that it includes in the `include`'s place.

use std::path::PathBuf;

use super::compiler::Program;
use super::context::Host;
use super::options::Options;
use crate::limits;
use crate::source::{Diagnostic, Kind, Source, SourceId, Span};
use crate::syntax::ast::{Expr, ExprKind, Statement, StatementKind};
use crate::syntax::{lifted, parse, parse_past_errors};

const INCLUDE: &str = "include";

pub struct Gatherer<'g> {
    host: &'g mut Host,
    options: &'g Options,
    program: &'g mut Program,
    /// Whether the script has a function of that name, which `include("path")` then calls.
    is_hidden: bool,
    /// The files being read, outermost first, each with the `include` that named it.
    open: Vec<(Option<PathBuf>, Option<Span>)>,
    statements: Vec<Statement>,
}

fn hides_include(statement: &Statement) -> bool {
    matches!(&statement.kind, StatementKind::Function(function) if &*function.name.text == INCLUDE)
}

impl<'g> Gatherer<'g> {
    pub fn gather(
        script: SourceId,
        options: &'g Options,
        host: &'g mut Host,
        program: &'g mut Program,
    ) -> Result<Vec<Statement>, Diagnostic> {
        let is_hidden = program.signatures.contains_key(INCLUDE);
        let mut gatherer =
            Self { host, options, program, is_hidden, open: Vec::new(), statements: Vec::new() };
        gatherer.read(script, None)?;
        Ok(gatherer.statements)
    }

    fn parse(&mut self, id: SourceId) -> Result<Vec<Statement>, Diagnostic> {
        /// A shorter text is parsed before anybody could miss an interrupt.
        const QUICK_BYTES: usize = 32 << 10;
        let source = self.host.sources.share(id);
        if self.options.recovers {
            return Ok(parse_past_errors(&source.text, id, &mut self.host.damage));
        }
        let is_quick = source.text.len() <= QUICK_BYTES;
        let work = move || parse(&source.text, id).map_err(|error| error.diagnostic);
        match is_quick {
            true => work(),
            false => self.host.interrupt.abandoning(work).map_err(Diagnostic::unlabelled)?,
        }
    }

    /// The arguments of `include "path"` or `include("path")`.
    fn arguments<'s>(&self, statement: &'s Statement) -> Option<&'s [Expr]> {
        match &statement.kind {
            StatementKind::Action { word, arguments } if &*word.text == INCLUDE => Some(arguments),
            StatementKind::Expression(Expr { kind: ExprKind::Call(call), .. })
                if &*call.name.text == INCLUDE && !self.is_hidden =>
            {
                Some(&call.arguments.items[..])
                    .filter(|arguments| matches!(arguments, [path] if path.plain_text().is_some()))
            }
            _ => None,
        }
    }

    fn canonical_path(&self, source: &Source) -> Option<PathBuf> {
        source.path.as_ref().map(|path| self.host.files.canonical(path))
    }

    fn read(&mut self, id: SourceId, named_at: Option<Span>) -> Result<(), Diagnostic> {
        let (source, statements) = (self.host.sources.share(id), lifted(self.parse(id)?));
        self.is_hidden |= statements.iter().any(hides_include);
        self.open.push((self.canonical_path(&source), named_at));
        if statements.iter().all(|statement| self.arguments(statement).is_none())
            && self.statements.is_empty()
        {
            self.statements = statements;
        } else {
            for statement in statements {
                match self.arguments(&statement) {
                    Some(arguments) => self.include(&source, statement.span, arguments)?,
                    None => self.statements.push(statement),
                }
            }
        }
        self.program.included.extend(self.open.pop().and_then(|(path, _)| path));
        Ok(())
    }

    fn include(
        &mut self,
        includer: &Source,
        statement: Span,
        arguments: &[Expr],
    ) -> Result<(), Diagnostic> {
        let ([argument], Some(path)) = (arguments, arguments.first().and_then(Expr::plain_text))
        else {
            return Err(Diagnostic::error("bad-include", message!(bad_include))
                .label(statement, message!(must_be_known_label)));
        };
        self.host.files_read += 1;
        self.host.interrupt.check().map_err(|fault| fault.locate(|_| Some(statement)))?;
        let source = self
            .host
            .files
            .open(&includer.resolve(path), Kind::Script)
            .map_err(|error| error.label(argument.span, message!(this_file_label)))?;
        let identity = self.canonical_path(&source);
        if let Some(first) = self.open.iter().position(|(open, _)| *open == identity) {
            let error =
                Diagnostic::error("include-cycle", message!(include_cycle, file = source.name))
                    .at(statement);
            let steps = self.open[first + 1..].iter().filter_map(|(_, named_at)| *named_at);
            return Err(steps
                .take(limits::DIAGNOSTICS)
                .fold(error, |error, span| error.label(span, message!(include_cycle_step))));
        }
        if self.open.len() > limits::DEPTH {
            let message = message!(includes_too_deep, limit = limits::DEPTH);
            return Err(Diagnostic::error("too-deep", message).at(statement));
        }
        if identity.is_some_and(|path| self.program.included.contains(&path)) {
            return Ok(());
        }
        let id = self.host.sources.add(source);
        self.read(id, Some(statement))
    }
}
