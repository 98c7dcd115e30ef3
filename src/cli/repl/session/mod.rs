//! Carries out inputs and commands. An input that fails leaves everything as it was.

mod commands;

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Instant;

use super::editor::Assistant;
use super::history::{History, Step};
use super::pasted::Pasted;
use super::transcript::{Transcript, within};
use crate::cli::console;
use crate::cli::script_output::script_output;
use crate::engine::Interrupt;
use crate::interpreter::{
    Host, Interpreter, Meaning, Options, Reference, Stage, State, output_failure,
};
use crate::source::{Diagnostic, Kind, Source, Status};
use crate::syntax::ast::{Conditional, Statement, StatementKind};
use crate::syntax::tokens;
use crate::view;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Sees the world drawn after each change.
    Person,
    Program,
}

pub struct Session {
    audience: Audience,
    interpreter: Interpreter,
    blank: State,
    history: History,
    transcript: Transcript,
    inputs: usize,
    pasted: Pasted,
    /// The `step`, `back` or `play` that an empty line repeats.
    motion: Option<String>,
    /// The last input, if an `else` could go on from it, and how many bytes it printed.
    open_if: Option<(String, usize)>,
    /// What `:save` last wrote to each file.
    saved: HashMap<PathBuf, String>,
    pub worst: Status,
    pub has_ended: bool,
}

type Done = Result<(), Vec<Diagnostic>>;

impl Session {
    pub fn new(audience: Audience, interrupt: Interrupt) -> Self {
        let interpreter = Interpreter::new(Host { interrupt, ..console::host() }, 0);
        Self {
            audience,
            blank: interpreter.snapshot(),
            interpreter,
            history: History::default(),
            transcript: Transcript::default(),
            inputs: 0,
            pasted: Pasted::default(),
            motion: None,
            open_if: None,
            saved: HashMap::new(),
            worst: Status::Success,
            has_ended: false,
        }
    }

    pub fn assistant(&self) -> Assistant {
        let fields = self.interpreter.field_names().map(str::to_owned);
        Assistant::new(
            self.interpreter.own_names().collect(),
            fields.collect(),
            self.interpreter.problems(),
        )
    }

    pub fn input(&mut self, text: &str) {
        if self.pasted.takes(text) {
            return;
        }
        if !self.pasted.may_go_on(text) {
            self.end_paste();
        }
        let done = match text.trim().strip_prefix(':') {
            Some(command) => self.command(command),
            None => self.statements(text),
        };
        self.report(done);
    }

    /// To be called when no more lines are waiting.
    pub fn end_paste(&mut self) {
        if let Some(error) = self.pasted.end(self.interpreter.problems()) {
            self.report(Err(error.into()));
        }
    }

    pub fn load(&mut self, path: &Path) {
        let done = Source::open(path, Kind::Script)
            .map_err(Vec::from)
            .and_then(|source| self.run(source, false, 0));
        self.report(done);
    }

    pub fn repeat_motion(&mut self) {
        self.motion.clone().into_iter().for_each(|motion| self.input(&motion));
    }

    fn report(&mut self, done: Done) {
        let mut diagnostics = std::mem::take(&mut self.interpreter.host.warnings);
        for error in done.err().unwrap_or_default() {
            let error = console::unless_closed_pipe(Err(error)).err();
            self.has_ended |= error.is_none();
            diagnostics.extend(error);
        }
        self.worst = self.worst.max(console::report(&diagnostics, &self.interpreter.host.sources));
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
        rejoined.into_iter().for_each(|step| self.return_to(step));
        self.inputs += 1;
        let name = format!("<input {}>", self.inputs);
        let done = self.run(Source::new(&name, format!("{earlier}{text}")), true, printed);
        if done.is_err() && !earlier.is_empty() {
            self.interpreter.host.interrupt.reset();
            self.run(Source::new(name, earlier), true, printed)?;
        }
        done
    }

    fn run(&mut self, source: Source, interactive: bool, already_printed: usize) -> Done {
        self.open_if = None;
        let (before, started) = (self.step(), Instant::now());
        let files_read = self.interpreter.host.files_read;
        // While this is held, any change to the world makes a new one.
        let watched = self.watched_stage().cloned();
        self.interpreter.host.viewport = console::viewport();
        let id = self.interpreter.host.sources.add(source);
        let mut attempt = || {
            let options = Options { interactive, lists_references: true, ..Options::default() };
            let statements = self.interpreter.gather(id, &options)?;
            let script = self.interpreter.compile(&statements, &options)?;
            let output = script_output(self.interpreter.has_checks());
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
            true => self.history.unrepeatable(),
            false => self.history.repeatable(id, started.elapsed()),
        }
        if let Some(StatementKind::If(Conditional { otherwise: None, .. })) =
            statements.last().map(|last| &last.kind)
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

    fn draw(&self) -> Result<(), Diagnostic> {
        let Some(stage) = self.watched_stage() else {
            return Ok(());
        };
        let world = stage.world.playback();
        world.check_view().map_err(|fault| self.interpreter.locate(fault))?;
        let last_move = view::last_move(world).map_or(String::new(), |words| words + "\n");
        console::print(&format!("{}\n{last_move}", view::picture(world, console::viewport())))
    }

    fn watched_stage(&self) -> Option<&Rc<Stage>> {
        self.interpreter.stage().filter(|_| self.audience == Audience::Person)
    }

    fn step(&mut self) -> Step {
        self.history.now(&self.interpreter, self.transcript.mark())
    }

    fn return_to(&mut self, step: Step) {
        self.transcript.return_to(self.history.return_to(step, &mut self.interpreter));
    }
}

/// The built-in word that a statement starts with.
fn leading_builtin(statement: &Statement, references: &[Reference]) -> Option<&'static str> {
    match within(references, statement.span).first()? {
        Reference { span, meaning: Meaning::Builtin { builtin, .. } } => {
            (span.start() == statement.span.start()).then_some(builtin.name)
        }
        _ => None,
    }
}

/// Counts what is written, and drops as much of it as was printed before.
struct Resumed {
    output: Box<dyn Write>,
    skipped: usize,
    written: usize,
}

impl Write for Resumed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.output
            .write_all(&bytes[self.skipped.saturating_sub(self.written).min(bytes.len())..])?;
        self.written += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
