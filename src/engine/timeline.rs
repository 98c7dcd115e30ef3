use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::{Answer, Fault, Game, Interrupt, Part};

/// A game and the moves made in it so far.
///
/// Nothing is recorded while playing. Unless the game can unmake a move, going back plays again
/// from the set-up or from a checkpoint. Only going or looking back lays checkpoints.
#[derive(Clone)]
pub struct Timeline<G: Game> {
    game: Rc<G>,
    now: Moment<G>,
    /// Oldest first, and none later than `now`.
    checkpoints: RefCell<Vec<Rc<Moment<G>>>>,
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

    fn advance(&mut self, game: &G, target: u64, interrupt: &Interrupt) -> Result<(), Fault> {
        while self.moves < target && !game.is_over(&self.state) {
            interrupt.check()?;
            self.last_move = Some(game.make_move(&mut self.state, interrupt)?);
            self.moves += 1;
        }
        Ok(())
    }
}

impl<G: Game> Timeline<G> {
    pub fn new(game: G) -> Self {
        let now = Moment::first(&game);
        Self { game: Rc::new(game), now, checkpoints: RefCell::default(), answer: Rc::default() }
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
            let message = message!(timeline_moved, count = self.moves());
            return Err(Fault::error("already-moved", message)
                .at(Part::Whole)
                .label(Part::Move(1), message!(timeline_first_move_label)));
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
        self.checkpoints.get_mut().clear();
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
            self.unmake_moves(target);
            self.thin_checkpoints(target.min(self.moves()));
            if target < self.moves() {
                self.now = self.checkpoint_near(target, interrupt)?;
            }
        } else if self.moves() == 0 && target > 0 {
            self.game.check()?;
        }
        self.now.advance(&self.game, target, interrupt)
    }

    /// A copy that is after an earlier move. The next one may start from there.
    pub fn earlier(&self, target: u64, interrupt: &Interrupt) -> Result<Self, Fault> {
        self.thin_checkpoints(target);
        let mut now = self.checkpoint_near(target, interrupt)?;
        now.advance(&self.game, target, interrupt)?;
        // Not at the start, which `amend` may still change.
        self.checkpoints.borrow_mut().extend((target > 0).then(|| Rc::new(now.clone())));
        let (game, answer) = (Rc::clone(&self.game), Rc::clone(&self.answer));
        Ok(Self { game, now, checkpoints: self.checkpoints.clone(), answer })
    }

    /// Goes back one move beyond `target`, since `last_move` is known only by making it again.
    fn unmake_moves(&mut self, target: u64) {
        let Moment { moves, state, last_move } = &mut self.now;
        let is_nearer_than_the_start = *moves - target < target + self.game.state_size();
        while is_nearer_than_the_start && *moves >= target.max(1) && self.game.unmake_move(state) {
            (*moves, *last_move) = (*moves - 1, None);
        }
    }

    /// Starts from the last checkpoint, and lays a new one at each halving of the distance to
    /// `target`. That makes a run of `back`s cost O(log n) moves each.
    fn checkpoint_near(&self, target: u64, interrupt: &Interrupt) -> Result<Moment<G>, Fault> {
        const CHEAP_MOVES: u64 = 32;
        let mut checkpoints = self.checkpoints.borrow_mut();
        let mut moment = match checkpoints.last() {
            Some(checkpoint) => Moment::clone(checkpoint),
            None => Moment::first(&*self.game),
        };
        while target - moment.moves > CHEAP_MOVES + self.game.state_size() {
            moment.advance(&self.game, moment.moves.midpoint(target), interrupt)?;
            checkpoints.push(Rc::new(moment.clone()));
        }
        Ok(moment)
    }

    /// Keeps, of those up to `target`, the oldest for each power of two in distance from it.
    fn thin_checkpoints(&self, target: u64) {
        let mut checkpoints = self.checkpoints.borrow_mut();
        checkpoints.retain(|checkpoint| checkpoint.moves <= target);
        checkpoints.dedup_by_key(|checkpoint| (target - checkpoint.moves).leading_zeros());
    }
}
