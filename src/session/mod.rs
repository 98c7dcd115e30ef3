//! The REPL's session: it takes an input and gives a [`Reply`]. An input that fails leaves
//! everything as it was. No terminal, signal, clock or file belongs here.

mod commands;
mod completion;
mod debugging;
mod help;
mod history;
mod pasted;
mod pending;
mod transcript;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use self::completion::{Candidates, Vocabulary};
use self::history::{History, UndoPoint};
use self::pasted::Pasted;
pub use self::pending::Pending;
use self::transcript::{Transcript, within};
use crate::export;
use crate::interpreter::{
    Host, Interpreter, Meaning, Options, Reference, Stage, State, output_failure,
};
use crate::message::{Locale, Message};
use crate::source::{Diagnostic, Kind, Source, Sources, Status};
use crate::syntax::ast::{Conditional, Statement, StatementKind};
use crate::syntax::{states_a_problem, tokens};
use crate::view::{self, Replay, Viewport};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Sees the world drawn after each change.
    Person,
    Program,
}

/// Opens the stream that one input prints to, given whether any code so far holds an `expect`.
/// That is no part of the reply, because a long run prints as it goes.
pub type OpenOutput = Box<dyn Fn(bool) -> Box<dyn Write>>;

/// What the front is to show and to do, in this order.
#[derive(Default)]
pub struct Reply {
    pub note: Option<Message>,
    /// A picture of the world, or help.
    pub text: String,
    pub diagnostics: Vec<Diagnostic>,
    pub action: Option<Action>,
}

/// What only the front can do.
pub enum Action {
    /// Write [`Session::script`] to a file.
    Save {
        path: PathBuf,
        is_forced: bool,
    },
    /// Write [`Session::replay`] to a file.
    WritePage(PathBuf),
    Quit,
}

pub struct Session {
    audience: Audience,
    open_output: OpenOutput,
    interpreter: Interpreter,
    /// What `:reset` returns to.
    blank: State,
    history: History,
    transcript: Transcript,
    inputs: usize,
    pasted: Pasted,
    /// The `step`, `back` or `play` that an empty line repeats.
    motion: Option<String>,
    /// The last input, if an `else` could go on from it, and how many bytes it printed.
    open_if: Option<(String, usize)>,
    /// The last file that was loaded.
    loaded: Option<PathBuf>,
    /// The reply so far to the input that is being carried out.
    reply: Reply,
}

type Done = Result<(), Vec<Diagnostic>>;

impl Session {
    pub fn new(host: Host, audience: Audience, open_output: OpenOutput) -> Self {
        let interpreter = Interpreter::new(host, 0);
        Self {
            audience,
            open_output,
            blank: interpreter.snapshot(),
            interpreter,
            history: History::default(),
            transcript: Transcript::default(),
            inputs: 0,
            pasted: Pasted::default(),
            motion: None,
            open_if: None,
            loaded: None,
            reply: Reply::default(),
        }
    }

    /// Carries out a command, or whole statements as [`Pending`] gathers them.
    pub fn input(&mut self, text: &str) -> Reply {
        let command = text.trim().strip_prefix(':').map(str::to_owned);
        let done = match command.or_else(|| self.typed_command(text)) {
            _ if self.pasted.takes(text) => Ok(()),
            Some(command) => self.command(&command),
            None => self.statements(text),
        };
        self.finish(done)
    }

    /// Says what to write for a judge's input that was pasted, unless `next` may go on with it. To
    /// be called before each input, and with an empty text when no more are waiting.
    pub fn end_paste(&mut self, next: &str) -> Option<Diagnostic> {
        if self.pasted.may_go_on(next) { None } else { self.pasted.end(&self.interpreter) }
    }

    pub fn load(&mut self, path: &Path) -> Reply {
        let done = self.run_file(path);
        self.finish(done)
    }

    /// The input that an empty line stands for.
    pub fn motion(&self) -> Option<String> {
        self.motion.clone()
    }

    /// Keeps the state as it is now. Going back to it would otherwise run the last inputs again, so
    /// a front for a program calls this when those have taken long.
    pub fn checkpoint(&mut self) {
        self.history.start_afresh();
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.interpreter.host.viewport = viewport;
    }

    /// What the diagnostics point into.
    pub fn sources(&self) -> &Sources {
        &self.interpreter.host.sources
    }

    pub fn vocabulary(&self) -> Vocabulary {
        Vocabulary::of(&self.interpreter)
    }

    /// A script that rebuilds the state. `relocate` gives the path by which it is to name a file.
    pub fn script(&self, relocate: &dyn Fn(&Path) -> PathBuf) -> Result<String, Diagnostic> {
        export::formatted(self.transcript.script(relocate))
    }

    pub fn replay(&self) -> Result<String, Diagnostic> {
        self.interpreter.replay("REPL", Replay::new(self.locale()))
    }

    fn locale(&self) -> Locale {
        self.interpreter.host.viewport.locale
    }

    fn finish(&mut self, done: Done) -> Reply {
        let mut reply = std::mem::take(&mut self.reply);
        reply.diagnostics.append(&mut self.interpreter.host.warnings);
        for error in done.err().unwrap_or_default() {
            match error.status {
                // The reader of the output has left.
                Status::Success => reply.action = Some(Action::Quit),
                _ => reply.diagnostics.push(error),
            }
        }
        reply
    }

