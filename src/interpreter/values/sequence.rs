//! Whatever stands where a list is read.

use super::{Area, List, Pair, Range, Type, Value};
use crate::engine::Fault;

#[derive(Clone, Copy)]
pub enum Sequence<'v> {
    Stored(&'v [Value]),
    Pair(Pair),
    Numbers(Range),
    Cells(Area),
}

impl Value {
    #[inline]
    pub fn as_sequence(&self) -> Option<Sequence<'_>> {
        Some(match self {
            Value::List(items) | Value::Tuple(items) => Sequence::Stored(items),
            Value::Set(set) => Sequence::Stored(&set.items),
            &Value::Cell(row, col) => Sequence::Pair((row.into(), col.into())),
            Value::Range(range) => Sequence::Numbers(***range),
            Value::Cells(area) => Sequence::Cells(***area),
            _ => return None,
        })
    }

    #[inline]
    pub fn sequence(&self, argument: usize) -> Result<Sequence<'_>, Fault> {
        self.as_sequence().ok_or_else(|| self.is_no_list(argument))
    }

    /// A list's items or a grid's values, to be gone through one by one.
    pub fn items(&self, argument: usize) -> Result<Sequence<'_>, Fault> {
        self.uncounted_items(argument)?.if_not_too_long()
    }

    /// The same, for a caller that counts the steps of going through them itself.
    pub fn uncounted_items(&self, argument: usize) -> Result<Sequence<'_>, Fault> {
        match self {
            Value::Grid(grid) => Ok(Sequence::Stored(&grid.items)),
            other => other.sequence(argument),
        }
    }

    #[cold]
    fn is_no_list(&self, argument: usize) -> Fault {
        let fault = self.is_not(Type::List, argument);
        match self {
            Value::Map(_) => fault.help(message!(map_as_list_help)),
            Value::Grid(_) => fault.help(message!(grid_as_list_help)),
            Value::Text(_) => fault.help(message!(string_as_list_help)),
            Value::Integer(_) => fault.help(message!(integer_as_list_help)),
            _ => fault,
        }
    }
}

impl Sequence<'_> {
    #[inline]
    pub fn len(self) -> usize {
        match self {
            Sequence::Stored(items) => items.len(),
            Sequence::Pair(_) => 2,
            Sequence::Numbers(range) => range.len(),
            Sequence::Cells(area) => area.len(),
        }
    }

    pub fn is_lazy(self) -> bool {
        matches!(self, Sequence::Numbers(_) | Sequence::Cells(_))
    }

    /// The item at a position below the length.
    #[inline]
    pub fn at(self, position: usize) -> Value {
        match self {
            Sequence::Stored(items) => items[position].clone(),
            Sequence::Pair((row, col)) => Value::Integer([row, col][position]),
            Sequence::Numbers(range) => Value::Integer(range.start.wrapping_add(position as i64)),
            Sequence::Cells(area) => area.cell(position),
        }
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator {
        (0..self.len()).map(move |position| self.at(position))
    }

    /// Where a list that is not built has a value.
    pub fn lazy_position(self, wanted: &Value) -> Option<usize> {
        match (self, wanted) {
            (Sequence::Numbers(range), &Value::Integer(number)) => range.position(number),
            (Sequence::Cells(area), _) => area.position(wanted.as_pair()?),
            _ => None,
        }
    }

    /// Refuses at once a range that a list could not hold.
    pub fn if_not_too_long(self) -> Result<Self, Fault> {
        List::check_length(self.len())?;
        super::go_through(self.len());
        Ok(self)
    }

    pub fn to_list(self) -> Result<List, Fault> {
        List::of(self.iter())
    }
}
