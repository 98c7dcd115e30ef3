//! The pages of `test --html`.

use std::path::Path;

use crate::cli::{console, files, locale};
use crate::source::{Diagnostic, shown};
use crate::testing::TestResult;

/// Writes a page for each failure that has a world, named after its test.
pub fn write(results: &[TestResult], folder: &Path) -> Result<(), Diagnostic> {
    let mut names = files::PageNames::default();
    for result in results {
        let Some(page) = result.failure().and_then(|failure| failure.replay.as_ref()) else {
            continue;
        };
        let script = Path::new(&result.file).file_stem().unwrap_or_default().to_string_lossy();
        let title = format!("{script} {}", result.name.clone().unwrap_or_default().english());
        let path = folder.join(names.for_title(&title));
        files::check_page_path(&path)?;
        files::create_folder(folder)?;
        files::replace(&path, page.as_bytes())?;
        console::note(message!(
            test_wrote_page,
            path = shown(&path),
            test = result.title(locale::of_reader())
        ));
    }
    Ok(())
}
