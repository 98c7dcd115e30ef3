//! Finding, reading and writing the user's files.

mod guards;
mod names;
mod replace;

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
pub use guards::{check_report_path, is_foreign, would_lose};
pub use names::{PageNames, hash, last_words, short_hash};
pub use replace::{replace, unwritable};
use walkdir::WalkDir;

use super::console;
use crate::message::Message;
use crate::source::{Diagnostic, Files, Kind, Source, is_script, shown, unreadable};
use crate::system::Disk;
use crate::view::PAGE_MARK;

pub const STDIN: &str = "-";

/// Where the platform has a program keep its own files.
pub fn user_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "tilesim")
}

pub fn create_folder(path: &Path) -> Result<(), Diagnostic> {
    std::fs::create_dir_all(path).map_err(|error| unwritable(path, &error))
}

pub fn check_page_path(path: &Path) -> Result<(), Diagnostic> {
    check_report_path(path, "html", PAGE_MARK)
}

/// Reads a file, or stdin for `-`.
pub fn open(path: &Path, kind: Kind) -> Result<Source, Diagnostic> {
    if path != STDIN {
        return Disk.open(path, kind);
    }
    if io::stdin().is_terminal() {
        console::note(message!(type_into_stdin, is_windows = cfg!(windows)));
    }
    Source::read("<stdin>", io::stdin().lock(), kind)
}

/// The paths that are no folders, and the files under the others that `is_wanted`, each once and
/// in order of name. In folders, names that start with one of `hidden` are passed over.
pub fn find(
    paths: &[PathBuf],
    hidden: &[char],
    is_wanted: fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, Diagnostic> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with(hidden)
        }) {
            let file = match entry {
                Ok(entry) if entry.file_type().is_file() => entry.into_path(),
                Ok(_) => continue,
                Err(error) => match error.path().filter(|path| !path.is_dir()) {
                    // A dangling link is reported when it is opened, if it is wanted at all.
                    Some(link) => link.to_owned(),
                    None if error.loop_ancestor().is_some() => continue,
                    None => {
                        let folder = shown(error.path().unwrap_or(path));
                        return Err(unreadable(&folder, &error.into()));
                    }
                },
            };
            if is_wanted(&file) {
                found.push(file.strip_prefix(".").unwrap_or(&file).to_owned());
            }
        }
    }
    let mut seen = HashSet::new();
    found.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
    Ok(found)
}

/// As `find`, for scripts, of which there must be one.
pub fn find_scripts(paths: &[PathBuf], hidden: &[char]) -> Result<Vec<PathBuf>, Diagnostic> {
    let scripts = find(paths, hidden, |path| is_script(path))?;
    if scripts.is_empty() {
        let folders = Message::choices(paths.iter().map(shown));
        let hidden = Message::choices(hidden);
        return Err(Diagnostic::error("no-scripts", message!(no_scripts, folders, hidden)));
    }
    Ok(scripts)
}
