//! The syntax tree. Comments are not in it: they lie in the text between its spans.

use crate::engine::Direction;
use crate::games::robots::Order;
use crate::source::Span;

/// A name, or a raw row of tiles.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: Box<str>,
    pub span: Span,
}

/// What stands between a pair of brackets, which the span includes.
#[derive(Debug)]
pub struct Bracketed<T> {
    pub items: Vec<T>,
    pub span: Span,
}

pub type Block = Bracketed<Statement>;

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum StatementKind {
    Let(Definition),
    Assign(Box<Assignment>),
    Function(Box<Function>),
    Return(Option<Expr>),
    If {
        branches: Vec<(Expr, Block)>,
        otherwise: Option<Block>,
    },
    While(Expr, Block),
    For(Box<ForLoop>),
    Repeat(Expr, Block),
    Break,
    Continue,
    Test {
        name: Expr,
        body: Block,
    },
    Drawing {
        word: Word,
        rows: Bracketed<Word>,
    },
    Rules {
        word: Word,
        settings: Bracketed<Definition>,
    },
    /// `word a b`
    Action {
        word: Word,
        arguments: Vec<Expr>,
    },
    /// `word { a b; c d }`. No line is empty.
    Batch {
        word: Word,
        lines: Bracketed<Vec<Expr>>,
    },
    Expression(Expr),
}

#[derive(Debug)]
pub struct Definition {
    pub name: Word,
    pub value: Expr,
}

#[derive(Debug)]
pub struct Assignment {
    pub name: Word,
    /// Each index, and the span of its brackets.
    pub indices: Vec<(Expr, Span)>,
    /// The `+` of `+=`.
    pub operator: Option<Operator>,
    pub operator_span: Span,
    pub value: Expr,
}

#[derive(Debug)]
pub struct Function {
    pub name: Word,
    pub parameters: Bracketed<Word>,
    pub body: Block,
}

#[derive(Debug)]
pub struct ForLoop {
    pub name: Word,
    /// A list, or the start of a range.
    pub first: Expr,
    pub range: Option<RangeEnd>,
    pub body: Block,
}

#[derive(Debug)]
pub struct RangeEnd {
    pub end: Expr,
    pub inclusive: bool,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
    /// The levels below it, which the parser limits so that later stages may recurse.
    pub depth: u16,
    pub has_call: bool,
}

#[derive(Debug)]
pub enum ExprKind {
    Literal(Literal),
    Text(Vec<TextPart>),
    List(Vec<Expr>),
    Name(Box<str>),
    Call(Box<Call>),
    Index(Box<Expr>, Box<Expr>),
    Field(Box<Expr>, Box<Word>),
    Group(Box<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Box<Binary>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Integer(i64),
    Boolean(bool),
    Direction(Direction),
    Order(Order),
}

#[derive(Debug)]
pub enum TextPart {
    Characters(String),
    Interpolation(Expr),
}

#[derive(Debug)]
pub struct Call {
    pub name: Word,
    pub arguments: Bracketed<Expr>,
}

#[derive(Debug)]
pub struct Binary {
    pub left: Expr,
    pub operator: Operator,
    pub operator_span: Span,
    pub right: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// In the order of the variants.
    const SPELLINGS: [(Self, &str); 14] = [
        (Self::Or, "or"),
        (Self::And, "and"),
        (Self::Equal, "=="),
        (Self::NotEqual, "!="),
        (Self::Less, "<"),
        (Self::LessOrEqual, "<="),
        (Self::Greater, ">"),
        (Self::GreaterOrEqual, ">="),
        (Self::In, "in"),
        (Self::Add, "+"),
        (Self::Subtract, "-"),
        (Self::Multiply, "*"),
        (Self::Divide, "/"),
        (Self::Remainder, "%"),
    ];

    pub fn spelt(text: &str) -> Option<Self> {
        Self::SPELLINGS
            .iter()
            .find(|(_, spelling)| *spelling == text)
            .map(|(operator, _)| *operator)
    }

    pub fn spelling(self) -> &'static str {
        Self::SPELLINGS[self as usize].1
    }

    pub fn is_comparison(self) -> bool {
        (Self::Equal as u8..=Self::In as u8).contains(&(self as u8))
    }
}

impl Expr {
    pub fn new(kind: ExprKind, span: Span) -> Self {
        let mut expr = Self { has_call: matches!(kind, ExprKind::Call(_)), kind, span, depth: 0 };
        let (mut depth, mut has_call) = (0, expr.has_call);
        expr.for_each_child(|child| {
            depth = depth.max(child.depth + 1);
            has_call |= child.has_call;
        });
        (expr.depth, expr.has_call) = (depth, has_call);
        expr
    }

    pub fn for_each_child<'e>(&'e self, mut visit: impl FnMut(&'e Expr)) {
        match &self.kind {
            ExprKind::Literal(_) | ExprKind::Name(_) => {}
            ExprKind::Text(parts) => {
                for part in parts {
                    if let TextPart::Interpolation(inner) = part {
                        visit(inner);
                    }
                }
            }
            ExprKind::List(items) => items.iter().for_each(visit),
            ExprKind::Call(call) => call.arguments.items.iter().for_each(visit),
            ExprKind::Index(list, index) => [&**list, &**index].into_iter().for_each(visit),
            ExprKind::Field(inner, _)
            | ExprKind::Group(inner)
            | ExprKind::Negate(inner)
            | ExprKind::Not(inner) => visit(inner),
            ExprKind::Binary(binary) => [&binary.left, &binary.right].into_iter().for_each(visit),
        }
    }

    /// The expression inside any parentheses.
    pub fn ungrouped(&self) -> &Expr {
        match &self.kind {
            ExprKind::Group(inner) => inner.ungrouped(),
            _ => self,
        }
    }

    /// The text of a string without interpolation.
    pub fn plain_text(&self) -> Option<&str> {
        match &self.kind {
            ExprKind::Text(parts) => match &parts[..] {
                [] => Some(""),
                [TextPart::Characters(text)] => Some(text),
                _ => None,
            },
            _ => None,
        }
    }
}

/// The span from the first of some expressions to the last.
pub fn span_of(exprs: &[Expr]) -> Option<Span> {
    Some(exprs.first()?.span.through(exprs.last()?.span))
}
