//! One message of a Fluent file, with its holes still open.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::Message;
use super::entries::{ARGUMENTS, ATTRIBUTES, NAMES};

/// It holds positions in the tables of `entries`. Pointers would be plainer, but the system sets
/// each of them at every start, and those of all the entries made that a tenth longer.
#[derive(PartialEq, Eq)]
pub struct Entry {
    pub(super) id: Range<usize>,
    pub(super) arguments: Range<usize>,
    pub(super) file: usize,
    /// Each has an id such as `bad_range.help`, and shares these arguments.
    pub(super) attributes: Range<usize>,
}

const fn name_at(bytes: &Range<usize>) -> &'static str {
    NAMES.split_at(bytes.end).0.split_at(bytes.start).1
}

impl Entry {
    pub fn id(&self) -> &'static str {
        name_at(&self.id)
    }

    pub(super) fn argument_names(&self) -> impl Iterator<Item = &'static str> {
        ARGUMENTS[self.arguments.clone()].iter().map(name_at)
    }

    /// Its words, with `{name}` where each argument goes.
    pub fn template(&'static self) -> Message {
        let hole = |name| (name, Message::Verbatim(format!("{{{name}}}")));
        Message::Entry(self, self.argument_names().map(hole).collect())
    }

    /// Whether these are the names of its arguments, in any order. It runs in the compiler, which
    /// has no iterators.
    pub const fn takes(&self, names: &[&str]) -> bool {
        const fn has(names: &[&str], wanted: &str) -> bool {
            matches!(names, [name, rest @ ..] if name.eq_ignore_ascii_case(wanted) || has(rest, wanted))
        }
        const fn has_all(names: &[&str], start: usize, end: usize) -> bool {
            start == end || has(names, name_at(&ARGUMENTS[start])) && has_all(names, start + 1, end)
        }
        let Range { start, end } = self.arguments;
        names.len() == end - start && has_all(names, start, end)
    }
}

/// By its id, so that no hash changes when another message is added.
impl Hash for Entry {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl Message {
    /// One of its Fluent attributes, such as `.help`.
    pub fn attribute(&self, name: &str) -> Option<Self> {
        let Self::Entry(entry, arguments) = self else { return None };
        let attributes = &ATTRIBUTES[entry.attributes.clone()];
        let attribute = attributes.iter().find(|it| it.id()[entry.id.len()..] == *name)?;
        Some(Self::Entry(attribute, arguments.clone()))
    }
}
