use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::{Diagnostic, shortened};
use crate::limits;
use crate::message::Argument;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Script,
    JudgeInput,
}

impl Kind {
    fn limit(self) -> usize {
        match self {
            Kind::Script => limits::SCRIPT_BYTES,
            Kind::JudgeInput => limits::INPUT_BYTES,
        }
    }

    /// Never reads more than the limit.
    pub fn read(self, name: &str, reader: impl Read) -> Result<Vec<u8>, Diagnostic> {
        let mut bytes = Vec::new();
        let read = reader.take(self.limit() as u64 + 1).read_to_end(&mut bytes);
        self.check_size(name, read.map_err(|error| unreadable(name, &error))?)?;
        Ok(bytes)
    }

    pub fn check_size(self, name: impl Argument, bytes: usize) -> Result<(), Diagnostic> {
        if bytes <= self.limit() {
            return Ok(());
        }
        let limit = limits::in_mib(self.limit());
        Err(Diagnostic::error("file-too-large", message!(file_too_large, name, limit)).help(
            match self {
                Kind::Script => message!(script_too_large_help),
                Kind::JudgeInput => message!(input_too_large_help, limit),
            },
        ))
    }
}

/// One decoded text. Its lines end in `\n` alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: String,
    /// `None` for text that is no file's, such as stdin.
    pub path: Option<PathBuf>,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let mut text: String = text.into();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Self { name: name.into(), path: None, text }
    }

    pub fn read(name: &str, reader: impl Read, kind: Kind) -> Result<Self, Diagnostic> {
        Self::decode(name, &kind.read(name, reader)?, kind)
    }

    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    pub fn decode(name: &str, bytes: &[u8], kind: Kind) -> Result<Self, Diagnostic> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        // In a judge's input such bytes can only be a pasted title, or a value that is refused.
        if malformed && kind == Kind::Script {
            let line = text.split('\u{fffd}').next().unwrap_or_default().split('\n').count();
            return Err(Diagnostic::error("not-utf-8", message!(file_not_utf8, name, line)));
        }
        Ok(Self::new(name, text))
    }

    /// Where a path that this text names leads: it starts from the text's own folder.
    pub fn resolve(&self, path: &str) -> PathBuf {
        self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).join(path)
    }

    pub fn position(&self, offset: usize) -> Position {
        let before = &self.text[..offset];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        Position {
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
        }
    }
}

/// Counted from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// The line that holds an offset, without its end.
pub fn line_around(text: &str, offset: usize) -> Range<usize> {
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    start..text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

pub fn unreadable(name: &str, error: &io::Error) -> Diagnostic {
    let name = shortened(name, 300);
    let (message, help) = match error.kind() {
        io::ErrorKind::NotFound => (message!(file_missing, name), message!(file_missing_help)),
        io::ErrorKind::IsADirectory => {
            (message!(file_is_folder, name), message!(file_is_folder_help))
        }
        _ => (
            message!(file_unreadable, name, reason = error.to_string()),
            message!(file_unreadable_help),
        ),
    };
    Diagnostic::error("unreadable", message).help(help)
}

pub fn is_script(path: impl AsRef<Path>) -> bool {
    path.as_ref().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("sim"))
}

/// A path as reports give it: with `/` on every system, where Windows would mix that with `\`.
pub fn shown(path: impl AsRef<Path>) -> String {
    let bytes = path.as_ref().as_os_str().as_encoded_bytes();
    Vec::from_iter(bytes.split(|&byte| byte == MAIN_SEPARATOR as u8).map(legible)).join("/")
}

/// Text that is only to be shown. Lines that are not UTF-8 are read as Korean Windows writes them.
pub fn legible(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let read = |line| match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => encoding_rs::EUC_KR.decode_without_bom_handling(line).0,
    };
    lines.map(read).collect()
}
