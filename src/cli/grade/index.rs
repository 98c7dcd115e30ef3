//! The gradebook for a browser. It is the teacher's, and leads to each student's page.

use maud::{Markup, PreEscaped, html};

use super::row::{Grade, Row, UNJUDGED, graded, score, shared_mistakes, shared_partings};
use crate::message::Message;
use crate::report::html::{self, prose};
use crate::runner::Verdict;
use crate::source::printable_line;

pub const NAME: &str = "index.html";
/// What an index of any format has near its start.
pub const MARK: &str = "<title>tilesim grades</title>";

/// Each verdict with what it means.
fn verdicts() -> impl Iterator<Item = (&'static str, Message)> {
    let others =
        [("CE", message!(verdict_name, code = "CE")), (UNJUDGED, message!(grade_not_judged))];
    Verdict::ALL.map(|verdict| (verdict.code(), verdict.name())).into_iter().chain(others)
}

pub fn of(problems: &[Vec<&Row>]) -> String {
    let names = Vec::from_iter(problems.iter().map(|rows| &*rows[0].problem)).join(", ");
    let body = html! {
        @for rows in problems { (section(rows)) }
        section #verdicts .card {
            h2 { (message!(grade_verdicts)) }
            dl { @for (code, meaning) in verdicts() { dt { (verdict(code)) } dd { (meaning) } } }
        }
    };
    let title = message!(grade_index_title, names).to_string();
    html::page(&title, MARK, include_str!("index.css"), body)
}

fn verdict(code: &str) -> Markup {
    let meaning = verdicts().find(|(known, _)| *known == code).map(|(_, meaning)| meaning);
    let has_passed = code == Verdict::Accepted.code();
    html! { b.verdict.passed[has_passed].unjudged[code == UNJUDGED] title=[meaning] { (code) } }
}

fn section(rows: &[&Row]) -> Markup {
    let due = Vec::from_iter(rows.iter().filter(|row| row.is_due).map(|row| &*row.file));
    html! {
        section.problem.card {
            h1 { (rows[0].problem) ": " (score(rows)) }
            p.faint { (rows[0].title) }
            @if !due.is_empty() {
                details.incomplete {
                    summary {
                        b { (message!(grade_incomplete)) " " } (message!(grade_still_due, count = due.len()))
                    }
                    p { (printable_line(&due.join(", "))) }
                }
            }
            @for (mistake, files) in shared_mistakes(rows) {
                @let name = html! { b { (mistake.name) } }.into_string();
                p { (PreEscaped(message!(grade_shared_mistake, count = files.len(), name).to_string())) }
                dl {
                    dt { (message!(grade_their_rule)) } dd { (mistake.wrong) }
                    dt { (message!(grade_right_rule)) } dd { (mistake.right) }
                    dt { (message!(grade_made_by)) } dd { (printable_line(&files.join(", "))) }
                }
            }
            @for (rule, files) in shared_partings(rows) {
                p { (prose(message!(grade_shared_parting, count = files.len(), rule))) }
                dl { dt { (message!(grade_made_by)) } dd { (printable_line(&files.join(", "))) } }
            }
            table.grades {
                thead {
                    tr {
                        th { (message!(grade_index_file)) }
                        th { (message!(grade_index_verdict)) }
                        th { (message!(grade_index_finding)) }
                        th { (message!(grade_index_seconds)) }
                    }
                }
                tbody { @for (row, grade) in graded(rows) { (line(row, grade)) } }
            }
        }
    }
}

fn line(row: &Row, grade: &Grade) -> Markup {
    let file = printable_line(&row.file);
    html! {
        tr {
            td.file { @if let Some(page) = row.page() { a href=(page) { (file) } } @else { (file) } }
            td { (verdict(&grade.verdict)) }
            td.finding {
                (prose(&grade.finding))
                @for mistake in &grade.mistakes { p.faint { (prose(&mistake.wrong)) } }
                @if !row.place.is_there() { p.faint { (message!(grade_file_gone)) } }
                @if row.is_due { p.faint { (message!(grade_earlier_verdict)) } }
            }
            td.seconds { (grade.seconds()) }
        }
    }
}
