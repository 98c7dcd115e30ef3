//! What a file among the submissions is, by its name and its text.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::cli::grade::index;
use crate::message::Message;
use crate::source::shown;
use crate::toolchain::{Code, Language, imports, language_in, language_of, open_source};
use crate::view::PAGE_MARK;

#[derive(Clone, PartialEq, Eq)]
pub enum FileKind {
    Folder,
    /// A source that could be a whole solution.
    Program,
    /// A source with no `main`, or a script with no input or output. It may be a failed solution.
    Part,
    /// A source that tests or installs another.
    Test,
    /// Code in a file whose name does not give its language.
    Unnamed(&'static Language),
    /// Likely a solution, with the reason why it cannot be judged.
    Unusable(Message),
    /// Such as a report or a picture. It may be all that a student has handed in.
    Document,
    /// What a project has besides its source. A beginner may hand in only that.
    Byproduct,
    /// Nobody's submission.
    Clutter,
}

const TOOL_FOLDERS: &str =
    "__macosx __pycache__ node_modules site-packages cmakefiles venv x64 $recycle.bin";
/// What tools leave in a folder of their own, whatever it is called.
const TOOL_MARKS: [&str; 4] = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "CACHEDIR.TAG"];

const CLUTTER_NAMES: &str = "readme license makefile cmakelists requirements notes input output \
    sample samples test tests data docs counterexamples problem statement 문제 thumbs desktop \
    build out obj debug release target dist gradle gradlew mvnw module-info package-info pch \
    stdafx __init__ conftest index";
const CLUTTER_EXTENSIONS: &str = "in out ans sim stderr csv tsv xlsx json jsonl css xml yml yaml \
    toml lock ini cfg log iml filters user gradle kts properties bat sh";
const BYPRODUCT_EXTENSIONS: &str = "h hpp o obj class pyc exe pdb jar sln vcxproj";
/// In the name of a document, one of these says that it goes with a program.
const REPORT_WORDS: [&str; 7] =
    ["report", "result", "screenshot", "보고서", "레포트", "결과", "스크린샷"];

const FOREIGN_LANGUAGES: &str = "cs go rb swift php ts scala dart lua pas hs r ipynb";
const FOREIGN_ARCHIVES: &str = "7z rar egg alz gz bz2 xz zst";

/// One of these is in every script that reads an input or prints an answer.
const SCRIPT_SIGNS: [&str; 7] =
    ["input", "stdin", "open", "print", "stdout", "console", "readFileSync"];
const TEST_SIGNS: [&str; 6] = ["unittest", "pytest", "doctest", "junit", "gtest", "setuptools"];

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|known| known == word.to_lowercase())
}

pub fn stem(path: &Path) -> String {
    shown(path.file_stem().unwrap_or_default())
}

/// By its name alone.
pub fn is_tool_folder(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("cmake-build-") || is_among(name, TOOL_FOLDERS)
}

pub fn has_source(folder: &Path) -> bool {
    fs::read_dir(folder).into_iter().flatten().flatten().any(|it| language_of(&it.path()).is_some())
}

/// Whether a folder is a build's or a virtual environment's. A mark does not count beside a
/// source, since some students build right there.
pub fn is_marked_by_tool(folder: &Path) -> bool {
    let is_environment = |parent: &Path| parent.join(TOOL_MARKS[0]).exists();
    (TOOL_MARKS.iter().any(|mark| folder.join(mark).exists()) && !has_source(folder))
        || (folder.parent().is_some_and(is_environment)
            && is_among(&stem(folder), "bin scripts lib lib64"))
}

/// Such as `README.md`, `input2.txt` or `tests`.
pub fn has_clutter_name(path: &Path) -> bool {
    let stem = stem(path);
    let bare = stem.trim_end_matches(|last: char| last.is_ascii_digit());
    is_among(bare.trim_start_matches("sample_"), CLUTTER_NAMES)
}

/// Whether a source has the name that a project gives to its solution.
pub fn has_main_name(path: &Path) -> bool {
    is_among(&stem(path), "main solution sol index")
}

pub fn has_report_name(path: &Path) -> bool {
    REPORT_WORDS.iter().any(|word| stem(path).to_lowercase().contains(word))
}

/// Whether a source could stand alone, by the look of it.
pub fn is_self_contained(path: &Path) -> bool {
    open_source(path, None).is_ok_and(|code| language_in(&code.text).is_some())
}

/// Also gives the files and folders that it imports.
pub fn of_file(path: &Path) -> (FileKind, Vec<PathBuf>) {
    if language_of(path).is_some() {
        // Judging it will say why it cannot be read.
        return open_source(path, None)
            .map_or((FileKind::Program, Vec::new()), |it| of_source(path, &it));
    }
    let extension = shown(path.extension().unwrap_or_default());
    let kind = match () {
        () if is_among(&extension, CLUTTER_EXTENSIONS) => FileKind::Clutter,
        () if is_among(&extension, BYPRODUCT_EXTENSIONS) => FileKind::Byproduct,
        () if is_among(&extension, FOREIGN_LANGUAGES) => {
            FileKind::Unusable(message!(submission_foreign_language, extension))
        }
        () if is_among(&extension, FOREIGN_ARCHIVES) => {
            FileKind::Unusable(message!(submission_foreign_archive, extension))
        }
        () => of_unknown(path),
    };
    (kind, Vec::new())
}

fn of_source(path: &Path, code: &Code) -> (FileKind, Vec<PathBuf>) {
    let imported = imports(code, path.parent().unwrap_or(path));
    let imported = Vec::from_iter(imported.into_iter().map(|import| import.path));
    let is_whole = match code.language.runtime.is_interpreted() {
        true => code.has_word(&SCRIPT_SIGNS) || !imported.is_empty(),
        false => code.has_word(&["main", "_tmain"]),
    };
    let name = stem(path).to_lowercase();
    let is_test = (name.contains("test") || name == "setup")
        && (code.has_word(&TEST_SIGNS) || (name != "test" && !imported.is_empty()));
    let drives_main = imported.iter().any(|it| stem(it) == "main");
    let kind = match () {
        () if is_test || drives_main => FileKind::Test,
        () if is_whole => FileKind::Program,
        () if has_clutter_name(path) && name != "test" && !has_main_name(path) => FileKind::Clutter,
        () => FileKind::Part,
    };
    (kind, imported)
}

fn of_unknown(path: &Path) -> FileKind {
    const START_BYTES: u64 = 256 << 10;
    let mut start = Vec::new();
    let read = File::open(path).and_then(|it| it.take(START_BYTES).read_to_end(&mut start));
    if let Err(error) = read {
        return FileKind::Unusable(message!(submission_unreadable, reason = error.to_string()));
    }
    let text = encoding_rs::UTF_8.decode(&start).0;
    let is_data = text.contains(char::is_numeric) && !text.contains(char::is_alphabetic);
    match language_in(&text).filter(|_| !text.contains('\0')) {
        _ if [PAGE_MARK, index::MARK].iter().any(|mark| text.contains(mark)) => FileKind::Clutter,
        Some(language) if !stem(path).eq_ignore_ascii_case("readme") => FileKind::Unnamed(language),
        _ if has_clutter_name(path) || is_data => FileKind::Clutter,
        _ => FileKind::Document,
    }
}
