//! Seeded chance that is the same on every platform and in every release.
//!
//! Only the raw ChaCha8 stream comes from a library. Ranges and shuffling are defined here,
//! because libraries are free to change theirs.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: i64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed.cast_unsigned()))
    }

    /// A uniform member of a range that is not empty.
    pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        let spread = range.end().abs_diff(*range.start());
        let mask = u64::MAX.checked_shr(spread.leading_zeros()).unwrap_or(0);
        loop {
            let offset = self.0.next_u64() & mask;
            if offset <= spread {
                return range.start().wrapping_add_unsigned(offset);
            }
        }
    }

    /// A uniform index into `length` items, of which there is at least one.
    pub fn index(&mut self, length: usize) -> usize {
        self.within(0..=length as i64 - 1) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())].clone()
    }

    /// Another stream, for work that may be done in any order.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64().cast_signed())
    }

    pub fn percent(&mut self, chance: i64) -> bool {
        self.within(1..=100) <= chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.swaps(items.len()).for_each(|(one, other)| items.swap(one, other));
    }

    /// The swaps that shuffle this many items.
    pub fn swaps(&mut self, length: usize) -> impl Iterator<Item = (usize, usize)> {
        (1..length).rev().map(|last| (last, self.index(last + 1)))
    }
}
