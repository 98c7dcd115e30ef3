//! What the script's editor asks as the user types.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use serde_json::{Value, json};
use tilesim::internals::engine::Interrupt;
use tilesim::internals::ide::{self, CompletionKind, Cursor, Highlight, Workspace};
use tilesim::internals::message::Locale;
use tilesim::internals::source::Sources;
use tilesim::internals::syntax;

use crate::files::{self, MAIN};
use crate::shown::{Shown, byte, mark, place, units};

fn cursor(script: &str, offset: usize, locale: Locale) -> Cursor {
    let workspace =
        Workspace { files: files::around(script), interrupt: Interrupt::default(), locale };
    Cursor { workspace, source: files::source(MAIN, script), offset: byte(script, offset) }
}

/// The class and the length of each piece.
pub fn highlight(script: &str) -> Value {
    let class = |highlight| match highlight {
        Highlight::Comment => "comment",
        Highlight::String => "string",
        Highlight::Literal => "literal",
        Highlight::Keyword => "keyword",
        Highlight::Statement => "statement",
        Highlight::BuiltIn => "built-in",
        Highlight::Plain => "",
    };
    ide::highlight(script).map(|(highlight, text)| json!([class(highlight), units(text)])).collect()
}

pub fn annotate(script: &str) -> Value {
    let Cursor { workspace, source, .. } = cursor(script, 0, Locale::default());
    let mark_with_fix = |it: ide::Annotation| {
        let mut mark = mark(place(script, it.bytes), it.is_warning, &it.message, it.help.as_ref());
        let fix = it.fix.map(|fix| json!({ "place": place(script, fix.bytes), "text": fix.text }));
        mark["fix"] = json!(fix);
        mark
    };
    ide::check(&workspace, source).0.into_iter().map(mark_with_fix).collect()
}

pub fn complete(script: &str, offset: usize) -> Value {
    let Some((start, completions)) = ide::complete(&cursor(script, offset, Locale::default()))
    else {
        return Value::Null;
    };
    let option = |it: ide::Completion| {
        let kind = match it.kind {
            CompletionKind::Keyword => "keyword",
            CompletionKind::Variable => "variable",
            CompletionKind::Function | CompletionKind::Rule => "function",
            CompletionKind::Field | CompletionKind::Setting => "property",
            CompletionKind::Constant | CompletionKind::Problem | CompletionKind::Mistake => {
                "constant"
            }
        };
        json!({ "label": it.label, "kind": kind, "detail": it.detail })
    };
    let options = Value::from_iter(completions.into_iter().map(option));
    json!({ "from": units(&script[..start]), "options": options })
}

pub fn hover(script: &str, offset: usize, locale: Locale) -> Value {
    let found = ide::hover(&cursor(script, offset, locale));
    let Some((bytes, about)) = found else { return Value::Null };
    json!({ "place": place(script, bytes), "html": to_html(&about) })
}

pub fn format(script: &str) -> Result<Value, Shown> {
    let mut sources = Sources::default();
    let id = sources.add(files::source(MAIN, script));
    let formatted = syntax::format(script, id).map_err(|error| Shown::of(&[error], &sources))?;
    Ok(json!(formatted))
}

/// The text may quote a script's comments, so HTML in it is escaped, and links and images dropped.
fn to_html(markdown: &str) -> String {
    let events =
        Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
            Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
            Event::Start(Tag::Link { .. } | Tag::Image { .. }) => None,
            Event::End(TagEnd::Link | TagEnd::Image) => None,
            other => Some(other),
        });
    let mut text = String::new();
    html::push_html(&mut text, events);
    text
}
