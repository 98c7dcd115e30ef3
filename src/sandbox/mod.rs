//! Runs a program within limits, so that nothing of it outlives tilesim. It limits what a program
//! uses, and not what it may do.
//!
//! A process that is killed or stopped can clean nothing up. So that work falls to two copies of
//! this executable, each in a process group of its own: a *monitor* as the parent of a run, and a
//! *cleaner* for the temporary folder. Both act when their stdin closes, which it does however
//! tilesim ends. The monitor keeps the time limit, so that holds while tilesim is suspended.

mod capture;
mod helper;
mod monitor;
mod pool;
mod system;
mod task;
mod temp_folder;

use std::ffi::OsString;
use std::process::ExitCode;

use helper::{CLEANER, MONITOR};
pub use system::{memory_cap, stack_cap};
pub use task::{Keeps, Quota, StartError, TEMPORARY_FOLDERS, Task, megabytes};
pub use temp_folder::{TempFolder, unusable_temp_folder};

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
