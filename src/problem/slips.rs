//! Small changes to a problem's code, such as a hand might make.

use super::usage::{deciding, walk_deciding};
use crate::source::{Sources, Span};
use crate::syntax::Piece;
use crate::syntax::ast::{ExprKind, Literal, Statement, StatementKind};

/// One small change to a problem's code.
#[derive(Clone)]
pub struct Slip {
    pub span: Span,
    /// Empty if the original is left out.
    pub replacement: String,
    /// The position of the top-level statement that it changes.
    pub(super) statement: usize,
}

/// A longer file has only every second or third, since each is compiled and played.
const MOST_SLIPS: usize = 500;

/// Words and signs that are written for one another.
const MIX_UPS: [(&str, &str); 17] = [
    ("<", "<="),
    (">", ">="),
    (">=", "=="),
    ("==", "!="),
    ("in", "not in"),
    ("and", "or"),
    ("+", "-"),
    ("+=", "-="),
    ("..", "..="),
    ("L", "R"),
    ("N", "S"),
    ("E", "W"),
    ("true", "false"),
    ("min", "max"),
    ("first", "last"),
    ("row", "col"),
    ("sides", "compass"),
];

pub fn derive(code: &[&Statement], sources: &Sources) -> Vec<Slip> {
    let mut found = Vec::new();
    for position in deciding(code) {
        walk_deciding(code[position], |piece| {
            let changes = changes(piece, &|span| sources.text(span));
            found.extend(changes.into_iter().map(|(span, text)| (position, span, text)));
        });
    }
    found.sort_by_key(|&(position, span, _)| (position, span));
    let stride = found.len().div_ceil(MOST_SLIPS).max(1);
    let slip = |(statement, span, replacement)| Slip { span, replacement, statement };
    found.into_iter().step_by(stride).map(slip).collect()
}

fn changes<'t>(piece: &Piece, text: &impl Fn(Span) -> &'t str) -> Vec<(Span, String)> {
    let mixed_up = |span: Span| {
        let pairs = MIX_UPS.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        let others = pairs.filter(|(own, _)| *own == text(span));
        Vec::from_iter(others.map(|(_, other)| (span, other.to_owned())))
    };
    let dropped = |span| vec![(span, String::new())];
    match piece {
        Piece::Statement(Statement { kind, span }) => match kind {
            StatementKind::Assign(assignment) => {
                [dropped(*span), mixed_up(assignment.operator_span)].concat()
            }
            StatementKind::Break | StatementKind::Continue => dropped(*span),
            StatementKind::Expression(expr) if matches!(expr.kind, ExprKind::Call(_)) => {
                dropped(*span)
            }
            _ => Vec::new(),
        },
        Piece::Expr(expr) => match &expr.kind {
            ExprKind::Literal(Literal::Integer(number)) => [1, -1]
                .into_iter()
                .filter_map(|step| Some((expr.span, number.checked_add(step)?.to_string())))
                .collect(),
            ExprKind::Literal(_) | ExprKind::Name(_) => mixed_up(expr.span),
            ExprKind::Binary(binary) => mixed_up(binary.operator_span),
            ExprKind::Range(range) => mixed_up(range.dots),
            ExprKind::Call(call) => mixed_up(call.name.span),
            ExprKind::Field(_, name) => mixed_up(name.span),
            ExprKind::Negate(inner) | ExprKind::Not(inner) => {
                vec![(expr.span, text(inner.span).to_owned())]
            }
            _ => Vec::new(),
        },
        Piece::Word(_) => Vec::new(),
    }
}
