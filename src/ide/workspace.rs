//! What lies around a script, and places in it.

use std::ops::Range;
use std::sync::Arc;

use crate::catalog;
use crate::engine::Interrupt;
use crate::interpreter::Host;
use crate::message::Locale;
use crate::source::{Files, Source, Sources, Span};
use crate::view::Viewport;

#[derive(Clone)]
pub struct Workspace {
    /// What `include` and `load` see.
    pub files: Arc<dyn Files>,
    /// Stops a check or a run.
    pub interrupt: Interrupt,
    pub locale: Locale,
}

impl Workspace {
    pub(super) fn host(&self) -> Host {
        let viewport = Viewport { locale: self.locale, ..Viewport::default() };
        Host { interrupt: self.interrupt.clone(), viewport, ..catalog::host(self.files.clone()) }
    }
}

/// The place in a script that a question is about.
pub struct Cursor {
    pub workspace: Workspace,
    pub source: Source,
    pub offset: usize,
}

pub struct Location {
    pub source: Arc<Source>,
    pub bytes: Range<usize>,
}

impl Location {
    pub(super) fn of(span: Span, sources: &Sources) -> Self {
        Self { source: sources.share(span.source), bytes: span.bytes() }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}
