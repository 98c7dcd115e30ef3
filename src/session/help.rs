//! `:help`, which shows the manual's own text, and the help for a command that is misused.

use crate::manual::{self, CodeBlock};
use crate::message::{Locale, Message};
use crate::source::{Diagnostic, closest, quoted};

/// Each command's name, its argument, and what it does.
pub fn commands() -> [(&'static str, &'static str, Message); 11] {
    [
        ("help", "[WORD]", message!(repl_job_help)),
        ("load", "FILE", message!(repl_job_load)),
        ("reload", "", message!(repl_job_reload)),
        ("vars", "", message!(repl_job_vars)),
        ("rules", "", message!(repl_job_rules)),
        ("save", "FILE", message!(repl_job_save)),
        ("save!", "FILE", message!(repl_job_force_save)),
        ("html", "FILE", message!(repl_job_html)),
        ("undo", "", message!(repl_job_undo)),
        ("reset", "", message!(repl_job_reset)),
        ("quit", "", message!(repl_job_quit)),
    ]
}

fn command_line((name, argument, job): (&str, &str, Message), locale: Locale) -> String {
    format!("  {:14}{}\n", format!(":{name} {argument}"), locale.say(job))
}

pub fn overview(locale: Locale) -> String {
    const WORDS_A_LINE: usize = 12;
    let commands = commands().map(|it| command_line(it, locale)).concat();
    let mut text =
        format!("{}\n\n{commands}\n{}\n", say!(locale, repl_help), say!(locale, repl_words));
    let words = Vec::from_iter(manual::words());
    text.extend(words.chunks(WORDS_A_LINE).map(|line| format!("  {}\n", line.join(" "))));
    text
}

pub fn about(word: &str, locale: Locale) -> Result<String, Diagnostic> {
    let word = word.trim_end_matches(['(', ')']);
    let section = manual::about(word).or_else(|| manual::about(&format!("{word}s")));
    let command = commands().into_iter().find(|(name, ..)| *name == word.trim_start_matches(':'));
    section
        .map(|it| without_fences(&it, locale))
        .or(command.map(|it| command_line(it, locale)))
        .ok_or_else(|| {
            Diagnostic::error("unknown-name", message!(repl_no_entry, word = quoted(word)))
                .suggest(closest(word, manual::words()))
        })
}

pub fn misused(name: &str) -> Diagnostic {
    if let Some((_, argument, job)) = commands().into_iter().find(|(known, ..)| *known == name) {
        let usage = format!(":{name} {argument}");
        let message = message!(repl_usage, usage = usage.trim_end(), job);
        return Diagnostic::error("bad-command", message);
    }
    let command = quoted(&format!(":{name}"));
    Diagnostic::error("bad-command", message!(repl_no_command, command))
        .suggest(closest(name, commands().map(|(known, ..)| known)))
}

fn without_fences(markdown: &str, locale: Locale) -> String {
    let (mut text, mut done) = (String::new(), 0);
    for CodeBlock { language, code, place } in manual::code_blocks(markdown) {
        let heading = if language == "output" {
            say!(locale, manual_prints)
        } else {
            say!(locale, manual_example)
        };
        text += &format!("{}{heading}", &markdown[done..place.start]);
        text.extend(code.lines().map(|line| format!("\n  {line}")));
        done = place.end;
    }
    text + &markdown[done..] + "\n"
}
