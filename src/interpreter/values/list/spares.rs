//! Lets many tests change one large list of their set-up for the price of one copy.
//!
//! A copy made during a test notes what it overwrites. When it is dropped it undoes that, and
//! becomes its original's *spare*, which the next test gets instead of a new copy.

use std::cell::{Cell, RefCell};
use std::mem::take;
use std::rc::{Rc, Weak};

use rustc_hash::FxHashMap;

use super::{Extent, List};
use crate::engine::Fault;
use crate::interpreter::values::Value;

/// A shorter list is copied sooner than it is repaired. The tests want both ways with few items.
const LEAST_ITEMS: usize = if cfg!(test) { 4 } else { 512 };

thread_local! {
    static IS_KEEPING: Cell<bool> = const { Cell::new(false) };
}

pub fn keeping_spares<T>(work: impl FnOnce() -> T) -> T {
    let before = IS_KEEPING.replace(true);
    let outcome = work();
    IS_KEEPING.set(before);
    outcome
}

type Shelf = RefCell<Option<List>>;

/// How a list is tied to others while spares are kept.
pub(super) enum Kin {
    /// It has not changed since copies of it were made.
    Original(Rc<Shelf>),
    Copy(Journal),
}

/// How a copy differs from its original.
pub(super) struct Journal {
    home: Weak<Shelf>,
    slots: usize,
    start: usize,
    nested: Extent,
    overwritten: FxHashMap<usize, Value>,
}

impl List {
    /// The spare if there is one, and else what `copy` makes.
    pub(super) fn lend_copy(
        &self,
        copy: impl FnOnce() -> Result<List, Fault>,
    ) -> Result<List, Fault> {
        if self.len() < LEAST_ITEMS || !IS_KEEPING.get() {
            return copy();
        }
        let mut kin = self.kin.borrow_mut();
        let Kin::Original(shelf) =
            &**kin.get_or_insert_with(|| Box::new(Kin::Original(Rc::default())))
        else {
            return copy();
        };
        let mut list = shelf.take().map_or_else(copy, Ok)?;
        *list.kin.get_mut() = Some(Box::new(Kin::Copy(Journal {
            home: Rc::downgrade(shelf),
            slots: list.slots.len(),
            start: list.start,
            nested: list.nested,
            overwritten: FxHashMap::default(),
        })));
        Ok(list)
    }

    /// To be called before a slot is written, added or removed.
    #[inline]
    pub(super) fn will_change(&mut self, slot: usize) {
        if self.kin.get_mut().is_some() {
            self.note_change(slot);
        }
    }

    /// To be called before items move to other slots.
    pub(super) fn will_shift(&mut self) {
        *self.kin.get_mut() = None;
    }

    #[cold]
    fn note_change(&mut self, slot: usize) {
        match self.kin.get_mut().as_deref_mut() {
            // With more changes than this, a new copy costs no more than making them did.
            Some(Kin::Copy(journal))
                if journal.overwritten.len() <= journal.slots / LEAST_ITEMS.min(32) =>
            {
                if slot < journal.slots {
                    journal.overwritten.entry(slot).or_insert_with(|| self.slots[slot].clone());
                }
            }
            _ => self.will_shift(),
        }
    }

    #[cold]
    fn go_home(&mut self, journal: Journal) {
        let Some(shelf) = journal.home.upgrade() else { return };
        self.slots.resize(journal.slots, Value::Nothing);
        for (slot, value) in journal.overwritten {
            self.slots[slot] = value;
        }
        (self.start, self.nested) = (journal.start, journal.nested);
        shelf.replace(Some(take(self)));
    }
}

impl Drop for List {
    #[inline]
    fn drop(&mut self) {
        if let Some(Kin::Copy(journal)) = self.kin.get_mut().take().map(|kin| *kin) {
            self.go_home(journal);
        }
        if !self.has_held_heap {
            // This spares a call for each item.
            self.slots.drain(..).for_each(std::mem::forget);
        }
    }
}
