//! Runs a program within limits, so that nothing of it outlives tilesim. It limits what a program
//! uses, and not what it may do.
//!
//! A process that is killed or stopped can clean nothing up. So that work falls to two copies of
//! this executable, each in a process group of its own: a *monitor* for each run, and a *cleaner*
//! for the temporary folder. Both act when their stdin closes, which it does however tilesim ends.
//! The monitor keeps the time limit, so that holds while tilesim is suspended.

mod capture;
mod helper;
mod monitor;
mod system;
mod task;
mod temp_folder;

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::process::{ExitCode, Stdio};
use std::time::Duration;

use helper::{CLEANER, MONITOR, helper};
pub use system::{memory_cap, stack_cap};
pub use task::{Keeps, Quota, StartError, TEMPORARY_FOLDERS, Task, megabytes};
pub use temp_folder::{TempFolder, unusable_temp_folder};

use crate::engine::Interrupt;
use crate::runner::Run;

/// Does a monitor's or a cleaner's work, if this process was started as one.
pub fn serve(arguments: &[OsString]) -> Option<ExitCode> {
    let work = match arguments {
        [_, role] if role == MONITOR => monitor::serve,
        [_, role] if role == CLEANER => temp_folder::serve,
        _ => return None,
    };
    system::outlive_signals();
    Some(if work().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl TempFolder {
    /// An interrupt ends the run as a time-out would; the caller is to check for it.
    pub fn run(&self, task: &Task, interrupt: &Interrupt) -> Result<Run, StartError> {
        const POLL: Duration = Duration::from_millis(20);
        let mut monitor = helper(MONITOR)?.stdin(Stdio::piped()).stderr(self.lease()?).spawn()?;
        let (mut open_stdin, answer) = (monitor.stdin.take(), monitor.stdout.take());
        let task = serde_json::to_string(task).map_err(io::Error::from)? + "\n";
        open_stdin.iter_mut().try_for_each(|pipe| pipe.write_all(task.as_bytes()))?;
        // Closing the monitor's stdin makes it end the run.
        let keep_open = move || {
            if interrupt.is_cancelled() {
                open_stdin = None;
            }
            open_stdin.is_some()
        };
        let answer = BufReader::new(answer.expect("the pipe was asked for"));
        let report = Interrupt::polling(POLL, keep_open, || serde_json::from_reader(answer));
        let status = monitor.wait()?;
        report.map_err(|_| io::Error::from(message!(monitor_ended, status = status.to_string())))?
    }
}
