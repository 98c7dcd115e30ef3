//! One case of a judge's input: how it is written, and what can be said of it.

mod making;
mod playing;

use std::sync::{Arc, Mutex, OnceLock};

use super::Problem;
use super::input::{self, AnnotatedText, Draft, Extent, Node, ValueName, Weight};
use crate::engine::{Answer, Fault, Interrupt};
use crate::games::{Mistake, Reader, Setup, Strictness};
use crate::limits;
use crate::message::Message;
use crate::syntax::string_literal;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Case {
    problem: Arc<Problem>,
    mistakes: Vec<Mistake>,
    /// Whose line it plays by the other side's rules, and until which move.
    leader: Option<(Side, u64)>,
    data: Arc<Data>,
}

/// Which of two readings of one game: by the right rules, or by mistaken ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Right,
    Wrong,
}

/// What a case is under any rules.
#[derive(Default)]
struct Data {
    /// For a built-in problem.
    setup: Option<Setup>,
    /// A built-in case that was read gets it only on demand, and has none if it breaks a guarantee.
    draft: OnceLock<Option<Draft>>,
    /// Whether tilesim made it up, so that the user has to be shown it.
    is_made_up: bool,
    text: OnceLock<String>,
    /// These two are by the right rules.
    answer: OnceLock<Result<Answer, Fault>>,
    steps: OnceLock<u64>,
    /// Naming a mistake asks for each of these several times.
    wrong_answers: Mutex<Vec<WrongAnswer>>,
}

type WrongAnswer = (Vec<Mistake>, Result<Answer, Fault>);

/// What a wrong rule may take on a case that the right ones play in this many steps.
pub fn patience(steps: u64) -> u64 {
    30 * steps + 300_000
}

/// What a wrong rule is given before it is taken never to end.
pub fn utmost_patience(steps: u64) -> u64 {
    10 * patience(steps)
}

impl Case {
    fn new(problem: &Arc<Problem>, data: Data) -> Self {
        let (problem, data) = (Arc::clone(problem), Arc::new(data));
        Self { problem, mistakes: Vec::new(), leader: None, data }
    }

    pub fn problem(&self) -> &Arc<Problem> {
        &self.problem
    }

    /// For a built-in problem.
    pub fn setup(&self) -> Option<&Setup> {
        self.data.setup.as_ref()
    }

    fn draft(&self) -> Option<&Draft> {
        let read = || {
            let text = self.input().ok()?;
            let reader = &mut Reader::of_edited_text(&text, Strictness::Lenient);
            self.problem.program().read(reader, limits::GUESSING_STEPS).ok()
        };
        self.data.draft.get_or_init(read).as_ref()
    }

    /// Empty for a built-in case that breaks a guarantee.
    pub fn values(&self) -> &[Node] {
        self.draft().map_or(&[], |draft| draft)
    }

    /// In the judge's format, without a final line end.
    pub fn input(&self) -> Result<String, Fault> {
        if let Some(text) = self.data.text.get() {
            return Ok(text.clone());
        }
        let text = match self.setup() {
            Some(setup) => setup.write_input()?,
            None => input::text_of(&self.problem.program().book(), self.values())?,
        };
        Ok(self.data.text.get_or_init(|| text).clone())
    }

    /// Statements that make its world. `address` is how they may name its problem.
    pub fn script(&self, address: &str) -> Result<String, Fault> {
        if let Some(setup) = self.setup() {
            return Ok(setup.write_script());
        }
        let text = self.input()?;
        if text.contains('}') {
            return Err(Fault::error("bad-value", message!(case_has_brace)));
        }
        Ok(format!("given {} {{\n{text}\n}}\n", string_literal(address)))
    }

    pub fn annotated(&self) -> Result<AnnotatedText, Fault> {
        let Some(draft) = self.draft() else {
            return Ok(AnnotatedText { text: self.input()?, columns: Vec::new() });
        };
        let mut annotated = input::annotate(&self.problem.program().book(), draft)?;
        let names = self.problem.built_in.iter().flat_map(|built_in| built_in.schema.value_names);
        for (column, name) in annotated.columns.iter_mut().zip(names) {
            column.name = ValueName { one: name.clone(), each: name.clone() };
        }
        Ok(annotated)
    }

    /// How far each number of its input goes.
    pub fn extents(&self) -> Result<Vec<Extent>, Fault> {
        input::extents(&self.problem.program().book(), self.values())
    }

    /// How hard it is for a person to take in.
    pub fn weight(&self) -> Weight {
        /// A board's values do not show how long its game is. From this turn on, all are too long.
        const LONG_GAME: u64 = 30;
        let (book, values) = (self.problem.program().book(), self.values());
        // In a built-in game, tile 0 is drawn as nothing.
        let blank = self.setup().map(|_| &Node::Integer(0));
        let tiles = input::odd_cells(&book.schema, values, blank);
        let clutter = match self.setup() {
            Some(Setup::Board(board)) => {
                2 * tiles + 3 * board.final_turn(LONG_GAME).unwrap_or(LONG_GAME)
            }
            _ => tiles,
        };
        input::weight(values, clutter)
    }

    /// What the right rules take, or for a built-in problem what the plainest solution would.
    pub fn steps(&self) -> u64 {
        if let Some(setup) = self.setup() {
            return *self.data.steps.get_or_init(|| setup.effort());
        }
        let _played = self.right_answer(&Interrupt::default());
        self.data.steps.get().copied().unwrap_or(0)
    }

    /// How much work it is, where `steps` may be far fewer than those of a plain solution; else 0.
    pub fn workload(&self) -> u64 {
        const STEPS_A_VALUE: u64 = 100;
        let work = |_| self.steps() + STEPS_A_VALUE * input::values_in(self.values());
        self.problem.rules().map_or(0, work)
    }

    /// What there is to say of a wrong answer to it, as a sentence.
    pub fn remark(&self, answer: i64) -> Option<Message> {
        let Setup::Table(table) = self.setup()? else { return None };
        table.launches_that_score(answer)
    }

    /// A fault of the problem's code, with this case if the user has never seen it.
    pub fn exhibiting(&self, mut fault: Fault) -> Fault {
        let count = if self.problem.most_cases.is_some() { "1\n" } else { "" };
        let text = self.input().ok().filter(|_| self.data.is_made_up);
        fault.exhibit = text.map(|text| format!("{count}{text}\n"));
        fault
    }
}
