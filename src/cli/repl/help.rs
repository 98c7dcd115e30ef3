//! `:help`, which shows the manual's own text.

use crate::english::quoted;
use crate::source::{Diagnostic, did_you_mean};

const MANUAL: [&str; 5] = [
    include_str!("../../../docs/language.md"),
    include_str!("../../../docs/values.md"),
    include_str!("../../../docs/functions.md"),
    include_str!("../../../docs/worlds.md"),
    include_str!("../../../docs/problems.md"),
];

/// Each command's name, its argument, and what it does.
pub const COMMANDS: [(&str, &str, &str); 8] = [
    ("help", "[WORD]", "explains a word of the language, with an example"),
    ("load", "FILE", "runs a script here"),
    ("save", "FILE", "writes a script that rebuilds this state"),
    ("save!", "FILE", "saves, replacing whatever that file holds"),
    ("html", "FILE", "writes a replay of the world, to open in a browser"),
    ("undo", "", "takes back the last input that changed anything"),
    ("reset", "", "forgets everything; `:undo` brings it back"),
    ("quit", "", "leaves, as Ctrl-D does"),
];

/// The manual's sections about words, each as its heading and its body.
fn sections() -> impl Iterator<Item = (&'static str, &'static str)> {
    MANUAL
        .into_iter()
        .flat_map(|page| page.split("\n### ").skip(1))
        .filter_map(|section| section.split("\n## ").next()?.split_once('\n'))
}

fn words(heading: &str) -> impl Iterator<Item = &str> {
    heading.split('`').skip(1).step_by(2)
}

fn command_line((name, argument, job): &(&str, &str, &str)) -> String {
    format!("  {:14}{job}\n", format!(":{name} {argument}"))
}

pub fn overview() -> String {
    let mut text = "Type statements as in a script; a bare expression prints its value.\n\
        An empty line repeats the last `step`, `back` or `play`. Tab completes. Ctrl-C stops a long run.\n\n"
        .to_owned();
    text.extend(COMMANDS.iter().map(command_line));
    text += "\nWords:\n";
    let all: Vec<&str> = sections().flat_map(|(heading, _)| words(heading)).collect();
    text.extend(all.chunks(12).map(|line| format!("  {}\n", line.join(" "))));
    text
}

pub fn about(word: &str) -> Result<String, Diagnostic> {
    let word = word.trim_end_matches(['(', ')']);
    let about = |word: &str| {
        let found = sections().filter(|(heading, _)| words(heading).any(|known| known == word));
        Vec::from_iter(found.map(|(_, body)| body.trim()))
    };
    let bodies = Some(about(word))
        .filter(|bodies| !bodies.is_empty())
        .unwrap_or_else(|| about(&format!("{word}s")));
    let command = COMMANDS.iter().find(|(name, ..)| *name == word.trim_start_matches(':'));
    if bodies.is_empty() {
        return command.map(command_line).ok_or_else(|| {
            let help = did_you_mean(word, sections().flat_map(|(heading, _)| words(heading)));
            Diagnostic::error(
                "unknown-name",
                format!("the manual has no entry for {}", quoted(word)),
            )
            .help(help.unwrap_or_else(|| "`:help` lists the words".to_owned()))
        });
    }
    let mut text = String::new();
    let mut is_code = false;
    for line in bodies.join("\n\n").lines() {
        match line {
            "```sim" => text += "Example:\n",
            "```output" => text += "prints:\n",
            "```" => {}
            _ => text += &format!("{}{line}\n", if is_code { "  " } else { "" }),
        }
        is_code ^= line.starts_with("```");
    }
    Ok(text)
}
