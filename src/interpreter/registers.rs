use std::ops::{Index, IndexMut};

use super::code::{Register, Run};
use super::values::Value;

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
        match &mut self[register] {
            &mut Value::Integer(number) => Value::Integer(number),
            value if register.is_temporary() => std::mem::take(value),
            value => value.clone(),
        }
    }

    /// Lets go of a temporary that has been read in place.
    #[inline(always)]
    pub fn release(&mut self, register: Register) {
        if register.is_temporary() {
            self[register] = Value::Nothing;
        }
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        let old = std::mem::replace(&mut self[register], value);
        // Spares the call to the drop glue, which the compiler does not inline.
        if old.is_on_heap() { drop(old) } else { std::mem::forget(old) }
    }

    #[inline(always)]
    pub fn set_integer(&mut self, register: Register, number: i64) {
        match &mut self[register] {
            Value::Integer(old) => *old = number,
            other => *other = Value::Integer(number),
        }
    }

    #[inline(always)]
    pub fn copy(&mut self, to: Register, from: Register) {
        match self[from] {
            Value::Integer(number) => self.set_integer(to, number),
            _ => {
                let value = self.take(from);
                self.set(to, value);
            }
        }
    }

    #[inline(always)]
    pub fn run(&mut self, run: Run) -> &mut [Value] {
        &mut self.values[run.first.address(self.base)..][..run.count as usize]
    }

    /// A loop's state: this register and the next.
    #[inline(always)]
    pub fn pair(&mut self, first: Register) -> &mut [Value; 2] {
        self.values[first.address(self.base)..].first_chunk_mut().expect("a loop has two registers")
    }

    #[inline(always)]
    pub fn clear(&mut self, run: Run) {
        for value in self.run(run).iter_mut().filter(|value| value.is_on_heap()) {
            *value = Value::Nothing;
        }
    }

    #[inline(always)]
    pub fn clear_frame(&mut self, size: usize) {
        self.clear(Run { first: Register::of_local(0), count: size as u32 });
    }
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
