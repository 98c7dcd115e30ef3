//! What a monitor is told, and what it answers.

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::message::Message;

/// The variables that say where temporary files go.
pub const TEMPORARY_FOLDERS: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// What to run. Paths are `OsString`s because those can be sent whatever their encoding.
#[derive(Serialize, Deserialize)]
pub struct Task {
    pub words: Vec<OsString>,
    /// Changes to the user's, in order. `None` takes a variable away.
    pub environment: Vec<(OsString, Option<OsString>)>,
    /// The working folder, if it is not the user's.
    pub folder: Option<OsString>,
    /// The folder for its temporary files. All that it holds counts towards `Quota::files`.
    pub scratch: OsString,
    pub stdin: Option<OsString>,
    pub quota: Quota,
}

/// Sizes are in bytes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Quota {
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

/// Why a program could not be started.
#[derive(Debug, Serialize, Deserialize)]
pub struct StartError {
    pub is_missing: bool,
    /// A wrong name is also refused by a folder on the PATH that cannot be read.
    pub may_be_misspelt: bool,
    /// The system's number for it, and its words.
    code: Option<i32>,
    text: Message,
}

impl From<io::Error> for StartError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidFilename, NotADirectory, NotFound, PermissionDenied};
        let kind = error.kind();
        let may_be_misspelt =
            matches!(kind, NotFound | InvalidFilename | NotADirectory | PermissionDenied);
        Self {
            is_missing: kind == NotFound,
            may_be_misspelt,
            code: error.raw_os_error(),
            text: Message::from(&error),
        }
    }
}

impl StartError {
    /// The cause and the remedy, where Windows forbids the program. Its own words say little.
    fn prohibition(&self) -> Option<(Message, Message)> {
        Some(match self.code? {
            4551 => (message!(blocked_by_app_control), message!(blocked_by_app_control_help)),
            1260 => (message!(blocked_by_policy), message!(blocked_by_policy_help)),
            225 => (message!(blocked_by_scanner), message!(blocked_by_scanner_help)),
            _ => return None,
        })
    }

    pub fn reason(&self) -> Message {
        self.prohibition().map_or_else(|| self.text.clone(), |(cause, _)| cause)
    }

    pub fn remedy(&self) -> Option<Message> {
        self.prohibition().map(|(_, remedy)| remedy)
    }
}

impl Task {
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(TEMPORARY_FOLDERS.map(|name| (name, &self.scratch)));
        for (name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

pub const fn megabytes(count: u64) -> u64 {
    count << 20
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_windows_blocks_is_not_called_missing_or_misspelt() {
        let blocked = StartError::from(io::Error::from_raw_os_error(4551));
        assert!(
            blocked.reason().to_string().contains("Smart App Control")
                && blocked.remedy().is_some()
        );
        assert!(StartError::from(io::Error::from_raw_os_error(2)).remedy().is_none());
    }
}
