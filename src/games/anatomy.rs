//! A case's text with the meaning of each value, for those who change it without knowing the game.

use std::ops::{Range, RangeInclusive};

use crate::source::Words;

pub struct Anatomy {
    pub text: String,
    pub columns: Vec<Column>,
}

/// All the values of one field.
pub struct Column {
    /// As a sentence calls one of its values: `the width`, `a piece's row`.
    pub name: String,
    pub role: Role,
    pub choices: Choices,
    /// Where in the text each value stands.
    pub places: Vec<Range<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Single,
    /// With the position of the column that says how many there are, if one does.
    Listed(Option<usize>),
    /// With its width.
    Grid(usize),
}

/// What the judge may put in a column.
#[derive(Clone)]
pub enum Choices {
    Numbers(RangeInclusive<i64>),
    Words(Vec<String>),
}

impl Choices {
    pub fn letters(letters: &str) -> Self {
        Self::Words(letters.chars().map(String::from).collect())
    }

    /// All of them, if they are so few that each is likely to have a meaning of its own.
    pub fn few(&self) -> Option<Vec<String>> {
        const FEW: u64 = 12;
        match self {
            Self::Numbers(range) if range.end().abs_diff(*range.start()) >= FEW => None,
            Self::Numbers(range) => Some(range.clone().map(|number| number.to_string()).collect()),
            Self::Words(words) => (words.len() as u64 <= FEW).then(|| words.clone()),
        }
    }
}

impl Anatomy {
    pub fn value(&self, place: &Range<usize>) -> &str {
        &self.text[place.clone()]
    }

    /// The text with other words in some places, which do not overlap.
    pub fn edited(&self, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|(place, _)| place.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (place, word) in edits {
            text.extend([&self.text[copied..place.start], &word]);
            copied = place.end;
        }
        text + &self.text[copied..]
    }
}

/// Names the words of a built-in game's text, from the first to the last.
pub struct Dissection {
    anatomy: Anatomy,
    words: std::vec::IntoIter<Range<usize>>,
}

impl Dissection {
    pub fn of(text: String) -> Self {
        let mut rest = Words::new(&text);
        let words =
            Vec::from_iter(std::iter::from_fn(|| rest.seek().then(|| rest.next())?)).into_iter();
        Self { anatomy: Anatomy { text, columns: Vec::new() }, words }
    }

    pub fn single(self, name: &str, limits: RangeInclusive<i64>) -> Self {
        self.interleaved(Role::Single, 1, [(name, Choices::Numbers(limits))])
    }

    pub fn square(self, name: &str, side: usize, tiles: RangeInclusive<i64>) -> Self {
        self.interleaved(Role::Grid(side), side * side, [(name, Choices::Numbers(tiles))])
    }

    /// `count` is the position of the column that says how many there are.
    pub fn records(self, count: usize, members: [(&str, Choices); 3]) -> Self {
        let written = self.anatomy.value(&self.anatomy.columns[count].places[0]);
        let length = written.parse().expect("a count is a number");
        self.interleaved(Role::Listed(Some(count)), length, members)
    }

    fn interleaved<const N: usize>(
        mut self,
        role: Role,
        length: usize,
        members: [(&str, Choices); N],
    ) -> Self {
        let words = Vec::from_iter(self.words.by_ref().take(N * length));
        for (position, (name, choices)) in members.into_iter().enumerate() {
            let places = words.iter().skip(position).step_by(N).cloned().collect();
            self.anatomy.columns.push(Column { name: name.to_owned(), role, choices, places });
        }
        self
    }

    pub fn finish(self) -> Anatomy {
        self.anatomy
    }
}
