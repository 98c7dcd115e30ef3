//! All that lies under the given paths, with each archive as a folder.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::archive::{Format, Room, unpack};
use super::kind::{self, FileKind};
use crate::message::Message;
use crate::sandbox::TempFolder;
use crate::source::{Diagnostic, shown, unreadable};

/// A class's export holds each student's archive, and that may hold one more.
const MOST_NESTING: usize = 4;

#[derive(Clone)]
pub struct Entry {
    /// As the user would write it, through any archives.
    pub path: PathBuf,
    /// The same from the root, however it was written.
    pub place: PathBuf,
    /// Where it can be opened.
    pub real: PathBuf,
    pub kind: FileKind,
    /// The real paths of what it imports.
    pub imports: Vec<PathBuf>,
    /// Whether it stands on the command line.
    pub is_named: bool,
}

#[derive(Default)]
pub struct Scan {
    pub entries: Vec<Entry>,
    /// Holds the unpacked archives.
    pub workspace: Option<TempFolder>,
    folders: usize,
    room: Room,
}

/// A link has a place of its own, since two students' links may lead to one file.
fn place_of(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if path.is_symlink() && !path.is_dir() => {
            Ok(folder.canonicalize()?.join(name))
        }
        _ => path.canonicalize(),
    }
}

impl Scan {
    pub fn of(paths: &[PathBuf]) -> Result<Self, Diagnostic> {
        let mut scan = Self::default();
        for path in paths {
            let Err(error) = path.metadata() else {
                scan.walk(path, None, 0)?;
                continue;
            };
            // It may lead into an archive, as a row's name does.
            let (known, wanted) = (scan.entries.len(), path.strip_prefix(".").unwrap_or(path));
            if let Some(archive) = path.ancestors().find(|holder| holder.is_file()) {
                scan.walk(archive, None, 0)?;
            }
            let mut inside = scan.entries.split_off(known);
            inside.retain(|entry| entry.path.starts_with(wanted));
            inside.first_mut().ok_or_else(|| unreadable(&shown(path), &error))?.is_named = true;
            scan.entries.append(&mut inside);
        }
        let mut seen = HashSet::new();
        scan.entries.retain(|entry| seen.insert(entry.place.clone()));
        Ok(scan)
    }

    /// `archive` is the one that was unpacked into `root`.
    fn walk(
        &mut self,
        root: &Path,
        archive: Option<&Entry>,
        nesting: usize,
    ) -> Result<(), Diagnostic> {
        let mut walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
        while let Some(found) = walk.next() {
            let (real, depth) = match &found {
                Ok(found) => (found.path(), found.depth()),
                Err(error) if error.loop_ancestor().is_some() => continue,
                Err(error) => (error.path().unwrap_or(root), error.depth()),
            };
            let mut entry = Entry::new(real, root, archive, depth == 0);
            let name = shown(real.file_name().unwrap_or_default());
            let (is_folder, is_hidden) = (real.is_dir(), depth > 0 && name.starts_with('.'));
            let is_of_a_tool = || {
                (kind::is_tool_folder(&name) && !name.starts_with('.'))
                    || kind::is_marked_by_tool(real)
            };
            let is_named_with_source = || depth == 0 && kind::has_source(real);
            match &found {
                Ok(_)
                    if is_folder && (is_hidden || (is_of_a_tool() && !is_named_with_source())) =>
                {
                    entry.kind = FileKind::Clutter;
                    walk.skip_current_dir();
                }
                _ if is_hidden => continue,
                Err(error) => {
                    let reason = error.io_error().map_or(String::new(), ToString::to_string);
                    entry.kind = FileKind::Unusable(message!(submission_unreadable, reason));
                    self.entries.pop_if(|last| last.real == real);
                }
                Ok(_) if is_folder => {}
                // Reading a pipe would wait for ever.
                Ok(_) if !real.is_file() => continue,
                Ok(_) => match Format::of(&name) {
                    Some((format, _)) => {
                        self.open(entry, format, nesting)?;
                        continue;
                    }
                    None => (entry.kind, entry.imports) = kind::of_file(real),
                },
            }
            self.entries.push(entry);
        }
        Ok(())
    }

    /// A path that nothing has yet, and that lasts as long as the workspace.
    pub fn spare_folder(&mut self) -> Result<PathBuf, Diagnostic> {
        let workspace = match self.workspace.take() {
            Some(workspace) => workspace,
            None => TempFolder::new()?,
        };
        self.folders += 1;
        Ok(self.workspace.insert(workspace).path().join(self.folders.to_string()))
    }

    fn open(&mut self, archive: Entry, format: Format, nesting: usize) -> Result<(), Diagnostic> {
        let folder = self.spare_folder()?;
        if nesting == 0 {
            self.room = Room::default();
        }
        let unusable = |entry: Entry, reason: Message| Entry {
            kind: FileKind::Unusable(message!(archive_unreadable, reason)),
            ..entry
        };
        let unpacked = match nesting {
            MOST_NESTING => Err(io::Error::from(message!(archive_too_deep))),
            _ => unpack(&archive.real, format, &folder, &mut self.room),
        };
        match unpacked {
            Ok(losses) => {
                self.walk(&folder, Some(&archive), nesting + 1)?;
                let lost = |inner| Entry::new(&folder.join(inner), &folder, Some(&archive), false);
                self.entries.extend(losses.into_iter().map(|(it, why)| unusable(lost(it), why)));
            }
            Err(error) => {
                let _ = std::fs::remove_dir_all(&folder);
                self.entries.push(unusable(archive, Message::from(&error)));
            }
        }
        Ok(())
    }
}

impl Entry {
    fn new(real: &Path, root: &Path, archive: Option<&Entry>, is_root: bool) -> Self {
        let (path, place, is_named) = match archive {
            Some(archive) => {
                let inner = real.strip_prefix(root).unwrap_or(real);
                let within = |outer: &Path| PathBuf::from_iter(outer.iter().chain(inner));
                (within(&archive.path), within(&archive.place), is_root && archive.is_named)
            }
            None => {
                let path = PathBuf::from_iter(real.strip_prefix(".").unwrap_or(real));
                (path, place_of(real).unwrap_or_else(|_| real.to_owned()), is_root)
            }
        };
        let real = real.to_owned();
        Self { path, place, real, kind: FileKind::Folder, imports: Vec::new(), is_named }
    }
}
