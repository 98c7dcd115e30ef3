//! Finds what each student has handed in.

mod archive;
mod kind;
mod scan;
mod tree;

use std::fs;
use std::path::PathBuf;

use self::kind::FileKind;
use self::scan::{Entry, Scan};
use self::tree::Tree;
use super::place::Place;
use crate::cli::files::hash;
use crate::message::Message;
use crate::sandbox::{TempFolder, unusable_temp_folder};
use crate::source::{Diagnostic, shown};
use crate::toolchain::{Language, language_titles};

pub struct Submission {
    /// As the user would write it, through any archives.
    pub file: String,
    pub place: Place,
    /// Or why there is none to judge.
    pub solution: Result<SolutionFile, Message>,
}

pub struct SolutionFile {
    pub path: PathBuf,
    /// Its language, if only its text tells that.
    pub guess: Option<&'static Language>,
    /// A hash of its text, and of the files that it imports.
    pub contents: u64,
}

pub struct Class {
    pub submissions: Vec<Submission>,
    /// The files that belong to those, and are not judged themselves.
    pub parts: Vec<String>,
    /// The places of those files, and of all clutter.
    pub passed_over: Vec<Place>,
    _unpacked: Option<TempFolder>,
}

pub fn find(paths: &[PathBuf]) -> Result<Class, Diagnostic> {
    let mut scan = Scan::of(paths)?;
    let entries = std::mem::take(&mut scan.entries);
    let tree = Tree::new(&entries);
    let (chosen, parts) = tree.divide();
    if chosen.iter().all(|entry| entry.kind == FileKind::Folder) {
        return Err(Diagnostic::error(
            "no-solutions",
            message!(grade_no_solutions, languages = language_titles()),
        ));
    }
    let mut submissions = Vec::new();
    for entry in chosen {
        let mut solution = solution(entry, &tree, &entries);
        if let Ok(SolutionFile { path, .. }) = &mut solution
            && tree.reaches_classmate(entry)
        {
            let folder = scan.spare_folder()?;
            let alone = folder.join(path.file_name().unwrap_or_default());
            fs::create_dir(folder)
                .and_then(|()| fs::copy(&path, &alone))
                .map_err(unusable_temp_folder)?;
            *path = alone;
        }
        let (file, place) = (shown(&entry.path), Place::of(&entry.place));
        submissions.push(Submission { file, place, solution });
    }
    let clutter = entries.iter().filter(|entry| entry.kind == FileKind::Clutter);
    let passed_over = parts.iter().copied().chain(clutter).map(|it| Place::of(&it.place)).collect();
    let named =
        parts.iter().filter(|it| ![FileKind::Folder, FileKind::Byproduct].contains(&it.kind));
    let parts = named.map(|entry| shown(&entry.path)).collect();
    Ok(Class { submissions, parts, passed_over, _unpacked: scan.workspace })
}

fn solution<'t>(entry: &'t Entry, tree: &Tree<'t>, all: &[Entry]) -> Result<SolutionFile, Message> {
    let guess = match &entry.kind {
        FileKind::Program | FileKind::Part | FileKind::Test => None,
        FileKind::Unnamed(language) => Some(*language),
        FileKind::Unusable(reason) => return Err(reason.clone()),
        FileKind::Folder => return Err(contents_of(entry, all)),
        FileKind::Document | FileKind::Byproduct | FileKind::Clutter => {
            return Err(message!(submission_no_source));
        }
    };
    let own = fs::read(&entry.real)
        .map_err(|error| message!(submission_unreadable, reason = error.to_string()))?;
    let needed = tree.needed_by(entry).into_iter().map(|file| &file.real);
    let texts = needed.chain(&entry.imports).flat_map(fs::read).chain([own]);
    let contents = hash(Vec::from_iter(texts.flat_map(|text| hash(text).to_le_bytes())));
    Ok(SolutionFile { path: entry.real.clone(), guess, contents })
}

fn contents_of(folder: &Entry, all: &[Entry]) -> Message {
    let inside = all.iter().filter(|entry| entry.path.parent() == Some(&folder.path));
    match Vec::from_iter(inside.map(|it| shown(it.path.file_name().unwrap_or_default()))) {
        names if names.is_empty() => message!(submission_empty),
        names => message!(submission_holds_only, files = some_of(&names)),
    }
}

/// `a, b, c and 4 more`.
pub fn some_of(names: &[String]) -> Message {
    const MOST: usize = 5;
    let more = (names.len() > MOST).then(|| message!(grade_more_files, count = names.len() - MOST));
    Message::all_of(names.iter().take(MOST).map(Message::verbatim).chain(more))
}
