//! The pieces that pages are made of.

use std::borrow::Borrow;
use std::collections::HashSet;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::excerpts::first_lines;
use crate::diagnosis::Region;
use crate::message::{Locale, Message};
use crate::runner::SourceFile;
use crate::source::{printable, shortened};
use crate::view;

/// How many lines a box shows until it is opened. `report.css` gives it that height.
pub(super) const LINES_IN_VIEW: usize = 12;

/// Words in backticks are code.
pub fn prose(text: impl Borrow<Message>, locale: Locale) -> Markup {
    let text = printable(&locale.say(text));
    let is_paired = text.matches('`').count().is_multiple_of(2);
    html! {
        @for (index, part) in text.split(|it| it == '`' && is_paired).enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

/// A box that takes the keys while it has the focus, and says if it holds more than it shows.
pub(super) fn text_box(id: &str, lines: usize, content: Markup, locale: Locale) -> Markup {
    // The parser drops a line break that comes first in a `pre`.
    let first_break = content.0.starts_with('\n').then_some("\n");
    html! {
        pre.box id=(id) tabindex="0" { (first_break.unwrap_or_default()) (content) }
        @if lines > LINES_IN_VIEW {
            button.more type="button" aria-controls=(id) aria-expanded="false" {
                (say!(locale, page_show_more, count = lines - LINES_IN_VIEW))
            }
        }
    }
}

/// A solution's source, with these lines marked.
pub(super) fn listing(
    SourceFile { name, text }: &SourceFile,
    marked: &HashSet<usize>,
    region: Option<&Region>,
    locale: Locale,
) -> Markup {
    const MOST_LINES: usize = 5000;
    html! {
        section #solution .card {
            h2 { (printable(name)) }
            div tabindex="0" role="group" aria-label=(say!(locale, page_the_solution)) {
                @for (number, line) in (1..).zip(first_lines(text, MOST_LINES, 500, locale).lines()) {
                    pre.quoted.marked[marked.contains(&number)].played[region.is_some_and(|it| it.lines.contains(&number))] data-number=(number) { (line) }
                }
            }
        }
    }
}

/// A page with no game on it. `style` comes after that of the replay.
pub fn page(
    title: &str,
    mark: &str,
    style: &str,
    locale: Locale,
    body: impl Fn(Locale) -> Markup,
) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(locale.code()) {
            head {
                meta charset="utf-8";
                title { (printable(&shortened(title, 300))) }
                (PreEscaped(format!("<!-- {mark} -->")))
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                link rel="icon" href="data:,";
                style { (PreEscaped(view::style())) (PreEscaped(style)) }
            }
            body { (view::bodies(locale, |it| body(it).into_string())) }
        }
    };
    page.into_string()
}
