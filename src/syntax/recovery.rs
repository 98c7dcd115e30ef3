//! Parses past errors, for `check` and for editors.
//!
//! The line of each error is blanked out, byte for byte, and its top-level statement parsed again.
//! So the grammar knows nothing of this, and every span stays true. The brackets of such a line
//! cannot be trusted, so what belongs to it is told by indentation.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Range;

use super::ast::Statement;
use super::errors::SyntaxError;
use super::parser::{parse_from, parse_into};
use super::{Token, tokens, words};
use crate::limits;
use crate::source::{Diagnostic, SourceId, Sources, Span};

/// What could not be parsed.
#[derive(Default)]
pub struct Damage {
    pub errors: Vec<Diagnostic>,
    /// The words of the text that was left out.
    words: BTreeSet<String>,
    /// The blocks whose header was left out, and with it the names that they know.
    orphans: Vec<Span>,
}

impl Damage {
    /// Whether a diagnostic about the rest of the text would stand even with nothing left out.
    pub fn cannot_have_caused(&self, found: &Diagnostic, sources: &Sources) -> bool {
        let is_left_out = |word: &str| self.words.contains(word);
        // A problem's file is read twice, so its spans have two sources.
        let is_orphan = |name: Span| {
            let is_there = |block: &&Span| sources[block.source].name == sources[name.source].name;
            self.orphans.iter().filter(is_there).any(|block| block.bytes().contains(&name.start()))
        };

        match (found.code, &found.labels[..]) {
            ("unreadable" | "bad-include" | "include-cycle", _) => true,
            _ if is_left_out("include") || is_left_out("problem") => false,
            (_, [(name, _)]) if is_orphan(*name) => false,
            ("unknown-name" | "unknown-function", [(name, _)]) => !is_left_out(sources.text(*name)),
            ("unknown-statement", [(name, _)]) => {
                found.fix.is_some() && !is_left_out(sources.text(*name))
            }
            _ => false,
        }
    }
}

/// The statements that can be understood.
pub fn parse_past_errors(text: &str, source: SourceId, damage: &mut Damage) -> Vec<Statement> {
    let (original, mut text, mut start, mut statements) = (text, text.to_owned(), 0, Vec::new());
    let (mut attempts, mut shaken_until) = (0, 0);
    while let Err(error) = parse_into(&text, &mut start, source, &mut statements) {
        let error = missing_brace(&text, start, source).unwrap_or(error);
        let at = error.diagnostic.span().map_or(start, |span| span.start()).max(start);
        attempts += 1;
        let is_last = attempts >= limits::DIAGNOSTICS || error.diagnostic.code == "too-deep";
        // Once a line is gone, the braces around it may no longer pair up.
        if attempts == 1 || at >= shaken_until || !text[at..].starts_with(['{', '}']) {
            damage.errors.push(error.diagnostic);
        }
        shaken_until = Stanza::at(original, top_level_line(original, at)).end.max(shaken_until);

        let stanza = Stanza::at(&text, value_start(&text, start, at));
        damage.orphans.push(source.span(stanza.head.end..stanza.end));
        let patches = [
            stanza.patch(&text, original, error.is_unfinished),
            blank(stanza.head.start..stanza.end),
        ];
        let useful =
            patches.into_iter().find(|(bytes, new)| !is_last && text[bytes.clone()] != *new);
        let (bytes, new) = useful.unwrap_or_else(|| blank(start..text.len()));
        damage.words.extend(words(&text[bytes.clone()]).map(str::to_owned));
        text.replace_range(bytes, &new);
    }
    statements
}

/// A block that lacks its `}` would take in all that follows, and find fault with that.
fn missing_brace(text: &str, start: usize, source: SourceId) -> Option<SyntaxError> {
    let is_code =
        |(token, _): &(Token, _)| !matches!(token, Token::Comment | Token::Symbol(' ' | '\n'));
    let first = start + tokens(&text[start..]).find(is_code)?.1.start;
    let (stanza, mut depth) = (Stanza::at(text, first), 0);
    let mut is_closed = || {
        tokens(&text[first..]).any(|(token, _)| {
            depth +=
                i32::from(token == Token::Symbol('{')) - i32::from(token == Token::Symbol('}'));
            token == Token::Symbol('}') && depth <= 0
        })
    };
    if stanza.is_closed || stanza.end == stanza.head.end || is_closed() {
        return None;
    }
    parse_from(&text[..stanza.end], first, source).err().filter(|error| error.is_unfinished)
}

