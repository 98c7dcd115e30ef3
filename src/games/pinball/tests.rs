use super::table::Launch;
use super::{EMPTY, HOLE, Table, WORMHOLES};
use crate::engine::{Direction, Grid, Interrupt, Tile};
use crate::random::Random;

/// Of any shape, from bare to full.
fn arbitrary(random: &mut Random) -> Table {
    let side = random.pick(&[2, 4, 5, 9]);
    let (rows, cols) = (random.index(side) + 1, random.index(side) + 1);
    let (density, last_block) = (random.pick(&[5, 30, 60, 95]), random.pick(&[4, 5]));
    let mut tiles: Vec<Tile> =
        WORMHOLES.take(random.index(4).min(rows * cols / 2)).flat_map(|tile| [tile; 2]).collect();
    tiles.extend(vec![HOLE; random.index(3)]);
    tiles.resize_with(rows * cols, || {
        if random.percent(density) { random.within(1..=last_block) as Tile } else { EMPTY }
    });
    random.shuffle(&mut tiles);
    Table::new(Grid::from_tiles(cols, &tiles))
}

pub fn arbitrary_with_ball(random: &mut Random) -> Table {
    loop {
        let mut table = arbitrary(random);
        let starts: Vec<_> = table.grid.slots_of(EMPTY).collect();
        if !starts.is_empty() {
            table.launch =
                Some(Launch { slot: random.pick(&starts), heading: random.pick(&Direction::ALL) });
            return table;
        }
    }
}

#[test]
fn the_linear_method_finds_the_same_start_and_score_as_rolling_every_ball() {
    let (random, interrupt) = (&mut Random::new(9), &Interrupt::default());
    for _ in 0..30_000 {
        let table = arbitrary(random);
        assert_eq!(
            table.best(interrupt).unwrap(),
            table.best_ball_by_ball(interrupt).unwrap(),
            "{table:?}"
        );
    }
}
