use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{CommandResult, console, files};
use crate::catalog;
use crate::interpreter::{Interpreter, Options};
use crate::source::{Diagnostic, Kind, Sources, Status, shown};
use crate::system::Disk;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PATH", default_value = files::STDIN)]
    paths: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let mut status = Status::Success;
        for path in files::find_scripts(&self.paths, &['.', '_'])? {
            let mut interpreter = Interpreter::new(catalog::host(Disk::shared()), 0);
            let found = files::open(&path, Kind::Script).map_or_else(Vec::from, |source| {
                let id = interpreter.host.sources.add(source);
                interpreter.check(id, Options::default())
            });
            let sources = interpreter.host.sources;
            status = found.iter().map(|diagnostic| diagnostic.status).fold(status, Status::max);
            if self.json {
                found.iter().try_for_each(|it| console::print_json(object(it, &path, &sources)))?;
            } else {
                console::report(&found, &sources);
            }
        }
        Ok(status)
    }
}

/// An error about a whole file is put at its start.
fn object(error: &Diagnostic, path: &Path, sources: &Sources) -> Value {
    let place = error.span().map(|span| sources.place(span));
    json!({
        "file": place.map_or_else(|| shown(path), |(name, _)| name.to_owned()),
        "line": place.map_or(1, |(_, position)| position.line),
        "column": place.map_or(1, |(_, position)| position.column),
        "severity": if error.status == Status::Success { "warning" } else { "error" },
        "code": error.code,
        "message": error.message,
        "help": error.help,
    })
}
