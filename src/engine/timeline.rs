use std::cell::OnceCell;
use std::rc::Rc;

use super::{Answer, Fault, Game, Interrupt, Part};
use crate::english::counted;

/// A game and the moves made in it so far.
///
/// Nothing is recorded while playing. Going back plays again from the set-up or from a
/// checkpoint, and only going back lays checkpoints.
#[derive(Clone)]
pub struct Timeline<G: Game> {
    game: Rc<G>,
    now: Moment<G>,
    /// Oldest first, and none later than `now`.
    checkpoints: Vec<Rc<Moment<G>>>,
    /// Shared with the clones that have the same set-up.
    answer: Rc<OnceCell<Answer>>,
}

#[derive(Clone)]
struct Moment<G: Game> {
    moves: u64,
    state: G::State,
    last_move: Option<G::Move>,
}

impl<G: Game> Moment<G> {
    fn first(game: &G) -> Self {
        Self { moves: 0, state: game.start(), last_move: None }
    }
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G) -> Self {
        let now = Moment::first(&game);
        Self { game: Rc::new(game), now, checkpoints: Vec::new(), answer: Rc::default() }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn state(&self) -> &G::State {
        &self.now.state
    }

    pub fn moves(&self) -> u64 {
        self.now.moves
    }

    pub fn last_move(&self) -> Option<&G::Move> {
        self.now.last_move.as_ref()
    }

    pub fn result(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        if let Some(answer) = self.game.answer_so_far(self.state()) {
            return Ok(answer);
        }
        if let Some(answer) = self.answer.get() {
            return Ok(answer.clone());
        }
        let answer = self.game.answer(interrupt)?;
        Ok(self.answer.get_or_init(|| answer).clone())
    }

    /// Changes the set-up before the first move. `change` keeps the starting state in step.
    pub fn amend<T>(
        &mut self,
        change: impl FnOnce(&mut G, &mut G::State) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.moves() > 0 {
            return Err(Fault::error(
                "already-moved",
                "the set-up cannot change after the first move",
            )
            .label(Part::Whole, format!("this comes after {}", counted(self.moves(), "move")))
            .label(Part::Move(1), "the first move")
            .help("`rewind` first, or put this line before the first move"));
        }
        self.forget_answer();
        change(Rc::make_mut(&mut self.game), &mut self.now.state)
    }

    /// Changes the game in any way, and starts it again.
    pub fn restart(
        &mut self,
        change: impl FnOnce(&mut G) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.forget_answer();
        let outcome = change(Rc::make_mut(&mut self.game));
        self.checkpoints.clear();
        self.now = Moment::first(&self.game);
        outcome
    }

    /// Changes only the moves that are still to come.
    pub fn branch<T>(&mut self, change: impl FnOnce(&mut G) -> T) -> T {
        self.forget_answer();
        change(Rc::make_mut(&mut self.game))
    }

    fn forget_answer(&mut self) {
        match Rc::get_mut(&mut self.answer) {
            Some(answer) => drop(answer.take()),
            None => self.answer = Rc::default(),
        }
    }

    /// Goes to just after the move with this number, or to the end if that comes first.
    pub fn seek(&mut self, target: u64, interrupt: &Interrupt) -> Result<(), Fault> {
        if target < self.moves() {
            self.return_towards(target, interrupt)?;
        } else if self.moves() == 0 && target > 0 {
            self.game.check()?;
        }
        self.advance(target, interrupt)
    }

    fn advance(&mut self, target: u64, interrupt: &Interrupt) -> Result<(), Fault> {
        let Moment { moves, state, last_move } = &mut self.now;
        while *moves < target && !self.game.is_over(state) {
            interrupt.check()?;
            *last_move = Some(self.game.make_move(state, interrupt)?);
            *moves += 1;
        }
        Ok(())
    }

    /// Restarts from the last checkpoint before `target`, and lays a new one at each halving of
    /// the distance left. That makes a run of `back`s cost O(log n) moves each.
    fn return_towards(&mut self, target: u64, interrupt: &Interrupt) -> Result<(), Fault> {
        const CHEAP_MOVES: u64 = 32;
        self.thin_checkpoints(target);
        self.now = match self.checkpoints.last() {
            Some(checkpoint) => Moment::clone(checkpoint),
            None => Moment::first(&self.game),
        };
        while target - self.moves() > CHEAP_MOVES + self.game.state_size() {
            self.advance(self.moves().midpoint(target), interrupt)?;
            self.checkpoints.push(Rc::new(self.now.clone()));
        }
        Ok(())
    }

    /// Keeps, of those up to `target`, the oldest for each power of two in distance from it.
    fn thin_checkpoints(&mut self, target: u64) {
        self.checkpoints.retain(|checkpoint| checkpoint.moves <= target);
        self.checkpoints.dedup_by_key(|checkpoint| (target - checkpoint.moves).leading_zeros());
    }
}
