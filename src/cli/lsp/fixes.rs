//! Edits: those that a diagnostic's help spells out, and the formatter's.

use std::collections::HashMap;
use std::ops::Range;

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, CodeActionParams, DocumentFormattingParams,
    TextEdit, WorkspaceEdit,
};

use super::documents::{Documents, Lines, line_at};
use super::server::Reply;
use super::{commands, diagnostics};
use crate::interpreter::function_names;
use crate::source::{Diagnostic, SourceId};
use crate::syntax::{self, KEYWORDS, Token, tokens, words};

pub struct Fix {
    bytes: Range<usize>,
    text: String,
}

impl Fix {
    /// Much help is only an example. This knows the kinds that can be pasted in as they are.
    pub fn of(found: &Diagnostic, text: &str) -> Option<Self> {
        let (help, bytes) = (found.help.as_deref()?, found.span()?.bytes());
        let wrong = text.get(bytes.clone())?;
        let (lead, rest) = help.rsplit_once(" is written `").or_else(|| help.split_once('`'))?;
        let (advised, tail) = rest.split_once('`')?;
        let text = match (found.code, wrong) {
            _ if lead == "did you mean " && wrong.starts_with('"') => {
                syntax::string_literal(advised)
            }
            _ if lead == "did you mean " && is_word(wrong) => advised.to_owned(),
            _ if lead.ends_with("is declared with ") || lead.ends_with("use quotes: ") => {
                advised.to_owned()
            }
            ("needs-parentheses", _) => format!("({wrong})"),
            (_, "&&" | "||" | "===" | "<>" | "++" | "!" | "elif") => {
                let before = if text[..bytes.start].ends_with([' ', '(', '\n']) { "" } else { " " };
                let after =
                    if wrong == "++" || text[bytes.end..].starts_with(' ') { "" } else { " " };
                format!("{before}{}{after}", advised.trim_end_matches(" x"))
            }
            ("foreign-spelling" | "unknown-function", _) if tail.is_empty() => {
                return Self::of_call(text, bytes, advised);
            }
            _ => return None,
        };
        Some(Self { bytes, text })
    }

    /// For `name(…)` or `variable.name(…)`, unless the advice has a word that is only a placeholder.
    fn of_call(text: &str, name: Range<usize>, advised: &str) -> Option<Self> {
        let (line, mut depth) = (line_at(text, name.start), 0);
        let (_, close) = tokens(&text[name.end..line.end]).find(|(token, _)| {
            depth +=
                i32::from(*token == Token::Symbol('(')) - i32::from(*token == Token::Symbol(')'));
            depth <= 0
        })?;
        let start = match text[line.start..name.start].strip_suffix('.') {
            None => name.start,
            Some(before) => {
                let holder = words(before).last().filter(|holder| before.ends_with(holder))?;
                let earlier =
                    Some(&before[..before.len() - holder.len()]).filter(|it| !it.ends_with('.'))?;
                line.start + earlier.len()
            }
        };
        let bytes = start..name.end + close.end;
        let is_known = |word: &str| {
            words(&text[bytes.clone()]).chain(KEYWORDS).any(|known| known == word)
                || function_names().any(|known| known == word)
        };
        let is_sound = text[name.end..].starts_with('(')
            && !advised.contains('…')
            && words(advised).all(is_known);
        is_sound.then(|| Self { bytes, text: advised.to_owned() })
    }
}

fn is_word(text: &str) -> bool {
    words(text).next() == Some(text)
}

pub fn actions(
    documents: &Documents,
    params: CodeActionParams,
) -> Reply<Option<Vec<CodeActionOrCommand>>> {
    let (uri, range) = (&params.text_document.uri, params.range);
    let text = documents.source(uri)?.text;
    let (lines, mut actions) = (Lines::of(&text), Vec::new());
    for (diagnostic, fix) in diagnostics::checked(documents, uri) {
        let is_near = diagnostic.range.start.line <= range.end.line
            && range.start.line <= diagnostic.range.end.line;
        let Some(Fix { bytes, text }) = fix.filter(|_| is_near) else { continue };
        let title = format!("Write `{}`", text.trim());
        let edits = HashMap::from([(uri.clone(), vec![TextEdit::new(lines.range(bytes), text)])]);
        actions.push(CodeActionOrCommand::CodeAction(CodeAction {
            title,
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![diagnostic]),
            edit: Some(WorkspaceEdit::new(edits)),
            is_preferred: Some(true),
            ..CodeAction::default()
        }));
    }
    if params.context.only.is_none() {
        actions.extend(
            commands::offered(&text, uri, range.start)
                .into_iter()
                .map(CodeActionOrCommand::Command),
        );
    }
    Ok(Some(actions))
}

/// A text with an error is left as it is, in silence, since editors format on each save.
pub fn format(
    documents: &Documents,
    params: DocumentFormattingParams,
) -> Reply<Option<Vec<TextEdit>>> {
    let uri = &params.text_document.uri;
    let text = documents.source(uri)?.text;
    let formatted =
        syntax::format(&text, SourceId::UNLISTED).ok().filter(|formatted| *formatted != text);
    let whole = Lines::of(&text).range(0..text.len());
    let edit =
        formatted.map(|new| TextEdit::new(whole, new.replace('\n', documents.line_end(uri))));
    Ok(Some(edit.into_iter().collect()))
}
