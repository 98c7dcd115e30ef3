//! A solution that is given as a command.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Language;
use super::languages::{LANGUAGES, c, language_of};
use super::launch::{Launch, search_path};
use crate::reading::file_names;
use crate::runner::FileName;

/// Whose limits apply. `None` for a runtime whose use of memory says little about the judge's.
pub fn language(words: &[OsString]) -> Option<&'static Language> {
    let program = Path::new(&words[0]);
    let name = program.file_stem()?.to_str()?.trim_end_matches(|last: char| last.is_ascii_digit());
    let is_compiled =
        || words.len() == 1 && start_of(program).is_some_and(|it| !it.starts_with(b"#!"));
    let interpreted = LANGUAGES.into_iter().find(|language| language.interpreters.contains(&name));
    interpreted.or_else(|| is_compiled().then_some(&c::CPP))
}

/// The names in the files that the command names, where its program is likely to be.
pub fn file_names(words: &[OsString]) -> Vec<FileName> {
    let names_in = |path: &Path| {
        let bytes = start_of(path).or_else(|| start_of(&path.with_extension("class")))?;
        Some(match language_of(path) {
            Some(language) => {
                file_names::in_source(&String::from_utf8_lossy(&bytes), language.grammar)
            }
            None => file_names::in_bytes(&bytes),
        })
    };
    words.iter().map(Path::new).filter_map(names_in).flatten().collect()
}

fn start_of(path: &Path) -> Option<Vec<u8>> {
    const MOST_BYTES: u64 = 4 << 20;
    let mut bytes = Vec::new();
    File::open(path.is_file().then_some(path)?)
        .ok()?
        .take(MOST_BYTES)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(bytes)
}

/// The command as it must be written to mean the same from a folder that holds these input files.
pub fn from_elsewhere(words: &[OsString], inputs: &[PathBuf]) -> Launch {
    let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let (mut launch, mut homes) = (Launch::as_given(None::<&str>), vec![absolute(Path::new("."))]);
    for (index, word) in words.iter().enumerate() {
        let path = Path::new(word);
        let looks_like_path = path.components().count() > 1 || word == ".";
        let is_class_path =
            index > 0 && matches!(words[index - 1].to_str(), Some("-cp" | "-classpath"));
        let is_file = index > 0 && path.is_file();
        let is_script = language_of(path).is_some_and(|it| it.runtime.is_interpreted());
        launch = match () {
            () if inputs.iter().any(|input| absolute(input) == absolute(path)) => launch.with(word),
            () if is_file && is_script && !imports_neighbours(path) => {
                homes.extend(absolute(path).parent().map(Path::to_owned));
                launch.with_script(&absolute(path))
            }
            () if is_file || (path.exists() && (looks_like_path || is_class_path)) => {
                launch.with(absolute(path))
            }
            () => launch.with(word),
        };
    }
    // `java Main` and `python3 -m sol` look in the working folder unless these say otherwise.
    ["CLASSPATH", "PYTHONPATH"].into_iter().fold(launch, |launch, name| {
        launch.with_search_path(name, [search_path(name), homes.clone()].concat())
    })
}

/// No search path leads JavaScript's `require("./…")` back home, so such a script must stay there.
fn imports_neighbours(script: &Path) -> bool {
    let text = std::fs::read_to_string(script).unwrap_or_default().replace('\'', "\"");
    ["require(\".", "from \"."].iter().any(|import| text.contains(import))
}
