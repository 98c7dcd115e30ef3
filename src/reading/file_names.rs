//! The files that a solution may be opening instead of stdin and stdout.
//!
//! A name too many does no harm: the input is laid under these only for a solution that has
//! failed without reading stdin, and only in a folder of tilesim's.

use super::parsed::tokens::Token;
use super::parsed::{Grammar, Parsed};
use crate::runner::FileName;

const EXTENSIONS: [&str; 6] = ["txt", "in", "inp", "input", "dat", "out"];

fn has_extension(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(stem, own)| {
        !stem.is_empty() && EXTENSIONS.iter().any(|extension| own.eq_ignore_ascii_case(extension))
    })
}

/// Each literal that looks like a file's name, or is the first argument of a call that opens one.
pub fn in_source(text: &str, grammar: Grammar) -> Vec<FileName> {
    let tokens = Parsed::new(text, grammar).tokens();
    let opens =
        |word: &Token| ["open", "File", "stream"].iter().any(|part| word.text.contains(part));
    // Stdin that is mapped into memory shows no more sign of being read than stdin that is named.
    let mapped = tokens.iter().find(|token| token.text == "mmap");
    let mut names =
        Vec::from_iter(mapped.map(|token| FileName::new("/dev/stdin", Some(token.line))));
    for (index, token) in tokens.iter().enumerate() {
        let Some(name) = token.quoted().filter(|name| !name.is_empty()) else { continue };
        let is_opened = matches!(&tokens[..index], [.., first, second, bracket]
            if bracket.text == "(" && (opens(second) || opens(first)));
        if is_opened || has_extension(name) || name.starts_with("/dev/") {
            names.extend(spellings(name).map(|name| FileName::new(name, Some(token.line))));
        }
    }
    names
}

/// The same for a file of any kind, such as an executable.
pub fn in_bytes(bytes: &[u8]) -> Vec<FileName> {
    // Decoding all of an executable would take longer than the rest of a short check.
    let may_name = |stretch: &&[u8]| stretch.iter().any(|byte| b"./".contains(byte));
    let kept = Vec::from_iter(bytes.split(u8::is_ascii_control).filter(may_name)).join(&b' ');
    let text = String::from_utf8_lossy(&kept);
    let words = text.split(|next: char| !next.is_alphanumeric() && !"._-/\\:".contains(next));
    let names = words.filter(|word| has_extension(word) || *word == "/dev/stdin");
    names.flat_map(spellings).map(|name| FileName::new(name, None)).collect()
}

/// The file that Python, Node.js or Java says it could not find, which may have a composed name.
pub fn in_stderr(stderr: &str) -> Vec<FileName> {
    fn missing(line: &str) -> Option<&str> {
        let after = |start: &str| Some(line.split_once(start)?.1);
        let quoted = after("No such file or directory: ").or_else(|| after("or directory, open "));
        let of_java = || after("FileNotFoundException: ")?.rsplit_once(" (").map(|(name, _)| name);
        let name = quoted.map(|name| name.trim_matches(['\'', '"']));
        name.or_else(of_java).or_else(|| after("NoSuchFileException: "))
    }
    let names = stderr.lines().filter_map(missing).flat_map(spellings);
    names.map(|name| FileName::new(name, None)).collect()
}

/// A name with its backslashes taken as escapes, and as it is written.
fn spellings(written: &str) -> impl Iterator<Item = String> + use<> {
    let parts = written.split("\\\\").map(|part| part.replace("\\t", "\t").replace("\\n", "\n"));
    let unescaped = parts.collect::<Vec<_>>().join("\\");
    let raw = (unescaped != written).then(|| written.to_owned());
    [unescaped].into_iter().chain(raw)
}
