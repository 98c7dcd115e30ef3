//! What Tab completes. It goes by what the session has run, where an editor goes by the text.

use std::collections::BTreeSet;

use super::help;
use crate::catalog::Listing;
use crate::games::{Mistake, RULE_NAMES};
use crate::ide::StringRole;
use crate::interpreter::{Interpreter, function_names, statement_names, value_names};
use crate::problem::BUILT_IN;
use crate::syntax::ast::Literal;
use crate::syntax::{KEYWORDS, Token, tokens};

/// The names that a session knows at one moment.
pub struct Vocabulary {
    /// The name of a function ends with `(`.
    words: Vec<String>,
    fields: Vec<String>,
    /// Those that are written in .sim, and have been played.
    mistakes: Vec<Mistake>,
}

pub enum Candidates {
    /// Each may replace the text from this offset on.
    Words(usize, BTreeSet<String>),
    /// The path of a file, which only the front can complete.
    Path,
    Nothing,
}

impl Vocabulary {
    pub(super) fn of(interpreter: &Interpreter) -> Self {
        let plain = statement_names().chain(value_names()).chain(KEYWORDS).chain(RULE_NAMES);
        let plain = plain
            .chain(["loop", "match", "case", "until", "given", "true", "false"])
            .map(str::to_owned);
        let functions = function_names().map(|name| format!("{name}("));
        Self {
            words: plain.chain(functions).chain(interpreter.own_names()).collect(),
            fields: interpreter.field_names().map(str::to_owned).collect(),
            mistakes: interpreter.problems().iter().flat_map(|it| it.mistakes()).cloned().collect(),
        }
    }

    /// For a line that is typed up to the cursor.
    pub fn complete(&self, line: &str) -> Candidates {
        let matching = |typed: &str, all: Vec<String>| {
            let found = all.into_iter().filter(|word| word.starts_with(typed));
            Candidates::Words(line.len() - typed.len(), found.collect())
        };
        if let Some(command) = line.trim_start().strip_prefix(':') {
            return match command.split_once(' ') {
                None => matching(command, help::commands().map(|it| it.0.to_owned()).into()),
                Some(("help", word)) => {
                    matching(word, self.words.iter().map(|it| it.replace('(', "")).collect())
                }
                Some(_) => Candidates::Path,
            };
        }
        let Some((token, bytes)) = tokens(line).last() else { return Candidates::Nothing };
        let (earlier, typed) = line.split_at(bytes.start);
        let ends_with_dot = |text: &str| text.ends_with('.') && !text.ends_with("..");
        let is_whole =
            || Literal::spelt(typed).is_some() || self.words.iter().any(|it| it == typed);
        match token {
            Token::Word if ends_with_dot(earlier) => matching(typed, self.fields.clone()),
            Token::Symbol(_) if ends_with_dot(line) => matching("", self.fields.clone()),
            Token::Word if !is_whole() => matching(typed, self.words.clone()),
            Token::Text if typed.starts_with('"') && !typed[1..].ends_with(['"', '{']) => {
                let names = match StringRole::after(earlier) {
                    StringRole::Problem => {
                        Listing::all().map(|it| it.names[0].to_owned()).collect()
                    }
                    StringRole::Mistake => {
                        let built_in = BUILT_IN.iter().flat_map(|it| it.mistakes());
                        Vec::from_iter(built_in.chain(&self.mistakes).map(|it| it.name.clone()))
                    }
                    StringRole::Other => return Candidates::Path,
                };
                matching(&typed[1..], names.into_iter().map(|name| name + "\"").collect())
            }
            _ => Candidates::Nothing,
        }
    }
}
