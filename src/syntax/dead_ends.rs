//! Why the grammar could not go on, worked out from the text at that place.

use super::errors::SyntaxError;
use super::grammar::{KEYWORDS, Rule, word_length};
use super::habits::Scene;
use crate::message::Message;
use crate::source::{Diagnostic, Span, closest, quoted, shortened};

pub(super) enum Expectation {
    Closer,
    /// What should have come, and advice.
    Other(Message, Message),
}

/// What was expected where the grammar met this dead end, if the rule is one.
pub(super) fn expectation(rule: Rule) -> Option<Expectation> {
    use Expectation::{Closer, Other};
    let token = |token| Message::choices([token]);
    Some(match rule {
        Rule::no_closer | Rule::no_index_end | Rule::no_record_end => Closer,
        Rule::no_member => Other(message!(wanted_field_name), message!(wanted_field_name_help)),
        Rule::no_block => Other(token("{"), message!(wanted_block_help)),
        Rule::no_case => Other(Message::choices(["case", "else"]), message!(match_help)),
        Rule::no_field => Other(message!(wanted_field_name), message!(wanted_clause_field_help)),
        Rule::no_gives => Other(token("gives"), message!(wanted_gives_help)),
        Rule::no_end => Other(message!(wanted_statement_end), message!(wanted_statement_end_help)),
        Rule::no_equals => Other(token("="), message!(wanted_equals_help)),
        Rule::no_in => Other(token("in"), message!(wanted_in_help)),
        Rule::no_domain => Other(token("in"), message!(wanted_domain_help)),
        Rule::no_on => Other(token("on"), message!(wanted_on_help)),
        Rule::no_rule => Other(message!(wanted_rule_name), message!(wanted_rule_name_help)),
        Rule::no_sentence => Other(message!(wanted_sentence), message!(wanted_sentence_help)),
        Rule::no_size => Other(message!(wanted_picture_size), message!(wanted_picture_size_help)),
        Rule::no_name => Other(message!(wanted_name), message!(wanted_name_help)),
        Rule::no_parameters => Other(token("("), message!(wanted_parameters_help)),
        Rule::no_value => Other(message!(wanted_value), message!(wanted_value_help)),
        _ => return None,
    })
}

fn closer_of(opener: &str) -> char {
    match opener {
        "(" => ')',
        "[" => ']',
        "{" => '}',
        "|" => '|',
        _ => '"',
    }
}

/// `word` is the first token of `text`.
fn starts_input_field(word: &str, text: &str) -> bool {
    word.starts_with(char::is_alphabetic) && word != "not" && text[word.len()..].starts_with(" in ")
}

pub(super) fn dead_end(scene: &Scene, expectation: Expectation) -> SyntaxError {
    let &Scene { text: script, rest, rule, openers } = scene;
    let text = &script[rest.bytes()];
    let (found, description) = first_token(text);
    let here = rest.part(0..found.len());
    let opener = openers.last().map(|span| (*span, &script[span.bytes()]));

    let mut diagnostic = match (scene.recognise(), expectation, opener) {
        (Some(habit), ..) => habit,
        (None, ..) if text.starts_with('.') && script[..rest.start()].ends_with("..") => {
            Diagnostic::error("syntax", message!(three_dots)).at(here)
        }
        (None, Expectation::Closer, Some(_)) if starts_input_field(found, text) => {
            Diagnostic::error("syntax", message!(missing_comma, found = description)).at(here)
        }
        (None, Expectation::Closer, Some(opener)) => {
            unclosed(opener, (!text.is_empty()).then_some((here, found, description)))
        }
        (None, _, Some(opener)) if text.is_empty() => unclosed(opener, None),
        (None, _, None) if text.starts_with(['}', ')', ']']) => {
            Diagnostic::error("syntax", message!(closes_nothing, bracket = description)).at(here)
        }
        (None, Expectation::Other(wanted, help), _) => {
            let help = match text.as_bytes() {
                [b'.', b'0'..=b'9', ..] => message!(fraction_help),
                [b'(' | b'[', ..] if rule == Rule::no_end => message!(spaced_bracket_help),
                _ => help,
            };
            Diagnostic::error("syntax", message!(expected_but_found, wanted, found = description))
                .label(here, message!(expected_here, wanted))
                .help(help)
        }
        (None, Expectation::Closer, None) => {
            unreachable!("a closer is awaited only after its opener")
        }
    };
    let brackets = openers.iter().map(|span| &script[span.bytes()]);
    let is_in_interpolation = brackets.skip_while(|it| *it != "\"").any(|it| it == "{");
    if is_in_interpolation {
        let help = diagnostic.help.take().unwrap_or_default();
        diagnostic = diagnostic.help(message!(help_in_string, help));
    }
    SyntaxError { diagnostic, is_unfinished: text.is_empty() && opener.is_some() }
}

