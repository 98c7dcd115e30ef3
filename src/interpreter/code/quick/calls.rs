//! Quick code calls a function with a native call. If that stops short of its return, each
//! caller notes where it waits, and the machine takes the frames over.

use super::operands::Operands;
use super::{Done, Ending, Flow, Quick, Rest, Sprint, data, handle, stop};
use crate::interpreter::values::Value;

/// The first operand takes the value, and the callee's frame starts at the second.
pub fn call<'c, const S: u8, const NEEDS_VALUE: bool>(
    frame: &mut [Value],
    code: &'c [Quick],
    sprint: &mut Sprint<'_, 'c>,
) -> Rest {
    let [quick, _, ..] = code else { return stop(frame, code, sprint) };
    let (caller, callee) = (sprint.chunk, &*sprint.functions[quick.number as usize]);
    let inner = match frame.get_mut(quick.slots[1].into()..) {
        Some(inner) if inner.len() >= callee.frame_size && sprint.until_poll > 1 => inner,
        _ => {
            std::hint::cold_path();
            return stop(frame, code, sprint);
        }
    };
    (sprint.chunk, sprint.until_poll) = (callee, sprint.until_poll - 1);
    let rest = sprint.run(inner, 0);
    let has_returned = matches!(rest.ending(), Ending::Returned) && sprint.waiting.is_empty();
    if !has_returned || NEEDS_VALUE && matches!(inner.first(), Some(Value::Nothing)) {
        std::hint::cold_path();
        sprint.waiting.push((caller, caller.quick.len() - code.len()));
        return rest;
    }
    sprint.chunk = caller;
    handle::<S>(frame, code, sprint, data::copy_integer)
}

/// Leaves nothing in the frame but the value, in its first register, which is the second operand.
/// The number counts the registers in use.
#[inline(always)]
pub fn give_back<const S: u8>(it: &mut Operands<S>) -> Done {
    if let Some(number) = it.integer(0) {
        it.clear(0)?;
        it.put(1, || Value::Integer(number))?;
    } else {
        let value = it.full().and_then(|()| it.take(0))?;
        it.clear(0)?;
        it.put(1, || value)?;
    }
    Some(Flow::Return)
}
