//! The table in a terminal. Each line is printed as soon as it is known.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use super::folder::Folder;
use super::row::{Row, score, shared_mistakes, shared_partings};
use super::sheet;
use super::submissions::{Class, some_of};
use crate::cli::console::{self, styled};
use crate::report::padded;
use crate::source::{printable_line, shortened, shown};

pub struct Table {
    file_width: usize,
}

impl Table {
    pub fn for_class(class: &Class) -> Self {
        const WIDEST: usize = 50;
        let heading = console::say(message!(grade_table_file)).width();
        let widths = class.submissions.iter().map(|it| printable_line(&it.file).width());
        Self { file_width: widths.max().unwrap_or(0).clamp(heading, WIDEST) }
    }

    /// `kept` is how many verdicts are taken over from a run that was stopped.
    pub fn head(&self, kept: usize) -> String {
        let (file, verdict) = (message!(grade_table_file), message!(grade_table_verdict));
        let (seconds, finding) = (message!(grade_table_seconds), message!(grade_table_finding));
        let head = self.laid_out([file, verdict, seconds, finding].map(console::say));
        match kept {
            0 => head,
            count => format!("{}\n\n{head}", console::say(message!(grade_going_on, count))),
        }
    }

    pub fn line(&self, row: &Row) -> String {
        const LONGEST_FINDING: usize = 110;
        let Some(grade) = &row.grade else { return String::new() };
        let colour = if grade.has_passed() { AnsiColor::Green } else { AnsiColor::Red };
        let verdict = styled(colour.on_default().bold(), &format!("{:7}", grade.verdict));
        // Why a solution has no verdict is told whole.
        let longest = if grade.is_judged() { LONGEST_FINDING } else { usize::MAX };
        let finding = printable_line(&shortened(&console::say(&grade.finding), longest));
        self.laid_out([printable_line(&row.file), verdict, grade.seconds(), finding])
    }

    fn laid_out(&self, [file, verdict, seconds, finding]: [String; 4]) -> String {
        let file = padded(&file, self.file_width);
        let (verdict, seconds) =
            (padded(&verdict, 7), padded("", 7 - seconds.width().min(7)) + &seconds);
        format!("{file}  {verdict}  {seconds}  {finding}").trim_end().to_owned() + "\n"
    }
}

/// `rows` are those that this run came to.
pub fn summary(rows: &[Row], class: &Class, folder: &Folder) -> String {
    let (rows, problems) = (Vec::from_iter(rows), folder.book.by_problem());
    let mut lines = Vec::from_iter((!rows.is_empty()).then(|| score(&rows)));
    if let left @ 1.. = class.submissions.len() - rows.iter().filter(|row| !row.is_due).count() {
        lines.push(message!(grade_interrupted, left));
    }
    lines.extend(shared_mistakes(&rows).into_iter().map(|(mistake, files)| {
        message!(grade_shared_rule, count = files.len(), name = mistake.name, wrong = mistake.wrong)
    }));
    lines.extend(
        shared_partings(&rows)
            .into_iter()
            .map(|(rule, files)| message!(grade_shared_parting, count = files.len(), rule)),
    );
    if !class.parts.is_empty() {
        lines.push(message!(grade_passed_over, files = some_of(&class.parts)));
    }
    let graded = problems.iter().flatten().filter(|row| row.grade.is_some()).count();
    if graded > rows.len() {
        for rows in &problems {
            lines.push(message!(grade_book_score, problem = rows[0].problem, score = score(rows)));
        }
    }
    if graded > 0 {
        lines.push(message!(grade_open_index, index = shown(folder.index()), sheet = sheet::NAME));
    }
    let lines = lines.iter().map(|line| printable_line(&console::say(line)) + "\n");
    format!("\n{}", String::from_iter(lines))
}
