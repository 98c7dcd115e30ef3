//! A copy of this executable in a role. It answers in lines of JSON, and ends when its stdin closes.

use std::io::{self, BufRead, BufReader, PipeReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::system;

pub const MONITOR: &str = "--as-monitor";
pub const CLEANER: &str = "--as-cleaner";

/// Dropping it waits for its end, so whatever writes to its stdin must be dropped first.
pub struct Helper {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Helper {
    pub fn start(role: &str, stdin: PipeReader, stderr: Stdio) -> io::Result<Self> {
        let mut command = Command::new(system::own_executable()?);
        system::leave_group(command.arg(role).stdin(stdin).stdout(Stdio::piped()).stderr(stderr));
        let mut process = command.spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("the pipe was asked for"));
        Ok(Self { process, answers })
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    pub fn next_answer<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        if !line.ends_with('\n') {
            let status = self.process.wait()?.to_string();
            return Err(message!(helper_ended, status).into());
        }
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}

/// Writes a value as one line, to a helper or from one.
pub fn send(mut pipe: impl Write, value: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(value)? + "\n").as_bytes())
}
