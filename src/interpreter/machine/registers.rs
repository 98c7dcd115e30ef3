use std::ops::{Index, IndexMut};

use crate::interpreter::code::{Register, Run};
use crate::interpreter::values::Value;

/// All registers, as the frame that starts at `base` sees them.
pub struct Registers<'r> {
    pub values: &'r mut [Value],
    pub base: usize,
}

impl Registers<'_> {
    /// A copy to hand to code that is not inlined, so that this one can stay in CPU registers.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Registers<'_> {
        Registers { values: self.values, base: self.base }
    }

    /// A register's value: moved out of a temporary, shared from any other.
    #[inline(always)]
    pub fn take(&mut self, register: Register) -> Value {
        if register.is_temporary() {
            std::mem::take(&mut self[register])
        } else {
            self[register].share()
        }
    }

    /// Ends a read that was made by reference.
    #[inline(always)]
    pub fn release(&mut self, register: Register) {
        if register.is_temporary() && self[register].is_on_heap() {
            self.set(register, Value::Nothing);
        }
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        overwrite(&mut self[register], value);
    }

    /// A register tends to keep its type, so usually only the payload is written.
    #[inline(always)]
    pub fn set_integer(&mut self, register: Register, number: i64) {
        match &mut self[register] {
            Value::Integer(old) => *old = number,
            other => overwrite(other, Value::Integer(number)),
        }
    }

    #[inline(always)]
    pub fn set_cell(&mut self, register: Register, row: i32, col: i32) {
        match &mut self[register] {
            Value::Cell(old_row, old_col) => (*old_row, *old_col) = (row, col),
            other => overwrite(other, Value::Cell(row, col)),
        }
    }

    #[inline(always)]
    pub fn run(&mut self, run: Run) -> &mut [Value] {
        &mut self.values[run.first.address(self.base)..][..run.count as usize]
    }

    /// A variable, and temporaries, which lie after every variable.
    #[inline(always)]
    pub fn variable_and_run(&mut self, variable: Register, run: Run) -> (&mut Value, &[Value]) {
        let (before, after) = self.values.split_at_mut(run.first.address(self.base));
        (&mut before[variable.address(self.base)], &after[..run.count as usize])
    }

    /// A loop's state: this register and the next.
    #[inline(always)]
    pub fn pair(&mut self, first: Register) -> &mut [Value; 2] {
        self.values[first.address(self.base)..].first_chunk_mut().expect("a loop has two registers")
    }

    #[inline(always)]
    pub fn clear(&mut self, run: Run) {
        for value in self.run(run).iter_mut().filter(|value| value.is_on_heap()) {
            overwrite(value, Value::Nothing);
        }
    }

    #[inline(always)]
    pub fn leave_frame(&mut self, size: usize, callers_base: usize) {
        self.clear(Run { first: Register::of_local(0), count: size as u32 });
        self.base = callers_base;
    }
}

#[inline(always)]
fn overwrite(place: &mut Value, value: Value) {
    std::mem::replace(place, value).discard();
}

impl Index<Register> for Registers<'_> {
    type Output = Value;

    #[inline(always)]
    fn index(&self, register: Register) -> &Value {
        &self.values[register.address(self.base)]
    }
}

impl IndexMut<Register> for Registers<'_> {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut Value {
        &mut self.values[register.address(self.base)]
    }
}
