mod spares;

use std::cell::RefCell;
use std::mem::take;
use std::ops::{Deref, Range};
use std::rc::Rc;

use self::spares::Kin;
pub use self::spares::keeping_spares;
use super::{Charge, Value};
use crate::engine::{Fault, Part};
use crate::limits;

/// The items of any container. It keeps within the limits as it changes, and grows and shrinks at
/// either end in amortised constant time.
#[derive(Default)]
pub struct List {
    /// Those before `start` are `Nothing`.
    pub(super) slots: Vec<Value>,
    pub(super) start: usize,
    pub(super) nested: Extent,
    /// Whether it has ever held a value on the heap.
    pub(super) has_held_heap: bool,
    pub(super) charge: Charge,
    kin: RefCell<Option<Box<Kin>>>,
}

/// How many items lie inside something at any depth, and through how many levels. The depth is
/// an upper bound, which replacing an item does not lower.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    items: usize,
    depth: usize,
}

#[inline]
fn extent(value: &Value) -> Extent {
    value.storage().map_or(Extent::default(), |list| Extent {
        items: list.len() + list.nested.items,
        depth: list.nested.depth + 1,
    })
}

fn exact_depth(value: &Value) -> usize {
    value.storage().map_or(0, |list| 1 + list.iter().map(exact_depth).max().unwrap_or(0))
}

impl List {
    /// Refuses a number of items that no value may have.
    #[inline]
    pub fn check_length(items: usize) -> Result<(), Fault> {
        if items <= limits::LIST_ITEMS { Ok(()) } else { Err(too_many_items()) }
    }

    #[inline]
    pub fn with_room(length: usize) -> Result<Self, Fault> {
        Self::check_length(length)?;
        let mut list = Self::default();
        list.reserve(length)?;
        Ok(list)
    }

    pub fn of(values: impl ExactSizeIterator<Item = Value>) -> Result<Self, Fault> {
        let mut list = Self::with_room(values.len())?;
        list.append(values)?;
        Ok(list)
    }

    pub fn try_of(values: impl Iterator<Item = Result<Value, Fault>>) -> Result<Self, Fault> {
        let mut list = Self::with_room(values.size_hint().0)?;
        values.into_iter().try_for_each(|value| list.push(value?))?;
        Ok(list)
    }

    pub fn of_integers(numbers: &[i64]) -> Result<Self, Fault> {
        let mut list = Self::with_room(numbers.len())?;
        list.slots.extend(numbers.iter().copied().map(Value::Integer));
        Ok(list)
    }

    pub fn taking(values: &mut [Value]) -> Result<Self, Fault> {
        Self::of(values.iter_mut().map(take))
    }

    /// As `taking`, but filled where it stays: to move a list that was just written stalls the CPU.
    #[inline]
    pub fn shared(values: &mut [Value]) -> Result<Rc<Self>, Fault> {
        let mut shared = Rc::<Self>::default();
        let list = Rc::get_mut(&mut shared).expect("it is new");
        list.reserve(values.len())?;
        list.append(values.iter_mut().map(take))?;
        Ok(shared)
    }

    pub fn filled(length: usize, value: &Value) -> Result<Self, Fault> {
        let nested = length.saturating_mul(extent(value).items);
        Self::check_length(length.saturating_add(nested))?;
        let mut list = Self::with_room(length)?;
        if length > 0 {
            list.admit(value, length)?;
            list.nested.items = nested;
        }
        match *value {
            Value::Nothing => list.slots.resize_with(length, Value::default),
            Value::Integer(number) => list.slots.resize_with(length, || Value::Integer(number)),
            Value::Boolean(truth) => list.slots.resize_with(length, || Value::Boolean(truth)),
            _ => list.slots.resize(length, value.clone()),
        }
        Ok(list)
    }

    pub fn copy(&self) -> Result<Self, Fault> {
        self.lend_copy(|| {
            let mut copy = Self::with_room(self.len())?;
            copy.slots.extend_from_slice(self);
            (copy.nested, copy.has_held_heap) = (self.nested, self.has_held_heap);
            Ok(copy)
        })
    }

