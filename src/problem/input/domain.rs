//! What a field may hold. Its values are numbered from 0, so that they can be drawn.

use super::Node;
use crate::engine::{Fault, Part};
use crate::interpreter::values::{Area, Sequence, Value};
use crate::message::Message;
use crate::source::{Span, shortened};

pub struct Domain {
    pub kind: Kind,
    pub span: Span,
    whole: Value,
    /// Whether what is listed rises, so that it can be bisected.
    is_sorted: bool,
}

pub enum Kind {
    /// The first, and how many.
    Numbers(i64, u64),
    Cells(Area),
    Characters(Vec<char>),
    /// How a list's items, or a map's keys, are written.
    Listed(Vec<Node>),
}

impl Domain {
    pub fn new(whole: Value, span: Span) -> Result<Self, Fault> {
        let refusal = |found: &Value| {
            Fault::error("bad-input", message!(input_no_domain, value = found.described()))
                .at(Part::Text(span))
        };
        let kind = match (&whole, whole.as_sequence()) {
            (_, Some(Sequence::Numbers(range))) => {
                Kind::Numbers(range.start, range.exact_len().min(i64::MAX as u128) as u64)
            }
            (_, Some(Sequence::Cells(area))) => Kind::Cells(area),
            (Value::Grid(grid), _) => Kind::Cells(grid.area),
            (Value::Text(text), _)
                if text.chars().all(|it| is_word(it.encode_utf8(&mut [0; 4]))) =>
            {
                Kind::Characters(text.chars().collect())
            }
            (Value::Map(map), _) => {
                Kind::Listed(spelt(map.iter().map(|it| it.0)).map_err(refusal)?)
            }
            (Value::List(items), _) => Kind::Listed(spelt(items.iter()).map_err(refusal)?),
            (Value::Set(set), _) => {
                let mut nodes = spelt(set.items().iter()).map_err(refusal)?;
                nodes.sort();
                Kind::Listed(nodes)
            }
            _ => return Err(refusal(&whole)),
        };
        let is_sorted =
            matches!(&kind, Kind::Listed(nodes) if nodes.is_sorted_by(|one, next| one < next));
        Ok(Self { kind, span, whole, is_sorted })
    }

    pub fn len(&self) -> u64 {
        match &self.kind {
            Kind::Numbers(_, count) => *count,
            Kind::Cells(area) => (area.len() as u64).min(i64::MAX as u64),
            Kind::Characters(characters) => characters.len() as u64,
            Kind::Listed(nodes) => nodes.len() as u64,
        }
    }

    fn listed(&self) -> &[Node] {
        if let Kind::Listed(nodes) = &self.kind { nodes } else { &[] }
    }

    /// What finding one value in it costs.
    pub fn steps_to_search(&self) -> u64 {
        if self.is_sorted { 0 } else { self.listed().len() as u64 / 8 }
    }

    fn position_in_list(&self, node: &Node) -> Option<usize> {
        match self.is_sorted {
            true => self.listed().binary_search(node).ok(),
            false => self.listed().iter().position(|it| it == node),
        }
    }

    /// Its least and its greatest number, unless those are only codes for something else.
    pub fn ends(&self) -> Option<[i64; 2]> {
        let numbers = self.listed().iter().filter_map(Node::integer);
        match self.kind {
            Kind::Numbers(first, count @ 1..) => Some([first, first + (count - 1) as i64]),
            _ if self.is_map() => None,
            _ => Some([numbers.clone().min()?, numbers.max()?]),
        }
    }

    pub fn at(&self, position: u64) -> Node {
        match &self.kind {
            Kind::Numbers(first, _) => Node::Integer(first + position as i64),
            Kind::Characters(characters) => Node::Character(characters[position as usize]),
            Kind::Cells(area) => Node::of(&area.cell(position as usize)).unwrap_or_default(),
            Kind::Listed(nodes) => nodes[position as usize].clone(),
        }
    }

    /// The value at a position, or else the last one.
    pub fn guess(&self, position: u64) -> Option<Node> {
        Some(self.at(position.min(self.len().checked_sub(1)?)))
    }

    pub fn is_map(&self) -> bool {
        matches!(self.whole, Value::Map(_))
    }

    pub fn has_cells(&self) -> bool {
        matches!(self.kind, Kind::Cells(_)) || matches!(self.listed().first(), Some(Node::Cell(..)))
    }

