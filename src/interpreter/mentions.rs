//! Which declaration each name means, as the compiler finds it.

use super::compiler::{self, Options, Program, compile_problem};
use super::{Host, is_problem_header};
use crate::source::Span;
use crate::syntax::ast::{Statement, StatementKind};

/// A name of the script's own, where it is declared or used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mention {
    pub span: Span,
    pub declared: Span,
    pub sort: Sort,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Function,
    TopLevel,
    Local,
}

/// In no order. The statements may have errors.
pub fn mentions(statements: &[Statement], host: &mut Host) -> Vec<Mention> {
    host.mentions = Some(Vec::new());
    let (mut script, options) = (Vec::from_iter(statements), &Options::default());
    if let Some(header) = statements.first().filter(|first| is_problem_header(first)) {
        drop(compile_problem(&script, header.span, options, host));
        script.retain(|statement| matches!(statement.kind, StatementKind::Test { .. }));
    }
    drop(compiler::compile(script, options, &mut Program::default(), &mut Vec::new(), host));
    host.mentions.take().unwrap_or_default()
}
