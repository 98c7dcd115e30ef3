//! How far the numbers of a case go, beside how far the problem says that they may.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Node;
use super::walk::{Origin, Request, Supplier, Walk};
use crate::engine::{Fault, Interrupt};
use crate::interpreter::Meter;
use crate::interpreter::problem::Rulebook;
use crate::interpreter::problem::schema::{Code, Field};
use crate::source::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Low,
    High,
}

/// The number of a field, and the end of its range at which it is wanted.
pub type Goal = (usize, End);

/// How near one field has come to one end of its range.
#[derive(Clone)]
pub struct Extent {
    pub goal: Goal,
    pub name: String,
    pub span: Span,
    pub end: i64,
    pub nearest: i64,
    /// From one end of the range to the other.
    width: u64,
    is_alone: bool,
}

impl Extent {
    pub fn gap(&self) -> u64 {
        self.end.abs_diff(self.nearest)
    }

    /// Within a tenth of the range.
    pub fn is_near(&self) -> bool {
        self.gap() <= self.width / 10
    }

    /// Takes in another of the same goal. A number that stands alone is held to the furthest end
    /// that its range has had, and an item only to that of its own.
    pub fn unite(&mut self, other: &Extent) {
        let further = if self.goal.1 == End::High { i64::max } else { i64::min };
        if self.is_alone {
            (self.end, self.nearest) =
                (further(self.end, other.end), further(self.nearest, other.nearest));
            self.width = self.width.max(other.width);
        } else if (!other.is_near(), other.gap()) < (!self.is_near(), self.gap()) {
            *self = other.clone();
        }
    }
}

pub fn extents(book: &Rc<Rulebook>, draft: &[Node]) -> Result<Vec<Extent>, Fault> {
    let mut survey = Survey::default();
    Walk::new(book, &mut survey, &mut Meter::new(u64::MAX), &Interrupt::default()).go(draft)?;
    Ok(survey.0.into_values().flatten().collect())
}

/// By the number of a field.
#[derive(Default)]
struct Survey(BTreeMap<usize, [Extent; 2]>);

impl Supplier for Survey {
    const ORIGIN: Origin = Origin::Draft;

    fn narrowing(&self, field: &Field) -> Option<Code> {
        field.reaching
    }

    fn values(&mut self, request: Request) -> Result<Vec<Node>, Fault> {
        let (Request { field, domain, narrowed, .. }, nodes) = (&request, request.hints());
        let Some([low, high]) = narrowed.unwrap_or(domain).ends().filter(|_| !request.is_implied)
        else {
            return Ok(nodes);
        };
        // A `with` clause may have put in what is outside the domain.
        let numbers = nodes.iter().filter_map(|node| match node {
            Node::Integer(number) if domain.has(node) => Some(low.max(*number).min(high)),
            _ => None,
        });
        let Some((least, most)) = numbers.clone().min().zip(numbers.max()) else {
            return Ok(nodes);
        };
        let extent = |side, end, nearest| Extent {
            goal: (field.number, side),
            name: field.name.text.to_string(),
            span: field.span,
            end,
            nearest,
            width: high.abs_diff(low),
            is_alone: field.sizes.is_empty() && !request.is_member,
        };
        let new = [extent(End::Low, low, least), extent(End::High, high, most)];
        let known = self.0.entry(field.number).or_insert_with(|| new.clone());
        known.iter_mut().zip(&new).for_each(|(known, new)| known.unite(new));
        Ok(nodes)
    }
}
