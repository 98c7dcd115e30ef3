//! Runs one process with limits on its time and output, and ends all that it started.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use process_wrap::std::CommandWrap;

use super::system;
use crate::engine::Interrupt;

const MOST_STDERR: usize = 32 << 10;
/// How long a pipe is waited for after its process has gone. Only an escaped child holds one open.
const DRAIN_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub stdout: usize,
    pub keeps: Keeps,
}

/// Which part of a long stderr matters: a compiler's first errors, or a solution's last words.
#[derive(Clone, Copy)]
pub enum Keeps {
    Start,
    End,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut(Duration),
    /// It printed more than the limit.
    Flooded,
}

/// Follows "it" in a sentence.
impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Exited(status) => match status.code() {
                Some(code) => write!(formatter, "exited with code {code}"),
                None => write!(formatter, "crashed ({status})"),
            },
            Ending::TimedOut(limit) => {
                write!(formatter, "had not finished after {:.1} s", limit.as_secs_f64())
            }
            Ending::Flooded => write!(formatter, "printed far too much"),
        }
    }
}

/// An interrupt ends the run as a time-out would; the caller is to check for it.
pub fn run(mut command: Command, limits: Limits, interrupt: &Interrupt) -> io::Result<Run> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    system::keep_tree_together(&mut command);
    let (mut child, started) = (command.spawn()?, Instant::now());

    // Each reader holds a sender, so the channel closes when both pipes have.
    let (open, closed) = mpsc::channel::<()>();
    let stdout = Drain::start(child.stdout().take(), open.clone(), move |bytes| {
        bytes.truncate(limits.stdout + 1)
    });
    let stderr = Drain::start(child.stderr().take(), open, move |bytes| match limits.keeps {
        Keeps::Start => bytes.truncate(MOST_STDERR),
        Keeps::End => drop(bytes.drain(..bytes.len().saturating_sub(MOST_STDERR))),
    });
    let is_flooded = || stdout.bytes().len() > limits.stdout;

    let ending = loop {
        match child.inner_mut().try_wait() {
            Ok(Some(status)) => break Ok(Ending::Exited(status)),
            Ok(None) if is_flooded() => break Ok(Ending::Flooded),
            Ok(None) if started.elapsed() >= limits.time || interrupt.is_cancelled() => {
                break Ok(Ending::TimedOut(limits.time));
            }
            // Closed pipes usually mean that the process is about to be gone.
            Ok(None)
                if closed.recv_timeout(Duration::from_millis(10))
                    == Err(mpsc::RecvTimeoutError::Disconnected) =>
            {
                thread::sleep((started.elapsed() / 50).min(Duration::from_millis(10)));
            }
            Ok(None) => {}
            Err(error) => break Err(error),
        }
    };
    // These fail only where there is nothing left to end.
    let _ = child.start_kill();
    let _ = child.wait();
    let _ = closed.recv_timeout(DRAIN_TIME);
    let ending = if is_flooded() { Ending::Flooded } else { ending? };
    Ok(Run { ending, stdout: stdout.text(), stderr: stderr.text() })
}

/// What a thread has read from a pipe so far.
struct Drain(Arc<Mutex<Vec<u8>>>);

impl Drain {
    /// `trim` keeps the bytes within bounds. `open` is dropped when the pipe closes.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        open: mpsc::Sender<()>,
        trim: impl Fn(&mut Vec<u8>) + Send + 'static,
    ) -> Self {
        let drain = Self(Arc::default());
        let (filled, mut pipe) =
            (Self(Arc::clone(&drain.0)), pipe.expect("the pipe was asked for"));
        thread::spawn(move || {
            let (_open, mut chunk) = (open, [0; 16 << 10]);
            loop {
                match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break,
                    Ok(length) => {
                        let mut bytes = filled.bytes();
                        bytes.extend(&chunk[..length]);
                        trim(&mut bytes);
                    }
                }
            }
        });
        drain
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}
