//! JavaScript. A judge does not compile it, so an error of syntax is found only by running it.

use super::SYSTEM;
use crate::online_judges::Runtime;
use crate::reading::parsed::tokens::quoted_after;
use crate::reading::parsed::{Family, Grammar};
use crate::reading::reports::own_lines;
use crate::runner::Exception;
use crate::sandbox::{megabytes, stack_cap};
use crate::toolchain::launch::Launch;
use crate::toolchain::{BuildError, Builder, Built, Language, Tool};

pub static JAVASCRIPT: Language = Language {
    name: "javascript",
    title: "JavaScript",
    runtime: Runtime::Node,
    extensions: &["js", "mjs", "cjs"],
    is_recognised_in: |text| text.contains("require(") && text.contains("console.log("),
    grammar: Grammar {
        family: Family::JavaScript,
        tables: || tree_sitter_javascript::LANGUAGE.into(),
    },
    tool: Tool {
        names: &["node"],
        version_flag: "--version",
        advice: || message!(install_node, system = SYSTEM),
    },
    interpreters: &["node", "nodejs"],
    sample: "console.log('OK')",
    imports: |tokens| {
        let mut named = quoted_after(tokens, &["require", "from", "import"]);
        named.retain(|(name, _)| name.starts_with('.'));
        named
    },
    import_endings: &["", ".js"],
    rename: |_| None,
    build,
    exception,
};

/// What BOJ gives.
const STACK_MEGABYTES: u64 = 64;

fn build(builder: &Builder) -> Result<Built, BuildError> {
    let script = builder.folder().join(builder.copy()?);
    // Node.js obeys the nearest of these, and one above the temporary folder may ask for modules.
    builder.save("package.json", b"{}")?;
    let starter = builder.save("starter/deep-stack.cjs", include_bytes!("deep-stack.cjs"))?;
    // Going through a version manager's shim would cost more than most runs.
    let found = builder.compile(|node| Launch::of([node, "-p", "process.execPath"]))?.stdout;
    let launch = |stack: u64| {
        let node = Launch::of([found.trim()]);
        // The flag makes no stack larger, and Node.js crashes at the end of the real one.
        let has_room = cfg!(unix) && stack_cap().is_none_or(|cap| cap >= megabytes(2 * stack));
        match has_room {
            true => node.with(format!("--stack-size={}", stack << 10)),
            false => node.with(builder.folder().join(&starter)).with(stack.to_string()),
        }
        .with_script(&script)
    };
    let notes = builder.imports().iter().map(|import| builder.single_file_note(import)).collect();
    let on_small_stack = builder.judge().stack_megabytes.map(launch);
    Ok(Built { on_small_stack, notes, ..launch(STACK_MEGABYTES).into() })
}

fn exception(stderr: &str, name: &str) -> Option<Exception> {
    let is_error =
        |line: &&str| line.split([':', ' ']).next().is_some_and(|it| it.ends_with("Error"));
    let text = stderr.lines().rfind(is_error)?;
    let (before, trace) = stderr.rsplit_once(text)?;
    let line = own_lines(trace, name).next().or_else(|| own_lines(before, name).next_back())?;
    Some(Exception::new(line, text))
}
