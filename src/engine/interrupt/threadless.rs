//! Without threads and a clock, all work runs to its end, unless it raises the flag itself.

use std::time::Duration;

use super::Interrupt;
use crate::engine::Fault;

impl Interrupt {
    pub fn timing<T>(&self, _limit: Duration, work: impl FnOnce() -> T) -> (T, Duration) {
        (work(), Duration::ZERO)
    }

    pub fn abandoning<T>(&self, work: impl FnOnce() -> T) -> Result<T, Fault> {
        Ok(work())
    }
}
