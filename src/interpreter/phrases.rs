//! The Korean of each string that a problem's code puts together for a reader.
//!
//! The strings themselves stay English, so no translation can change what the code does.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::values::Sequence;
use crate::engine::Fault;
use crate::message::{Locale, Message, Translation};

pub struct Phrases {
    translation: Arc<Translation>,
    /// By their English.
    made: FxHashMap<String, String>,
}

/// The entry of a translation for the noun of a `counted`.
pub fn counted_key(noun: &str) -> String {
    format!("{{count}} {noun}")
}

impl Phrases {
    /// `None` for a problem that has only its own words.
    pub fn by(translation: &Arc<Translation>) -> Option<Self> {
        let new = || Self { translation: Arc::clone(translation), made: FxHashMap::default() };
        (!translation.is_empty()).then(new)
    }

    pub fn of_text(&self, english: &str) -> Message {
        match self.made.get(english) {
            Some(korean) => Message::Translated([english.to_owned(), korean.clone()].into()),
            None => self.translation.plain(english),
        }
    }

    /// Each as it prints.
    pub fn of_values(&self, values: Sequence) -> Result<Vec<Message>, Fault> {
        values.iter().map(|value| Ok(self.of_text(&value.printed()?))).collect()
    }

    pub fn note(&mut self, message: &Message) {
        self.made.insert(message.english(), Locale::Korean.say(message));
    }

    /// Notes a string that the code has `written` with holes, and has put together from `parts`.
    pub fn note_filled(&mut self, english: &str, written: &str, parts: Vec<Message>) {
        let korean = self.translation.filled(written, &parts);
        let korean = korean.unwrap_or_else(|| Locale::Korean.say(Message::Joined(parts, "")));
        if korean != english {
            self.made.insert(english.to_owned(), korean);
        }
    }

    pub fn note_joined(&mut self, items: Vec<Message>, separator: &str) {
        let separator = self.translation.plain(separator);
        let parts = items.into_iter().flat_map(|item| [separator.clone(), item]).skip(1);
        self.note(&Message::Joined(parts.collect(), ""));
    }
}
