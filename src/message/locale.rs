//! The languages that tilesim speaks.

use std::borrow::Borrow;

use serde_json::Value;

use super::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    Korean,
}

impl Locale {
    /// In the order of the folders in `build.rs`.
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// For a tag such as `ko-KR` or `ko_KR.UTF-8`. English stands in for every other language.
    pub fn of_tag(tag: &str) -> Self {
        let code = tag.split(['-', '_', '.']).next().unwrap_or_default();
        Self::ALL.into_iter().find(|it| it.code().eq_ignore_ascii_case(code)).unwrap_or_default()
    }

    pub fn say(self, message: impl Borrow<Message>) -> String {
        const USUAL_LENGTH: usize = 128;
        let mut words = String::with_capacity(USUAL_LENGTH);
        message.borrow().write(self, &mut words);
        words
    }

    /// The JSON with each of its messages in this language alone.
    pub fn pick(self, json: Value) -> Value {
        match json {
            Value::Array(items) => items.into_iter().map(|it| self.pick(it)).collect(),
            Value::Object(mut words) if words.keys().eq(Self::ALL.map(Self::code)) => {
                words[self.code()].take()
            }
            Value::Object(fields) => {
                fields.into_iter().map(|(key, it)| (key, self.pick(it))).collect()
            }
            plain => plain,
        }
    }
}

#[test]
fn a_tag_is_known_by_its_language_alone() {
    let korean = ["ko", "ko-KR", "ko_KR.UTF-8", "KO"].map(Locale::of_tag);
    let others = ["", "C", "en-US", "kok-IN", "ja_JP"].map(Locale::of_tag);
    assert_eq!((korean, others), ([Locale::Korean; 4], [Locale::English; 5]));
}
