//! What watching a solution, and trying edits on it, have shown.

use std::ops::RangeInclusive;

use super::watching::Sheet;
use crate::message::Message;

/// The first move after which a variable of the solution is wrong.
pub struct WrongMove {
    /// From 1, or 0 for the start.
    pub at: usize,
    pub told: Message,
    /// The sentence of the rule that acts in it, where that is known.
    pub rule: Option<Message>,
    pub variable: Message,
    /// The variable at the start and after each move, where that can be told.
    pub sheets: Vec<Option<Sheet>>,
    /// Why each line is named, the likeliest first.
    pub reasons: Vec<(Message, usize)>,
}

impl WrongMove {
    /// What solutions are grouped by: its rule, or else its first words with a blank for each value.
    pub fn kind(&self) -> Message {
        self.rule.clone().unwrap_or_else(|| match self.at {
            0 => message!(kind_of_the_start),
            _ => message!(kind_of_a_move, words = self.told.map(pattern)),
        })
    }

    pub fn sheet(&self) -> &Sheet {
        self.sheets[self.at].as_ref().expect("it is known how the variable is wrong")
    }
}

/// Up to the first comma or colon that is not inside a cell.
fn pattern(words: &str) -> String {
    let (mut pattern, mut depth) = (String::new(), 0_usize);
    for character in words.chars() {
        depth += usize::from(character == '(');
        match character {
            ',' | ';' | ':' if depth == 0 => break,
            _ if depth == 0 && !character.is_ascii_digit() => pattern.push(character),
            _ if !pattern.ends_with('…') => pattern.push('…'),
            _ => {}
        }
        depth = depth.saturating_sub(usize::from(character == ')'));
    }
    pattern
}

/// The part of the solution that was running when it went wrong.
#[derive(Clone)]
pub struct Region {
    /// `None` outside of functions.
    pub function: Option<String>,
    pub lines: RangeInclusive<usize>,
}

/// An edit that runs have borne out.
pub struct Repair {
    pub line: usize,
    pub before: String,
    pub after: String,
    /// Whether the edited copy passes everything. If not, it only helps, and more is wrong.
    pub passes: bool,
}

impl Repair {
    /// As a diff has them, less the margin that they share.
    pub fn signed_lines(&self) -> impl Iterator<Item = (char, &str)> {
        let lines =
            self.before.lines().map(|it| ('-', it)).chain(self.after.lines().map(|it| ('+', it)));
        let margins =
            lines.clone().map(|(_, line)| line.len() - line.trim_start_matches([' ', '\t']).len());
        let margin = margins.min().unwrap_or(0);
        lines.map(move |(sign, line)| (sign, &line[margin..]))
    }
}

#[test]
fn a_pattern_keeps_only_the_first_words() {
    assert_eq!(pattern("shark 12 goes to (3, -4), and eats 5"), "shark … goes to …");
}
