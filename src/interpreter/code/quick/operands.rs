//! How an instruction of quick code reaches its registers, which it knows by their positions.

use super::{Done, Flow, Quick, Sprint};
use crate::interpreter::values::Value;

pub const TO: usize = 0;
pub const LEFT: usize = 1;
pub const RIGHT: usize = 2;

/// In place of the bits of `Quick::statics`: the full handler, which reads those as it runs.
pub const ANY: u8 = u8::MAX;

pub struct Operands<'o, 's, 'c, const STATICS: u8> {
    pub frame: &'o mut [Value],
    pub sprint: &'o mut Sprint<'s, 'c>,
    pub quick: &'o Quick,
    pub next: &'o Quick,
}

impl<const STATICS: u8> Operands<'_, '_, '_, STATICS> {
    pub const IS_LEAN: bool = STATICS != ANY;

    /// Leaves what follows to the full handler.
    #[inline(always)]
    pub fn full(&self) -> Option<()> {
        (!Self::IS_LEAN).then_some(())
    }

    /// Leaves a branch to the full handler if probes must note it.
    #[inline(always)]
    pub fn may_branch(&self) -> Option<()> {
        (!Self::IS_LEAN || self.sprint.probes.is_none()).then_some(())
    }

    #[inline(always)]
    pub fn branch(&mut self, test: impl FnOnce(&mut Self) -> Done) -> Done {
        self.may_branch()?;
        test(self)
    }

    /// From here on, these are the operands of the next instruction.
    #[inline(always)]
    pub fn advance(&mut self) {
        self.quick = self.next;
    }

    #[inline(always)]
    fn is_static(&self, operand: usize) -> bool {
        (if Self::IS_LEAN { STATICS } else { self.quick.statics }) & 1 << operand != 0
    }

    #[inline(always)]
    pub fn is_last_read(&self, operand: usize) -> bool {
        self.quick.last_reads & 1 << operand != 0
    }

    #[inline(always)]
    pub fn slot(&self, operand: usize) -> usize {
        self.quick.slots[operand].into()
    }

    #[inline(always)]
    pub fn get(&self, operand: usize) -> Option<&Value> {
        let home = if self.is_static(operand) { &*self.sprint.statics } else { &*self.frame };
        home.get(self.slot(operand))
    }

    #[inline(always)]
    pub fn get_mut(&mut self, operand: usize) -> Option<&mut Value> {
        let (is_static, slot) = (self.is_static(operand), self.slot(operand));
        (if is_static { &mut *self.sprint.statics } else { &mut *self.frame }).get_mut(slot)
    }

    /// Moved out if this is its last read, and else shared.
    #[inline(always)]
    pub fn take(&mut self, operand: usize) -> Option<Value> {
        match self.is_last_read(operand) {
            true => self.get_mut(operand).map(std::mem::take),
            false => self.get(operand).cloned(),
        }
    }

    /// An operand, and the frame from a later operand on.
    #[inline(always)]
    pub fn with_run(&mut self, operand: usize, run: usize) -> Option<(&mut Value, &mut [Value])> {
        let (is_static, slot, first) =
            (self.is_static(operand), self.slot(operand), self.slot(run));
        let (before, after) = self.frame.split_at_mut_checked(first)?;
        let home = if is_static { &mut *self.sprint.statics } else { before };
        Some((home.get_mut(slot)?, after))
    }

    /// The frame from an operand on.
    #[inline(always)]
    pub fn run(&mut self, operand: usize) -> Option<&mut [Value]> {
        let first = self.slot(operand);
        self.frame.get_mut(first..)
    }

    /// Lets go of as many of the frame's registers as the number says.
    #[inline(always)]
    pub fn clear(&mut self, first: usize) -> Option<()> {
        let (count, may_drop) = (self.quick.number as usize, self.full());
        let registers = self.frame.get_mut(first..)?.get_mut(..count)?;
        for value in registers.iter_mut().filter(|value| value.is_on_heap()) {
            may_drop?;
            value.let_go();
        }
        Some(())
    }

    #[inline(always)]
    pub fn integer(&self, operand: usize) -> Option<i64> {
        if let Value::Integer(number) = self.get(operand)? { Some(*number) } else { None }
    }

    /// See `Value::overwrite`.
    #[inline(always)]
    pub fn put(&mut self, operand: usize, make: impl FnOnce() -> Value) -> Option<()> {
        let place = self.get_mut(operand).filter(|it| !(Self::IS_LEAN && it.is_on_heap()))?;
        place.overwrite(make);
        Some(())
    }

    /// Ends a read of a value on the heap that was made by reference.
    #[inline(always)]
    pub fn release(&mut self, operand: usize) -> Option<()> {
        if self.is_last_read(operand) {
            self.full()?;
            self.get_mut(operand)?.let_go();
        }
        Some(())
    }
}

#[inline(always)]
pub fn put_integer<const S: u8>(it: &mut Operands<S>, number: i64) -> Done {
    it.put(TO, || Value::Integer(number)).map(|()| Flow::Next)
}
