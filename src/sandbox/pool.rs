//! Hands runs to monitors. One is kept for the next run of its program, because starting it takes
//! longer than many a run, above all on Windows.

use std::ffi::OsString;
use std::io::{self, PipeWriter};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::helper::{Helper, MONITOR, send};
use super::{StartError, Task};
use crate::engine::Interrupt;
use crate::runner::{Ending, Run};

pub struct Pool {
    /// Each monitor holds a copy, so that its program has gone before the files go.
    lease: PipeWriter,
    idle: Mutex<Vec<Monitor>>,
}

impl Pool {
    pub fn new(lease: PipeWriter) -> Self {
        Self { lease, idle: Mutex::default() }
    }

    pub fn run(&self, task: &Task, interrupt: &Interrupt) -> Result<Run, StartError> {
        let mut kept = self.idle().pop();
        let mut monitor = match kept.take_if(|monitor| monitor.can_take(task)) {
            Some(monitor) => monitor,
            None => Monitor::start(task, self.lease.try_clone()?)?,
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
    /// Closing it makes the helper end its run, and then itself.
    tasks: Option<PipeWriter>,
    helper: Helper,
    /// All its runs have these words and this limit on memory, so that their peak is one program's.
    words: Vec<OsString>,
    memory: u64,
}

impl Monitor {
    fn start(task: &Task, lease: PipeWriter) -> io::Result<Self> {
        let (stdin, tasks) = io::pipe()?;
        let helper = Helper::start(MONITOR, stdin, lease.into())?;
        let (words, memory) = (task.words.clone(), task.quota.memory);
        Ok(Self { tasks: Some(tasks), helper, words, memory })
    }

    fn can_take(&mut self, task: &Task) -> bool {
        let is_waiting = self.tasks.is_some() && self.helper.is_running();
        is_waiting && self.words == task.words && self.memory == task.quota.memory
    }

    fn run(&mut self, task: &Task, interrupt: &Interrupt) -> Result<Run, StartError> {
        const POLL: Duration = Duration::from_millis(20);
        self.tasks.iter().try_for_each(|pipe| send(pipe, task))?;
        let keep_open = || self.tasks.take_if(|_| interrupt.is_cancelled()).is_none();
        Interrupt::polling(POLL, keep_open, || self.helper.next_answer())?
    }
}
