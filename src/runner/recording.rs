//! What a recorder has seen of one run: the lines as they ran, and each change to a variable.
//!
//! Every recorder writes the same text. A line of it is one of these:
//!
//! | text | meaning |
//! |---|---|
//! | `58` | Line 58 starts to run. |
//! | `>58` | Line 58 has made the changes that follow, all at once. |
//! | `laser:seen 1 0 =5` | `seen[1][0]`, in `laser`, is now 5. A word is a field, and `#` a length. |
//! | `!laser:seen` | That variable was too large or too busy, and is not recorded further. |
//! | `.` | The solution has come to its end. |
//!
//! Whatever has not been written, or has gone, counts as 0.

use std::collections::BTreeSet;
use std::fmt::Write as _;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// A position in [`Recording::steps`].
pub type Time = usize;
/// The indices of a number in its column. Those that are not needed are 0.
pub type Key = [i64; 2];

/// A later index that is this low may pick a part of an item, as in `position[id][0]`.
const MOST_PARTS: i64 = 8;

#[derive(Default)]
pub struct Recording {
    pub steps: Vec<Step>,
    pub columns: IndexMap<Column, History, FxBuildHasher>,
    /// Whether the solution came to its end, and did not crash or get stopped.
    pub is_whole: bool,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub line: usize,
    /// Whether the line starts to run here, or else makes its changes.
    pub starts: bool,
}

/// The numbers of one kind in a variable, such as `players[·].x` or `board[·][·]`. So records and
/// parallel arrays look the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    /// `None` for a global.
    pub function: Option<String>,
    pub variable: String,
    path: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Part {
    Key,
    Index(i64),
    Field(String),
    Length,
}

#[derive(Default)]
pub struct History {
    pub writes: Vec<Write>,
    by_key: FxHashMap<Key, Vec<Write>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Write {
    pub time: Time,
    pub key: Key,
    pub value: i64,
}

impl Recording {
    /// Where a recorder leaves it, in its working folder.
    pub const FILE: &str = "tilesim.recording";
    /// The variable that tells a recorder at how many entries to stop. With 0 it notes each line once.
    pub const MOST_ENTRIES: &str = "TILESIM_ENTRIES";

    /// What is not of the format is passed over, as a last line is that was cut short.
    pub fn read(text: &str) -> Self {
        let (mut recording, mut given_up) = (Self::default(), Vec::new());
        let mut places = FxHashMap::default();
        for entry in text.split_inclusive('\n').filter(|it| it.ends_with('\n')).map(str::trim_end) {
            if let Some((place, value)) = entry.split_once(" =") {
                let places = places.entry(place).or_insert_with(|| recording.places_of(place));
                value.parse().into_iter().for_each(|value| recording.write(places, value));
            } else if let Ok(line) = entry.trim_start_matches('>').parse() {
                recording.steps.push(Step { line, starts: !entry.starts_with('>') });
            } else {
                recording.is_whole |= entry == ".";
                given_up.extend(entry.strip_prefix('!').map(named));
            }
        }
        recording.columns.retain(|Column { function, variable, .. }, _| {
            !given_up.contains(&(function.as_deref(), variable))
        });
        recording
    }

    /// The time after its last step.
    pub fn end(&self) -> Time {
        self.steps.len()
    }

    pub fn line_at(&self, time: Time) -> usize {
        self.steps.get(time).map_or(0, |step| step.line)
    }

    /// Those that ran from one time to another, both included.
    pub fn lines_between(&self, from: Time, to: Time) -> BTreeSet<usize> {
        self.steps.iter().take(to.saturating_add(1)).skip(from).map(|step| step.line).collect()
    }

    fn write(&mut self, places: &[(usize, Key)], value: i64) {
        let time = self.steps.len().saturating_sub(1);
        for &(column, key) in places {
            let (history, write) = (&mut self.columns[column], Write { time, key, value });
            history.writes.push(write);
            history.by_key.entry(key).or_default().push(write);
        }
    }

