//! Equality, order and `in`. Values of different types are an error here, however deep they lie.
//! Only `none` may be compared with anything.

use std::cmp::Ordering;

use super::key::{self, equal_by};
use super::{Sequence, Type, Value};
use crate::engine::{Fault, Interrupt, Part};
use crate::message::Message;
use crate::syntax::ast::Operator::{self, *};

/// In its faults the two sides are arguments 0 and 1.
pub fn compare(
    operator: Operator,
    left: &Value,
    right: &Value,
    interrupt: &Interrupt,
) -> Result<bool, Fault> {
    let is_alike = left.of_type() == right.of_type();
    let has_order = matches!(left.of_type(), Type::Integer | Type::Text | Type::List | Type::Tuple);
    let has_none = matches!((left, right), (Value::None, _) | (_, Value::None));
    match operator {
        In | NotIn => Ok(contains(operator, right, left, interrupt)? == (operator == In)),
        Equal | NotEqual if is_alike || has_none => {
            Ok(are_equal(left, right)? == (operator == Equal))
        }
        _ if let (Value::Set(one), Value::Set(other)) = (left, right) => {
            let (part, whole) =
                if agrees(operator, Ordering::Less) { (one, other) } else { (other, one) };
            Ok(agrees(operator, one.items().len().cmp(&other.items().len()))
                && part.is_within(whole))
        }
        _ if is_alike && has_order => Ok(agrees(operator, order(left, right)?)),
        _ => Err(mismatch(operator, left, right)),
    }
}

fn contains(
    operator: Operator,
    whole: &Value,
    part: &Value,
    interrupt: &Interrupt,
) -> Result<bool, Fault> {
    match (whole, part, whole.as_sequence()) {
        (Value::Set(set), ..) => {
            check_alike(
                Sequence::Stored(std::slice::from_ref(part)),
                Sequence::Stored(set.items()),
            )?;
            set.has(part)
        }
        (.., Some(items)) => Ok(find(items, part, interrupt)?.is_some()),
        (Value::Text(whole), Value::Text(part), _) => Ok(whole.contains(&***part)),
        (Value::Map(map), ..) => key::check(part, 0).and_then(|()| Ok(map.get(part)?.is_some())),
        (Value::Grid(grid), ..) => match part.as_pair() {
            Some(cell) => Ok(grid.area.position(cell).is_some()),
            None => Err(mismatch(operator, part, whole)),
        },
        _ => Err(mismatch(operator, part, whole)),
    }
}

fn agrees(operator: Operator, ordering: Ordering) -> bool {
    match operator {
        Less => ordering.is_lt(),
        LessOrEqual => ordering.is_le(),
        Greater => ordering.is_gt(),
        _ => ordering.is_ge(),
    }
}

#[inline]
pub fn are_equal(left: &Value, right: &Value) -> Result<bool, Fault> {
    equal_by(left, right, &mut |one, other| Err(incomparable(one, other)))
}

/// Tuples and lists go item by item, and `false` comes before `true`.
#[inline]
pub fn order(left: &Value, right: &Value) -> Result<Ordering, Fault> {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => Ok(left.cmp(right)),
        (Value::Cell(row, col), Value::Cell(other_row, other_col)) => {
            Ok((row, col).cmp(&(other_row, other_col)))
        }
        _ => order_slowly(left, right),
    }
}

fn order_slowly(left: &Value, right: &Value) -> Result<Ordering, Fault> {
    match (left, right, left.as_sequence(), right.as_sequence()) {
        _ if left.of_type() != right.of_type() => Err(incomparable(left, right)),
        (Value::Boolean(left), Value::Boolean(right), ..) => Ok(left.cmp(right)),
        (Value::Text(left), Value::Text(right), ..) => Ok(str::cmp(left, right)),
        (.., Some(lefts), Some(rights)) if left.of_type() != Type::Set => {
            let shared = lefts.len().min(rights.len());
            // Two lazy lists first differ, if at all, at the start or after the shorter first row.
            let positions: &mut dyn Iterator<Item = usize> = match (lefts, rights) {
                (Sequence::Numbers(_), Sequence::Numbers(_)) => &mut (0..shared.min(1)),
                (Sequence::Cells(one), Sequence::Cells(other)) => {
                    &mut [0, one.width.min(other.width)].into_iter().filter(|&at| at < shared)
                }
                _ => &mut (0..shared),
            };
            let mut orders = positions.map(|at| order(&lefts.at(at), &rights.at(at)));
            orders
                .find(|found| !matches!(found, Ok(Ordering::Equal)))
                .unwrap_or(Ok(lefts.len().cmp(&rights.len())))
        }
        _ if key::same(left, right) => Ok(Ordering::Equal),
        _ => Err(unordered(left, right)),
    }
}

