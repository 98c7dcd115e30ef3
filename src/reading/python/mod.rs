//! What is known of Python, however it is run.

use super::parsed::tokens::{Kind, Named, Token};
use super::reports;
use crate::message::Message;
use crate::online_judges::Terms;
use crate::runner::{Edit, Exception, Hint, HintKind, Run};
use crate::source::Diagnostic;

/// Checks the syntax, and prints the interpreter and the folders of its library.
pub const CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable, *sys.path, sep='\\n')";

/// Checks the syntax as an older Python 3 would.
const CHECK_AS_OLDER: &str = "import ast, sys; sys.tracebacklimit = 0; ast.parse(open(sys.argv[1], 'rb').read(), sys.argv[1], feature_version=(3, int(sys.argv[2])))";

/// The instruments. `watch.py` looks for its edits in `edits.json` beside itself.
pub const WATCH: &str = include_str!("watch.py");
/// What they call the solution, because `faulthandler` would escape a Korean name.
pub const WATCHED_NAME: &str = "solution.py";

pub fn edits_json(text: &str, edits: &[Edit]) -> String {
    let listed = Vec::from_iter(edits.iter().map(|it| (it.bytes.start, it.bytes.end, &it.text)));
    serde_json::json!([text, listed]).to_string()
}

/// Notes the modules and functions that the judge forbids. It is no error, since students use them
/// to read a file, and take them out as they submit.
pub fn forbidden_words(tokens: &[Token], terms: Terms) -> Option<Hint> {
    let rules = terms.restrictions();
    let is_own = |name| tokens.windows(2).any(|pair| [pair[0].text, pair[1].text] == ["def", name]);
    let imports = imported_modules(tokens);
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
    let message = message!(judge_forbids, judge = terms.judge.name, uses);
    let hint = HintKind::CompilerWarning.says(message).and(message!(judge_forbids_advice));
    (!lines.is_empty()).then(|| hint.at(lines))
}

/// Notes syntax that the judge's Python is too old for. `run(code, argument)` is to run the code
/// with the solution's file and that argument.
pub fn newer_syntax(
    name: &str,
    terms: Terms,
    run: impl FnOnce(&str, &str) -> Result<Run, Diagnostic>,
) -> Result<Option<Hint>, Diagnostic> {
    let Some(minor) = terms.restrictions().python_minor else { return Ok(None) };
    let output = run(CHECK_AS_OLDER, &minor.to_string())?.stderr;
    Ok(reports::compile_error(&output, name).map(|(line, error)| {
        let message = message!(python_too_old, judge = terms.judge.name, minor, line, error);
        HintKind::CompilerWarning.says(message).at([line])
    }))
}

/// Whether Python has a module of this name. A judge finds that one, whatever lies beside a source.
pub fn is_in_library(name: &str) -> bool {
    include_str!("library.txt").split_whitespace().any(|module| module == name)
}

/// The module that each `import` starts from, as `a` and `c` in `import a.b, c`.
pub fn imported_modules<'c>(tokens: &[Token<'c>]) -> Vec<Named<'c>> {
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

pub fn exception(stderr: &str, name: &str) -> Option<Exception> {
    let (_, trace) = stderr.rsplit_once("Traceback (most recent call last):")?;
    let text = trace.lines().skip(1).find(|line| !line.starts_with(' '))?;
    Some(Exception::new(reports::own_lines(trace, name).next_back()?, text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::parsed::{Grammar, Parsed};

    #[test]
    fn every_form_of_import_gives_its_module() {
        let text = "import a.x, b as y\nfrom c.d import e, f\ntry: import g; import h\n# import i\nyield from j";
        let modules = imported_modules(&Parsed::new(text, Grammar::PYTHON).tokens());
        assert_eq!(modules, [("a", 1), ("b", 1), ("c", 2), ("g", 3), ("h", 3)]);
    }

    #[test]
    fn an_exception_is_placed_on_the_solutions_own_line() {
        let stderr = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    f()\n  File \"a.py\", line 4, in f\n    pop(q)\n  File \"/lib/data.py\", line 70, in pop\nIndexError: empty\n";
        assert_eq!(exception(stderr, "a.py"), Some(Exception::new(4, "IndexError: empty")));
        assert_eq!(exception("a.py:3 is my own log", "a.py"), None);
    }
}
