//! The program under test: built once in a temporary folder, and started once for each input.

mod java;
mod languages;
mod process;
mod system;

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{fs, io};

pub use process::{Ending, Keeps, Limits, Run};
use tempfile::TempDir;

use crate::engine::Interrupt;
use crate::source::Diagnostic;

pub enum Program {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// Why a program cannot be tested.
pub enum Unusable {
    /// With what the compiler said.
    DoesNotCompile(String),
    Other(Diagnostic),
}

impl From<Diagnostic> for Unusable {
    fn from(diagnostic: Diagnostic) -> Self {
        Unusable::Other(diagnostic)
    }
}

/// How to start a program.
#[derive(Default)]
struct Launch {
    words: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
}

impl Launch {
    fn of(words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { words: words.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    fn with(mut self, word: impl Into<OsString>) -> Self {
        self.words.push(word.into());
        self
    }

    fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).envs(self.environment.iter().cloned());
        command
    }

    fn program(&self) -> String {
        self.words[0].to_string_lossy().into_owned()
    }
}

pub struct Solution {
    launch: Launch,
    /// The file that the solution opens instead of stdin.
    reads: Option<PathBuf>,
    /// Whether each run has a folder of its own, as opposed to the user's.
    is_isolated: bool,
    pub(super) interrupt: Interrupt,
    // Dropped in this order: first the processes go, then their files.
    _strays: system::Strays,
    workspace: TempDir,
}

fn scratch_failure(error: io::Error) -> Diagnostic {
    Diagnostic::error("unwritable", format!("cannot use the temporary folder: {error}"))
        .help("check that the disk has room, or point TMPDIR at a folder that you may write in")
}

impl Solution {
    pub fn prepare(
        program: &Program,
        reads: Option<PathBuf>,
        interrupt: Interrupt,
    ) -> Result<Self, Unusable> {
        if let Some(name) =
            reads.as_ref().filter(|name| name.has_root() || name.file_name().is_none())
        {
            return Err(Diagnostic::error(
                "bad-solution",
                format!("`--reads {}` must name a file by a relative path", name.display()),
            )
            .help("open a file such as `input.txt` in the solution, and give that name")
            .into());
        }
        let workspace =
            tempfile::Builder::new().prefix("tilesim-").tempdir().map_err(scratch_failure)?;
        let _strays = system::Strays::adopt();
        system::allow_deep_stacks();
        let launch = match program {
            Program::Source(path) => languages::build(path, workspace.path(), &interrupt)?,
            Program::Command(words) if reads.is_some() => from_elsewhere(words, reads.as_deref()),
            Program::Command(words) => Launch::of(words),
        };
        let is_isolated = reads.is_some() || matches!(program, Program::Source(_));
        Ok(Self { launch, reads, is_isolated, interrupt, _strays, workspace })
    }

    pub fn run(&self, input: &str, limits: Limits) -> Result<Run, Diagnostic> {
        let scratch = tempfile::tempdir_in(self.workspace.path()).map_err(scratch_failure)?;
        let command = self.command_in(scratch.path(), input).map_err(scratch_failure)?;
        let run = process::run(command, limits, &self.interrupt).map_err(|error| {
            Diagnostic::error(
                "bad-solution",
                format!("cannot start `{}`: {error}", self.launch.program()),
            )
            .help("check the spelling; a program in this folder is written `./name`, and the command as a whole has no quotes")
        })?;
        self.interrupt.check().map_err(|fault| fault.unlabelled())?;
        Ok(run)
    }

    /// Stdin is a file, so that a solution that does not read it blocks nobody.
    fn command_in(&self, scratch: &Path, input: &str) -> io::Result<Command> {
        let mut command = self.launch.command();
        fs::write(scratch.join("stdin"), input)?;
        command.stdin(fs::File::open(scratch.join("stdin"))?);
        if self.is_isolated {
            // Deep enough that `../input.txt` stays inside.
            let climbs = self
                .reads
                .iter()
                .flat_map(|name| name.components())
                .filter(|part| *part == Component::ParentDir);
            let folder = climbs.fold(scratch.join("run"), |folder, _| folder.join("run"));
            fs::create_dir_all(&folder)?;
            if let Some(file) = self.reads.as_ref().map(|name| folder.join(name)) {
                fs::create_dir_all(file.parent().unwrap_or(&folder))?;
                fs::write(file, input)?;
            }
            command.current_dir(folder);
        }
        Ok(command)
    }
}

/// The user's command as it must be written to mean the same from another folder.
fn from_elsewhere(words: &[OsString], reads: Option<&Path>) -> Launch {
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let anchored = words.iter().enumerate().map(|(index, word)| {
        let path = Path::new(word);
        let looks_like_path = path.components().count() > 1 || word == ".";
        let is_class_path =
            index > 0 && matches!(words[index - 1].to_str(), Some("-cp" | "-classpath"));
        let is_path =
            path.exists() && (looks_like_path || is_class_path || (index > 0 && path.is_file()));
        let is_input = reads.is_some_and(|reads| absolute(reads) == absolute(path));
        if is_path && !is_input { absolute(path).into() } else { word.clone() }
    });
    // `java Main` and `python3 -m sol` look in the working folder unless these say otherwise.
    let unset =
        ["CLASSPATH", "PYTHONPATH"].into_iter().filter(|name| std::env::var_os(name).is_none());
    unset.fold(Launch::of(anchored), |launch, name| {
        launch.with_variable(name, absolute(Path::new(".")))
    })
}
