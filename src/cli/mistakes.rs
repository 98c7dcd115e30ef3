use anstyle::Style;

use super::arguments::{PROBLEM_HELP, ProblemName, ProblemParser};
use super::{Outcome, console};
use crate::games::Misreading;
use crate::source::Status;

#[derive(clap::Args)]
pub struct Mistakes {
    #[arg(value_parser = ProblemParser, help = PROBLEM_HELP, hide_possible_values = true)]
    problem: ProblemName,
}

impl Mistakes {
    pub fn execute(self) -> Outcome {
        let problem = self.problem.open()?;
        let misreadings = problem.misreadings();
        if misreadings.is_empty() {
            console::note("This problem lists no mistake.");
        }
        let width =
            misreadings.iter().map(|misreading| misreading.name.len() + 2).max().unwrap_or(0);
        for Misreading { name, wrong, right, .. } in misreadings {
            let name = console::styled(Style::new().bold(), &format!("{name:width$}"));
            console::print(&format!("{name}wrong: {wrong}\n{:width$}right: {right}\n", ""))?;
        }
        Ok(Status::Success)
    }
}
