use std::mem::take;
use std::path::PathBuf;
use std::time::Duration;

use super::script_output::script_output;
use super::{CommandResult, Failure, arguments, console, files, locale, signals};
use crate::interpreter::{Interpreter, Options, output_failure};
use crate::message::MessageError;
use crate::source::{Kind, Status};
use crate::view::Replay;

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = files::STDIN)]
    file: PathBuf,
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    #[arg(long = "let", value_name = "NAME=VALUE", value_parser = name_and_value)]
    overrides: Vec<(String, String)>,
    #[arg(long, value_name = "SECS", value_parser = arguments::seconds)]
    timeout: Option<Duration>,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

fn name_and_value(text: &str) -> Result<(String, String), MessageError> {
    let (name, value) = text.split_once('=').ok_or_else(|| message!(usage_let))?;
    Ok((name.to_owned(), value.to_owned()))
}

impl Args {
    pub fn execute(self) -> CommandResult {
        self.html.as_deref().map(files::check_page_path).transpose()?;
        let mut interpreter = Interpreter::new(console::host(), self.seed);
        let id = interpreter.host.sources.add(files::open(&self.file, Kind::Script)?);
        let options = Options { overrides: self.overrides, ..Options::default() };
        let interrupt = signals::catch_ctrl_c();
        interpreter.host.interrupt = interrupt.clone();
        let ran = interrupt.within(self.timeout, || {
            let script = interpreter.prepare(id, &options)?;
            interpreter.check_is_script()?;
            console::report(&take(&mut interpreter.host.warnings), &interpreter.host.sources);
            let mut output = script_output(interpreter.has_checks());
            let ran = interpreter.run(&script, &mut output);
            let answered = ran.and_then(|()| interpreter.answer_question(&mut output));
            let flushed = output.flush().map_err(|error| output_failure(&error));
            Ok::<_, Vec<_>>(console::unless_closed_pipe(answered.and(flushed))?)
        });

        let diagnostics = [take(&mut interpreter.host.warnings), ran.err().unwrap_or_default()];
        let (diagnostics, sources) = (diagnostics.concat(), &interpreter.host.sources);
        let status = console::report(&diagnostics, sources);
        if let Some(path) = self.html.filter(|_| status != Status::Error) {
            // A failure is what the reader has come to see.
            let failure = diagnostics.iter().find(|it| it.status == Status::Failed);
            let replay = Replay::new(locale::of_reader());
            let replay = match failure {
                Some(failure) => replay.of_failure(failure, sources),
                None => replay.at(0),
            };
            let page =
                interrupt.within(self.timeout, || interpreter.replay(&sources[id].name, replay));
            files::replace(&path, page.map_err(|error| Failure::new(error, sources))?.as_bytes())?;
        }
        Ok(status)
    }
}
