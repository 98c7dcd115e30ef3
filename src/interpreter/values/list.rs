use std::ops::Deref;

use super::{Charge, Value};
use crate::engine::{Fault, Part};
use crate::english::{counted, grouped};
use crate::limits;

/// A list that keeps within the limits as it changes.
#[derive(Debug, Default)]
pub struct List {
    items: Vec<Value>,
    /// The items of the lists inside it, at any depth.
    nested_items: usize,
    /// How deep lists go inside it, at most: replacing an item does not lower it.
    nested_depth: usize,
    /// Whether it has ever held a value on the heap.
    has_held_heap: bool,
    charge: Charge,
}

/// How many items a value holds, and how many levels of lists at most.
#[inline]
fn extent(value: &Value) -> (usize, usize) {
    match value {
        Value::List(list) => (list.len() + list.nested_items, list.nested_depth + 1),
        _ => (0, 0),
    }
}

fn exact_depth(value: &Value) -> usize {
    match value {
        Value::List(list) => 1 + list.iter().map(exact_depth).max().unwrap_or(0),
        _ => 0,
    }
}

#[cold]
fn too_many_items() -> Fault {
    Fault::error(
        "value-too-large",
        format!("a list cannot hold more than {} items", grouped(limits::LIST_ITEMS)),
    )
    .label(Part::Whole, "this would hold more")
    .help("the items of lists inside it count too; look for a list that keeps growing")
}

impl List {
    pub fn of(values: impl ExactSizeIterator<Item = Value>) -> Result<Self, Fault> {
        let mut list = Self::default();
        list.charge.cover(0)?;
        list.make_room(values.len(), 0)?;
        values.into_iter().try_for_each(|value| list.push(value))?;
        Ok(list)
    }

    pub fn filled(length: usize, value: &Value) -> Result<Self, Fault> {
        let mut list = Self::of([].into_iter())?;
        list.make_room(length, length.saturating_mul(extent(value).0))?;
        if length > 0 {
            list.admit(value)?;
        }
        list.items.resize(length, value.clone());
        Ok(list)
    }

    pub fn copy(&self) -> Result<Self, Fault> {
        let mut copy = Self::of([].into_iter())?;
        copy.append(self)?;
        Ok(copy)
    }

    #[inline]
    pub fn push(&mut self, value: Value) -> Result<(), Fault> {
        self.make_room(1, extent(&value).0)?;
        self.admit(&value)?;
        self.items.push(value);
        Ok(())
    }

    pub fn append(&mut self, other: &List) -> Result<(), Fault> {
        self.make_room(other.len(), other.nested_items)?;
        self.nested_depth = self.nested_depth.max(other.nested_depth);
        self.has_held_heap |= other.has_held_heap;
        self.items.extend_from_slice(other);
        Ok(())
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.items.swap(one, other);
    }

    /// The position that an index names, which was written as the argument with this number.
    #[inline]
    pub fn position(&self, index: &Value, argument: usize) -> Result<usize, Fault> {
        let index = index.integer(argument)?;
        match usize::try_from(index) {
            Ok(position) if position < self.len() => Ok(position),
            _ => Err(self.bad_index(index, argument)),
        }
    }

    /// Writes an integer or a boolean into a list that holds only such, without reading the old
    /// item: in a large list that would be a cache miss to wait for. `None` if it does not apply.
    #[inline(always)]
    pub fn overwrite_plain(&mut self, index: i64, plain: impl FnOnce() -> Value) -> Option<()> {
        let item =
            self.items.get_mut(usize::try_from(index).ok()?).filter(|_| !self.has_held_heap)?;
        std::mem::forget(std::mem::replace(item, plain()));
        Some(())
    }

    /// Changes one item, and then checks the list's limits.
    #[inline]
    pub fn update(
        &mut self,
        position: usize,
        change: impl FnOnce(&mut Value) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let item = &mut self.items[position];
        self.nested_items -= extent(item).0;
        change(item)?;
        if item.is_on_heap() {
            let item = item.clone();
            self.make_room(0, extent(&item).0)?;
            self.admit(&item)?;
        }
        Ok(())
    }

    #[inline]
    fn make_room(&mut self, items: usize, nested_items: usize) -> Result<(), Fault> {
        let length = self.len().saturating_add(items);
        if length.saturating_add(self.nested_items).saturating_add(nested_items)
            > limits::LIST_ITEMS
        {
            return Err(too_many_items());
        }
        self.nested_items += nested_items;
        if length > self.items.capacity() { self.grow(length) } else { Ok(()) }
    }

    fn grow(&mut self, length: usize) -> Result<(), Fault> {
        let capacity = length.max(2 * self.items.capacity()).min(limits::LIST_ITEMS);
        self.charge.cover(capacity * size_of::<Value>())?;
        self.items.reserve_exact(capacity - self.len());
        Ok(())
    }

    #[inline]
    fn admit(&mut self, item: &Value) -> Result<(), Fault> {
        let mut depth = extent(item).1;
        if depth >= limits::DEPTH {
            depth = exact_depth(item);
        }
        if depth >= limits::DEPTH {
            return Err(Fault::error(
                "too-deep",
                format!("lists cannot be nested more than {} deep", limits::DEPTH),
            )
            .label(Part::Whole, "this would be deeper")
            .help("to add an item to a list, write `xs += [item]`"));
        }
        self.nested_depth = self.nested_depth.max(depth);
        self.has_held_heap |= item.is_on_heap();
        Ok(())
    }

    #[cold]
    fn bad_index(&self, index: i64, argument: usize) -> Fault {
        let help = match self.len() {
            0 => "the list is empty; add an item with `xs += [item]`".to_owned(),
            length => format!("its indices go from 0 to {}", length - 1),
        };
        Fault::error(
            "bad-index",
            format!("a list of {} has no index {index}", counted(self.len(), "item")),
        )
        .label(Part::Argument(argument), format!("this is {index}"))
        .help(help)
    }
}

impl Deref for List {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        &self.items
    }
}
