//! Stdout and stderr.

use std::borrow::Borrow;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::Style;
use terminal_size::{Height, Width};

use super::locale;
use crate::catalog;
use crate::interpreter::{Host, output_failure};
use crate::message::{Locale, Message};
use crate::report::compiler_output;
use crate::source::{Diagnostic, Sources, Status, printable_line, render};
use crate::system::Disk;
use crate::view::Viewport;

/// Whether a stream takes colour, by the same rules as clap uses.
pub fn has_colour(stream: &impl IsTerminal) -> bool {
    use anstyle_query::{clicolor, clicolor_force, no_color, term_supports_color, windows};
    let is_able = windows::enable_ansi_colors().unwrap_or_else(term_supports_color);
    !no_color() && (clicolor_force() || (stream.is_terminal() && clicolor().unwrap_or(is_able)))
}

/// The text in a style, if stdout takes colour.
pub fn styled(style: Style, text: &str) -> String {
    Viewport { colour: has_colour(&io::stdout()), ..Viewport::default() }.styled(style, text)
}

pub fn viewport() -> Viewport {
    sized(has_colour(&io::stdout()), terminal_size::terminal_size_of(io::stdout()))
}

pub fn viewport_of_stderr() -> Viewport {
    sized(has_colour(&io::stderr()), terminal_size::terminal_size_of(io::stderr()))
}

fn sized(colour: bool, size: Option<(Width, Height)>) -> Viewport {
    let usual = Viewport { colour, locale: locale::of_reader(), ..Viewport::default() };
    size.map_or(usual, |(width, height)| Viewport {
        columns: width.0.into(),
        lines: height.0.into(),
        ..usual
    })
}

/// For scripts whose output goes to stdout.
pub fn host() -> Host {
    Host {
        viewport: viewport(),
        escapes_output: io::stdout().is_terminal(),
        ..catalog::host(Disk::shared())
    }
}

/// Writes to stdout. A closed pipe is no error: its reader has seen enough.
pub fn print(text: &str) -> Result<(), Diagnostic> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    unless_closed_pipe(written.map_err(|error| output_failure(&error)))
}

/// Writes a line of JSON to stdout.
pub fn print_json(json: serde_json::Value) -> Result<(), Diagnostic> {
    print(&format!("{}\n", locale::for_programs().pick(json)))
}

/// In the reader's language.
pub fn say(message: impl Borrow<Message>) -> String {
    locale::of_reader().say(message)
}

/// Writes a report for people to stdout.
pub fn tell(text: &str) -> Result<(), Diagnostic> {
    static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
    // Without a byte order mark, PowerShell's `>` takes Korean for CP949.
    let is_marked = cfg!(windows)
        && !HAS_BEGUN.swap(true, Ordering::Relaxed)
        && locale::of_reader() == Locale::Korean
        && !io::stdout().is_terminal();
    print(&format!("{}{}", if is_marked { "\u{feff}" } else { "" }, escape_ci_commands(text)))
}

/// The text with a backslash in whatever a CI service would obey as a command in its log.
pub fn escape_ci_commands(text: &str) -> String {
    let line = |line: &str| match line.trim_start().starts_with("::") {
        true => line.replacen("::", "\\::", 1),
        false => line.to_owned(),
    };
    text.split_inclusive('\n').map(line).collect::<String>().replace("##[", "##\\[")
}

/// A closed pipe is the one failure of output whose status is `Success`.
pub fn unless_closed_pipe(outcome: Result<(), Diagnostic>) -> Result<(), Diagnostic> {
    outcome.or_else(|error| if error.status == Status::Success { Ok(()) } else { Err(error) })
}

/// Writes a line to stderr. If that fails there is nowhere left to say so.
pub fn note_text(line: &str) {
    let _ = io::stderr().write_all(escape_ci_commands(&format!("{line}\n")).as_bytes());
}

/// The same for a message, which may hold a name of the user's.
pub fn note(message: Message) {
    note_text(&printable_line(&say(message)));
}

/// Shows on stderr what a compiler has printed.
pub fn note_compiler_output(output: &str) {
    note_text(&compiler_output(output, locale::of_reader()));
}

/// Shows an error as a warning, since the command can go on.
pub fn warn(error: Diagnostic) {
    report(&[error.with_status(Status::Success)], &Sources::default());
}

/// Shows diagnostics on stderr, and gives the worst of their statuses.
pub fn report(diagnostics: &[Diagnostic], sources: &Sources) -> Status {
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        let text = render(diagnostic, sources, has_colour(&io::stderr()), locale::of_reader());
        note_text(&format!("{gap}{}", text.trim_end()));
    }
    diagnostics.iter().map(|diagnostic| diagnostic.status).max().unwrap_or_default()
}
