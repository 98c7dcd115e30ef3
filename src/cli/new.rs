use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use super::{CommandResult, Failure, console, files, locale};
use crate::problem::starter::{USUAL_SAMPLE, starter};
use crate::source::{Kind, Status, is_script, shown};
use crate::syntax::ast::is_plain_name;

#[derive(clap::Args)]
pub struct Args {
    name: PathBuf,
    #[arg(long, value_name = "FILE")]
    sample: Option<PathBuf>,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let path = match is_script(&self.name) {
            true => self.name.clone(),
            false => self.name.with_added_extension("sim"),
        };
        let name = path.file_stem().and_then(|it| it.to_str()).filter(|it| is_plain_name(it));
        let Some(name) = name else {
            return Err(Failure::plain(
                "bad-problem",
                message!(new_bad_name, name = shown(&self.name)),
            ));
        };
        let sample = self.sample.map(|path| files::open(&path, Kind::JudgeInput)).transpose()?;
        let text = starter(
            name,
            sample.as_ref().map_or(USUAL_SAMPLE, |sample| &sample.text),
            locale::of_reader(),
        )?;
        let file = shown(&path);
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => {
                console::tell(&format!("{text}\n{}\n", console::say(message!(new_wrote, file))))?
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                return Err(Failure::plain("would-overwrite", message!(new_exists, file)));
            }
            Err(error) => return Err(files::unwritable(&path, &error).into()),
        }
        Ok(Status::Success)
    }
}
