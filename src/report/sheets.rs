//! A solution's variable beside its right values, as text and as HTML.

use anstyle::AnsiColor;
use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

use super::excerpts::padded;
use crate::diagnosis::{Entry, Sheet};
use crate::message::{Locale, Message};
use crate::view::Viewport;

const GAP: &str = "      ";

/// Each side has a line of indices and then its rows. A wrong number has a `*` beside it.
pub fn side_by_side(sheet: &Sheet, viewport: Viewport) -> Vec<String> {
    let labels = [message!(label_right), message!(label_yours)].map(|it| viewport.locale.say(it));
    let entries = sheet.rows.iter().flatten();
    let last = sheet.first[1] + sheet.rows[0].len() as i64 - 1;
    let numbers =
        entries.flat_map(|it| [it.right.unwrap_or(0), it.yours]).chain([sheet.first[1], last]);
    let width = 1 + numbers.map(|it| it.to_string().len()).max().unwrap_or(1);
    let indices = String::from_iter((sheet.first[1]..=last).map(|it| format!("{it:>width$} ")));
    let [right, yours] = [false, true].map(|is_yours| {
        let cell = |entry: &Entry| {
            let text = format!("{:>width$}", shown(entry, is_yours));
            let colour = if is_yours { AnsiColor::Red } else { AnsiColor::Green };
            if entry.is_wrong {
                viewport.styled(colour.on_default().bold(), &(text + "*"))
            } else {
                text + " "
            }
        };
        Vec::from_iter(sheet.rows.iter().map(|row| String::from_iter(row.iter().map(cell))))
    });
    if sheet.rank < 2 {
        let margin = labels.iter().map(|it| it.width()).max().unwrap_or(0);
        let head = (sheet.rank == 1).then(|| format!("{} │{indices}", padded("", margin)));
        let rows = labels
            .iter()
            .zip([right, yours])
            .map(|(label, rows)| format!("{} │{}", padded(label, margin), rows[0]));
        return head.into_iter().chain(rows).collect();
    }
    let [right, yours] = [(&labels[0], right), (&labels[1], yours)].map(|(label, rows)| {
        let whole = 4 + indices.len().max(label.width());
        let rows = (sheet.first[0]..).zip(rows).map(|(index, row)| format!("{index:>2} │{row}"));
        let head = [padded(&format!("    {label}"), whole), format!("   │{indices}")];
        Vec::from_iter(head.into_iter().chain(rows))
    });
    match 2 * (indices.len() + 4) + GAP.len() + 4 <= viewport.columns {
        true => {
            right.iter().zip(&yours).map(|(right, yours)| format!("{right}{GAP}{yours}")).collect()
        }
        false => [right, vec![String::new()], yours].concat(),
    }
}

pub fn tables(sheet: &Sheet, locale: Locale) -> Markup {
    let table = |label: Message, is_yours: bool| {
        html! {
            table {
                caption { (locale.say(label)) }
                @if sheet.rank > 0 {
                    tr { @if sheet.rank > 1 { th {} } @for (index, _) in (sheet.first[1]..).zip(&sheet.rows[0]) { th { (index) } } }
                }
                @for (index, row) in (sheet.first[0]..).zip(&sheet.rows) {
                    tr {
                        @if sheet.rank > 1 { th { (index) } }
                        @for entry in row {
                            td class=[entry.is_wrong.then_some(if is_yours { "wrong" } else { "wanted" })] { (shown(entry, is_yours)) }
                        }
                    }
                }
            }
        }
    };
    html! { .sheets { (table(message!(label_right), false)) (table(message!(label_yours), true)) } }
}

fn shown(entry: &Entry, is_yours: bool) -> String {
    let number = if is_yours { Some(entry.yours) } else { entry.right };
    number.map_or("·".to_owned(), |it| it.to_string())
}