    #[inline]
    pub fn push(&mut self, value: Value) -> Result<(), Fault> {
        self.admit(&value, self.len() + 1)?;
        self.will_change(self.slots.len());
        if self.slots.len() == self.slots.capacity() {
            self.grow(4)?;
        }
        self.slots.push(value);
        Ok(())
    }

    pub fn extend(&mut self, values: impl ExactSizeIterator<Item = Value>) -> Result<(), Fault> {
        let length = self.len().saturating_add(values.len());
        Self::check_length(length)?;
        if self.kin.get_mut().is_some() {
            return values.into_iter().try_for_each(|value| self.push(value));
        }
        if self.start + length > self.slots.capacity() {
            self.grow(self.start + length)?;
        }
        self.append(values)
    }

    /// For a list that has room, and no kin.
    #[inline]
    fn append(&mut self, values: impl Iterator<Item = Value>) -> Result<(), Fault> {
        for value in values {
            if value.is_on_heap() {
                self.admit(&value, self.len() + 1)?;
            }
            self.slots.push(value);
        }
        Self::check_length(self.len() + self.nested.items)
    }

    fn grow(&mut self, least: usize) -> Result<(), Fault> {
        self.reserve((2 * self.slots.len()).min(self.start + limits::LIST_ITEMS).max(least))
    }

    pub fn push_front(&mut self, value: Value) -> Result<(), Fault> {
        self.admit(&value, self.len() + 1)?;
        if self.start == 0 {
            let room = self.len() / 2 + 1;
            self.will_shift();
            self.reserve(self.len() + room)?;
            self.slots.splice(..0, std::iter::repeat_n(Value::Nothing, room));
            self.start = room;
        }
        self.start -= 1;
        self.will_change(self.start);
        self.slots[self.start] = value;
        Ok(())
    }

    pub fn remove(&mut self, position: usize) -> Value {
        let slot = self.start + position;
        let item = if position + 1 == self.len() {
            self.will_change(slot);
            self.slots.pop().unwrap_or_default()
        } else if position == 0 {
            self.will_change(slot);
            self.start += 1;
            take(&mut self.slots[slot])
        } else {
            self.will_shift();
            self.slots.remove(slot)
        };
        self.nested.items -= extent(&item).items;
        if self.start > 2 * self.len() + 16 {
            self.will_shift();
            self.slots.drain(..take(&mut self.start));
        }
        item
    }

    /// Drops the items outside these positions.
    pub fn keep(&mut self, positions: Range<usize>) {
        (positions.end..self.len()).rev().for_each(|last| drop(self.remove(last)));
        (0..positions.start).for_each(|_| drop(self.remove(0)));
    }

    /// Puts other items in the place of some.
    pub fn splice(&mut self, positions: Range<usize>, items: &[Value]) -> Result<(), Fault> {
        if positions.len() == items.len() {
            return positions.zip(items).try_for_each(|(at, item)| self.set(at, item.clone()));
        }
        if positions.start == 0 {
            self.keep(positions.end..self.len());
            return items.iter().rev().try_for_each(|item| self.push_front(item.clone()));
        }
        let rest = self[positions.end..].to_vec();
        self.keep(0..positions.start);
        self.extend(items.iter().cloned())?;
        self.extend(rest.into_iter())
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.will_shift();
        self.slots.swap(self.start + one, self.start + other);
    }

    /// Puts a value that is not on the heap in the place of another such. Where the list holds only
    /// those, the old one is not read: in a large list that would be a cache miss to wait for.
    #[inline(always)]
    pub fn overwrite_plain(
        &mut self,
        position: usize,
        plain: impl FnOnce() -> Value,
    ) -> Option<()> {
        let may_hold_heap = self.has_held_heap;
        let item =
            self.unaccounted_mut(position).filter(|it| !may_hold_heap || !it.is_on_heap())?;
        std::mem::forget(std::mem::replace(item, plain()));
        Some(())
    }

