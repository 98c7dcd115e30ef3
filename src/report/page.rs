//! The page of a failure, which can be handed to a student as it is. So it holds none of the
//! problem's code.

use std::slice;

use maud::{Markup, html};

use super::counterexample::{Counterexample, preface};
use super::excerpts::{compiler_output, end_of_stderr};
use super::html::{self, listing, prose, text_box};
use super::outputs::outputs;
use super::sheets::tables;
use super::{Report, quoted_lines};
use crate::diagnosis::{Divergence, Finding, Manner, Passage, Skipped, Subject, WrongMove};
use crate::engine::Interrupt;
use crate::message::{Locale, Message};
use crate::problem::Side;
use crate::runner::{CompileError, Hint, SourceFile};
use crate::source::{Diagnostic, printable, shortened};
use crate::view::{PAGE_MARK, Replay, Twin, Viewer};

impl Report {
    /// `None` if it has passed.
    pub fn page(&self, title: &str, locale: Locale) -> Option<Result<String, Diagnostic>> {
        match &self.conclusion {
            Ok(_) => self
                .counterexample()
                .map(|counterexample| counterexample.page(&Message::verbatim(title), locale)),
            Err(error) => Some(Ok(self.page_of_compile_error(error, title, locale))),
        }
    }

    fn page_of_compile_error(&self, error: &CompileError, title: &str, opening: Locale) -> String {
        let named = error.hints.iter().flat_map(|hint| &hint.lines);
        let marked = named.chain(error.first.iter().map(|(line, _)| line)).copied().collect();
        let body = |locale: Locale| {
            html! {
                section #report .card {
                    (self.heading(title, message!(conduct_compile_error), locale))
                    @for hint in &error.hints { p { (prose(hint.message(), locale)) } }
                    @if let Some((line, words)) = &error.first {
                        p { (prose(message!(page_first_error, line, error = words), locale)) }
                        @if let Some(text) = error.source.line(*line) {
                            pre.quoted data-number=(line) { (printable(&shortened(text.trim(), 500))) }
                        }
                    }
                    h2 { (say!(locale, page_compiler_output)) }
                    pre #messages .box.open tabindex="0" { (compiler_output(&error.output, locale)) }
                }
                (listing(&error.source, &marked, None, locale))
            }
        };
        html::page(&self.tab_title(title), PAGE_MARK, "", opening, body)
    }

    fn tab_title(&self, title: &str) -> String {
        format!("{title} – {} – {}", self.verdict(), self.problem.name)
    }

    fn heading(&self, title: &str, conduct: Message, locale: Locale) -> Markup {
        let code = self.verdict();
        html! {
            h1 { b.verdict { (code) } " " (say!(locale, page_heading, solution = printable(title), conduct)) }
            p #meaning { (say!(locale, page_meaning, code, name = message!(verdict_name, code))) }
            p.faint { (locale.say(self.problem.heading())) }
        }
    }
}

