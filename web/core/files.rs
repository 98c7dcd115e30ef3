//! The files that a script can see: the editor's text, and the examples beside it.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};
use serde::Deserialize;
use tilesim::internals::catalog::{self, Listing};
use tilesim::internals::problem::Problem;
use tilesim::internals::source::{Files, Overlay, Source, Sources, is_script};

use crate::shown::Shown;

/// What the editor's text is called.
pub const MAIN: &str = "main.sim";
/// A problem of the library keeps its translation in the editor.
const MAIN_IN_KOREAN: &str = "main.ko.txt";

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../examples");

/// A problem of the library by its name, or the editor's by [`MAIN`].
#[derive(Clone, Deserialize, PartialEq)]
pub struct Chosen {
    name: String,
    script: String,
}

impl Chosen {
    pub fn open(&self) -> Result<Arc<Problem>, Shown> {
        let found = catalog::find(&self.name, &self.files(), &mut Vec::new());
        let problem = found.map_err(|errors| Shown::of(&errors, &Sources::default()))?;
        problem.check_has_game()?;
        Ok(problem)
    }

    pub fn files(&self) -> Arc<dyn Files> {
        around(&self.script)
    }
}

pub fn source(path: &str, text: &str) -> Source {
    Source { path: Some(path.into()), ..Source::new(path, text) }
}

pub fn around(script: &str) -> Arc<dyn Files> {
    static SOURCES: LazyLock<Vec<Arc<Source>>> = LazyLock::new(|| {
        let all = EXAMPLES.files().chain(EXAMPLES.dirs().flat_map(Dir::files));
        let read = |file: &File| Some(source(file.path().to_str()?, file.contents_utf8()?));
        all.filter_map(read).map(Arc::new).collect()
    });
    let names = catalog::names_in(script);
    let copied = Listing::all().find(|it| it.file.is_some() && Some(&it.names) == names.as_ref());
    let korean = copied.map(|it| source(MAIN_IN_KOREAN, &it.translation().text));
    let own = korean.into_iter().chain([source(MAIN, script)]).map(Arc::new);
    let texts = SOURCES.iter().cloned().chain(own);
    Arc::new(Overlay::new(texts.collect(), None))
}

/// The names of the scripts that are meant to be run.
pub fn examples() -> impl Iterator<Item = &'static str> {
    let names = EXAMPLES.files().filter_map(|file| file.path().to_str());
    names.filter(|name| is_script(name) && !name.starts_with('_'))
}

/// Of an example, or of a problem of the library.
pub fn text_of(name: &str) -> Option<&'static str> {
    let example = EXAMPLES.get_file(name).and_then(File::contents_utf8);
    example.or_else(|| Listing::named(name).ok()?.file)
}
