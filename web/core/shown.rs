//! Diagnostics and offsets as the page takes them.

use std::ops::Range;

use serde::Serialize;
use serde_json::{Value, json};
use tilesim::internals::engine::Fault;
use tilesim::internals::message::Message;
use tilesim::internals::source::{Diagnostic, SourceId, Sources, Status, render};

/// Some diagnostics, as the terminal shows them.
#[derive(Default, Serialize)]
pub struct Shown {
    text: Message,
    /// The first one's code and message, for those that the page has its own words for.
    code: &'static str,
    message: Message,
    /// Where they point in the text that the user is editing.
    marks: Vec<Value>,
}

impl Shown {
    pub fn of(diagnostics: &[Diagnostic], sources: &Sources) -> Self {
        let Some(first) = diagnostics.first() else { return Self::default() };
        let text = Message::in_each(|locale| {
            Vec::from_iter(diagnostics.iter().map(|it| render(it, sources, false, locale)))
                .join("\n")
        });
        Self { text, code: first.code, message: first.message.clone(), marks: Vec::new() }
    }

    /// With marks for those that point into this source.
    pub fn marking(diagnostics: &[Diagnostic], sources: &Sources, edited: SourceId) -> Self {
        let own_mark = |diagnostic: &Diagnostic| {
            let span = diagnostic.span().filter(|span| span.source == edited)?;
            let (place, is_warning) =
                (place(&sources[edited].text, span.bytes()), diagnostic.status == Status::Success);
            Some(mark(place, is_warning, &diagnostic.message, diagnostic.help.as_ref()))
        };
        let marks = diagnostics.iter().filter_map(own_mark).collect();
        Self { marks, ..Self::of(diagnostics, sources) }
    }
}

impl From<Diagnostic> for Shown {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::of(&[diagnostic], &Sources::default())
    }
}

impl From<Fault> for Shown {
    fn from(fault: Fault) -> Self {
        fault.unlabelled().into()
    }
}

/// A `Mark` of `protocol.ts`, without a fix.
pub fn mark(
    place: [usize; 2],
    is_warning: bool,
    message: &Message,
    help: Option<&Message>,
) -> Value {
    json!({ "place": place, "isWarning": is_warning, "message": message, "help": help })
}

pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn place(text: &str, bytes: Range<usize>) -> [usize; 2] {
    [bytes.start, bytes.end].map(|byte| units(&text[..text.floor_char_boundary(byte)]))
}

/// The byte that so many units of UTF-16 lead to.
pub fn byte(text: &str, units: usize) -> usize {
    let mut of_each_unit =
        text.char_indices().flat_map(|(at, it)| std::iter::repeat_n(at, it.len_utf16()));
    of_each_unit.nth(units).unwrap_or(text.len())
}
