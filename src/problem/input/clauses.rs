//! `distinct`, `rising` and `with`. In their faults, argument `n` is the `n`th value of the case.

use rustc_hash::FxHashMap;

use super::domain::Kind;
use super::{Domain, Node};
use crate::engine::{BROKEN_GUARANTEE, Fault, Part};
use crate::interpreter::problem::schema::{Code, Field, OrderClause};
use crate::interpreter::values::{Area, Value};
use crate::message::Message;
use crate::source::{Span, quoted};

/// How many items a field has.
#[derive(Clone, Copy)]
pub struct Dimensions {
    pub count: usize,
    /// For a grid.
    pub area: Option<Area>,
}

impl Dimensions {
    pub fn of_list(count: usize) -> Self {
        Self { count, area: None }
    }

    pub fn width(self) -> Option<usize> {
        self.area.map(|area| area.width)
    }

    fn position(self, place: &Value) -> Option<usize> {
        match (self.area, place) {
            (None, &Value::Integer(index)) => {
                usize::try_from(index).ok().filter(|&at| at < self.count)
            }
            (Some(area), cell) => area.position(cell.as_pair()?),
            _ => None,
        }
    }
}

/// What a field's `with` clauses ask of it.
#[derive(Default)]
pub struct WithClauses {
    /// Values by their positions, each with the clause.
    pub pinned: FxHashMap<usize, (Node, Span)>,
    pub once: Vec<(Node, Span)>,
}

pub const NO_PLACE: &str = "no-place";
pub const TOO_LARGE: &str = "value-too-large";

/// Whether it only says that these values do not fit together.
pub fn is_unmet(fault: &Fault) -> bool {
    [BROKEN_GUARANTEE, NO_PLACE, TOO_LARGE, "bad-size"].contains(&fault.code)
}

pub fn broken(message: Message) -> Fault {
    Fault::error(BROKEN_GUARANTEE, message).help(message!(input_broken_help))
}

fn shown(node: &Node) -> String {
    quoted(&node.written())
}

type Evaluate<'e> = dyn FnMut(Code) -> Result<Value, Fault> + 'e;

fn node_of(field: &Field, domain: &Domain, value: &Value, code: Code) -> Result<Node, Fault> {
    domain.node_of(value).ok_or_else(|| {
        let (name, value) = (&*field.name.text, value.described());
        Fault::error("bad-input", message!(input_stray_value, value, name))
            .at(Part::Text(code.span))
    })
}

/// The one or several things that a clause names.
fn each(domain: &Domain, value: Value, code: Code) -> Result<Vec<Value>, Fault> {
    match (&value, &domain.kind) {
        (Value::Text(text), Kind::Characters(_)) => text.characters().collect(),
        _ if value.is_collection() => Ok(Vec::from_iter(
            value.items(0).map_err(|fault| fault.locate(|_| Some(Part::Text(code.span))))?.iter(),
        )),
        _ => Ok(vec![value]),
    }
}

/// The values of a field's `with one`s, each with its clause.
pub fn once_of(
    field: &Field,
    domain: &Domain,
    evaluate: &mut Evaluate,
) -> Result<Vec<(Node, Span)>, Fault> {
    let mut once = Vec::new();
    for &code in &field.once {
        for value in each(domain, evaluate(code)?, code)? {
            once.push((node_of(field, domain, &value, code)?, code.span));
        }
    }
    Ok(once)
}

/// The value of a `with … on`, and its positions.
pub fn pin_of(
    field: &Field,
    [value, places]: [Code; 2],
    domain: &Domain,
    dimensions: Dimensions,
    evaluate: &mut Evaluate,
) -> Result<(Node, Vec<usize>), Fault> {
    let node = node_of(field, domain, &evaluate(value)?, value)?;
    let position = |place: Value| {
        dimensions.position(&place).ok_or_else(|| {
            let message =
                message!(input_no_place, name = *field.name.text, place = place.preview());
            Fault::error(NO_PLACE, message).at(Part::Text(places.span))
        })
    };
    let positions = each(domain, evaluate(places)?, places)?.into_iter().map(position);
    Ok((node, positions.collect::<Result<_, _>>()?))
}

