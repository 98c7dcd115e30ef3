//! In JSON a message is `{"en": …, "ko": …}`, or a string if it is the same in every language.
//! A page or a gradebook keeps it so, and `Locale::pick` makes it fit to be printed.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Locale, Message};

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words = Locale::ALL.map(|locale| (locale.code(), locale.say(self)));
        match words.iter().all(|(_, it)| *it == words[0].1) {
            true => serializer.serialize_str(&words[0].1),
            false => serializer.collect_map(words),
        }
    }
}

impl<'d> Deserialize<'d> for Message {
    fn deserialize<D: Deserializer<'d>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Stored {
            Same(String),
            Each(HashMap<String, String>),
        }
        Ok(match Stored::deserialize(deserializer)? {
            Stored::Same(text) => Self::Verbatim(text),
            Stored::Each(mut words) => {
                Self::in_each(|it| words.remove(it.code()).unwrap_or_default())
            }
        })
    }
}
