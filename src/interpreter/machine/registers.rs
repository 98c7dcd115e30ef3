use std::ops::{Index, IndexMut};

use crate::interpreter::code::{Register, Run};
use crate::interpreter::values::Value;

/// All registers, as the frame that starts at `base` sees them.
pub struct Registers<'r> {
    pub values: &'r mut [Value],
    pub base: usize,
}

impl Registers<'_> {
    /// A copy for code that takes them by value.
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
            self[register].let_go();
        }
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        self[register].overwrite(|| value);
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
        self.run(run).iter_mut().filter(|value| value.is_on_heap()).for_each(Value::let_go);
    }

    /// Apart from what arithmetic can give, which is let go of late. See `compiler::scopes::is_plain`.
    pub fn holds_nothing(&self, frame_size: usize) -> bool {
        let is_calculated = |it: &Value| matches!(it, Value::Grid(_)) || it.as_pair().is_some();
        self.values[self.base..][..frame_size]
            .iter()
            .all(|it| !it.is_on_heap() || is_calculated(it))
    }

    /// Lets go of the frame's first registers, and gives the value that it returns.
    pub fn leave_frame(&mut self, from: Register, size: usize) -> Value {
        let value = self.take(from);
        self.clear(Run::of(Register::of_local(0), size));
        value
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
