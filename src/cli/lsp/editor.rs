//! What is known of the editor, and how its URLs map to tilesim's sources.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use lsp_types::{TextDocumentPositionParams, Url};

use super::Reply;
use super::client::Client;
use super::lines::Lines;
use crate::cli::files;
use crate::engine::Interrupt;
use crate::ide::{Cursor, Location, Workspace};
use crate::message::Message;
use crate::source::{Files, Kind, Overlay, Source, shown};
use crate::system::Disk;

#[derive(Clone, Default)]
pub struct Editor {
    pub client: Client,
    open: BTreeMap<Url, Document>,
    /// Those of the workspace.
    pub folders: Vec<PathBuf>,
}

#[derive(Clone)]
struct Document {
    source: Arc<Source>,
    version: Option<i32>,
    has_crlf: bool,
}

impl Editor {
    pub fn put(&mut self, uri: &Url, text: &str, version: Option<i32>) {
        let path = uri.to_file_path().ok().filter(|_| uri.scheme() == "file");
        let name = path.as_ref().map_or_else(|| uri.to_string(), |path| self.name_of(path));
        let source = Arc::new(Source { path, ..Source::new(name, text) });
        let has_crlf = text.contains("\r\n");
        self.open.insert(uri.clone(), Document { source, version, has_crlf });
    }

    pub fn say(&self, message: impl Borrow<Message>) -> String {
        self.client.locale.say(message)
    }

    /// As the command would call it in the workspace.
    fn name_of(&self, path: &Path) -> String {
        let inside = self.folders.iter().find_map(|folder| path.strip_prefix(folder).ok());
        shown(inside.unwrap_or(path))
    }

    pub fn close(&mut self, uri: &Url) {
        self.open.remove(uri);
    }

    pub fn version(&self, uri: &Url) -> Option<i32> {
        self.open.get(uri)?.version
    }

    pub fn line_end(&self, uri: &Url) -> &'static str {
        if self.open.get(uri).is_some_and(|document| document.has_crlf) { "\r\n" } else { "\n" }
    }

    /// The open ones that another file may change the meaning of.
    pub fn dependents(&self) -> impl Iterator<Item = &Url> {
        let names_file = |text: &str| text.contains("include") || text.contains(".sim\"");
        self.open.iter().filter(move |(_, it)| names_file(&it.source.text)).map(|(uri, _)| uri)
    }

    /// The scripts of the workspace that may include another.
    pub fn includers(&self) -> Vec<Source> {
        let paths = files::find_scripts(&self.folders, &['.']).unwrap_or_default();
        let saved = paths.into_iter().filter_map(|path| Disk.open(&path, Kind::Script).ok());
        let saved =
            saved.filter(|it| it.text.contains("include")).filter_map(|it| self.uri_of(&it));
        saved.chain(self.dependents().cloned()).filter_map(|uri| self.source(&uri).ok()).collect()
    }

    /// The buffer, or else the file.
    pub fn source(&self, uri: &Url) -> Reply<Source> {
        let Some(Document { source, .. }) = self.open.get(uri) else {
            let path =
                uri.to_file_path().map_err(|()| message!(lsp_not_open, uri = uri.as_str()))?;
            let source = Disk.open(&path, Kind::Script).map_err(|error| error.message.clone())?;
            return Ok(Source { name: self.name_of(&path), ..source });
        };
        let size = Kind::Script.check_size(&source.name, source.text.len());
        size.map(|()| Source::clone(source)).map_err(|error| error.message.clone())
    }

    pub fn cursor(&self, place: &TextDocumentPositionParams) -> Reply<Cursor> {
        let source = self.source(&place.text_document.uri)?;
        let offset = Lines::of(&source.text).offset(place.position);
        Ok(Cursor { workspace: self.workspace(), source, offset })
    }

    /// The disk, with the buffers in the place of their files.
    pub fn workspace(&self) -> Workspace {
        let buffers = self.open.values().map(|it| Arc::clone(&it.source)).collect();
        let files = Arc::new(Overlay::new(buffers, Some(Disk::shared())));
        Workspace { files, interrupt: Interrupt::default(), locale: self.client.locale }
    }

    /// The same for every spelling of one file's path.
    pub fn uri_of(&self, source: &Source) -> Option<Url> {
        let identity = Disk.identity(source);
        let open = self.open.iter().find(|(_, it)| Disk.identity(&it.source) == identity);
        open.map(|(uri, _)| uri.clone()).or_else(|| {
            let uri = Url::from_file_path(path::absolute(source.path.as_ref()?).ok()?).ok()?;
            // Parsing resolves each `..`.
            Url::parse(uri.as_str()).ok()
        })
    }

    /// `None` in a text that is no file, such as a problem of the library.
    pub fn locate(&self, Location { source, bytes }: &Location) -> Option<lsp_types::Location> {
        let range = Lines::of(&source.text).range(bytes.clone());
        Some(lsp_types::Location::new(self.uri_of(source)?, range))
    }
}
