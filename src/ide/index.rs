//! A document's statements and names, with those of the files that it includes.

use std::collections::BTreeSet;
use std::ops::Range;

use super::workspace::{Cursor, Workspace};
use crate::catalog::Listing;
use crate::games::BUILT_IN;
use crate::interpreter::{
    Host, Mention, NoCatalog, Options, Sort, function_names, gather_problem, is_statement,
    mentions, value_names,
};
use crate::source::{Source, SourceId, Sources, Span};
use crate::syntax::ast::*;
use crate::syntax::{Damage, Piece, Token, lifted, parse_past_errors, tokens};

pub struct NameIndex {
    pub sources: Sources,
    /// The document's.
    pub id: SourceId,
    pub statements: Vec<Statement>,
    /// In the order of the text.
    pub mentions: Vec<Mention>,
    /// Whether all could be read and parsed, so that no mention is missing.
    pub is_whole: bool,
}

impl NameIndex {
    pub fn new(workspace: &Workspace, source: Source) -> Self {
        let mut host = Host { files: workspace.files.clone(), ..Host::new(NoCatalog) };
        let id = host.sources.add(source);
        let gathered =
            gather_problem(id, &Options { recovers: true, ..Options::default() }, &mut host);
        let is_whole = gathered.is_ok() && host.damage.errors.is_empty();
        let statements = gathered.unwrap_or_else(|_| {
            lifted(parse_past_errors(&host.sources[id].text, id, &mut Damage::default()))
        });
        let mentions = mentions(&statements, &mut host);
        let mut index = Self { sources: host.sources, id, statements, mentions, is_whole };
        index.mentions.extend(index.mentions_by_name());
        index.mentions.sort();
        index.mentions.dedup_by_key(|mention| mention.span);
        index
    }

    pub fn at(cursor: &Cursor) -> Self {
        Self::new(&cursor.workspace, cursor.source.clone())
    }

    pub fn source(&self) -> &Source {
        &self.sources[self.id]
    }

    pub fn text(&self) -> &str {
        &self.source().text
    }

    pub fn is_problem(&self) -> bool {
        self.statements.first().is_some_and(Statement::is_problem_header)
    }

    pub fn walk<'i>(&'i self, mut visit: impl FnMut(&Piece<'i>)) {
        for statement in &self.statements {
            statement.walk(&mut |piece| {
                visit(piece);
                true
            });
        }
    }

    pub fn declarations(&self) -> impl Iterator<Item = (&str, &Mention)> {
        let declarations = self.mentions.iter().filter(|mention| mention.span == mention.declared);
        declarations.map(|mention| (self.sources.text(mention.span), mention))
    }

    /// In a problem: a mistake's rule, what an `aim` narrows, `state.name`, and the names that its
    /// tests do not declare themselves.
    fn mentions_by_name(&self) -> Vec<Mention> {
        let mut named = Vec::new();
        let mut note = |word: &'_ Word, sort| named.push((word.span, sort));
        self.walk(|piece| match piece {
            Piece::Statement(statement) => match statement.part() {
                Some(ProblemPart::Mistake { rule: Some(rule), .. }) => note(rule, Sort::Function),
                Some(ProblemPart::Aim { fields, .. }) => {
                    fields.items.iter().for_each(|field| note(&field.name, Sort::TopLevel))
                }
                _ => {}
            },
            Piece::Expr(Expr { kind: ExprKind::Field(holder, name), .. })
                if holder.name() == Some("state") =>
            {
                note(name, Sort::TopLevel)
            }
            _ => {}
        });
        let known = BTreeSet::from_iter(self.mentions.iter().map(|mention| mention.span));
        for test in
            self.statements.iter().filter(|it| matches!(it.kind, StatementKind::Test { .. }))
        {
            test.for_each_name(&mut |name, span| {
                let is_call = self.sources[span.source].text[span.end()..].starts_with('(');
                let sorts = match is_call {
                    true if function_names().all(|it| it != name) => &[Sort::Function][..],
                    false if value_names().all(|it| it != name) => {
                        &[Sort::TopLevel, Sort::Function]
                    }
                    _ => &[],
                };
                let is_free = !known.contains(&span) && !is_statement(name);
                named.extend(sorts.iter().filter(|_| is_free).map(|sort| (span, *sort)));
            });
        }
        let resolve = |(span, sort): (Span, Sort)| {
            let written = self.sources.text(span);
            let (_, found) =
                self.declarations().find(|(name, it)| *name == written && it.sort == sort)?;
            Some(Mention { span, ..*found })
        };
        named.into_iter().filter(|_| self.is_problem()).filter_map(resolve).collect()
    }

    /// The cursor may stand just after it.
    pub fn mention_at(&self, offset: usize) -> Option<Mention> {
        self.mentions.iter().copied().find(|mention| self.touches(mention.span, offset))
    }

    fn touches(&self, span: Span, offset: usize) -> bool {
        span.source == self.id && (span.start()..=span.end()).contains(&offset)
    }

    pub fn function(&self, name: &str) -> Option<(&Statement, &Function)> {
        let mut functions = self.statements.iter().filter_map(|it| Some((it, it.function()?)));
        functions.find(|(_, function)| *function.name.text == *name)
    }

    /// As in `walk(from, to)`.
    pub fn signature(&self, function: &Function) -> &str {
        self.sources.text(function.name.span.through(function.parameters.span))
    }

    /// The fields of the records of a problem's `input`.
    pub fn members(&self) -> Vec<&Word> {
        fn gather<'l>(lines: &'l [InputLine], is_inner: bool, found: &mut Vec<&'l Word>) {
            for line in lines {
                let InputLineKind::Fields(fields) = &line.kind else { continue };
                for field in fields {
                    found.extend(is_inner.then_some(&field.name));
                    if let Content::Members(members) = &field.content {
                        gather(&members.items, true, found);
                    }
                }
            }
        }
        let mut found = Vec::new();
        for part in self.statements.iter().filter_map(Statement::part) {
            if let ProblemPart::Input(lines) = part {
                gather(&lines.items, false, &mut found);
            }
        }
        found
    }

    /// The problems that come with tilesim, and whose worlds a script or the files that it includes make.
    pub fn problems(&self) -> Vec<&'static Listing> {
        let files =
            BTreeSet::from_iter(self.statements.iter().map(|it| it.span.source).chain([self.id]));
        let mut names = BTreeSet::new();
        for text in files.into_iter().map(|id| &self.sources[id].text) {
            let mut last = "";
            for (_, bytes) in non_space_tokens(text) {
                match (last, &text[bytes.clone()]) {
                    ("load" | "given", name) => names.extend([name.trim_matches('"')]),
                    ("" | "\n" | ";" | "{", "field") => names.extend(["robots"]),
                    ("" | "\n" | ";" | "{", word) => {
                        let all = BUILT_IN.iter().map(|it| it.name);
                        names.extend(all.filter(|name| name.split('-').next() == Some(word)))
                    }
                    _ => {}
                }
                last = &text[bytes];
            }
        }
        names.into_iter().filter_map(|name| Listing::named(name).ok()).collect()
    }

    /// The document's tokens that start before an offset, without its spaces.
    pub fn tokens_before(&self, offset: usize) -> Vec<(Token, Range<usize>)> {
        non_space_tokens(self.text()).take_while(|(_, bytes)| bytes.start < offset).collect()
    }
}

pub fn non_space_tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    tokens(text).filter(|(token, _)| !matches!(token, Token::Symbol(' ' | '\t')))
}
