//! Writes a file whole or not at all, keeping its links, owner and permissions.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::cli::signals;
use crate::message::Message;
use crate::source::{Diagnostic, shown};

pub fn replace(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    let written = match fs::metadata(path).ok() {
        Some(old) if !old.is_file() => fs::write(path, contents),
        Some(old) if old.permissions().readonly() => Err(io::Error::from(message!(file_read_only))),
        old => signals::postponing(|| swap_in(&behind_links(path)?, old, contents)),
    };
    written.map_err(|error| unwritable(path, &error))
}

pub fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    let (path, reason) = (shown(path), Message::from(error));
    Diagnostic::error("unwritable", message!(file_unwritable, path, reason))
}

/// Where a chain of symbolic links ends, whether or not a file is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::from(message!(file_link_cycle)))
}

/// Fills a new file beside the old one, which then takes its place.
fn swap_in(path: &Path, old: Option<Metadata>, contents: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut draft = Draft::new(folder)?;
    if let Some(old) = &old {
        if !can_stand_for(&draft.file, old) {
            return overwrite(path, contents);
        }
        draft.file.set_permissions(old.permissions())?;
    }
    draft.file.write_all(contents)?;
    if old.is_some() {
        draft.file.sync_all()?;
    }
    Ok(draft.into_named(folder)?.persist(path)?)
}

/// Gives the new file the old one's owner. No new file can take over the other hard links.
#[cfg(unix)]
fn can_stand_for(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1 && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn can_stand_for(_: &File, _: &Metadata) -> bool {
    true
}

/// Writes into the file itself. It grows first, so that a full disk stops this before any loss.
fn overwrite(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let (start, growth) = contents.split_at(contents.len().min(old_length as usize));
    file.write_all(growth).inspect_err(|_| drop(file.set_len(old_length)))?;
    file.rewind()?;
    file.write_all(start)?;
    file.set_len(contents.len() as u64)
}

/// A file that vanishes unless it is kept. On Linux it has no name until then, so that even
/// SIGKILL leaves nothing.
struct Draft {
    file: File,
    name: Option<TempPath>,
}

impl Draft {
    fn new(folder: &Path) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        {
            use rustix::fs::{Mode, OFlags, open};
            let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
            if let Ok(file) = open(folder, flags, Mode::from(0o666)) {
                return Ok(Self { file: file.into(), name: None });
            }
        }
        let (file, name) = under_spare_name(folder, |name| File::create_new(name))?;
        Ok(Self { file, name: Some(name) })
    }

    fn into_named(self, folder: &Path) -> io::Result<TempPath> {
        match self.name {
            Some(name) => Ok(name),
            None => Ok(under_spare_name(folder, |name| link(&self.file, name))?.1),
        }
    }
}

fn under_spare_name<T>(
    folder: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, TempPath)> {
    Ok(tempfile::Builder::new().prefix(".tilesim-").make_in(folder, make)?.into_parts())
}

#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    let open = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file));
    Ok(linkat(CWD, open, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
