//! One thing that can be said of a failure, in the shape that every kind of report can show.

use super::{Hypothesis, Region, Repair, WrongMove};
use crate::message::Message;
use crate::runner::{Hint, HintKind};

pub struct Finding {
    pub subject: Subject,
    /// A few words, for a table. The terminal stresses them where they stand in the passage.
    pub gist: Message,
    pub passage: Passage,
    /// Of the solution, from 1.
    pub lines: Vec<usize>,
    pub region: Option<Region>,
}

/// What a finding is about, as far as JSON or a page needs more than its words.
pub enum Subject {
    Hint(HintKind),
    /// It predicts every output.
    Hypothesis(Hypothesis),
    WrongMove(WrongMove),
    Repair(Repair),
}

#[derive(Clone)]
pub struct Passage {
    /// The finding and its evidence.
    pub text: Message,
    /// Each after its label.
    pub details: Vec<(Message, Message)>,
}

impl Finding {
    pub fn new(subject: Subject, gist: Message, passage: impl Into<Passage>) -> Self {
        Self { subject, gist, passage: passage.into(), lines: Vec::new(), region: None }
    }

    /// The sentence that says what its region is.
    pub fn words_for(&self, Region { function, lines }: &Region) -> Message {
        let lines = message!(
            region_lines,
            first = lines.start(),
            last = lines.end(),
            count = lines.clone().count()
        );
        let lines = function
            .as_ref()
            .map_or(lines.clone(), |function| message!(region_in_function, lines, function));
        match self.subject {
            Subject::WrongMove(_) => message!(region_of_a_move, lines),
            _ => message!(region_after_the_game, lines),
        }
    }

    /// The gist without its full stop.
    pub fn gist(&self) -> Message {
        self.gist.map(|words| words.trim_end_matches('.').to_owned())
    }
}

impl From<Message> for Passage {
    fn from(text: Message) -> Self {
        Self { text, details: Vec::new() }
    }
}

impl From<Hint> for Finding {
    fn from(hint: Hint) -> Self {
        let finding =
            Self::new(Subject::Hint(hint.kind), hint.sentences[0].clone(), hint.message());
        Self { lines: hint.lines, ..finding }
    }
}
