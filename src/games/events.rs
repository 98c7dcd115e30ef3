//! The kinds of thing that happen in a game. They are to a game in Rust what the branches are to one
//! in .sim: the search looks for new ones.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::engine::{Cell, Layout};

/// Stands for something that may be true of a game or of an input. Nobody reads one, so it is a hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fact(u64);

impl Fact {
    pub fn of(what: impl Hash) -> Self {
        Self(FxBuildHasher.hash_one(what))
    }

    pub fn when(is_true: bool, what: impl Hash) -> Option<Self> {
        is_true.then(|| Self::of(what))
    }
}

#[derive(Default)]
pub struct Events {
    pub kinds: FxHashSet<Fact>,
    /// How many were played.
    pub moves: u64,
    /// So that a long game pairs the circumstances of each thing only once.
    noted: FxHashSet<Fact>,
}

impl Events {
    /// Notes an event by itself, and with each one and each two of its circumstances.
    pub fn note(&mut self, what: impl Hash, circumstances: &[Option<Fact>]) {
        if !self.noted.insert(Fact::of((&what, circumstances))) {
            return;
        }
        self.kinds.insert(Fact::of(&what));
        let mut rest = circumstances.iter().flatten();
        while let Some(one) = rest.next() {
            self.kinds.insert(Fact::of((&what, one)));
            self.kinds.extend(rest.clone().map(|other| Fact::of((&what, one, other))));
        }
    }
}

/// The circumstances of what happens on a cell at the edge of a grid.
pub fn edges(cell: Cell, layout: &Layout) -> [Option<Fact>; 2] {
    let (first, last) = (layout.first, layout.last());
    [
        Fact::when(cell.row == first.row, "first row")
            .or(Fact::when(cell.row == last.row, "last row")),
        Fact::when(cell.col == first.col, "first column")
            .or(Fact::when(cell.col == last.col, "last column")),
    ]
}
