//! A case as plain data, which can be sent to another thread and edited without regard to its rules.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::engine::Fault;
use crate::interpreter::problem::schema::{Field, Schema};
use crate::interpreter::values::Value;

/// A node for each field, by its number. Those of records' fields are holes.
pub type Draft = Vec<Node>;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Node {
    /// Still to be drawn.
    #[default]
    Hole,
    Integer(i64),
    Cell(i64, i64),
    Character(char),
    Word(Arc<str>),
    /// A list's items, a grid's rows, one of those, or a record's fields.
    Row(Vec<Node>),
}

impl Node {
    /// How a value is written in an input, if it can be.
    pub fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Integer(number) => Some(Node::Integer(*number)),
            Value::Text(text) => Some(Node::Word((***text).into())),
            Value::Direction(_) | Value::Order(_) | Value::Boolean(_) => {
                Some(Node::Word(value.preview().into()))
            }
            other => other.as_pair().map(|(row, col)| Node::Cell(row, col)),
        }
    }

    /// The same for all of a field. What is `none`, or left out of a record, is still to be drawn.
    pub fn of_field(field: &Field, value: &Value) -> Option<Self> {
        let item = |value: Value| match (field.members(), &value) {
            (_, Value::None) => Some(Node::Hole),
            ([], _) => Node::of(&value),
            (members, Value::Record(record)) => {
                let own = |it: &Field| {
                    Node::of_field(it, record.get(&it.name.text).unwrap_or(&Value::None))
                };
                members.iter().map(own).collect::<Option<_>>().map(Node::Row)
            }
            ([only], _) => Some(Node::Row(vec![Node::of_field(only, &value)?])),
            _ => None,
        };
        let (items, width) = match (field.sizes.len(), value) {
            (0, _) | (_, Value::None) => return item(value.clone()),
            (1, Value::Text(text)) => {
                return Some(Node::Row(text.chars().map(Node::Character).collect()));
            }
            (1, list) if list.is_collection() => (list.items(0).ok()?, None),
            (2, Value::Grid(grid)) => (value.items(0).ok()?, Some(grid.area.width)),
            _ => return None,
        };
        Some(Node::of_items(items.iter().map(item).collect::<Option<_>>()?, width))
    }

    /// A list, or the grid of this width.
    pub fn of_items(items: Vec<Node>, width: Option<usize>) -> Self {
        match width {
            Some(width) => {
                Node::Row(items.chunks(width).map(|row| Node::Row(row.to_vec())).collect())
            }
            None => Node::Row(items),
        }
    }

    pub fn value(&self) -> Result<Value, Fault> {
        match self {
            Node::Integer(number) => Ok(Value::Integer(*number)),
            Node::Cell(row, col) => Value::of_pair((*row, *col)),
            other => Value::text(&other.written()),
        }
    }

    pub fn written(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    /// A row's values all go on one line.
    pub fn write(&self, text: &mut String) {
        match self {
            Node::Hole => {}
            Node::Integer(number) => text.push_str(itoa::Buffer::new().format(*number)),
            &Node::Cell(row, col) => write_spaced(&[row, col].map(Node::Integer), text),
            Node::Character(character) => text.push(*character),
            Node::Word(word) => text.push_str(word),
            Node::Row(items) => write_spaced(items, text),
        }
    }

    pub fn integer(&self) -> Option<i64> {
        if let Node::Integer(number) = self { Some(*number) } else { None }
    }

    pub fn children(&self) -> &[Node] {
        if let Node::Row(items) = self { items } else { &[] }
    }

    pub fn child(&self, position: usize) -> &Node {
        self.children().get(position).unwrap_or(&Node::Hole)
    }

    pub fn children_mut(&mut self) -> &mut [Node] {
        if let Node::Row(items) = self { items } else { &mut [] }
    }

    /// The items of the field that this is the node of, row by row.
    pub fn items_mut(&mut self, field: &Field) -> Vec<&mut Node> {
        match field.sizes.len() {
            0 => vec![self],
            1 => self.children_mut().iter_mut().collect(),
            _ => self.children_mut().iter_mut().flat_map(Node::children_mut).collect(),
        }
    }

    /// A number or a cell, moved.
    pub fn shift(&mut self, by: (i64, i64)) {
        match self {
            Node::Integer(number) => *number = number.saturating_add(by.0.saturating_add(by.1)),
            Node::Cell(row, col) => {
                (*row, *col) = (row.saturating_add(by.0), col.saturating_add(by.1))
            }
            _ => {}
        }
    }

    /// `None` for things that have no distance.
    pub fn distance(&self, other: &Node) -> Option<u64> {
        match (self, other) {
            (Node::Integer(one), Node::Integer(other)) => Some(one.abs_diff(*other)),
            (Node::Cell(row, col), Node::Cell(other_row, other_col)) => {
                Some(row.abs_diff(*other_row).saturating_add(col.abs_diff(*other_col)))
            }
            _ => (self == other).then_some(0),
        }
    }
}

