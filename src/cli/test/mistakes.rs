//! `--mistakes`: whether the tests would notice each mistake of the problems that they play.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use super::run_file;
use crate::interpreter::Loadable;
use crate::parallel;
use crate::problem::Mistake;
use crate::source::{Diagnostic, Status, quoted, shown};
use crate::testing::{FileRunner, TestEnding, TestFailure, TestResult};

/// A script whose tests have passed, and the problems that they played.
pub type Played<'p> = (&'p PathBuf, Vec<Arc<dyn Loadable>>);

/// A result for each mistake, which passes if some test fails under it.
pub fn try_each(runner: &FileRunner, scripts: &[Played]) -> Vec<TestResult> {
    let mut mistakes: Vec<(&dyn Loadable, &Mistake)> = Vec::new();
    for problem in scripts.iter().flat_map(|(_, problems)| problems) {
        for mistake in problem.mistakes() {
            if mistakes.iter().all(|(_, known)| *known != mistake) {
                mistakes.push((&**problem, mistake));
            }
        }
    }
    parallel::map(mistakes, |(problem, mistake)| try_one(runner, scripts, problem, mistake))
        .collect()
}

fn try_one(
    runner: &FileRunner,
    scripts: &[Played],
    problem: &dyn Loadable,
    mistake: &Mistake,
) -> TestResult {
    let (started, runner) = (Instant::now(), FileRunner { replays: None, ..*runner });
    let can_make_it = |problem: &Arc<dyn Loadable>| problem.mistakes().contains(mistake);
    let mut concerned = scripts.iter().filter(|(_, problems)| problems.iter().any(can_make_it));
    let first = concerned.clone().next().map_or(String::new(), |(path, _)| shown(path));
    let is_noticed = concerned.any(|(path, _)| {
        run_file(&runner, path, Some(mistake)).0.iter().any(|result| result.failure().is_some())
    });

    let sources = problem.sources().clone();
    let in_file = mistake.span.filter(|_| problem.address() != problem.name());
    let place = in_file.map(|span| sources.place(span));
    let place = place.map_or((first, 1), |(file, at)| (file.to_owned(), at.line));
    let (name, right) = (quoted(&mistake.name), &mistake.right);
    let message = message!(test_unnoticed_mistake, name, right, problem = problem.address());
    let error = Diagnostic::error("unnoticed-mistake", message);
    let error = if let Some(span) = mistake.span { error.at(span) } else { error };
    let diagnostics = vec![error.with_status(Status::Failed)];
    let failure = TestFailure { diagnostics, sources, output: String::new(), replay: None };
    TestResult {
        file: problem.address().to_owned(),
        name: Some(message!(test_mistake_name, name = mistake.name)),
        place,
        time: started.elapsed(),
        ending: if is_noticed { TestEnding::Passed } else { TestEnding::Failed(Box::new(failure)) },
    }
}
