#[cfg(not(feature = "native"))]
mod threadless;
#[cfg(feature = "native")]
mod threads;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Fault, Part};
use crate::source::Diagnostic;

const RUNNING: usize = 0;
const CANCELLED: usize = 1;
const TIMED_OUT: usize = 2;
const CANCELLED_CODE: &str = "interrupted";

/// A flag that every long loop polls, so that Ctrl-C or a time-out can stop it. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub const TIMEOUT_CODE: &str = "timeout";

    /// For a signal handler: storing this value there cancels the work.
    pub fn cancellation(&self) -> (Arc<AtomicUsize>, usize) {
        (Arc::clone(&self.0), CANCELLED)
    }

    /// Whether a fault is only that the flag was raised.
    pub fn has_caused<Place>(fault: &Diagnostic<Place>) -> bool {
        [Self::TIMEOUT_CODE, CANCELLED_CODE].contains(&fault.code)
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed) == CANCELLED
    }

    pub fn cancel(&self) {
        self.0.store(CANCELLED, Ordering::Relaxed);
    }

    pub fn reset(&self) {
        self.0.store(RUNNING, Ordering::Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<(), Fault> {
        match self.0.load(Ordering::Relaxed) {
            RUNNING => Ok(()),
            reason => Err(stopped(reason)),
        }
    }
}

#[cold]
fn stopped(reason: usize) -> Fault {
    match reason {
        TIMED_OUT => Fault::error(Interrupt::TIMEOUT_CODE, message!(interrupt_timed_out)),
        _ => Fault::error(CANCELLED_CODE, message!(interrupt_cancelled)),
    }
    .label(Part::Whole, message!(interrupt_label))
}
