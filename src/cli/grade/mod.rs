//! `tilesim grade`.

mod folder;
mod gradebook;
mod index;
mod journal;
mod place;
mod row;
mod sheet;
mod submissions;
mod table;
mod upgrade;

use std::path::PathBuf;

use self::folder::Folder;
use self::journal::Change;
use self::row::{Basis, Grade, Row};
use self::submissions::{Class, SolutionFile, Submission};
use super::arguments::{ProblemName, ProblemParser};
use super::stress::{Checker, Settings};
use super::{CommandResult, console, signals};
use crate::engine::Interrupt;
use crate::message::Message;
use crate::problem::Problem;
use crate::report::Report;
use crate::source::{Diagnostic, Status};
use crate::toolchain::Program;

#[cfg(test)]
pub use self::{journal::parse as parse_journal, upgrade::OldIndex};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: ProblemName,
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "DIR", default_value = "grades")]
    out: PathBuf,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: Settings,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let (problem, class) = (&self.problem.open()?, submissions::find(&self.paths)?);
        self.settings.with_checker(problem, |checker| self.grade(problem, class, checker))
    }

    fn grade(&self, problem: &Problem, class: Class, checker: &Checker) -> CommandResult {
        let mut folder = Folder::open(&self.out, problem)?;
        let names = folder.enrol(problem, &class)?;
        let due = due(&folder, checker, &class, &names);
        folder.book.record(Change::Due(due.clone()))?;
        folder.publish()?;

        let table = table::Table::for_class(&class);
        self.tell(&table.head(names.len() - due.len()))?;
        let mut rows = Vec::new();
        for (submission, name) in class.submissions.iter().zip(&names) {
            let row = match due.contains(name) {
                _ if signals::was_interrupted() => break,
                true => match regrade(&mut folder, checker, submission, name) {
                    Err(error) if Interrupt::has_caused(&error) => break,
                    row => row?,
                },
                false => folder.book.row(name).clone(),
            };
            let row = Row { file: submission.file.clone(), ..row };
            match self.json {
                true => console::print_json(row.to_json(&self.out))?,
                false => console::tell(&table.line(&row))?,
            }
            rows.push(row);
        }
        let published = folder.publish();
        self.tell(&table::summary(&rows, &class, &folder))?;
        published?;
        let mut grades = rows.iter().flat_map(|row| &row.grade);
        Ok(match () {
            () if grades.clone().any(Grade::has_failed) => Status::Failed,
            () if grades.all(Grade::has_passed) => Status::Success,
            () => Status::Error,
        })
    }

    fn tell(&self, words: &str) -> Result<(), Diagnostic> {
        if self.json { Ok(()) } else { console::tell(words) }
    }
}

fn basis(solution: &SolutionFile, checker: &Checker) -> Basis {
    Basis { solution: solution.contents, examination: checker.fingerprint }
}

/// The rows to judge now: all, unless this resumes a run that was stopped. Then each verdict of that
/// run is kept, if neither the solution nor the settings have changed.
fn due(folder: &Folder, checker: &Checker, class: &Class, names: &[String]) -> Vec<String> {
    let resumes = names.iter().any(|name| folder.book.row(name).is_due);
    let is_kept = |(submission, name): &(&Submission, &String)| {
        let Row { is_due: false, grade: Some(grade), .. } = folder.book.row(name) else {
            return false;
        };
        submission.solution.as_ref().is_ok_and(|it| grade.basis == Some(basis(it, checker)))
    };
    let all = class.submissions.iter().zip(names);
    all.filter(|pair| !(resumes && is_kept(pair))).map(|(_, name)| name.clone()).collect()
}

/// Judges a submission, keeps what comes of it, and gives its row as this run has found it.
fn regrade(
    folder: &mut Folder,
    checker: &Checker,
    submission: &Submission,
    name: &str,
) -> Result<Row, Diagnostic> {
    let old = Row { is_due: false, ..folder.book.row(name).clone() };
    let outcome = match &submission.solution {
        Ok(solution) => check(checker, solution)?.map(|it| (it, basis(solution, checker))),
        Err(reason) => Err(reason.clone()),
    };
    let (found, kept) = match outcome {
        Ok((report, basis)) => {
            let has_page = folder.replace_page(&old, Some(&report));
            let grade = Grade { has_page, ..Grade::of(&report, basis) };
            // After Ctrl-C there may be more to find.
            let is_due = report.conclusion.is_ok_and(|it| it.is_cut_short);
            let row = Row { grade: Some(grade), is_due, ..old };
            (row.clone(), row)
        }
        Err(reason) => {
            let found = Row { grade: Some(Grade::unjudged(reason)), ..old.clone() };
            let contents = submission.solution.as_ref().map(|it| it.contents).ok();
            // A missing compiler, or a file that is locked, must not cost a verdict.
            let still_holds = old.grade.as_ref().is_some_and(|grade| {
                let is_changed =
                    grade.basis.zip(contents).is_some_and(|(old, new)| old.solution != new);
                grade.is_judged() && !is_changed
            });
            if !still_holds {
                folder.replace_page(&old, None);
            }
            (found.clone(), if still_holds { old } else { found })
        }
    };
    folder.book.record(Change::Rows(vec![kept]))?;
    // Excel locks a sheet that it shows. The end of the run tries again, and says so.
    let _ = folder.publish();
    Ok(found)
}

/// Gives why the solution cannot be judged, or fails if no other could be either.
fn check(
    checker: &Checker,
    solution: &SolutionFile,
) -> Result<Result<Report, Message>, Diagnostic> {
    let program = Program::Source(solution.path.clone());
    Ok(match (checker.check(program, solution.guess, &[], false), solution.guess) {
        (Err(error), _) if Interrupt::has_caused(&error) => return Err(error),
        (Err(error), _) if checker.is_at_fault() || error.exhibit.is_some() => return Err(error),
        (Err(error), _) => Err(error.message.clone()),
        (Ok(Report { conclusion: Err(_), .. }), Some(guess)) => {
            Err(message!(grade_guess_failed, language = guess.title))
        }
        (Ok(report), _) => Ok(report),
    })
}
