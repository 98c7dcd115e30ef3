//! The parts of a problem's file.

use super::{Block, Bracketed, Definition, Expr, Function, Statement, Word};
use crate::source::Span;

#[derive(Debug)]
pub enum ProblemPart {
    Input(Bracketed<InputLine>),
    Limits(Bracketed<Definition>),
    Game(Block),
    Picture {
        size: [Expr; 2],
        body: Block,
    },
    Rule {
        function: Function,
        sentence: Expr,
    },
    Observation {
        words: Expr,
        value: Expr,
    },
    /// Inside its rule it names none, until it is lifted out.
    Mistake {
        name: Expr,
        rule: Option<Word>,
        sentence: Expr,
        timing: Option<Timing>,
        body: Block,
    },
    /// It becomes a test when it is lifted out of its rule.
    Example {
        lines: Bracketed<Word>,
        answer: Expr,
    },
    Aim {
        name: Expr,
        fields: Bracketed<Narrowing>,
    },
}

/// When a mistake acts that adds to its rule, and does not take its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Before,
    After,
}

/// What an `aim` says of one field.
#[derive(Debug)]
pub struct Narrowing {
    pub name: Word,
    pub value: Expr,
    /// Whether the value is the field's own, and not a domain to draw from.
    pub is_built: bool,
}

#[derive(Debug)]
pub struct InputLine {
    pub kind: InputLineKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum InputLineKind {
    Fields(Vec<InputField>),
    /// After `some`.
    Implied(Box<InputField>),
    /// A `let` or a `require`.
    Statement(Statement),
}

#[derive(Debug)]
pub struct InputField {
    pub name: Word,
    /// A list's length, or a grid's rows and columns.
    pub sizes: Option<Bracketed<Expr>>,
    pub content: Content,
    pub clauses: Vec<(Span, InputClause)>,
    pub span: Span,
}

#[derive(Debug)]
pub enum Content {
    Domain(Expr),
    /// Each is one field, or a `require`.
    Members(Bracketed<InputLine>),
}

#[derive(Debug)]
pub enum InputClause {
    Distinct(Vec<Word>),
    Rising(Vec<Word>),
    Once(Expr),
    Pinned { value: Expr, places: Expr },
    Inline,
    Reaching(Expr),
}

impl InputLineKind {
    pub fn fields(&self) -> &[InputField] {
        match self {
            Self::Fields(fields) => fields,
            Self::Implied(field) => std::slice::from_ref(field),
            Self::Statement(_) => &[],
        }
    }
}

impl ProblemPart {
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Input(_) => "input",
            Self::Limits(_) => "limits",
            Self::Game(_) => "game",
            Self::Picture { .. } => "picture",
            Self::Rule { .. } => "rule",
            Self::Observation { .. } => "observe",
            Self::Mistake { .. } => "mistake",
            Self::Example { .. } => "example",
            Self::Aim { .. } => "aim",
        }
    }
}

impl Statement {
    pub fn is_problem_header(&self) -> bool {
        self.action("problem").is_some()
    }
}

/// Whether the name of a problem or a mistake can be part of a file's name and of a command.
pub fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|it| it.is_alphanumeric() || "-_".contains(it))
        && name.len() <= 100
}