impl WithClauses {
    pub fn of(
        field: &Field,
        domain: &Domain,
        size: Dimensions,
        evaluate: &mut Evaluate,
    ) -> Result<Self, Fault> {
        let mut clauses = Self { once: once_of(field, domain, evaluate)?, ..Self::default() };
        for codes @ [value, places] in &field.pins {
            let (node, positions) = pin_of(field, *codes, domain, size, evaluate)?;
            for position in positions {
                clauses.pinned.insert(position, (node.clone(), value.span.through(places.span)));
            }
        }
        Ok(clauses)
    }

    /// Whether a clause, and not the domain, is what allows this value here.
    pub fn excuses(&self, position: usize, node: &Node) -> bool {
        self.pinned.contains_key(&position) || self.wants_once(node)
    }

    pub fn wants_once(&self, node: &Node) -> bool {
        self.once.iter().any(|(own, _)| own == node)
    }

    /// `first` is the number of the field's first value.
    pub fn check(&self, field: &Field, nodes: &[Node], first: usize) -> Result<(), Fault> {
        let name = &*field.name.text;
        let misplaced =
            self.pinned.iter().filter(|(position, (wanted, _))| nodes[**position] != *wanted);
        if let Some((position, (wanted, clause))) = misplaced.min_by_key(|(position, _)| **position)
        {
            let found = shown(&nodes[*position]);
            return Err(broken(message!(input_misplaced, name, wanted = shown(wanted), found))
                .at(Part::Argument(first + position))
                .label(Part::Text(*clause), message!(input_clause_label)));
        }
        let mut places: FxHashMap<&Node, Vec<usize>> =
            self.once.iter().map(|(node, _)| (node, Vec::new())).collect();
        for (number, node) in (first..).zip(nodes).filter(|_| !self.once.is_empty()) {
            places.get_mut(node).into_iter().for_each(|places| places.push(number));
        }
        let Some((wanted, clause)) = self.once.iter().find(|(it, _)| places[it].len() != 1) else {
            return Ok(());
        };
        let count = places[wanted].len();
        let mut fault = broken(message!(input_not_once, name, wanted = shown(wanted), count));
        if let [one, other, ..] = places[wanted][..] {
            fault = fault
                .label(Part::Argument(other), message!(input_again_label))
                .label(Part::Argument(one), message!(input_first_label));
        }
        Err(fault.label(Part::Text(*clause), message!(input_clause_label)))
    }
}

/// Each key comes with the number of its first value.
pub fn check_order<'n>(
    field: &Field,
    order: &OrderClause,
    keys: impl Iterator<Item = (&'n Node, usize)>,
) -> Result<(), Fault> {
    let (mut seen, mut previous) = (FxHashMap::default(), None);
    for (key, number) in keys {
        let earlier = match order.is_rising {
            true => previous.replace((key, number)).filter(|it| it.0 >= key).map(|it| it.1),
            false => seen.insert(key, number),
        };
        let Some(earlier) = earlier else { continue };
        let name = &*field.name.text;
        let member = order.member.map(|member| &*field.members()[member].name.text);
        let message = match (order.is_rising, member) {
            (true, Some(member)) => message!(input_member_not_rising, member, name),
            (true, None) => message!(input_items_not_rising, name),
            (false, Some(member)) => message!(input_member_not_distinct, member, name),
            (false, None) => message!(input_items_not_distinct, name),
        };
        return Err(broken(message)
            .label(Part::Argument(number), message!(input_this_is, value = shown(key)))
            .label(Part::Argument(earlier), message!(input_earlier_label))
            .label(Part::Text(order.span), message!(input_clause_label)));
    }
    Ok(())
}
