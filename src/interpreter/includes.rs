//! Parses a script, putting the statements of each file that it includes in the `include`'s place.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::limits;
use crate::source::{Diagnostic, Kind, Source, SourceId, Sources, Span};
use crate::syntax::ast::{Expr, ExprKind, Statement, StatementKind};
use crate::syntax::parse;

pub struct Gatherer<'g> {
    sources: &'g mut Sources,
    /// Canonical paths.
    included: &'g mut BTreeSet<PathBuf>,
    /// The files being read, outermost first, each with the `include` that named it.
    open: Vec<(Option<PathBuf>, Option<Span>)>,
    statements: Vec<Statement>,
}

/// The arguments of `include "path"` or `include("path")`.
fn include_arguments(statement: &Statement) -> Option<&[Expr]> {
    match &statement.kind {
        StatementKind::Action { word, arguments } if &*word.text == "include" => Some(arguments),
        StatementKind::Expression(Expr { kind: ExprKind::Call(call), .. })
            if &*call.name.text == "include" =>
        {
            Some(&call.arguments.items[..])
                .filter(|arguments| matches!(arguments, [path] if path.plain_text().is_some()))
        }
        _ => None,
    }
}

fn identity(source: &Source) -> Option<PathBuf> {
    source.path.as_ref().map(|path| path.canonicalize().unwrap_or_else(|_| path.clone()))
}

impl<'g> Gatherer<'g> {
    pub fn gather(
        script: SourceId,
        sources: &'g mut Sources,
        included: &'g mut BTreeSet<PathBuf>,
    ) -> Result<Vec<Statement>, Diagnostic> {
        let mut gatherer = Self { sources, included, open: Vec::new(), statements: Vec::new() };
        gatherer.read(script, None)?;
        Ok(gatherer.statements)
    }

    fn read(&mut self, id: SourceId, named_at: Option<Span>) -> Result<(), Diagnostic> {
        let source = self.sources.share(id);
        let statements = parse(&source.text, id).map_err(|error| error.diagnostic)?;
        self.open.push((identity(&source), named_at));
        if statements.iter().all(|statement| include_arguments(statement).is_none())
            && self.statements.is_empty()
        {
            self.statements = statements;
        } else {
            for statement in statements {
                match include_arguments(&statement) {
                    Some(arguments) => self.include(&source, statement.span, arguments)?,
                    None => self.statements.push(statement),
                }
            }
        }
        self.included.extend(self.open.pop().and_then(|(path, _)| path));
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
            return Err(Diagnostic::error("bad-include", "`include` takes one plain string")
                .label(statement, "must be known before the script runs")
                .help("write `include \"file.sim\"`, with no `{ }` in the path"));
        };
        let source = Source::open(&includer.resolve(path), Kind::Script)
            .map_err(|error| error.label(argument.span, "this file"))?;
        let identity = identity(&source);
        if let Some(first) = self.open.iter().position(|(open, _)| *open == identity) {
            let error =
                Diagnostic::error("include-cycle", format!("{} includes itself", source.name))
                    .label(statement, "this closes the cycle")
                    .help("move what the files share into a file of its own");
            let steps = self.open[first + 1..].iter().filter_map(|(_, named_at)| *named_at);
            return Err(steps
                .take(limits::DIAGNOSTICS)
                .fold(error, |error, span| error.label(span, "by way of this")));
        }
        if self.open.len() > limits::DEPTH {
            return Err(Diagnostic::error(
                "too-deep",
                format!("files include each other more than {} deep", limits::DEPTH),
            )
            .label(statement, "one too many")
            .help("include the files side by side, from one script"));
        }
        if identity.is_some_and(|path| self.included.contains(&path)) {
            return Ok(());
        }
        let id = self.sources.add(source);
        self.read(id, Some(statement))
    }
}
