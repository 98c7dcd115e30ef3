use std::path::PathBuf;

use super::arguments::ProblemParser;
use super::{Failure, Outcome, console, files};
use crate::engine::Interrupt;
use crate::games::Problem;
use crate::games::judge::{self, Cases, Strictness};
use crate::source::{Kind, Sources, Status};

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
}

impl Solve {
    pub fn execute(self) -> Outcome {
        let mut sources = Sources::default();
        let id = sources.add(files::open(&self.file, Kind::JudgeInput)?);
        let strictness = if self.strict { Strictness::Judge } else { Strictness::Lenient };
        let mut cases = Cases::new(self.problem, &sources[id], id, strictness);
        let output = judge::solve(&mut cases, None, &Interrupt::default());
        console::report(&cases.warnings, &sources);
        console::print(&output.map_err(|error| Failure::new(error, &sources))?)?;
        Ok(Status::Success)
    }
}
