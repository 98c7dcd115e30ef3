use std::mem::take;

use super::key::{hash, hash_of_plain, same};
use super::{List, Value};
use crate::engine::Fault;

/// Keeps the order of insertion, and removes any key in amortised constant time, which an
/// `IndexMap` does not. Both its parts are lists, so they are accounted and copied as lists are.
#[derive(Default)]
pub struct Map {
    /// Each key and then its value. Both are `Nothing` once it is removed.
    pub(super) entries: List,
    /// Open addressing. A used slot has the low half of a hash, and above it a position in
    /// `entries`. At most half are used.
    slots: List,
    len: usize,
    /// Where in `entries` the first key is.
    first: usize,
}

impl Map {
    pub fn new() -> Result<Self, Fault> {
        Ok(Self { entries: List::with_room(0)?, ..Self::default() })
    }

    pub fn copy(&self) -> Result<Self, Fault> {
        Ok(Self { entries: self.entries.copy()?, slots: self.slots.copy()?, ..*self })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The first entry at or after a cursor, which starts at 0, and the cursor after it.
    #[inline]
    pub fn entry_from(&self, cursor: usize) -> Option<(&Value, &Value, usize)> {
        let mut at = cursor.max(self.first);
        while let Value::Nothing = self.entries.get(at)? {
            at += 2;
        }
        Some((self.entries.get(at)?, self.entries.get(at + 1)?, at + 2))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Value, &Value)> {
        let entries =
            std::iter::successors(self.entry_from(0), |&(.., next)| self.entry_from(next));
        entries.map(|(key, value, _)| (key, value))
    }

    #[inline]
    pub fn get(&self, key: &Value) -> Result<Option<&Value>, Fault> {
        Ok(self.position(key)?.map(|position| &self.entries[position]))
    }

    /// Where in `entries` a key's value is.
    #[inline]
    pub(super) fn position(&self, key: &Value) -> Result<Option<usize>, Fault> {
        Ok(if self.len == 0 { None } else { self.probe(key, hash(key)? as u32).ok() })
    }

    /// The same for an integer or a cell.
    #[inline(never)]
    pub fn position_of_plain(&self, key: &Value) -> Option<usize> {
        self.probe(key, hash_of_plain(key).filter(|_| self.len > 0)? as u32).ok()
    }

    /// The position of the key's value, or else the free slot for it.
    #[inline(always)]
    fn probe(&self, key: &Value, hash: u32) -> Result<usize, usize> {
        let (slots, mask) = (&self.slots[..], self.slots.len() - 1);
        let mut slot = hash as usize & mask;
        while let Value::Integer(packed) = slots[slot] {
            let position = (packed >> 32) as usize;
            if packed as u32 == hash && same(&self.entries[position], key) {
                return Ok(position + 1);
            }
            slot = (slot + 1) & mask;
        }
        Err(slot)
    }

    /// Changes a key's value, which is `Nothing` if the key is new.
    pub fn update(
        &mut self,
        key: &Value,
        change: impl FnOnce(&mut Value) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let position = self.find_or_add(key, &mut Value::Nothing)?;
        self.entries.update(position.unwrap_or(self.entries.len() - 1), change)
    }

    pub fn insert(&mut self, key: &Value, mut value: Value) -> Result<(), Fault> {
        self.find_or_add(key, &mut value)?
            .map_or(Ok(()), |position| self.entries.set(position, value))
    }

    /// Adds a key that is not there, and says whether it was new.
    pub fn add(&mut self, key: &Value, mut value: Value) -> Result<bool, Fault> {
        Ok(self.find_or_add(key, &mut value)?.is_none())
    }

    /// Gives the position of the key's value if it is there, and else takes this one for it.
    #[inline]
    fn find_or_add(&mut self, key: &Value, value: &mut Value) -> Result<Option<usize>, Fault> {
        if self.entries.len() + 2 > self.slots.len() {
            self.rebuild()?;
        }
        let hash = hash(key)? as u32;
        let slot = match self.probe(key, hash) {
            Ok(position) => return Ok(Some(position)),
            Err(slot) => slot,
        };
        self.occupy(slot, hash, self.entries.len())?;
        self.entries.push(key.share())?;
        self.entries.push(take(value))?;
        self.len += 1;
        Ok(None)
    }

    #[inline]
    fn occupy(&mut self, slot: usize, hash: u32, position: usize) -> Result<(), Fault> {
        self.slots.set(slot, Value::Integer((position as i64) << 32 | i64::from(hash)))
    }

    /// Removes the entry whose value is at this position. Its slot stays, and matches no key.
    pub(super) fn remove(&mut self, position: usize) -> Result<Value, Fault> {
        let value = self.entries[position].clone();
        self.entries.splice(position - 1..position + 1, &[Value::Nothing, Value::Nothing])?;
        self.len -= 1;
        self.first = self.entry_from(0).map_or(self.entries.len(), |(.., next)| next - 2);
        if self.entries.len() > 8 * self.len + 16 {
            self.rebuild()?;
        }
        Ok(value)
    }

    /// Drops what was removed, and makes room for half as many keys again, or a small map for more.
    #[cold]
    fn rebuild(&mut self) -> Result<(), Fault> {
        const SMALL: usize = 4096;
        if self.entries.len() > 2 * self.len {
            let kept = self.iter().flat_map(|(key, value)| [key, value]);
            (self.entries, self.first) = (List::try_of(kept.cloned().map(Ok))?, 0);
        }
        let room = if self.len < SMALL { 6 * self.len + 8 } else { 3 * self.len };
        self.slots = List::filled(room.next_power_of_two(), &Value::Nothing)?;
        for position in (0..self.entries.len()).step_by(2) {
            let hash = hash(&self.entries[position])? as u32;
            let (Ok(slot) | Err(slot)) = self.probe(&Value::Nothing, hash);
            self.occupy(slot, hash, position)?;
        }
        Ok(())
    }
}