impl Counterexample<'_> {
    pub fn page(&self, title: &Message, opening: Locale) -> Result<String, Diagnostic> {
        let Self { report, conclusion, .. } = self;
        let found = conclusion.findings.iter().flat_map(|finding| &finding.lines);
        let marked =
            found.chain(conclusion.notes.iter().flat_map(|it| &it.lines)).copied().collect();
        let region = conclusion.findings.iter().find_map(|finding| finding.region.as_ref());
        let listing = |locale| {
            report
                .source
                .as_ref()
                .map(|it| listing(it, &marked, region, locale))
                .unwrap_or_default()
        };
        if !report.problem.has_game() {
            let body = |locale| html! { (self.account(title, locale)) (listing(locale)) };
            return Ok(html::page(
                &report.tab_title(&opening.say(title)),
                PAGE_MARK,
                "",
                opening,
                body,
            ));
        }
        let divergence = self.divergence.as_ref().filter(|it| it.manner != Manner::Nowhere);
        let wrong_move = conclusion.wrong_move();
        let replay = Replay {
            heading: Some(title.map(|title| report.tab_title(title))),
            above: Message::in_each(|locale| self.account(title, locale).into_string()),
            beside: Message::in_each(|locale| {
                wrong_move.map(|it| variable(it, locale)).unwrap_or_default().into_string()
            }),
            below: Message::in_each(|locale| listing(locale).into_string()),
            ..Replay::new(opening)
                .at(wrong_move.map_or(divergence.map_or(0, Divergence::at), |it| it.at as u64))
        };
        let (interrupt, twin) = (&Interrupt::default(), divergence.and_then(twin));
        let world = self.game.watch(interrupt);
        let page = world.and_then(|world| replay.page(&Viewer::Student, world, twin, interrupt));
        page.map_err(Diagnostic::unlabelled)
    }

    fn account(&self, title: &Message, locale: Locale) -> Markup {
        let Self { report, conclusion, trial, .. } = self;
        let notes = conclusion.notes.iter().map(Hint::message);
        let skipped = conclusion.skipped.iter().map(Skipped::without_reason);
        let stderr = end_of_stderr(&trial.run.stderr, locale);
        html! {
            section #report .card {
                (report.heading(&locale.say(title), trial.conduct(), locale))
                (outputs(trial, locale))
                @if !stderr.is_empty() { (text_box("stderr", stderr.lines().count(), html! { (stderr) }, locale)) }
                @if !conclusion.findings.is_empty() { h2 { (say!(locale, page_findings)) } }
                ol #findings {
                    @for finding in &conclusion.findings { li { (item(finding, report.source.as_ref(), locale)) } }
                }
                @for aside in self.remark.iter().cloned().chain(notes).chain(skipped) {
                    p.faint { (prose(aside, locale)) }
                }
                @if let Some(case) = self.case_number.filter(|_| report.problem.has_game()) { p.faint { (say!(locale, page_game_is_case, case)) } }
                @if let Some(words) = self.divergence.as_ref().and_then(|it| preface(it.manner)) {
                    p #preface { (locale.say(words)) }
                }
            }
        }
    }
}

/// The game of a case, under a finding that was made without running the solution.
#[cfg(not(feature = "native"))]
pub fn page_of_finding(
    finding: &Finding,
    case: &crate::problem::Case,
) -> Result<String, Diagnostic> {
    let card = |locale| html! { section #report .card { (item(finding, None, locale)) } };
    let mut replay =
        Replay { above: Message::in_each(|it| card(it).into_string()), ..Replay::default() };
    if let Subject::WrongMove(wrong) = &finding.subject {
        replay.beside = Message::in_each(|locale| variable(wrong, locale).into_string());
        replay = replay.at(wrong.at as u64);
    }
    let interrupt = &Interrupt::default();
    let page =
        case.watch(interrupt).and_then(|it| replay.page(&Viewer::Student, it, None, interrupt));
    page.map_err(Diagnostic::unlabelled)
}

fn item(finding: &Finding, source: Option<&SourceFile>, locale: Locale) -> Markup {
    let Passage { text, details } = &finding.passage;
    let quoted = |numbers| {
        html! {
            @for (number, line) in quoted_lines(source, numbers) { pre.quoted data-number=(number) { (printable(line)) } }
        }
    };
    html! {
        p { (prose(text, locale)) }
        dl { @for (label, words) in details { dt { (locale.say(label)) } dd { (prose(words, locale)) } } }
        @match &finding.subject {
            Subject::WrongMove(wrong) => {
                (tables(wrong.sheet(), locale))
                @for (reason, number) in &wrong.reasons { p { (prose(reason, locale)) } (quoted(slice::from_ref(number))) }
            }
            Subject::Repair(repair) => {
                @for (sign, code) in repair.signed_lines() {
                    pre.quoted.removed[sign == '-'].added[sign == '+'] data-number=(sign) { (printable(code)) }
                }
            }
            _ => (quoted(&finding.lines)),
        }
        @if let Some(region) = &finding.region { p.faint { (prose(finding.words_for(region), locale)) } }
    }
}

/// The solution's variable after each of the moves around the wrong one.
fn variable(wrong: &WrongMove, locale: Locale) -> Markup {
    const MOVES_EACH_WAY: usize = 30;
    let near =
        wrong.sheets.iter().enumerate().filter(|(at, _)| at.abs_diff(wrong.at) <= MOVES_EACH_WAY);
    html! {
        section #variable .card data-wrong=(wrong.at) {
            h2 { (prose(message!(page_variable, variable = wrong.variable), locale)) }
            @for (at, sheet) in near {
                @if let Some(sheet) = sheet { div data-move=(at) hidden { (tables(sheet, locale)) } }
            }
            p.faint data-move="" hidden { (say!(locale, page_variable_unknown)) }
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
