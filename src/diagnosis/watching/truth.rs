//! The true game, taken apart into columns of numbers as a solution's variables are.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::engine::{Cell, Datum, Fault, Interrupt, Layout};
use crate::message::Message;
use crate::problem::Case;
use crate::runner::{Column, Key};
use crate::source::Span;

/// The numbers of one aspect after one move. A key that it lacks may have any value in a solution,
/// as a knight's place may once the knight is gone.
pub type State = BTreeMap<Key, i64>;

/// The `tell` of a move. The moves of a built-in game have none.
pub type Site = Option<Span>;

/// One kind of number in an observation, such as the rows of the knights.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Aspect {
    pub observation: usize,
    /// Which part of each tuple, record or cell.
    path: Vec<usize>,
    /// How many indices its numbers have.
    pub rank: usize,
    pub form: Form,
    pub meaning: Meaning,
}

/// People store the same thing in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    AsItIs,
    /// With 0 on every cell that the observation leaves out.
    Filled,
    /// The length of each list.
    Lengths,
    /// How many of the things are on each cell.
    Crowds,
    /// Which of the things is on a cell.
    Owners,
    /// The items in any order, and perhaps among others.
    Bag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    Amount,
    /// A row, a column or a thing's number, which may be counted from elsewhere.
    Position,
    Word,
}

pub struct Move {
    pub site: Site,
    pub words: Message,
}

#[derive(Default)]
pub struct Truth {
    /// `None` where there is no one game to follow.
    pub case: Option<Case>,
    /// The first is the start, and has no words.
    pub moves: Vec<Move>,
    /// The words of each observation.
    pub observations: Vec<Message>,
    /// Each has a state for every move.
    pub states: IndexMap<Aspect, Vec<State>, FxBuildHasher>,
    /// If not, the game goes on beyond these moves.
    pub is_whole: bool,
}

impl Truth {
    pub fn of(case: &Case, most_moves: usize, interrupt: &Interrupt) -> Result<Self, Fault> {
        let mut world = case.watch(interrupt)?;
        world.seek(0, interrupt)?;
        let (mut truth, layout) =
            (Self { case: Some(case.clone()), ..Self::default() }, world.layout());
        let mut next = Some(Move { site: None, words: Message::default() });
        while let Some(made) = next.take_if(|_| truth.moves.len() <= most_moves) {
            truth.moves.push(made);
            let (words, data): (_, Vec<_>) = world.observed().into_iter().unzip();
            truth.observations = words;
            for (observation, datum) in data.iter().enumerate() {
                let (path, form, meaning) = (Vec::new(), Form::AsItIs, Meaning::Amount);
                truth.take(&Aspect { observation, path, rank: 0, form, meaning }, [0, 0], datum);
            }
            let account = world.next_account(interrupt)?;
            next = account.map(|it| Move { site: it.cause, words: it.words });
        }
        truth.is_whole = next.is_none();
        truth.fill(layout);
        Ok(truth)
    }

    /// The aspects that some move changes.
    pub fn changing(&self) -> impl Iterator<Item = &Aspect> {
        let changing = self.states.iter().filter(|(_, all)| all.iter().any(|it| *it != all[0]));
        changing.map(|(aspect, _)| aspect)
    }

    fn entry(&mut self, aspect: Aspect, key: Key) -> &mut i64 {
        let states = self.states.entry(aspect).or_default();
        states.resize(self.moves.len(), State::new());
        states.last_mut().expect("the start is a move").entry(key).or_default()
    }

