//! As much of a long text as a report can show.

use unicode_width::UnicodeWidthStr;

use crate::judge::Trial;
use crate::message::{Locale, Message};
use crate::source::{printable, shortened, significant_lines};

pub fn first_lines(text: &str, lines: usize, width: usize, locale: Locale) -> String {
    let mut shown: String = significant_lines(text)
        .take(lines)
        .map(|line| printable(&shortened(line, width)) + "\n")
        .collect();
    if let more @ 1.. = significant_lines(text).skip(lines).count() {
        shown += &format!("{}\n", say!(locale, more_lines, count = more));
    }
    shown
}

/// The lines beside a label, in a column that all kinds of output share.
pub fn labelled(label: Message, lines: &str, locale: Locale) -> String {
    let labels = [
        message!(label_expected),
        message!(label_reference),
        message!(label_printed),
        message!(label_stderr),
    ];
    let column = labels.iter().map(|it| locale.say(it).width() + ": ".len()).max().unwrap_or(0);
    let margins = [locale.say(label) + ":"].into_iter().chain(std::iter::repeat(String::new()));
    margins.zip(lines.lines()).map(|(margin, line)| padded(&margin, column) + line + "\n").collect()
}

/// With spaces after it, to fill so many columns.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

pub fn end_of_stderr(stderr: &str, locale: Locale) -> String {
    const LINES: usize = 16;
    let lines: Vec<&str> = significant_lines(stderr).collect();
    let lines: Vec<String> = lines
        .chunk_by(|one, next| is_frame(one) && is_frame(next))
        .flat_map(|frames| shortened_trace(frames, locale))
        .collect();
    let end = lines[lines.len().saturating_sub(LINES)..].join("\n");
    labelled(message!(label_stderr), &first_lines(&end, LINES, 200, locale), locale)
}

fn is_frame(line: &str) -> bool {
    line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ")
}

/// Java and Node.js put the exception above its trace, which must not push it out of sight.
fn shortened_trace(frames: &[&str], locale: Locale) -> Vec<String> {
    const FRAMES: usize = 4;
    const LIBRARIES: [&str; 4] = ["at java.", "at jdk.", "at kotlin.", "node:"];
    let is_own = |frame: &&str| !LIBRARIES.iter().any(|library| frame.contains(library));
    let mut own: Vec<&str> = frames[1..].iter().copied().filter(is_own).collect();
    own.insert(0, frames[0]);
    own.dedup();
    let mut shown: Vec<String> = own.into_iter().take(FRAMES).map(str::to_owned).collect();
    if let more @ 1.. = frames.len() - shown.len() {
        shown.push(format!("\t{}", say!(locale, other_calls, count = more)));
    }
    shown
}

/// All that the solution printed, unless that was a flood.
pub fn bounded_output(trial: &Trial) -> String {
    shortened(&trial.run.stdout, trial.expected.len() + 4096)
}

/// The first errors are the ones to mend.
pub fn compiler_output(output: &str, locale: Locale) -> String {
    first_lines(output, 40, 300, locale)
}
