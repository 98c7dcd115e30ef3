//! The commands that start with a colon.

use std::path::PathBuf;

use super::{Action, Done, Session, help};
use crate::source::Diagnostic;
use crate::syntax::words;

impl Session {
    pub(super) fn command(&mut self, line: &str) -> Done {
        self.open_if = None;
        let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = argument.trim().trim_matches('"');
        let path = path_from(argument);
        match (name, argument) {
            ("help" | "h" | "?", "") => self.reply.text = help::overview(self.locale()),
            ("help" | "h" | "?", word) => self.reply.text = help::about(word, self.locale())?,
            ("quit" | "q" | "exit", "") => self.reply.action = Some(Action::Quit),
            ("undo", "") => self.undo()?,
            ("vars", "") => self.list_variables(),
            ("rules", "") => {
                let acts = self.interpreter.acts().map_err(Diagnostic::unlabelled)?;
                self.reply.text = self.locale().say(acts) + "\n";
            }
            ("reload", "") => self.reload()?,
            ("reset", "") => self.reset(),
            (_, "") => return Err(help::misused(name).into()),
            ("load", _) => self.run_file(&path)?,
            ("save" | "save!", _) => {
                self.reply.action = Some(Action::Save { path, is_forced: name == "save!" });
            }
            ("html", _) => self.reply.action = Some(Action::WritePage(path)),
            _ => return Err(help::misused(name).into()),
        }
        Ok(())
    }

    /// The command that `help`, `help(step)`, `exit` or `quit()` stands for, unless that word has
    /// been given a meaning.
    pub(super) fn typed_command(&self, text: &str) -> Option<String> {
        let text = text.trim();
        let word =
            ["help", "exit", "quit"].into_iter().find(|word| words(text).next() == Some(word))?;
        let rest = text.strip_prefix(word)?;
        let argument = rest.trim_matches([' ', '(', ')', '"']);
        let is_plain = argument.is_empty() || (word == "help" && words(argument).eq([argument]));
        let own = if rest.starts_with('(') { format!("{word}(") } else { word.to_owned() };
        let is_taken = self.interpreter.own_names().any(|name| name == own || name == word);
        (is_plain && !is_taken).then(|| format!("{word} {argument}"))
    }

    fn list_variables(&mut self) {
        let lines = self.interpreter.variables();
        self.reply.note = lines.is_empty().then(|| message!(repl_no_variables));
        self.reply.text = lines.into_iter().map(|line| line + "\n").collect();
    }

    fn undo(&mut self) -> Done {
        match self.history.pop() {
            Some(point) => self.return_to(point),
            None => self.reply.note = Some(message!(repl_nothing_to_undo)),
        }
        self.draw()
    }

    fn reset(&mut self) {
        let before = self.undo_point();
        self.history.push(before);
        self.history.start_afresh();
        self.interpreter.restore(self.blank.clone());
        self.transcript.reset();
        self.motion = None;
    }
}

/// Completion escapes spaces with a backslash where that is no separator of folders.
fn path_from(argument: &str) -> PathBuf {
    if cfg!(windows) { argument.into() } else { argument.replace("\\ ", " ").into() }
}
