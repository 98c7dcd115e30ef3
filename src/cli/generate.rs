use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::against::Against;
use super::arguments::{self, ProblemName, ProblemParser};
use super::{CommandResult, Failure, console, files, signals};
use crate::judge::{Reference, Suite};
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
        let Suite { files, left_out } = Suite::new(problem, reference, self.seed, interrupt)?;
        left_out.iter().for_each(|hint| console::note(hint.message()));
        let suite = Vec::from_iter(files.into_iter().map(|(name, text)| (folder.join(name), text)));
        if let Some((path, _)) = suite.iter().find(|(path, text)| files::would_lose(path, text)) {
            let path = shown(path);
            return Err(Diagnostic::error("would-overwrite", message!(gen_file_differs, path)));
        }
        files::create_folder(folder)?;
        suite.iter().try_for_each(|(path, text)| files::replace(path, text.as_bytes()))?;
        console::note(message!(gen_wrote, count = suite.len() / 2, folder = shown(folder)));
        Ok(())
    }
}
