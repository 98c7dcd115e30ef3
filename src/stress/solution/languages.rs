//! Compiles a source file as a judge would.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, io};

use super::process::{self, Ending, Keeps, Limits, Run};
use super::system::STACK_BYTES;
use super::{Launch, Unusable, java, scratch_failure};
use crate::engine::Interrupt;
use crate::source::{Diagnostic, Kind, Source};

const COMPILING: Limits =
    Limits { time: Duration::from_secs(120), stdout: 1 << 20, keeps: Keeps::Start };

/// A copy of the solution in a folder of its own, and the means to run tools there.
pub(super) struct Workshop<'w> {
    pub folder: &'w Path,
    /// Where the original lies, with the headers and modules that it may use.
    pub home: &'w Path,
    pub text: &'w str,
    interrupt: &'w Interrupt,
}

pub(super) fn build(path: &Path, folder: &Path, interrupt: &Interrupt) -> Result<Launch, Unusable> {
    let build: fn(&Workshop, &str) -> Result<Launch, Unusable> = match path
        .extension()
        .and_then(|it| it.to_str())
        .map(str::to_lowercase)
        .as_deref()
    {
        Some("c") => |workshop, name| workshop.gnu(["gcc", "-xc", "-std=gnu11"], name),
        Some("cpp" | "cc" | "cxx" | "c++") => {
            |workshop, name| workshop.gnu(["g++", "-xc++", "-std=gnu++17"], name)
        }
        Some("java") => java::build,
        Some("py") => |workshop, name| workshop.python(name),
        Some("rs") => |workshop, name| workshop.rust(name),
        _ => {
            let name = path.display();
            return Err(Diagnostic::error("bad-solution", format!("{name} is not a C, C++, Java, Python or Rust file"))
                .help(format!("give any other solution as a command after `--`, as in `-- ./{name}` or `-- node {name}`"))
                .into());
        }
    };
    let mut text = Source::open(path, Kind::JudgeInput)?.text;
    // What a legacy encoding leaves is in comments, and some of it decodes only by accident.
    if text.contains('\u{fffd}') {
        text = text.replace(|character: char| !character.is_ascii(), "_");
    }
    let original = std::path::absolute(path).map_err(scratch_failure)?;
    let name = format!("./{}", path.file_name().unwrap_or_default().to_string_lossy());
    build(
        &Workshop { folder, home: original.parent().unwrap_or(folder), text: &text, interrupt },
        &name,
    )
}

fn succeeded(run: &Run) -> bool {
    matches!(run.ending, Ending::Exited(status) if status.success())
}

impl Workshop<'_> {
    /// Saves the copy under this name and runs a compiler on it. Gives what that printed.
    pub fn compile(
        &self,
        name: &str,
        compiler: &Launch,
        install: &str,
    ) -> Result<String, Unusable> {
        fs::write(self.folder.join(name), self.text).map_err(scratch_failure)?;
        let missing = |reason: &str| {
            Diagnostic::error(
                "missing-compiler",
                format!("cannot use `{}`: {reason}", compiler.program()),
            )
            .help(install)
        };
        let run = self.run(compiler).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => missing("it is not installed, or not on the PATH"),
            _ => missing(&error.to_string()),
        })?;
        if succeeded(&run) {
            return Ok(run.stdout);
        }
        // Windows and macOS have stand-ins that only offer to install the real tool.
        let version = if compiler.program() == "javac" { "-version" } else { "--version" };
        let is_real =
            self.run(&Launch::of([&compiler.program(), version])).is_ok_and(|run| succeeded(&run));
        self.interrupt.check().map_err(|fault| fault.unlabelled())?;
        Err(match run.ending {
            _ if !is_real => missing("it cannot even tell its version").into(),
            Ending::Exited(_) => Unusable::DoesNotCompile(run.stdout + &run.stderr),
            ending => Unusable::DoesNotCompile(format!("the compiler {ending}")),
        })
    }

    fn run(&self, tool: &Launch) -> io::Result<Run> {
        let mut command = tool.command();
        command.current_dir(self.folder).env("TMPDIR", self.folder).stdin(Stdio::null());
        process::run(command, COMPILING, self.interrupt)
    }

    fn executable(&self) -> std::path::PathBuf {
        self.folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION)
    }

    fn gnu(&self, compiler: [&str; 3], name: &str) -> Result<Launch, Unusable> {
        let mut compiler = Launch::of(compiler)
            .with("-O2")
            .with("-w")
            .with("-DONLINE_JUDGE")
            .with("-iquote")
            .with(self.home);
        if cfg!(windows) {
            compiler = compiler.with(format!("-Wl,--stack={STACK_BYTES}"));
        }
        let install = "install GCC: `apt install g++` on Linux, `xcode-select --install` on macOS, or MSYS2's MinGW-w64 on Windows";
        self.compile(
            name,
            &compiler.with(name).with("-o").with(self.executable()).with("-lm"),
            install,
        )?;
        Ok(Launch::of([self.executable()]))
    }

    fn rust(&self, name: &str) -> Result<Launch, Unusable> {
        let mut compiler = Launch::of([
            "rustc",
            "-O",
            "--edition=2021",
            "--crate-name=solution",
            "--cap-lints=allow",
            name,
            "-o",
        ])
        .with(self.executable());
        if cfg!(all(windows, target_env = "msvc")) {
            compiler = compiler.with(format!("-Clink-arg=/STACK:{STACK_BYTES}"));
        }
        self.compile(name, &compiler, "install Rust with rustup")?;
        Ok(Launch::of([self.executable()]))
    }

    /// Checks the syntax, and learns where the interpreter is: going through a version manager's
    /// shim would cost more than most runs.
    fn python(&self, name: &str) -> Result<Launch, Unusable> {
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
        let python = if cfg!(windows) { "python" } else { "python3" };
        let check = Launch::of([python, "-I", "-X", "utf8", "-c", CHECK, name]);
        let found = self.compile(
            name,
            &check,
            "install Python 3: `apt install python3` on Linux, or from python.org",
        )?;
        let modules = std::env::var_os("PYTHONPATH").unwrap_or_default();
        let modules = [self.home.to_owned()].into_iter().chain(std::env::split_paths(&modules));
        let launch = Launch::of([found.trim(), "-B", "-X", "utf8"])
            .with(self.folder.join(name.trim_start_matches("./")));
        Ok(launch.with_variable("PYTHONPATH", std::env::join_paths(modules).unwrap_or_default()))
    }
}
