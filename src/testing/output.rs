//! Whether what a test printed matches its `.stdout` file.

use std::path::Path;

use crate::interpreter::last_lines;
use crate::source::{
    Diagnostic, Files, Kind, Status, is_same_output, same_lines, significant_lines,
};

pub const DIFFERS: &str = "output-differs";
/// Of each side of a difference.
const MOST_LINES: usize = 20;

/// A failure comes with the lines that differ.
pub fn compare(output: &str, pinned: &Path, files: &dyn Files) -> Result<(), (Diagnostic, String)> {
    let expected = match files.open(pinned, Kind::JudgeInput) {
        Ok(expected) if is_same_output(output, &expected.text) => return Ok(()),
        Ok(expected) => expected,
        Err(error) => return Err((error, String::new())),
    };
    let same = same_lines(&expected.text, output);
    // Only a stretch from the first difference is compared, which keeps this quick and the report short.
    let stretch = |text| {
        significant_lines(text).skip(same.saturating_sub(2)).take(MOST_LINES).collect::<Vec<_>>()
    };
    let (old, new) = (stretch(&expected.text), stretch(output));
    let diff = similar::TextDiff::from_slices(&old, &new);
    let lines =
        diff.iter_all_changes().map(|change| format!("{}{}\n", change.tag(), change.value()));
    let (file, line) = (&expected.name, same + 1);
    let failure = Diagnostic::error(DIFFERS, message!(test_output_differs, file, line));
    Err((failure.with_status(Status::Failed), last_lines(&lines.collect::<String>())))
}