    fn take(&mut self, aspect: &Aspect, key: Key, datum: &Datum) {
        let mut number = |aspect: Aspect, number: i64| {
            if aspect.rank == 1 && aspect.form == Form::AsItIs && aspect.meaning != Meaning::Word {
                *self.entry(Aspect { form: Form::Bag, ..aspect.clone() }, key) = number;
            }
            *self.entry(aspect, key) = number;
        };
        let part = |position: usize| Aspect {
            path: [&aspect.path[..], &[position]].concat(),
            ..aspect.clone()
        };
        let meant = |meaning| Aspect { meaning, ..aspect.clone() };
        match datum {
            Datum::Nothing => {}
            Datum::Number(amount) => number(aspect.clone(), *amount),
            Datum::Word(word) => number(meant(Meaning::Word), code_of(word)),
            &Datum::Cell(Cell { row, col }) => {
                for (position, value) in [row, col].into_iter().enumerate() {
                    number(Aspect { meaning: Meaning::Position, ..part(position) }, value);
                }
                if aspect.rank == 1 {
                    *self.entry(
                        Aspect { rank: 2, form: Form::Crowds, ..aspect.clone() },
                        [row, col],
                    ) += 1;
                    let owners = Aspect { rank: 2, form: Form::Owners, ..meant(Meaning::Position) };
                    let owner = self.entry(owners, [row, col]);
                    *owner = if *owner == 0 { key[0] } else { SHARED };
                }
            }
            Datum::Parts(parts) => parts
                .iter()
                .enumerate()
                .for_each(|(position, it)| self.take(&part(position), key, it)),
            Datum::List(items) => {
                number(Aspect { form: Form::Lengths, ..aspect.clone() }, items.len() as i64);
                for (position, item) in (1..).zip(items) {
                    self.take_under(aspect, key, &Datum::Number(position), item);
                }
            }
            Datum::Set(members) => {
                let filled = Aspect { form: Form::Filled, ..aspect.clone() };
                members.iter().for_each(|it| self.take_under(&filled, key, it, &Datum::Number(1)));
            }
            Datum::Map(entries) => {
                for (index, value) in entries {
                    self.take_under(aspect, key, index, value);
                    if let (Datum::Cell(_), Datum::Number(_)) = (index, value) {
                        self.take_under(
                            &Aspect { form: Form::Filled, ..aspect.clone() },
                            key,
                            index,
                            value,
                        );
                    }
                }
            }
            Datum::Grid(cells) => cells
                .iter()
                .for_each(|(cell, it)| self.take_under(aspect, key, &Datum::Cell(*cell), it)),
        }
    }

    fn take_under(&mut self, aspect: &Aspect, key: Key, index: &Datum, datum: &Datum) {
        let (rank, key) = match (aspect.rank, index) {
            (0, &Datum::Cell(Cell { row, col })) => (2, [row, col]),
            (0, &Datum::Number(index)) => (1, [index, 0]),
            (1, &Datum::Number(index)) => (2, [key[0], index]),
            _ => return,
        };
        self.take(&Aspect { rank, ..aspect.clone() }, key, datum);
    }

    /// Gives every aspect a state for each move, and 0 where nothing means none.
    fn fill(&mut self, Layout { first, width, height, .. }: Layout) {
        const MOST_CELLS: i64 = 900;
        let cells = (0..width * height).map(|at| [first.row + at / width, first.col + at % width]);
        for (aspect, states) in &mut self.states {
            states.resize(self.moves.len(), State::new());
            states.iter_mut().for_each(|state| state.retain(|_, value| *value != SHARED));
            let is_count = aspect.form == Form::Lengths && aspect.rank == 2;
            if is_count || matches!(aspect.form, Form::Filled | Form::Crowds) {
                let mut keys = FxHashSet::from_iter(states.iter().flat_map(State::keys).copied());
                keys.extend(
                    cells.clone().take_while(|_| aspect.rank == 2 && width * height <= MOST_CELLS),
                );
                for state in states {
                    keys.iter().for_each(|&key| _ = state.entry(key).or_default());
                }
            }
        }
    }
}

impl Aspect {
    pub fn may_be_in(&self, column: &Column) -> bool {
        let fits = match self.form {
            // The input's own count of things is the length at the start, and stays as it is.
            Form::Lengths if self.rank == 0 => column.is_length(),
            Form::Lengths | Form::Crowds | Form::Filled => true,
            Form::AsItIs | Form::Owners | Form::Bag => !column.is_length() || self.rank == 0,
        };
        fits && column.rank() == self.rank
    }

    /// For the rows of some cells, the aspect that has their columns, and the other way round.
    pub fn other_half(&self) -> Option<Self> {
        let (last, before) =
            self.path.split_last().filter(|_| self.meaning == Meaning::Position)?;
        Some(Self { path: [before, &[last ^ 1]].concat(), ..self.clone() })
    }

    /// What to call it, given the words for its observation.
    pub fn words(&self, words: &Message) -> Message {
        match (self.form, self.meaning, self.path.last()) {
            (Form::Lengths, ..) => message!(aspect_lengths, words),
            (Form::Crowds, ..) => message!(aspect_crowds, words),
            (Form::Owners, ..) => message!(aspect_owners, words),
            (_, Meaning::Position, Some(0)) => message!(aspect_rows, words),
            (_, Meaning::Position, _) => message!(aspect_columns, words),
            _ => words.clone(),
        }
    }
}

/// The owner of a cell that has several.
const SHARED: i64 = i64::MIN;

/// A single letter is its own code, as it is in a solution that keeps the input's letters.
fn code_of(word: &str) -> i64 {
    match word.parse::<char>() {
        Ok(letter) => u32::from(letter).into(),
        Err(_) => (FxBuildHasher.hash_one(word.as_bytes()) as u32).into(),
    }
}
