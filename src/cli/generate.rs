use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::against::Against;
use super::arguments::{self, ProblemName, ProblemParser};
use super::{CommandResult, Failure, console, files, signals};
use crate::judge::{Reference, explore};
use crate::problem::Problem;
use crate::search::Plan;
use crate::source::{Diagnostic, Status, shown};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: ProblemName,
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    against: Against,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let problem = &self.problem.open()?;
        match &self.out {
            Some(folder) => self.against.with_reference(problem, problem.terms, |reference| {
                let threads = arguments::thread_pool(None, usize::MAX)?;
                Ok(threads.install(|| self.write_suite(problem, reference, folder))?)
            })?,
            None if self.against.against.is_some() => {
                return Err(Failure::plain("bad-reference", message!(gen_against_needs_out)));
            }
            None => console::print(&Plan::any_input(problem, self.seed)?.text())?,
        }
        Ok(Status::Success)
    }

    fn write_suite(
        &self,
        problem: &Arc<Problem>,
        reference: Option<&Reference>,
        folder: &Path,
    ) -> Result<(), Diagnostic> {
        let interrupt = &signals::catch_ctrl_c();
        let mut plan = explore(problem, reference, self.seed, interrupt)?;
        let (mut suite, mut left_out) =
            (Vec::new(), reference.map(Reference::left_out).unwrap_or_default());
        for (purpose, input) in plan.essential() {
            let answer = match reference {
                Some(_) if left_out.is_hopeless(&input) => continue,
                Some(reference) => {
                    let run = reference.run(&input)?;
                    left_out.note(&run);
                    if run.fails() { continue } else { run.expected }
                }
                None => input.expected(interrupt)?,
            };
            let number = 1 + suite.len() / 2;
            let path = |extension| folder.join(format!("{number:02}-{purpose}.{extension}"));
            suite.extend([(path("in"), input.text()), (path("out"), answer)]);
        }
        if let Some(hint) = reference.and_then(|it| left_out.hint(&it.name)) {
            console::note(hint.message());
        }
        if let Some((path, _)) = suite.iter().find(|(path, text)| files::would_lose(path, text)) {
            let path = shown(path);
            return Err(Diagnostic::error("would-overwrite", message!(gen_file_differs, path)));
        }
        fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
        suite.iter().try_for_each(|(path, text)| files::replace(path, text.as_bytes()))?;
        console::note(message!(gen_wrote, count = suite.len() / 2, folder = shown(folder)));
        Ok(())
    }
}
