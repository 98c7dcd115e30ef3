//! A judge's inputs: making them up, answering them, and comparing debug output with their games.

use std::sync::Arc;

use serde_json::{Value, json};
use tilesim::internals::diagnosis::{Prints, compare_prints};
use tilesim::internals::engine::Interrupt;
use tilesim::internals::export::replay_of_case;
use tilesim::internals::judge::Suite;
use tilesim::internals::message::Locale;
use tilesim::internals::problem::{self, Case, Cases, Problem, Strictness};
use tilesim::internals::report::page_of_finding;
use tilesim::internals::search::Plan;
use tilesim::internals::source::{Diagnostic, Kind, Source, Sources};

use crate::files::Chosen;
use crate::shown::Shown;

const NAME: &str = "input.txt";

/// An input that has been read to its end.
struct Solved {
    answer: String,
    warnings: Shown,
    cases: u64,
    case: Case,
}

impl Solved {
    /// With the case of this number, or else its last.
    fn new(problem: &Arc<Problem>, input: &str, number: i64) -> Result<Self, Shown> {
        let mut sources = Sources::default();
        let id = sources.add(Source::read(NAME, input.as_bytes(), Kind::JudgeInput)?);
        let shown = |error: Diagnostic| Shown::marking(&[error], &sources, id);
        let read = || Cases::new(problem, &sources[id], id, Strictness::Lenient);
        let mut cases = read();
        let answer = problem::solve(&mut cases, &[], &Interrupt::default()).map_err(shown)?;
        let case = read().select(number.min(cases.count() as i64)).map_err(shown)??;
        let warnings = Shown::marking(&cases.warnings, &sources, id);
        Ok(Self { answer, warnings, cases: cases.count(), case })
    }
}

pub fn generate(problem: &Chosen, seed: i64) -> Result<Value, Shown> {
    Ok(json!(Plan::any_input(&problem.open()?, seed)?.text()))
}

pub fn solve(chosen: &Chosen, input: &str, number: i64) -> Result<Value, Shown> {
    let problem = chosen.open()?;
    let Solved { answer, mut warnings, cases, case } = Solved::new(&problem, input, number)?;
    // A fault in a problem's picture takes nothing from the answer.
    let page = replay_of_case(&problem, &case, &[], NAME, Locale::default(), chosen.files());
    let page = page.map_err(|error| warnings = error.into()).ok();
    Ok(json!({ "answer": answer, "warnings": warnings, "cases": cases, "page": page }))
}

pub fn compare(problem: &Chosen, input: &str, output: &str) -> Result<Value, Shown> {
    let Solved { cases, case, .. } = Solved::new(&problem.open()?, input, 1)?;
    if cases > 1 {
        return Ok(json!({ "outcome": "several" }));
    }
    Ok(match compare_prints(&case, output, &Interrupt::default())? {
        Prints::OfASearch => json!({ "outcome": "search" }),
        Prints::Unrelated => json!({ "outcome": "unrelated" }),
        Prints::Right { grids, at } => json!({ "outcome": "right", "grids": grids, "at": at }),
        Prints::Wrong { finding, moves } => {
            json!({ "outcome": "wrong", "moves": moves, "page": page_of_finding(&finding, &case)? })
        }
    })
}

pub fn suite(problem: &Chosen) -> Result<Value, Shown> {
    Ok(json!(Suite::new(&problem.open()?, None, 0, &Interrupt::default())?.files))
}
