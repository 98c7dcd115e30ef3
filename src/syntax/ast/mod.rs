//! The syntax tree. Comments are not in it: they lie in the text between its spans.

mod problem;

pub use problem::*;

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
    Let(Box<Declaration>),
    Assign(Box<Assignment>),
    Function(Box<Function>),
    Return(Option<Expr>),
    If(Conditional),
    While(Expr, Block),
    For(Box<Declaration>, Block),
    Repeat(Expr, Block),
    Loop(Block),
    PlayUntil(Expr),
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
    /// A judge's input, whose lines are raw.
    Given {
        word: Word,
        problem: Option<Expr>,
        lines: Bracketed<Word>,
    },
    Part(Box<ProblemPart>),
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
pub struct Declaration {
    pub pattern: Pattern,
    pub value: Expr,
}

/// What a `let`, a `for` or a parameter makes of a value.
#[derive(Debug)]
pub enum Pattern {
    Name(Word),
    /// `_`, as one of several.
    Ignored(Span),
    Several {
        items: Vec<Pattern>,
        span: Span,
        has_brackets: bool,
    },
}

#[derive(Debug)]
pub struct Assignment {
    /// A variable or a part of one; or a tuple of targets.
    pub target: Expr,
    /// The `+` of `+=`.
    pub operator: Option<Operator>,
    pub operator_span: Span,
    pub value: Expr,
}

#[derive(Debug)]
pub struct Function {
    pub name: Word,
    pub parameters: Bracketed<Pattern>,
    pub body: Block,
}

/// An `if`, or a `match`.
#[derive(Debug)]
pub struct Conditional {
    pub subject: Option<Box<Subject>>,
    /// Each with its one condition, or with the values of its `case`.
    pub branches: Vec<(Vec<Expr>, Block)>,
    pub otherwise: Option<Block>,
}

/// What a `match` looks at.
#[derive(Debug)]
pub struct Subject {
    pub value: Expr,
    /// From the opening brace to the closing one.
    pub cases: Span,
}

impl Conditional {
    /// Whether one of its blocks always runs. A `match` that no case fits is a fault.
    pub fn is_complete(&self) -> bool {
        self.otherwise.is_some() || self.subject.is_some()
    }
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
    /// The levels below it, which the parser limits so that later stages may recurse.
    pub depth: u16,
    pub has_call: bool,
    /// Whether it holds a block or a `take`, either of which can change a local variable.
    pub may_assign: bool,
}

#[derive(Debug)]
pub enum ExprKind {
    Literal(Literal),
    Text(Vec<TextPart>),
    List(Vec<Expr>),
    Tuple(Vec<Expr>),
    Map(Vec<(Expr, Expr)>),
    /// In `{at}` the name and the value have one span.
    Record(Vec<(Word, Expr)>),
    Range(Box<Range>),
    Comprehension(Box<Comprehension>),
    Lambda(Box<Lambda>),
    If(Box<Conditional>),
    Name(Box<str>),
    Call(Box<Call>),
    Index(Box<Index>),
    Field(Box<Expr>, Box<Word>),
    Group(Box<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Binary(Box<Binary>),
}

/// Only as a subscript may it lack an end.
#[derive(Debug)]
pub struct Range {
    pub start: Option<Expr>,
    pub dots: Span,
    pub inclusive: bool,
    pub end: Option<Expr>,
}

#[derive(Debug)]
pub struct Index {
    pub holder: Expr,
    /// One, or a row and a column.
    pub subscripts: Bracketed<Expr>,
}

#[derive(Debug)]
pub struct Comprehension {
    /// It makes a map if it has one.
    pub key: Option<Expr>,
    pub value: Expr,
    /// Each with the span that its keyword starts.
    pub clauses: Vec<(Span, Clause)>,
}

#[derive(Debug)]
pub enum Clause {
    For(Declaration),
    If(Expr),
}

#[derive(Debug)]
pub struct Lambda {
    pub parameters: Bracketed<Pattern>,
    pub body: LambdaBody,
}

#[derive(Debug)]
pub enum LambdaBody {
    Value(Expr),
    Block(Block),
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
    NotIn,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// In the order of the variants.
    const SPELLINGS: [(Self, &str); 15] = [
        (Self::Or, "or"),
        (Self::And, "and"),
        (Self::Equal, "=="),
        (Self::NotEqual, "!="),
        (Self::Less, "<"),
        (Self::LessOrEqual, "<="),
        (Self::Greater, ">"),
        (Self::GreaterOrEqual, ">="),
        (Self::In, "in"),
        (Self::NotIn, "not in"),
        (Self::Add, "+"),
        (Self::Subtract, "-"),
        (Self::Multiply, "*"),
        (Self::Divide, "/"),
        (Self::Remainder, "%"),
    ];

