//! The page of a failure, which can be handed to a student as it is. So it holds none of the
//! problem's code.

use std::slice;

use maud::{Markup, html};

use super::Report;
use super::counterexample::{Counterexample, preface};
use super::excerpts::{compiler_output, end_of_stderr};
use super::html::{self, listing, prose, text_box};
use super::outputs::outputs;
use super::sheets::tables;
use crate::diagnosis::{Divergence, Finding, Manner, Passage, Skipped, Subject, WrongMove};
use crate::engine::Interrupt;
use crate::message::Message;
use crate::problem::Side;
use crate::runner::{CompileError, Hint};
use crate::source::{Diagnostic, printable, shortened};
use crate::view::{PAGE_MARK, Replay, Twin, Viewer};

impl Report {
    /// `None` if it has passed.
    pub fn page(&self, title: &str) -> Option<Result<String, Diagnostic>> {
        match &self.conclusion {
            Ok(_) => self.counterexample().map(|counterexample| counterexample.page(title)),
            Err(error) => Some(Ok(self.page_of_compile_error(error, title))),
        }
    }

    fn page_of_compile_error(&self, error: &CompileError, title: &str) -> String {
        let named = error.hints.iter().flat_map(|hint| &hint.lines);
        let marked = named.chain(error.first.iter().map(|(line, _)| line)).copied().collect();
        let body = html! {
            section #report .card {
                (self.heading(title, message!(conduct_compile_error)))
                @for hint in &error.hints { p { (prose(hint.message())) } }
                @if let Some((line, words)) = &error.first {
                    p { (prose(message!(page_first_error, line, error = words))) }
                    @if let Some(text) = error.source.line(*line) {
                        pre.quoted data-number=(line) { (printable(&shortened(text.trim(), 500))) }
                    }
                }
                h2 { (message!(page_compiler_output)) }
                pre #messages .box.open tabindex="0" { (compiler_output(&error.output)) }
            }
            (listing(&error.source, &marked, None))
        };
        html::page(&self.tab_title(title), PAGE_MARK, "", body)
    }

    fn tab_title(&self, title: &str) -> String {
        format!("{title} – {} – {}", self.verdict(), self.problem.name)
    }

    fn heading(&self, title: &str, conduct: Message) -> Markup {
        let code = self.verdict();
        html! {
            h1 { b.verdict { (code) } " " (message!(page_heading, solution = printable(title), conduct)) }
            p #meaning { (message!(page_meaning, code, name = message!(verdict_name, code))) }
            p.faint { (self.problem.heading()) }
        }
    }
}

impl Counterexample<'_> {
    pub fn page(&self, title: &str) -> Result<String, Diagnostic> {
        let Self { report, conclusion, .. } = self;
        let found = conclusion.findings.iter().flat_map(|finding| &finding.lines);
        let marked =
            found.chain(conclusion.notes.iter().flat_map(|it| &it.lines)).copied().collect();
        let region = conclusion.findings.iter().find_map(|finding| finding.region.as_ref());
        let listing =
            report.source.as_ref().map(|it| listing(it, &marked, region)).unwrap_or_default();
        if !report.problem.has_game() {
            let body = html! { (self.account(title)) (listing) };
            return Ok(html::page(&report.tab_title(title), PAGE_MARK, "", body));
        }
        let divergence = self.divergence.as_ref().filter(|it| it.manner != Manner::Nowhere);
        let wrong_move = conclusion.wrong_move();
        let replay = Replay {
            heading: Some(report.tab_title(title)),
            above: self.account(title).into_string(),
            beside: wrong_move.map(variable).unwrap_or_default().into_string(),
            below: listing.into_string(),
            ..Replay::at(wrong_move.map_or(divergence.map_or(0, Divergence::at), |it| it.at as u64))
        };
        let (interrupt, twin) = (&Interrupt::default(), divergence.and_then(twin));
        let world = self.game.watch(interrupt);
        let page = world.and_then(|world| replay.page(&Viewer::Student, world, twin, interrupt));
        page.map_err(Diagnostic::unlabelled)
    }

    fn account(&self, title: &str) -> Markup {
        let Self { report, conclusion, trial, .. } = self;
        let notes = conclusion.notes.iter().map(Hint::message);
        let skipped = conclusion.skipped.iter().map(Skipped::without_reason);
        let stderr = end_of_stderr(&trial.run.stderr);
        html! {
            section #report .card {
                (report.heading(title, trial.conduct()))
                (outputs(trial))
                @if !stderr.is_empty() { (text_box("stderr", stderr.lines().count(), html! { (stderr) })) }
                @if !conclusion.findings.is_empty() { h2 { (message!(page_findings)) } }
                ol #findings {
                    @for finding in &conclusion.findings { (item(finding, report)) }
                }
                @for aside in self.remark.iter().cloned().chain(notes).chain(skipped) {
                    p.faint { (prose(aside)) }
                }
                @if let Some(case) = self.case_number.filter(|_| report.problem.has_game()) { p.faint { (message!(page_game_is_case, case)) } }
                @if let Some(words) = self.divergence.as_ref().and_then(|it| preface(it.manner)) {
                    p #preface { (words) }
                }
            }
        }
    }
}

fn item(finding: &Finding, report: &Report) -> Markup {
    let Passage { text, details } = &finding.passage;
    let quoted = |numbers| {
        html! {
            @for (number, line) in report.lines(numbers) { pre.quoted data-number=(number) { (printable(line)) } }
        }
    };
    html! {
        li {
            p { (prose(text)) }
            dl { @for (label, words) in details { dt { (label) } dd { (prose(words)) } } }
            @match &finding.subject {
                Subject::WrongMove(wrong) => {
                    (tables(wrong.sheet()))
                    @for (reason, number) in &wrong.reasons { p { (prose(reason)) } (quoted(slice::from_ref(number))) }
                }
                Subject::Repair(repair) => {
                    @for (sign, code) in repair.signed_lines() {
                        pre.quoted.removed[sign == '-'].added[sign == '+'] data-number=(sign) { (printable(code)) }
                    }
                }
                _ => (quoted(&finding.lines)),
            }
            @if let Some(region) = &finding.region { p.faint { (prose(finding.words_for(region))) } }
        }
    }
}

/// The solution's variable after each of the moves around the wrong one.
fn variable(wrong: &WrongMove) -> Markup {
    const MOVES_EACH_WAY: usize = 30;
    let near =
        wrong.sheets.iter().enumerate().filter(|(at, _)| at.abs_diff(wrong.at) <= MOVES_EACH_WAY);
    html! {
        section #variable .card data-wrong=(wrong.at) {
            h2 { (prose(message!(page_variable, variable = wrong.variable))) }
            @for (at, sheet) in near {
                @if let Some(sheet) = sheet { div data-move=(at) hidden { (tables(sheet)) } }
            }
            p.faint data-move="" hidden { (message!(page_variable_unknown)) }
        }
    }
}

fn twin(divergence @ Divergence { manner, .. }: &Divergence) -> Option<Twin> {
    Some(Twin {
        world: divergence.cases[1].watch(&Interrupt::default()).ok()?,
        cell: divergence.cell(),
        parts_at_the_end: *manner == Manner::AtTheEnd,
        follows: [Side::Wrong, Side::Right].map(|side| *manner == Manner::OnTheLineOf(side)),
    })
}