/// `var x = 1` and `whlie x {` parse as `word a b` up to the `=` or the `{`. Blame the word.
pub(super) fn check_not_misspelt_keyword(script: &str, action: Span) -> Result<(), SyntaxError> {
    let after = script[action.end()..].trim_start_matches(' ');
    if !after.starts_with(['=', '{', ':']) {
        return Ok(());
    }
    let (word, _) = first_token(&script[action.bytes()]);
    if script[action.bytes()][word.len()..].trim_start().starts_with('[') {
        let message = message!(spaced_index, name = shortened(word, 40));
        return Err(Diagnostic::error("syntax", message).at(action).into());
    }
    let span = action.part(0..word.len());
    let error = Diagnostic::error("syntax", message!(not_a_keyword, word = quoted(word)))
        .label(span, message!(blamed_here));
    let (help, keyword) = match word {
        "lambda" => (message!(habit_lambda_help), None),
        "match" | "switch" => {
            let error = Diagnostic::error("syntax", message!(match_without_case)).at(action);
            return Err(error.help(message!(match_help)).into());
        }
        "struct" | "class" => (message!(habit_struct_help), None),
        // In `int main() {` it is no variable that is declared.
        "var" | "const" | "int" | "auto" | "val" => {
            (message!(habit_var_help), (!after.starts_with('{')).then_some("let"))
        }
        "def" | "func" | "function" | "fun" | "void" => (message!(habit_def_help), Some("fn")),
        "elif" => (message!(write_code, code = "else if"), Some("else if")),
        _ => {
            let meant =
                closest(word, KEYWORDS.into_iter().chain(["test"])).filter(|meant| *meant != word);
            return meant.map_or(Ok(()), |_| Err(error.suggest(meant).into()));
        }
    };
    Err(error.help(help).fix(span, keyword.map(str::to_owned)).into())
}

/// The token that a text starts with, and how to speak of it.
fn first_token(text: &str) -> (&str, Message) {
    let length = match text.chars().next() {
        None => return ("", message!(found_script_end)),
        Some('\n' | '#') => return ("", message!(found_line_end)),
        Some(_) if word_length(text) > 0 => word_length(text),
        Some(first) if first.is_ascii_graphic() => 1,
        Some(first) => {
            let description = format!("`{first}` (U+{:04X})", first as u32);
            return (&text[..first.len_utf8()], Message::verbatim(description));
        }
    };
    (&text[..length], Message::verbatim(quoted(&text[..length])))
}

/// `found` is the token that stands where the closer should, and how to speak of it, unless the text ends there.
fn unclosed((span, opener): (Span, &str), found: Option<(Span, &str, Message)>) -> Diagnostic {
    let closer = closer_of(opener);
    let Some((here, token, description)) = found.filter(|_| closer != '"') else {
        let help = match closer {
            '"' => message!(unclosed_string_help),
            _ => message!(unclosed_help, closer),
        };
        return Diagnostic::error("unclosed", message!(never_closed, opener))
            .label(span, message!(unclosed_label))
            .help(help);
    };
    let help = match (closer, token) {
        ('}', ",") => message!(comma_in_block_help),
        (']', ",") => message!(comma_in_index_help),
        ('}', _) => message!(unclosed_help, closer),
        _ => message!(unclosed_items_help, closer),
    };
    Diagnostic::error("unclosed", message!(still_open, opener, found = description))
        .label(span, message!(unclosed_label))
        .label(here, message!(expected_closer, closer))
        .help(help)
}
