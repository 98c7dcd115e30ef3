//! Gathers a case's values into columns while it is being written.

use std::collections::BTreeMap;
use std::ops::Range;

use super::walk::Request;
use super::{Domain, Node};
use crate::games::{Choices, Column, Role};
use crate::interpreter::problem::schema::{Field, Schema};

/// By the number of a field, and for cells by their coordinate.
#[derive(Default)]
pub struct Dissecting(BTreeMap<(usize, usize), Column>);

impl Dissecting {
    /// `places` says where in `text` the values of this request stand.
    pub fn add(&mut self, schema: &Schema, request: &Request, text: &str, places: &[Range<usize>]) {
        let Request { field, domain, .. } = *request;
        let owner =
            schema.fields().filter(|top| top.number <= field.number).last().unwrap_or(field);
        let parts = if domain.has_cells() { &["the row of ", "the column of "][..] } else { &[""] };
        for (part, prefix) in parts.iter().enumerate() {
            let column = Column {
                name: format!("{prefix}{}", name(field, owner)),
                role: self.role(owner, request),
                choices: choices(domain, part),
                places: Vec::new(),
            };
            let own = |place: &Range<usize>| match text[place.clone()].find(' ') {
                Some(space) if part == 0 => place.start..place.start + space,
                Some(space) => place.start + space + 1..place.end,
                None => place.clone(),
            };
            self.0
                .entry((field.number, part))
                .or_insert(column)
                .places
                .extend(places.iter().map(own));
        }
    }

    fn role(&self, owner: &Field, request: &Request) -> Role {
        let is_plain = !request.is_member || request.field.sizes.is_empty();
        match (&owner.sizes[..], request.width) {
            (_, Some(width)) if !request.is_member => Role::Grid(width),
            ([], _) if is_plain => Role::Single,
            ([length], _) if is_plain => {
                Role::Listed(self.0.keys().position(|&(number, _)| Some(number) == length.field))
            }
            _ => Role::Listed(None),
        }
    }

    pub fn finish(self) -> Vec<Column> {
        self.0.into_values().collect()
    }
}

fn name(field: &Field, owner: &Field) -> String {
    let (own, owners) = (&field.name.text, &owner.name.text);
    match () {
        () if owner.members().len() > 1 => format!("some `{own}` in `{owners}`"),
        () if owner.sizes.is_empty() => format!("`{own}`"),
        () => format!("one of `{owners}`"),
    }
}

/// For cells, those of one coordinate.
fn choices(domain: &Domain, part: usize) -> Choices {
    const MOST_LISTED: u64 = 100;
    // The ends of a long domain lie near its first and its last values.
    let ends = (0..domain.len().min(MOST_LISTED / 2))
        .chain(domain.len().saturating_sub(MOST_LISTED / 2).max(MOST_LISTED / 2)..domain.len());
    let nodes = Vec::from_iter(ends.map(|position| domain.at(position)));
    let number = |node: &Node| match *node {
        Node::Integer(number) => Some(number),
        Node::Cell(row, col) => Some([row, col][part]),
        _ => None,
    };
    let numbers = nodes.iter().filter_map(number);
    match numbers.clone().min().zip(numbers.max()) {
        Some((least, most)) => Choices::Numbers(least..=most),
        None => Choices::Words(nodes.iter().map(Node::written).collect()),
    }
}
