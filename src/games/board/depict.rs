use super::rules::{Move, MoveKind, State};
use super::{BLUE, Board, RED};
use crate::engine::{Account, Actor, Cell, Depict, Game, Layout, Look, Paint, Slot};
use crate::games::Puzzle;
use crate::message::{Argument, Message};

/// Piece numbers for a sentence: a tall stack is told by its two ends.
fn abridged(numbers: &[usize]) -> Vec<String> {
    const END: usize = 6;
    let mut words: Vec<String> = numbers.iter().map(usize::to_string).collect();
    if numbers.len() > 2 * END {
        words.splice(END..numbers.len() - END, ["…".to_owned()]);
    }
    words
}

impl Board {
    fn actor(&self, state: &State, index: usize) -> Actor {
        let placed = state.stacks.pieces()[index];
        let cell = self.grid.cell(placed.slot);
        Actor { number: index + 1, cell, heading: placed.heading, level: placed.level as usize }
    }

    fn obstacle(&self, slot: Slot) -> Message {
        match self.grid[slot] {
            BLUE => message!(board_blue_cell, cell = self.grid.cell(slot)),
            _ => message!(board_edge),
        }
    }

    /// What the piece did, and then what came of it.
    fn deed(&self, state: &State, made: &Move) -> (Message, Vec<Message>) {
        let now = state.stacks.pieces()[made.piece];
        let (heading, obstacle) = (now.heading.name(), made.turned_by.map(|it| self.obstacle(it)));
        let flipped = match (made.kind, &obstacle) {
            (MoveKind::Landed { flipped }, _) => flipped,
            (MoveKind::Stayed { blocked: true }, Some(obstacle)) => {
                return (message!(board_is_blocked, obstacle, heading), Vec::new());
            }
            (MoveKind::Stayed { .. }, Some(obstacle)) => {
                return (message!(board_stays, obstacle, heading), Vec::new());
            }
            _ => return (message!(board_skips), Vec::new()),
        };

        let cell = self.grid.cell(now.slot);
        let to = if self.grid[now.slot] == RED {
            message!(board_red_cell, cell)
        } else {
            cell.to_argument()
        };
        let mut deed = match obstacle {
            Some(obstacle) => message!(board_bounces, obstacle, heading, to = to.moved()),
            None => message!(board_moves, heading, to = to.moved()),
        };
        let riders = state.stacks.held.iter().filter(|&&index| index != made.piece);
        let (mut riders, mut results) = (Vec::from_iter(riders.map(|index| index + 1)), Vec::new());
        if !flipped {
            riders.reverse();
        }
        if !riders.is_empty() {
            deed = message!(
                board_carrying,
                deed = deed.moved(),
                riders = Message::all_of(abridged(&riders))
            );
            results.extend(flipped.then(|| message!(board_flips)));
        }
        let stack = state.stacks.numbers_on(now.slot);
        if stack.len() > 1 {
            results.push(message!(board_stack, pieces = abridged(&stack).join(", ")));
        }
        (deed, results)
    }
}

impl Depict for Board {
    fn kind(&self) -> Message {
        message!(world_board)
    }

    fn layout(&self) -> Layout {
        let actor = Some(const { &message!(board_actor) });
        Layout { actor, ..Layout::new(self.grid.width(), self.grid.height()) }
    }

    fn look(&self, cell: Cell) -> Look {
        match self.grid[self.grid.slot(cell)] {
            RED => Look::new("R", const { &message!(look_red) }, Paint::Red),
            BLUE => Look::new("B", const { &message!(look_blue) }, Paint::Blue),
            _ => Look::plain(const { &message!(board_white) }),
        }
    }

    fn actors(&self, state: &State) -> Vec<Actor> {
        (0..self.pieces.len()).map(|index| self.actor(state, index)).collect()
    }

    fn status(&self, state: &State) -> Message {
        match (state.final_stack, state.turn) {
            (Some(slot), turn) => {
                message!(board_status_ended, height = state.stacks.height(slot), turn)
            }
            (None, 0) => message!(board_status_not_begun),
            (None, turn) if self.is_over(state) => {
                message!(board_status_out_of_turns, turn)
            }
            (None, turn) => message!(board_status_turn, turn),
        }
    }

    fn mistakes(&self) -> Vec<String> {
        Self::names_of(self.mistakes)
    }

    fn account(&self, state: &State, made: &Move) -> Account {
        let to = state.stacks.pieces()[made.piece].slot;
        let (number, from) = (made.piece + 1, self.grid.cell(made.from));
        let (deed, mut words) = self.deed(state, made);
        words.insert(0, message!(board_move, turn = state.turn, number, from, deed = deed.moved()));
        words.extend(self.is_over(state).then(|| self.status(state)));
        let mut touched = state.stacks.numbers_on(to);
        if to != made.from {
            touched.extend(state.stacks.numbers_on(made.from));
        }
        Account {
            cause: None,
            words: Message::clauses(words),
            mover: number,
            focus: Some(self.grid.cell(to)),
            changed: touched.into_iter().map(|number| self.actor(state, number - 1)).collect(),
            entered: None,
            notable: self.is_over(state),
        }
    }

    fn alert(&self, state: &State) -> Option<Cell> {
        state.final_stack.map(|slot| self.grid.cell(slot))
    }
}
