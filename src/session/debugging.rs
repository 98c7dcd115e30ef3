//! Changing a problem while its game is being played.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Done, Session};
use crate::interpreter::{Interpreter, Loadable, Options};
use crate::source::{Diagnostic, Source, SourceId, is_script};
use crate::syntax::ast::{ProblemPart, Statement};
use crate::syntax::{parse, words};

type Made = Result<Arc<dyn Loadable>, Vec<Diagnostic>>;

impl Session {
    /// Its tests are not run, since one that fails is the usual reason to open it.
    pub(super) fn open_problem(&mut self, file: Source) -> Done {
        self.replace_problem(None, |interpreter| {
            let id = interpreter.host.sources.add(file);
            interpreter.gather(id, &Options::default())?;
            let opened = interpreter.own_problem().cloned();
            opened.ok_or_else(|| Diagnostic::error("bad-problem", message!(header_no_name)).into())
        })
    }

    /// The file of the problem that is being played, or else the last one that was loaded.
    pub(super) fn reload(&mut self) -> Done {
        let address = self.interpreter.played_problem().map(|problem| problem.address());
        let path = address.filter(|it| is_script(it)).map(PathBuf::from).or(self.loaded.clone());
        let no_file = || Diagnostic::error("bad-command", message!(repl_nothing_to_reload));
        self.run_file(&path.ok_or_else(no_file)?)
    }

    /// Whether an input defines a rule, a mistake, or a function that the played problem has.
    pub(super) fn amends_problem(&self, text: &str) -> bool {
        let Some(problem) = self.interpreter.played_problem() else { return false };
        let is_amendment = |statement: &Statement| match statement.part() {
            Some(part) => matches!(part, ProblemPart::Rule { .. } | ProblemPart::Mistake { .. }),
            None => statement.function().is_some_and(|own| {
                problem.names().functions.iter().any(|name| **name == *own.name.text)
            }),
        };
        matches!(words(text).next(), Some("rule" | "mistake" | "fn"))
            && parse(text, SourceId::UNLISTED)
                .is_ok_and(|statements| statements.iter().any(is_amendment))
    }

    pub(super) fn amend_problem(&mut self, definitions: Source) -> Done {
        self.replace_problem(Some(definitions.text.clone()), |interpreter| {
            let problem = Arc::clone(interpreter.played_problem().expect("it has been checked"));
            problem.amended(definitions, &mut interpreter.host.warnings)
        })
    }

    fn replace_problem(
        &mut self,
        definitions: Option<String>,
        make: impl FnOnce(&mut Interpreter) -> Made,
    ) -> Done {
        self.open_if = None;
        let before = self.undo_point();
        let replaced = make(&mut self.interpreter).and_then(|problem| {
            let address = problem.address().to_owned();
            let is_replayed = self.interpreter.replace_problem(problem);
            Ok((address, is_replayed.map_err(|fault| self.interpreter.locate(fault))?))
        });
        let (address, is_replayed) = match replaced {
            Ok(replaced) => replaced,
            Err(errors) => {
                self.return_to(before);
                return Err(errors);
            }
        };
        self.history.push(before);
        self.history.start_afresh();
        let heading = say!(self.locale(), repl_saved_amendment, address);
        let note = |text| format!("{heading}\n{text}");
        self.transcript.comment(&definitions.map(note).unwrap_or_default());
        let Some(stage) = self.interpreter.stage().filter(|_| is_replayed) else { return Ok(()) };
        self.reply.note = Some(message!(repl_played_again, moves = stage.world.playback().moves()));
        self.draw()
    }
}
