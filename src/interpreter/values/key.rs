//! Finding a value by its hash. Here values of different types are merely unequal.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHasher};

use super::{List, Sequence, Type, Value};
use crate::engine::{Fault, Part};

/// Refuses what a script may not use as a key.
#[inline]
pub fn check(key: &Value, argument: usize) -> Result<(), Fault> {
    match key.is_on_heap().then(|| unfit_part(key)).flatten() {
        Some(part) => Err(unfit(part, argument)),
        None => Ok(()),
    }
}

fn unfit_part(key: &Value) -> Option<&Value> {
    match key.of_type() {
        Type::Record | Type::Map | Type::Function => Some(key),
        _ => key.storage().filter(|items| items.has_held_heap)?.iter().find_map(unfit_part),
    }
}

#[cold]
fn unfit(part: &Value, argument: usize) -> Fault {
    Fault::error("bad-key", message!(bad_key, kind = part.type_name(), value = part.preview()))
        .at(Part::Argument(argument))
}

#[inline]
pub fn hash(value: &Value) -> Result<u64, Fault> {
    if let Some(hash) = hash_of_plain(value) {
        return Ok(hash);
    }
    let mut hasher = FxHasher::default();
    feed(value, &mut hasher).map(|()| hasher.finish())
}

/// Of an integer or a cell.
#[inline(always)]
pub fn hash_of_plain(value: &Value) -> Option<u64> {
    match *value {
        Value::Cell(row, col) => Some(FxBuildHasher.hash_one((row, col))),
        Value::Integer(number) => Some(FxBuildHasher.hash_one(number)),
        _ => None,
    }
}

fn feed(value: &Value, hasher: &mut FxHasher) -> Result<(), Fault> {
    match value {
        Value::Integer(number) => number.hash(hasher),
        Value::Boolean(truth) => truth.hash(hasher),
        Value::Direction(direction) => direction.hash(hasher),
        Value::Order(order) => order.letter().hash(hasher),
        Value::Cell(row, col) => (row, col).hash(hasher),
        Value::Text(text) => str::hash(text, hasher),
        Value::Grid(grid) => grid.items.iter().try_for_each(|item| feed(item, hasher))?,
        // These are equal in any order.
        Value::Record(_) | Value::Map(_) | Value::Set(_) => {
            let items = value.storage().into_iter().flat_map(|items| items.iter());
            let mut items = items.filter(|item| !matches!(item, Value::Nothing));
            hasher.write_u64(
                items.try_fold(0, |sum, item| hash(item).map(|own| own.wrapping_add(sum)))?,
            );
        }
        Value::Nothing | Value::None | Value::Function(_) => {}
        Value::List(_) | Value::Tuple(_) | Value::Range(_) | Value::Cells(_) => {
            let items = value.sequence(0)?;
            List::check_length(items.len())?;
            items.len().hash(hasher);
            super::go_through(items.len());
            items.iter().try_for_each(|item| feed(&item, hasher))?;
        }
    }
    Ok(())
}

#[inline(always)]
pub fn same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Integer(one), Value::Integer(other)) => one == other,
        (Value::Cell(row, col), Value::Cell(other_row, other_col)) => {
            (row, col) == (other_row, other_col)
        }
        _ => same_in_general(one, other),
    }
}

#[inline(never)]
fn same_in_general(one: &Value, other: &Value) -> bool {
    equal_by(one, other, &mut |_, _| Ok(false)).unwrap_or(false)
}

/// Compares by content. `mismatched` decides for two parts that are of different types.
pub(super) fn equal_by(
    one: &Value,
    other: &Value,
    mismatched: &mut dyn FnMut(&Value, &Value) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    Ok(match (one, other) {
        (Value::Integer(one), Value::Integer(other)) => one == other,
        (Value::Boolean(one), Value::Boolean(other)) => one == other,
        (Value::Direction(one), Value::Direction(other)) => one == other,
        (Value::Order(one), Value::Order(other)) => one == other,
        (Value::Cell(row, col), Value::Cell(other_row, other_col)) => {
            (row, col) == (other_row, other_col)
        }
        (Value::Text(one), Value::Text(other)) => {
            std::rc::Rc::ptr_eq(one, other) || ***one == ***other
        }
        (Value::Grid(one), Value::Grid(other)) => {
            one.area == other.area
                && all_equal(one.items.iter().zip(other.items.iter().map(Some)), mismatched)?
        }
        (Value::Record(one), Value::Record(other)) => {
            let pairs = one.fields().map(|(name, value)| (value, other.get(name)));
            one.values.len() == other.values.len() && all_equal(pairs, mismatched)?
        }
        (Value::Map(one), Value::Map(other)) => {
            let pairs = one.iter().map(|(key, value)| (value, other.get(key).ok().flatten()));
            one.len() == other.len() && all_equal(pairs, mismatched)?
        }
        (Value::Set(one), Value::Set(other)) => {
            one.items.len() == other.items.len() && one.is_within(other)
        }
        (Value::None, other) | (other, Value::None) => matches!(other, Value::None),
        _ => match (one.as_sequence(), other.as_sequence()) {
            (Some(ones), Some(others)) if one.of_type() == other.of_type() => {
                equal_items(ones, others, mismatched)?
            }
            _ => mismatched(one, other)?,
        },
    })
}

fn equal_items(
    ones: Sequence,
    others: Sequence,
    mismatched: &mut dyn FnMut(&Value, &Value) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    if ones.len() != others.len() {
        return Ok(false);
    }
    // Two lists that are not built are equal if their ends are.
    let stride = if ones.is_lazy() && others.is_lazy() { ones.len().max(2) - 1 } else { 1 };
    super::go_through(ones.len() / stride);
    for position in (0..ones.len()).step_by(stride) {
        if !equal_by(&ones.at(position), &others.at(position), mismatched)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn all_equal<'v>(
    pairs: impl Iterator<Item = (&'v Value, Option<&'v Value>)>,
    mismatched: &mut dyn FnMut(&Value, &Value) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    super::go_through(pairs.size_hint().0);
    for (one, other) in pairs {
        if !other.map_or(Ok(false), |other| equal_by(one, other, mismatched))? {
            return Ok(false);
        }
    }
    Ok(true)
}
