use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::arguments::ProblemParser;
use super::{Failure, Outcome, console, files, replay};
use crate::engine::{Interrupt, Playback};
use crate::games::judge::{self, Cases, Strictness};
use crate::games::{Misreading, Problem};
use crate::interpreter::output_failure;
use crate::source::{Kind, Sources, Status};
use crate::view;

#[derive(clap::Args)]
pub struct Solve {
    #[arg(value_parser = ProblemParser)]
    problem: &'static Problem,
    /// The judge's input; `-` is stdin
    #[arg(default_value = files::STDIN)]
    file: PathBuf,
    /// Refuse an input that the judge could not give
    #[arg(long)]
    strict: bool,
    /// Play by a wrong rule that `tilesim mistakes` lists
    #[arg(long, value_name = "NAME", default_value = Misreading::NONE)]
    mistake: String,
    /// Tell each move of one case on stderr
    #[arg(long)]
    trace: bool,
    /// Write a replay of one case
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// The case for `--trace` and `--html` [default: 1]
    #[arg(long, value_name = "K")]
    case: Option<i64>,
}

impl Solve {
    pub fn execute(self) -> Outcome {
        let mistake = Misreading::named(&self.mistake, &self.problem.misreadings())?;
        self.html.as_deref().map(replay::check_path).transpose()?;
        let mut sources = Sources::default();
        let id = sources.add(files::open(&self.file, Kind::JudgeInput)?);
        let strictness = if self.strict { Strictness::Judge } else { Strictness::Lenient };
        let read = || Cases::new(self.problem, &sources[id], id, strictness);

        let mut cases = read();
        let output = judge::solve(&mut cases, mistake, &Interrupt::default());
        console::report(&cases.warnings, &sources);
        let output = output.map_err(|error| Failure::new(error, &sources))?;

        if self.trace || self.html.is_some() || self.case.is_some() {
            let number = self.case.unwrap_or(1);
            let case = read().select(number).map_err(|error| Failure::new(error, &sources))??;
            if self.trace {
                trace(case.under(mistake)?.watch(&Interrupt::default())?)?;
            }
            if let Some(path) = &self.html {
                let which =
                    if cases.count() > 1 { format!(", case {number}") } else { String::new() };
                let title = format!("{}{which}", sources[id].name);
                files::replace(path, replay::of_case(&case, mistake, &title, 0)?.as_bytes())?;
            }
        }
        console::print(&output)?;
        Ok(Status::Success)
    }
}

fn trace(mut world: Box<dyn Playback>) -> Result<(), Failure> {
    let interrupt = &Interrupt::default();
    // A table without an empty cell has no move to tell.
    if world.check().is_err() {
        return Ok(());
    }
    world.play(None, interrupt)?;
    let mut stderr = BufWriter::new(io::stderr().lock());
    view::trace(world, u64::MAX, interrupt, |line| {
        writeln!(stderr, "{line}").map_err(|error| output_failure(&error).into())
    })
}
