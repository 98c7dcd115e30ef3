//! One case of a problem as a game, which pauses at each `tell` for whoever steps through it.

use std::cell::OnceCell;
use std::io;
use std::rc::Rc;

use super::Instance;
use crate::engine::{
    Account, Actor, Answer, Canvas, Cell, Datum, Depict, Fault, Game, Interrupt, Layout, Look,
    Observation, Observed, Timeline,
};
use crate::games::Mistake;
use crate::interpreter::builtins::{cells_in, worded};
use crate::interpreter::capture::Capture;
use crate::interpreter::machine::{Halt, Machine, Pause};
use crate::interpreter::meter::Meter;
use crate::interpreter::phrases::Phrases;
use crate::interpreter::values::{Callee, Value};
use crate::interpreter::world::ScriptedWorld;
use crate::message::Message;
use crate::source::{Span, printable, printable_line, shortened};

/// A case that has been read.
pub struct ReadCase {
    pub instance: Instance,
    pub name: String,
    /// In the order of the book's mistakes.
    pub mistakes: Vec<Mistake>,
    pub budget: u64,
    /// In the judge's format.
    pub input: String,
    /// If it plays a line that other rules have chosen, the move at which it stops. It then has
    /// no answer of its own.
    pub follows_until: Option<u64>,
}

impl ReadCase {
    /// Many mistakes never end, so they get only a multiple of the steps that the right rules take.
    fn budget_of_mistakes(&self, interrupt: &Interrupt) -> u64 {
        let meter = &mut Meter::new(self.budget);
        let _by_the_right_rules = self.instance.clone().play(meter, interrupt);
        self.budget.min(20_000_000 + 300 * meter.steps)
    }
}

#[derive(Clone)]
pub struct Play {
    pub(super) case: Rc<ReadCase>,
    mistakes: Vec<Mistake>,
    start: State,
    /// Known from playing it through once, since only that shows which move is the last.
    moves: u64,
    /// Whether it stops before its code does.
    is_cut: bool,
    pub(super) outcome: Result<Value, Fault>,
    interrupt: Interrupt,
}

#[derive(Clone)]
pub struct State {
    pub(super) instance: Instance,
    moves: u64,
    /// `None` before the first move and after the last.
    pause: Option<Pause>,
    /// Why it cannot go on.
    fault: Option<Fault>,
    printed: String,
    /// The last `tell`, and the function that gives its words.
    told: Option<(Span, Value)>,
    words: OnceCell<Result<Told, Fault>>,
    canvas: OnceCell<Rc<Canvas>>,
}

#[derive(Clone)]
struct Told {
    words: Message,
    /// Where to look.
    focus: Option<Cell>,
    touched: Vec<Cell>,
}

impl Told {
    fn plain(words: Message) -> Self {
        Self { words, focus: None, touched: Vec::new() }
    }
}

impl State {
    /// Runs a function on a copy of the variables, so that what it changes is dropped.
    fn aside(
        &self,
        function: u32,
        arguments: &[Value],
        meter: &mut Meter,
        interrupt: &Interrupt,
    ) -> Result<Value, Fault> {
        self.instance.aside().call(function, arguments, meter, interrupt, &mut io::sink())
    }
}

impl Play {
    pub fn world(
        case: Rc<ReadCase>,
        mistakes: &[Mistake],
        interrupt: &Interrupt,
    ) -> Result<Rc<dyn ScriptedWorld>, Fault> {
        let (mut instance, mut printed) = (case.instance.under(mistakes), Capture::default());
        let is_right = mistakes.is_empty();
        let budget = if is_right { case.budget } else { case.budget_of_mistakes(interrupt) };
        let meter = &mut Meter::new(budget);
        let outcome = instance.clone().play(meter, interrupt);
        let whole = match &outcome {
            Err(fault) if Interrupt::has_caused(fault) => return Err(fault.clone()),
            _ if !instance.book.has_game() => 0,
            // The move that fails is one too, and so is all of a game that tells nothing.
            Err(_) => meter.moves + 1,
            Ok(_) if instance.book.tells.is_empty() => meter.moves.max(1),
            Ok(_) => meter.moves,
        };
        let moves = case.follows_until.map_or(whole, |last| last.min(meter.moves));
        instance.set_up(&mut Meter::new(case.budget), interrupt, &mut printed)?;
        let printed = printed.text().into_owned();
        let start = State {
            instance,
            moves: 0,
            pause: None,
            fault: None,
            printed,
            told: None,
            words: OnceCell::new(),
            canvas: OnceCell::new(),
        };
        let (mistakes, is_cut, interrupt) = (mistakes.to_vec(), moves < whole, interrupt.clone());
        let play = Self { case, mistakes, start, moves, is_cut, outcome, interrupt };
        Ok(Rc::new(Timeline::new(play)))
    }

