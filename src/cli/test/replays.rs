//! The pages of `test --html`.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use super::runner::TestResult;
use crate::cli::{console, files, replay};
use crate::source::{Diagnostic, printable_line};

/// Well within what a file's name may have, even in Hangul.
const LONGEST_NAME: usize = 70;

/// Writes a page for each failure that has a world, named after its test.
pub fn write(results: &[TestResult], folder: &Path) -> Result<(), Diagnostic> {
    let mut taken = HashSet::new();
    for result in results {
        let Some(page) = result.evidence().and_then(|evidence| evidence.replay.as_ref()) else {
            continue;
        };
        let script = Path::new(&result.file).file_stem().unwrap_or_default().to_string_lossy();
        let title = format!("{script} {}", result.name.as_deref().unwrap_or_default());
        let words =
            title.split(|next: char| !next.is_alphanumeric()).filter(|word| !word.is_empty());
        let name: String = Vec::from_iter(words).join("-").chars().take(LONGEST_NAME).collect();
        let mut names =
            [name.clone()].into_iter().chain((2..).map(|copy| format!("{name}-{copy}")));
        let name = names.find(|name| taken.insert(name.to_lowercase())).expect("numbers never end");

        let path = folder.join(name + ".html");
        replay::check_path(&path)?;
        fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
        files::replace(&path, page.as_bytes())?;
        console::note(&printable_line(&format!(
            "Wrote {} for {}.",
            path.display(),
            result.title()
        )));
    }
    Ok(())
}