    /// Each column that has this number in it, with its key there.
    fn places_of(&mut self, place: &str) -> Vec<(usize, Key)> {
        let mut words = place.split(' ');
        let (function, variable) = named(words.next().unwrap_or_default());
        let path = Vec::from_iter(words.map(|word| match word.parse::<i32>() {
            Ok(index) => Part::Index(index.into()),
            Err(_) if word == "#" => Part::Length,
            Err(_) => Part::Field(word.to_owned()),
        }));
        let with_keys = |rank: usize| {
            let (mut path, mut keys, mut fixed) = (path.clone(), Vec::new(), 0);
            for part in &mut path {
                match *part {
                    Part::Index(index) if keys.len() < rank => {
                        keys.push(index);
                        *part = Part::Key;
                    }
                    Part::Index(0..MOST_PARTS) if fixed == 0 => fixed += 1,
                    Part::Index(_) => return None,
                    _ => {}
                }
            }
            (keys.len() == rank).then_some(())?;
            let (function, variable) = (function.map(str::to_owned), variable.to_owned());
            let entry = self.columns.entry(Column { function, variable, path });
            let position = entry.index();
            entry.or_default();
            Some((position, [0, 1].map(|axis| keys.get(axis).copied().unwrap_or(0))))
        };
        (0..=2).filter_map(with_keys).collect()
    }
}

fn named(word: &str) -> (Option<&str>, &str) {
    word.split_once(':').map_or((None, word), |(function, name)| (Some(function), name))
}

impl Column {
    /// How many indices a number has in it.
    pub fn rank(&self) -> usize {
        self.path.iter().filter(|part| **part == Part::Key).count()
    }

    /// Whether it is a part that was picked by its position, and so may be a mere slice of a grid.
    pub fn is_picked(&self) -> bool {
        self.path.iter().any(|part| matches!(part, Part::Index(_)))
    }

    pub fn is_length(&self) -> bool {
        self.path.last() == Some(&Part::Length)
    }

    pub fn is_of_same_variable(&self, other: &Self) -> bool {
        (&self.function, &self.variable) == (&other.function, &other.variable)
    }

    /// As the solution would write one of its numbers, or else all of them.
    pub fn spelt(&self, key: Option<Key>) -> String {
        let (mut text, mut keys) = (self.variable.clone(), key.into_iter().flatten());
        let is_whole = key.is_none() && self.path.iter().all(|part| *part == Part::Key);
        for part in self.path.iter().filter(|_| !is_whole) {
            let _ = match part {
                Part::Key => {
                    write!(text, "[{}]", keys.next().map_or("…".into(), |it| it.to_string()))
                }
                Part::Index(index) => write!(text, "[{index}]"),
                Part::Field(name) => write!(text, ".{name}"),
                Part::Length => return format!("len({text})"),
            };
        }
        text
    }
}

impl History {
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.by_key.keys().copied()
    }

    pub fn of_key(&self, key: Key) -> &[Write] {
        self.by_key.get(&key).map_or(&[], |writes| writes)
    }

    /// The write whose value a key has, once the step at this time is done.
    pub fn last_write(&self, key: Key, time: Time) -> Option<Write> {
        let writes = self.of_key(key);
        writes[..writes.partition_point(|write| write.time <= time)].last().copied()
    }

    pub fn value(&self, key: Key, time: Time) -> i64 {
        self.last_write(key, time).map_or(0, |write| write.value)
    }

    /// The writes after one time, up to and including another.
    pub fn between(&self, after: Time, until: Time) -> &[Write] {
        let [start, end] =
            [after, until].map(|time| self.writes.partition_point(|it| it.time <= time));
        &self.writes[start..end.max(start)]
    }
}

#[cfg(test)]
mod tests {
    use super::Recording;
    use crate::fuzz::fuzz;

    const SAMPLE: &str = "3\n>3\nf:at 2 1 =7\nmen 4 x =1\nbusy =1\n4\n>4\nf:at 2 1 =0\n!busy\n.\n";

    #[test]
    fn a_number_is_in_each_column_that_it_may_belong_to() {
        let recording = Recording::read(SAMPLE);
        let names = Vec::from_iter(recording.columns.keys().map(|it| it.spelt(None)));
        assert_eq!(names, ["at[…][1]", "at", "men[4].x", "men[…].x"]);
        let values = [0, 1, 2, 3].map(|time| recording.columns[1].value([2, 1], time));
        assert_eq!((values, recording.is_whole), ([0, 7, 7, 0], true));
        assert!(!Recording::read(SAMPLE.trim_end()).is_whole);
    }

    #[test]
    fn fuzz_recordings() {
        fuzz(&[SAMPLE.to_owned()], 20, |text, _| {
            let recording = Recording::read(text);
            let mut writes = recording.columns.values().flat_map(|history| &history.writes);
            assert!(writes.all(|write| write.time <= recording.end()));
            !recording.columns.is_empty()
        });
    }
}