    pub fn spelt(text: &str) -> Option<Self> {
        let text = if text.starts_with("not") { "not in" } else { text };
        let (operator, _) = Self::SPELLINGS.into_iter().find(|(_, spelling)| *spelling == text)?;
        Some(operator)
    }

    pub fn spelling(self) -> &'static str {
        Self::SPELLINGS[self as usize].1
    }

    pub fn is_comparison(self) -> bool {
        (Self::Equal as u8..=Self::NotIn as u8).contains(&(self as u8))
    }
}

impl Expr {
    pub fn new(kind: ExprKind, span: Span) -> Self {
        let (has_call, may_assign, levels) = match &kind {
            ExprKind::Call(call) => (true, &*call.name.text == "take", 1),
            ExprKind::If(_) => (true, true, 1),
            ExprKind::Comprehension(inner) => (false, false, inner.clauses.len()),
            _ => (false, false, 1),
        };
        let levels = u16::try_from(levels).unwrap_or(u16::MAX);
        let mut expr = Self { kind, span, depth: 0, has_call, may_assign };
        let mut found = (0, has_call, may_assign);
        expr.for_each_child(|child| {
            let depth = found.0.max(child.depth.saturating_add(levels));
            found = (depth, found.1 | child.has_call, found.2 | child.may_assign);
        });
        (expr.depth, expr.has_call, expr.may_assign) = found;
        expr
    }

    /// What it is an item or a field of: `xs[i]` in `xs[i].at`.
    pub fn holder(&self) -> Option<&Expr> {
        match &self.kind {
            ExprKind::Index(index) => Some(&index.holder),
            ExprKind::Field(holder, _) => Some(holder),
            _ => None,
        }
    }

    /// What a path starts from: `xs` in `xs[i].at`.
    pub fn root(&self) -> &Expr {
        self.holder().map_or(self, Expr::root)
    }

    /// Whether it is a name, with any indices and fields.
    pub fn is_path(&self) -> bool {
        self.root().name().is_some()
    }

    /// As `holder`, but also `xs` in `last(xs)` and `g` in `row(g, 2)`, which can be assigned too.
    pub fn whole(&self) -> Option<&Expr> {
        let ExprKind::Call(call) = &self.kind else { return self.holder() };
        match (&*call.name.text, &call.arguments.items[..]) {
            ("first" | "last", [whole]) | ("row" | "column", [whole, _]) => Some(whole),
            _ => None,
        }
    }

    /// The variable that it is, or is a part of.
    pub fn variable(&self) -> Option<&Expr> {
        self.whole().map_or(self.name().map(|_| self), Expr::variable)
    }

    pub fn name(&self) -> Option<&str> {
        if let ExprKind::Name(name) = &self.kind { Some(name) } else { None }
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

impl Statement {
    /// The arguments, if it is the action with this word.
    pub fn action(&self, wanted: &str) -> Option<&[Expr]> {
        match &self.kind {
            StatementKind::Action { word, arguments } if *word.text == *wanted => Some(arguments),
            _ => None,
        }
    }

    pub fn part(&self) -> Option<&ProblemPart> {
        if let StatementKind::Part(part) = &self.kind { Some(part) } else { None }
    }

    /// What a `fn` or a `rule` defines.
    pub fn function(&self) -> Option<&Function> {
        match (&self.kind, self.part()) {
            (StatementKind::Function(function), _) => Some(function),
            (_, Some(ProblemPart::Rule { function, .. })) => Some(function),
            _ => None,
        }
    }
}

impl Index {
    /// Of the subscripts, without their brackets.
    pub fn span(&self) -> Span {
        span_of(&self.subscripts.items).unwrap_or(self.subscripts.span)
    }
}

impl Pattern {
    pub fn span(&self) -> Span {
        match self {
            Pattern::Name(Word { span, .. })
            | Pattern::Ignored(span)
            | Pattern::Several { span, .. } => *span,
        }
    }

    pub fn names(&self) -> Vec<&Word> {
        match self {
            Pattern::Name(name) => vec![name],
            Pattern::Ignored(_) => Vec::new(),
            Pattern::Several { items, .. } => items.iter().flat_map(Pattern::names).collect(),
        }
    }
}

/// The span from the first of some expressions to the last.
pub fn span_of(exprs: &[Expr]) -> Option<Span> {
    Some(exprs.first()?.span.through(exprs.last()?.span))
}
