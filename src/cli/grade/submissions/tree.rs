//! Which files belong together.
//!
//! A teacher notices an extra row, but not a missing student. So a file goes without a row only if
//! it is clutter, or plainly a part of a submission that has one.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use super::archive::Format;
use super::kind::{
    FileKind, has_clutter_name, has_main_name, has_report_name, is_self_contained, stem,
};
use super::scan::Entry;
use crate::cli::grade::sheet;
use crate::source::shown;
use crate::toolchain::language_of;

pub struct Tree<'t> {
    entries: &'t [Entry],
    folders: HashMap<&'t Path, &'t Entry>,
    /// For each folder, the programs at any depth under it.
    programs: HashMap<&'t Path, Vec<&'t Entry>>,
    /// The paths of the files that are no submission, since a program needs or repeats them.
    needed: HashSet<&'t Path>,
}

impl<'t> Tree<'t> {
    pub fn new(entries: &'t [Entry]) -> Self {
        let of_kind = |kind: FileKind| entries.iter().filter(move |entry| entry.kind == kind);
        let folders = of_kind(FileKind::Folder).map(|folder| (&*folder.path, folder)).collect();
        let mut tree = Self { entries, folders, programs: HashMap::new(), needed: HashSet::new() };
        // Of two files that import each other, neither is a part of the other.
        let imports = of_kind(FileKind::Program).flat_map(|it| tree.imported_by(it));
        let imported: HashSet<&Path> = imports.map(|it| &*it.path).collect();
        for program in of_kind(FileKind::Program).filter(|it| !imported.contains(&*it.path)) {
            tree.needed.extend(tree.needed_by(program).into_iter().map(|entry| &*entry.path));
        }
        let repeated = of_kind(FileKind::Program).filter(|it| tree.is_also_unpacked(it));
        tree.needed.extend(Vec::from_iter(repeated.map(|entry| &*entry.path)));
        for program in of_kind(FileKind::Program).filter(|it| !tree.needed.contains(&*it.path)) {
            for folder in program.path.ancestors().skip(1) {
                tree.programs.entry(folder).or_default().push(program);
            }
        }
        tree
    }

    /// The entries that get a row, in their order, and those that are parts of them.
    pub fn divide(&self) -> (Vec<&'t Entry>, Vec<&'t Entry>) {
        let others = [FileKind::Folder, FileKind::Clutter, FileKind::Document, FileKind::Byproduct];
        let is_source = |entry: &&Entry| !others.contains(&entry.kind) && !self.is_part(entry);
        let sources = self.entries.iter().filter(is_source).map(|entry| &*entry.path);
        let filled: HashSet<&Path> =
            sources.chain(self.needed.iter().copied()).flat_map(Path::ancestors).collect();
        let stands_for_itself = |entry: &&Entry| match entry.kind {
            FileKind::Clutter => false,
            FileKind::Folder if filled.contains(&*entry.path) => false,
            // A folder that holds no source gets one row for all that it holds.
            _ => self.folders_of(entry).next().is_none_or(|folder| filled.contains(folder)),
        };
        self.entries.iter().filter(stands_for_itself).partition(|entry| !self.is_part(entry))
    }

