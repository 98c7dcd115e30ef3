//! Going through a value's items, and taking one apart.

use super::registers::Registers;
use crate::engine::{Fault, Part};
use crate::interpreter::code::{Register, Run};
use crate::interpreter::values::Value;

/// Says whether there was another item. In its faults the pattern is argument 1.
#[inline(never)]
pub fn next(mut registers: Registers, state: Register, variables: Run) -> Result<bool, Fault> {
    let [source, cursor] = registers.pair(state);
    let at = cursor.integer(0)? as usize;
    let wants_value = variables.count == 2;
    let (item, value, after) = match &*source {
        Value::Map(map) => {
            let Some((key, value, after)) = map.entry_from(at) else { return Ok(false) };
            (key.clone(), wants_value.then(|| value.clone()), after)
        }
        Value::Grid(grid) => {
            let Some(value) = grid.values().get(at) else { return Ok(false) };
            (grid.area.cell(at), wants_value.then(|| value.clone()), at + 1)
        }
        Value::Text(text) if at < text.length() => (text.character(at)?, None, at + 1),
        Value::Text(_) => return Ok(false),
        other => match other.sequence(0)? {
            items if at < items.len() => (items.at(at), None, at + 1),
            _ => return Ok(false),
        },
    };
    *cursor = Value::Integer(after as i64);
    match value {
        Some(value) => *registers.pair(variables.first) = [item, value],
        None if wants_value => unpack(&item, registers.run(variables))?,
        None => registers.set(variables.first, item),
    }
    Ok(true)
}

/// In its faults the value is argument 0, and the pattern argument 1.
pub fn unpack(value: &Value, into: &mut [Value]) -> Result<(), Fault> {
    let items = value.as_sequence().filter(|items| items.len() == into.len());
    let items = items.ok_or_else(|| misfit(value, into.len()))?;
    into.iter_mut().zip(items.iter()).for_each(|(place, item)| *place = item);
    Ok(())
}

#[cold]
fn misfit(value: &Value, wanted: usize) -> Fault {
    let (found, help) = match (value.as_sequence(), value) {
        (Some(items), _) => (
            message!(sequence_of_length, length = items.len(), kind = value.type_name()),
            message!(pattern_length_help),
        ),
        (_, Value::Record(_)) => (value.type_name(), message!(record_pattern_help)),
        _ => (value.type_name(), message!(pattern_type_help)),
    };
    Fault::error("bad-pattern", message!(pattern_misfit, found, wanted))
        .at(Part::Argument(1))
        .label(Part::Argument(0), message!(this_gave, value = value.preview()))
        .help(help)
}
