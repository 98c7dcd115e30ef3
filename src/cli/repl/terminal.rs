//! The REPL on a terminal.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use super::driver::Driver;
use super::editor::EditorHelper;
use crate::cli::{CommandResult, Failure, console, files, signals};
use crate::session::{Audience, Pending};
use crate::source::{Source, Status, shown};

const REMEMBERED_INPUTS: usize = 1000;

type LineEditor = Editor<EditorHelper, FileHistory>;

pub fn run(file: Option<&Path>) -> CommandResult {
    let interrupt = signals::catch_every_ctrl_c();
    let mut driver = Driver::new(Audience::Person, interrupt.clone());
    // With stdout in a file, the prompt still belongs on the terminal.
    let behavior = if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
    let config = Config::builder()
        .behavior(behavior)
        .completion_type(CompletionType::List)
        .max_history_size(REMEMBERED_INPUTS);
    let mut editor: LineEditor =
        config.and_then(|config| Editor::with_config(config.build())).map_err(broken_terminal)?;
    let mut history = HistoryFile::open(&mut editor);
    console::note(message!(repl_banner, version = env!("CARGO_PKG_VERSION")));
    file.into_iter().for_each(|file| driver.load(file));

    let mut pending = Pending::default();
    while !driver.has_ended {
        interrupt.reset();
        editor.set_helper(Some(EditorHelper(driver.session.vocabulary())));
        let typed = ask(&mut editor, if pending.text().is_empty() { "sim> " } else { "...> " });
        // A terminal without line editing sends Ctrl-C as a signal, and goes on reading.
        if interrupt.is_cancelled() {
            interrupt.reset();
            pending.take();
        }
        let is_fresh = pending.text().is_empty();
        match typed {
            Ok(typed) if is_fresh && typed.trim().is_empty() => {
                driver.session.motion().into_iter().for_each(|motion| driver.input(&motion));
            }
            Ok(typed) => {
                let typed = Source::new("", typed).text;
                // A paste is one input, as a script is, unless it holds commands.
                let has_commands = typed.lines().any(|line| line.trim_start().starts_with(':'));
                let parts = if has_commands { typed.lines().collect() } else { vec![&*typed] };
                for input in parts.into_iter().filter_map(|part| pending.push(part)) {
                    history.add(&mut editor, input.trim_end());
                    driver.input(&input);
                }
                driver.end_paste("");
            }
            Err(ReadlineError::Interrupted) => drop(pending.take()),
            Err(ReadlineError::Eof) => break,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                console::note(message!(repl_not_utf8));
            }
            Err(error) => return Err(broken_terminal(error)),
        }
    }
    interrupt.reset();
    Ok(Status::Success)
}

fn ask(editor: &mut LineEditor, prompt: &str) -> rustyline::Result<String> {
    // For these terminals rustyline puts the prompt on stdout, wherever that leads.
    let is_plain = |term: String| ["dumb", "cons25", "emacs"].contains(&&*term.to_lowercase());
    if std::env::var("TERM").is_ok_and(is_plain) {
        io::stderr().write_all(prompt.as_bytes())?;
        return editor.readline("");
    }
    editor.readline(prompt)
}

fn broken_terminal(error: ReadlineError) -> Failure {
    Failure::plain("unreadable", message!(repl_broken_terminal, reason = error.to_string()))
}

/// Where inputs are kept between runs; `None` once that has failed.
struct HistoryFile(Option<PathBuf>);

impl HistoryFile {
    fn open(editor: &mut LineEditor) -> Self {
        let mut file = Self(files::user_folders().map(|it| it.data_local_dir().join("history")));
        // A history that cannot be read is left alone, since saving would replace it.
        file.attempt(|path| if path.exists() { editor.load_history(path) } else { Ok(()) });
        file
    }

    fn add(&mut self, editor: &mut LineEditor, input: &str) {
        if editor.add_history_entry(input).is_ok_and(|is_new| is_new) {
            self.attempt(|path| {
                path.parent().map(fs::create_dir_all).transpose()?;
                editor.append_history(path)
            });
        }
    }

    fn attempt(&mut self, work: impl FnOnce(&Path) -> rustyline::Result<()>) {
        if let Some(path) = &self.0
            && let Err(error) = work(path)
        {
            let (path, reason) = (shown(path), error.to_string());
            console::note(message!(repl_no_history, path, reason));
            self.0 = None;
        }
    }
}
