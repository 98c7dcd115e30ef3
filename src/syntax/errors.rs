//! What the user is told about text that fits the grammar, but is not allowed.

use super::ast::{Expr, ExprKind, Literal, Word};
use super::habits::CHOICE;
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
        "if" => CHOICE,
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

pub(super) fn unassignable(target: &Expr) -> SyntaxError {
    let (code, help) = match (&target.kind, &target.root().kind) {
        (ExprKind::Tuple(_), _) => ("syntax", "several targets take a plain `=`"),
        (ExprKind::List(_), _) => {
            ("syntax", "several targets go in parentheses: `(a, b) = (b, a)`")
        }
        (ExprKind::Index(_) | ExprKind::Field(..), ExprKind::Call(_)) => (
            "read-only",
            "a call gives a copy: keep it with `let`; the world changes only through its statements",
        ),
        _ => (
            "syntax",
            "assign to a variable or a part of one, as in `xs[i].at = 1`; compare with `==`",
        ),
    };
    Diagnostic::error(code, "this cannot be assigned")
        .label(target.span, "not a variable")
        .help(help)
        .into()
}

pub(super) fn short_tuple(span: Span) -> SyntaxError {
    Diagnostic::error("syntax", "a tuple or a pattern has two or more items")
        .label(span, "too few items")
        .help("for one item, write it alone, or make a list with `[ ]`")
        .into()
}

pub(super) fn bad_range(dots: Span) -> SyntaxError {
    Diagnostic::error("syntax", "a range has one start and one end")
        .label(dots, "this range")
        .help("write `a..b` or `a..=b`, and in an index also `a..` or `..b`; there is no step")
        .into()
}

pub(super) fn half_a_map(item: Span, key: Span) -> SyntaxError {
    Diagnostic::error("syntax", "this is neither a list nor a map")
        .label(item, "this has no key")
        .label(key, "this is a key")
        .help("give every item a key, as in `[\"a\": 1, \"b\": 2]`, or none")
        .into()
}

pub(super) fn missing_else(span: Span, is_unfinished: bool) -> SyntaxError {
    let diagnostic =
        Diagnostic::error("no-value", "an `if` is a value only where it has an `else`")
            .label(span.part(0..2), "this has no `else`")
            .help("write `if CONDITION { a } else { b }`");
    SyntaxError { diagnostic, is_unfinished }
}
