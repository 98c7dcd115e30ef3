use anstyle::Style;

use super::arguments::{ProblemName, ProblemParser};
use super::{CommandResult, console};
use crate::source::Status;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: ProblemName,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let problem = &self.problem.open()?;
        let mistakes = problem.mistakes();
        if mistakes.is_empty() {
            console::note(message!(mistakes_none));
        }
        let width = mistakes.iter().map(|mistake| mistake.name.len() + 2).max().unwrap_or(0);
        for mistake in mistakes {
            let (name, wrong, right) = (&mistake.name, &mistake.wrong, &mistake.right);
            let name = console::styled(Style::new().bold(), &format!("{name:width$}"));
            let [wrong, right] = [message!(mistakes_wrong, wrong), message!(mistakes_right, right)]
                .map(console::say);
            console::tell(&format!("{name}{wrong}\n{:width$}{right}\n", ""))?;
        }
        Ok(Status::Success)
    }
}
