//! What tilesim says, as data: an id with named arguments. It becomes words only when it is shown.

mod argument;
mod entry;
mod error;
mod json;
mod locale;
mod particles;
mod wording;

/// An [`Entry`] for each message of `messages/en`, which `build.rs` writes.
// `#[expect]` would make the compiler search the whole crate once for each entry.
#[allow(non_upper_case_globals, reason = "an id is spelt as in its file")]
#[cfg_attr(not(feature = "native"), allow(dead_code, reason = "many are the command's"))]
pub mod entries {
    use std::ops::Range;

    use super::Entry;
    use super::wording::File;

    include!(concat!(env!("OUT_DIR"), "/entries.rs"));
}

use std::sync::Arc;

pub use argument::Argument;
pub use entry::Entry;
pub use error::MessageError;
pub use locale::Locale;
pub use translation::Translation;

/// Makes a [`Message`], as in `message!(no_such_robot, number, count = robots.len())`. It does not
/// compile unless the id is in `messages/en` and has just these arguments, its attributes' included.
///
/// A diagnostic's own label and help are the attributes `.label` and `.help` of its message.
macro_rules! message {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: () = assert!(
            $crate::message::entries::$id.takes(&[$(stringify!($name)),*]),
            concat!("these are not the arguments of `", stringify!($id), "`")
        );
        $crate::message::Message::Entry(
            &$crate::message::entries::$id,
            vec![$((stringify!($name), message!(@argument $name $($value)?))),*],
        )
    }};
    (@argument $name:ident) => { message!(@argument $name $name) };
    (@argument $name:ident $value:expr) => {{
        #[allow(unused_imports, reason = "the caller may have imported it")]
        use $crate::message::Argument as _;
        $value.to_argument()
    }};
}

/// The words of a message, as in `say!(locale, no_such_robot, number)`.
macro_rules! say {
    ($locale:expr, $($message:tt)+) => { $locale.say(message!($($message)+)) };
}

// It uses the macros above.
mod translation;

/// It has no `Display`, so that nothing can be shown without the choice of a [`Locale`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Message {
    Entry(&'static Entry, Vec<(&'static str, Message)>),
    /// The same in every language: code, a name, or the user's own words.
    Verbatim(String),
    /// Words that are ready, for each of `Locale::ALL`.
    Translated(Arc<[String; Locale::ALL.len()]>),
    Number(i128),
    /// Messages with a separator between them.
    Joined(Vec<Message>, &'static str),
}

impl Message {
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::Verbatim(text.into())
    }

    /// What `words` gives for each language.
    pub fn in_each(words: impl FnMut(Locale) -> String) -> Self {
        Self::Translated(Locale::ALL.map(words).into())
    }

    /// For what programs read.
    pub fn english(&self) -> String {
        Locale::English.say(self)
    }

    /// With its words changed in every language.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        match self {
            Self::Verbatim(text) => Self::Verbatim(change(text)),
            other => Self::in_each(|locale| change(&locale.say(other))),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn joined(items: impl IntoIterator<Item = impl Argument>, separator: &'static str) -> Self {
        Self::Joined(items.into_iter().map(|item| item.to_argument()).collect(), separator)
    }

    /// `a; b; c`.
    pub fn clauses(items: Vec<Self>) -> Self {
        let both = |first: Self, second: Self| {
            message!(list_clauses, first = first.moved(), second = second.moved())
        };
        items.into_iter().reduce(both).unwrap_or_default()
    }

    /// `a, b and c`.
    pub fn all_of(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::listed(items, |others, last| message!(list_and, others, last))
    }

    /// `a, b or c`.
    pub fn any_of(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::listed(items, |others, last| message!(list_or, others, last))
    }

    /// `` `a`, `b` or `c` ``.
    pub fn choices(items: impl IntoIterator<Item = impl std::fmt::Display>) -> Self {
        Self::any_of(items.into_iter().map(|item| format!("`{item}`")))
    }

    fn listed(items: impl IntoIterator<Item = impl Argument>, end: fn(Self, Self) -> Self) -> Self {
        let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_argument()));
        match items.pop() {
            Some(last) if !items.is_empty() => end(Self::Joined(items, ", "), last),
            only => only.unwrap_or_default(),
        }
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

#[cfg(test)]
mod tests {
    use super::Message;

    #[test]
    fn a_list_ends_with_its_conjunction() {
        let lists = [0, 1, 2, 3].map(|length| Message::all_of(1..=length).to_string());
        assert_eq!(lists, ["", "1", "1 and 2", "1, 2 and 3"]);
        assert_eq!(Message::choices(["a", "b"]).to_string(), "`a` or `b`");
    }

    #[test]
    fn attributes_share_the_arguments_of_their_message() {
        let message = message!(misplaced_word, word = "fn", place = "here");
        assert_eq!(message.to_string(), "`fn` can stand only here");
        assert_eq!(message.attribute(".help").unwrap().to_string(), "put it here, or remove it");
        assert_eq!(message.attribute(".label"), None);
    }

    #[test]
    fn an_argument_is_shown_as_it_is() {
        let message = message!(list_and, others = i64::MAX, last = "{ $others }\n  \u{2068}");
        assert_eq!(message.to_string(), "9223372036854775807 and { $others }\n  \u{2068}");
    }
}
