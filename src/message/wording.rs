//! Puts a message into words, with Fluent.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};
use thousands::Separable;

use super::entries::FILES;
use super::particles::write_agreeing;
use super::{Entry, Locale, Message};

/// A Fluent file in each language. One is parsed when a message of it is first shown, so that
/// tilesim starts fast.
pub struct File {
    texts: [&'static str; Locale::ALL.len()],
    bundles: [OnceLock<Box<FluentBundle<FluentResource>>>; Locale::ALL.len()],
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
            Box::new(bundle)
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

impl Entry {
    fn bundle(&self, locale: Locale) -> &'static FluentBundle<FluentResource> {
        FILES[self.file].bundle(locale)
    }

    fn pattern(&self, locale: Locale) -> &'static Pattern<&'static str> {
        let bundle = self.bundle(locale);
        let attribute = || {
            let (id, name) = self.id().split_once('.')?;
            Some(bundle.get_message(id)?.get_attribute(name)?.value())
        };
        let pattern = bundle.get_message(self.id()).and_then(|message| message.value());
        pattern.or_else(attribute).expect("build.rs has listed it")
    }

    fn formatted(&self, locale: Locale, arguments: &[(&str, Message)]) -> String {
        let arguments =
            arguments.iter().map(|(name, value)| (*name, value.to_fluent(locale))).collect();
        let errors = &mut Vec::new();
        let words =
            self.bundle(locale).format_pattern(self.pattern(locale), Some(&arguments), errors);
        debug_assert!(errors.is_empty(), "{self:?}: {errors:?}");
        words.into_owned()
    }
}

impl Message {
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
impl std::fmt::Display for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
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
                    Vec::from_iter(entry.argument_names().map(|it| (it, value.clone())));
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
