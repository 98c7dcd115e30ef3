//! Unpacks what students hand in. Nothing in an archive may choose where it goes, or fill the disk.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use flate2::read::GzDecoder;

use super::kind::is_tool_folder;
use crate::message::Message;
use crate::source::legible;
use crate::toolchain::language_of;

/// For one archive with all those inside it.
const MOST_BYTES: u64 = 1 << 30;
const MOST_FILES: usize = 100_000;
/// Of a larger file only the name matters, unless it is an archive.
const LARGEST_SOURCE: u64 = 4 << 20;

#[derive(Clone, Copy)]
pub enum Format {
    Zip,
    Tar,
    GzippedTar,
}

impl Format {
    /// Also gives the name without its ending, which is that of the folder that it usually becomes.
    pub fn of(name: &str) -> Option<(Self, &str)> {
        let endings = [
            (".zip", Self::Zip),
            (".tar", Self::Tar),
            (".tar.gz", Self::GzippedTar),
            (".tgz", Self::GzippedTar),
        ];
        endings.into_iter().find_map(|(ending, format)| {
            let (stem, own) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
            own.eq_ignore_ascii_case(ending).then_some((format, stem))
        })
    }
}

/// How much more may be unpacked.
pub struct Room {
    bytes: u64,
    files: usize,
}

impl Default for Room {
    fn default() -> Self {
        Self { bytes: MOST_BYTES, files: MOST_FILES }
    }
}

/// A solution or an archive that could not be unpacked, and why.
pub type Loss = (PathBuf, Message);

struct Unpacker<'u> {
    folder: &'u Path,
    room: &'u mut Room,
    losses: Vec<Loss>,
}

pub fn unpack(
    archive: &Path,
    format: Format,
    folder: &Path,
    room: &mut Room,
) -> io::Result<Vec<Loss>> {
    let file = BufReader::new(File::open(archive)?);
    fs::create_dir_all(folder)?;
    let mut unpacker = Unpacker { folder, room, losses: Vec::new() };
    match format {
        Format::Zip => unpacker.zip(file),
        Format::Tar => unpacker.tar(file),
        // Even what is skipped must be read, so the stream itself is capped.
        Format::GzippedTar => unpacker.tar(GzDecoder::new(file).take(MOST_BYTES)),
    }?;
    Ok(unpacker.losses)
}

impl Unpacker<'_> {
    fn zip(&mut self, file: BufReader<File>) -> io::Result<()> {
        let mut zip = zip::ZipArchive::new(file)?;
        for index in 0..zip.len() {
            let raw = zip.by_index_raw(index)?;
            let (name, is_link, size) = (legible(raw.name_raw()), raw.is_symlink(), raw.size());
            drop(raw);
            if !is_link {
                self.add(&name, size, zip.by_index(index).map_err(io::Error::from))?;
            }
        }
        Ok(())
    }

    fn tar(&mut self, stream: impl Read) -> io::Result<()> {
        for member in tar::Archive::new(stream).entries()? {
            let member = member?;
            let (kind, name) = (member.header().entry_type(), legible(&member.path_bytes()));
            if kind.is_dir() {
                self.add(&(name + "/"), 0, Ok(member))?;
            } else if kind.is_file() {
                self.add(&name, member.size(), Ok(member))?;
            }
        }
        Ok(())
    }

    /// Fails only if there is no more room.
    fn add(&mut self, name: &str, size: u64, contents: io::Result<impl Read>) -> io::Result<()> {
        let is_plain =
            |part: &&str| Path::new(part).components().eq([Component::Normal(part.as_ref())]);
        let parts = Vec::from_iter(name.split(['/', '\\']).filter(is_plain));
        // A tool's folder is left empty.
        let kept =
            parts.iter().position(|part| is_tool_folder(part)).map_or(parts.len(), |at| at + 1);
        let is_folder = kept < parts.len() || name.ends_with(['/', '\\']);
        let (inner, is_archive) = (PathBuf::from_iter(&parts[..kept]), Format::of(name).is_some());
        let path = self.folder.join(&inner);
        let is_too_large = size > LARGEST_SOURCE && !is_archive;
        let size = if is_too_large || is_folder { 0 } else { size };
        let no_room = || io::Error::from(message!(archive_too_large));
        self.room.bytes = self.room.bytes.checked_sub(size).ok_or_else(no_room)?;
        self.room.files =
            self.room.files.checked_sub(usize::from(!path.exists())).ok_or_else(no_room)?;

        let is_source = language_of(&inner).is_some();
        let written = match () {
            () if is_folder => fs::create_dir_all(&path),
            () if is_too_large && is_source => {
                Err(io::Error::from(message!(archive_source_too_large)))
            }
            () => contents.and_then(|contents| write(&path, contents.take(size))),
        };
        if let Err(error) = written {
            let _ = fs::remove_file(&path);
            self.losses.extend((is_source || is_archive).then(|| (inner, Message::from(&error))));
        }
        Ok(())
    }
}

fn write(path: &Path, mut contents: io::Take<impl Read>) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    io::copy(&mut contents, &mut File::create(path)?)?;
    // A zip's checksum is compared only once its end has been read.
    contents.into_inner().read(&mut [0]).map(drop)
}
