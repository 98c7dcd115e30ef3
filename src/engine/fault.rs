use super::Cell;
use crate::english::{counted, grouped};
use crate::limits;
use crate::source::{Diagnostic, Placed, Span};

/// A diagnostic from code that sees no text. Whoever read the text, the interpreter or a judge
/// reader, finds where each [`Part`] was written.
pub type Fault = Diagnostic<Part>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The statement, operator or input line that is being carried out.
    Whole,
    /// One of its values, from 0.
    Argument(usize),
    /// What made the world.
    World,
    /// What deployed the robot or piece with this number, or the ball.
    Actor(usize),
    Tile(Cell),
    /// What made the move with this number.
    Move(u64),
    /// Text that is known already, such as a line of a problem's file.
    Text(Span),
}

impl Placed for Part {
    fn span(self) -> Option<Span> {
        if let Part::Text(span) = self { Some(span) } else { None }
    }
}

/// The codes by which a game says that it would never be over.
pub const ENDLESS: [&str; 2] = ["never-ends", "endless-ball"];
/// The code for an input that the judge promises not to give.
pub const BROKEN_GUARANTEE: &str = "broken-guarantee";

/// The number that one more robot or piece gets.
pub fn next_actor_number(deployed: usize, noun: &str) -> Result<usize, Fault> {
    if deployed < limits::ACTORS {
        return Ok(deployed + 1);
    }
    let limit = grouped(limits::ACTORS);
    Err(Fault::error("world-too-large", format!("a world holds at most {limit} {noun}s"))
        .label(Part::Whole, "one too many")
        .help(format!("deploy fewer {noun}s")))
}

/// The index of the robot or piece that a first argument names.
#[inline]
pub fn numbered_actor(number: i64, deployed: usize, noun: &str) -> Result<usize, Fault> {
    if (1..=deployed as i64).contains(&number) {
        return Ok(number as usize - 1);
    }
    Err(no_such_actor(number, deployed, noun))
}

#[cold]
fn no_such_actor(number: i64, deployed: usize, noun: &str) -> Fault {
    let help = match deployed {
        0 => format!("`deploy` a {noun} first; they are numbered from 1"),
        1 => format!("the only {noun} is number 1"),
        2 => format!("the {noun}s are numbered 1 and 2"),
        _ => format!("the {noun}s are numbered 1 to {deployed}"),
    };
    Fault::error("no-such-number", format!("there is no {noun} {number}"))
        .label(Part::Argument(0), format!("this world has {}", counted(deployed, noun)))
        .help(help)
}
