//! One cell at a time, by the right rules or with mistakes.

use super::WrongRule::{self, *};
use super::table::{BLOCKS, Launch};
use super::{HOLE, Table, WORMHOLES};
use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::engine::{Answer, EDGE, Fault, Game, Interrupt, Part, Slot, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub(super) slot: Slot,
    pub(super) heading: Direction,
    pub(super) score: i64,
    pub(super) moves: u64,
    pub(super) ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Home,
    BlackHole,
}

impl Ball {
    pub(super) fn at(Launch { slot, heading }: Launch) -> Self {
        Self { slot, heading, score: 0, moves: 0, ending: None }
    }
}

/// The ball enters one cell, after a bounce off the wall if that is ahead.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub(super) hit_wall: bool,
    pub(super) entered: Slot,
    /// The heading with which it entered.
    pub(super) entering: Direction,
    /// Whether the entered cell had its say.
    pub(super) cell_acted: bool,
    /// Where the move left it: past a wormhole, not the cell that it entered.
    pub(super) to: Slot,
    pub(super) heading: Direction,
    pub(super) points: u32,
}

/// A block's slope turns the ball a quarter; its flat sides send it back.
#[inline]
fn deflect(block: Tile, heading: Direction) -> Direction {
    const LEAVES: [[Direction; 4]; 5] = [
        // For a ball going up, right, down and left:
        [Down, Left, Right, Up], // ◣
        [Right, Left, Up, Down], // ◤
        [Left, Down, Up, Right], // ◥
        [Down, Up, Left, Right], // ◢
        [Down, Left, Up, Right], // ■
    ];
    LEAVES[block as usize - 1][heading as usize]
}

impl Game for Table {
    type State = Ball;
    type Move = Move;

    fn check(&self) -> Result<(), Fault> {
        self.check_wormholes()?;
        self.ball().map(drop)
    }

    fn start(&self) -> Ball {
        // Without a ball `check` lets no move be made, so this stand-in is never seen.
        Ball::at(self.launch.unwrap_or(Launch { slot: Slot::default(), heading: Up }))
    }

    fn is_over(&self, ball: &Ball) -> bool {
        ball.ending.is_some()
    }

    #[inline]
    fn make_move(&self, ball: &mut Ball, _: &Interrupt) -> Result<Move, Fault> {
        Ok(self.step(ball))
    }

    fn answer(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        self.check_wormholes()?;
        Ok(Answer::Number(match self.launch {
            Some(launch) => self.roll_to_end(launch, interrupt)?.score,
            None => self.best(interrupt)?.map_or(0, |(_, score)| score),
        }))
    }

    fn check_ends(&self, interrupt: &Interrupt) -> Result<(), Fault> {
        if self.makes(WallSkipsCell) {
            self.check()?;
            self.answer(interrupt)?;
        }
        Ok(())
    }

    fn state_size(&self) -> u64 {
        1
    }
}

impl Table {
    pub(super) fn step(&self, ball: &mut Ball) -> Move {
        self.advance(ball, self.launch.expect("`check` asks for a ball"))
    }

    #[inline]
    pub(super) fn makes(&self, mistake: WrongRule) -> bool {
        self.mistakes.has(mistake as usize)
    }

    /// Where a ball goes next, whichever cell it started from.
    #[inline(always)]
    pub(super) fn roll(&self, from: Slot, heading: Direction) -> Move {
        let ahead = self.grid.neighbour(from, heading);
        let hit_wall = self.grid[ahead] == EDGE;
        let (entered, entering) =
            if hit_wall { (from, heading.reversed()) } else { (ahead, heading) };
        let points = match () {
            () if !hit_wall || self.makes(WallFree) => 0,
            () if self.makes(WallTwice) => 2,
            () => 1,
        };
        let cell_acted = !(hit_wall && self.makes(WallSkipsCell));
        let mut made = Move {
            hit_wall,
            entered,
            entering,
            cell_acted,
            to: entered,
            heading: entering,
            points,
        };

        let tile = self.grid[entered];
        if cell_acted && BLOCKS.contains(&tile) {
            made.heading = deflect(tile, entering);
            made.points += 1;
        } else if cell_acted && WORMHOLES.contains(&tile) {
            let exit = self.wormholes().partner(tile, entered);
            if !(self.makes(WormholeInLine) && self.are_in_line(entered, exit)) {
                made.to = exit;
                made.points += u32::from(self.makes(WormholeScores));
            }
        }
        made
    }

    pub(super) fn are_in_line(&self, one: Slot, other: Slot) -> bool {
        let (one, other) = (self.grid.cell(one), self.grid.cell(other));
        one.row == other.row || one.col == other.col
    }

    /// Rolls the ball one move, and ends the game at home or in a black hole.
    #[inline]
    pub(super) fn advance(&self, ball: &mut Ball, launch: Launch) -> Move {
        let made = self.roll(ball.slot, ball.heading);
        let is_home = made.to == launch.slot
            && made.cell_acted
            && !(self.makes(WallStartGoesOn) && ball.moves == 0)
            && !(self.makes(HomeSameHeading) && made.heading != launch.heading);
        let has_fallen = self.grid[made.to] == HOLE;
        let forfeits = has_fallen && self.makes(HoleScoresZero);
        *ball = Ball {
            slot: made.to,
            heading: made.heading,
            score: if forfeits { 0 } else { ball.score + i64::from(made.points) },
            moves: ball.moves + 1,
            ending: is_home.then_some(Ending::Home).or(has_fallen.then_some(Ending::BlackHole)),
        };
        made
    }

    pub(super) fn roll_to_end(&self, launch: Launch, interrupt: &Interrupt) -> Result<Ball, Fault> {
        let mut ball = Ball::at(launch);
        // A ball that makes more moves than there are states has repeated one.
        for _ in 0..=4 * self.grid.slot_count() {
            interrupt.check()?;
            self.advance(&mut ball, launch);
            if ball.ending.is_some() {
                return Ok(ball);
            }
        }
        let (cell, heading) = (self.grid.cell(launch.slot), launch.heading.name());
        Err(Fault::error("endless-ball", message!(pinball_endless, heading, cell)).at(Part::Whole))
    }
}
