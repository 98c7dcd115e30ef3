//! Python. The interpreter is asked where it really is, because going through a version manager's
//! shim would cost more than most runs.

use std::path::PathBuf;

use super::{SYSTEM, has_any};
use crate::message::Message;
use crate::online_judges::Runtime;
use crate::runner::{Edit, Exception, Hint, HintKind};
use crate::source::Diagnostic;
use crate::toolchain::built::{Instrument, Instruments};
use crate::toolchain::launch::Launch;
use crate::toolchain::parsed::Grammar;
use crate::toolchain::parsed::tokens::{Kind, Named, Token};
use crate::toolchain::screening::Driver;
use crate::toolchain::{BuildError, Builder, Built, Code, Language, Tool, file_names, reports};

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
    grammar: Grammar::Python,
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

/// Checks the syntax, and prints the interpreter and the folders of its library.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable, *sys.path, sep='\\n')";

/// Checks the syntax as an older Python 3 would.
const CHECK_AS_OLDER: &str = "import ast, sys; sys.tracebacklimit = 0; ast.parse(open(sys.argv[1], 'rb').read(), sys.argv[1], feature_version=(3, int(sys.argv[2])))";

const ISOLATED: [&str; 6] = ["-I", "-W", "ignore", "-X", "utf8", "-c"];

/// Runs a script with no more calls than fit in a stack of the given megabytes. Newer Pythons keep
/// calls on the heap, but the judges' take at least 200 bytes of stack for each.
const SHALLOW: &str = "import runpy, sys; most, limit = 5000 * int(sys.argv[1]), sys.setrecursionlimit; sys.setrecursionlimit = lambda calls: limit(min(calls, most)); runpy.run_path(sys.argv[2], run_name='__main__')";

fn build(builder: &Builder) -> Result<Built, BuildError> {
    let source = builder.copy()?;
    let check = |python: &str| Launch::of([python]).with_all(ISOLATED).with_all([CHECK, &source]);
    let found = builder.compile(check)?.stdout;
    let mut paths = found.lines().map(PathBuf::from);
    let executable =
        Launch::of([paths.next().unwrap_or_else(|| builder.code.language.tool.names[0].into())]);

    let imports = builder.imports();
    let mut notes = Vec::from_iter(forbidden_words(builder));
    notes.extend(newer_syntax(builder, &executable, &source)?);
    notes.extend(imports.iter().map(|import| builder.single_file_note(import)));
    let modules = Vec::from_iter(imports.iter().filter(|import| import.path.is_file()));
    let codes = modules.iter().flat_map(|module| Code::open(&module.path, builder.code.language));
    let file_names = codes.flat_map(|module| file_names::in_neighbour(&module)).collect();

    // The library comes first: a `queue.py` beside the solution is not on the judge.
    let home = (!imports.is_empty()).then(|| builder.home.to_owned());
    let interpreter = modules
        .iter()
        .fold(executable, |launch, module| launch.beside(&module.path))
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

/// Students keep such lines to read a file, and take them out as they submit. So they are still run.
fn forbidden_words(builder: &Builder) -> Option<Hint> {
    let (tokens, rules) = (builder.code.tokens(), builder.terms.restrictions());
    let is_own = |name| tokens.windows(2).any(|pair| [pair[0].text, pair[1].text] == ["def", name]);
    let imports = imported_modules(&tokens);
    let modules = rules.python_modules.iter().filter_map(|module| {
        let (_, line) = imports.iter().find(|(name, _)| name == module)?;
        Some((*line, format!("import {module}")))
    });
    let functions = rules.python_functions.iter().filter(|name| !is_own(name)).filter_map(|name| {
        let is_call = |at: &usize| {
            let is_method = tokens[..*at].last().is_some_and(|before| before.text == ".");
            tokens[*at].text == *name && tokens[at + 1].text == "(" && !is_method
        };
        let line = tokens[(0..tokens.len().saturating_sub(1)).find(is_call)?].line;
        Some((line, (*name).to_owned()))
    });
    let mut found = Vec::from_iter(modules.chain(functions));
    found.sort();
    let uses = Message::all_of(found.iter().map(|(line, code)| message!(code_on_line, code, line)));
    let mut lines = Vec::from_iter(found.iter().map(|(line, _)| *line));
    lines.dedup();
    let message = message!(judge_forbids, judge = builder.judge().name, uses);
    let hint = HintKind::CompilerWarning.says(message).and(message!(judge_forbids_advice));
    (!lines.is_empty()).then(|| hint.at(lines))
}

fn newer_syntax(
    builder: &Builder,
    python: &Launch,
    source: &str,
) -> Result<Option<Hint>, Diagnostic> {
    let Some(minor) = builder.terms.restrictions().python_minor else { return Ok(None) };
    let arguments = [CHECK_AS_OLDER, source, &minor.to_string()];
    let output = builder.run(&python.clone().with_all(ISOLATED).with_all(arguments))?.stderr;
    Ok(reports::compile_error(&output, builder.name).map(|(line, error)| {
        let message = message!(python_too_old, judge = builder.judge().name, minor, line, error);
        HintKind::CompilerWarning.says(message).at([line])
    }))
}

/// Whether Python has a module of this name. A judge finds that one, whatever lies beside a source.
fn is_in_library(name: &str) -> bool {
    include_str!("library.txt").split_whitespace().any(|module| module == name)
}

/// The module that each `import` starts from, as `a` and `c` in `import a.b, c`.
fn imported_modules<'c>(tokens: &[Token<'c>]) -> Vec<Named<'c>> {
    let statements =
        tokens.chunk_by(|one, next| one.line == next.line && ![";", ":"].contains(&one.text));
    let modules = statements.flat_map(|statement| match statement {
        [first, module, ..] if first.text == "from" => vec![module],
        [first, rest @ ..] if first.text == "import" => {
            rest.split(|token| token.text == ",").filter_map(<[_]>::first).collect()
        }
        _ => Vec::new(),
    });
    modules.filter(|it| it.kind == Kind::Word).map(|it| (it.text, it.line)).collect()
}

