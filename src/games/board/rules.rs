//! One piece's go at a time, by the right rules or with mistakes.

use super::WrongRule::{self, *};
use super::stacks::{Placed, Stacks};
use super::{BLUE, Board, Movers, RED};
use crate::engine::{Answer, EDGE, Fault, Game, Interrupt, Part, Slot, Tile};

#[derive(Clone, Debug)]
pub struct State {
    pub(super) stacks: Stacks,
    /// The index of the piece whose go is next.
    pub(super) next: usize,
    /// How many turns have begun.
    pub(super) turn: u64,
    /// Where the stack that ended the game stands.
    pub(super) final_stack: Option<Slot>,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub(super) piece: usize,
    pub(super) from: Slot,
    /// The blue cell or the edge that turned the piece round.
    pub(super) turned_by: Option<Slot>,
    pub(super) kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// It rides on another piece, and only bottom pieces move.
    Skipped,
    /// It turned round and did not step.
    Stayed {
        blocked: bool,
    },
    Landed {
        flipped: bool,
    },
}

fn blocks(tile: Tile) -> bool {
    tile == BLUE || tile == EDGE
}

impl Game for Board {
    type State = State;
    type Move = Move;

    fn check(&self) -> Result<(), Fault> {
        const MOST_LABELS: usize = 8;
        let stacks = self.start().stacks;
        let Some(slot) = self.tall_stack(&stacks) else { return Ok(()) };
        let (numbers, cell) = (stacks.numbers_on(slot), self.grid.cell(slot));
        let message = message!(board_already_over, count = numbers.len(), cell);
        let fault = Fault::error("already-over", message)
            .help(message!(board_already_over_help, goal = self.goal));
        let tallest = numbers.into_iter().rev().take(MOST_LABELS);
        Err(tallest.fold(fault, |fault, number| {
            fault.label(Part::Actor(number), message!(board_piece, number))
        }))
    }

    fn start(&self) -> State {
        let mut stacks = Stacks::new(self.grid.slot_count());
        for piece in &self.pieces {
            stacks.add(self.grid.slot(piece.cell), piece.heading);
        }
        State { stacks, next: 0, turn: 0, final_stack: None }
    }

    #[inline]
    fn is_over(&self, state: &State) -> bool {
        state.final_stack.is_some()
            || (state.next == 0 && (state.turn >= self.last_turn() || self.pieces.is_empty()))
    }

    #[inline]
    fn make_move(&self, state: &mut State, _: &Interrupt) -> Result<Move, Fault> {
        Ok(self.step(state))
    }

    fn answer(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        let state = self.play_out(interrupt)?;
        Ok(Answer::Number(if state.final_stack.is_some() { state.turn as i64 } else { -1 }))
    }

    fn moves_per_turn(&self) -> u64 {
        self.pieces.len() as u64
    }

    fn state_size(&self) -> u64 {
        // A slot is a quarter the size of a piece, and is copied in bulk.
        (self.pieces.len() + self.grid.slot_count() / 8) as u64
    }
}

impl Board {
    #[inline]
    pub(super) fn step(&self, state: &mut State) -> Move {
        let piece = state.next;
        state.turn += u64::from(piece == 0);
        state.next = if piece + 1 == self.pieces.len() { 0 } else { piece + 1 };

        let made = self.go(&mut state.stacks, piece);

        if self.makes(EndOfTurn) {
            let mut slots = state.stacks.pieces().iter().map(|piece| piece.slot);
            let is_final = |slot: &Slot| self.ends_game(state.stacks.height(*slot).into());
            state.final_stack = if state.next == 0 { slots.find(is_final) } else { None };
        } else if let MoveKind::Landed { .. } = made.kind {
            let slot = state.stacks.pieces()[piece].slot;
            state.final_stack = self.ends_game(state.stacks.height(slot).into()).then_some(slot);
        }
        made
    }

    #[inline]
    fn makes(&self, mistake: WrongRule) -> bool {
        self.mistakes.has(mistake as usize)
    }

    /// The turn in which the game ends, if it does within so many.
    pub fn final_turn(&self, max_turns: u64) -> Option<u64> {
        let state = Self { max_turns, ..self.clone() }.play_out(&Interrupt::default()).ok()?;
        state.final_stack.map(|_| state.turn)
    }

