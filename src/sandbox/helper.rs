//! A copy of this executable in a role. It answers in lines of JSON, and ends when its stdin closes.

use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::system;
use crate::engine::Interrupt;

pub const MONITOR: &str = "--as-monitor";
pub const CLEANER: &str = "--as-cleaner";

/// Dropping it ends it, and waits for that.
pub struct Helper {
    process: Child,
    stdin: Option<PipeWriter>,
    answers: BufReader<ChildStdout>,
}

impl Helper {
    pub fn start(role: &str, stderr: Stdio) -> io::Result<Self> {
        let (its_end, stdin) = io::pipe()?;
        let mut command = Command::new(system::own_executable()?);
        system::leave_group(command.arg(role).stdin(its_end).stdout(Stdio::piped()).stderr(stderr));
        let mut process = command.spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("the pipe was asked for"));
        Ok(Self { process, stdin: Some(stdin), answers })
    }

    /// A copy of its stdin. The helper goes on for as long as any process holds one.
    pub fn lease(&self) -> io::Result<Stdio> {
        Ok(self.open_stdin()?.try_clone()?.into())
    }

    pub fn is_listening(&mut self) -> bool {
        self.stdin.is_some() && matches!(self.process.try_wait(), Ok(None))
    }

    pub fn tell(&self, value: &impl Serialize) -> io::Result<()> {
        send(self.open_stdin()?, value)
    }

    /// An interrupt closes its stdin, so that it answers at once, and for the last time.
    pub fn next_answer<T: DeserializeOwned>(&mut self, interrupt: &Interrupt) -> io::Result<T> {
        const POLL: Duration = Duration::from_millis(20);
        let keep_open = || self.stdin.take_if(|_| interrupt.is_cancelled()).is_none();
        let mut line = String::new();
        Interrupt::polling(POLL, keep_open, || self.answers.read_line(&mut line))?;
        if !line.ends_with('\n') {
            let status = self.process.wait()?.to_string();
            return Err(message!(helper_ended, status).into());
        }
        Ok(serde_json::from_str(&line)?)
    }

    fn open_stdin(&self) -> io::Result<&PipeWriter> {
        self.stdin.as_ref().ok_or(io::ErrorKind::BrokenPipe.into())
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.stdin = None;
        let _ = self.process.wait();
    }
}

/// Writes a value as one line, to a helper or from one.
pub fn send(mut pipe: impl Write, value: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(value)? + "\n").as_bytes())
}