    /// Adds a value that is not on the heap, if there is room for it already.
    #[inline(always)]
    pub fn push_plain(&mut self, plain: impl FnOnce() -> Value) -> Option<()> {
        let has_room = self.slots.len() < self.slots.capacity()
            && self.slots.len() + self.nested.items < limits::LIST_ITEMS;
        (has_room && self.kin.get_mut().is_none()).then(|| self.slots.push(plain()))
    }

    /// The same for one of its items, a list that nothing else holds.
    #[inline(always)]
    pub fn push_plain_into(
        &mut self,
        position: usize,
        plain: impl FnOnce() -> Value,
    ) -> Option<()> {
        let has_room = self.slots.len() + self.nested.items < limits::LIST_ITEMS;
        let Value::List(list) = self.unaccounted_mut(position).filter(|_| has_room)? else {
            return None;
        };
        Rc::get_mut(list)?.push_plain(plain).map(|()| self.nested.items += 1)
    }

    /// An item, for a change that leaves its extent as it is.
    #[inline(always)]
    pub(super) fn unaccounted_mut(&mut self, position: usize) -> Option<&mut Value> {
        let is_watched = self.kin.get_mut().is_some();
        self.slots.get_mut(self.start.checked_add(position)?).filter(|_| !is_watched)
    }

    /// As on the slice, without making one.
    #[inline(always)]
    pub fn get(&self, position: usize) -> Option<&Value> {
        self.slots.get(self.start.checked_add(position)?)
    }

    #[inline]
    pub fn set(&mut self, position: usize, value: Value) -> Result<(), Fault> {
        match self.slots.get_mut(self.start + position) {
            Some(item)
                if !item.is_on_heap() && !value.is_on_heap() && self.kin.get_mut().is_none() =>
            {
                std::mem::replace(item, value).discard();
                Ok(())
            }
            _ => self.update(position, |item| {
                *item = value;
                Ok(())
            }),
        }
    }

    /// Changes one item, and then checks the limits.
    #[inline]
    pub fn update(
        &mut self,
        position: usize,
        change: impl FnOnce(&mut Value) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let slot = self.start + position;
        self.will_change(slot);
        let mut item = take(&mut self.slots[slot]);
        self.nested.items -= extent(&item).items;
        change(&mut item)?;
        self.admit(&item, self.len())?;
        std::mem::replace(&mut self.slots[slot], item).discard();
        Ok(())
    }

    #[inline]
    fn reserve(&mut self, capacity: usize) -> Result<(), Fault> {
        self.charge.cover(capacity.max(self.slots.capacity()) * size_of::<Value>())?;
        if self.slots.capacity() == 0 {
            self.slots = Vec::with_capacity(capacity);
        } else {
            self.slots.reserve_exact(capacity.saturating_sub(self.slots.len()));
        }
        Ok(())
    }

    /// Accounts for an item, with which the list will have this length.
    #[inline]
    fn admit(&mut self, item: &Value, length: usize) -> Result<(), Fault> {
        if item.is_on_heap() {
            let Extent { items, mut depth } = extent(item);
            if depth >= limits::DEPTH {
                depth = exact_depth(item);
            }
            if depth >= limits::DEPTH {
                return Err(too_deep());
            }
            self.nested.items += items;
            self.nested.depth = self.nested.depth.max(depth);
            self.has_held_heap = true;
        }
        Self::check_length(length + self.nested.items)
    }
}

impl Deref for List {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        &self.slots[self.start..]
    }
}

#[cold]
fn too_many_items() -> Fault {
    Fault::error("value-too-large", message!(too_many_items, limit = limits::LIST_ITEMS))
        .at(Part::Whole)
}

#[cold]
fn too_deep() -> Fault {
    Fault::error("too-deep", message!(value_too_deep, limit = limits::DEPTH)).at(Part::Whole)
}
