//! The temporary folder, and the process that removes it.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use super::helper::{CLEANER, Helper, send};
use super::pool::Pool;
use super::{StartError, Task};
use crate::engine::Interrupt;
use crate::message::Message;
use crate::runner::Run;
use crate::source::Diagnostic;

/// A folder that lasts for as long as this or any program that it runs does.
pub struct TempFolder {
    path: PathBuf,
    monitors: Pool,
}

pub fn unusable_temp_folder(error: io::Error) -> Diagnostic {
    Diagnostic::error("unwritable", message!(temp_folder_unusable, reason = Message::from(&error)))
}

impl TempFolder {
    pub fn new() -> Result<Self, Diagnostic> {
        Self::start_cleaner().map_err(unusable_temp_folder)
    }

    fn start_cleaner() -> io::Result<Self> {
        let mut cleaner = Helper::start(CLEANER, Stdio::null())?;
        let made: Result<OsString, String> = cleaner.next_answer(&Interrupt::default())?;
        Ok(Self { path: made.map_err(io::Error::other)?.into(), monitors: Pool::new(cleaner) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// An interrupt ends the run as a time-out would; the caller is to check for it.
    pub fn run(&self, task: &Task, interrupt: &Interrupt) -> Result<Run, StartError> {
        self.monitors.run(task, interrupt)
    }
}

/// The cleaner makes the folder itself, so there is no moment at which nobody would remove it.
pub(super) fn serve() -> io::Result<()> {
    let folder = tempfile::Builder::new().prefix("tilesim-").tempdir();
    let made = folder.as_ref().map(|folder| folder.path().as_os_str()).map_err(ToString::to_string);
    send(io::stdout(), &made)?;
    io::copy(&mut io::stdin(), &mut io::sink())?;
    remove(&folder?.keep())
}

/// Windows keeps a file that is open, as a dying process or a virus scanner may have it for a moment.
fn remove(folder: &Path) -> io::Result<()> {
    const TRIES: usize = 30;
    for _ in 1..TRIES {
        match fs::remove_dir_all(folder) {
            Err(_) if cfg!(windows) && folder.exists() => thread::sleep(Duration::from_millis(100)),
            outcome => return outcome,
        }
    }
    fs::remove_dir_all(folder)
}
