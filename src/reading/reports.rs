//! Reads where compilers, runtimes and samplers point. `name` is always that of the solution's file.

use super::file_names;
use crate::runner::{CompileError, Exception, Run, SourceFile};

/// How Python's `faulthandler` starts a sample, and so the other samplers too.
const SAMPLE_START: &str = "Timeout (";

/// The line that a frame such as `at f (a.js:12:5)` or `File "./a.py", line 12` names.
pub fn own_line(frame: &str, name: &str) -> Option<usize> {
    frame.match_indices(name).find_map(|(start, _)| {
        let (before, after) = (&frame[..start], &frame[start + name.len()..]);
        let digits = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
        let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', '(', '"', ' ']);
        let number = digits.split(|next: char| !next.is_ascii_digit()).next()?.parse().ok();
        number.filter(|&line| is_whole_name && line > 0)
    })
}

pub fn own_lines(text: &str, name: &str) -> impl DoubleEndedIterator<Item = usize> {
    text.lines().filter_map(move |frame| own_line(frame, name))
}

/// Adds to a run what its stderr tells. `exception` reads that in the way of its language.
pub fn read_stderr(run: &mut Run, exception: impl FnOnce(&str) -> Option<Exception>) {
    run.missing_files = file_names::in_stderr(&run.stderr);
    if !run.succeeded() {
        run.exception = exception(&run.stderr);
    }
}

/// The error with its source, and with the line that its output names first.
pub fn placed(error: CompileError, source: SourceFile) -> CompileError {
    let first = compile_error(&error.output, &source.name);
    CompileError { first: first.map(|(line, words)| (line, words.to_owned())), source, ..error }
}

/// The line and the words of a compiler's first error.
pub fn compile_error<'m>(messages: &'m str, name: &str) -> Option<(usize, &'m str)> {
    let lines = Vec::from_iter(messages.lines());
    lines.iter().enumerate().find_map(|(at, message)| {
        // Rust gives the place on the line below the words, and Python some lines above them.
        let (place, words) = match message.split_once(": ")? {
            (kind, words) if kind.starts_with("error") => (lines.get(at + 1)?, words),
            (kind, _) if kind.ends_with("Error") && !kind.contains(' ') => {
                (lines[..at].iter().rfind(|it| it.starts_with("  File "))?, *message)
            }
            _ => (message, message.split_once("error: ")?.1),
        };
        Some((own_line(place, name)?, words.trim()))
    })
}

/// The own lines on each sampled stack, the innermost first. The last sample may be cut off.
pub fn samples(stderr: &str, name: &str) -> Vec<Vec<usize>> {
    let samples = stderr.split(SAMPLE_START).skip(1).map(|it| Vec::from_iter(own_lines(it, name)));
    let mut samples = Vec::from_iter(samples);
    samples.pop();
    samples.retain(|lines| !lines.is_empty());
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compilers_first_error_has_its_line() {
        for (messages, words) in [
            ("./a.x:2:1: warning: idle\n./a.x:7:5: error: no `b`\n./a.x:9:1: error: c", "no `b`"),
            ("./a.x:7:10: fatal error: b.h: No such file", "b.h: No such file"),
            ("error[E0425]: no `b`\n --> ./a.x:7:5", "no `b`"),
            (
                "  File \"./a.x\", line 7\n    if b: c d\n      ^\nSyntaxError: bad",
                "SyntaxError: bad",
            ),
        ] {
            assert_eq!(compile_error(messages, "a.x"), Some((7, words)));
        }
        assert_eq!(compile_error("collect2: error: ld returned 1", "a.x"), None);
    }
}
