//! The gradebook for a spreadsheet.

use super::row::{Row, graded};
use crate::cli::files::hash;
use crate::source::printable_line;

pub const NAME: &str = "grades.csv";

/// By this, a sheet that has been edited since it was written can be told.
pub fn checksum(sheet: &[u8]) -> String {
    format!("{:016x}", hash(sheet))
}

pub fn of(rows: &[&Row]) -> Vec<u8> {
    // A spreadsheet would calculate a cell that starts as a formula does.
    let as_text = |text: &str| match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{}", printable_line(text)),
        false => printable_line(text),
    };
    // Without the byte order mark, Excel takes the file for CP949 or the like.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let head = ["file", "verdict", "finding", "seconds", "problem", "page"].map(String::from);
    let lines = graded(rows).into_iter().map(|(row, grade)| {
        let (seconds, page) = (grade.seconds(), row.page().unwrap_or_default());
        // A sheet is also read by programs, so it is the same in every language.
        [&row.file, &grade.verdict, &grade.finding.english(), &seconds, &row.problem, &page]
            .map(|it| as_text(it))
    });
    for line in [head].into_iter().chain(lines) {
        writer.write_record(line).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("nor can flushing to it")
}
