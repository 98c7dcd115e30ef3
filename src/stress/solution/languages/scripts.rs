//! Python and JavaScript. Each interpreter is asked where it really is, because going through a
//! version manager's shim would cost more than most runs.

use std::path::PathBuf;

use super::{Built, Workshop};
use crate::judges::Language;
use crate::stress::solution::Unusable;
use crate::stress::solution::launch::Launch;

/// Checks the syntax, and prints the interpreter and the folders of its library.
const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable, *sys.path, sep='\\n')";

/// Runs a script with no more calls than fit in a stack of the given megabytes. Newer Pythons keep
/// calls on the heap, but the judges' take at least 200 bytes of stack for each.
const SHALLOW: &str = "import runpy, sys; most, limit = 5000 * int(sys.argv[1]), sys.setrecursionlimit; sys.setrecursionlimit = lambda calls: limit(min(calls, most)); runpy.run_path(sys.argv[2], run_name='__main__')";

pub fn python(workshop: &Workshop) -> Result<Built, Unusable> {
    let (python, install) = match workshop.code.language {
        Language::PyPy => ("pypy3", "install PyPy: `apt install pypy3` on Linux, or from pypy.org"),
        _ => (
            if cfg!(windows) { "python" } else { "python3" },
            "install Python 3: `apt install python3` on Linux, or from python.org",
        ),
    };
    let check =
        Launch::of([python, "-I", "-W", "ignore", "-X", "utf8", "-c", CHECK, &workshop.copy()?]);
    let found = workshop.compile(&check, install)?.stdout;
    let mut paths = found.lines().map(PathBuf::from);
    let interpreter = Launch::of([paths.next().unwrap_or_else(|| python.into())])
        .with_all(["-B", "-W", "ignore", "-X", "utf8"])
        // The library comes first: a `queue.py` beside the solution is not on the judge.
        .with_search_path("PYTHONPATH", paths.chain([workshop.home.to_owned()]))
        // PyPy would size this by the processor's cache, which can pass a memory limit by itself.
        .with_variable("PYPY_GC_NURSERY", "4MB");
    let script = workshop.folder().join(&workshop.code.name);
    let on_small_stack = workshop.judge.stack_megabytes.map(|megabytes| {
        interpreter.clone().with_all(["-c", SHALLOW, &megabytes.to_string()]).with_script(&script)
    });
    Ok(Built { on_small_stack, ..interpreter.with_script(&script).into() })
}

/// A judge does not compile JavaScript, so an error of syntax is found only by running it.
pub fn node(workshop: &Workshop) -> Result<Built, Unusable> {
    let install = "install Node.js: `apt install nodejs` on Linux, or from nodejs.org";
    workshop.copy()?;
    let found = workshop.compile(&Launch::of(["node", "-p", "process.execPath"]), install)?.stdout;
    let launch = |stack_megabytes: u64| {
        Launch::of([found.trim(), &format!("--stack-size={}", stack_megabytes << 10)])
            .with_script(&workshop.folder().join(&workshop.code.name))
    };
    Ok(Built { on_small_stack: workshop.judge.stack_megabytes.map(launch), ..launch(64).into() })
}
