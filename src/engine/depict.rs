//! How a game describes itself to those who draw and narrate it.

use std::rc::Rc;

use super::{
    Account, Actor, Canvas, Cell, Datum, Direction, Fault, Game, Interrupt, Landmark, Layout, Look,
    Observation, Observed,
};
use crate::message::Message;

pub trait Depict: Game {
    /// `field`, `board`, `table`, or a problem's name.
    fn kind(&self) -> Message;

    fn layout(&self) -> Layout;

    fn look(&self, cell: Cell) -> Look;

    /// Everything that stands on the grid, in number order.
    fn actors(&self, state: &Self::State) -> Vec<Actor>;

    /// How the game stands, in a few words.
    fn status(&self, state: &Self::State) -> Message;

    /// The names of the wrong rules by which it is played.
    fn mistakes(&self) -> Vec<String>;

    /// Describes a move, given the state that it left.
    fn account(&self, state: &Self::State, made: &Self::Move) -> Account;

    /// For a game that is drawn anew after each move. It takes the place of `layout` and `look`.
    fn canvas(&self, _state: &Self::State) -> Option<Rc<Canvas>> {
        None
    }

    /// Refuses a last move that the game's own code fails to put into words.
    fn check_words(&self, _state: &Self::State) -> Result<(), Fault> {
        Ok(())
    }

    fn observations(&self, _state: &Self::State) -> Vec<Observation> {
        Vec::new()
    }

    /// What a solution's variables are compared to.
    fn observed(&self, state: &Self::State) -> Vec<Observed> {
        let Some(actor) = self.layout().actor else { return Vec::new() };
        let of_each = |part: fn(&Actor) -> Datum| {
            let entry = |it: &Actor| (Datum::Number(it.number as i64), part(it));
            Datum::Map(self.actors(state).iter().map(entry).collect())
        };
        vec![
            (message!(observed_places, actor), of_each(|it| Datum::Cell(it.cell))),
            (
                message!(observed_headings, actor),
                of_each(|it| Datum::Word(it.heading.letter().into())),
            ),
        ]
    }

    /// Whether the game's own code may print.
    fn has_prints(&self) -> bool {
        false
    }

    /// What the game's own code printed during the last move, or before the first.
    fn printed(&self, _state: &Self::State) -> String {
        String::new()
    }

    /// The cell that deserves a warning sign, such as the place of a crash.
    fn alert(&self, _state: &Self::State) -> Option<Cell> {
        None
    }

    /// The number of the actor that another has run into.
    fn victim(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    fn landmarks(&self) -> Vec<Landmark> {
        Vec::new()
    }

    /// What to know of the whole game before watching it, as a sentence. May take a search.
    fn introduction(&self, _interrupt: &Interrupt) -> Option<Message> {
        None
    }

    /// Calls `visit` with each cell that the first `moves` moves left a mark on, oldest first.
    fn trail(&self, _moves: u64, _visit: &mut dyn FnMut(Cell, Direction)) {}
}
