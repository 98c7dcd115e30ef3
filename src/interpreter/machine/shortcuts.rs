//! The common case of each frequent instruction. Each gives `None`, having changed nothing, if
//! this is not that case.

use std::rc::Rc;

use super::registers::Registers;
use crate::interpreter::code::{Operands, Register};
use crate::interpreter::values::Value;
use crate::interpreter::values::arithmetic::on_integers;
use crate::syntax::ast::Operator;

#[inline(always)]
pub fn calculate(registers: &mut Registers, operator: Operator, operands: Operands) -> Option<()> {
    let Operands { to, left, right } = operands;
    let (&Value::Integer(left), &Value::Integer(right)) = (&registers[left], &registers[right])
    else {
        return None;
    };
    on_integers(operator, left, right).map(|result| registers.set_integer(to, result))
}

#[inline(always)]
pub fn make_cell(registers: &mut Registers, Operands { to, left, right }: Operands) -> Option<()> {
    let (&Value::Integer(row), &Value::Integer(col)) = (&registers[left], &registers[right]) else {
        return None;
    };
    registers.set_cell(to, row.try_into().ok()?, col.try_into().ok()?);
    Some(())
}

/// Copies a value that is not on the heap.
#[inline(always)]
pub fn copy_plain<'r>(
    registers: &mut Registers<'r>,
    to: Register,
    find: impl for<'v> Fn(&'v Registers<'r>) -> Option<&'v Value>,
) -> Option<()> {
    match *find(registers)? {
        Value::Integer(number) => registers.set_integer(to, number),
        Value::Boolean(truth) => registers.set_boolean(to, truth),
        Value::Cell(row, col) => registers.set_cell(to, row, col),
        _ => return None,
    }
    Some(())
}

#[inline(always)]
pub fn index(registers: &mut Registers, Operands { to, left, right }: Operands) -> Option<()> {
    copy_plain(registers, to, |registers| match (&registers[left], &registers[right]) {
        (Value::List(list), &Value::Integer(index)) => list.get(usize::try_from(index).ok()?),
        (Value::Grid(grid), &Value::Cell(row, col)) => grid.get((row.into(), col.into())),
        _ => None,
    })?;
    registers.release(left);
    Some(())
}

#[inline(always)]
pub fn set_item(
    registers: &mut Registers,
    holder: Register,
    index: Register,
    value: Register,
) -> Option<()> {
    match registers[value] {
        Value::Integer(number) => set_plain(registers, holder, index, || Value::Integer(number)),
        Value::Boolean(truth) => set_plain(registers, holder, index, || Value::Boolean(truth)),
        _ => None,
    }
}

#[inline(always)]
fn set_plain(
    registers: &mut Registers,
    holder: Register,
    index: Register,
    plain: impl FnOnce() -> Value,
) -> Option<()> {
    match (&registers[index], &registers[holder]) {
        (&Value::Integer(index), _) => {
            let Value::List(list) = &mut registers[holder] else { return None };
            Rc::get_mut(list)?.overwrite_plain(index.try_into().ok()?, plain)
        }
        (&Value::Cell(row, col), Value::Grid(grid)) => {
            let position = grid.area.position((row.into(), col.into()))?;
            let Value::Grid(grid) = &mut registers[holder] else { return None };
            Rc::get_mut(grid)?.overwrite_plain(position, plain)
        }
        _ => None,
    }
}

/// Says whether the range had another value.
#[inline(always)]
pub fn next_in_range(registers: &mut Registers, state: Register, variable: Register) -> bool {
    let [Value::Integer(upcoming), Value::Integer(left @ 1..)] = registers.pair(state) else {
        return false;
    };
    let current = *upcoming;
    (*upcoming, *left) = (current.wrapping_add(1), *left - 1);
    registers.set_integer(variable, current);
    true
}

/// How far apart two numbers or two cells are, for a search that would bring them together.
#[inline]
pub fn gap(left: &Value, right: &Value) -> Option<i64> {
    match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => Some(left.saturating_sub(*right)),
        (&Value::Cell(row, col), &Value::Cell(other_row, other_col)) => {
            Some(i64::from(row.abs_diff(other_row)) + i64::from(col.abs_diff(other_col)))
        }
        _ => None,
    }
}
