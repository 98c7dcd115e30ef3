//! The folder that `grade` writes: the gradebook, and all that is made from it.

use std::fs;
use std::path::{Path, PathBuf};

use super::gradebook::Gradebook;
use super::journal::{self, Change};
use super::row::Row;
use super::submissions::Class;
use super::upgrade::OldIndex;
use super::{index, sheet};
use crate::cli::{console, files, locale};
use crate::problem::Problem;
use crate::report::Report;
use crate::source::{Diagnostic, shown};
use crate::view::PAGE_MARK;

pub struct Folder<'f> {
    path: &'f Path,
    pub book: Gradebook,
}

/// Refuses a sheet that holds something which tilesim has not written.
fn check_sheet(folder: &Path, is_own: impl Fn(&str) -> bool) -> Result<(), Diagnostic> {
    let path = folder.join(sheet::NAME);
    if !path.is_file() || fs::read(&path).is_ok_and(|sheet| is_own(&sheet::checksum(&sheet))) {
        return Ok(());
    }
    Err(Diagnostic::error("would-overwrite", message!(grade_sheet_edited, path = shown(path))))
}

/// The index of a folder that has no gradebook yet, which must be of format 1.
fn old_index(folder: &Path) -> Result<Option<OldIndex>, Diagnostic> {
    let path = folder.join(index::NAME);
    let html = fs::read_to_string(&path).unwrap_or_default();
    let old = OldIndex::parse(&html);
    check_sheet(folder, |checksum| old.as_ref().is_some_and(|old| old.checksum == checksum))?;
    if old.is_none() && !html.is_empty() {
        let message = message!(grade_journal_missing, path = shown(path), journal = journal::NAME);
        return Err(Diagnostic::error("would-overwrite", message));
    }
    Ok(old)
}

impl<'f> Folder<'f> {
    /// Refuses, before any work is done, a folder in which something would be lost.
    pub fn open(path: &'f Path, problem: &Problem) -> Result<Self, Diagnostic> {
        let check_index = || files::check_report_path(&path.join(index::NAME), "html", index::MARK);
        // Another run may be replacing the files of a gradebook, so those are read under its lock.
        let has_gradebook = || path.join(journal::NAME).exists();
        if !has_gradebook()
            && let Err(refusal) = check_index().and_then(|()| old_index(path))
            && !has_gradebook()
        {
            return Err(refusal);
        }
        files::create_folder(path)?;
        let mut book = Gradebook::open(path)?;
        check_index()?;
        if book.is_empty()
            && let Some(old) = old_index(path)?
        {
            book.record(Change::Sheet(old.checksum.clone()))?;
            book.record(Change::Rows(old.into_rows(&book, path, problem)))?;
        }
        check_sheet(path, |checksum| book.has_checksum(checksum))?;
        Ok(Self { path, book })
    }

    /// Gives the name of each submission's row.
    pub fn enrol(&mut self, problem: &Problem, class: &Class) -> Result<Vec<String>, Diagnostic> {
        for row in self.book.outdated(problem, class) {
            self.replace_page(&row, None);
            self.book.record(Change::Dropped(row.name))?;
        }
        self.book.enrol(problem, class)
    }

    pub fn index(&self) -> PathBuf {
        self.path.join(index::NAME)
    }

    /// Gives a row the page of this report, or none, and says whether it has one.
    pub fn replace_page(&self, row: &Row, report: Option<&Report>) -> bool {
        let path = self.path.join(row.page_name());
        let write = |page: Result<String, Diagnostic>| {
            files::check_page_path(&path)?;
            files::replace(&path, page?.as_bytes())
        };
        match report.and_then(|report| report.page(&row.file, locale::of_reader())).map(write) {
            Some(Ok(())) => return true,
            // The verdict holds even if its page cannot be made.
            Some(Err(error)) => console::warn(error),
            None => {}
        }
        // The page of an earlier version must not be handed out.
        if !files::is_foreign(&path, PAGE_MARK) {
            let _ = fs::remove_file(path);
        }
        false
    }

    /// Brings the index and the sheet up to date.
    pub fn publish(&mut self) -> Result<(), Diagnostic> {
        let problems = self.book.by_problem();
        let (index, sheet) =
            (index::of(&problems, locale::of_reader()), sheet::of(&problems.concat()));
        files::check_report_path(&self.index(), "html", index::MARK)?;
        files::replace(&self.index(), index.as_bytes())?;
        check_sheet(self.path, |checksum| self.book.has_checksum(checksum))?;
        let checksum = sheet::checksum(&sheet);
        if !self.book.has_checksum(&checksum) {
            self.book.record(Change::Sheet(checksum))?;
        }
        files::replace(&self.path.join(sheet::NAME), &sheet)
    }
}
