use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::stress::process::{Limits, Order};

/// How to start a program.
#[derive(Clone, Default)]
pub struct Launch {
    words: Vec<OsString>,
    environment: Vec<(String, OsString)>,
    /// Copied into each run's folder, where they find the input beside them.
    scripts: Vec<PathBuf>,
}

impl Launch {
    pub fn of(words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self::default().with_all(words)
    }

    pub fn with(self, word: impl Into<OsString>) -> Self {
        self.with_all([word])
    }

    pub fn with_all(mut self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    pub fn with_script(self, script: &Path) -> Self {
        self.beside(script).with(Path::new(".").join(script.file_name().unwrap_or_default()))
    }

    /// For a module that the script imports.
    pub fn beside(mut self, module: &Path) -> Self {
        self.scripts.push(module.to_owned());
        self
    }

    pub fn with_variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.environment.push((name.to_owned(), value.into()));
        self
    }

    /// Adds folders to the end of a search path such as PYTHONPATH.
    pub fn with_search_path(self, name: &str, folders: impl IntoIterator<Item = PathBuf>) -> Self {
        let own = std::env::var_os(name).unwrap_or_default();
        let all = std::env::split_paths(&own).flat_map(std::path::absolute).chain(folders);
        self.with_variable(name, std::env::join_paths(all).unwrap_or_default())
    }

    pub fn program(&self) -> String {
        self.words[0].to_string_lossy().into_owned()
    }

    pub fn copy_scripts_into(&self, folder: &Path) -> io::Result<()> {
        let copy = |script: &PathBuf| {
            fs::copy(script, folder.join(script.file_name().unwrap_or_default())).map(drop)
        };
        self.scripts.iter().try_for_each(copy)
    }

    /// To be run in the user's folder, with nothing on stdin.
    pub fn order(&self, scratch: &Path, limits: Limits) -> Order {
        Order {
            words: self.words.clone(),
            environment: self.environment.clone(),
            folder: None,
            scratch: scratch.into(),
            stdin: None,
            limits,
        }
    }
}
