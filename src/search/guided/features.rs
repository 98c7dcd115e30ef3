//! What one run showed, as the search compares runs.

use crate::games::Fact;
use crate::interpreter::Probes;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Feature {
    /// The position of the mistake under which it was played.
    pub mistake: Option<usize>,
    pub aspect: Aspect,
}

/// A `site`, and each other number here, is the position of an instruction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Aspect {
    /// How often a branch went each way.
    Visits(usize),
    /// The gaps that a comparison has had.
    Gaps(usize),
    /// The gap of a comparison or a loop just before the game ended at some `answer`. A game that
    /// ends on its last allowed turn has 0 there.
    LastGap {
        site: usize,
        ending: usize,
    },
    /// One kind of event of a built-in game, by its hash.
    Event(Fact),
    Steps,
    Answer,
}

impl Aspect {
    pub fn site(self) -> Option<usize> {
        match self {
            Aspect::Visits(site) | Aspect::Gaps(site) | Aspect::LastGap { site, .. } => Some(site),
            Aspect::Event(_) | Aspect::Steps | Aspect::Answer => None,
        }
    }
}

/// Something that a run may have been the first to do, or have come nearest to.
pub enum Signal {
    /// A bit for each kind of thing that happened.
    Seen(Feature, u64),
    /// The smaller the score, the better. The gap is what is left to make up.
    Scored { goal: Feature, score: u64, gap: Option<i64> },
}

/// As in AFL, counts that are alike are one kind.
fn class(count: u32) -> u32 {
    if count <= 4 { count } else { 3 + count.ilog2().min(4) + count.ilog2().saturating_sub(4) / 2 }
}

pub fn for_each_signal(probes: &Probes, mistake: Option<usize>, mut visit: impl FnMut(Signal)) {
    const CLOSE: i64 = 2;
    let of = |aspect| Feature { mistake, aspect };
    let scored = |aspect, gap: i64| Signal::Scored {
        goal: of(aspect),
        score: gap.unsigned_abs(),
        gap: Some(gap),
    };
    for (site, probe) in probes.reached() {
        let visits = 1 << class(probe.visits[0]) | 1 << (32 + class(probe.visits[1]));
        visit(Signal::Seen(of(Aspect::Visits(site)), visits));
        let Some((nearest, last)) = probe.nearest_gap.zip(probe.last_gap) else { continue };
        let at_end = Aspect::LastGap { site, ending: probes.last };
        visit(Signal::Seen(of(Aspect::Gaps(site)), probe.gaps));
        visit(scored(Aspect::Gaps(site), nearest));
        visit(scored(at_end, last));
        if (-CLOSE..=CLOSE).contains(&last) {
            visit(Signal::Seen(of(at_end), 1 << (last + CLOSE)));
        }
    }
}
