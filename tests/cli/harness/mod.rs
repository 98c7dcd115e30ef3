//! Starts `tilesim` in a scratch folder, and checks its status, stdout and stderr together.

mod grading;
mod stressing;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

pub use grading::*;
pub use stressing::*;
use tempfile::TempDir;

/// `.ci/run` has the long tests use the optimised executable that users get.
pub fn executable() -> String {
    std::env::var("TESTED_TILESIM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_tilesim").into())
}

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn project_text(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

pub fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The files of a folder that have this extension, in order. There must be some.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    files.sort();
    assert!(!files.is_empty(), "no .{extension} file in {folder:?}");
    files
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Asserts the exit code, and gives stdout.
    #[track_caller]
    pub fn exits(&self, code: i32) -> &str {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        &self.stdout
    }

    #[track_caller]
    pub fn prints(&self, stdout: &str) {
        assert_eq!((self.exits(0), &*self.stderr), (stdout, ""));
    }

    /// Asserts exit 2 with the diagnostic of this code, and nothing on stdout. Gives stderr.
    #[track_caller]
    pub fn refuses(&self, code: &str) -> &str {
        assert_eq!(self.exits(2), "");
        assert_has(&self.stderr, &format!("error[{code}]"));
        &self.stderr
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn finish(command: &mut Command, stdin: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = thread::scope(|scope| {
        // The program may well stop before it has read everything.
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

#[cfg(unix)]
pub fn send_signal(child: &std::process::Child, signal: rustix::process::Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_child(child), signal).unwrap();
}

/// Keeps the user's language, colours and cache from tilesim, or from a program that starts it.
pub fn isolated(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("TILESIM_LANG", "en");
    command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    for variable in ["GITHUB_ACTIONS", "GITHUB_WORKSPACE", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

pub fn command_in(folder: &Path, arguments: &str) -> Command {
    let mut command = isolated(&executable(), folder);
    command.args(arguments.split_whitespace());
    command
}

pub fn run_in(folder: &Path, arguments: &str) -> Ran {
    finish(&mut command_in(folder, arguments), "")
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("tilesim test ").tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    /// With the problem file `p.sim`, which has these lines after its first.
    pub fn with_problem(lines: &str) -> Self {
        Self::with(&[("p.sim", &format!("problem \"p\"\n{lines}"))])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Writes a shell script that stands in for a tool, and gives a PATH that leads to it first.
    #[cfg(unix)]
    pub fn stand_in(&self, tool: &str, script: &str) -> String {
        self.write(&format!("bin/{tool}"), format!("#!/bin/sh\n{script}\n"));
        let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(self.path(&format!("bin/{tool}")), executable).unwrap();
        format!("{}:{}", self.path("bin").display(), std::env::var("PATH").unwrap())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        command_in(self.0.path(), arguments)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Ran {
        finish(&mut self.command(arguments), stdin)
    }

    /// Runs tilesim from a shell, after a command such as `ulimit`.
    pub fn run_after(&self, setting: &str, arguments: &str, stdin: &str) -> Ran {
        let script = format!("{setting}\nexec \"$0\" {arguments}");
        finish(isolated("sh", self.0.path()).args(["-c", &script, &executable()]), stdin)
    }

    /// Has `gen` write the folder `suite`, and gives each input with its answer.
    pub fn suite(&self, problem: &str) -> Vec<(String, String)> {
        self.run(&format!("gen {problem} --out suite")).exits(0);
        let read = |path: &Path| fs::read_to_string(path).unwrap();
        let inputs = files_in(&self.path("suite"), "in");
        inputs.iter().map(|input| (read(input), read(&input.with_extension("out")))).collect()
    }
}

pub fn tilesim(arguments: &str, stdin: impl AsRef<[u8]>) -> Ran {
    Folder::new().pipe(arguments, stdin)
}

pub fn script(text: &str) -> Ran {
    tilesim("run", text)
}

/// Each script prints its lines, which are written here with `|` between them.
#[track_caller]
pub fn assert_outputs(cases: &[(&str, &str)]) {
    for (text, lines) in cases {
        let ran = script(text);
        assert_eq!(
            (ran.code, ran.stdout.trim_end().replace('\n', "|")),
            (Some(0), lines.to_string()),
            "{text}\n{}",
            ran.stderr
        );
    }
}

/// Each script is refused with the diagnostic of its code.
#[track_caller]
pub fn assert_refusals(cases: &[(&str, &str)]) {
    for (text, code) in cases {
        let ran = script(text);
        assert!(
            ran.code == Some(2) && ran.stderr.starts_with(&format!("error[{code}]")),
            "{text}\n{ran:?}"
        );
    }
}
