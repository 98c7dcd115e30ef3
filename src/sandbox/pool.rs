//! Hands runs to monitors. One is kept for the next run of its program, because starting it takes
//! longer than many a run, above all on Windows.

use std::ffi::OsString;
use std::io;
use std::process::Stdio;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::helper::{Helper, MONITOR};
use super::{StartError, Task};
use crate::engine::Interrupt;
use crate::runner::{Ending, Run};

pub struct Pool {
    idle: Mutex<Vec<Monitor>>,
    /// Each monitor holds a lease of it, so that its program has gone before the files go. That is
    /// why it is dropped after them.
    cleaner: Helper,
}

impl Pool {
    pub fn new(cleaner: Helper) -> Self {
        Self { idle: Mutex::default(), cleaner }
    }

    pub fn run(&self, task: &Task, interrupt: &Interrupt) -> Result<Run, StartError> {
        let mut kept = self.idle().pop();
        let mut monitor = match kept.take_if(|monitor| monitor.can_take(task)) {
            Some(monitor) => monitor,
            None => Monitor::start(task, self.cleaner.lease()?)?,
        };
        let run = monitor.run(task, interrupt)?;
        if leaves_no_trace(&run) {
            self.idle().push(monitor);
        }
        Ok(run)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Monitor>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Unix tells a monitor only the peak memory of all its runs together, and counts the monitor's own
/// peak into that. Neither may push a later run over its limit.
fn leaves_no_trace(run: &Run) -> bool {
    const SHORT_OUTPUT: usize = 64 << 10;
    let has_kept_its_limits = matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_));
    has_kept_its_limits && run.stdout.len() + run.stderr.len() < SHORT_OUTPUT
}

struct Monitor {
    helper: Helper,
    /// All its runs have these words and this limit on memory, so that their peak is one program's.
    words: Vec<OsString>,
    memory: u64,
}

impl Monitor {
    fn start(task: &Task, lease: Stdio) -> io::Result<Self> {
        let helper = Helper::start(MONITOR, lease)?;
        Ok(Self { helper, words: task.words.clone(), memory: task.quota.memory })
    }

    fn can_take(&mut self, task: &Task) -> bool {
        self.helper.is_listening() && self.words == task.words && self.memory == task.quota.memory
    }

    fn run(&mut self, task: &Task, interrupt: &Interrupt) -> Result<Run, StartError> {
        self.helper.tell(task)?;
        self.helper.next_answer(interrupt)?
    }
}
