//! The parts of a value that take no copy and no accounting to reach. `None` leaves the work, and
//! any fault, to a `Path`.

use std::rc::Rc;

use super::{Leg, Route};
use crate::interpreter::values::{List, Value};

#[inline(always)]
pub fn item<'v>(holder: &'v Value, index: &Value, may_hash: bool) -> Option<&'v Value> {
    match (holder, index) {
        (Value::List(list) | Value::Tuple(list), &Value::Integer(index)) => {
            list.get(usize::try_from(index).ok()?)
        }
        (Value::Grid(grid), &Value::Cell(row, col)) => grid.get((row.into(), col.into())),
        (Value::Map(map), Value::Integer(_) | Value::Cell(..)) if may_hash => {
            map.entries.get(map.position_of_plain(index)?)
        }
        _ => None,
    }
}

/// Where among `items_mut` an index leads. It may lie past their end.
#[inline(always)]
pub fn position(holder: &Value, index: &Value, may_hash: bool) -> Option<usize> {
    match (holder, index) {
        (Value::List(_), &Value::Integer(index)) => usize::try_from(index).ok(),
        (Value::Grid(grid), &Value::Cell(row, col)) => grid.area.position((row.into(), col.into())),
        (Value::Map(map), Value::Integer(_) | Value::Cell(..)) if may_hash => {
            map.position_of_plain(index)
        }
        _ => None,
    }
}

/// The items of a container that nothing else holds. Not a tuple's, whose form depends on them.
#[inline(always)]
pub fn items_mut(holder: &mut Value) -> Option<&mut List> {
    if let Value::List(list) = holder {
        return Rc::get_mut(list);
    }
    std::hint::cold_path();
    match holder {
        Value::Grid(grid) => Some(&mut Rc::get_mut(grid)?.items),
        Value::Record(record) => Some(&mut Rc::get_mut(record)?.values),
        Value::Map(map) => Some(&mut Rc::get_mut(map)?.entries),
        _ => None,
    }
}

/// A part that is not on the heap, and that only another such value may replace.
#[inline(always)]
pub fn plain_part_mut<'v>(
    mut holder: &'v mut Value,
    route: &Route,
    indices: &[Value],
    may_hash: bool,
) -> Option<&'v mut Value> {
    let mut indices = indices.iter();
    for step in route {
        let at = match (step, &*holder) {
            (Leg::Index, _) => position(holder, indices.next()?, may_hash)?,
            (Leg::Field(name), Value::Record(record)) => record.position(name)?,
            _ => return None,
        };
        holder = items_mut(holder)?.unaccounted_mut(at)?;
    }
    (!holder.is_on_heap()).then_some(holder)
}
