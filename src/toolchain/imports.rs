//! The user's own files that a source needs beside it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::code::Code;
use super::{Language, open_source};
use crate::reading::parsed::Family;
use crate::reading::parsed::tokens::Named;

/// A file, or a package's folder.
pub struct Import {
    /// From the source's folder.
    pub name: String,
    pub path: PathBuf,
    /// Where the source first asks for it.
    pub line: usize,
}

/// Those that exist in `home`, each once.
pub fn imports(code: &Code, home: &Path) -> Vec<Import> {
    let (language, mut seen) = (code.language, HashSet::new());
    let find = |(written, line): Named| {
        let mut names = language.import_endings.iter().map(|ending| format!("{written}{ending}"));
        let name = names.find(|name| {
            let is_package = language.grammar.family == Family::Python && name == written;
            if is_package { home.join(name).is_dir() } else { home.join(name).is_file() }
        })?;
        let (path, is_itself) = (home.join(&name), name == code.name);
        // JavaScript names files, though it may leave their ending out.
        let name =
            if language.grammar.family == Family::JavaScript { written.to_owned() } else { name };
        (!is_itself).then_some(Import { name, path, line })
    };
    let named = (language.imports)(&code.tokens());
    named.into_iter().filter(|(name, _)| seen.insert(*name)).filter_map(find).collect()
}

/// The files that a source imports, directly or through one another. A package's are left out.
pub fn files_imported(source: &Path, language: Option<&'static Language>) -> Vec<PathBuf> {
    let Ok(code) = open_source(source, language) else { return Vec::new() };
    let (mut found, mut seen) = (Vec::new(), HashSet::from([source.canonicalize().ok()]));
    let mut unread = vec![(source.to_owned(), code)];
    while let Some((file, code)) = unread.pop() {
        for Import { path, .. } in imports(&code, file.parent().unwrap_or(&file)) {
            if seen.insert(path.canonicalize().ok())
                && let Ok(imported) = Code::open(&path, code.language)
            {
                found.push(path.clone());
                unread.push((path, imported));
            }
        }
    }
    found
}
