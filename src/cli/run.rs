use std::path::PathBuf;
use std::time::Duration;

use super::{Failure, Outcome, arguments, console, files};
use crate::interpreter::{Interpreter, Options, output_failure};
use crate::source::Kind;

#[derive(clap::Args)]
pub struct Run {
    /// The script; `-` is stdin
    #[arg(default_value = files::STDIN)]
    file: PathBuf,
    /// Start chance from this seed
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    /// Replace the value of a top-level `let`: an integer, or else a string
    #[arg(long = "let", value_name = "NAME=VALUE", value_parser = name_and_value)]
    overrides: Vec<(String, String)>,
    /// Stop the script after this long
    #[arg(long, value_name = "SECS", value_parser = arguments::seconds)]
    timeout: Option<Duration>,
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE, such as size=5")?;
    Ok((name.to_owned(), value.to_owned()))
}

impl Run {
    pub fn execute(self) -> Outcome {
        let mut interpreter = Interpreter::new(console::host(), self.seed);
        let id = interpreter.host.sources.add(files::open(&self.file, Kind::Script)?);
        let options = Options { overrides: self.overrides, ..Options::default() };
        let script = interpreter
            .prepare(id, &options)
            .map_err(|errors| Failure::new(errors, &interpreter.host.sources))?;

        let interrupt = console::catch_ctrl_c();
        interpreter.host.interrupt = interrupt.clone();
        let mut output = console::script_output();
        let ran = interrupt.within(self.timeout, || {
            interpreter.run(&script, &mut output)?;
            interpreter.answer_question(&mut output)
        });
        let flushed = output.flush().map_err(|error| output_failure(&error));

        let mut diagnostics = std::mem::take(&mut interpreter.host.warnings);
        diagnostics.extend(console::unless_closed_pipe(ran.and(flushed)).err());
        Ok(console::report(&diagnostics, &interpreter.host.sources))
    }
}
