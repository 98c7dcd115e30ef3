//! A rough split of any text into tokens, for work on text that may not parse: highlighting as
//! the user types, and finding names.

use std::ops::Range;

use super::grammar::word_length;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Comment,
    /// A stretch of a string, from a quote or an interpolation to the next.
    Text,
    Number,
    Word,
    Symbol(char),
}

/// The tokens in order, with their bytes. Together they are the whole text.
pub fn tokens(text: &str) -> impl Iterator<Item = (Token, Range<usize>)> {
    // For each brace that is open inside a string, whether it began an interpolation.
    let (mut at, mut braces) = (0, Vec::new());
    std::iter::from_fn(move || {
        let rest = &text[at..];
        let first = rest.chars().next()?;
        let (token, length) = match first {
            '#' => (Token::Comment, rest.find('\n').unwrap_or(rest.len())),
            '"' | '}' if first == '"' || braces.last() == Some(&true) => {
                let length = text_length(rest);
                braces.pop_if(|_| first == '}');
                let opens = rest[1..length].ends_with('{') && !is_escaped(&rest[..length - 1]);
                braces.extend(opens.then_some(true));
                (Token::Text, length)
            }
            ' ' => (Token::Symbol(first), 1),
            _ => match word_length(rest) {
                0 => (Token::Symbol(first), first.len_utf8()),
                length if first.is_ascii_digit() => (Token::Number, length),
                length => (Token::Word, length),
            },
        };
        match token {
            Token::Symbol('\n') => braces.clear(),
            Token::Symbol('{') if !braces.is_empty() => braces.push(false),
            Token::Symbol('}') => drop(braces.pop()),
            _ => {}
        }
        at += length;
        Some((token, at - length..at))
    })
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|(token, _)| *token == Token::Word).map(|(_, bytes)| &text[bytes])
}

/// Whether it starts as a problem's file does, even if it does not parse.
pub fn states_a_problem(text: &str) -> bool {
    words(text).next() == Some("problem")
}

/// The lines of the comment that a text ends with, each without its `#`.
pub fn last_comment(text: &str) -> Vec<&str> {
    let upwards = text.lines().rev().map_while(|line| line.trim_start().strip_prefix('#'));
    let mut lines = Vec::from_iter(upwards.map(str::trim));
    lines.reverse();
    lines
}

/// Whether a backslash at the end of this text escapes the character after it.
fn is_escaped(before: &str) -> bool {
    (before.len() - before.trim_end_matches('\\').len()) % 2 == 1
}

/// From a quote or a `}`, through the next quote or `{`, or to the end of the line.
fn text_length(text: &str) -> usize {
    for (index, character) in text.char_indices().skip(1) {
        match character {
            '\n' => return index,
            '"' | '{' if !is_escaped(&text[..index]) => return index + 1,
            _ => {}
        }
    }
    text.len()
}
