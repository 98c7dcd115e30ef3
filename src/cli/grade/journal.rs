//! The file that holds a gradebook: a line of JSON for each change. It only grows, so however a run
//! ends, all that it wrote before is there.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::place::Place;
use super::row::Row;
use crate::cli::{console, files};
use crate::message::Message;
use crate::source::{Diagnostic, shown};

pub const NAME: &str = "gradebook.jsonl";
/// Folders of format 1 have no journal.
const FORMAT: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Format(u32),
    /// Where the gradebook lies from now on.
    Home(Place),
    /// Each takes the place of the row with its name, if there is one.
    Rows(Vec<Row>),
    /// The names of the rows that a run is about to judge.
    Due(Vec<String>),
    Dropped(String),
    /// The checksum of a sheet that tilesim wrote.
    Sheet(String),
}

/// While it is open, no other run can open it.
pub struct Journal {
    path: PathBuf,
    file: File,
    /// The bytes of its whole lines. An unfinished line after them is cut off at the next write.
    length: u64,
}

impl Journal {
    pub fn open(folder: &Path) -> Result<(Self, Vec<Change>), Diagnostic> {
        let path = folder.join(NAME);
        let (file, bytes) = lock_and_read(&path).map_err(|it| files::unwritable(&path, &it))?;
        let (changes, length) = parse(&bytes).map_err(|reason| {
            let path = shown(&path);
            Diagnostic::error("unreadable", message!(grade_journal_unreadable, path, reason))
        })?;
        Ok((Self { path, file, length: length as u64 }, changes))
    }

    pub fn append(&mut self, change: &Change) -> Result<(), Diagnostic> {
        let first = (self.length == 0).then_some(&Change::Format(FORMAT));
        let line = |change| serde_json::to_string(change).expect("it is plain data") + "\n";
        let text = String::from_iter(first.into_iter().chain([change]).map(line));
        self.write(&text).map_err(|error| files::unwritable(&self.path, &error))
    }

    fn write(&mut self, lines: &str) -> io::Result<()> {
        self.file.set_len(self.length)?;
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(lines.as_bytes())?;
        self.length += lines.len() as u64;
        self.file.sync_data()
    }
}

fn lock_and_read(path: &Path) -> io::Result<(File, Vec<u8>)> {
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    // Some network drives have no locks, which is no reason to refuse them.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        console::note(message!(grade_waiting, path = shown(path)));
        file.lock()?;
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok((file, bytes))
}

/// The changes, and how many bytes they take. A last line without its end was never finished.
pub fn parse(bytes: &[u8]) -> Result<(Vec<Change>, usize), Message> {
    let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let lines = (1..).zip(bytes[..length].split_inclusive(|&byte| byte == b'\n'));
    let read = |(number, line): (usize, _)| match serde_json::from_slice(line) {
        Ok(Change::Format(format)) if format > FORMAT => Err(message!(grade_journal_newer)),
        Ok(Change::Rows(rows)) if !rows.iter().all(|row| is_page_name(&row.name)) => {
            Err(message!(grade_journal_bad_page, number))
        }
        Ok(change) => Ok(change),
        Err(_) => Err(message!(grade_journal_damaged, number)),
    };
    Ok((lines.map(read).collect::<Result<_, _>>()?, length))
}

pub fn is_page_name(name: &str) -> bool {
    name.chars().all(|next| next.is_alphanumeric() || next == '-')
}
