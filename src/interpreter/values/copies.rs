//! Copying a value without putting it in memory on the way: reading back whole what was just
//! written in halves stalls the CPU. So each frequent type gets code of its own, which is given a
//! closure that makes the copy.

use super::Value;

/// For the values that are not on the heap. The hints favour the integer.
macro_rules! with_plain_copy {
    ($value:expr, |$copy:ident| $work:expr, |$other:pat_param| $otherwise:expr) => {
        match $value {
            &Value::Integer(number) => {
                let $copy = || Value::Integer(number);
                $work
            }
            &Value::Cell(row, col) => {
                std::hint::cold_path();
                let $copy = || Value::Cell(row, col);
                $work
            }
            &Value::Boolean(truth) => {
                std::hint::cold_path();
                let $copy = || Value::Boolean(truth);
                $work
            }
            &Value::Direction(direction) => {
                std::hint::cold_path();
                let $copy = || Value::Direction(direction);
                $work
            }
            $other => {
                std::hint::cold_path();
                $otherwise
            }
        }
    };
}

/// For those too that are, if they may be shared here. If not, it returns `None`.
macro_rules! with_copy {
    ($value:expr, if $may_share:expr, |$copy:ident| $work:expr) => {
        $crate::interpreter::values::with_plain_copy!($value, |$copy| $work, |other| match other {
            _ if !$may_share => return None,
            Value::List(list) => with_copy!(List, list, |$copy| $work),
            Value::Tuple(items) => with_copy!(Tuple, items, |$copy| $work),
            Value::Record(record) => with_copy!(Record, record, |$copy| $work),
            other => {
                let other = other.clone();
                let $copy = || other;
                $work
            }
        })
    };
    ($variant:ident, $shared:ident, |$copy:ident| $work:expr) => {{
        let shared = $shared.clone();
        let $copy = || Value::$variant(shared);
        $work
    }};
}

pub(crate) use {with_copy, with_plain_copy};

impl Value {
    /// Assigns, with no call unless the old value is on the heap. The new one is made last, so
    /// that no panic could have to drop it, for which it would be put in memory.
    #[inline(always)]
    pub fn overwrite(&mut self, make: impl FnOnce() -> Value) {
        if self.is_on_heap() {
            self.let_go();
        }
        std::mem::forget(std::mem::replace(self, make()));
    }

    #[inline(always)]
    pub fn copy_from(&mut self, value: &Value) {
        with_plain_copy!(value, |copy| self.overwrite(copy), |other| self.share_from(other))
    }

    #[inline(never)]
    fn share_from(&mut self, value: &Value) {
        *self = value.clone();
    }

    #[inline(never)]
    pub fn let_go(&mut self) {
        *self = Value::Nothing;
    }
}