pub fn write_spaced(nodes: &[Node], text: &mut String) {
    for (position, node) in nodes.iter().enumerate() {
        text.extend((position > 0).then_some(' '));
        node.write(text);
    }
}

/// How many values these have, and how large those are together.
fn bulk(nodes: &[Node]) -> (u64, u64) {
    let own = |node: &Node| match node {
        Node::Integer(number) => (1, number.unsigned_abs()),
        Node::Cell(row, col) => (2, row.unsigned_abs().saturating_add(col.unsigned_abs())),
        Node::Row(items) => bulk(items),
        Node::Hole => (0, 0),
        Node::Character(_) | Node::Word(_) => (1, 0),
    };
    let bulks = nodes.iter().map(own);
    bulks.fold((0, 0), |sum, (count, size)| (sum.0 + count, sum.1.saturating_add(size)))
}

/// Every value of one field that has a domain, wherever in the draft it stands.
pub fn column<'d>(schema: &Schema, draft: &'d mut Draft, leaf: usize) -> Vec<&'d mut Node> {
    fn gather<'n>(field: &Field, node: &'n mut Node, leaf: usize) -> Vec<&'n mut Node> {
        let items = node.items_mut(field);
        let Some(at) = field.members().iter().rposition(|member| member.number <= leaf) else {
            return items;
        };
        let members = items.into_iter().filter_map(|record| record.children_mut().get_mut(at));
        members.flat_map(|member| gather(&field.members()[at], member, leaf)).collect()
    }
    let top = schema.owner(leaf).expect("the first field is number 0");
    gather(top, &mut draft[top.number], leaf)
}

/// The value that stands most often.
pub fn commonest<'n>(nodes: impl Iterator<Item = &'n Node>) -> Option<&'n Node> {
    let mut counts = FxHashMap::<_, usize>::default();
    nodes.for_each(|node| *counts.entry(node).or_default() += 1);
    let most = counts.into_iter().max_by_key(|&(node, count)| (count, std::cmp::Reverse(node)));
    most.map(|(node, _)| node)
}

pub fn values_in(draft: &[Node]) -> u64 {
    bulk(draft).0
}

/// How many cells of its grids stand out from `background`, or else from their commonest value.
pub fn odd_cells(schema: &Schema, draft: &[Node], background: Option<&Node>) -> u64 {
    let standing_out = |grid: &Field| {
        let rows = draft.get(grid.number).into_iter().flat_map(Node::children);
        let cells = rows.flat_map(Node::children);
        let usual = background.or_else(|| commonest(cells.clone()));
        cells.filter(|&cell| Some(cell) != usual).count() as u64
    };
    schema.fields().filter(|field| field.sizes.len() == 2).map(standing_out).sum()
}

pub type Weight = u128;

/// How hard a case is to take in: first how many values it has, then its `clutter`, and then how
/// large its numbers are.
pub fn weight(draft: &[Node], clutter: u64) -> Weight {
    let (count, size) = bulk(draft);
    // Each part has room to spare, since the weights of many cases are added.
    Weight::from(count.min(0xff_ffff) << 20 | clutter.min(0xfff)) << 72 | Weight::from(size)
}
