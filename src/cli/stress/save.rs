//! Saves a counterexample.

use std::fs;
use std::path::{Path, PathBuf};

use super::report::Explained;
use crate::cli::import::pinned_script;
use crate::cli::{files, replay};
use crate::source::Diagnostic;
use crate::view::PAGE_MARK;

/// FNV-1a: names must stay the same from release to release, which the standard hashers do not promise.
fn hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// Writes `PROBLEM-HASH.in` and its companions, and gives their paths.
pub fn counterexample(explained: &Explained, folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let trial = &explained.finding.trial;
    let (input, script) =
        (trial.input.text(), pinned_script(trial.input.cases.iter().cloned().map(Ok))?);
    let mut name = format!("{}-{:010x}", trial.input.problem.name, hash(&input) >> 24);
    let mut contents = vec![("in", input), ("out", trial.expected.clone()), ("sim", script)];
    let path = |name: &str, extension: &str| folder.join(format!("{name}.{extension}"));
    // The user may have edited an earlier copy.
    while contents.iter().any(|(extension, text)| files::would_lose(&path(&name, extension), text))
        || files::is_foreign(&path(&name, "html"), PAGE_MARK)
    {
        name = format!("{}-{:010x}", trial.input.problem.name, hash(&name) >> 24);
    }
    contents
        .push(("html", replay::of_case(&explained.game, None, &name, explained.decisive_move())?));
    contents.extend((!trial.run.stderr.is_empty()).then(|| ("stderr", trial.run.stderr.clone())));

    fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
    if trial.run.stderr.is_empty() {
        // If there is one, it is another solution's.
        let _ = fs::remove_file(path(&name, "stderr"));
    }
    let write = |(extension, text): &(&str, String)| {
        files::replace(&path(&name, extension), text.as_bytes()).map(|()| path(&name, extension))
    };
    contents.iter().map(write).collect()
}