/// Some bytes, and as many to take their place.
type Patch = (Range<usize>, String);

fn blank(bytes: Range<usize>) -> Patch {
    (bytes.clone(), " ".repeat(bytes.len()))
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn top_level_line(text: &str, at: usize) -> usize {
    let mut starts = text[..at].rmatch_indices('\n').map(|(end, _)| end + 1);
    starts.find(|&start| text[start..].starts_with(char::is_alphabetic)).unwrap_or(0)
}

/// A value over several lines goes whole. Its lines begin no earlier than `start`.
fn value_start(text: &str, start: usize, at: usize) -> usize {
    let line_start = |at: usize| text[start..at].rfind('\n').map_or(start, |end| start + end + 1);
    let (mut open, mut last) = (Vec::new(), Token::Word);
    for (token, bytes) in tokens(&text[start..line_start(at)]) {
        let follows_operator = matches!(last, Token::Symbol('=' | '(' | '[' | ',' | ':'));
        match token {
            Token::Symbol(' ') => continue,
            Token::Symbol('{') if !follows_operator => open.push(None),
            Token::Symbol('(' | '[' | '{') => open.push(Some(start + bytes.start)),
            Token::Symbol(')' | ']' | '}') => drop(open.pop()),
            _ => {}
        }
        last = token;
    }
    line_start(open.into_iter().rev().map_while(|value| value).last().unwrap_or(at))
}

/// A line, those below it that are indented further, and any that then close them.
struct Stanza {
    head: Range<usize>,
    end: usize,
    is_closed: bool,
}

impl Stanza {
    fn at(text: &str, start: usize) -> Self {
        let mut lines = text[start..].split('\n');
        let head = lines.next().unwrap_or_default();
        let (mut end, mut next, mut is_closed) = (start + head.len(), start + head.len(), false);
        for line in lines {
            next += 1 + line.len();
            let is_closer = line.trim_start().starts_with(['}', ')', ']']);
            match indentation(line).cmp(&indentation(head)) {
                _ if line.trim().is_empty() || line.trim_start().starts_with('#') => continue,
                Ordering::Greater => end = next,
                Ordering::Equal if is_closer && end > start + head.len() => {
                    (end, is_closed) = (next, true);
                    if !line.trim_end().ends_with('{') {
                        break;
                    }
                }
                _ => break,
            }
        }
        Self { head: start..start + head.len(), end, is_closed }
    }

    /// Keeps a block of statements, under a header that cannot be wrong.
    fn patch(&self, text: &str, original: &str, is_unfinished: bool) -> Patch {
        const HEADS: [&str; 12] = [
            "if", "else", "while", "for", "repeat", "loop", "fn", "test", "rule", "mistake",
            "game", "picture",
        ];
        let head = &text[self.head.clone()];
        let (code, is_alone) = (head.trim(), self.end == self.head.end);
        let opens = self.is_closed || is_alone && code.ends_with('{');
        let is_header =
            opens && !is_unfinished && words(code).next().is_some_and(|it| HEADS.contains(&it));
        let (kept, end) = match (code.starts_with("} else"), is_header) {
            (true, true) => ("};if 0{", self.head.end),
            (true, false) => ("}", self.end),
            (false, true) => ("if 0{", self.head.end),
            (false, false) => ("", self.end),
        };
        let (bytes, mut new) = blank(self.head.start..end);
        // No token may begin or end inside a character of the original, into which spans point.
        let places = (indentation(head)..new.len())
            .filter(|at| original.as_bytes()[bytes.start + at].is_ascii());
        if places.clone().take(kept.len()).count() == kept.len() {
            for (at, index) in places.zip(0..kept.len()) {
                new.replace_range(at..=at, &kept[index..=index]);
            }
        }
        (bytes, new)
    }
}
