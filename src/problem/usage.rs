//! Which parts of a problem's code bear on the answer.

use rustc_hash::FxHashSet;

use crate::source::Span;
use crate::syntax::Piece;
use crate::syntax::ast::{ExprKind, ProblemPart, Statement};

/// These change no answer, and neither does what only they use.
const ONLY_SHOWN: [&str; 12] = [
    "tell", "print", "require", "expect", "paint", "outline", "fence", "arrows", "mark", "caption",
    "panel", "rulers",
];

/// Visits what can bear on the answer.
pub fn walk_deciding<'s>(statement: &'s Statement, mut visit: impl FnMut(&Piece<'s>)) {
    let is_only_shown = |it: &Statement| ONLY_SHOWN.iter().any(|word| it.action(word).is_some());
    let mut shown: Option<Span> = None;
    statement.walk(&mut |piece| {
        let span = match piece {
            Piece::Statement(statement) => statement.span,
            Piece::Expr(expr) => expr.span,
            Piece::Word(word) => word.span,
        };
        if matches!(piece, Piece::Statement(it) if is_only_shown(it)) {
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
pub fn deciding(code: &[&Statement]) -> Vec<usize> {
    let is_root = |statement: &Statement| {
        statement.function().is_none()
            && matches!(statement.part(), None | Some(ProblemPart::Game(_)))
    };
    let mut found = Vec::from_iter((0..code.len()).filter(|&position| is_root(code[position])));
    let (mut named, mut searched) = (FxHashSet::default(), 0);
    let definition = |name: &str| {
        code.iter().position(|it| it.function().is_some_and(|own| *own.name.text == *name))
    };
    while let Some(&position) = found.get(searched) {
        walk_deciding(code[position], |piece| {
            let name = match piece {
                Piece::Expr(expr) if let ExprKind::Call(call) = &expr.kind => {
                    Some(&*call.name.text)
                }
                Piece::Expr(expr) => expr.name(),
                _ => None,
            };
            let function = name.filter(|name| named.insert(*name)).and_then(definition);
            found.extend(function);
        });
        searched += 1;
    }
    found.sort_unstable();
    found
}
