//! The folder in which one run takes place.

use std::fs;
use std::io;
use std::path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::runner::Recording;

pub struct RunFolder {
    scratch: TempDir,
    /// The working folder, deep enough in `scratch` that `../input.txt` stays inside.
    pub folder: PathBuf,
    depth: usize,
}

impl RunFolder {
    /// Lays the input under each of these relative names.
    pub fn new(parent: &Path, input: &str, names: &[PathBuf]) -> io::Result<Self> {
        const LEAST_DEPTH: usize = 3;
        let scratch = tempfile::tempdir_in(parent)?;
        fs::write(scratch.path().join("stdin"), input)?;
        let climbs =
            |name: &PathBuf| name.components().filter(|part| *part == Component::ParentDir).count();
        let depth = names.iter().map(climbs).fold(LEAST_DEPTH, usize::max) + 1;
        let folder = (0..depth).fold(scratch.path().to_owned(), |folder, _| folder.join("run"));
        fs::create_dir_all(&folder)?;
        for file in names.iter().map(|name| folder.join(name)) {
            // A guessed name may be none that a file can have.
            let _ = fs::create_dir_all(file.parent().unwrap_or(&folder))
                .and_then(|()| fs::write(file, input));
        }
        Ok(Self { scratch, folder, depth })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    pub fn stdin(&self) -> PathBuf {
        self.scratch().join("stdin")
    }

    /// What a recorder has left.
    pub fn recording(&self) -> Recording {
        let bytes = fs::read(self.folder.join(Recording::FILE)).unwrap_or_default();
        Recording::read(&String::from_utf8_lossy(&bytes))
    }

    /// The files in the working folder.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        let files = WalkDir::new(&self.folder).sort_by_file_name().into_iter().flatten();
        files.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path)
    }

    /// The text with each path in this folder made relative, as it would be in the user's folder.
    pub fn relative(&self, text: &str) -> String {
        let mut text = text.to_owned();
        // Interpreters resolve links, and on macOS the temporary folder lies behind one.
        let resolved = self.folder.canonicalize().unwrap_or_else(|_| self.folder.clone());
        for folder in [&resolved, &self.folder] {
            for (climbs, above) in folder.ancestors().take(self.depth).enumerate() {
                let (prefix, relative) =
                    (format!("{}{MAIN_SEPARATOR_STR}", above.display()), "../".repeat(climbs));
                for spelling in
                    [format!("{prefix}.{MAIN_SEPARATOR_STR}"), prefix.replace('\\', "\\\\"), prefix]
                {
                    text = text.replace(&spelling, &relative);
                }
            }
        }
        text
    }
}
