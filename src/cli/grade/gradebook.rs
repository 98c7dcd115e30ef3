//! All that a folder of grades knows. A run adds rows and changes them, and loses no grade.

use std::collections::HashSet;
use std::path::Path;

use indexmap::IndexMap;

use super::journal::{self, Change, Journal};
use super::place::Place;
use super::row::{Grade, Row};
use super::submissions::{Class, Submission};
use crate::cli::files::{self, short_hash};
use crate::message::Message;
use crate::problem::Problem;
use crate::source::{Diagnostic, shown};

pub struct Gradebook {
    home: Place,
    journal: Journal,
    /// By their names.
    rows: IndexMap<String, Row>,
    checksums: HashSet<String>,
}

impl Gradebook {
    pub fn open(folder: &Path) -> Result<Self, Diagnostic> {
        let (journal, changes) = Journal::open(folder)?;
        let home = Place::of(&folder.canonicalize().map_err(|it| files::unwritable(folder, &it))?);
        let (rows, checksums, is_new) = (IndexMap::new(), HashSet::new(), changes.is_empty());
        let mut book = Self { home: home.clone(), journal, rows, checksums };
        changes.into_iter().for_each(|change| book.apply(change));
        if book.home != home {
            book.follow_move(&home)?;
        }
        if is_new || book.home != home {
            book.record(Change::Home(home))?;
        }
        Ok(book)
    }

    /// Finds the files that were moved or copied along with the gradebook. If it was moved and a
    /// file is still in its old place, then whatever lies in the new one is another student's.
    fn follow_move(&mut self, home: &Place) -> Result<(), Diagnostic> {
        let is_copy = self.home.path().join(journal::NAME).exists();
        let along = self.rows.values().filter(|row| is_copy || !row.place.is_there());
        let moved =
            along.map(|row| Row { place: row.place.moved(&self.home, home), ..row.clone() });
        self.record(Change::Rows(moved.filter(|row| row.place.is_there()).collect()))
    }

    pub fn record(&mut self, change: Change) -> Result<(), Diagnostic> {
        self.journal.append(&change)?;
        self.apply(change);
        Ok(())
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Format(_) => {}
            Change::Home(home) => self.home = home,
            Change::Rows(rows) => {
                self.rows.extend(rows.into_iter().map(|it| (it.name.clone(), it)))
            }
            Change::Due(names) => {
                for name in names {
                    self.rows.entry(name).and_modify(|row| row.is_due = true);
                }
            }
            Change::Dropped(name) => drop(self.rows.shift_remove(&name)),
            Change::Sheet(checksum) => drop(self.checksums.insert(checksum)),
        }
    }

    pub fn row(&self, name: &str) -> &Row {
        &self.rows[name]
    }

    /// Each problem's rows, in the order of their files.
    pub fn by_problem(&self) -> Vec<Vec<&Row>> {
        let mut problems = IndexMap::<&str, Vec<&Row>>::new();
        self.rows.values().for_each(|row| problems.entry(&row.problem).or_default().push(row));
        problems.values_mut().for_each(|rows| rows.sort_by_key(|row| Path::new(&row.file)));
        problems.into_values().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn has_checksum(&self, checksum: &str) -> bool {
        self.checksums.contains(checksum)
    }

    /// A row without a grade, whose name no other has.
    pub fn new_row(&self, problem: &str, title: &Message, file: &str, place: Place) -> Row {
        let (readable, way) = (files::last_words(file), shown(place.relative_to(&self.home)));
        let hashes = (0..).map(|attempt| short_hash(format!("{problem} {way} {attempt}")));
        let mut names = hashes.map(|hash| format!("{readable}-{hash}"));
        let name = names.find(|name| !self.rows.contains_key(name)).expect("numbers never end");
        let (problem, title, file) = (problem.to_owned(), title.clone(), file.to_owned());
        Row { name, problem, title, file, place, is_due: false, grade: None }
    }

    /// Gives the name of each submission's row, and adds those that are missing.
    pub fn enrol(&mut self, problem: &Problem, class: &Class) -> Result<Vec<String>, Diagnostic> {
        let known = Vec::from_iter(self.rows.values().filter(|it| it.problem == problem.name));
        let (mut names, mut changed) = (Vec::new(), Vec::new());
        for Submission { file, place, .. } in &class.submissions {
            if let Some(row) = known.iter().find(|row| row.place == *place) {
                names.push(row.name.clone());
                continue;
            }
            // From another working folder, two students' files can have one spelling.
            let is_taken = known.iter().any(|row| row.file == *file);
            let file = if is_taken { &shown(place.relative_to(&self.home)) } else { file };
            let row = self.new_row(&problem.name, &problem.title, file, place.clone());
            names.push(row.name.clone());
            changed.push(row);
        }
        // Nobody is to wait for a file that has gone.
        let gone = known.into_iter().filter(|row| row.is_due && !row.place.is_there());
        changed.extend(gone.map(|row| Row { is_due: false, ..row.clone() }));
        self.record(Change::Rows(changed))?;
        Ok(names)
    }

    /// The rows that stand for no submission of their own any more, now that this class is seen.
    pub fn outdated(&self, problem: &Problem, class: &Class) -> Vec<Row> {
        let is_outdated = |row: &&Row| {
            let (own, is_there) = (row.place.path(), row.place.is_there());
            let mut places = class.submissions.iter().map(|it| it.place.path());
            if row.problem != problem.name || places.clone().any(|place| place == own) {
                return false;
            }
            // Before there was a gradebook, each module and each file of a `venv` got a verdict.
            let is_part = is_there && class.passed_over.iter().any(|it| own.starts_with(it.path()));
            // As when `kim.rar` has become `kim/main.py`, or `lee` has become `lee.py`.
            let is_renamed =
                |new: &Path| !is_there && new.with_extension("") == own.with_extension("");
            let has_successor =
                places.any(|it| it.starts_with(own) || it.ancestors().any(is_renamed));
            match &row.grade {
                None => is_part || !is_there,
                Some(Grade { basis: Some(_), .. }) => false,
                Some(grade) => is_part || (!grade.is_judged() && has_successor),
            }
        };
        self.rows.values().filter(is_outdated).cloned().collect()
    }
}
