//! The common case of each frequent instruction. Each gives `None`, having changed nothing, if
//! this is not that case.

use std::rc::Rc;

use super::registers::Registers;
use crate::interpreter::code::{Chunk, Operands, Place, Register, Run};
use crate::interpreter::values::Value;
use crate::interpreter::values::arithmetic::on_integers;
use crate::syntax::ast::Operator;

#[inline(always)]
pub fn calculate(registers: &mut Registers, operator: Operator, operands: Operands) -> Option<()> {
    let Operands { to, left, right } = operands;
    let (left, right) = (&registers[left], &registers[right]);
    if let (&Value::Integer(left), &Value::Integer(right)) = (left, right) {
        return on_integers(operator, left, right).map(|result| registers.set_integer(to, result));
    }
    let (one, other) = match (operator, right) {
        (Operator::Add | Operator::Subtract, _) => (offset(left)?, offset(right)?),
        (Operator::Multiply, &Value::Integer(times)) => (offset(left)?, (times, times)),
        _ => return None,
    };
    let along = |one, other| on_integers(operator, one, other)?.try_into().ok();
    registers.set_cell(to, along(one.0, other.0)?, along(one.1, other.1)?);
    Some(())
}

#[inline(always)]
fn offset(value: &Value) -> Option<(i64, i64)> {
    match *value {
        Value::Cell(row, col) => Some((row.into(), col.into())),
        Value::Direction(direction) => Some(direction.step()),
        _ => None,
    }
}

#[inline(always)]
pub fn make_cell(registers: &mut Registers, Operands { to, left, right }: Operands) -> Option<()> {
    let (&Value::Integer(row), &Value::Integer(col)) = (&registers[left], &registers[right]) else {
        return None;
    };
    registers.set_cell(to, row.try_into().ok()?, col.try_into().ok()?);
    Some(())
}

#[inline(always)]
pub fn copy(registers: &mut Registers, to: Register, from: Register) {
    match registers[from] {
        Value::Integer(number) => registers.set_integer(to, number),
        Value::Cell(row, col) => registers.set_cell(to, row, col),
        _ => {
            let value = registers.take(from);
            registers.set(to, value);
        }
    }
}

/// Copies out a part of a holder, which is then let go of.
#[inline(always)]
fn read<'r>(
    registers: &mut Registers<'r>,
    (to, holder): (Register, Register),
    find: impl for<'v> Fn(&'v Registers<'r>) -> Option<&'v Value>,
) -> Option<()> {
    match *find(registers)? {
        Value::Integer(number) => {
            registers.release(holder);
            registers.set_integer(to, number);
        }
        ref part => {
            let part = part.share();
            registers.release(holder);
            registers.set(to, part);
        }
    }
    Some(())
}

#[inline(always)]
pub fn index(registers: &mut Registers, Operands { to, left, right }: Operands) -> Option<()> {
    read(registers, (to, left), |registers| match (&registers[left], &registers[right]) {
        (Value::List(list) | Value::Tuple(list), &Value::Integer(index)) => {
            list.get(usize::try_from(index).ok()?)
        }
        (Value::Grid(grid), &Value::Cell(row, col)) => grid.get((row.into(), col.into())),
        (Value::Map(map), key) if !key.is_on_heap() => map.get(key).ok()?,
        _ => None,
    })
}

#[inline(always)]
pub fn field(registers: &mut Registers, to: Register, holder: Register, name: &str) -> Option<()> {
    match (&registers[holder], name) {
        (Value::Record(_), _) => {
            read(registers, (to, holder), |registers| match &registers[holder] {
                Value::Record(record) => record.get(name),
                _ => None,
            })
        }
        (pair, "row") => offset(pair).map(|(row, _)| registers.set_integer(to, row)),
        (pair, "col") => offset(pair).map(|(_, col)| registers.set_integer(to, col)),
        _ => None,
    }
}

