//! A table as the judge writes it, and as a script does.

use std::ops::RangeInclusive;

use super::mistakes::MISTAKES;
use super::{HOLE, Mistake, PALETTE, Table};
use crate::engine::{Cell, Fault, Interrupt, Part, Timeline};
use crate::games::anatomy::Dissection;
use crate::games::judge::{Reader, Shape};
use crate::games::puzzle::{square_side, write_rows};
use crate::games::{Misreading, Mistakes, Puzzle, World};

pub(super) const JUDGE_SIDES: RangeInclusive<i64> = 5..=100;
pub(super) const JUDGE_HOLES: usize = 5;

const HEADER: Shape = Shape { noun: "the table's side", form: &["SIDE"] };

pub fn read(reader: &mut Reader) -> Result<Table, Fault> {
    let [side] = reader.header(&HEADER)?;
    reader.limit(0, side, JUDGE_SIDES)?;
    let table = Table::new(reader.grid(side, &PALETTE)?);
    table.check_wormholes()?;
    if reader.is_strict()
        && let Some(extra) = table.grid.slots_of(HOLE).nth(JUDGE_HOLES)
    {
        return Err(Reader::beyond_judge(format!(
            "the judge's tables have at most {JUDGE_HOLES} black holes"
        ))
        .label(Part::Tile(table.grid.cell(extra)), "one too many"));
    }
    Ok(table)
}

impl Puzzle for Table {
    type Mistake = Mistake;
    const MISTAKES: &'static [(Mistake, Misreading)] = MISTAKES;

    fn set_mistakes(&mut self, mistakes: Mistakes) {
        self.mistakes = mistakes;
    }

    fn write_input(&self) -> Result<String, Fault> {
        Ok(square_side(&self.grid)?.to_string() + &write_rows(&self.grid, "0"))
    }

    fn dissect(&self, text: Dissection) -> Dissection {
        text.single("the side", JUDGE_SIDES).square(
            "a tile",
            self.grid.width() as usize,
            PALETTE.tiles,
        )
    }

    fn write_script(&self) -> String {
        let deploy = self.launch.map(|launch| {
            let Cell { row, col } = self.grid.cell(launch.slot);
            format!("deploy {row} {col} {}\n", launch.heading.word())
        });
        format!("pinball {{{}\n}}\n{}", write_rows(&self.grid, "."), deploy.unwrap_or_default())
    }

    fn into_world(self, _: &Interrupt) -> Result<World, Fault> {
        Ok(World::Table(Timeline::new(self)))
    }
}
