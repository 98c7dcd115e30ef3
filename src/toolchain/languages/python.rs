//! Python. The interpreter is asked where it really is, because going through a version manager's
//! shim would cost more than most runs.

use std::path::PathBuf;

use super::{SYSTEM, has_any};
use crate::online_judges::Runtime;
use crate::reading::parsed::Grammar;
use crate::reading::python::{self, CHECK, exception, imported_modules, is_in_library};
use crate::runner::Edit;
use crate::source::Diagnostic;
use crate::toolchain::built::{Instrument, Instruments};
use crate::toolchain::launch::Launch;
use crate::toolchain::screening::Driver;
use crate::toolchain::{BuildError, Builder, Built, Code, Language, Tool};

pub static PYTHON: Language = Language {
    name: "python",
    title: "Python",
    runtime: Runtime::CPython,
    extensions: &["py"],
    is_recognised_in: |text| {
        has_any(text, &["input(", "stdin", "open(0"])
            && has_any(text, &["print(", "stdout"])
            && !text.contains("console.log(")
    },
    grammar: Grammar::PYTHON,
    tool: Tool {
        // Python's installer leaves `python` to the Store's stand-in, unless it is told otherwise.
        names: if cfg!(windows) { &["python", "py"] } else { &["python3"] },
        version_flag: "--version",
        advice: || message!(install_python, system = SYSTEM),
    },
    interpreters: &["python", "py"],
    sample: "print('OK')",
    imports: |tokens| {
        imported_modules(tokens).into_iter().filter(|(name, _)| !is_in_library(name)).collect()
    },
    import_endings: &[".py", ""],
    // It would be imported in the place of the library's module.
    rename: |code| is_in_library(code.stem()).then(|| "Main.py".to_owned()),
    build,
    exception,
};

pub static PYPY: Language = Language {
    name: "pypy",
    title: "PyPy",
    runtime: Runtime::PyPy,
    extensions: &["pypy"],
    is_recognised_in: |_| false,
    tool: Tool {
        names: &["pypy3"],
        version_flag: "--version",
        advice: || message!(install_pypy, system = SYSTEM),
    },
    interpreters: &["pypy"],
    ..PYTHON
};

const ISOLATED: [&str; 6] = ["-I", "-W", "ignore", "-X", "utf8", "-c"];

/// Runs a script with no more calls than fit in a stack of the given megabytes. Newer Pythons keep
/// calls on the heap, but the judges' take at least 200 bytes of stack for each.
const SHALLOW: &str = "import runpy, sys; most, limit = 5000 * int(sys.argv[1]), sys.setrecursionlimit; sys.setrecursionlimit = lambda calls: limit(min(calls, most)); runpy.run_path(sys.argv[2], run_name='__main__')";

/// Whether it may use anything that Python's `site` module sets up, such as `exit()` or an installed
/// package. That module is otherwise left out, since it can take longer than all the rest of a run.
fn may_need_site(code: &Code) -> bool {
    const SIGNS: [&str; 9] = [
        "exit",
        "quit",
        "help",
        "copyright",
        "credits",
        "license",
        "site",
        "importlib",
        "__import__",
    ];
    let text = code.text.replace("sys.exit", "");
    let mut words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.any(|word| SIGNS.contains(&word)) || !(code.language.imports)(&code.tokens()).is_empty()
}

fn build(builder: &Builder) -> Result<Built, BuildError> {
    let source = builder.copy()?;
    let check = |python: &str| Launch::of([python]).with_all(ISOLATED).with_all([CHECK, &source]);
    let found = builder.compile(check)?.stdout;
    let mut paths = found.lines().map(PathBuf::from);
    let executable =
        Launch::of([paths.next().unwrap_or_else(|| builder.code.language.tool.names[0].into())]);

    let imports = builder.imports();
    let mut notes = Vec::from_iter(python::forbidden_words(&builder.code.tokens(), builder.terms));
    notes.extend(python::newer_syntax(builder.name, builder.terms, |code, minor| {
        builder
            .run(&executable.clone().with("-S").with_all(ISOLATED).with_all([code, &source, minor]))
    })?);
    notes.extend(imports.iter().map(|import| builder.single_file_note(import)));
    let modules = Vec::from_iter(imports.iter().filter(|import| import.path.is_file()));
    let codes = modules.iter().flat_map(|module| Code::open(&module.path, builder.code.language));
    let file_names = codes.flat_map(|module| module.file_names_as_neighbour()).collect();

    // The library comes first: a `queue.py` beside the solution is not on the judge.
    let home = (!imports.is_empty()).then(|| builder.home.to_owned());
    let interpreter = modules
        .iter()
        .fold(executable, |launch, module| launch.beside(&module.path))
        .with_all((!may_need_site(builder.code)).then_some("-S"))
        .with_all(["-B", "-W", "ignore", "-X", "utf8"])
        .with_search_path("PYTHONPATH", paths.chain(home))
        // PyPy would size this by the processor's cache, which can pass a memory limit by itself.
        .with_variable("PYPY_GC_NURSERY", "4MB");
    let script = builder.folder().join(builder.name);
    let on_small_stack = builder.judge().stack_megabytes.map(|megabytes| {
        interpreter.clone().with_all(["-c", SHALLOW, &megabytes.to_string()]).with_script(&script)
    });
    let launch = interpreter.clone().with_script(&script);
    let instruments = Some(Box::new(Watcher { interpreter }) as _);
    Ok(Built { on_small_stack, notes, file_names, instruments, ..launch.into() })
}

/// Runs the solution under `watch.py`.
struct Watcher {
    /// Still without a script.
    interpreter: Launch,
}

impl Instruments for Watcher {
    fn build(&self, builder: &Builder, wanted: Instrument) -> Result<Option<Launch>, Diagnostic> {
        let task = match wanted {
            Instrument::Sanitizers => return Ok(None),
            Instrument::Sampler => "sample",
            Instrument::Recorder(_) => "record",
        };
        self.launch(builder, task).map(Some)
    }

    fn file_name<'b>(&self, _: &'b Builder) -> &'b str {
        python::WATCHED_NAME
    }

    fn driver(&self, builder: &Builder, edits: &[Edit]) -> Result<Driver, Diagnostic> {
        let json = python::edits_json(builder.code.legible_text(), edits);
        builder.save("instruments/edits.json", json.as_bytes())?;
        Ok((self.launch(builder, "screen")?, (0..edits.len()).collect()))
    }
}

impl Watcher {
    fn launch(&self, builder: &Builder, task: &str) -> Result<Launch, Diagnostic> {
        let watcher = builder.save("instruments/watch.py", python::WATCH.as_bytes())?;
        let launch = self.interpreter.clone().with(builder.folder().join(watcher)).with(task);
        Ok(launch.with_script(&builder.folder().join(builder.name)))
    }
}
