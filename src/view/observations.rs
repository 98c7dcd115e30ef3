//! A game's observations as text.

use crate::engine::Observation;
use crate::message::Locale;

/// Each starts a new line. A grid stands below its words.
pub fn observation_lines<'o>(
    observations: impl IntoIterator<Item = &'o Observation>,
    locale: Locale,
) -> String {
    let mut text = String::new();
    for observation in observations {
        let value = locale.say(observation.shown());
        let value = match value.contains('\n') {
            true => String::from_iter(value.lines().map(|line| format!("\n    {line}"))),
            false => format!(" {value}"),
        };
        text += &format!("\n  {}:{value}", locale.say(&observation.words));
    }
    text
}
