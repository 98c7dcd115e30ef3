//! What the user is told about text that fits the grammar, but is not allowed.

use super::ast::{Literal, Word};
use crate::english::{quoted, shortened};
use crate::limits;
use crate::source::{Diagnostic, Span};

#[derive(Debug)]
pub struct SyntaxError {
    pub diagnostic: Diagnostic,
    /// Whether the text merely stops early, so that more lines could complete it.
    pub is_unfinished: bool,
}

impl From<Diagnostic> for SyntaxError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostic, is_unfinished: false }
    }
}

pub(super) fn too_deep(span: Span) -> SyntaxError {
    Diagnostic::error("too-deep", format!("this is nested more than {} deep", limits::DEPTH))
        .label(span, "too deep here")
        .help("split it up with `let` or functions; each operator of a chain counts as a level")
        .into()
}

pub(super) fn reserved_name(word: &Word) -> SyntaxError {
    let text = &word.text;
    let (meaning, instead) = match Literal::spelt(text) {
        Some(Literal::Direction(direction)) => {
            (format!("the direction {}", direction.compass_word()), text.to_lowercase())
        }
        Some(Literal::Order(_)) => ("an order for robots".to_owned(), text.to_lowercase()),
        Some(_) => ("a boolean".to_owned(), format!("is_{text}")),
        None => ("a keyword".to_owned(), format!("{text}_")),
    };
    Diagnostic::error(
        "reserved-name",
        format!("`{text}` cannot be a name, because it is {meaning}"),
    )
    .label(word.span, "reserved")
    .help(format!("choose another name, such as `{instead}`"))
    .into()
}

pub(super) fn misplaced_keyword(text: &str, span: Span) -> SyntaxError {
    let help = match text {
        "else" => "`else` must follow the `}` of an `if`",
        "break" | "continue" => "it stands alone on its line, inside a loop",
        "and" | "or" | "in" => {
            "it goes between two values; to spread them over lines, use parentheses"
        }
        "not" => "put the whole condition in parentheses",
        _ => "it starts a statement, and has no value",
    };
    Diagnostic::error("syntax", format!("`{text}` cannot stand here"))
        .label(span, "a keyword")
        .help(help)
        .into()
}

pub(super) fn bad_number(text: &str, span: Span) -> SyntaxError {
    let is_digits =
        text.chars().all(|character| character.is_ascii_digit() || "-_".contains(character));
    let (flaw, help) = match is_digits {
        true => {
            ("does not fit in 64 bits", format!("integers go from {} to {}", i64::MIN, i64::MAX))
        }
        false => {
            ("is not a number", "write digits only, and put a space between arguments".to_owned())
        }
    };
    Diagnostic::error("bad-number", format!("{} {flaw}", quoted(text)))
        .label(span, "here")
        .help(help)
        .into()
}

pub(super) fn bad_escape(escape: &str, span: Span) -> SyntaxError {
    Diagnostic::error("bad-escape", format!("a string cannot hold `{escape}`"))
        .label(span, "unknown escape")
        .help(r#"the escapes are \n \t \" \\ \{ and \}; in a path, write `/` or `\\`"#)
        .into()
}

pub(super) fn chained_comparison(first: Span, second: Span) -> SyntaxError {
    Diagnostic::error("chained-comparison", "comparisons cannot be chained")
        .label(second, "a second comparison")
        .label(first, "the first")
        .help("join them with `and`, as in `a < b and b < c`")
        .into()
}

pub(super) fn unbracketed(text: &str, span: Span) -> SyntaxError {
    Diagnostic::error("needs-parentheses", "an argument that is calculated needs parentheses")
        .label(span, "this calculation")
        .help(format!(
            "write `({})`; separate arguments have a space between them",
            shortened(text, 60)
        ))
        .into()
}

pub(super) fn assigned_field(span: Span) -> SyntaxError {
    Diagnostic::error("read-only", "a record's field cannot be assigned")
        .label(span, "can only be read")
        .help("copy it into a variable with `let`; the world changes only through its statements")
        .into()
}
