use super::format::{JUDGE_PIECES, JUDGE_SIDES};
use super::{Board, Piece};
use crate::engine::{Game, Interrupt};
use crate::games::simplify::{Cut, blanked, painted, stretches, without};
use crate::games::{Facts, Stressed};

impl Board {
    /// The turn in which the game ends, if it does, and how tall the final stack is.
    pub(super) fn ending(&self) -> Option<(u64, u32)> {
        let state = self.play_out(&Interrupt::default()).ok()?;
        Some((state.turn, state.stacks.height(state.final_stack?)))
    }

    /// The board as it stands after some turns of a game that ends, the latest first, wherever
    /// no piece rides on another.
    fn later_starts(&self) -> impl Iterator<Item = Board> {
        const MOST: usize = 12;
        let mut state = self.start();
        let starts = (1..self.ending().map_or(0, |(turn, _)| turn)).filter_map(|_| {
            self.pieces.iter().for_each(|_| _ = self.step(&mut state));
            let placed = state.stacks.pieces();
            let is_flat = placed.iter().all(|piece| piece.level == 1);
            is_flat.then(|| {
                placed
                    .iter()
                    .map(|piece| Piece { cell: self.grid.cell(piece.slot), heading: piece.heading })
                    .collect()
            })
        });
        starts
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .take(MOST)
            .map(|pieces| Board { pieces, ..self.clone() })
    }
}

impl Stressed for Board {
    fn simplifications(&self) -> impl Iterator<Item = Self> {
        let smaller = Cut::all(&self.grid, *JUDGE_SIDES.start()).map(|cut| {
            let moved = |piece: &Piece| Some(Piece { cell: cut.moved(piece.cell)?, ..*piece });
            Board {
                grid: cut.apply(&self.grid),
                pieces: self.pieces.iter().filter_map(moved).collect(),
                ..self.clone()
            }
        });
        let fewer = stretches(self.pieces.len())
            .map(|gone| Board { pieces: without(&self.pieces, gone), ..self.clone() });
        let plainer = blanked(&self.grid).map(|grid| Board { grid, ..self.clone() });
        let simpler = smaller.chain(fewer).chain(self.later_starts()).chain(plainer);
        simpler.filter(|board| board.pieces.len() as i64 >= *JUDGE_PIECES.start())
    }

    /// A short game is easier to follow than a bare board.
    fn complexity(&self) -> u64 {
        const LONG_GAME: u64 = 30;
        let turns = self.ending().map_or(LONG_GAME, |(turn, _)| turn.min(LONG_GAME));
        10 * (self.grid.width() as u64 + self.pieces.len() as u64)
            + 2 * painted(&self.grid)
            + 3 * turns
    }

    fn happenings(&self) -> Facts {
        self.gather_facts()
    }

    fn effort(&self) -> u64 {
        self.max_turns * self.pieces.len() as u64 * self.goal
    }
}
