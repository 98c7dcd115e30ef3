//! Counts work, so that how much is tried depends on the inputs and not on the machine.
//!
//! A unit is about a millisecond of a quiet machine with two cores.

use std::time::Duration;

use super::Trial;
use crate::online_judges::Runtime;
use crate::runner::Verdict;

/// Once its runs have taken this much longer than they were counted as, a solution is taken to be
/// slow, and each further run counts as its real time. Else a slow one could take hours.
const LONGEST_OVERRUN: Duration = Duration::from_secs(60);

/// The count at which some work is to stop.
#[derive(Clone, Copy)]
pub struct Budget(u64);

impl Budget {
    pub const UNLIMITED: Self = Self(u64::MAX);
}

#[derive(Default)]
pub struct Ledger {
    spent: u64,
    overrun: Duration,
}

impl Ledger {
    /// A budget of so many units beyond what has been spent.
    pub fn allow(&self, units: u64) -> Budget {
        Budget(self.spent + units)
    }

    pub fn has_left(&self, budget: Budget) -> bool {
        self.spent < budget.0
    }

    /// `runs_at_once` is how many shared its time.
    pub fn pay_for(&mut self, trial: &Trial, runtime: Option<Runtime>, runs_at_once: u32) {
        let (counted, real) = (cost(trial, runtime), trial.run.time / runs_at_once);
        self.overrun += real.saturating_sub(Duration::from_millis(counted));
        let is_slow = self.overrun > LONGEST_OVERRUN;
        self.spent += if is_slow { counted.max(real.as_millis() as u64) } else { counted };
    }
}

fn cost(trial: &Trial, runtime: Option<Runtime>) -> u64 {
    const BYTES_A_UNIT: u64 = 1000;
    /// Filling its memory, a pipe or a disk takes a solution about this long.
    const FLOOD: u64 = 150;
    match trial.run.failure() {
        failure if failure == Some(Verdict::TimeLimit) || trial.runs_away() => {
            return trial.limits.time.as_millis() as u64 / 2;
        }
        Some(Verdict::MemoryLimit | Verdict::OutputLimit) => return FLOOD,
        _ => {}
    }
    // Where a solution is quick, the steps are paid for by tilesim's own playing of the input.
    let (start, steps_a_unit) = match runtime {
        Some(Runtime::Native) => (3, 50_000),
        Some(Runtime::Node | Runtime::PyPy) => (25, 50_000),
        Some(Runtime::Jvm) => (40, 50_000),
        Some(Runtime::CPython) | None => (10, 5_000),
    };
    start + trial.input.steps() / steps_a_unit + trial.input.text().len() as u64 / BYTES_A_UNIT
}
