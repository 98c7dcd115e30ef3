//! The page of a failure, which can be handed to a student as it is.

use std::collections::HashSet;

use maud::{Markup, html};

use super::Report;
use super::excerpts::{end_of_stderr, first_lines};
use super::game::Game;
use super::passages::Passage;
use super::report::conduct;
use crate::cli::replay::{self, Staging};
use crate::source::{Diagnostic, printable};
use crate::stress::{Finding, Neighbour, Trial};

pub fn of_failure(report: &Report, failure: &Trial, title: &str) -> Result<String, Diagnostic> {
    let game = Game::of(failure, report.conclusion.theory()).map_err(|fault| fault.unlabelled())?;
    with_game(report, failure, &game, title)
}

pub(super) fn with_game(
    report: &Report,
    failure: &Trial,
    game: &Game,
    title: &str,
) -> Result<String, Diagnostic> {
    let passages = report.passages();
    let staging = Staging {
        above: account(report, failure, game, &passages, title).into_string(),
        below: listing(report, &passages).into_string(),
        twin: game.wrong.as_ref().map(|(wrong, _)| wrong.clone()),
        parting: game.parting_move(),
        ..Staging::at(game.parting_move().unwrap_or(0))
    };
    replay::of_case(report.problem, &game.right, &[], title, &staging)
}

/// Words in backticks are code.
pub fn prose(text: &str) -> Markup {
    let is_paired = text.matches('`').count().is_multiple_of(2);
    html! {
        @for (index, part) in printable(text).split(|it| it == '`' && is_paired).enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

fn account(
    report: &Report,
    failure: &Trial,
    game: &Game,
    passages: &[Passage],
    title: &str,
) -> Markup {
    /// Any input that a judge may give is shorter.
    const MOST_INPUT_BYTES: usize = 4 << 20;
    let (conclusion, input) = (&report.conclusion, failure.input.text());
    let excerpt = |text: &str| first_lines(text, 60, 300);
    let asides = conclusion.notes.iter().map(|note| &note.message).chain(&conclusion.skipped);
    html! {
        section #report .card {
            h1 { b.verdict { (failure.verdict().code()) } " " (printable(title)) " " (conduct(failure)) }
            p.faint { (report.problem.title) }
            .columns {
                div {
                    h2 { "Input " button #copy type="button" { "Copy" } }
                    pre #input { @if input.len() <= MOST_INPUT_BYTES { (input) } @else { (excerpt(&input)) } }
                }
                div { h2 { "Expected" } pre #expected { (excerpt(&failure.expected)) } }
                div {
                    h2 { "Printed" }
                    pre #printed .wrong { (excerpt(&failure.run.stdout)) }
                }
            }
            @if !failure.run.stderr.trim().is_empty() {
                pre #stderr { (end_of_stderr(&failure.run.stderr)) }
            }
            @if !passages.is_empty() { h2 { "Findings" } }
            ol #findings {
                @for (finding, passage) in conclusion.findings.iter().zip(passages) {
                    li {
                        (words(passage, report))
                        @if let Finding::Neighbour(neighbour) = finding { (marked(neighbour)) }
                    }
                }
            }
            @for aside in game.remark.iter().chain(asides) { p.faint { (prose(aside)) } }
            @if let Some(number) = game.number { p.faint { "The game below is case " (number) "." } }
        }
    }
}

fn words(Passage { sentence, details, lines, .. }: &Passage, report: &Report) -> Markup {
    html! {
        p { (prose(sentence)) }
        dl { @for (label, words) in details { dt { (label) } dd { (prose(words)) } } }
        @for &number in lines {
            @if let Some(line) = report.source_line(number) {
                pre.quoted data-number=(number) { (printable(line.trim())) }
            }
        }
    }
}

fn marked(Neighbour { input, place, .. }: &Neighbour) -> Markup {
    let text = input.text();
    html! { pre { (text[..place.start]) mark { (text[place.clone()]) } (text[place.end..]) } }
}

fn listing(report: &Report, passages: &[Passage]) -> Markup {
    const MOST_LINES: usize = 5000;
    let named = passages.iter().flat_map(|passage| &passage.lines);
    let marked: HashSet<_> =
        named.chain(report.conclusion.notes.iter().flat_map(|it| &it.lines)).collect();
    html! {
        @if let Some((name, text)) = &report.source {
            section #solution .card {
                h2 { (printable(name)) }
                div tabindex="0" role="group" aria-label="The solution" {
                    @for (number, line) in (1..).zip(first_lines(text, MOST_LINES, 500).lines()) {
                        pre.quoted.marked[marked.contains(&number)] data-number=(number) { (line) }
                    }
                }
            }
        }
    }
}
