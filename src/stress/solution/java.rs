//! Java ties a file's name to its public class, and a class's name to its package. Students' files
//! follow neither, so both are worked out.

use std::path::Path;

use walkdir::WalkDir;

use super::languages::Workshop;
use super::{Launch, Unusable};

/// Less than other languages get, since Java takes seconds to overflow a larger stack.
const STACK: &str = "-Xss64m";
/// For a quick start, and no statistics file in the temporary folder.
const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

pub(super) fn build(workshop: &Workshop, name: &str) -> Result<Launch, Unusable> {
    let public = public_class(workshop.text);
    let name = format!("{}.java", public.unwrap_or_else(|| &name[..name.len() - ".java".len()]));
    let options = QUICK.map(|option| format!("-J{option}"));
    let compiler = Launch::of(
        ["javac", "-encoding", "UTF-8", "-nowarn", "-d", "classes", &name]
            .map(str::to_owned)
            .into_iter()
            .chain(options),
    );
    let install = "install a JDK: `apt install default-jdk` on Linux, or Temurin from adoptium.net";
    workshop.compile(&name, &with_unicode_names(compiler), install)?;

    let classes = workshop.folder.join("classes");
    let main = main_class(&classes, public.unwrap_or("Main")).ok_or_else(|| {
        Unusable::DoesNotCompile(
            "no class has a `public static void main(String[] args)`".to_owned(),
        )
    })?;
    let launch = Launch::of(
        ["java", STACK, "-DONLINE_JUDGE=1", "-Dfile.encoding=UTF-8"].into_iter().chain(QUICK),
    );
    Ok(with_unicode_names(launch.with("-cp").with(classes).with(main)))
}

/// On Linux Java encodes file names as the locale says, and the default one has no Korean.
fn with_unicode_names(launch: Launch) -> Launch {
    if cfg!(target_os = "linux") { launch.with_variable("LC_ALL", "C.UTF-8") } else { launch }
}

/// The name of the public type at the top level.
fn public_class(text: &str) -> Option<&str> {
    let is_wordy = |character: char| character.is_alphanumeric() || matches!(character, '_' | '$');
    let (mut rest, mut depth) = (text, 0);
    let (mut is_public, mut is_named_next) = (false, false);
    while let Some(first) = rest.chars().next() {
        let through = |from: usize, end: &str| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let length = match first {
            '/' if rest.starts_with("//") => through(2, "\n"),
            '/' if rest.starts_with("/*") => through(2, "*/"),
            '"' if rest.starts_with("\"\"\"") => through(3, "\"\"\""),
            '"' | '\'' => literal_length(rest, first),
            _ if is_wordy(first) => rest.find(|next| !is_wordy(next)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        match &rest[..length] {
            "{" => depth += 1,
            "}" => depth -= 1,
            word if is_named_next && is_wordy(first) => return Some(word),
            "public" => is_public = depth == 0,
            "class" | "interface" | "enum" | "record" => is_named_next = is_public && depth == 0,
            _ => {}
        }
        rest = &rest[length..];
    }
    None
}

fn literal_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let is_end = |&(_, character): &(usize, char)| {
        let ends = character == '\n' || (character == quote && !is_escaped);
        is_escaped = character == '\\' && !is_escaped;
        ends
    };
    text.char_indices().skip(1).find(is_end).map_or(text.len(), |(index, _)| index + 1)
}

/// The full name of a compiled class that has a `main`: the preferred one, if it does.
fn main_class(classes: &Path, preferred: &str) -> Option<String> {
    // As a class file's table of constants spells the method's name and its type.
    const SIGNS: [&[u8]; 2] = [b"\x01\x00\x04main", b"([Ljava/lang/String;)V"];
    let has_main = |path: &Path| {
        std::fs::read(path).is_ok_and(|bytes| {
            SIGNS.iter().all(|sign| bytes.windows(sign.len()).any(|window| window == *sign))
        })
    };
    let files = WalkDir::new(classes)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(walkdir::DirEntry::into_path);
    let file = files
        .filter(|path| has_main(path))
        .min_by_key(|path| path.file_stem().is_none_or(|stem| stem != preferred))?;
    Some(
        file.with_extension("")
            .strip_prefix(classes)
            .ok()?
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "."),
    )
}
