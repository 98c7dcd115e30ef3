//! How far a run may go, what it is for, and what was seen of it.

use super::acts::Acts;
use super::phrases::Phrases;
use crate::engine::{Canvas, ENDLESS, Fault, Interrupt, Part};

#[derive(Default)]
pub struct Meter {
    pub steps: u64,
    pub budget: u64,
    pub moves: u64,
    pub(super) is_script: bool,
    /// Whether this is a problem's `game`, which alone may tell and answer.
    pub(super) is_game: bool,
    pub(super) is_watched: bool,
    pub(super) checks_guarantees: bool,
    /// Whether a script that plays a problem's game shows what the problem's code prints.
    pub(super) shows_prints: bool,
    /// While somebody asks which rules act.
    pub(super) acts: Option<Acts>,
    /// While a `picture` runs.
    pub(super) canvas: Option<Canvas>,
    /// While a problem that is translated tells a move, or draws.
    pub(super) phrases: Option<Phrases>,
    pub probes: Option<Probes>,
}

impl Meter {
    pub fn new(budget: u64) -> Self {
        Self { budget, checks_guarantees: true, ..Self::default() }
    }

    pub(super) fn of_script(budget: u64) -> Self {
        Self { is_script: true, ..Self::new(budget) }
    }

    /// Gives the count of steps at which to ask again.
    #[cold]
    pub(super) fn poll(&self, steps: u64, interrupt: &Interrupt) -> Result<u64, Fault> {
        const INTERVAL: u64 = 256;
        interrupt.check()?;
        if steps <= self.budget {
            return Ok(steps + INTERVAL);
        }
        let message = match self.is_script {
            true => message!(endless_script, steps = self.budget),
            false => message!(endless_problem, steps = self.budget),
        };
        Err(Fault::error(ENDLESS[0], message).label(Part::Whole, message!(endless_code_label)))
    }
}

/// What happened at each branch of a problem's code.
pub struct Probes {
    all: Vec<Probe>,
    /// The branches that were reached, in the order of their first visits.
    reached: Vec<usize>,
    /// The last branch, which says how the run ended.
    pub last: usize,
}

/// A *gap* is by how much a comparison's left side is greater, or how many rounds a loop has left.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    /// How often it did not jump, and how often it did.
    pub visits: [u32; 2],
    /// A bit for each sign and rough size of gap.
    pub gaps: u64,
    pub nearest_gap: Option<i64>,
    pub last_gap: Option<i64>,
}

impl Probes {
    pub fn new(instructions: usize) -> Self {
        Self { all: vec![Probe::default(); instructions], reached: Vec::new(), last: 0 }
    }

    pub fn reached(&self) -> impl Iterator<Item = (usize, &Probe)> {
        self.reached.iter().map(|&site| (site, &self.all[site]))
    }

    pub fn last_gap(&self) -> Option<i64> {
        self.all.get(self.last)?.last_gap
    }

    pub fn clear(&mut self) {
        self.reached.drain(..).for_each(|site| self.all[site] = Probe::default());
    }

    #[inline]
    pub(super) fn note(&mut self, site: usize, jumps: bool, gap: Option<i64>) {
        let probe = &mut self.all[site];
        if probe.visits == [0; 2] {
            self.reached.push(site);
        }
        let visits = &mut probe.visits[usize::from(jumps)];
        (*visits, self.last) = (visits.saturating_add(1), site);
        let Some(gap) = gap else { return };
        let size = gap.unsigned_abs();
        let class = if size <= 4 { size as u32 } else { (4 + size.ilog2() / 2).min(31) };
        probe.gaps |= 1 << (2 * class + u32::from(gap < 0));
        probe.last_gap = Some(gap);
        if probe.nearest_gap.is_none_or(|nearest| size < nearest.unsigned_abs()) {
            probe.nearest_gap = Some(gap);
        }
    }
}