    /// Plays to the end, or until a turn starts as an earlier one did (Brent's cycle search).
    pub(super) fn play_out(&self, interrupt: &Interrupt) -> Result<State, Fault> {
        self.check()?;
        let mut state = self.start();
        let mut earlier: Vec<Placed> = Vec::new();
        while !self.is_over(&state) {
            if state.next == 0 {
                if state.stacks.pieces() == earlier {
                    break;
                }
                if state.turn.is_power_of_two() {
                    state.stacks.pieces().clone_into(&mut earlier);
                }
            }
            interrupt.check()?;
            self.step(&mut state);
            if state.next > 0 && state.final_stack.is_none() && !self.ends_game(1) {
                self.slide_lone_pieces(&mut state);
            }
        }
        Ok(state)
    }

    /// Makes the next moves while each takes a lone piece to an empty cell, as most do on a large
    /// board. No reading of the rules differs there. A turn's last move is left to `step`.
    fn slide_lone_pieces(&self, state: &mut State) {
        let slides = |&piece: &usize| {
            let Placed { slot, heading, .. } = state.stacks.pieces()[piece];
            let ahead = self.grid.neighbour(slot, heading);
            !blocks(self.grid[ahead]) && state.stacks.slide(piece, ahead)
        };
        state.next += (state.next..self.pieces.len() - 1).take_while(slides).count();
    }

    #[inline]
    fn go(&self, stacks: &mut Stacks, piece: usize) -> Move {
        let Placed { slot: from, heading, level, .. } = stacks.pieces()[piece];
        if level > 1 && self.only_bottom_moves() {
            return Move { piece, from, turned_by: None, kind: MoveKind::Skipped };
        }
        stacks.lift(piece);
        let ahead = self.grid.neighbour(from, heading);
        if blocks(self.grid[ahead]) {
            Move { piece, from, turned_by: Some(ahead), kind: self.bounce(stacks, piece) }
        } else {
            Move {
                piece,
                from,
                turned_by: None,
                kind: self.land(stacks, ahead, self.grid[ahead] == RED),
            }
        }
    }

    /// Blue or the edge is ahead of the piece, which has been lifted with its riders.
    fn bounce(&self, stacks: &mut Stacks, piece: usize) -> MoveKind {
        let riders = stacks.held.len() - 1;
        stacks.reverse_heading(piece);
        if self.makes(RidersTurn) {
            (0..riders).for_each(|rider| stacks.reverse_heading(stacks.held[rider]));
        }

        let Placed { slot: from, heading, .. } = stacks.pieces()[piece];
        let ahead = self.grid.neighbour(from, heading);
        let blocked = blocks(self.grid[ahead]);
        if blocked && self.makes(BlockedTurnsBack) {
            stacks.reverse_heading(piece);
        }
        if blocked && self.makes(BlockedRedFlips) && self.grid[from] == RED {
            stacks.held.reverse();
        }
        if blocked || self.makes(BlueTurnOnly) {
            stacks.land(from);
            return MoveKind::Stayed { blocked };
        }

        if self.makes(BounceAlone) {
            stacks.held.truncate(riders);
            stacks.land(from);
            stacks.held.splice(.., [piece]);
        }
        self.land(stacks, ahead, self.grid[ahead] == RED && !self.makes(BounceIgnoresRed))
    }

    /// On red the carried pieces, and only they, are reversed before they land.
    #[inline(always)]
    fn land(&self, stacks: &mut Stacks, slot: Slot, on_red: bool) -> MoveKind {
        // Most pieces travel alone. Asking that first spares a branch on the colour, which no
        // processor can predict.
        if stacks.held.len() > 1 && on_red && !self.makes(RedFlipsAll) {
            stacks.held.reverse();
        }
        stacks.land(slot);
        if self.makes(RedFlipsAll) && on_red {
            stacks.flip(slot);
        }
        MoveKind::Landed { flipped: on_red }
    }

    #[inline]
    fn only_bottom_moves(&self) -> bool {
        (self.movers == Movers::Bottom || self.makes(BottomOnly)) && !self.makes(RidersMove)
    }

    #[inline]
    fn ends_game(&self, height: u64) -> bool {
        match () {
            () if self.makes(ExactlyFour) => height == self.goal,
            () if self.makes(AllPieces) => height == self.pieces.len() as u64,
            () => height >= self.goal,
        }
    }

    fn tall_stack(&self, stacks: &Stacks) -> Option<Slot> {
        stacks
            .pieces()
            .iter()
            .find(|piece| u64::from(piece.level) >= self.goal)
            .map(|piece| piece.slot)
    }

    fn last_turn(&self) -> u64 {
        (self.max_turns + u64::from(self.makes(Limit1001)))
            .saturating_sub(self.makes(Limit999).into())
    }
}
