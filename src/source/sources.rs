use std::ops::Index;
use std::sync::{Arc, Mutex, PoisonError};

use super::file::Position;
use super::{Source, SourceId, Span};

/// The files of problems. A fault in one is shown beside any script or input, from any thread, so
/// they are kept for good and every `Sources` knows them.
static LASTING: Mutex<Vec<&'static Arc<Source>>> = Mutex::new(Vec::new());

/// Every text that a diagnostic may point into.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    own: Vec<Arc<Source>>,
    is_lasting: bool,
}

impl Sources {
    /// What is added to this one lasts.
    pub fn lasting() -> Self {
        Self { own: Vec::new(), is_lasting: true }
    }

    pub fn add(&mut self, source: Source) -> SourceId {
        if !self.is_lasting {
            self.own.push(Arc::new(source));
            return SourceId(self.own.len() as u32 - 1);
        }
        let mut lasting = LASTING.lock().unwrap_or_else(PoisonError::into_inner);
        let index = lasting.iter().position(|known| ***known == source).unwrap_or_else(|| {
            lasting.push(Box::leak(Box::new(Arc::new(source))));
            lasting.len() - 1
        });
        SourceId(SourceId::FIRST_LASTING + index as u32)
    }

    /// The source that is just like this one, if there is one already.
    pub fn find(&self, source: &Source) -> Option<SourceId> {
        self.own.iter().position(|known| **known == *source).map(|index| SourceId(index as u32))
    }

    pub fn has(&self, id: SourceId) -> bool {
        id.is_lasting() || (id.0 as usize) < self.own.len()
    }

    fn get(&self, id: SourceId) -> &Arc<Source> {
        match id.0.checked_sub(SourceId::FIRST_LASTING) {
            Some(index) => LASTING.lock().unwrap_or_else(PoisonError::into_inner)[index as usize],
            None => &self.own[id.0 as usize],
        }
    }

    /// A handle to a source that stays usable while more are added.
    pub fn share(&self, id: SourceId) -> Arc<Source> {
        Arc::clone(self.get(id))
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.source].text[span.bytes()]
    }

    /// The name of the span's source, and where in it the span starts.
    pub fn place(&self, span: Span) -> (&str, Position) {
        let source = &self[span.source];
        (&source.name, source.position(span.start()))
    }
}

impl Index<SourceId> for Sources {
    type Output = Source;

    fn index(&self, id: SourceId) -> &Source {
        self.get(id)
    }
}
