use super::{List, Map, Sequence, Value, key};
use crate::engine::Fault;

/// Its items lie side by side, so that it can stand wherever a list is read.
pub struct Set {
    pub(super) items: List,
    /// Where in `items` each is.
    positions: Map,
}

impl Set {
    /// `argument` says where the items were written.
    pub fn of(items: impl Iterator<Item = Value>, argument: usize) -> Result<Self, Fault> {
        let mut set = Self { items: List::with_room(0)?, positions: Map::new()? };
        set.add_all(items, argument).map(|()| set)
    }

    pub fn copy(&self) -> Result<Self, Fault> {
        Ok(Self { items: self.items.copy()?, positions: self.positions.copy()? })
    }

    pub fn items(&self) -> &[Value] {
        &self.items
    }

    pub fn has(&self, item: &Value) -> Result<bool, Fault> {
        Ok(self.positions.get(item)?.is_some())
    }

    pub fn is_within(&self, other: &Set) -> bool {
        super::go_through(self.items.len());
        self.items.iter().all(|item| other.has(item).unwrap_or(false))
    }

    pub(super) fn add_all(
        &mut self,
        items: impl Iterator<Item = Value>,
        argument: usize,
    ) -> Result<(), Fault> {
        for item in items {
            key::check(&item, argument)?;
            if self.positions.add(&item, Value::Integer(self.items.len() as i64))? {
                self.items.push(item)?;
            }
        }
        Ok(())
    }

    /// The last item takes the place of each that goes.
    pub(super) fn remove_all(&mut self, items: Sequence) -> Result<(), Fault> {
        for item in items.iter() {
            let Some(entry) = self.positions.position(&item)? else { continue };
            let gap = self.positions.remove(entry)?.integer(0)?;
            let last = self.items.remove(self.items.len() - 1);
            if (gap as usize) < self.items.len() {
                self.positions.insert(&last, Value::Integer(gap))?;
                self.items.set(gap as usize, last)?;
            }
        }
        Ok(())
    }

    /// In rising order if they are integers or cells, so that equal sets of those print alike.
    pub(super) fn in_print_order(&self) -> Vec<&Value> {
        let mut items = Vec::from_iter(self.items.iter());
        items.sort_by_key(|item| match **item {
            Value::Integer(number) => (0, number, 0),
            Value::Cell(row, col) => (1, row.into(), col),
            _ => (2, 0, 0),
        });
        items
    }
}
