use crate::online_judges::Runtime;
use crate::reading::parsed::tokens::words_after;
use crate::reading::parsed::{Family, Grammar};
use crate::reading::reports::own_line;
use crate::runner::Exception;
use crate::sandbox::megabytes;
use crate::toolchain::launch::Launch;
use crate::toolchain::{BuildError, Builder, Built, Language, Tool};

pub static RUST: Language = Language {
    name: "rust",
    title: "Rust",
    runtime: Runtime::Native,
    extensions: &["rs"],
    is_recognised_in: |text| text.contains("fn main(") && text.contains("print"),
    grammar: Grammar { family: Family::Other, tables: || tree_sitter_rust::LANGUAGE.into() },
    tool: Tool { names: &["rustc"], version_flag: "--version", advice: || message!(install_rust) },
    interpreters: &[],
    sample: r#"fn main() { println!("OK") }"#,
    imports: |tokens| words_after(tokens, &["mod"]),
    import_endings: &[".rs"],
    rename: |_| None,
    build,
    exception,
};

fn build(builder: &Builder) -> Result<Built, BuildError> {
    let (source, executable) = (builder.copy()?, builder.executable("solution"));
    let stack = cfg!(all(windows, target_env = "msvc"))
        .then(|| format!("-Clink-arg=/STACK:{}", megabytes(builder.stack)));
    builder.compile(|rustc| {
        Launch::of([rustc, "-O", "--edition=2021", "--crate-name=solution", "--cap-lints=allow"])
            .with_all(&stack)
            .with_all([&source, "-o"])
            .with(&executable)
    })?;
    Ok(Launch::of([executable]).into())
}

fn exception(stderr: &str, name: &str) -> Option<Exception> {
    let mut lines = stderr.rsplit_once("panicked at ")?.1.lines();
    Some(Exception::new(own_line(lines.next()?, name)?, lines.next()?))
}
