//! Feeds a session, shows its replies, and writes the files that it asks for.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};

use crate::cli::script_output::script_output;
use crate::cli::{console, files};
use crate::engine::Interrupt;
use crate::interpreter::Host;
use crate::session::{Action, Audience, Reply, Session};
use crate::source::{Diagnostic, Status, shown};

/// How long an undo may spend on running inputs again.
const CHECKPOINT_INTERVAL: Duration = Duration::from_millis(50);

pub struct Driver {
    pub session: Session,
    pub worst: Status,
    pub has_ended: bool,
    since_checkpoint: Duration,
    /// What `:save` last wrote to each file.
    saved: HashMap<PathBuf, String>,
}

impl Driver {
    pub fn new(audience: Audience, interrupt: Interrupt) -> Self {
        let host = Host { interrupt, ..console::host() };
        Self {
            session: Session::new(host, audience, Box::new(script_output)),
            worst: Status::Success,
            has_ended: false,
            since_checkpoint: Duration::ZERO,
            saved: HashMap::new(),
        }
    }

    pub fn load(&mut self, path: &Path) {
        let reply = self.session.load(path);
        self.carry_out(reply);
    }

    pub fn input(&mut self, text: &str) {
        self.end_paste(text);
        self.session.resize(console::viewport());
        let started = Instant::now();
        let reply = self.session.input(text);
        self.since_checkpoint += started.elapsed();
        if self.since_checkpoint > CHECKPOINT_INTERVAL {
            self.session.checkpoint();
            self.since_checkpoint = Duration::ZERO;
        }
        self.carry_out(reply);
    }

    pub fn end_paste(&mut self, next: &str) {
        let error = self.session.end_paste(next);
        self.report(error.as_slice());
    }

    fn carry_out(&mut self, Reply { note, text, mut diagnostics, action }: Reply) {
        note.into_iter().for_each(console::note);
        if !text.is_empty() {
            diagnostics.extend(console::print(&text).err());
        }
        match action {
            Some(Action::Save { path, is_forced }) => {
                diagnostics.extend(self.save(&path, is_forced).err());
            }
            Some(Action::WritePage(path)) => diagnostics.extend(self.write_page(&path).err()),
            Some(Action::Quit) => self.has_ended = true,
            None => {}
        }
        self.report(&diagnostics);
    }

    fn report(&mut self, diagnostics: &[Diagnostic]) {
        self.worst = self.worst.max(console::report(diagnostics, self.session.sources()));
    }

    fn save(&mut self, path: &Path, is_forced: bool) -> Result<(), Diagnostic> {
        let absolute = path::absolute(path).map_err(|error| files::unwritable(path, &error))?;
        let last_saved = self.saved.get(&absolute).map_or("", String::as_str);
        if !is_forced && files::would_lose(path, last_saved) {
            let path = shown(path);
            return Err(Diagnostic::error("would-overwrite", message!(repl_file_changed, path)));
        }
        let folder = absolute.parent().unwrap_or(&absolute);
        let script = self.session.script(&|file| {
            let file = path::absolute(file).unwrap_or_else(|_| file.to_owned());
            file.strip_prefix(folder).unwrap_or(&file).to_owned()
        })?;
        files::replace(path, script.as_bytes())?;
        self.saved.insert(absolute, script);
        console::note(message!(repl_saved, path = shown(path)));
        Ok(())
    }

    fn write_page(&self, path: &Path) -> Result<(), Diagnostic> {
        files::check_page_path(path)?;
        files::replace(path, self.session.replay()?.as_bytes())?;
        console::note(message!(repl_wrote, path = shown(path)));
        Ok(())
    }
}
