use anstyle::Style;

use super::arguments::ProblemParser;
use super::{Outcome, console};
use crate::games::{Misreading, Problem};
use crate::source::Status;

#[derive(clap::Args)]
pub struct Mistakes {
    #[arg(value_parser = ProblemParser)]
    problem: &'static Problem,
}

impl Mistakes {
    pub fn execute(self) -> Outcome {
        let misreadings = self.problem.misreadings();
        let width =
            misreadings.iter().map(|misreading| misreading.name.len() + 2).max().unwrap_or(0);
        for Misreading { name, wrong, right, .. } in misreadings {
            let name = console::styled(Style::new().bold(), &format!("{name:width$}"));
            console::print(&format!("{name}wrong: {wrong}\n{:width$}right: {right}\n", ""))?;
        }
        Ok(Status::Success)
    }
}
