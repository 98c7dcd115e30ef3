//! Finds out that a solution opens a file instead of reading stdin, and gives it that file.

use std::path::{Component, PathBuf};

use super::{Trial, Trials};
use crate::runner::{FileName, Hint, HintKind, Verdict, is_relative};
use crate::source::{Diagnostic, quoted, shown};

/// A solution that makes up a new name on each run must not keep this going.
const MOST_OFFERS: usize = 3;

#[derive(Default)]
pub struct InputFiles {
    /// The first failure without any file, and what it may have been looking for.
    first: Option<(Trial, Vec<FileName>)>,
    offers: usize,
}

/// The files that a run may have opened instead of stdin, the likeliest first.
fn suspects(trials: &Trials, failure: &Trial) -> Vec<FileName> {
    let named = &trials.solution().file_names;
    let missing = failure.run.missing_files.clone();
    if failure.run.has_read_stdin || (missing.is_empty() && names_stdin(trials) && cfg!(unix)) {
        return Vec::new();
    }
    let placed = |missing: FileName| {
        let same = named.iter().find(|name| name.path.file_name() == missing.path.file_name());
        FileName { line: same.and_then(|name| name.line), ..missing }
    };
    let mut suspects: Vec<_> =
        missing.into_iter().map(placed).chain(named.iter().cloned()).collect();
    suspects.retain(|name| !name.is_stdin() && !failure.has_written(&name.path));
    suspects
}

/// `folder + "/input.txt"` only looks absolute.
fn rootless(name: &FileName) -> PathBuf {
    name.path.components().filter(|part| *part != Component::RootDir).collect()
}

fn names_stdin(trials: &Trials) -> bool {
    trials.solution().file_names.iter().any(FileName::is_stdin)
}

impl InputFiles {
    /// Says whether runs now find the input under a new name, so that all trials must be made again.
    pub fn offer(&mut self, trials: &mut Trials, failure: &Trial) -> Result<bool, Diagnostic> {
        let suspects = suspects(trials, failure);
        let known = trials.input_files.clone();
        let mut new: Vec<PathBuf> = suspects.iter().map(rootless).collect();
        new.retain(|path| is_relative(path) && !known.contains(path));
        if new.is_empty() || self.offers == MOST_OFFERS {
            return Ok(false);
        }
        self.offers += 1;
        let shared_folder = trials.share_a_folder();
        trials.input_files.extend(new);
        if shared_folder && failure.verdict() != Verdict::RuntimeError {
            // A command may need more of the user's folder than its words show.
            if trials.experiment(&failure.input, |usual| usual)?.verdict() == Verdict::RuntimeError
            {
                (trials.input_files, self.offers) = (known, MOST_OFFERS);
                return Ok(false);
            }
        }
        self.first.get_or_insert_with(|| (failure.clone(), suspects));
        trials.forget(|_| true);
        Ok(true)
    }

    /// Refuses to judge a solution that reads a file which only the user may replace.
    pub fn check(&self, trials: &Trials, failure: &Trial) -> Result<(), Diagnostic> {
        if self.have_helped(trials) {
            return Ok(());
        }
        let out_of_reach = |name: &FileName| trials.share_a_folder() || !is_relative(&name.path);
        let failed_otherwise =
            !failure.run.stderr.is_empty() && failure.run.missing_files.is_empty();
        let is_missing_or_stale = |name: &FileName| {
            let is_in_a_folder = name.line.is_some() && name.path.components().count() > 2;
            trials.runner.has_file(&name.path) || (is_in_a_folder && !failed_otherwise)
        };
        let suspects = suspects(trials, failure);
        let is_garbled =
            |name: &&FileName| name.path.to_string_lossy().contains(char::REPLACEMENT_CHARACTER);
        if let Some(name) = suspects.iter().find(is_garbled) {
            let message = message!(file_name_not_utf8, line = name.line.unwrap_or(0));
            return Err(
                Diagnostic::error("not-utf-8", message).help(message!(file_name_not_utf8_help))
            );
        }
        let found = suspects.iter().find(|name| out_of_reach(name) && is_missing_or_stale(name));
        let Some(name) = found else { return Ok(()) };
        let message = message!(file_out_of_reach, file = shown(&name.path));
        Err(Diagnostic::error("bad-solution", message).help(message!(file_out_of_reach_help)))
    }

    fn have_helped(&self, trials: &Trials) -> bool {
        let differs = |(first, _): &(Trial, _)| trials.made().any(|trial| !trial.is_like(first));
        self.first.as_ref().is_some_and(differs)
    }

    pub fn hint(&self, trials: &Trials, failure: Option<&Trial>) -> Option<Hint> {
        // On Windows the usual `/dev/stdin` or else `input.txt` takes the file, and is right.
        if names_stdin(trials) {
            return None;
        }
        self.supplied(trials).or_else(|| unread_stdin(trials, failure?))
    }

    fn supplied(&self, trials: &Trials) -> Option<Hint> {
        let (first, suspects) = self.first.as_ref()?;
        let is_output = |name: &FileName| trials.made().any(|trial| trial.has_written(&name.path));
        let mut inputs = suspects.iter().filter(|name| !is_output(name));
        let name = inputs.next()?;
        let was_missed = !first.run.missing_files.is_empty();
        let shown = rootless(name).to_string_lossy().into_owned();
        // Of several names in the text, only the program knows which it opens.
        let has_rival = inputs.any(|other| {
            other.line != name.line && other.path.file_name() != name.path.file_name()
        });
        let is_known = (was_missed || !has_rival) && !shown.contains(char::REPLACEMENT_CHARACTER);
        let message = match is_known {
            true => message!(reads_named_file, file = quoted(&shown)),
            false => message!(reads_a_file),
        };
        (was_missed || self.have_helped(trials))
            .then(|| HintKind::ReadsFile.says(message).at(name.line.filter(|_| is_known)))
    }
}

fn unread_stdin(trials: &Trials, failure: &Trial) -> Option<Hint> {
    let solution = trials.solution();
    // One that crashed or was stopped may not have come as far as its input.
    let may_have_come_to_it = solution.opens_files_silently || failure.is_wrong_answer();
    // A command may open stdin by a name that tilesim cannot see.
    let is_unread = solution.source.is_some()
        && solution.input_files.is_empty()
        && trials.made().all(|trial| !trial.run.has_read_stdin);
    (may_have_come_to_it && failure.run.stderr.is_empty() && is_unread).then(|| {
        HintKind::ReadsFile.says(message!(stdin_unread)).and(message!(stdin_unread_advice))
    })
}
