//! Running a script, its tests, and the REPL that goes on from it.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tilesim::internals::catalog;
use tilesim::internals::interpreter::{Host, Interpreter};
use tilesim::internals::message::Locale;
use tilesim::internals::session::{Action, Audience, Pending, Reply, Session};
use tilesim::internals::source::{Source, Status, printable};
use tilesim::internals::syntax::states_a_problem;
use tilesim::internals::testing::{FileRunner, summary};
use tilesim::internals::view::{Replay, Viewport};

use crate::files::{self, MAIN};
use crate::shown::Shown;

/// Some seconds of a loop that never ends, which is then stopped at its place.
const MOST_STEPS: u64 = 400_000_000;
/// A page cannot show more.
const MOST_OUTPUT: usize = 1 << 20;

thread_local! {
    /// Each run ends it, and the next input starts it anew from the script.
    static REPL: RefCell<Option<(Session, Output)>> = const { RefCell::new(None) };
}

/// What has been printed. Clones share it.
#[derive(Clone, Default)]
struct Output(Rc<RefCell<Vec<u8>>>);

impl Output {
    fn take(&self) -> String {
        printable(&String::from_utf8_lossy(&self.0.take()))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut kept = self.0.borrow_mut();
        if kept.len() + bytes.len() > MOST_OUTPUT {
            return Err(io::ErrorKind::StorageFull.into());
        }
        kept.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Deserialize)]
pub struct Script {
    script: String,
    language: String,
    /// Of the place where its output is shown.
    columns: usize,
}

impl Script {
    pub fn run(&self) -> Value {
        if states_a_problem(&self.script) {
            return self.test();
        }
        REPL.take();
        let (mut interpreter, mut output) = (Interpreter::new(self.host(), 0), Output::default());
        let id = interpreter.host.sources.add(self.source());
        let errors = interpreter.run_whole(id, &mut output).err().unwrap_or_default();
        let Host { sources, warnings, .. } = &interpreter.host;
        let replay = match errors.first() {
            None => Some(Replay::default().at(0)),
            Some(error) if error.status == Status::Error => None,
            Some(failure) => Some(Replay::default().of_failure(failure, sources)),
        };
        json!({
            "text": output.take(),
            "diagnostics": Shown::of(&[errors, warnings.clone()].concat(), sources),
            "page": replay.and_then(|replay| interpreter.replay(MAIN, replay).ok()),
        })
    }

    pub fn test(&self) -> Value {
        REPL.take();
        let runner =
            FileRunner { filter: "", timeout: Duration::MAX, replays: Some(Locale::default()) };
        let (results, host) = runner.run(Path::new(MAIN), Ok(self.source()), self.host());
        let lines = results.iter().filter_map(|result| summary::line(result, host.viewport));
        let ending = summary::failures_and_counts(&results, None, host.viewport);
        json!({
            "text": String::from_iter(lines) + &ending,
            "diagnostics": Shown::of(&host.warnings, &host.sources),
            "isProblem": states_a_problem(&self.script),
            "page": results.iter().find_map(|result| result.failure()?.replay.as_ref()),
        })
    }

    /// Gives null, and does nothing, if the text lacks its end.
    pub fn enter(&self, text: &str) -> Value {
        let mut pending = Pending::default();
        let inputs = Vec::from_iter(text.split('\n').filter_map(|line| pending.push(line)));
        if !pending.text().is_empty() {
            return Value::Null;
        }
        let mut replies = Vec::new();
        let (mut session, output) = REPL.take().unwrap_or_else(|| self.start(&mut replies));
        session.resize(self.viewport());
        let motion = session.motion().filter(|_| text.trim().is_empty());
        for input in motion.map_or(inputs, |motion| vec![motion]) {
            let reply = session.input(&input);
            replies.push(carried_out(reply, &session, &output));
        }
        let diagnostics = Vec::from_iter(session.end_paste(""));
        replies.push(carried_out(Reply { diagnostics, ..Reply::default() }, &session, &output));
        REPL.set(Some((session, output)));
        json!(replies)
    }

    /// The script's output has been seen before, so only what is wrong with it is told.
    fn start(&self, replies: &mut Vec<Value>) -> (Session, Output) {
        let output = Output::default();
        let shared = output.clone();
        let open = Box::new(move |_| Box::new(shared.clone()) as _);
        let mut session = Session::new(self.host(), Audience::Person, open);
        let Reply { diagnostics, .. } = session.load(Path::new(MAIN));
        output.take();
        replies.push(carried_out(Reply { diagnostics, ..Reply::default() }, &session, &output));
        (session, output)
    }

    fn source(&self) -> Source {
        files::source(MAIN, &self.script)
    }

    fn viewport(&self) -> Viewport {
        Viewport {
            columns: self.columns,
            locale: Locale::of_tag(&self.language),
            ..Viewport::default()
        }
    }

    fn host(&self) -> Host {
        let host = catalog::host(files::around(&self.script));
        Host { budget: MOST_STEPS, viewport: self.viewport(), ..host }
    }
}

/// A file that it would save is given to the page, which downloads it.
fn carried_out(reply: Reply, session: &Session, output: &Output) -> Value {
    let Reply { note, text, mut diagnostics, action } = reply;
    let file = match action {
        Some(Action::Save { path, .. }) => Some((path, session.script(&Path::to_owned))),
        Some(Action::WritePage(path)) => Some((path, session.replay())),
        Some(Action::Quit) | None => None,
    };
    let file =
        file.and_then(|(path, text)| Some((path, text.map_err(|it| diagnostics.push(it)).ok()?)));
    json!({
        "note": note,
        "text": output.take() + &text,
        "diagnostics": Shown::of(&diagnostics, session.sources()),
        "file": file,
    })
}
