//! Changes to a count, and to all that depends on it. The result still has to be repaired.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Draft, Node};
use crate::interpreter::problem::schema::{Field, Schema};

/// Takes the same stretch out of every list, and every grid's rows and columns, that a field counts.
#[derive(Clone)]
pub struct Cut {
    /// The number of that field.
    pub count: usize,
    /// For lists too.
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// Whether numbers whose domain depends on the count are taken for numbers of what is cut.
    pub renumbers: bool,
}

/// The single fields that decide how many of something there are, or how far it reaches.
pub fn counts(schema: &Schema) -> Vec<usize> {
    let family = schema.fields().flat_map(Field::family);
    let mentions = family.flat_map(|field| {
        field.sizes.iter().flat_map(|size| &size.mentions).chain(&field.mentions)
    });
    Vec::from_iter(BTreeSet::from_iter(mentions.copied()))
}

/// Calls `visit` for each field's node, outer ones first.
fn for_each_node(schema: &Schema, draft: &mut Draft, visit: &mut dyn FnMut(&Field, &mut Node)) {
    fn descend(field: &Field, node: &mut Node, visit: &mut dyn FnMut(&Field, &mut Node)) {
        visit(field, node);
        for record in node.items_mut(field).into_iter().filter(|_| !field.members().is_empty()) {
            for (member, node) in field.members().iter().zip(record.children_mut()) {
                descend(member, node, visit);
            }
        }
    }
    schema.fields().for_each(|field| descend(field, &mut draft[field.number], visit));
}

/// Calls `visit` with the number and the characters of each word, whose length no field counts.
pub fn for_each_word(
    schema: &Schema,
    draft: &mut Draft,
    mut visit: impl FnMut(usize, &mut Vec<Node>),
) {
    if !schema.leaves().iter().any(|leaf| leaf.is_word) {
        return;
    }
    let mut numbers = 0..;
    for_each_node(schema, draft, &mut |field, node| {
        if let (Node::Row(characters), true) = (node, field.is_word) {
            visit(numbers.next().unwrap_or_default(), characters);
        }
    });
}

/// Calls `visit` for each row that a field counts, and says whether that runs across a grid.
fn for_each_counted(
    schema: &Schema,
    draft: &mut Draft,
    count: usize,
    visit: &mut dyn FnMut(&mut Vec<Node>, bool),
) {
    for_each_node(schema, draft, &mut |field, node| {
        let is_counted =
            |axis: usize| field.sizes.get(axis).is_some_and(|size| size.field == Some(count));
        if let (Node::Row(items), true) = (&mut *node, is_counted(0)) {
            visit(items, false);
        }
        for row in node.children_mut().iter_mut().filter(|_| is_counted(1)) {
            if let Node::Row(items) = row {
                visit(items, true);
            }
        }
    });
}

/// Puts one more item before a position: a copy of the one there, or else a hole.
pub fn insert(schema: &Schema, draft: &mut Draft, count: usize, position: usize, copies: bool) {
    draft[count].shift((1, 0));
    for_each_counted(schema, draft, count, &mut |items, _| {
        let position = position.min(items.len());
        items.insert(position, items.get(position).filter(|_| copies).cloned().unwrap_or_default());
    });
}

impl Cut {
    pub fn apply(&self, schema: &Schema, draft: &mut Draft) {
        draft[self.count].shift((-(self.rows.len() as i64), 0));
        for_each_counted(schema, draft, self.count, &mut |items, is_across| {
            let Range { start, end } =
                if is_across { self.cols.clone() } else { self.rows.clone() };
            items.drain(start.min(items.len())..end.min(items.len()));
        });
        let counts = counts(schema);
        for_each_node(schema, draft, &mut |field, node| {
            if !field.mentions.contains(&self.count) || counts.contains(&field.number) {
                return;
            }
            // In `cells(n, m)` the first size is that of the rows, and the last that of the columns.
            let [is_rows, is_cols] = [field.mentions.first(), field.mentions.last()]
                .map(|size| size == Some(&self.count));
            for item in node.items_mut(field) {
                match item {
                    Node::Cell(row, col) => {
                        *row = if is_rows { closed_up(*row, &self.rows) } else { *row };
                        *col = if is_cols { closed_up(*col, &self.cols) } else { *col };
                    }
                    Node::Integer(number) if self.renumbers => {
                        let is_cut = usize::try_from(*number - 1)
                            .is_ok_and(|index| self.rows.contains(&index));
                        let number = closed_up(*number, &self.rows);
                        *item = if is_cut { Node::Hole } else { Node::Integer(number) };
                    }
                    _ => {}
                }
            }
        });
    }
}

/// Where a number from 1 goes when some indices from 0 are cut out before it.
fn closed_up(number: i64, cut: &Range<usize>) -> i64 {
    number - (number - 1 - cut.start as i64).clamp(0, cut.len() as i64)
}
