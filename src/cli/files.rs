//! Finding, reading and writing the user's files.

use std::collections::HashSet;
use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{console, signals};
use crate::english::listed;
use crate::source::{Diagnostic, Kind, Source, unreadable};

pub const STDIN: &str = "-";

pub fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sim"))
}

/// Reads a file, or stdin for `-`.
pub fn open(path: &Path, kind: Kind) -> Result<Source, Diagnostic> {
    if path != STDIN {
        return Source::open(path, kind);
    }
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::note(&format!("Type or paste the text, then press {key}."));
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
                        return Err(unreadable(
                            &error.path().unwrap_or(path).display().to_string(),
                            &error.into(),
                        ));
                    }
                },
            };
            found.extend(
                is_wanted(&file).then(|| file.strip_prefix(".").unwrap_or(&file).to_owned()),
            );
        }
    }
    let mut seen = HashSet::new();
    found.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
    Ok(found)
}

/// As `find`, for scripts, of which there must be one.
pub fn find_scripts(paths: &[PathBuf], hidden: &[char]) -> Result<Vec<PathBuf>, Diagnostic> {
    let scripts = find(paths, hidden, is_script)?;
    if scripts.is_empty() {
        let folders = listed(paths.iter().map(|path| format!("`{}`", path.display())), "or");
        let hidden = listed(hidden.iter().map(|first| format!("`{first}`")), "or");
        return Err(Diagnostic::error(
            "no-scripts",
            format!("there is no .sim file under {folders}"),
        )
        .help(format!("check the path; names that start with {hidden} are passed over")));
    }
    Ok(scripts)
}

/// Writes a file whole or not at all: into a new file beside it, which then takes its place.
pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    signals::catch_ctrl_c();
    let attempt = || {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, contents);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // Through a link, it is the linked file that is replaced.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let create = |path: &Path| fs::File::create_new(path);
        let mut file = tempfile::Builder::new()
            .prefix(".tilesim-")
            .make_in(target.parent().unwrap_or(&target), create)?;
        file.as_file_mut().write_all(contents)?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
            file.as_file().sync_all()?;
        }
        file.persist(&target).map(drop).map_err(|error| error.error)
    };
    attempt().map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::error("unwritable", format!("cannot write {}: {error}", path.display()))
        .help("check that the folder exists, that you may write there, and that the disk has room")
}

/// Whether writing this text would replace something else.
pub fn would_lose(path: &Path, text: &str) -> bool {
    path.is_file() && !fs::read(path).is_ok_and(|old| old.is_empty() || old == text.as_bytes())
}

/// Whether a file exists, holds something, and does not start with this text.
fn holds_other_than(path: &Path, start: &str) -> bool {
    let read_start = |file: fs::File| io::read_to_string(file.take(start.len() as u64));
    path.is_file()
        && !fs::File::open(path)
            .and_then(read_start)
            .is_ok_and(|found| found.is_empty() || found == start)
}

/// Refuses to put a report where a slip on the command line would cost the user another file.
pub fn check_report_path(path: &Path, extension: &str, start: &str) -> Result<(), Diagnostic> {
    if path == STDIN {
        return Err(Diagnostic::error("unwritable", "this report cannot go to stdout")
            .help(format!("name a file, such as `out.{extension}`")));
    }
    if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
        || !holds_other_than(path, start)
    {
        return Ok(());
    }
    Err(Diagnostic::error(
        "would-overwrite",
        format!("{} exists, and is no .{extension} report", path.display()),
    )
    .help(format!("give a name that ends in .{extension}, or remove that file first")))
}