    /// Plays to the next `tell`, or to the end.
    fn advance(
        &self,
        state: &mut State,
        meter: &mut Meter,
        interrupt: &Interrupt,
    ) -> Result<(), Fault> {
        (meter.is_game, meter.is_watched) = (true, true);
        let (game, pause, mut printed) =
            (state.instance.book.game()?, state.pause.take(), Capture::default());
        let go_on = |machine: Machine| match pause {
            Some(pause) => machine.resume(pause),
            None => machine.call(game, []),
        };
        let halt = state.instance.on_machine(meter, interrupt, &mut printed, go_on);
        state.printed += &printed.text();
        if let Halt::Told(words, tell, pause) = halt? {
            (state.told, state.pause) = (Some((tell, words)), Some(pause));
        }
        Ok(())
    }

    pub(super) fn move_on(
        &self,
        state: &mut State,
        meter: &mut Meter,
        interrupt: &Interrupt,
    ) -> Result<(), Fault> {
        if let Some(fault) = &state.fault {
            return Err(fault.clone());
        }
        (state.told, state.words, state.canvas) = (None, OnceCell::new(), OnceCell::new());
        state.printed.clear();
        let is_last = state.moves + 1 == self.moves && !self.is_cut;
        let made = self.advance(state, meter, interrupt).and_then(|()| match &self.outcome {
            Err(fault) if is_last => Err(fault.clone()),
            Ok(_) if is_last && state.pause.is_some() => {
                // The words are of the moment of the `tell`.
                self.words(state);
                self.advance(state, meter, interrupt)
            }
            _ => Ok(()),
        });
        made.inspect(|()| state.moves += 1).inspect_err(|fault| state.fault = Some(fault.clone()))
    }

    /// For code whose strings a reader will see.
    fn wording_meter(&self) -> Meter {
        let phrases = Phrases::by(&self.case.instance.book.translation);
        Meter { phrases, ..Meter::new(self.case.budget) }
    }

    fn words<'s>(&self, state: &'s State) -> &'s Result<Told, Fault> {
        state.words.get_or_init(|| {
            let Some((_, Value::Function(words))) = &state.told else {
                return Ok(Told::plain(message!(play_untold_move)));
            };
            let Callee::Script { index, .. } = words.prototype.callee else {
                unreachable!("the compiler made it")
            };
            let meter = &mut self.wording_meter();
            let told = state.aside(index, &words.captured, meter, &self.interrupt)?;
            let parts = Vec::from_iter(told.sequence(0)?.iter());
            let (cells, is_lone) = (cells_in(&parts[1], 1)?, parts[1].as_pair().is_some());
            Ok(Told {
                words: worded(meter, parts[0].string(0)?),
                focus: cells.first().copied(),
                touched: if is_lone { Vec::new() } else { cells },
            })
        })
    }

    fn observe(&self, state: &State) -> impl Iterator<Item = (Message, Result<Value, Fault>)> {
        let book = &state.instance.book;
        book.entries.observations.iter().map(|(words, function)| {
            (
                book.translation.plain(words),
                state.aside(*function, &[], &mut Meter::new(self.case.budget), &self.interrupt),
            )
        })
    }

    fn draw(&self, state: &State) -> Canvas {
        let meter = &mut Meter { canvas: Some(Canvas::default()), ..self.wording_meter() };
        let picture = state.instance.book.entries.picture;
        let drawn = picture.map(|picture| state.aside(picture, &[], meter, &self.interrupt));
        let mut canvas = meter.canvas.take().unwrap_or_default();
        if let (Some(main), Ok(told)) = (canvas.panels.first_mut(), self.words(state)) {
            for &cell in told.touched.iter().filter(|&&cell| main.layout.contains(cell)) {
                main.spots.entry(cell).or_default().is_touched = true;
            }
        }
        Canvas { fault: drawn.and_then(Result::err), ..canvas }
    }
}

