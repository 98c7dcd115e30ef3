//! What is wrong with a command line. Clap finds that out, but can say it only in English.

use std::error::Error;
use std::path::Path;

use anstyle::AnsiColor;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::console;
use crate::message::{Message, MessageError};
use crate::source::{printable, shell_word};
use crate::toolchain::language_of;

pub fn report(error: &clap::Error) {
    let viewport = console::viewport_of_stderr();
    let locale = viewport.locale;
    let (what, tip) = explained(error);
    let heading =
        viewport.styled(AnsiColor::Red.on_default().bold(), &(say!(locale, heading_error) + ":"));
    let tip = tip.map(|tip| format!("  {}", say!(locale, usage_tip, tip)));
    let usage = error.get(ContextKind::Usage).map(|it| translated(&it.to_string()));
    let parts = [Some(locale.say(what)), tip, usage, Some(say!(locale, usage_more))];
    let text = Vec::from_iter(parts.into_iter().flatten()).join("\n\n");
    console::note_text(&format!("{heading} {}", printable(&text)));
}

/// Puts the few words that clap adds to a help text into the reader's language.
pub fn translated(help: &str) -> String {
    let words = [
        message!(clap_usage),
        message!(clap_commands),
        message!(clap_arguments),
        message!(clap_options),
        message!(clap_default),
        message!(clap_choices),
        message!(clap_help_command),
        message!(clap_help),
        message!(clap_version),
    ];
    words.iter().fold(help.to_owned(), |help, it| help.replace(&it.english(), &console::say(it)))
}

/// The fault, and a tip.
fn explained(error: &clap::Error) -> (Message, Option<Message>) {
    let all = |kind| match error.get(kind) {
        Some(ContextValue::Strings(words)) => words.clone(),
        other => Vec::from_iter(other.map(ToString::to_string)),
    };
    let one = |kind| all(kind).join(", ");
    let (argument, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    let meant = |kind| all(kind).pop().map(|word| message!(did_you_mean, word));
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let word = one(ContextKind::InvalidSubcommand);
            let file = language_of(Path::new(&word)).map(|_| shell_word(&word));
            let tip = file.map(|file| message!(usage_is_a_solution, file));
            (message!(usage_no_subcommand, word), tip.or(meant(ContextKind::SuggestedSubcommand)))
        }
        ErrorKind::UnknownArgument => {
            (message!(usage_unexpected, argument), meant(ContextKind::SuggestedArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => (message!(usage_no_value, argument), None),
        ErrorKind::InvalidValue => {
            let choices = Message::choices(all(ContextKind::ValidValue));
            let reason = message!(choose_from, choices);
            (message!(usage_bad_value, value, argument, reason), meant(ContextKind::SuggestedValue))
        }
        ErrorKind::ValueValidation => {
            match error.source().and_then(|source| source.downcast_ref()) {
                Some(MessageError { message, tip: tip @ Some(_) }) => {
                    (message.clone(), tip.clone())
                }
                other => {
                    // Clap's own parsers here all read numbers.
                    let reason = other.map_or(message!(usage_number), |it| it.message.clone());
                    (message!(usage_bad_value, value, argument, reason), None)
                }
            }
        }
        ErrorKind::MissingRequiredArgument => (message!(usage_missing, argument), None),
        ErrorKind::ArgumentConflict => match one(ContextKind::PriorArg) {
            other if other == argument => (message!(usage_repeated, argument), None),
            other => (message!(usage_conflict, argument, other), None),
        },
        ErrorKind::InvalidUtf8 => (message!(usage_not_utf8), None),
        _ => (
            message!(usage_unexpected, argument = if value.is_empty() { argument } else { value }),
            None,
        ),
    }
}
