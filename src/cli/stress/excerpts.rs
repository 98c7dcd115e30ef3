//! As much of a long text as a report can show.

use crate::english::{counted, shortened};
use crate::source::{printable, significant_lines};
use crate::stress::Trial;

pub fn first_lines(text: &str, lines: usize, width: usize) -> String {
    let mut shown: String = significant_lines(text)
        .take(lines)
        .map(|line| printable(&shortened(line, width)) + "\n")
        .collect();
    if let more @ 1.. = significant_lines(text).skip(lines).count() {
        shown += &format!("… and {} more\n", counted(more, "line"));
    }
    shown
}

pub fn labelled(label: &str, lines: &str) -> String {
    let margin = " ".repeat(label.len());
    lines
        .lines()
        .enumerate()
        .map(|(index, line)| format!("{}{line}\n", if index == 0 { label } else { &margin }))
        .collect()
}

pub fn end_of_stderr(stderr: &str) -> String {
    const LINES: usize = 16;
    let lines: Vec<&str> = significant_lines(stderr).collect();
    let lines: Vec<String> = lines
        .chunk_by(|one, next| is_frame(one) && is_frame(next))
        .flat_map(shortened_trace)
        .collect();
    let end = lines[lines.len().saturating_sub(LINES)..].join("\n");
    labelled("stderr:   ", &first_lines(&end, LINES, 200))
}

fn is_frame(line: &str) -> bool {
    line.starts_with([' ', '\t']) && line.trim_start().starts_with("at ")
}

/// Java and Node.js put the exception above its trace, which must not push it out of sight.
fn shortened_trace(frames: &[&str]) -> Vec<String> {
    const FRAMES: usize = 4;
    const LIBRARIES: [&str; 4] = ["at java.", "at jdk.", "at kotlin.", "node:"];
    let is_own = |frame: &&str| !LIBRARIES.iter().any(|library| frame.contains(library));
    let mut own: Vec<&str> = frames[1..].iter().copied().filter(is_own).collect();
    own.insert(0, frames[0]);
    own.dedup();
    let mut shown: Vec<String> = own.into_iter().take(FRAMES).map(str::to_owned).collect();
    if let more @ 1.. = frames.len() - shown.len() {
        shown.push(format!("\t… and {}", counted(more, "other call")));
    }
    shown
}

/// All that the solution printed, unless that was a flood.
pub fn bounded_output(trial: &Trial) -> String {
    shortened(&trial.run.stdout, trial.expected.len() + 4096)
}

/// The first errors are the ones to mend.
pub fn compiler_messages(messages: &str) -> String {
    first_lines(messages, 40, 300)
}
