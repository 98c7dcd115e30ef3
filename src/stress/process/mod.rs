//! Runs a program within limits, so that nothing of it outlives tilesim.
//!
//! A process that is killed or stopped can clean nothing up. So that work falls to two copies of
//! this executable, each in a process group of its own: a *warden* for each run, and a *janitor*
//! for the temporary folder. Both act when their stdin closes, which it does however tilesim ends.

mod drain;
mod janitor;
mod system;
mod warden;

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub use janitor::Workspace;
use serde::{Deserialize, Serialize};

use crate::engine::Interrupt;

const WARDEN: &str = "--as-warden";
const JANITOR: &str = "--as-janitor";

/// What to run. Paths are `OsString`s because those can be sent whatever their encoding.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub words: Vec<OsString>,
    pub environment: Vec<(String, OsString)>,
    /// The working folder, if it is not the user's.
    pub folder: Option<OsString>,
    /// The folder for its temporary files. All that it holds counts towards `Limits::files`.
    pub scratch: OsString,
    pub stdin: Option<OsString>,
    pub limits: Limits,
}

/// Sizes are in bytes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    pub stdout: usize,
    pub files: u64,
    pub keeps: Keeps,
}

/// Which part of a long stderr matters: a compiler's first errors, or a solution's last words.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Keeps {
    Start,
    End,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// The most bytes that it held, or 0 where that is not measured.
    pub memory: u64,
    /// Reading `/dev/stdin` by its name may go unnoticed.
    pub has_read_stdin: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    /// With the system's words for it.
    Crashed(String),
    TimedOut,
    OutOfMemory,
    PrintedTooMuch,
    WroteTooMuch,
}

/// Why a program could not be started.
#[derive(Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub is_missing: bool,
    pub reason: String,
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self { is_missing: error.kind() == io::ErrorKind::NotFound, reason: error.to_string() }
    }
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}

/// Does a warden's or a janitor's work, if this process was started as one.
pub fn serve(arguments: &[OsString]) -> Option<ExitCode> {
    let work = match arguments {
        [_, role] if role == WARDEN => warden::serve,
        [_, role] if role == JANITOR => janitor::serve,
        _ => return None,
    };
    system::stand_apart();
    Some(if work().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn servant(role: &str) -> io::Result<Command> {
    let mut command = Command::new(system::own_executable()?);
    system::leave_group(command.arg(role).stdout(Stdio::piped()));
    Ok(command)
}

impl Workspace {
    /// An interrupt ends the run as a time-out would; the caller is to check for it.
    pub fn run(&self, order: &Order, interrupt: &Interrupt) -> Result<Run, Refusal> {
        const POLL: Duration = Duration::from_millis(20);
        let mut warden = servant(WARDEN)?.stdin(Stdio::piped()).stderr(self.lease()?).spawn()?;
        let (mut lifeline, answer) = (warden.stdin.take(), warden.stdout.take());
        let order = serde_json::to_string(order).map_err(io::Error::from)? + "\n";
        lifeline.iter_mut().try_for_each(|pipe| pipe.write_all(order.as_bytes()))?;
        let report = thread::scope(|scope| {
            let (_answered, waiting) = mpsc::channel::<()>();
            scope.spawn(move || {
                let _lifeline = lifeline;
                while waiting.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Timeout)
                    && !interrupt.is_cancelled()
                {}
            });
            serde_json::from_reader(BufReader::new(answer.expect("the pipe was asked for")))
        });
        let status = warden.wait()?;
        report.map_err(|_| {
            io::Error::other(format!("the process that watched it ended ({status})"))
        })?
    }
}

impl Order {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.environment.iter().cloned());
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.scratch)));
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
