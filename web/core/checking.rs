//! Does what `tilesim stress` does, for a solution in Python.

use std::cell::RefCell;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use tilesim::internals::diagnosis::{Conclusion, Finding, Repair, Scope, Subject, investigate};
use tilesim::internals::engine::Interrupt;
use tilesim::internals::judge::{Progress, Trial, Trials, explore};
use tilesim::internals::message::{Locale, Message};
use tilesim::internals::problem::{Problem, Strictness};
use tilesim::internals::reading::python::WATCHED_NAME;
use tilesim::internals::report::Report;
use tilesim::internals::runner::{CompileError, Hint, Runner, SourceFile};
use tilesim::internals::search::{Input, Plan};
use tilesim::internals::source::Diagnostic;

use crate::files::Chosen;
use crate::python::Python;
use crate::shown::Shown;

/// A source that does not compile, and has one of these, is taken to be in another language.
const OF_OTHER_LANGUAGES: [&str; 5] =
    ["#include", "static void main", "fun main(", "fn main(", "console.log("];

thread_local! {
    /// A solution is mended and checked again, and choosing its inputs takes seconds.
    static LAST: RefCell<Option<Planned>> = const { RefCell::new(None) };
}

#[derive(Clone)]
struct Planned {
    chosen: Chosen,
    seed: i64,
    problem: Arc<Problem>,
    plan: Plan,
}

#[derive(Deserialize)]
pub struct Request {
    problem: Chosen,
    solution: String,
    seed: i64,
    /// The inputs to try first.
    first: Vec<String>,
    /// The inputs on which the page had to end Python by force.
    stuck: Vec<String>,
}

pub fn check(
    Request { problem: chosen, solution, seed, first, stuck }: Request,
) -> Result<Value, Shown> {
    let last =
        LAST.with_borrow(|it| it.clone().filter(|it| it.chosen == chosen && it.seed == seed));
    let (problem, plan) = match last {
        Some(Planned { problem, plan, .. }) => (problem, Some(plan)),
        None => (chosen.open()?, None),
    };
    let interrupt = &Interrupt::default();
    let mut python = Python::new(solution, &stuck, interrupt);
    let checking = Checking { problem: &problem, seed, source: python.solution().source.clone() };
    if let Some(error) = python.compile_error()? {
        if OF_OTHER_LANGUAGES.iter().any(|sign| error.source.text.contains(sign)) {
            return Err(<Diagnostic>::error("not-python", Message::default()).into());
        }
        return Ok(checking.reply(Err(error.into())));
    }
    python.hold_to(problem.terms)?;

    let plan = plan.map_or_else(|| explore(&problem, None, seed, interrupt), Ok)?;
    LAST.set(Some(Planned { chosen, seed, problem: Arc::clone(&problem), plan: plan.clone() }));
    let own = first.iter().filter_map(|text| Input::read(&problem, text, Strictness::Lenient));
    let trials = Trials::new(&python, problem.terms, &checking, interrupt);
    let scope = Scope { own: own.collect(), ..Scope::default() };
    Ok(checking.reply(Ok(investigate(trials, plan, scope)?)))
}

struct Checking<'c> {
    problem: &'c Arc<Problem>,
    seed: i64,
    source: Option<SourceFile>,
}

impl Checking<'_> {
    fn reply(&self, conclusion: Result<Conclusion, Box<CompileError>>) -> Value {
        let (problem, source) = (Arc::clone(self.problem), self.source.clone());
        let report = Report { problem, seed: self.seed, reference: None, source, conclusion };
        let (page, diagnostics) = match report.page(WATCHED_NAME, Locale::default()).transpose() {
            Ok(page) => (page, Shown::default()),
            Err(error) => (None, error.into()),
        };
        let conclusion = report.conclusion.as_ref().ok();
        let passed = conclusion.filter(|it| it.failure.is_none());
        json!({
            "report": report.to_json(),
            "page": page,
            "diagnostics": diagnostics,
            "pass": passed.map(|it| report.pass(it.usage.inputs)),
            "notes": notes(&report),
        })
    }
}

impl Progress for Checking<'_> {
    fn begin(&self, stage: Message, inputs: Option<usize>) {
        crate::tell(&json!({ "stage": stage, "inputs": inputs }).to_string());
    }

    fn advance(&self) {
        crate::tell(&json!({ "advance": true }).to_string());
    }

    fn announce(&self, failure: &Trial) {
        let known = Conclusion { failure: Some(failure.clone()), ..Conclusion::default() };
        crate::tell(&json!({ "failure": self.reply(Ok(known)) }).to_string());
    }
}

/// What is to stand beside each line of the solution that the report names, the likeliest first.
fn notes(report: &Report) -> Vec<Value> {
    let note = |line: &usize, words: &Message| json!({ "line": line, "words": words });
    let of_hint =
        |hint: &Hint| Vec::from_iter(hint.lines.iter().map(|it| note(it, &hint.sentences[0])));
    let of_finding = |Finding { subject, gist, passage, lines, .. }: &Finding| match subject {
        Subject::WrongMove(wrong) => wrong.reasons.iter().map(|(why, it)| note(it, why)).collect(),
        Subject::Repair(Repair { line, before, after, .. }) => {
            vec![json!({ "line": line, "words": passage.text, "edit": [before, after] })]
        }
        _ => Vec::from_iter(lines.iter().map(|line| note(line, gist))),
    };
    match &report.conclusion {
        Ok(Conclusion { findings, notes, .. }) => {
            findings.iter().flat_map(of_finding).chain(notes.iter().flat_map(of_hint)).collect()
        }
        Err(error) => {
            error.first.iter().map(|(line, text)| note(line, &Message::verbatim(text))).collect()
        }
    }
}
