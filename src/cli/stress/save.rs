//! Saves a counterexample, and finds those that were saved before.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf, absolute};
use std::sync::Arc;

use crate::cli::files::{self, short_hash};
use crate::cli::{console, locale};
use crate::engine::Interrupt;
use crate::export::pinned_script;
use crate::message::Message;
use crate::problem::{Problem, Strictness};
use crate::report::Counterexample;
use crate::search::Input;
use crate::source::{Diagnostic, Kind, is_script, shown};

/// How a script in this folder names the problem: a file by the way to it, so that both can move.
fn address_from(folder: &Path, problem: &Problem) -> String {
    if !is_script(&problem.address) {
        return problem.address.to_owned();
    }
    let real = |path: &Path| {
        path.canonicalize().or_else(|_| absolute(path)).unwrap_or_else(|_| path.to_owned())
    };
    // Only a folder that exists has a canonical path. A failure is reported when saving.
    let _ = fs::create_dir_all(folder);
    let (from, to) = (real(folder), real(Path::new(&problem.address)));
    // Two drives have no way between them.
    let is_same_drive = from.components().next() == to.components().next();
    shown(pathdiff::diff_paths(&to, from).filter(|_| is_same_drive).unwrap_or(to))
}

/// Saves the input on which a problem's own code has failed, if that is what the error is.
pub fn with_exhibit(mut error: Diagnostic, problem: &Problem, folder: &Path) -> Diagnostic {
    let Some(input) = error.exhibit.clone() else { return error };
    let path = folder.join(format!("{}-fault-{}.in", problem.name, short_hash(&input)));
    let is_saved = !files::would_lose(&path, &input)
        && fs::create_dir_all(folder).is_ok()
        && files::replace(&path, input.as_bytes()).is_ok();
    let fault = match is_saved {
        true => message!(fault_of_the_problem_saved, file = shown(&path)),
        false => message!(fault_of_the_problem),
    };
    let advice = error.help.take();
    error.help(Message::joined(advice.into_iter().chain([fault]), "\n"))
}

/// The last line of a page, which tells which solution it is about.
fn signature(solution: &str) -> String {
    format!("<!-- solution {} -->\n", short_hash(solution))
}

fn is_signed_by(page: &[u8], solution: &str) -> bool {
    page.ends_with(signature(solution).as_bytes())
}

/// The latest few inputs that were saved for this solution, if the judge could still give them.
pub fn failed_before(problem: &Arc<Problem>, solution: &str, folder: &Path) -> Vec<Input> {
    const MOST: usize = 8;
    let prefix = format!("{}-", problem.name);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
    let mut pages = Vec::from_iter(named.map(|entry| entry.path()));
    pages.retain(|path| path.is_file() && path.extension().is_some_and(|it| it == "html"));
    pages.sort_by_cached_key(|page| Reverse(page.metadata().and_then(|it| it.modified()).ok()));
    let is_own = |page: &PathBuf| fs::read(page).is_ok_and(|it| is_signed_by(&it, solution));
    let read = |page: PathBuf| {
        let file = files::open(&page.with_extension("in"), Kind::JudgeInput).ok()?;
        Input::read(problem, &file.text, Strictness::Judge)
    };
    pages.into_iter().filter(is_own).take(MOST).filter_map(read).collect()
}

/// Writes `PROBLEM-HASH.in` and its companions, and gives their paths. They replace only those of
/// the same `solution`.
pub fn counterexample(
    counterexample @ Counterexample { report, trial, .. }: &Counterexample,
    solution: &str,
    folder: &Path,
) -> Result<Vec<PathBuf>, Diagnostic> {
    let (input, cases) = (trial.input.text(), trial.input.cases.iter().cloned().map(Ok));
    let mut name = format!("{}-{}", report.problem.name, short_hash(&input));
    let mut contents = vec![("in", input), ("out", trial.expected.clone())];
    if report.problem.has_game() {
        contents.push(("sim", pinned_script(&address_from(folder, &report.problem), cases)?));
    }
    let path = |name: &str, extension: &str| folder.join(format!("{name}.{extension}"));
    let is_of_another_solution = |name: &str| match fs::read(path(name, "html")) {
        Ok(page) if !page.is_empty() => !is_signed_by(&page, solution),
        _ => files::would_lose(&path(name, "stderr"), &trial.run.stderr),
    };
    // The user may have edited an earlier copy.
    while contents.iter().any(|(extension, text)| files::would_lose(&path(&name, extension), text))
        || is_of_another_solution(&name)
    {
        name = format!("{}-{}", report.problem.name, short_hash(&name));
    }
    // A fault in a problem's picture takes nothing from the verdict.
    let title = report.source.as_ref().map(|source| Message::verbatim(&source.name));
    match counterexample.page(&title.unwrap_or(message!(page_the_solution)), locale::of_reader()) {
        Ok(page) => contents.push(("html", page + &signature(solution))),
        Err(error) if Interrupt::has_caused(&error) => return Err(error),
        Err(error) => console::warn(error),
    }
    contents.extend((!trial.run.stderr.is_empty()).then(|| ("stderr", trial.run.stderr.clone())));

    files::create_folder(folder)?;
    if trial.run.stderr.is_empty() {
        // If there is one, it is from an earlier version of the solution.
        let _ = fs::remove_file(path(&name, "stderr"));
    }
    let write = |(extension, text): &(&str, String)| {
        files::replace(&path(&name, extension), text.as_bytes()).map(|()| path(&name, extension))
    };
    contents.iter().map(write).collect()
}
