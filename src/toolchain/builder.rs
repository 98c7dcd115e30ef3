use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::BuildError;
use super::code::Code;
use super::imports::{Import, imports};
use super::launch::Launch;
use crate::engine::Interrupt;
use crate::message::Message;
use crate::online_judges::{Judge, Terms};
use crate::runner::{Ending, Hint, HintKind, Run};
use crate::sandbox::{Keeps, Quota, Task, TempFolder, megabytes, memory_cap, unusable_temp_folder};
use crate::source::Diagnostic;

const COMPILING: Quota = Quota {
    time: Duration::from_secs(300),
    memory: megabytes(8192),
    stack: megabytes(256),
    stdout: 1 << 20,
    files: megabytes(4096),
    keeps: Keeps::Start,
};

/// A folder for a copy of the solution, and the means to run tools there.
pub struct Builder<'b> {
    pub code: &'b Code,
    /// What the tools call the copy.
    pub name: &'b str,
    /// Where the original lies, with the headers and modules that it may use.
    pub home: &'b Path,
    pub terms: Terms,
    /// The size of the stack in megabytes, for tools that fix it as they build.
    pub stack: u64,
    pub temp_folder: &'b TempFolder,
    pub interrupt: &'b Interrupt,
}

/// Where a solution on Windows finds its input if it asks for `/dev/stdin`, which only judges have.
pub const STDIN_ON_WINDOWS: &str = "dev/stdin";

impl Builder<'_> {
    pub fn judge(&self) -> &'static Judge {
        self.terms.judge
    }

    pub fn folder(&self) -> &Path {
        self.temp_folder.path()
    }

    pub fn executable(&self, name: &str) -> PathBuf {
        self.folder().join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// Saves the solution's copy, and gives that as a tool's argument.
    pub fn copy(&self) -> Result<String, Diagnostic> {
        self.save_source(self.name, self.code.bytes())
    }

    /// The same for a text that was made from it.
    pub fn save_source(&self, name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
        let mut bytes = bytes.to_owned();
        for at in (0..bytes.len()).filter(|_| cfg!(windows)) {
            let is_quoted = at > 0 && b"\"'`".contains(&bytes[at - 1]);
            if is_quoted && bytes[at..].starts_with(b"/dev/stdin") {
                // As long as before, so that no column moves.
                bytes[at..][..5].copy_from_slice(b"dev//");
            }
        }
        self.save(name, &bytes)
    }

    pub fn save(&self, name: &str, contents: &[u8]) -> Result<String, Diagnostic> {
        let path = self.folder().join(name);
        let folder = path.parent().unwrap_or(self.folder());
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, contents))
            .map_err(unusable_temp_folder)?;
        // A name that starts with `-` or `@` would be taken for an option.
        Ok(format!("./{name}"))
    }

    pub fn imports(&self) -> Vec<Import> {
        imports(self.code, self.home)
    }

    pub fn single_file_note(&self, Import { name, line, .. }: &Import) -> Hint {
        let message = message!(judge_takes_one_file, file = name);
        HintKind::CompilerWarning.says(message).at([*line])
    }

    /// Runs the language's tool, under the first of its names that is there. It must succeed.
    pub fn compile(&self, command: impl Fn(&str) -> Launch) -> Result<Run, BuildError> {
        let under = |name: &&str| {
            let run = self.run(&command(name))?;
            if run.succeeded() { Ok(run) } else { Err(self.rejection(name, run)) }
        };
        let mut outcomes = self.code.language.tool.names.iter().map(under);
        let first = outcomes.next().expect("a tool has a name");
        let is_missing = |outcome: &Result<_, _>| matches!(outcome, Err(BuildError::Other(_)));
        if is_missing(&first) {
            outcomes.find(|it| !is_missing(it)).unwrap_or(first)
        } else {
            first
        }
    }

    pub fn run(&self, tool: &Launch) -> Result<Run, Diagnostic> {
        let folder = self.folder();
        let task = Task { folder: Some(folder.into()), ..tool.task(folder, COMPILING) };
        let run = self.temp_folder.run(&task, self.interrupt).map_err(|error| {
            let reason = if error.is_missing { message!(tool_missing) } else { error.reason() };
            self.unusable(&tool.program(), reason).help(error.remedy())
        })?;
        self.interrupt.check().map_err(Diagnostic::unlabelled)?;
        Ok(run)
    }

    /// Whose fault it is that the language's tool failed.
    pub fn rejection(&self, name: &str, run: Run) -> BuildError {
        // Windows and macOS have stand-ins that only offer to install the real tool.
        let reason = match (self.run(&self.asking_version(name)), run.ending) {
            (Err(error), _) => return error.into(),
            (Ok(asked), _) if !asked.succeeded() => message!(tool_has_no_version),
            (_, Ending::Exited(_)) => {
                let output = run.stdout + &run.stderr;
                return BuildError::rejected(output.replace(self.name, &self.code.name));
            }
            _ => message!(tool_crashed),
        };
        under_memory_cap(self.unusable(name, reason)).into()
    }

    pub fn asking_version(&self, name: &str) -> Launch {
        Launch::of([name, self.code.language.tool.version_flag])
    }

    fn unusable(&self, tool: &str, reason: Message) -> Diagnostic {
        tool_error(message!(tool_unusable, tool, reason)).help((self.code.language.tool.advice)())
    }
}

/// For a fault of this machine's tools, and not of the solution.
pub fn tool_error(message: Message) -> Diagnostic {
    Diagnostic::error("missing-compiler", message)
}

/// For a tool that is there and does not start. Runtimes reserve far more memory than they use, so
/// a cap on it is the likeliest cause.
pub fn under_memory_cap(mut error: Diagnostic) -> Diagnostic {
    let Some((command, bytes)) = memory_cap() else { return error };
    error.message =
        message!(memory_is_capped, error = error.message, command, megabytes = bytes >> 20);
    error.help(message!(memory_is_capped_help))
}
