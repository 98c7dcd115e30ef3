use std::path::{Path, PathBuf};

use super::{CommandResult, Failure, console, files, signals};
use crate::source::{Kind, Sources, Status, printable_line};
use crate::syntax;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PATH", default_value = files::STDIN)]
    paths: Vec<PathBuf>,
    #[arg(long)]
    check: bool,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let paths = files::find_scripts(&self.paths, &['.'])?;
        let remaining = paths.iter().take_while(|_| !signals::was_interrupted());
        let statuses = remaining.map(|path| self.format(path).unwrap_or_else(Failure::report));
        Ok(statuses.max().unwrap_or_default())
    }

    fn format(&self, path: &Path) -> CommandResult {
        let mut sources = Sources::default();
        let id = sources.add(files::open(path, Kind::Script)?);
        let source = &sources[id];
        let formatted =
            syntax::format(&source.text, id).map_err(|error| Failure::new(error, &sources))?;
        // Formatting must not turn a script into one that is too large to run.
        Kind::Script
            .check_size(message!(fmt_once_formatted, file = source.name), formatted.len())?;
        // Line ends and encoding are gone from `source.text`, so they alone never count as a change.
        let is_changed = formatted != source.text;
        if self.check && is_changed {
            let pairs = source.text.lines().zip(formatted.lines());
            let same = pairs.take_while(|(old, new)| old == new).count();
            let place = format!("{}:{}", printable_line(&source.name), same + 1);
            console::tell(&format!("{place}: {}\n", console::say(message!(fmt_not_formatted))))?;
            return Ok(Status::Failed);
        }
        if path == files::STDIN && !self.check {
            console::print(&formatted)?;
        } else if is_changed {
            files::replace(path, formatted.as_bytes())?;
        }
        Ok(Status::Success)
    }
}
