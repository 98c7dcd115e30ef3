//! Reads a text without holding it to what depends on a `some`, and notes that for later.

use crate::engine::Fault;
use crate::interpreter::problem::schema::{Code, Field, Somes};
use crate::interpreter::values::Value;
use crate::problem::input::clauses::Dimensions;
use crate::problem::input::from_text::FromText;
use crate::problem::input::walk::{Origin, Request, Supplier};
use crate::problem::input::{Domain, Node};

pub struct NoteTaker<'r, 't> {
    pub reading: FromText<'r, 't>,
    /// By the number of a field.
    pub notes: Vec<Notes>,
}

#[derive(Default)]
pub struct Notes {
    pub batches: Vec<Batch>,
    /// For a field of records, the members of each.
    pub records: Vec<Vec<Value>>,
    /// Those that decide what its words mean.
    pub shaping: Somes,
}

/// What was read for one request.
pub struct Batch {
    pub members: Vec<Value>,
    /// Fewer than were asked for, if the text broke off.
    pub nodes: Vec<Node>,
    pub dimensions: Dimensions,
}

impl Supplier for NoteTaker<'_, '_> {
    const ORIGIN: Origin = Origin::Noted;

    fn break_line(&mut self, field: &Field, number: usize) {
        self.reading.break_line(field, number);
    }

    fn length(&mut self, field: &Field, lengths: &Domain, hint: &Node) -> Result<usize, Fault> {
        self.reading.length(field, lengths, hint)
    }

    fn values(&mut self, request: Request) -> Result<Vec<Node>, Fault> {
        let Request { field, dimensions, domain, .. } = request;
        if request.is_implied || field.somes().is_empty() {
            return self.reading.values(request);
        }
        let (notes, mut nodes) = (&mut self.notes[field.number], Vec::new());
        // An empty list does not show whether it is one of cells.
        if domain.is_map() || domain.len() == 0 {
            notes.shaping |= field.domain().map_or(Somes::NONE, |code| code.somes);
        }
        let outcome = self.reading.fill(&request, &mut nodes, false);
        let members = request.members.to_vec();
        notes.batches.push(Batch { members, nodes: nodes.clone(), dimensions });
        outcome.map(|()| nodes)
    }

    fn puts_off(&mut self, field: &Field, requirements: &[Code], members: &[Value]) {
        if requirements.iter().any(|code| !code.somes.is_empty()) {
            self.notes[field.number].records.push(members.to_vec());
        }
    }
}
