//! Hands runs to monitors. One is kept for the next run of its program, because starting it takes
//! longer than many a run, above all on Windows.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::helper::{MONITOR, helper};
use super::{StartError, Task};
use crate::engine::Interrupt;
use crate::runner::Run;

pub struct Monitors {
    /// Each monitor holds a copy, so that its program has gone before the files go.
    lease: PipeWriter,
    idle: Mutex<Vec<Monitor>>,
}

impl Monitors {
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
    run.succeeded() && run.stdout.len() + run.stderr.len() < SHORT_OUTPUT
}

struct Monitor {
    process: Child,
    answers: BufReader<ChildStdout>,
    /// All its runs have these words and this limit on memory, so that their peak is one program's.
    words: Vec<OsString>,
    memory: u64,
}

impl Monitor {
    fn start(task: &Task, lease: PipeWriter) -> io::Result<Self> {
        let mut process = helper(MONITOR)?.stdin(Stdio::piped()).stderr(lease).spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("the pipe was asked for"));
        Ok(Self { process, answers, words: task.words.clone(), memory: task.quota.memory })
    }

    fn can_take(&mut self, task: &Task) -> bool {
        let is_waiting =
            self.process.stdin.is_some() && matches!(self.process.try_wait(), Ok(None));
        is_waiting && self.words == task.words && self.memory == task.quota.memory
    }

    fn run(&mut self, task: &Task, interrupt: &Interrupt) -> Result<Run, StartError> {
        const POLL: Duration = Duration::from_millis(20);
        let task = serde_json::to_string(task).map_err(io::Error::from)? + "\n";
        let stdin = &mut self.process.stdin;
        stdin.iter_mut().try_for_each(|pipe| pipe.write_all(task.as_bytes()))?;
        // Closing its stdin makes it end the run.
        let keep_open = || stdin.take_if(|_| interrupt.is_cancelled()).is_none();
        let mut answer = String::new();
        Interrupt::polling(POLL, keep_open, || self.answers.read_line(&mut answer))?;
        serde_json::from_str(&answer).unwrap_or_else(|_| {
            let status = self.process.wait()?.to_string();
            Err(io::Error::from(message!(monitor_ended, status)).into())
        })
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        // This closes its stdin first.
        let _ = self.process.wait();
    }
}
