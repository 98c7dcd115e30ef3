//! The common cases of conditions and loops, and the gaps that probes note at them.

use super::data::spread;
use super::operands::Operands;
use super::{Done, Flow};
use crate::interpreter::values::{Value, with_copy};

/// How far apart two numbers or two cells are, for a search that would bring them together.
#[inline(always)]
pub fn gap(left: &Value, right: &Value) -> Option<i64> {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => Some(left.saturating_sub(*right)),
        (&Value::Cell(row, col), &Value::Cell(other_row, other_col)) => {
            Some(i64::from(row.abs_diff(other_row)) + i64::from(col.abs_diff(other_col)))
        }
        _ => None,
    }
}

#[inline(always)]
pub fn rounds_left(state: &[Value; 2]) -> Option<i64> {
    if let [_, Value::Integer(left)] = state { Some(*left) } else { None }
}

/// Once a loop has ended, its cursor says how many items there were.
#[inline(always)]
pub fn items_gone_through(state: &[Value; 2], goes_on: bool) -> Option<i64> {
    rounds_left(state).filter(|_| !goes_on)
}

#[inline(always)]
pub fn next_in_range(state: &mut [Value; 2]) -> Option<i64> {
    let [Value::Integer(upcoming), Value::Integer(left @ 1..)] = state else { return None };
    let current = *upcoming;
    (*upcoming, *left) = (current.wrapping_add(1), *left - 1);
    Some(current)
}

/// One of `==`, `<` and `<=`. The other comparisons are their opposites.
type Comparison = fn(&i64, &i64) -> bool;

#[inline(always)]
fn on_truth<const S: u8>(it: &Operands<S>, truth: bool, gap: Option<i64>) -> Done {
    Some(Flow::Branch { jumps: truth == it.quick.jumps_if, gap })
}

#[inline(always)]
fn on_integers<const S: u8>(it: &Operands<S>, left: i64, right: i64, holds: Comparison) -> Done {
    on_truth(it, holds(&left, &right), Some(left.saturating_sub(right)))
}

#[inline(always)]
pub fn jump<const S: u8>(_: &mut Operands<S>) -> Done {
    Some(Flow::Jump)
}

#[inline(always)]
pub fn test<const S: u8>(it: &mut Operands<S>) -> Done {
    let &Value::Boolean(truth) = it.get(0)? else { return None };
    on_truth(it, truth, None)
}

#[inline(always)]
pub fn order<const S: u8>(it: &mut Operands<S>, holds: Comparison) -> Done {
    on_integers(it, it.integer(0)?, it.integer(1)?, holds)
}

#[inline(always)]
pub fn compare_to_literal<const S: u8>(it: &mut Operands<S>, holds: Comparison) -> Done {
    on_integers(it, it.integer(0)?, it.quick.number, holds)
}

#[inline(always)]
pub fn equality<const S: u8>(it: &mut Operands<S>) -> Done {
    let (left, right) = (it.get(0)?, it.get(1)?);
    let are_equal = match (left, right) {
        (&Value::Integer(left), &Value::Integer(right)) => {
            return on_integers(it, left, right, i64::eq);
        }
        (Value::Cell(row, col), Value::Cell(other_row, other_col)) => {
            (row, col) == (other_row, other_col)
        }
        (Value::Direction(one), Value::Direction(other)) => one == other,
        _ => return None,
    };
    on_truth(it, are_equal, gap(left, right))
}

#[inline(always)]
pub fn is_in<const S: u8>(it: &mut Operands<S>) -> Done {
    let is_in = match (it.get(0)?, it.get(1)?) {
        (&Value::Cell(row, col), Value::Grid(grid)) => grid.get((row.into(), col.into())).is_some(),
        (&Value::Cell(row, col), Value::Cells(area)) if area.len() > 0 => {
            area.position((row.into(), col.into())).is_some()
        }
        (key @ (Value::Integer(_) | Value::Cell(..)), Value::Map(map)) => {
            it.full().map(|()| map.position_of_plain(key).is_some())?
        }
        _ => return None,
    };
    it.release(1)?;
    on_truth(it, is_in, None)
}

/// `list == []`, whose `[]` has not been made.
#[inline(always)]
pub fn is_empty<const S: u8>(it: &mut Operands<S>) -> Done {
    let Value::List(list) = it.get(0)? else { return None };
    let is_empty = list.is_empty();
    it.release(0)?;
    Some(Flow::BranchAtNext { jumps: is_empty == it.quick.jumps_if })
}

/// The number says whether the range has its end.
#[inline(always)]
pub fn start_range<const S: u8>(it: &mut Operands<S>) -> Done {
    let extra = it.quick.number;
    let [Value::Integer(start), Value::Integer(end), ..] = it.run(0)? else { return None };
    *end = end.checked_sub(*start)?.checked_add(extra)?.max(0);
    Some(Flow::Next)
}

/// A loop's variables follow its state.
#[inline(always)]
pub fn next_number<const S: u8>(it: &mut Operands<S>) -> Done {
    let may_drop = it.full();
    let (state, [variable]) = it.run(0)?.get_mut(..3)?.split_first_chunk_mut()? else {
        return None;
    };
    if variable.is_on_heap() {
        may_drop?;
    }
    let jumps = next_in_range(state).map(|number| variable.overwrite(|| Value::Integer(number)));
    Some(Flow::Branch { jumps: jumps.is_some(), gap: rounds_left(state) })
}

/// The number counts the loop's variables.
#[inline(always)]
pub fn next_item<const S: u8>(it: &mut Operands<S>) -> Done {
    let (count, is_full) = (it.quick.number as usize, it.full().is_some());
    let (state, variables) = it.run(0)?.split_first_chunk_mut()?;
    let [source, Value::Integer(cursor)] = state else { return None };
    let at = *cursor as usize;
    let after = match (&*source, variables.get_mut(..count)?) {
        (Value::List(list), [only]) if is_full || !only.is_on_heap() => match list.get(at) {
            Some(item) => with_copy!(item, if is_full, |item| {
                only.overwrite(item);
                Some(at + 1)
            }),
            None => None,
        },
        (source, into) if is_full => take_apart(source, at, into)?,
        _ => return None,
    };
    after.inspect(|&after| *cursor = after as i64);
    let jumps = after.is_some();
    Some(Flow::Branch { jumps, gap: items_gone_through(state, jumps) })
}

/// Gives the cursor after the item, if there was one.
#[inline(always)]
fn take_apart(source: &Value, at: usize, into: &mut [Value]) -> Option<Option<usize>> {
    match (source, into) {
        (Value::List(list), into) => {
            let Some(item) = list.get(at) else { return Some(None) };
            spread(item, into)?;
        }
        (Value::Map(map), [first, rest @ ..]) => {
            let Some((key, value, after)) = map.entry_from(at) else { return Some(None) };
            first.copy_from(key);
            rest.iter_mut().for_each(|second| second.copy_from(value));
            return Some(Some(after));
        }
        (Value::Grid(grid), [first, rest @ ..]) => {
            let Some(value) = grid.values().get(at) else { return Some(None) };
            first.overwrite(|| grid.area.cell(at));
            rest.iter_mut().for_each(|second| second.copy_from(value));
        }
        (Value::Cells(area), _) if at >= area.len() => return Some(None),
        (Value::Cells(area), [only]) => only.overwrite(|| area.cell(at)),
        (Value::Cells(area), both) => spread(&area.cell(at), both)?,
        _ => return None,
    }
    Some(Some(at + 1))
}
