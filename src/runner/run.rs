//! What a runner is asked to do, and what comes of it.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::FileName;
use crate::message::Message;

/// What a solution may write to files, beyond its input.
pub const FILE_MEGABYTES: u64 = 64;
/// The memory that an instrument may take for itself.
pub const INSTRUMENT_MEGABYTES: u64 = 1024;

pub struct Job<'j> {
    pub input: &'j str,
    /// The names under which the solution is to find the input, besides stdin.
    pub input_files: &'j [PathBuf],
    /// The length of the right output, by which a flood is told.
    pub expected_bytes: usize,
    pub limits: Limits,
}

impl Job<'_> {
    /// The bytes beyond which an output is a flood.
    pub fn most_output(&self) -> usize {
        2 * self.expected_bytes + (1 << 20)
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// How long it may go on once it has failed for time.
    pub overtime: Duration,
    pub megabytes: u64,
    /// Whether it gets no more stack than the judge states.
    pub has_small_stack: bool,
}

impl Limits {
    pub const fn new(time: Duration, megabytes: u64) -> Self {
        Self { time, overtime: Duration::ZERO, megabytes, has_small_stack: false }
    }
}

/// It is sent between processes, without the parts that are worked out from it afterwards.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// The most bytes that it held, or that an earlier run within the same limit did. It is 0 where
    /// that is not measured.
    pub memory: u64,
    /// Reading `/dev/stdin` by its name may go unnoticed.
    pub has_read_stdin: bool,
    #[serde(skip)]
    pub exception: Option<Exception>,
    /// Those that its runtime says it could not find.
    #[serde(skip)]
    pub missing_files: Vec<FileName>,
    /// A file that it wrote, if it printed nothing.
    #[serde(skip)]
    pub answer_file: Option<WrittenFile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Crashed(Crash),
    TimedOut,
    OutOfMemory,
    PrintedTooMuch,
    WroteTooMuch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crash {
    /// In the system's own words.
    Signal(String),
    /// Windows' code for it.
    Exception(u32),
}

/// An exception that nothing caught.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exception {
    /// The innermost line of its trace that is the solution's own.
    pub line: usize,
    pub text: String,
}

impl Exception {
    pub fn new(line: usize, text: &str) -> Self {
        Self { line, text: text.trim().to_owned() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenFile {
    pub path: PathBuf,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// What runtimes print when they meet a limit themselves, and exit.
const LIMIT_ERRORS: [(&str, Verdict); 5] = [
    ("java.lang.OutOfMemoryError", Verdict::MemoryLimit),
    ("\nMemoryError", Verdict::MemoryLimit),
    ("JavaScript heap out of memory", Verdict::MemoryLimit),
    ("File too large", Verdict::OutputLimit),
    ("EFBIG: file too large", Verdict::OutputLimit),
];

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// The verdict that it earns whatever it has printed. `None` if it has ended well.
    pub fn failure(&self) -> Option<Verdict> {
        Some(match self.ending {
            Ending::Exited(0) => return None,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::PrintedTooMuch | Ending::WroteTooMuch => Verdict::OutputLimit,
            Ending::TimedOut => Verdict::TimeLimit,
            Ending::Exited(_) | Ending::Crashed(_) => {
                let printed = LIMIT_ERRORS.iter().find(|(text, _)| self.stderr.contains(text));
                printed.map_or(Verdict::RuntimeError, |(_, verdict)| *verdict)
            }
        })
    }
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exited(0)
    }
}

impl Crash {
    pub fn message(&self) -> Message {
        match self {
            Self::Signal(words) => Message::verbatim(words),
            Self::Exception(code) => message!(windows_exception, code = format!("x{code:X}")),
        }
    }
}

impl Verdict {
    pub const ALL: [Self; 6] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::RuntimeError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
    ];

    pub fn code(self) -> &'static str {
        ["AC", "WA", "RE", "TLE", "MLE", "OLE"][self as usize]
    }

    /// What the code stands for.
    pub fn name(self) -> Message {
        message!(verdict_name, code = self.code())
    }
}
