//! The input and the two outputs, as the page of a failure shows them.

use maud::{Markup, html};

use super::excerpts::first_lines;
use super::html::{LINES_IN_VIEW, text_box};
use crate::judge::Trial;
use crate::message::{Locale, Message};
use crate::source::{is_same_output, printable, same_lines, shortened, significant_lines};

const MOST_LINES: usize = 500;
const LONGEST_LINE: usize = 300;

pub fn outputs(failure: &Trial, locale: Locale) -> Markup {
    /// Any input that a judge may give is shorter.
    const MOST_INPUT_BYTES: usize = 4 << 20;
    let (input, expected, printed) = (failure.input.text(), &failure.expected, &failure.run.stdout);
    let input = match input.len() {
        ..=MOST_INPUT_BYTES => input,
        _ => first_lines(&input, MOST_LINES, LONGEST_LINE, locale),
    };
    // A solution that was stopped has not had its say.
    let is_finished = failure.is_wrong_answer();
    let difference = Difference::of(expected, printed).filter(|it| is_finished || it.is_on_both);
    let whose = match failure.reference.as_deref() {
        Some(name) => message!(page_reference, name = printable(name)),
        None => message!(page_expected),
    };
    html! {
        .columns {
            div {
                h2 { (say!(locale, page_input)) " " button #copy type="button" { (say!(locale, page_copy)) } }
                (text_box("input", input.lines().count(), html! { (input) }, locale))
            }
            div { h2 { (locale.say(whose)) } (output("expected", expected, difference.as_ref(), locale)) }
            div { h2 { (say!(locale, page_printed)) } (output("printed", printed, difference.as_ref(), locale)) }
        }
        @if let Some(sentence) = difference.and_then(|it| it.sentence) { p #difference { (locale.say(sentence)) } }
    }
}

/// Where two outputs first differ.
struct Difference {
    /// From 0.
    line: usize,
    /// How many characters of that line are the same.
    column: usize,
    is_on_both: bool,
    /// Unless the marks say it all.
    sentence: Option<Message>,
}

impl Difference {
    fn of(expected: &str, printed: &str) -> Option<Self> {
        if is_same_output(expected, printed) {
            return None;
        }
        let line = same_lines(expected, printed);
        let lines = [expected, printed].map(|text| significant_lines(text).nth(line));
        let [right, own] = lines.map(Option::unwrap_or_default);
        let column = right.chars().zip(own.chars()).take_while(|(one, other)| one == other).count();
        let unspaced = |line: &str| line.replace(char::is_whitespace, "");
        let number = line + 1;
        let sentence = match lines {
            [None, _] => Some(message!(differ_by_extra_line, number)),
            [_, None] => Some(message!(differ_by_missing_line, number)),
            _ if own.is_empty() => Some(message!(differ_by_empty_line, number)),
            _ if column == 0 && own.starts_with(char::is_whitespace) => {
                Some(message!(differ_by_indent, number))
            }
            _ if unspaced(right) == unspaced(own) => Some(message!(differ_by_spaces, number)),
            _ => (line > 0).then(|| message!(differ_on_line, number)),
        };
        Some(Self { line, column, is_on_both: lines.iter().all(Option::is_some), sentence })
    }
}

/// Starts late enough to have the difference in view.
fn output(id: &str, text: &str, difference: Option<&Difference>, locale: Locale) -> Markup {
    const LINES_BEFORE: usize = 3;
    let differing = difference.map(|it| it.line);
    let skipped = differing.filter(|&it| it >= LINES_IN_VIEW).map_or(0, |it| it - LINES_BEFORE);
    let count = significant_lines(text).count();
    let end = count.min(skipped + MOST_LINES);
    let content = html! {
        @if skipped > 0 { span.faint { (say!(locale, earlier_lines, count = skipped)) "\n" } }
        @for (index, line) in significant_lines(text).enumerate().take(end).skip(skipped) {
            @match difference.filter(|it| it.line == index) {
                Some(difference) => (marked(line, difference.column)),
                None => (printable(&shortened(line, LONGEST_LINE))),
            }
            "\n"
        }
        @if count > 0 && differing == Some(count) { mark.absent {} }
        @if end < count { span.faint { (say!(locale, more_lines, count = count - end)) "\n" } }
    };
    text_box(id, end - skipped + usize::from(skipped > 0), content, locale)
}

/// The line that differs, with the spaces in sight from the `column` where it starts to.
fn marked(line: &str, column: usize) -> Markup {
    let start = if column < LONGEST_LINE { 0 } else { column - LONGEST_LINE / 10 };
    let shown = printable(&shortened(&String::from_iter(line.chars().skip(start)), LONGEST_LINE));
    let split = shown.char_indices().nth(column - start).map_or(shown.len(), |(at, _)| at);
    let (same, rest) = shown.split_at(split);
    let (spaces, rest) = rest.split_at(rest.len() - rest.trim_start().len());
    html! {
        mark {
            @if start > 0 { "…" }
            (same) @for space in spaces.chars() { span.space { (space) } } (rest)
        }
    }
}