fn exception(stderr: &str, name: &str) -> Option<Exception> {
    let (_, trace) = stderr.rsplit_once("Traceback (most recent call last):")?;
    let text = trace.lines().skip(1).find(|line| !line.starts_with(' '))?;
    Some(Exception::new(reports::own_lines(trace, name).next_back()?, text))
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
            Instrument::Tracer | Instrument::Recorder(_) => "record",
        };
        self.launch(builder, task).map(Some)
    }

    /// `faulthandler` would escape a Korean name.
    fn file_name<'b>(&self, _: &'b Builder) -> &'b str {
        "solution.py"
    }

    fn driver(&self, builder: &Builder, edits: &[Edit]) -> Result<Driver, Diagnostic> {
        let listed =
            Vec::from_iter(edits.iter().map(|it| (it.bytes.start, it.bytes.end, &it.text)));
        let json = serde_json::json!([builder.code.legible_text(), listed]);
        builder.save("instruments/edits.json", json.to_string().as_bytes())?;
        Ok((self.launch(builder, "screen")?, (0..edits.len()).collect()))
    }
}

impl Watcher {
    fn launch(&self, builder: &Builder, task: &str) -> Result<Launch, Diagnostic> {
        let watcher = builder.save("instruments/watch.py", include_bytes!("watch.py"))?;
        let launch = self.interpreter.clone().with(builder.folder().join(watcher)).with(task);
        Ok(launch.with_script(&builder.folder().join(builder.name)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolchain::parsed::Parsed;

    #[test]
    fn every_form_of_import_gives_its_module() {
        let text = "import a.x, b as y\nfrom c.d import e, f\ntry: import g; import h\n# import i\nyield from j";
        let modules = imported_modules(&Parsed::new(text, Grammar::Python).tokens());
        assert_eq!(modules, [("a", 1), ("b", 1), ("c", 2), ("g", 3), ("h", 3)]);
    }

    #[test]
    fn an_exception_is_placed_on_the_solutions_own_line() {
        let stderr = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    f()\n  File \"a.py\", line 4, in f\n    pop(q)\n  File \"/lib/data.py\", line 70, in pop\nIndexError: empty\n";
        assert_eq!(exception(stderr, "a.py"), Some(Exception::new(4, "IndexError: empty")));
        assert_eq!(exception("a.py:3 is my own log", "a.py"), None);
    }
}
