//! Small changes to a problem's code, such as a hand might make.

use rustc_hash::FxHashSet;

use crate::games::Slip;
use crate::source::Span;
use crate::syntax::Piece;
use crate::syntax::ast::{ExprKind, Literal, ProblemPart, Statement, StatementKind};

const MOST_SLIPS: usize = 500;
/// These change no answer, and neither does what only they use.
const ONLY_SHOWN: [&str; 7] = ["tell", "print", "require", "expect", "paint", "mark", "caption"];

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

/// Visits what can bear on the answer.
fn walk_deciding<'s>(statement: &'s Statement, mut visit: impl FnMut(&Piece<'s>)) {
    let mut shown: Option<Span> = None;
    statement.walk(&mut |piece| {
        let span = match piece {
            Piece::Statement(statement) => statement.span,
            Piece::Expr(expr) => expr.span,
            Piece::Word(word) => word.span,
        };
        if matches!(piece, Piece::Statement(it) if ONLY_SHOWN.iter().any(|word| it.action(word).is_some())) {
            shown = Some(span);
        }
        let decides = !shown.is_some_and(|shown| shown.bytes().contains(&span.start()));
        if decides {
            visit(piece);
        }
        decides
    });
}

/// The positions of the set-up, the game and the functions that those use.
fn deciding(code: &[&Statement]) -> Vec<usize> {
    let is_root = |statement: &Statement| {
        statement.function().is_none()
            && matches!(statement.part(), None | Some(ProblemPart::Game(_)))
    };
    let mut found = Vec::from_iter((0..code.len()).filter(|&position| is_root(code[position])));
    let (mut named, mut searched) = (FxHashSet::default(), 0);
    while let Some(&position) = found.get(searched) {
        walk_deciding(code[position], |piece| {
            let name = match piece {
                Piece::Expr(expr) if let ExprKind::Call(call) = &expr.kind => {
                    Some(&*call.name.text)
                }
                Piece::Expr(expr) => expr.name(),
                _ => None,
            };
            let defines = |name: &str| {
                code.iter().position(|it| {
                    it.function().is_some_and(|function| *function.name.text == *name)
                })
            };
            found.extend(name.filter(|name| named.insert(*name)).and_then(defines));
        });
        searched += 1;
    }
    found.sort_unstable();
    found
}

/// Each with the position of the statement that it changes. `text` gives what a span holds.
pub fn derive<'t>(code: &[&Statement], text: impl Fn(Span) -> &'t str) -> Vec<(usize, Slip)> {
    let mut slips = Vec::new();
    for position in deciding(code) {
        walk_deciding(code[position], |piece| {
            let slip =
                |(span, replacement)| (position, Slip { span, replacement, is_exposed: false });
            slips.extend(changes(piece, &text).into_iter().map(slip));
        });
    }
    slips.sort_by_key(|(position, slip)| (*position, slip.span));
    let stride = slips.len().div_ceil(MOST_SLIPS).max(1);
    slips.into_iter().step_by(stride).collect()
}

fn changes<'t>(piece: &Piece, text: &impl Fn(Span) -> &'t str) -> Vec<(Span, String)> {
    let mixed_up = |span: Span| {
        let others = MIX_UPS
            .iter()
            .flat_map(|&(one, other)| [(one, other), (other, one)])
            .filter(|(own, _)| *own == text(span));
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
