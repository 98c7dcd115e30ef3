use std::fmt::Write;
use std::sync::Arc;

use super::board::Movers;
use super::judge::Reader;
use super::pinball::Pinball;
use super::robots::Robots;
use super::{Case, Misreading};
use crate::engine::{Answer, Fault, Part};
use crate::english::{choices, quoted};
use crate::judges::{BOJ, POJ, SWEA, Terms};
use crate::random::Random;
use crate::source::did_you_mean;

/// A game in one judge's format.
pub struct Problem {
    pub name: &'static str,
    pub alias: &'static str,
    pub framing: Framing,
    pub terms: Terms,
    pub variant: &'static dyn Variant,
}

#[rustfmt::skip]
pub static PROBLEMS: [Problem; 5] = [
    Problem { name: "robots", alias: "boj2174", framing: Framing::Single, terms: Terms::new(&BOJ, 2.0, 128), variant: &Robots },
    Problem { name: "robots-multi", alias: "poj2632", framing: Framing::Counted, terms: Terms::new(&POJ, 1.0, 64), variant: &Robots },
    Problem { name: "board", alias: "boj17837", framing: Framing::Single, terms: Terms::new(&BOJ, 0.5, 512), variant: &Movers::All },
    Problem { name: "board-bottom", alias: "boj17780", framing: Framing::Single, terms: Terms::new(&BOJ, 0.5, 512), variant: &Movers::Bottom },
    Problem { name: "pinball", alias: "swea5650", framing: Framing::Numbered, terms: Terms::new(&SWEA, 3.0, 256), variant: &Pinball },
];

/// A game with the rules that a judge sets: where its cases come from. Those that are made up
/// keep within the judge's limits.
pub trait Variant: Sync {
    fn read(&self, reader: &mut Reader) -> Result<Arc<dyn Case>, Fault>;

    /// The mistakes that can change an answer.
    fn misreadings(&self) -> Vec<&'static Misreading>;

    fn generate(&self, random: &mut Random, size: Size) -> Arc<dyn Case>;

    /// Cases that chance would hardly ever make.
    fn extremes(&self, random: &mut Random) -> Vec<Arc<dyn Case>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Small enough to be a counterexample as it is.
    Tiny,
    Small,
    Medium,
    /// At the judge's limits.
    Largest,
}

/// How a judge wraps cases and their answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    Single,
    /// The cases follow their number.
    Counted,
    /// Counted, and each answer follows `#CASE`.
    Numbered,
}

impl Problem {
    /// The problem that a first argument names.
    pub fn named(name: &str) -> Result<&'static Problem, Fault> {
        let is_meant = |known: &str| known.eq_ignore_ascii_case(name);
        let found =
            PROBLEMS.iter().find(|problem| is_meant(problem.name) || is_meant(problem.alias));
        found.ok_or_else(|| {
            let spellings = PROBLEMS.iter().flat_map(|problem| [problem.name, problem.alias]);
            let help = did_you_mean(name, spellings).unwrap_or_else(|| {
                format!("choose from {}", choices(PROBLEMS.iter().map(|problem| problem.name)))
            });
            Fault::error("unknown-problem", format!("there is no problem {}", quoted(name)))
                .label(Part::Argument(0), "unknown problem")
                .help(help)
        })
    }

    pub fn misreadings(&self) -> Vec<&'static Misreading> {
        self.variant.misreadings()
    }

    /// Appends what the judge expects for the case with this number.
    pub fn write_answer(&self, output: &mut String, case: u64, answer: &Answer) {
        match self.framing {
            Framing::Numbered => writeln!(output, "#{case} {answer}"),
            Framing::Single | Framing::Counted => writeln!(output, "{answer}"),
        }
        .expect("writing to a String cannot fail");
    }
}
