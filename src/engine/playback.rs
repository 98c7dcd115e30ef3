use std::rc::Rc;

use super::{
    Account, Actor, Answer, Canvas, Cell, Depict, Direction, Fault, Interrupt, Landmark, Layout,
    Look, Observation, Observed, Timeline,
};
use crate::message::Message;

/// A timeline of any game, for those who step through it and look at it.
pub trait Playback {
    fn moves(&self) -> u64;
    fn is_over(&self) -> bool;
    /// Whether the set-up can be played.
    fn check(&self) -> Result<(), Fault>;
    fn seek(&mut self, target: u64, interrupt: &Interrupt) -> Result<(), Fault>;
    /// Plays until this many more turns have ended, or else to the end.
    fn play(&mut self, turns: Option<u64>, interrupt: &Interrupt) -> Result<(), Fault>;
    fn result(&self, interrupt: &Interrupt) -> Result<Answer, Fault>;
    /// A copy to move about in while this one stays where it is.
    fn fork(&self) -> Box<dyn Playback>;
    /// The same, with this many moves taken back.
    fn fork_back(&self, count: u64, interrupt: &Interrupt) -> Result<Box<dyn Playback>, Fault>;

    fn layout(&self) -> Layout;
    fn look(&self, cell: Cell) -> Look;
    fn canvas(&self) -> Option<Rc<Canvas>>;
    fn check_words(&self) -> Result<(), Fault>;
    fn observations(&self) -> Vec<Observation>;
    fn observed(&self) -> Vec<Observed>;
    fn has_prints(&self) -> bool;
    fn printed(&self) -> String;
    /// `field`, `board`, `table`, or a problem's name.
    fn kind(&self) -> Message;
    fn actors(&self) -> Vec<Actor>;
    fn status(&self) -> Message;
    fn mistakes(&self) -> Vec<String>;
    fn alert(&self) -> Option<Cell>;
    fn victim(&self) -> Option<usize>;
    fn landmarks(&self) -> Vec<Landmark>;
    fn introduction(&self, interrupt: &Interrupt) -> Option<Message>;
    fn trail(&self, visit: &mut dyn FnMut(Cell, Direction));
    fn last_account(&self) -> Option<Account>;

    fn step(&mut self, count: u64, interrupt: &Interrupt) -> Result<(), Fault> {
        self.seek(self.moves().saturating_add(count), interrupt)
    }

    fn back(&mut self, count: u64, interrupt: &Interrupt) -> Result<(), Fault> {
        self.seek(self.moves().saturating_sub(count), interrupt)
    }

    /// Refuses a world whose own code fails to draw it, or to tell its last move.
    fn check_view(&self) -> Result<(), Fault> {
        self.check_words()?;
        self.canvas().and_then(|canvas| canvas.fault.clone()).map_or(Ok(()), Err)
    }

    /// Makes one move and describes it, unless the game is over.
    fn next_account(&mut self, interrupt: &Interrupt) -> Result<Option<Account>, Fault> {
        let before = self.moves();
        self.step(1, interrupt)?;
        self.check_words()?;
        Ok(if self.moves() > before { self.last_account() } else { None })
    }
}

impl<G: Depict> Playback for Timeline<G> {
    fn moves(&self) -> u64 {
        self.moves()
    }

    fn is_over(&self) -> bool {
        self.game().is_over(self.state())
    }

    fn check(&self) -> Result<(), Fault> {
        if self.moves() == 0 { self.game().check() } else { Ok(()) }
    }

    fn seek(&mut self, target: u64, interrupt: &Interrupt) -> Result<(), Fault> {
        self.seek(target, interrupt)
    }

    fn play(&mut self, turns: Option<u64>, interrupt: &Interrupt) -> Result<(), Fault> {
        let Some(turns) = turns else {
            self.game().check_ends(interrupt)?;
            return self.seek(u64::MAX, interrupt);
        };
        let length = self.game().moves_per_turn().max(1);
        let target = (self.moves() / length).saturating_add(turns).saturating_mul(length);
        self.seek(target.max(self.moves()), interrupt)
    }

    fn result(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        self.result(interrupt)
    }

    fn fork(&self) -> Box<dyn Playback> {
        Box::new(self.clone())
    }

    fn fork_back(&self, count: u64, interrupt: &Interrupt) -> Result<Box<dyn Playback>, Fault> {
        Ok(Box::new(self.earlier(self.moves().saturating_sub(count), interrupt)?))
    }

    fn layout(&self) -> Layout {
        let drawn = self.canvas().and_then(|canvas| Some(canvas.main()?.layout));
        drawn.unwrap_or_else(|| self.game().layout())
    }

    fn kind(&self) -> Message {
        self.game().kind()
    }

    fn canvas(&self) -> Option<Rc<Canvas>> {
        self.game().canvas(self.state())
    }

    fn check_words(&self) -> Result<(), Fault> {
        self.game().check_words(self.state())
    }

    fn observations(&self) -> Vec<Observation> {
        self.game().observations(self.state())
    }

    fn observed(&self) -> Vec<Observed> {
        self.game().observed(self.state())
    }

    fn has_prints(&self) -> bool {
        self.game().has_prints()
    }

    fn printed(&self) -> String {
        self.game().printed(self.state())
    }

    fn look(&self, cell: Cell) -> Look {
        self.game().look(cell)
    }

    fn actors(&self) -> Vec<Actor> {
        self.game().actors(self.state())
    }

    fn status(&self) -> Message {
        self.game().status(self.state())
    }

    fn mistakes(&self) -> Vec<String> {
        self.game().mistakes()
    }

    fn alert(&self) -> Option<Cell> {
        self.game().alert(self.state())
    }

    fn victim(&self) -> Option<usize> {
        self.game().victim(self.state())
    }

    fn landmarks(&self) -> Vec<Landmark> {
        self.game().landmarks()
    }

    fn introduction(&self, interrupt: &Interrupt) -> Option<Message> {
        self.game().introduction(interrupt)
    }

    fn trail(&self, visit: &mut dyn FnMut(Cell, Direction)) {
        self.game().trail(self.moves(), visit);
    }

    fn last_account(&self) -> Option<Account> {
        self.last_move().map(|made| self.game().account(self.state(), made))
    }
}