impl Game for Play {
    type State = State;
    type Move = ();

    fn check(&self) -> Result<(), Fault> {
        Ok(())
    }

    fn start(&self) -> State {
        self.start.clone()
    }

    fn is_over(&self, state: &State) -> bool {
        state.moves == self.moves
    }

    fn make_move(&self, state: &mut State, interrupt: &Interrupt) -> Result<(), Fault> {
        self.move_on(state, &mut Meter::new(self.case.budget), interrupt)
    }

    fn answer(&self, _: &Interrupt) -> Result<Answer, Fault> {
        self.outcome.clone()?.to_answer()
    }

    fn check_ends(&self, _: &Interrupt) -> Result<(), Fault> {
        self.outcome.clone().map(drop)
    }

    /// A copy shares its values, and pays for them only as they change.
    fn state_size(&self) -> u64 {
        self.start.instance.values.len() as u64
    }
}

impl Depict for Play {
    fn kind(&self) -> Message {
        Message::verbatim(&self.case.name)
    }

    fn layout(&self) -> Layout {
        Layout::new(1, 1)
    }

    fn look(&self, _: Cell) -> Look {
        Look::BLANK
    }

    fn actors(&self, _: &State) -> Vec<Actor> {
        Vec::new()
    }

    fn canvas(&self, state: &State) -> Option<Rc<Canvas>> {
        Some(Rc::clone(state.canvas.get_or_init(|| Rc::new(self.draw(state)))))
    }

    fn check_words(&self, state: &State) -> Result<(), Fault> {
        self.words(state).as_ref().map(drop).map_err(Fault::clone)
    }

    fn observations(&self, state: &State) -> Vec<Observation> {
        let observation = |(words, value): (Message, Result<Value, Fault>)| Observation {
            words,
            value: value.map(|value| printable(&value.sketch())),
        };
        self.observe(state).map(observation).collect()
    }

    fn observed(&self, state: &State) -> Vec<Observed> {
        let Instance { book, values, .. } = &state.instance;
        if book.entries.observations.is_empty() {
            // Their names are the problem's code, which a student is not shown.
            let variable = |(_, address): &(_, usize)| {
                (message!(observed_variable), values[*address].to_datum())
            };
            return book.variables.iter().map(variable).collect();
        }
        let observed = |(words, value): (Message, Result<Value, Fault>)| {
            (words, value.map_or(Datum::Nothing, |value| value.to_datum()))
        };
        self.observe(state).map(observed).collect()
    }

    fn has_prints(&self) -> bool {
        self.start.instance.book.has_prints
    }

    fn printed(&self, state: &State) -> String {
        state.printed.clone()
    }

    fn status(&self, state: &State) -> Message {
        let caption = self.canvas(state).map(|canvas| canvas.caption.clone());
        let caption = caption.filter(|caption| !caption.is_empty());
        let has_answer = self.is_over(state) && self.case.follows_until.is_none();
        let answer = self.outcome.as_ref().ok().filter(|_| has_answer);
        let answer = answer.map(|answer| {
            message!(play_status_answer, answer = printable_line(&shortened(&answer.preview(), 60)))
        });
        match (caption, answer) {
            (Some(caption), Some(answer)) => Message::clauses(vec![caption, answer]),
            (Some(status), None) | (None, Some(status)) => status,
            (None, None) if state.moves == 0 => message!(play_status_not_begun),
            (None, None) => message!(play_status_under_way),
        }
    }

    fn mistakes(&self) -> Vec<String> {
        self.mistakes.iter().map(|mistake| mistake.name.clone()).collect()
    }

    fn account(&self, state: &State, (): &()) -> Account {
        let (words, focus) = match self.words(state) {
            Ok(told) => (told.words.clone(), told.focus),
            Err(fault) => (message!(play_fault_for_words, fault = fault.message), None),
        };
        let cause = state.told.as_ref().map(|(tell, _)| *tell);
        let notable = self.is_over(state);
        Account { words, mover: 0, focus, cause, changed: Vec::new(), entered: None, notable }
    }
}
