//! What the operators that calculate mean. In their faults the two sides are arguments 0 and 1.

use std::mem::take;

use super::compare::{check_alike, mismatch};
use super::key::same;
use super::memory::unshared;
use super::{Grid, List, Map, Pair, Sequence, Set, Text, Type, Value};
use crate::engine::{Fault, Interrupt, Part};
use crate::games::robots::Order;
use crate::message::Argument;
use crate::syntax::ast::Operator::{self, Add, Divide, Multiply, Subtract};

/// `None` on overflow or division by zero. Division floors.
#[inline(always)]
pub fn on_integers(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Add => left.checked_add(right),
        Subtract => left.checked_sub(right),
        Multiply => product(left, right),
        Divide => {
            let quotient = left.checked_div(right)?;
            Some(quotient - i64::from(left % right != 0 && (left < 0) != (right < 0)))
        }
        _ if right == 0 => None,
        _ => {
            let remainder = left.wrapping_rem(right);
            Some(if remainder != 0 && (remainder < 0) != (right < 0) {
                remainder + right
            } else {
                remainder
            })
        }
    }
}

/// WebAssembly has no flag for overflow, and would multiply any two numbers in 128 bits.
#[inline(always)]
pub fn product(left: i64, right: i64) -> Option<i64> {
    let is_small = |number: i64| i32::try_from(number).is_ok();
    if cfg!(target_family = "wasm") && is_small(left) && is_small(right) {
        return Some(left * right);
    }
    left.checked_mul(right)
}

#[inline]
pub fn checked(operator: Operator, left: i64, right: i64) -> Result<i64, Fault> {
    on_integers(operator, left, right).ok_or_else(|| out_of_range(operator, left, right))
}

/// A cell, or a direction as a step of one cell.
#[inline]
pub fn offset(value: &Value) -> Option<Pair> {
    plain_offset(value).or_else(|| value.as_pair())
}

/// The same, unless it is on the heap.
#[inline(always)]
pub fn plain_offset(value: &Value) -> Option<Pair> {
    match *value {
        Value::Cell(row, col) => Some((row.into(), col.into())),
        Value::Direction(direction) => Some(direction.step()),
        _ => None,
    }
}

/// `left = left OPERATOR right`, in place where nothing else holds the larger side.
pub fn calculate(
    operator: Operator,
    left: &mut Value,
    mut right: Value,
    interrupt: &Interrupt,
) -> Result<(), Fault> {
    let are_lists = left.of_type() == Type::List && right.is_collection();
    match (operator, &mut *left, &right) {
        (_, Value::Integer(left), &Value::Integer(right)) => {
            *left = checked(operator, *left, right)?
        }
        (Add, Value::Text(left), Value::Text(right)) => unshared(left, Text::copy)?.push(right)?,
        (Add, Value::Direction(heading), Value::Order(Order::Left)) => *heading = heading.turned(6),
        (Add, Value::Direction(heading), Value::Order(Order::Right)) => {
            *heading = heading.turned(2)
        }
        (Add, Value::Set(set), added) if added.is_collection() => {
            unshared(set, Set::copy)?.add_all(added.items(1)?.iter(), 1)?
        }
        (Subtract, Value::Set(set), dropped) if dropped.is_collection() => {
            check_alike(Sequence::Stored(set.items()), dropped.sequence(1)?)?;
            unshared(set, Set::copy)?.remove_all(dropped.items(1)?)?
        }
        (Add, ..) if are_lists => {
            let (front, back) = (left.sequence(0)?, right.sequence(1)?);
            List::check_length(front.len().saturating_add(back.len()))?;
            if front.len() < back.len() && !right.is_shared() {
                let list = right.storage_mut()?;
                front.iter().rev().try_for_each(|item| list.push_front(item))?;
                *left = take(&mut right);
            } else {
                left.storage_mut()?.extend(back.iter())?;
            }
        }
        (Subtract, ..) if are_lists => {
            *left = sifted(left.items(0)?, &right, false, interrupt)?.into()
        }
        (_, Value::Grid(_), Value::Grid(_) | Value::Integer(_))
        | (_, Value::Integer(_), Value::Grid(_)) => {
            *left = cell_by_cell(left, &right, |one, other| checked(operator, one, other))?
        }
        _ => *left = on_cells(operator, left, &right)?,
    }
    Ok(())
}

