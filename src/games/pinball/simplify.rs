use super::format::JUDGE_SIDES;
use super::table::Launch;
use super::{EMPTY, Table, WORMHOLES};
use crate::engine::{Fault, Grid, Interrupt};
use crate::games::simplify::{Cut, blanked, painted};
use crate::games::{Facts, Stressed};

/// Counting the steps of a plain solution stops here, so that it stays quick.
const MOST_COUNTED: u64 = 10_000_000;

/// The table, with each wormhole that has lost its partner removed too.
fn repaired(mut grid: Grid) -> Table {
    for tile in WORMHOLES {
        if let [lone] = grid.slots_of(tile).collect::<Vec<_>>()[..] {
            grid[lone] = EMPTY;
        }
    }
    Table::new(grid)
}

impl Table {
    fn launched(&self, launch: Option<Launch>) -> Table {
        let mut table = self.clone();
        table.launch = launch;
        table
    }
}

impl Stressed for Table {
    fn simplifications(&self) -> impl Iterator<Item = Self> {
        let smaller = Cut::all(&self.grid, *JUDGE_SIDES.start()).map(|cut| cut.apply(&self.grid));
        smaller
            .chain(blanked(&self.grid))
            .map(repaired)
            .filter(|table| table.grid.slots_of(EMPTY).next().is_some())
    }

    fn complexity(&self) -> u64 {
        10 * self.grid.width() as u64 + painted(&self.grid)
    }

    fn happenings(&self) -> Facts {
        self.gather_facts()
    }

    fn explain_answer(&self, wrong: i64) -> Option<String> {
        (self.effort() < MOST_COUNTED).then(|| self.launches_that_score(wrong))
    }

    fn effort(&self) -> u64 {
        let (mut steps, interrupt) = (self.grid.slot_count() as u64, Interrupt::default());
        for launch in self.launches_from(EMPTY) {
            steps += self.roll_to_end(launch, &interrupt).map_or(MOST_COUNTED, |ball| ball.moves);
            if steps >= MOST_COUNTED {
                break;
            }
        }
        steps
    }

    /// The start behind the higher of the two answers: the other reading cannot match it there.
    fn decisive_game(&self, misread: &Self, interrupt: &Interrupt) -> Result<Self, Fault> {
        let endless = || {
            self.launches_from(EMPTY)
                .find(|&launch| misread.roll_to_end(launch, interrupt).is_err())
        };
        let launch = match (self.best(interrupt)?, misread.best(interrupt)) {
            (_, Err(_)) => endless(),
            (Some((_, right)), Ok(Some((launch, wrong)))) if wrong > right => Some(launch),
            (best, _) => best.map(|(launch, _)| launch),
        };
        Ok(self.launched(launch))
    }
}
