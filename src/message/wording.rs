//! Puts a message into words, with Fluent.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use thousands::Separable;

use super::particles::write_agreeing;
use super::{Locale, Message};

/// A Fluent file in each language. One is parsed when a message of it is first shown, so that
/// tilesim starts fast.
pub struct File {
    texts: [&'static str; Locale::ALL.len()],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Locale::ALL.len()],
}

impl File {
    pub const fn new(texts: [&'static str; Locale::ALL.len()]) -> Self {
        Self { texts, bundles: [const { OnceLock::new() }; _] }
    }

    fn bundle(&self, locale: Locale) -> &FluentBundle<FluentResource> {
        self.bundles[locale as usize].get_or_init(|| {
            let language = locale.code().parse().expect("it is a language");
            let mut bundle = FluentBundle::new_concurrent(vec![language]);
            // The marks around each hole show where a particle may follow.
            bundle.set_use_isolating(locale == Locale::Korean);
            bundle.add_builtins().expect("the bundle is new");
            bundle.add_function("GROUPED", grouped).expect("the bundle is new");
            let resource = FluentResource::try_new(self.texts[locale as usize].to_owned());
            bundle.add_resource_overriding(resource.expect("build.rs has parsed it"));
            bundle
        })
    }
}

/// `GROUPED($count)` gives `1,000,000`.
fn grouped<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(number)] => number.as_string().separate_with_commas().into(),
        [FluentValue::String(digits)] => digits.separate_with_commas().into(),
        _ => FluentValue::Error,
    }
}

/// One message of a Fluent file, with its holes still open.
pub struct Entry {
    pub id: &'static str,
    pub(super) arguments: &'static [&'static str],
    pub(super) file: &'static File,
    /// Each has an id such as `bad_range.help`, and shares these arguments.
    pub(super) attributes: &'static [Entry],
}

impl Entry {
    /// Its words, with `{name}` where each argument goes.
    pub fn template(&'static self) -> Message {
        let hole = |&name| (name, Message::Verbatim(format!("{{{name}}}")));
        Message::Entry(self, self.arguments.iter().map(hole).collect())
    }

    fn pattern(&self, locale: Locale) -> &'static Pattern<&'static str> {
        let bundle = self.file.bundle(locale);
        let attribute = || {
            let (id, name) = self.id.split_once('.')?;
            Some(bundle.get_message(id)?.get_attribute(name)?.value())
        };
        let pattern = bundle.get_message(self.id).and_then(|message| message.value());
        pattern.or_else(attribute).expect("build.rs has listed it")
    }

    fn formatted(&self, locale: Locale, arguments: &[(&str, Message)]) -> String {
        let arguments =
            arguments.iter().map(|(name, value)| (*name, value.to_fluent(locale))).collect();
        let errors = &mut Vec::new();
        let words =
            self.file.bundle(locale).format_pattern(self.pattern(locale), Some(&arguments), errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        words.into_owned()
    }

    /// Whether these are the names of its arguments, in any order. It runs in the compiler, which
    /// has no iterators.
    pub const fn takes(&self, names: &[&str]) -> bool {
        const fn has(names: &[&str], wanted: &str) -> bool {
            matches!(names, [name, rest @ ..] if name.eq_ignore_ascii_case(wanted) || has(rest, wanted))
        }
        const fn has_all(names: &[&str], wanted: &[&str]) -> bool {
            let [first, rest @ ..] = wanted else { return true };
            has(names, first) && has_all(names, rest)
        }
        names.len() == self.arguments.len() && has_all(names, self.arguments)
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Entry {}

impl Hash for Entry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl Message {
    /// One of its Fluent attributes, such as `.help`.
    pub fn attribute(&self, name: &str) -> Option<Self> {
        let Self::Entry(entry, arguments) = self else { return None };
        let attribute = entry.attributes.iter().find(|it| it.id[entry.id.len()..] == *name)?;
        Some(Self::Entry(attribute, arguments.clone()))
    }

    pub(super) fn write(&self, locale: Locale, words: &mut String) {
        match self {
            Self::Verbatim(text) => words.push_str(text),
            Self::Translated(texts) => words.push_str(&texts[locale as usize]),
            Self::Number(number) => words.push_str(itoa::Buffer::new().format(*number)),
            Self::Joined(items, separator) => {
                for (position, item) in items.iter().enumerate() {
                    words.push_str(if position > 0 { separator } else { "" });
                    item.write(locale, words);
                }
            }
            Self::Entry(entry, arguments) if locale == Locale::Korean => {
                write_agreeing(&entry.formatted(locale, arguments), words)
            }
            Self::Entry(entry, arguments) => {
                let start = words.len();
                if fill_in(entry.pattern(locale), arguments, words).is_none() {
                    words.replace_range(start.., &entry.formatted(locale, arguments));
                }
            }
        }
    }

    fn to_fluent(&self, locale: Locale) -> FluentValue<'_> {
        match self {
            Self::Verbatim(text) => text.into(),
            // Fluent's numbers are floats, which would round a larger one.
            Self::Number(number) if number.unsigned_abs() < 1 << f64::MANTISSA_DIGITS => {
                (*number).into()
            }
            other => locale.say(other).into(),
        }
    }
}

/// Writes an English pattern that has only plain holes, as most do. Fluent gives the same, but
/// takes several times as long, which the trace of a long game would show.
fn fill_in(
    pattern: &Pattern<&str>,
    arguments: &[(&str, Message)],
    words: &mut String,
) -> Option<()> {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => words.push_str(value),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => {
                arguments.iter().find(|(name, _)| *name == id.name)?.1.write(Locale::English, words)
            }
            PatternElement::Placeable { .. } => return None,
        }
    }
    Some(())
}

#[cfg(test)]
impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.english().fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::{Locale, Message, fill_in};
    use crate::message::entries::{HELP, REPLAY_PAGE};

    #[test]
    fn plain_holes_are_filled_in_as_fluent_fills_them() {
        let numbers = [0, -1, 1_000_000, (1 << 53) - 1, i128::MIN].map(Message::Number);
        let others = [Message::verbatim(" { $name }\n"), Message::all_of(1..=3)];
        let mut compared = 0;
        for entry in HELP.iter().chain(REPLAY_PAGE) {
            for value in numbers.iter().chain(&others) {
                let arguments =
                    Vec::from_iter(entry.arguments.iter().map(|&it| (it, value.clone())));
                let mut words = String::new();
                if fill_in(entry.pattern(Locale::English), &arguments, &mut words).is_some() {
                    assert_eq!(words, entry.formatted(Locale::English, &arguments));
                    compared += arguments.len();
                }
            }
        }
        assert!(compared > 50, "{compared}");
    }
}
