//! Recognises a judge's input that is pasted where statements are expected.

use std::sync::Arc;

use crate::catalog::{self, Listing};
use crate::interpreter::Interpreter;
use crate::message::Message;
use crate::problem::{Cases, Problem, Strictness};
use crate::source::{Diagnostic, Source, SourceId, Words};
use crate::syntax::{parse, string_literal};

/// The lines so far that may be one judge's input.
#[derive(Default)]
pub struct Pasted {
    text: String,
    /// Whether one of them is no statement, so that the whole can be nothing else.
    is_certain: bool,
}

fn is_plain_values(line: &str) -> bool {
    let is_value = |word: &str| {
        word.parse::<i64>().is_ok()
            || word.chars().all(|it| it.is_ascii_uppercase() || "#.*0123456789".contains(it))
    };
    Words::new(line).all(|word| is_value(&line[word]))
        && !line.contains([',', ';'])
        && !line.contains("..=")
}

impl Pasted {
    fn fits(&self, input: &str) -> bool {
        let starts_well = !self.text.is_empty()
            || input.trim_start().starts_with(|first: char| first.is_ascii_digit());
        starts_well && !input.trim().is_empty() && input.lines().all(is_plain_values)
    }

    /// Says whether the input belongs to a judge's input, and so is not to be run.
    pub fn takes(&mut self, input: &str) -> bool {
        if !self.fits(input) {
            return false;
        }
        self.text += input;
        let lines = input.lines().filter(|line| !line.trim().is_empty());
        self.is_certain |= parse(input, SourceId::UNLISTED).is_err() || lines.count() > 2;
        self.is_certain
    }

    /// Whether the lines so far may still be a paste after this input. A blank line ends only one
    /// that is certain.
    pub fn may_go_on(&self, input: &str) -> bool {
        self.fits(input) || (!self.is_certain && input == "\n")
    }

    /// Ends the paste. If there was one, says what to write for it. The problems that were played are
    /// tried first.
    pub fn end(&mut self, interpreter: &Interpreter) -> Option<Diagnostic> {
        let Self { text, is_certain } = std::mem::take(self);
        if !is_certain {
            return None;
        }
        let open = |address| catalog::find(address, &interpreter.host.files, &mut Vec::new());
        let known = interpreter.problems().iter().flat_map(|it| open(it.address()));
        let known = &Vec::from_iter(known);
        // A number or two before it may have been meant as values.
        let starts = text.match_indices('\n').map(|(end, _)| end + 1).take_while(|&start| {
            text[..start].lines().all(|line| line.trim().parse::<i64>().is_ok())
        });
        let mut tries =
            [0].into_iter().chain(starts.take(5)).map(|at| readings(&text[at..], known));
        let readings = tries.find(|it| !it.is_empty()).unwrap_or_default();
        let error = Diagnostic::error("pasted-input", message!(pasted_input));
        let [(problem, case), others @ ..] = &readings[..] else {
            let statement = given("\"PROBLEM\"", &text);
            return Some(error.help(message!(pasted_input_unknown_help, statement)));
        };
        let statement = given(&string_literal(&problem.address), case);
        let problems = Message::choices(others.iter().map(|(other, _)| &other.name));
        let also = (!others.is_empty()).then(|| message!(pasted_input_also, problems));
        let lines = [message!(pasted_input_help, statement)].into_iter().chain(also);
        Some(error.help(Message::joined(lines, "\n")))
    }
}

fn given(problem: &str, case: &str) -> String {
    const MOST_LINES: usize = 200;
    let lines = Vec::from_iter(case.lines().map(str::trim).filter(|line| !line.is_empty()));
    let lines = if lines.len() > MOST_LINES { "…".to_owned() } else { lines.join("; ") };
    format!("given {problem} {{ {lines} }}")
}

/// The problems whose judge could give this text, each with its first case.
fn readings<'p>(text: &str, known: &'p [Arc<Problem>]) -> Vec<(&'p Problem, String)> {
    let source = Source::new("", text);
    let listed = Listing::all().map(|listing| listing.problem());
    let listed = listed.filter(|listed| known.iter().all(|known| known.name != listed.name));
    let problems = Vec::from_iter(known.iter().rev().chain(listed));
    let read = |strictness| {
        let case = |&problem: &&'p Arc<Problem>| {
            let mut cases = Cases::new(problem, &source, SourceId::UNLISTED, strictness);
            let first = cases.select(1).ok()?.ok()?.input().ok()?;
            let is_laid_out_so = first.lines().all(|line| {
                text.lines().any(|own| own.split_whitespace().eq(line.split_whitespace()))
            });
            (cases.warnings.iter().all(|warning| warning.code == "judge-limit") && is_laid_out_so)
                .then_some((&**problem, first))
        };
        Vec::from_iter(problems.iter().filter_map(case))
    };
    let legal = read(Strictness::Judge);
    if legal.is_empty() { read(Strictness::Lenient) } else { legal }
}
