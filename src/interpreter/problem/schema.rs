//! A problem's `input`, compiled. It is what reads, checks, writes, draws and shrinks a case.

use std::ops::{BitOr, BitOrAssign};

use crate::games::Quota;
use crate::interpreter::values::Shape;
use crate::source::Span;
use crate::syntax::ast::Word;

#[derive(Default)]
pub struct Schema {
    pub lines: Vec<Line>,
    /// For each line, the `require`s that can first be checked after it, among the later `let`s that
    /// those may need.
    pub guards: Vec<Vec<Code>>,
    pub aims: Vec<Aim>,
    /// Only a built-in problem has any.
    pub quotas: &'static [Quota],
    /// Those of records too.
    pub field_count: usize,
}

pub enum Line {
    Fields(Vec<Field>),
    /// After `some`.
    Implied(Box<Field>),
    /// A `let` or a `require`.
    Run(Code),
}

#[derive(Clone, Copy)]
pub struct Code {
    pub function: u32,
    pub span: Span,
    /// Whether it may differ from record to record. Its arguments are then the earlier fields of
    /// the records around it.
    pub takes_members: bool,
    /// Those on which it may depend.
    pub somes: Somes,
}

/// A set of an input's `some`s, by their order. Past its bits, the last one stands for all the rest.
#[derive(Clone, Copy, Default)]
pub struct Somes(u128);

impl Somes {
    pub const NONE: Self = Self(0);

    pub fn one(some: usize) -> Self {
        Self(1 << some.min(u128::BITS as usize - 1))
    }

    pub fn of<'c>(code: impl IntoIterator<Item = &'c Code>) -> Self {
        code.into_iter().fold(Self::NONE, |all, code| all | code.somes)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn has(self, some: usize) -> bool {
        self.meets(Self::one(some))
    }
}

impl BitOr for Somes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Somes {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

pub struct Field {
    pub number: usize,
    pub name: Word,
    pub span: Span,
    /// Of its variable, for a field that is not a record's.
    pub(in crate::interpreter) address: usize,
    /// None, a list's length, or a grid's rows and columns.
    pub sizes: Vec<Size>,
    pub content: Content,
    /// Whether it is a word, whose one size is the range of the lengths that it may have.
    pub is_word: bool,
    /// Whether its records share one line.
    pub is_inline: bool,
    /// Whether its records look at those before them.
    pub sees_earlier: bool,
    /// The part of its range that the guarantees leave possible, if the file says so.
    pub reaching: Option<Code>,
    /// The numbers of the single fields on which its values depend, in the order of the text.
    pub mentions: Vec<usize>,
    pub orders: Vec<OrderClause>,
    /// Each `with one`.
    pub once: Vec<Code>,
    /// The value and the places of each `with … on`.
    pub pins: Vec<[Code; 2]>,
}

pub struct Size {
    pub code: Code,
    /// The field that it is, if it is just a name.
    pub field: Option<usize>,
    pub mentions: Vec<usize>,
}

pub enum Content {
    /// `is_cell` is a guess from the text, for messages.
    Domain {
        code: Code,
        is_cell: bool,
    },
    Members {
        fields: Vec<Field>,
        shape: Shape,
        requirements: Vec<Code>,
    },
}

/// `distinct` or `rising`, of one member or of whole items.
pub struct OrderClause {
    pub member: Option<usize>,
    pub is_rising: bool,
    pub span: Span,
}

/// Both are by the number of a field.
#[derive(Default)]
pub struct Aim {
    /// Domains.
    pub narrowed: Vec<(usize, Code)>,
    /// Whole values.
    pub built: Vec<(usize, Code)>,
}

impl Line {
    pub fn fields(&self) -> &[Field] {
        match self {
            Line::Fields(fields) => fields,
            Line::Implied(field) => std::slice::from_ref(field),
            Line::Run(_) => &[],
        }
    }
}

impl Schema {
    /// Whether some text is part of the `input`.
    pub fn covers(&self, text: Span) -> bool {
        let span = |line: &Line| if let Line::Run(code) = line { Some(code.span) } else { None };
        let code = self.lines.iter().filter_map(span);
        let mut spans = self.fields().map(|field| field.span).chain(code);
        spans.any(|span| span.holds(text))
    }

    /// Those that are not a record's, in order.
    pub fn fields(&self) -> impl Iterator<Item = &Field> + Clone {
        self.lines.iter().flat_map(Line::fields)
    }

    /// The outermost field around the one with this number. A record's fields are numbered after it.
    pub fn owner(&self, number: usize) -> Option<&Field> {
        self.fields().filter(|field| field.number <= number).last()
    }

    /// Those that have a domain, at any depth.
    pub fn leaves(&self) -> Vec<&Field> {
        self.fields().flat_map(Field::family).filter(|field| field.members().is_empty()).collect()
    }

    /// The `some`s, in order.
    pub fn implied(&self) -> impl Iterator<Item = &Field> {
        self.lines
            .iter()
            .filter_map(|line| if let Line::Implied(field) = line { Some(&**field) } else { None })
    }
}

impl Field {
    /// `None` for records.
    pub fn domain(&self) -> Option<Code> {
        if let Content::Domain { code, .. } = self.content { Some(code) } else { None }
    }

    pub fn requirements(&self) -> &[Code] {
        if let Content::Members { requirements, .. } = &self.content { requirements } else { &[] }
    }

    /// Those on which its domain and its `with` clauses depend.
    pub fn somes(&self) -> Somes {
        Somes::of(self.domain().iter().chain(&self.once).chain(self.pins.iter().flatten()))
    }

    /// Those on which its sizes depend.
    pub fn sizing(&self) -> Somes {
        Somes::of(self.sizes.iter().map(|size| &size.code))
    }

    /// Whether it has lines of its own, as opposed to a place on one.
    pub fn takes_lines(&self) -> bool {
        self.sizes.len() == 2
            || (self.sizes.len() == 1 && !self.members().is_empty() && !self.is_inline)
    }

    pub fn members(&self) -> &[Field] {
        if let Content::Members { fields, .. } = &self.content { fields } else { &[] }
    }

    /// It, and the fields of its records at any depth.
    pub fn family(&self) -> Vec<&Field> {
        [self].into_iter().chain(self.members().iter().flat_map(Field::family)).collect()
    }
}