/// `holder[index] OPERATOR= value`, with integers.
#[inline(always)]
pub fn update(
    registers: &mut Registers,
    chunk: &Chunk,
    place: Place,
    operator: Operator,
    value: Register,
) -> Option<()> {
    let ([None], &Value::Integer(value)) =
        (&chunk.routes[place.route as usize][..], &registers[value])
    else {
        return None;
    };
    let (holder, index) = (place.variable, place.indices.first);
    let old = match (&registers[holder], &registers[index]) {
        (Value::List(list), &Value::Integer(index)) => list.get(index.try_into().ok()?)?,
        (Value::Grid(grid), &Value::Cell(row, col)) => grid.get((row.into(), col.into()))?,
        _ => return None,
    };
    let &Value::Integer(old) = old else { return None };
    let new = on_integers(operator, old, value)?;
    set_plain(registers, holder, index, || Value::Integer(new))
}

/// Whether a comparison of two values that are not both integers holds.
#[inline(always)]
pub fn compare(
    registers: &mut Registers,
    operator: Operator,
    left: Register,
    right: Register,
) -> Option<bool> {
    use Operator::{Equal, In, NotEqual, NotIn};
    let is_so = match (operator, &registers[left], &registers[right]) {
        (In | NotIn, &Value::Cell(row, col), Value::Grid(grid)) => {
            grid.area.position((row.into(), col.into())).is_some()
        }
        (In | NotIn, &Value::Cell(row, col), Value::Cells(area)) if area.len() > 0 => {
            area.position((row.into(), col.into())).is_some()
        }
        (In | NotIn, key, Value::Map(map)) if !key.is_on_heap() => map.get(key).ok()?.is_some(),
        (Equal | NotEqual, Value::Cell(row, col), Value::Cell(other_row, other_col)) => {
            (row, col) == (other_row, other_col)
        }
        (Equal | NotEqual, Value::Direction(one), Value::Direction(other)) => one == other,
        _ => return None,
    };
    registers.release(right);
    Some(is_so == matches!(operator, In | Equal))
}

/// Takes the next key and value of a map or a grid, if it has one.
#[inline(always)]
pub fn next_entry(registers: &mut Registers, state: Register, variables: Run) -> Option<()> {
    let ([source, Value::Integer(cursor)], 2) = (registers.pair(state), variables.count) else {
        return None;
    };
    let at = *cursor as usize;
    let (key, value, after) = match source {
        Value::Map(map) => {
            map.entry_from(at).map(|(key, value, after)| (key.share(), value, after))?
        }
        Value::Grid(grid) => {
            grid.values().get(at).map(|value| (grid.area.cell(at), value, at + 1))?
        }
        _ => return None,
    };
    let value = value.share();
    *cursor = after as i64;
    registers.set(variables.first, key);
    registers.set(variables.at(1), value);
    Some(())
}

/// Takes a list's next item, if it has one.
#[inline(always)]
pub fn next_in_list(registers: &mut Registers, state: Register, variables: Run) -> Option<()> {
    let [Value::List(list), Value::Integer(cursor)] = registers.pair(state) else { return None };
    match (variables.count, list.get(*cursor as usize)?) {
        (1, item) => {
            let item = item.share();
            *cursor += 1;
            registers.set(variables.first, item);
        }
        (2, item) => {
            let (first, second) = halves(item)?;
            *cursor += 1;
            registers.set(variables.first, first);
            registers.set(variables.at(1), second);
        }
        _ => return None,
    }
    Some(())
}

#[inline(always)]
pub fn unpack(registers: &mut Registers, from: Register, to: Run) -> Option<()> {
    let (first, second) = halves(&registers[from]).filter(|_| to.count == 2)?;
    registers.release(from);
    registers.set(to.first, first);
    registers.set(to.at(1), second);
    Some(())
}

#[inline(always)]
fn halves(pair: &Value) -> Option<(Value, Value)> {
    match pair {
        &Value::Cell(row, col) => Some((Value::Integer(row.into()), Value::Integer(col.into()))),
        Value::Tuple(items) if let [first, second] = &items[..] => {
            Some((first.share(), second.share()))
        }
        _ => None,
    }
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
