//! Stopping work by the clock, and work that cannot poll. Both take a thread.

use std::sync::atomic::Ordering;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::{Interrupt, RUNNING, TIMED_OUT};
use crate::engine::Fault;
use crate::limits;

impl Interrupt {
    /// Does the work, raising the flag if it takes longer than the limit.
    pub fn within<T>(&self, limit: Option<Duration>, work: impl FnOnce() -> T) -> T {
        let Some(limit) = limit else { return work() };
        let time_out = || {
            self.change(RUNNING, TIMED_OUT);
            false
        };
        let outcome = Self::polling(limit, time_out, work);
        self.change(TIMED_OUT, RUNNING);
        outcome
    }

    /// The same, with the time that it took.
    pub fn timing<T>(&self, limit: Duration, work: impl FnOnce() -> T) -> (T, Duration) {
        let started = Instant::now();
        (self.within(Some(limit), work), started.elapsed())
    }

    /// Does the work while another thread calls `poll` after each `period`, until that gives `false`.
    pub fn polling<T>(
        period: Duration,
        mut poll: impl FnMut() -> bool + Send,
        work: impl FnOnce() -> T,
    ) -> T {
        thread::scope(|scope| {
            // Dropping the sender wakes the thread at once, also if the work panics.
            let (_working, done) = mpsc::channel::<()>();
            scope.spawn(move || {
                while done.recv_timeout(period) == Err(mpsc::RecvTimeoutError::Timeout) && poll() {}
            });
            work()
        })
    }

    /// Does work that cannot poll on a thread of its own, which is left to itself once the flag
    /// is raised.
    pub fn abandoning<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Fault> {
        const POLL: Duration = Duration::from_millis(10);
        let (sender, receiver) = mpsc::channel();
        let builder = thread::Builder::new().stack_size(limits::STACK_BYTES);
        builder.spawn(move || drop(sender.send(work()))).expect("the system can start a thread");
        loop {
            match receiver.recv_timeout(POLL) {
                Err(mpsc::RecvTimeoutError::Timeout) => self.check()?,
                outcome => return Ok(outcome.expect("the work does not panic")),
            }
        }
    }

    fn change(&self, from: usize, to: usize) {
        // Any other state is Ctrl-C's, which must stay.
        let _ = self.0.compare_exchange(from, to, Ordering::Relaxed, Ordering::Relaxed);
    }
}
