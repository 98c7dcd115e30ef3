//! What a word means: from the manual, or from the script's own comments.

use std::ops::Range;

use super::index::NameIndex;
use super::workspace::Cursor;
use crate::catalog::Listing;
use crate::interpreter::{Mention, Sort};
use crate::manual;
use crate::message::Locale;
use crate::source::{line_around, shortened};
use crate::syntax::ast::ProblemPart;
use crate::syntax::{Token, last_comment};

/// The token at the cursor, and Markdown about it.
pub fn hover(cursor: &Cursor) -> Option<(Range<usize>, String)> {
    let (index, offset) = (NameIndex::at(cursor), cursor.offset);
    let tokens = index.tokens_before(offset + 1);
    let (token, bytes) = tokens.last().filter(|(_, bytes)| bytes.contains(&offset))?;
    let written = &index.text()[bytes.clone()];
    let before = &index.text()[..bytes.start];
    let is_field = before.ends_with('.') && !before.ends_with("..");
    let about = match (token, index.mention_at(offset)) {
        (Token::Word, Some(mention)) => Some(about_declaration(&index, &mention)),
        (Token::Word, None) if !is_field || matches!(written, "row" | "col") => {
            manual::about(written)
        }
        (Token::Text, _) => {
            about_string(&index, &tokens, written.trim_matches('"'), cursor.workspace.locale)
        }
        _ => None,
    };
    Some((bytes.clone(), about?))
}

/// Markdown that shows a user's text as it is.
fn escaped(text: &str) -> String {
    let escape = |it: char| it.is_ascii_punctuation().then_some('\\').into_iter().chain([it]);
    text.chars().flat_map(escape).collect()
}

/// Its declaration, and the comment above that.
pub fn about_declaration(index: &NameIndex, mention: &Mention) -> String {
    let text = &index.sources[mention.declared.source].text;
    let line = line_around(text, mention.declared.start());
    let name = index.sources.text(mention.declared);
    let function = index.function(name).filter(|_| mention.sort == Sort::Function);
    let (code, sentence) = match function.map(|(statement, it)| (statement.part(), it)) {
        Some((Some(ProblemPart::Rule { sentence, .. }), it)) => {
            (format!("rule {}", index.signature(it)), sentence.plain_text())
        }
        Some((_, it)) => (format!("fn {}", index.signature(it)), None),
        None => (shortened(text[line.clone()].trim(), 200), None),
    };
    let above = &text[..line.start];
    let comment = (mention.sort != Sort::Local).then(|| last_comment(above).join("\n"));
    let prose = sentence.into_iter().chain(comment.as_deref()).filter(|it| !it.is_empty());
    // The code cannot close the fence, since none of its lines starts with one.
    prose.fold(format!("```sim\n{code}\n```"), |about, it| format!("{about}\n\n{}", escaped(it)))
}

/// For the name of a problem or of a mistake.
fn about_string(
    index: &NameIndex,
    tokens: &[(Token, Range<usize>)],
    name: &str,
    locale: Locale,
) -> Option<String> {
    let (_, before) = tokens.iter().rev().nth(1)?;
    if matches!(&index.text()[before.clone()], "load" | "given") {
        return Some(escaped(&locale.say(Listing::named(name).ok()?.title())));
    }
    let mut mistakes = index.problems().into_iter().flat_map(|it| it.problem().mistakes());
    let mistake = mistakes.find(|mistake| mistake.name == name)?;
    let wrong = say!(locale, ide_hover_wrong, rule = mistake.wrong.map(escaped));
    Some(format!("{wrong}\n\n{}", say!(locale, ide_hover_right, rule = mistake.right.map(escaped))))
}
