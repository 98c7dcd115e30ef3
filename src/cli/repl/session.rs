//! Carries out inputs and commands. An input that fails leaves everything as it was.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::help::{self, COMMANDS};
use super::history::{History, Step};
use super::transcript::Transcript;
use crate::cli::replay::{self, Opening};
use crate::cli::{console, files, import};
use crate::engine::Interrupt;
use crate::english::quoted;
use crate::interpreter::{Host, Interpreter, Options, State, output_failure};
use crate::source::{Diagnostic, Kind, Source, Status, did_you_mean, printable_line};
use crate::syntax::ast::{Statement, StatementKind};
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
    /// The `step` or `back` that an empty line repeats.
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
            motion: None,
            open_if: None,
            saved: HashMap::new(),
            worst: Status::Success,
            has_ended: false,
        }
    }

    pub fn own_names(&self) -> Vec<String> {
        self.interpreter.own_names().collect()
    }

    pub fn input(&mut self, text: &str) {
        let done = match text.trim().strip_prefix(':') {
            Some(command) => self.command(command),
            None => self.statements(text),
        };
        self.report(done);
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
        self.run(Source::new(format!("<input {}>", self.inputs), earlier + text), true, printed)
    }

    fn run(&mut self, source: Source, interactive: bool, already_printed: usize) -> Done {
        self.open_if = None;
        let (before, stage) = (self.step(), self.interpreter.stage().cloned());
        self.interpreter.host.viewport = console::viewport();
        let id = self.interpreter.host.sources.add(source);
        let mut output =
            Resumed { output: console::script_output(), skipped: already_printed, written: 0 };
        let mut attempt = || {
            let statements = self.interpreter.gather(id)?;
            let script = self
                .interpreter
                .compile(&statements, &Options { interactive, ..Options::default() })?;
            let ran = self.interpreter.run(&script, &mut output);
            ran.and(output.flush().map_err(|error| output_failure(&error)))?;
            Ok::<_, Vec<Diagnostic>>(statements)
        };
        let statements = match attempt() {
            Ok(statements) => statements,
            Err(errors) => {
                self.return_to(before);
                return Err(errors);
            }
        };

        let world_changed =
            self.interpreter.stage().map(Rc::as_ptr) != stage.as_ref().map(Rc::as_ptr);
        let sources = &self.interpreter.host.sources;
        let is_own_function = |name: &str| self.interpreter.has_function(name);
        if self.transcript.record(&statements, sources, is_own_function) {
            self.history.push(before);
        }
        let text = &sources[id].text;
        if let Some(StatementKind::If { otherwise: None, .. }) =
            statements.last().map(|last| &last.kind)
        {
            self.open_if = interactive.then(|| (text.clone(), output.written));
        }
        if world_changed {
            let is_motion = statements.len() == 1 && ends_with(&statements, &["step", "back"]);
            self.motion = is_motion.then(|| text.clone());
            if !ends_with(&statements, &["show"]) {
                self.draw()?;
            }
        }
        Ok(())
    }

    fn draw(&self) -> Result<(), Diagnostic> {
        let Some(stage) = self.interpreter.stage().filter(|_| self.audience == Audience::Person)
        else {
            return Ok(());
        };
        let world = stage.world.playback();
        let last_move = view::last_move(world).map_or(String::new(), |words| words + "\n");
        console::print(&format!("{}\n{last_move}", view::picture(world, console::viewport())))
    }

    fn step(&self) -> Step {
        let bytes = self.interpreter.stage().map_or(0, |stage| stage.world.footprint());
        Step { state: self.interpreter.snapshot(), transcript: self.transcript.mark(), bytes }
    }

    fn return_to(&mut self, step: Step) {
        self.interpreter.restore(step.state);
        self.transcript.return_to(step.transcript);
    }

    fn command(&mut self, line: &str) -> Done {
        self.open_if = None;
        let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = argument.trim().trim_matches('"');
        let path = &path_from(argument);
        match (name, argument) {
            ("help" | "h" | "?", "") => console::print(&help::overview())?,
            ("help" | "h" | "?", word) => console::print(&help::about(word)?)?,
            ("quit" | "q", "") => self.has_ended = true,
            ("undo", "") => self.undo()?,
            ("reset", "") => {
                self.history.push(self.step());
                self.interpreter.restore(self.blank.clone());
                self.transcript.reset();
                self.motion = None;
            }
            (_, "") => return Err(misused(name).into()),
            ("load", _) => self.load(path),
            ("save" | "save!", _) => self.save(path, name == "save!")?,
            ("html", _) => {
                replay::check_path(path)?;
                files::replace(
                    path,
                    replay::of_script(&self.interpreter, "REPL", Opening::AsItStands)?.as_bytes(),
                )?;
                console::note(&printable_line(&format!("Wrote {}.", path.display())));
            }
            _ => return Err(misused(name).into()),
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Diagnostic> {
        match self.history.pop() {
            Some(step) => self.return_to(step),
            None => console::note("There is nothing to undo."),
        }
        self.draw()
    }

    fn save(&mut self, path: &Path, is_forced: bool) -> Result<(), Diagnostic> {
        let absolute =
            std::path::absolute(path).map_err(|error| files::unwritable(path, &error))?;
        if !is_forced
            && files::would_lose(path, self.saved.get(&absolute).map_or("", String::as_str))
        {
            let name = path.display();
            return Err(Diagnostic::error(
                "would-overwrite",
                format!("{name} exists, and is not as `:save` left it"),
            )
            .help(format!("choose another name, or replace it with `:save! {name}`")));
        }
        let script =
            import::formatted(self.transcript.script(absolute.parent().unwrap_or(&absolute)))?;
        files::replace(path, script.as_bytes())?;
        self.saved.insert(absolute, script);
        console::note(&printable_line(&format!("Saved {}.", path.display())));
        Ok(())
    }
}

/// Completion escapes spaces with a backslash where that is no separator of folders.
fn path_from(argument: &str) -> PathBuf {
    if cfg!(windows) { argument.into() } else { argument.replace("\\ ", " ").into() }
}

fn ends_with(statements: &[Statement], words: &[&str]) -> bool {
    matches!(statements.last().map(|last| &last.kind), Some(StatementKind::Action { word, .. }) if words.contains(&&*word.text))
}

fn misused(name: &str) -> Diagnostic {
    if let Some((_, argument, job)) = COMMANDS.iter().find(|(known, ..)| *known == name) {
        let usage = format!(":{name} {argument}");
        return Diagnostic::error("bad-command", format!("write `{}`", usage.trim_end()))
            .help(format!("it {job}"));
    }
    let help = did_you_mean(name, COMMANDS.map(|(known, ..)| known));
    Diagnostic::error("bad-command", format!("there is no command {}", quoted(&format!(":{name}"))))
        .help(help.unwrap_or_else(|| "`:help` lists the commands".to_owned()))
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
