//! The languages that solutions are written in. A new one is a module here, and a name in the list.

pub mod c;
mod jvm;
mod node;
pub mod python;
mod rust;

use std::path::Path;

use super::Language;
use super::code::Code;
use crate::message::Message;
use crate::source::{Diagnostic, Kind, shown};
use crate::system::read_bytes;

pub static LANGUAGES: [&Language; 8] = [
    &c::C,
    &c::CPP,
    &rust::RUST,
    &jvm::JAVA,
    &jvm::KOTLIN,
    &python::PYTHON,
    &python::PYPY,
    &node::JAVASCRIPT,
];

/// `C, C++, … or JavaScript`.
pub fn language_titles() -> Message {
    Message::any_of(LANGUAGES.map(|language| language.title))
}

/// By a file's name. Notepad adds `.txt` to one that has its extension already.
pub fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?;
    if extension.eq_ignore_ascii_case("txt") {
        return language_of(Path::new(path.file_stem()?));
    }
    let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
    LANGUAGES.into_iter().find(|language| language.extensions.iter().any(is_it))
}

/// By its text, for a file whose name does not say.
pub fn language_in(text: &str) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| (language.is_recognised_in)(text))
}

/// Reads a source, in the given language or else in the one that it seems to be in.
pub fn open_source(path: &Path, given: Option<&'static Language>) -> Result<Code, Diagnostic> {
    let Some(language) = given.or_else(|| language_of(path)) else {
        read_bytes(path, Kind::JudgeInput)?;
        let is_bare = path.parent() == Some(Path::new(""));
        let command = if is_bare { Path::new(".").join(path) } else { path.to_owned() };
        return Err(Diagnostic::error(
            "bad-solution",
            message!(
                unknown_language,
                file = shown(path),
                languages = language_titles(),
                command = shown(&command)
            ),
        ));
    };
    let mut code = Code::open(path, language)?;
    let first_line = code.text.lines().next().unwrap_or_default();
    if given.is_none() && first_line.starts_with("#!") && first_line.contains("pypy") {
        code.language = &python::PYPY;
    } else if given.is_none() && c::may_be_cpp(&code) && (c::CPP.is_recognised_in)(&code.text) {
        code.language = &c::CPP;
    }
    Ok(code)
}

fn has_any(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

/// The advice on installing a tool depends on this.
pub const SYSTEM: &str = std::env::consts::OS;

#[test]
fn the_vs_code_extension_and_the_manual_know_every_kind_of_file() {
    let read =
        |path| std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap();
    let (manifest, manual) = (read("editors/vscode/package.json"), read("docs/stress.md"));
    let mut extensions = Vec::from_iter(LANGUAGES.iter().flat_map(|it| it.extensions).copied());
    extensions.iter().for_each(|it| assert!(manual.contains(&format!("`.{it}`")), "{it}"));
    extensions.sort_unstable();
    let pattern = format!("({})$/i", extensions.join("|").replace('+', "[+]"));
    assert!(read("editors/vscode/src/solution/examiner.ts").contains(&pattern), "{pattern}");
    assert_eq!(manifest.matches(&pattern).count(), manifest.matches("resourceExtname").count());
}
