//! Completion and highlighting while the user types.

use std::borrow::Cow;
use std::io;

use anstyle::{AnsiColor, Style};
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::help::COMMANDS;
use crate::catalog::LISTINGS;
use crate::cli::console;
use crate::games::{BUILT_IN, Problem, RULE_NAMES};
use crate::interpreter::{function_names, is_statement, statement_names, value_names};
use crate::syntax::ast::Literal;
use crate::syntax::{KEYWORDS, Token, tokens};

/// A keyword only before a block, so not a reserved one.
const LOOP: &str = "loop";

pub struct Assistant {
    own_names: Vec<String>,
    fields: Vec<String>,
    /// Those that are written in .sim, and have been played.
    problems: Vec<&'static Problem>,
    paths: FilenameCompleter,
}

impl Assistant {
    pub fn new(own_names: Vec<String>, fields: Vec<String>, problems: &[&'static Problem]) -> Self {
        Self { own_names, fields, problems: problems.to_vec(), paths: FilenameCompleter::new() }
    }

    fn words(&self) -> impl Iterator<Item = String> {
        let plain = statement_names()
            .chain(value_names())
            .chain(KEYWORDS)
            .chain(RULE_NAMES)
            .chain([LOOP, "given", "true", "false"]);
        plain
            .map(str::to_owned)
            .chain(function_names().map(|name| format!("{name}(")))
            .chain(self.own_names.iter().cloned())
    }
}

fn pair(text: String) -> Pair {
    Pair { display: text.clone(), replacement: text }
}

/// The candidates that begin with `typed`, which ends at `cursor`.
fn matching(
    typed: &str,
    cursor: usize,
    candidates: impl Iterator<Item = String>,
) -> (usize, Vec<Pair>) {
    let mut found: Vec<String> =
        candidates.filter(|candidate| candidate.starts_with(typed)).collect();
    found.sort();
    found.dedup();
    (cursor - typed.len(), found.into_iter().map(pair).collect())
}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let before = &line[..cursor];
        if let Some(command) = before.trim_start().strip_prefix(':') {
            return match command.split_once(' ') {
                None => Ok(matching(
                    command,
                    cursor,
                    COMMANDS.iter().map(|(name, ..)| name.to_string()),
                )),
                Some(("help", word)) => {
                    Ok(matching(word, cursor, self.words().map(|word| word.replace('(', ""))))
                }
                Some(_) => self.paths.complete_path(line, cursor),
            };
        }
        let (token, bytes) = tokens(before).last().unwrap_or((Token::Comment, 0..0));
        let (earlier, typed) =
            (before[..bytes.start].trim_end_matches([' ', '=', '(']), &before[bytes]);
        let in_string = typed
            .strip_prefix('"')
            .filter(|text| token == Token::Text && !text.ends_with(['"', '{']));
        let field = if token == Token::Word { typed } else { "" };
        let holder = before[..cursor - field.len()]
            .strip_suffix('.')
            .filter(|holder| !holder.ends_with('.'));
        Ok(match in_string {
            None if holder.is_some() && matches!(token, Token::Word | Token::Symbol(_)) => {
                matching(field, cursor, self.fields.iter().cloned())
            }
            Some(text) if earlier.ends_with("load") || earlier.ends_with("given") => matching(
                text,
                cursor,
                LISTINGS.iter().map(|listing| format!("{}\"", listing.names[0])),
            ),
            Some(text) if earlier.ends_with("mistake") => {
                let misreadings = BUILT_IN
                    .iter()
                    .chain(self.problems.iter().copied())
                    .flat_map(|problem| problem.misreadings());
                matching(
                    text,
                    cursor,
                    misreadings.map(|misreading| format!("{}\"", misreading.name)),
                )
            }
            Some(_) => self.paths.complete_path(line, cursor)?,
            None if token == Token::Word
                && Literal::spelt(typed).is_none()
                && self.words().all(|word| word != typed) =>
            {
                matching(typed, cursor, self.words())
            }
            // There is nothing to complete, so this tab is white space, as in a pasted grid.
            None => (cursor, vec![pair(" ".to_owned())]),
        })
    }
}

fn style_of(token: Token, text: &str) -> Style {
    match token {
        Token::Comment => Style::new().dimmed(),
        Token::Text => AnsiColor::Green.on_default(),
        Token::Number => AnsiColor::Yellow.on_default(),
        Token::Word if Literal::spelt(text).is_some() => AnsiColor::Yellow.on_default(),
        Token::Word if KEYWORDS.contains(&text) || text == LOOP => AnsiColor::Magenta.on_default(),
        Token::Word if is_statement(text) || text == "given" => AnsiColor::Blue.on_default().bold(),
        Token::Word if value_names().chain(function_names()).any(|name| name == text) => {
            AnsiColor::Cyan.on_default()
        }
        Token::Word | Token::Symbol(_) => Style::new(),
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let colour = console::has_colour(&io::stderr());
        let styled = |(token, bytes)| {
            let text: &str = &line[bytes];
            let style = if colour { style_of(token, text) } else { Style::new() };
            format!("{style}{}{style:#}", crate::source::printable(text))
        };
        tokens(line).map(styled).collect()
    }

    fn highlight_char(&self, line: &str, _: usize, kind: CmdKind) -> bool {
        // Redrawing a long line for each character would make a paste crawl.
        const LONGEST_REDRAWN: usize = 400;
        kind != CmdKind::MoveCursor && line.len() <= LONGEST_REDRAWN
    }
}

impl Hinter for Assistant {
    type Hint = String;
}

impl Validator for Assistant {}

impl Helper for Assistant {}