    /// The position of the value that is most like this one.
    pub fn nearest(&self, node: &Node) -> Option<u64> {
        let clamped = |at: i64, first: i64, count: u64| {
            at.clamp(first, first + (count - 1) as i64).abs_diff(first)
        };
        match (&self.kind, node) {
            _ if self.len() == 0 => None,
            (&Kind::Numbers(first, count), &Node::Integer(number)) => {
                Some(clamped(number, first, count))
            }
            (Kind::Cells(area), &Node::Cell(row, col)) => {
                let (height, width) = (area.height as u64, area.width as u64);
                let row = clamped(row, area.top.into(), height);
                Some(row * width + clamped(col, area.left.into(), width))
            }
            (Kind::Characters(characters), Node::Character(character)) => {
                characters.iter().position(|it| it == character).map(|at| at as u64)
            }
            (_, Node::Hole) => None,
            (Kind::Listed(nodes), _) => {
                let distances =
                    nodes.iter().zip(0..).filter_map(|(it, at)| Some((it.distance(node)?, at)));
                self.position_in_list(node).map(|at| at as u64).or_else(|| Some(distances.min()?.1))
            }
            _ => None,
        }
    }

    pub fn has(&self, node: &Node) -> bool {
        self.nearest(node).is_some_and(|position| self.at(position) == *node)
    }

    /// The position of the plainest value.
    pub fn zero(&self) -> u64 {
        let is_range = matches!(self.kind, Kind::Numbers(..));
        if is_range { self.nearest(&Node::Integer(0)).unwrap_or(0) } else { 0 }
    }

    /// What the problem's code gets for what is written.
    pub fn value(&self, node: &Node) -> Result<Value, Fault> {
        let position = || self.position_in_list(node);
        let found = match (&self.whole, node) {
            (Value::Map(map), _) => position().and_then(|at| Some(map.iter().nth(at)?.1)),
            (Value::List(items), Node::Word(_)) => position().map(|at| &items[at]),
            (Value::Set(set), Node::Word(_)) => {
                set.items().iter().find(|it| Node::of(it).as_ref() == Some(node))
            }
            _ => None,
        };
        found.map_or_else(|| node.value(), |value| Ok(value.clone()))
    }

    /// How a `with` clause's value is written among this domain's.
    pub fn node_of(&self, value: &Value) -> Option<Node> {
        match (&self.kind, value) {
            (Kind::Characters(_), Value::Text(text)) if text.length() == 1 => {
                text.chars().next().map(Node::Character)
            }
            (Kind::Characters(_), _) => None,
            _ => Node::of(value),
        }
    }

    /// A string of one that an `aim` has built is a character among characters.
    pub fn respelt(&self, hint: Node) -> Node {
        match (&self.kind, &hint) {
            (Kind::Characters(_), Node::Word(word)) => {
                word.parse().map_or(Node::Hole, Node::Character)
            }
            _ => hint,
        }
    }

    /// Follows "must be" in a sentence.
    pub fn described(&self) -> Message {
        const MOST_LISTED: u64 = 10;
        match &self.kind {
            _ if self.len() == 0 => message!(input_domain_empty),
            Kind::Numbers(..) | Kind::Cells(_) => {
                let [first, last] = [0, self.len() - 1]
                    .map(|at| self.at(at).value().map_or(String::new(), |end| end.preview()));
                message!(reader_range, first, last)
            }
            _ if self.len() <= MOST_LISTED => {
                Message::choices((0..self.len()).map(|at| shortened(&self.at(at).written(), 20)))
            }
            _ => message!(input_domain_listed, count = self.len()),
        }
    }
}

/// How each item is written, or else the first that cannot be read back.
fn spelt<'v>(items: impl Iterator<Item = &'v Value>) -> Result<Vec<Node>, &'v Value> {
    let mut are_cells = None;
    let spell = |item: &'v Value| {
        let is_readable = match item {
            Value::Text(text) => is_word(text),
            Value::Integer(_) | Value::Cell(..) => true,
            Value::Direction(_) | Value::Order(_) | Value::Boolean(_) => true,
            _ => false,
        };
        let is_cell = matches!(item, Value::Cell(..));
        let fits = is_readable && is_cell == *are_cells.get_or_insert(is_cell);
        Node::of(item).filter(|_| fits).ok_or(item)
    };
    items.map(spell).collect()
}

fn is_word(text: &str) -> bool {
    crate::source::Words::new(text).next() == Some(0..text.len())
}