    /// Those that it lies in, up to a path that the user gave; the nearest first.
    fn folders_of<'e>(&self, entry: &'e Entry) -> impl Iterator<Item = &'e Path> {
        entry.path.ancestors().skip(1).take_while(|path| self.folders.contains_key(path))
    }

    fn imported_by(&self, importer: &Entry) -> Vec<&'t Entry> {
        let is_script = language_of(&importer.real).is_some_and(|it| it.runtime.is_interpreted());
        let is_meant = |entry: &&Entry| {
            importer.imports.iter().any(|import| match is_script {
                true => entry.real.starts_with(import),
                // A header stands for the source beside it, unless that has a `main` of its own.
                false => {
                    entry.kind != FileKind::Program
                        && entry.real.with_extension("") == import.with_extension("")
                }
            })
        };
        let meant = self.entries.iter().filter(is_meant).filter(|it| it.path != importer.path);
        meant.filter(|entry| !self.is_by_classmate(entry, importer)).collect()
    }

    /// Where a class's files lie side by side, a module's name may be that of another's solution.
    fn is_by_classmate(&self, module: &Entry, importer: &Entry) -> bool {
        let is_third = |other: &Entry| {
            other.kind == FileKind::Program
                && other.path.parent() == module.path.parent()
                && other.path != importer.path
                && !importer.imports.contains(&other.real)
        };
        module.path.parent() == importer.path.parent()
            && !has_main_name(&importer.path)
            && self.entries.iter().any(is_third)
            && is_self_contained(&module.real)
    }

    /// Whether it asks for a classmate's solution, which it must neither run nor quote.
    pub fn reaches_classmate(&self, importer: &Entry) -> bool {
        let mut asked = self.entries.iter().filter(|it| importer.imports.contains(&it.real));
        asked.any(|entry| entry.kind == FileKind::Program && self.is_by_classmate(entry, importer))
    }

    /// All that a program imports, directly or not.
    pub fn needed_by(&self, program: &'t Entry) -> Vec<&'t Entry> {
        let (mut found, mut next) = (vec![program], 0);
        while let Some(&importer) = found.get(next) {
            for entry in self.imported_by(importer) {
                if found.iter().all(|known| known.path != entry.path) {
                    found.push(entry);
                }
            }
            next += 1;
        }
        found.split_off(1)
    }

    /// Whether it lies in an archive, and also in the folder that somebody made of that.
    fn is_also_unpacked(&self, program: &Entry) -> bool {
        self.folders_of(program).any(|archive| {
            let name = shown(archive.file_name().unwrap_or_default());
            let Some((_, stem)) = Format::of(&name) else { return false };
            let inner = program.path.strip_prefix(archive).unwrap_or(archive);
            let unpacked =
                [archive.with_file_name(stem).join(inner), archive.with_file_name(inner)];
            let is_twin = |other: &&Entry| {
                other.path == unpacked[0] || (inner.starts_with(stem) && other.path == unpacked[1])
            };
            let text = |entry: &Entry| fs::read(&entry.real).ok();
            self.entries.iter().filter(is_twin).any(|twin| text(twin) == text(program))
        })
    }

    /// Whether it belongs to a submission that has a row anyway.
    fn is_part(&self, entry: &Entry) -> bool {
        if self.needed.contains(&*entry.path) {
            return true;
        }
        let is_clutter = || has_clutter_name(&entry.path) || entry.real.join(sheet::NAME).exists();
        if entry.kind == FileKind::Folder && is_clutter() {
            return true;
        }
        let nearest = self.folders_of(entry).find_map(|it| Some((it, self.programs.get(it)?)));
        let Some((folder, programs)) = nearest else { return false };
        let [program] = programs[..] else { return self.is_namesake(entry, programs) };
        // A path that the user gave may be that of a whole class, however small.
        let is_inner = !self.folders[folder].is_named;
        let is_beside = entry.path.starts_with(project_of(&program.path));
        let is_project = is_beside && has_main_name(&program.path);
        let is_alike = language_of(&entry.path) == language_of(&program.path);
        self.is_namesake(entry, programs)
            || match entry.kind {
                FileKind::Test | FileKind::Byproduct => is_inner || is_beside,
                FileKind::Document => is_inner || is_project || has_report_name(&entry.path),
                FileKind::Folder => is_project || (is_inner && is_beside),
                FileKind::Part if has_main_name(&entry.path) => false,
                FileKind::Part => is_project || (is_inner && is_beside && is_alike),
                FileKind::Unnamed(_) | FileKind::Unusable(_) => is_inner && is_project,
                FileKind::Program | FileKind::Clutter => false,
            }
    }

    /// Such as `kim.pdf` or `kim.py.bak` beside `kim.py`, or `kim.rar` beside a folder `kim`.
    fn is_namesake(&self, entry: &Entry, programs: &[&Entry]) -> bool {
        let is_source = [FileKind::Program, FileKind::Part, FileKind::Folder].contains(&entry.kind);
        let (bare, folder) = (entry.path.with_extension(""), entry.path.parent());
        !is_source
            && programs.iter().any(|program| {
                let is_named_alike =
                    bare == program.path || stem(&entry.path) == stem(&program.path);
                (program.path.parent() == folder && is_named_alike)
                    || program.path.starts_with(&bare)
            })
    }
}

/// The folder of a program, or the one above the `src` that it lies in.
fn project_of(program: &Path) -> &Path {
    let sources = program.ancestors().find(|folder| folder.ends_with("src"));
    sources.unwrap_or(program).parent().unwrap_or(program)
}