    fn run_file(&mut self, path: &Path) -> Done {
        let source = self.interpreter.host.files.open(path, Kind::Script)?;
        self.loaded = Some(path.to_owned());
        if states_a_problem(&source.text) {
            self.open_problem(source)
        } else {
            self.run(source, false, 0)
        }
    }

    /// An `if` runs as soon as it is whole. If an `else` then starts the next line, the two run
    /// again as one, without printing again what the `if` printed.
    fn statements(&mut self, text: &str) -> Done {
        if text.lines().all(|line| line.trim().is_empty() || line.trim_start().starts_with('#')) {
            return Ok(());
        }
        let code = text.trim_start();
        let starts_with_else = tokens(code).next().is_some_and(|(_, bytes)| &code[bytes] == "else");
        let (earlier, printed) =
            self.open_if.take().filter(|_| starts_with_else).unwrap_or_default();
        let rejoined = if earlier.is_empty() { None } else { self.history.pop() };
        rejoined.into_iter().for_each(|point| self.return_to(point));
        self.inputs += 1;
        let name = format!("<input {}>", self.inputs);
        if self.amends_problem(text) {
            return self.amend_problem(Source::new(name, text));
        }
        let done = self.run(Source::new(&name, format!("{earlier}{text}")), true, printed);
        if done.is_err() && !earlier.is_empty() {
            self.interpreter.host.interrupt.reset();
            self.run(Source::new(name, earlier), true, printed)?;
        }
        done
    }

    fn run(&mut self, source: Source, interactive: bool, already_printed: usize) -> Done {
        self.open_if = None;
        let before = self.undo_point();
        let files_read = self.interpreter.host.files_read;
        // While this is held, any change to the world makes a new one.
        let watched = self.watched_stage().cloned();
        let id = self.interpreter.host.sources.add(source);
        let mut attempt = || {
            let options = Options { interactive, lists_references: true, ..Options::default() };
            let statements = self.interpreter.gather(id, &options)?;
            let script = self.interpreter.compile(&statements, &options)?;
            let output = (self.open_output)(self.interpreter.has_checks());
            let mut output = Resumed { output, skipped: already_printed, written: 0 };
            let ran = self.interpreter.run(&script, &mut output);
            ran.and(output.flush().map_err(|error| output_failure(&error)))?;
            Ok::<_, Vec<Diagnostic>>((statements, script.references, output.written))
        };
        let (statements, references, written) = match attempt() {
            Ok(done) => done,
            Err(errors) => {
                self.return_to(before);
                return Err(errors);
            }
        };

        let world_changed =
            self.watched_stage().map(Rc::as_ptr) != watched.as_ref().map(Rc::as_ptr);
        let sources = &self.interpreter.host.sources;
        if self.transcript.record(&statements, &references, sources) {
            self.history.push(before);
        }
        let text = &sources[id].text;
        // Files may change, and a person's world is copied for each input anyway.
        let reads_files = !interactive || self.interpreter.host.files_read > files_read;
        match reads_files || self.audience == Audience::Person {
            true => self.history.start_afresh(),
            false => self.history.note_repeatable(id),
        }
        let last_kind = statements.last().map(|last| &last.kind);
        if let Some(StatementKind::If(Conditional { otherwise: None, subject: None, .. })) =
            last_kind
        {
            self.open_if = interactive.then(|| (text.clone(), written));
        }
        if world_changed {
            let last = statements.last().and_then(|last| leading_builtin(last, &references));
            let is_motion = statements.len() == 1 && matches!(last, Some("step" | "back" | "play"));
            self.motion = is_motion.then(|| text.clone());
            if last != Some("show") {
                self.draw()?;
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> Done {
        let Some(stage) = self.watched_stage() else { return Ok(()) };
        let world = stage.world.playback();
        world.check_view().map_err(|fault| self.interpreter.locate(fault))?;
        let last_move =
            view::last_move(world).map_or(String::new(), |words| self.locale().say(words) + "\n");
        let picture = view::picture(world, self.interpreter.host.viewport);
        self.reply.text += &format!("{picture}\n{last_move}");
        Ok(())
    }

    fn watched_stage(&self) -> Option<&Rc<Stage>> {
        self.interpreter.stage().filter(|_| self.audience == Audience::Person)
    }

    fn undo_point(&mut self) -> UndoPoint {
        self.history.now(&self.interpreter, self.transcript.mark())
    }

    fn return_to(&mut self, point: UndoPoint) {
        self.transcript.return_to(self.history.return_to(point, &mut self.interpreter));
    }
}

/// The built-in word that a statement starts with.
fn leading_builtin(statement: &Statement, references: &[Reference]) -> Option<&'static str> {
    let Reference { span, meaning } = within(references, statement.span).first()?;
    let Meaning::Builtin { builtin, .. } = meaning else { return None };
    (span.start() == statement.span.start()).then_some(builtin.name)
}

/// Counts what is written, and drops as much of it as was printed before.
struct Resumed {
    output: Box<dyn Write>,
    skipped: usize,
    written: usize,
}

impl Write for Resumed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let skipped = self.skipped.saturating_sub(self.written).min(bytes.len());
        self.output.write_all(&bytes[skipped..])?;
        self.written += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
