//! The gradebook for a browser. It is the teacher's, and leads to each student's page.

use maud::{Markup, PreEscaped, html};

use super::row::{Grade, Row, UNJUDGED, graded, score, shared_mistakes, shared_partings};
use crate::message::{Locale, Message};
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

pub fn of(problems: &[Vec<&Row>], opening: Locale) -> String {
    let names = Vec::from_iter(problems.iter().map(|rows| &*rows[0].problem)).join(", ");
    let body = |locale: Locale| {
        html! {
            @for rows in problems { (section(rows, locale)) }
            section #verdicts .card {
                h2 { (say!(locale, grade_verdicts)) }
                dl { @for (code, meaning) in verdicts() { dt { (verdict(code, locale)) } dd { (locale.say(meaning)) } } }
            }
        }
    };
    let title = say!(opening, grade_index_title, names);
    html::page(&title, MARK, include_str!("index.css"), opening, body)
}

fn verdict(code: &str, locale: Locale) -> Markup {
    let meaning =
        verdicts().find(|(known, _)| *known == code).map(|(_, meaning)| locale.say(meaning));
    let has_passed = code == Verdict::Accepted.code();
    html! { b.verdict.passed[has_passed].unjudged[code == UNJUDGED] title=[meaning] { (code) } }
}

fn section(rows: &[&Row], locale: Locale) -> Markup {
    let due = Vec::from_iter(rows.iter().filter(|row| row.is_due).map(|row| &*row.file));
    html! {
        section.problem.card {
            h1 { (rows[0].problem) ": " (locale.say(score(rows))) }
            p.faint { (locale.say(&rows[0].title)) }
            @if !due.is_empty() {
                details.incomplete {
                    summary {
                        b { (say!(locale, grade_incomplete)) " " } (say!(locale, grade_still_due, count = due.len()))
                    }
                    p { (printable_line(&due.join(", "))) }
                }
            }
            @for (mistake, files) in shared_mistakes(rows) {
                @let name = html! { b { (mistake.name) } }.into_string();
                p { (PreEscaped(say!(locale, grade_shared_mistake, count = files.len(), name))) }
                dl {
                    dt { (say!(locale, grade_their_rule)) } dd { (locale.say(&mistake.wrong)) }
                    dt { (say!(locale, grade_right_rule)) } dd { (locale.say(&mistake.right)) }
                    dt { (say!(locale, grade_made_by)) } dd { (printable_line(&files.join(", "))) }
                }
            }
            @for (rule, files) in shared_partings(rows) {
                p { (prose(message!(grade_shared_parting, count = files.len(), rule), locale)) }
                dl { dt { (say!(locale, grade_made_by)) } dd { (printable_line(&files.join(", "))) } }
            }
            table.grades {
                thead {
                    tr {
                        th { (say!(locale, grade_index_file)) }
                        th { (say!(locale, grade_index_verdict)) }
                        th { (say!(locale, grade_index_finding)) }
                        th { (say!(locale, grade_index_seconds)) }
                    }
                }
                tbody { @for (row, grade) in graded(rows) { (line(row, grade, locale)) } }
            }
        }
    }
}

fn line(row: &Row, grade: &Grade, locale: Locale) -> Markup {
    let file = printable_line(&row.file);
    html! {
        tr {
            td.file { @if let Some(page) = row.page() { a href=(page) { (file) } } @else { (file) } }
            td { (verdict(&grade.verdict, locale)) }
            td.finding {
                (prose(&grade.finding, locale))
                @for mistake in &grade.mistakes { p.faint { (prose(&mistake.wrong, locale)) } }
                @if !row.place.is_there() { p.faint { (say!(locale, grade_file_gone)) } }
                @if row.is_due { p.faint { (say!(locale, grade_earlier_verdict)) } }
            }
            td.seconds { (grade.seconds()) }
        }
    }
}
