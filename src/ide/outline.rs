//! A document's top-level parts.

use std::ops::Range;

use crate::message::Message;
use crate::source::{SourceId, Span};
use crate::syntax::ast::{Expr, ProblemPart, Statement, StatementKind, Word};
use crate::syntax::{Damage, lifted, parse_past_errors};

pub struct Symbol {
    pub name: String,
    pub kind: SymbolKind,
    pub detail: Message,
    pub bytes: Range<usize>,
    pub name_bytes: Range<usize>,
}

#[derive(Clone, Copy)]
pub enum SymbolKind {
    Variable,
    Function,
    Test,
    Rule,
    Mistake,
    Aim,
    /// Any other part of a problem, such as its `input`.
    Section,
}

pub fn outline(text: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for statement in lifted(parse_past_errors(text, SourceId::UNLISTED, &mut Damage::default())) {
        let Some((kind, detail, names)) = describe(&statement) else { continue };
        symbols.extend(names.into_iter().map(|(name, span)| Symbol {
            // An editor refuses a blank name.
            name: if name.trim().is_empty() { &text[span.bytes()] } else { name }.to_owned(),
            kind,
            detail: detail.clone(),
            bytes: statement.span.bytes(),
            name_bytes: span.bytes(),
        }));
    }
    symbols
}

type Names<'s> = Vec<(&'s str, Span)>;

fn describe(statement: &Statement) -> Option<(SymbolKind, Message, Names<'_>)> {
    fn word(word: &Word) -> (&str, Span) {
        (&word.text, word.span)
    }
    fn string(string: &Expr) -> Names<'_> {
        vec![(string.plain_text().unwrap_or_default(), string.span)]
    }
    let (kind, keyword, names) = match (&statement.kind, statement.part()) {
        (StatementKind::Let(it), _) => {
            (SymbolKind::Variable, "", it.pattern.names().into_iter().map(word).collect())
        }
        (StatementKind::Function(it), _) => (SymbolKind::Function, "fn", vec![word(&it.name)]),
        (StatementKind::Test { name, .. }, _) => (SymbolKind::Test, "test", string(name)),
        (_, part) => match part? {
            ProblemPart::Rule { function, .. } => {
                (SymbolKind::Rule, "rule", vec![word(&function.name)])
            }
            ProblemPart::Mistake { name, rule, .. } => {
                let detail = message!(ide_mistake_of, rule = rule.as_ref()?.text);
                return Some((SymbolKind::Mistake, detail, string(name)));
            }
            ProblemPart::Observation { words, .. } => {
                (SymbolKind::Variable, "observe", string(words))
            }
            ProblemPart::Aim { name, .. } => (SymbolKind::Aim, "aim", string(name)),
            part => {
                let span = statement.span.part(0..part.keyword().len());
                (SymbolKind::Section, "", vec![(part.keyword(), span)])
            }
        },
    };
    Some((kind, Message::verbatim(keyword), names))
}