/// The positions of the items that equal `wanted`. A list may mix types, but one with no item of
/// the right type was surely not meant.
pub fn matches<'m>(
    items: Sequence<'m>,
    wanted: &'m Value,
    interrupt: &'m Interrupt,
) -> Result<impl Iterator<Item = Result<usize, Fault>>, Fault> {
    check_alike(Sequence::Stored(std::slice::from_ref(wanted)), items)?;
    let positions = match items.lazy_position(wanted) {
        _ if !items.is_lazy() => 0..items.len(),
        // It saturates, in a range that is longer than a `usize` can count.
        Some(position) => position.min(usize::MAX - 1)..position.saturating_add(1),
        None => 0..0,
    };
    super::go_through(positions.len());
    let is_match = move |item: &Value| {
        interrupt.check()?;
        Ok(item.of_type() == wanted.of_type() && are_equal(item, wanted)?)
    };
    Ok(positions.filter_map(move |position| {
        let found: Result<bool, Fault> = match items {
            Sequence::Stored(items) => is_match(&items[position]),
            Sequence::Numbers(_) => Ok(true),
            _ => is_match(&items.at(position)),
        };
        found.map(|is_match| is_match.then_some(position)).transpose()
    }))
}

pub fn find(
    items: Sequence,
    wanted: &Value,
    interrupt: &Interrupt,
) -> Result<Option<usize>, Fault> {
    matches(items, wanted, interrupt)?.next().transpose()
}

/// Refuses two lists that have items, but no type in common.
pub(super) fn check_alike(ones: Sequence, others: Sequence) -> Result<(), Fault> {
    let may_match = |one: Type, other: Type| one == other || [one, other].contains(&Type::None);
    if ones.len() == 0
        || others.len() == 0
        || may_match(ones.at(0).of_type(), others.at(0).of_type())
    {
        return Ok(());
    }
    let types = |items: Sequence| {
        let sample = items.iter().take(if items.is_lazy() { 1 } else { usize::MAX });
        sample.fold(0_u32, |types, item| types | 1 << item.of_type() as u32)
    };
    let (own, their) = (types(ones), types(others));
    if own & their != 0 || (own | their) & 1 << Type::None as u32 != 0 {
        Ok(())
    } else {
        Err(incomparable(&ones.at(0), &others.at(0)))
    }
}

fn refusal(message: Message, one: &Value, other: &Value) -> Fault {
    let label = message!(comparison_label, one = one.preview(), other = other.preview());
    Fault::error("wrong-type", message).label(Part::Whole, label)
}

#[cold]
fn incomparable(one: &Value, other: &Value) -> Fault {
    let message = message!(incomparable, one = one.type_name(), other = other.type_name());
    refusal(message, one, other).help(same_type_help(one, other))
}

#[cold]
fn unordered(one: &Value, other: &Value) -> Fault {
    let help = match one.of_type() {
        Type::Direction => message!(unordered_direction_help),
        _ => message!(unordered_help),
    };
    refusal(message!(unordered, kind = one.type_name()), one, other).help(help)
}

fn same_type_help(one: &Value, other: &Value) -> Message {
    use Type::*;
    match (one.of_type(), other.of_type()) {
        (Text, Direction | Order) | (Direction | Order, Text) => message!(quoted_letter_help),
        (Tuple, List) | (List, Tuple) => message!(tuple_and_list_help),
        (Tuple, Direction) | (Direction, Tuple) => message!(tuple_and_direction_help),
        (Grid, List) | (List, Grid) => message!(grid_and_list_help),
        (Set, List) | (List, Set) => message!(set_and_list_help),
        (None, _) | (_, None) => message!(none_help),
        (Map, List) | (List, Map) => message!(map_and_list_help),
        (Function, Function) => message!(two_functions_help),
        (Function, _) | (_, Function) => message!(uncalled_function_help),
        _ => message!(different_types_help),
    }
}

/// The error for an operator that takes no such sides.
#[cold]
pub fn mismatch(operator: Operator, left: &Value, right: &Value) -> Fault {
    let repeated = |list: &Value, count: &Value| {
        let item = list.as_sequence().filter(|items| items.len() == 1).map(|items| items.at(0));
        let item = item.map_or("VALUE".to_owned(), |item| item.preview());
        message!(list_times_help, count = count.preview(), item)
    };
    let help = match (operator, left.of_type(), right.of_type()) {
        (Equal | NotEqual, ..) => same_type_help(left, right),
        (_, Type::Function, _) | (_, _, Type::Function) => message!(uncalled_function_help),
        (_, Type::None, _) | (_, _, Type::None) => message!(none_help),
        (In | NotIn, _, Type::Grid) => message!(in_grid_help),
        (In | NotIn, ..) => message!(in_help),
        _ if operator.is_comparison() => message!(order_help),
        (Add, Type::Text, _) | (Add, _, Type::Text) => message!(string_plus_help),
        (Add, Type::List, _) => message!(list_plus_help),
        (Subtract, Type::List, _) => message!(list_minus_help),
        (_, Type::Set, _) => message!(set_arithmetic_help),
        (Add | Subtract, Type::Map, _) => message!(map_plus_help),
        (Multiply, Type::List, Type::Integer) => repeated(left, right),
        (Multiply, Type::Integer, Type::List) => repeated(right, left),
        (Multiply, Type::Text, Type::Integer) => message!(string_times_help),
        (_, Type::Direction, _) => message!(direction_arithmetic_help),
        (_, Type::Tuple, _) | (_, _, Type::Tuple) => message!(cell_arithmetic_help),
        (Add, ..) => message!(plus_help),
        _ => message!(arithmetic_help),
    };
    let (operator, [one, other]) = (operator.spelling(), [left, right].map(Value::type_name));
    Fault::error("wrong-type", message!(wrong_operands, operator, left = one, right = other))
        .label(Part::Argument(0), left.described())
        .label(Part::Argument(1), right.described())
        .help(help)
}
