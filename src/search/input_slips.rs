//! Small ways to misread any problem's input. Columns go by their names, which all cases share.

use std::ops::Range;

use crate::message::Message;
use crate::problem::{AnnotatedText, Case, Choices, Column, Role, Strictness, ValueName};

#[derive(Clone)]
pub enum InputSlip {
    Swapped(ValueName, ValueName),
    /// One column, or two that stand together as a row and a column do.
    Shifted(Vec<ValueName>, i64),
    /// The first word is taken for the second, and perhaps the second for the first.
    Confused {
        column: ValueName,
        words: [String; 2],
        is_mutual: bool,
    },
    /// The last of the items that this column counts.
    LastDropped(ValueName),
}

type Edits = Vec<(Range<usize>, String)>;

/// Whether the values of two columns pair off, each pair on a line.
fn stand_together(annotated: &AnnotatedText, one: &Column, other: &Column) -> bool {
    let share_a_line = |(one, other): (&Range<usize>, &Range<usize>)| {
        one.end < other.start && !annotated.text[one.end..other.start].contains('\n')
    };
    one.places.len() == other.places.len() && one.places.iter().zip(&other.places).all(share_a_line)
}

fn is_numeric(column: &Column) -> bool {
    matches!(column.choices, Choices::Numbers(_))
}

impl InputSlip {
    /// All that a case with these columns suggests, the likeliest first.
    pub fn derive(annotated: &AnnotatedText) -> Vec<Self> {
        let columns = &annotated.columns;
        let counts = |position| columns.iter().any(|it| it.role == Role::Listed(Some(position)));
        let (mut whole, mut of_words) = (Vec::new(), Vec::new());
        for (position, column) in columns.iter().enumerate() {
            let name = || column.name.clone();
            if counts(position) {
                whole.push(Self::LastDropped(name()));
            } else if is_numeric(column) {
                whole.extend([1, -1].map(|step| Self::Shifted(vec![name()], step)));
            }
            for other in columns[position + 1..].iter().filter(|other| {
                is_numeric(column) && is_numeric(other) && stand_together(annotated, column, other)
            }) {
                let both = || vec![name(), other.name.clone()];
                whole.push(Self::Swapped(name(), other.name.clone()));
                whole.extend([1, -1].map(|step| Self::Shifted(both(), step)));
            }
            let few = column.choices.few().unwrap_or_default();
            for (one, other) in few.iter().flat_map(|one| few.iter().map(move |it| (one, it))) {
                let confused = |is_mutual| Self::Confused {
                    column: name(),
                    words: [one.clone(), other.clone()],
                    is_mutual,
                };
                of_words.extend((one < other).then(|| confused(true)));
                of_words.extend((one != other).then(|| confused(false)));
            }
        }
        [whole, of_words].concat()
    }

    /// Follows "behaves as if".
    pub fn clause(&self) -> Message {
        match self {
            Self::Swapped(one, other) => {
                message!(misread_swapped, one = one.each, other = other.each)
            }
            Self::Shifted(names, step) => {
                let values = Message::all_of(names.iter().map(|name| &name.each));
                if *step > 0 {
                    message!(misread_one_more, values)
                } else {
                    message!(misread_one_less, values)
                }
            }
            Self::Confused { column, words: [one, other], is_mutual: true } => {
                message!(misread_traded, one, other, value = column.one)
            }
            Self::Confused { column, words: [one, other], .. } => {
                message!(misread_confused, one, other, value = column.one)
            }
            Self::LastDropped(count) => message!(misread_last_dropped, count = count.one),
        }
    }

    /// The case as a solution with this slip reads it.
    pub fn applied(&self, case: &Case) -> Option<Case> {
        let annotated = case.annotated().ok()?;
        let edits = self.edits(&annotated);
        if edits.is_empty() {
            return Some(case.clone());
        }
        // A solution that has the sizes wrong does not notice where lines end.
        let text = annotated.edited(edits).replace('\n', " ");
        case.edited(&text, Strictness::Lenient)
    }

    fn edits(&self, annotated: &AnnotatedText) -> Edits {
        let position = |name: &ValueName| annotated.columns.iter().position(|it| it.name == *name);
        let places =
            |name: &ValueName| position(name).map_or(&[][..], |at| &annotated.columns[at].places);
        let shifted = |place: &Range<usize>, step: i64| {
            let number = annotated.value(place).parse::<i64>().ok()?.checked_add(step)?;
            Some((place.clone(), number.to_string()))
        };
        match self {
            Self::Swapped(one, other) => (places(one).iter().zip(places(other)))
                .flat_map(|(one, other)| [(one, other), (other, one)])
                .map(|(place, source)| (place.clone(), annotated.value(source).to_owned()))
                .collect(),
            Self::Shifted(names, step) => {
                (names.iter().flat_map(&places)).filter_map(|place| shifted(place, *step)).collect()
            }
            Self::Confused { column, words: [one, other], is_mutual } => (places(column).iter())
                .filter_map(|place| match annotated.value(place) {
                    word if word == one => Some((place.clone(), other.clone())),
                    word if word == other && *is_mutual => Some((place.clone(), one.clone())),
                    _ => None,
                })
                .collect(),
            Self::LastDropped(count) => {
                let Some(role) = position(count).map(|at| Role::Listed(Some(at))) else {
                    return Edits::new();
                };
                let counted = annotated.columns.iter().filter(|column| column.role == role);
                let last =
                    counted.filter_map(|it| Some((it.places.last()?.clone(), String::new())));
                let mut edits = Edits::from_iter(last);
                if !edits.is_empty() {
                    edits.extend(places(count).iter().filter_map(|place| shifted(place, -1)));
                }
                edits
            }
        }
    }
}
