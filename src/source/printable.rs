//! Keeps a user's text from steering a terminal, and from filling it.

/// The text with every character that a terminal would obey replaced by a visible one.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

/// The same, kept on one line.
pub fn printable_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

pub(super) fn printable_char(character: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match character {
        '\n' | '\t' => character,
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + character as u32).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => character,
    }
}

/// The first `width` characters, with `…` where more follow.
pub fn shortened(text: &str, width: usize) -> String {
    match text.char_indices().nth(width) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A word of the user's in backticks, short enough for a message.
pub fn quoted(word: &str) -> String {
    format!("`{}`", shortened(word, 40))
}

/// A word as a command line needs it, in advice on what to type.
pub fn shell_word(word: &str) -> String {
    let is_plain = word.chars().all(|it| it.is_alphanumeric() || "._-/\\:".contains(it));
    if is_plain { word.to_owned() } else { format!("\"{word}\"") }
}
