//! The page of a failure, which can be handed to a student as it is. So it holds none of the
//! problem's code.

use maud::{Markup, html};

use super::Report;
use super::counterexample::{Counterexample, preface};
use super::excerpts::{compiler_output, end_of_stderr};
use super::html::{self, listing, prose, text_box};
use super::outputs::outputs;
use crate::diagnosis::{Divergence, Finding, Manner, Passage, Skipped, Subject};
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
            (listing(&error.source, &marked))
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
        let found = self.public_findings().flat_map(|(finding, _)| &finding.lines);
        let marked =
            found.chain(conclusion.notes.iter().flat_map(|it| &it.lines)).copied().collect();
        if !report.problem.has_game() {
            let listing = report.source.as_ref().map(|source| listing(source, &marked));
            let body = html! { (self.account(title)) (listing.unwrap_or_default()) };
            return Ok(html::page(&report.tab_title(title), PAGE_MARK, "", body));
        }
        let divergence = self.divergence.as_ref().filter(|it| it.manner != Manner::Nowhere);
        let replay = Replay {
            heading: Some(report.tab_title(title)),
            above: self.account(title).into_string(),
            below: report.source.iter().map(|it| listing(it, &marked).into_string()).collect(),
            ..Replay::at(divergence.map_or(0, Divergence::at))
        };
        let (interrupt, twin) = (&Interrupt::default(), divergence.and_then(twin));
        let world = self.game.watch(interrupt);
        let page = world.and_then(|world| replay.page(&Viewer::Student, world, twin, interrupt));
        page.map_err(Diagnostic::unlabelled)
    }

    fn public_findings(&self) -> impl Iterator<Item = (&Finding, &Passage)> {
        self.conclusion.findings.iter().filter_map(|it| Some((it, it.public_passage.as_ref()?)))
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
                @if self.public_findings().next().is_some() { h2 { (message!(page_findings)) } }
                ol #findings {
                    @for (finding, passage) in self.public_findings() { (item(finding, passage, report)) }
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

fn item(finding: &Finding, Passage { text, details }: &Passage, report: &Report) -> Markup {
    html! {
        li {
            p { (prose(text)) }
            dl { @for (label, words) in details { dt { (label) } dd { (prose(words)) } } }
            @for (number, line) in report.lines(&finding.lines) {
                pre.quoted data-number=(number) { (printable(line)) }
            }
            @if let Subject::Neighbour { input, place } = &finding.subject {
                @let marked = html! {
                    (input[..place.start]) mark { (input[place.clone()]) } (input[place.end..])
                };
                (text_box("neighbour", input.lines().count(), marked))
            }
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