pub fn on_cells(operator: Operator, left: &Value, right: &Value) -> Result<Value, Fault> {
    let (one, other) = match (operator, offset(left), offset(right), left, right) {
        (Add | Subtract, Some(one), Some(other), ..) => (one, other),
        (Multiply, Some(step), _, _, &Value::Integer(times))
        | (Multiply, _, Some(step), &Value::Integer(times), _) => (step, (times, times)),
        _ => return Err(mismatch(operator, left, right)),
    };
    Value::of_pair((checked(operator, one.0, other.0)?, checked(operator, one.1, other.1)?))
}

/// Each side is a grid of integers, or one integer for all cells. At least one is a grid.
pub fn cell_by_cell(
    left: &Value,
    right: &Value,
    combine: impl Fn(i64, i64) -> Result<i64, Fault>,
) -> Result<Value, Fault> {
    let area = left.grid(0).or_else(|_| right.grid(1))?.area;
    let numbers = |side: &Value, argument| match side {
        Value::Grid(grid) if grid.area != area => {
            Err(Fault::error("bad-size", message!(grids_differ_in_size))
                .label(Part::Argument(1), grid.area.pointed_out())
                .label(Part::Argument(0), area.pointed_out()))
        }
        Value::Grid(grid) => grid.integers(argument),
        other => Ok(vec![other.integer(argument)?; area.len()]),
    };
    let mut results = numbers(left, 0)?;
    for (result, other) in results.iter_mut().zip(numbers(right, 1)?) {
        *result = combine(*result, other)?;
    }
    Ok(Grid::over(area, List::of_integers(&results)?).into())
}

/// `list += [item]`
pub fn push(list: &mut Value, item: Value) -> Result<(), Fault> {
    match list {
        Value::Set(set) => unshared(set, Set::copy)?.add_all([item].into_iter(), 1),
        _ if list.of_type() == Type::List => list.storage_mut()?.push(item),
        _ => Err(mismatch(Add, list, &List::taking(&mut [item])?.into())),
    }
}

/// The items that are among the `others` of argument 1, or those that are not.
pub fn sifted(
    items: Sequence,
    others: &Value,
    keeps_shared: bool,
    interrupt: &Interrupt,
) -> Result<List, Fault> {
    const FEW: usize = 8;
    let (listed, mut hashed) = (others.sequence(1)?, Map::new()?);
    check_alike(items, listed)?;
    if !listed.is_lazy() && listed.len() > FEW && others.of_type() != Type::Set {
        listed.iter().try_for_each(|item| hashed.insert(&item, Value::Boolean(true)))?;
    }
    let mut kept = List::with_room(0)?;
    for item in items.iter() {
        interrupt.check()?;
        let is_shared = match (others, listed) {
            (Value::Set(set), _) => set.has(&item)?,
            _ if listed.is_lazy() => listed.lazy_position(&item).is_some(),
            (_, Sequence::Stored(few)) if few.len() <= FEW => few.iter().any(|it| same(&item, it)),
            _ => hashed.get(&item)?.is_some(),
        };
        if is_shared == keeps_shared {
            kept.push(item)?;
        }
    }
    Ok(kept)
}

pub fn negate(value: &Value) -> Result<Value, Fault> {
    let negated =
        |number: i64| number.checked_neg().ok_or_else(|| overflow(format!("-({number})")));
    match (value, value.as_pair()) {
        (Value::Direction(direction), _) => Ok(Value::Direction(direction.turned(4))),
        (_, Some((row, col))) => Value::of_pair((negated(row)?, negated(col)?)),
        _ => negated(value.integer(0)?).map(Value::Integer),
    }
}

#[cold]
pub fn overflow(calculation: impl Argument) -> Fault {
    Fault::error("overflow", message!(exceeds_64_bits, value = calculation))
        .label(Part::Whole, message!(overflow_label))
        .help(message!(integer_range, least = i64::MIN, most = i64::MAX))
}

#[cold]
fn out_of_range(operator: Operator, left: i64, right: i64) -> Fault {
    if right != 0 {
        return overflow(format!("{left} {} {right}", operator.spelling()));
    }
    Fault::error("division-by-zero", message!(division_by_zero, number = left))
        .label(Part::Argument(1), message!(this_is, value = 0_i64))
}
