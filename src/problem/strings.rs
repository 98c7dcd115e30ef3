//! The strings of a problem's code that a reader sees, and whether its translation has just those.

use indexmap::IndexMap;

use crate::interpreter::counted_key;
use crate::message::Translation;
use crate::source::{Diagnostic, SourceId, Sources, Span, Status};
use crate::syntax::Piece;
use crate::syntax::ast::{Expr, ExprKind, ProblemPart, Statement, TextPart};

/// What a translation's file has in the place of `sim`.
pub const TRANSLATION_EXTENSION: &str = "ko.txt";

/// Each as its entry is written, with its first place, and with whether it has words to translate.
type Strings = IndexMap<String, (Span, bool)>;

/// A file that is broken gives a warning, and no translation.
pub fn read_translation(file: SourceId, sources: &Sources) -> Result<Translation, Diagnostic> {
    Translation::parse(&sources[file].text).map_err(|(bytes, flaw)| {
        let message = message!(translation_broken, file = sources[file].name);
        let error = Diagnostic::error("bad-translation", message).label(file.span(bytes), flaw);
        error.with_status(Status::Success)
    })
}

/// What the translation lacks, and what it has too much. `header` is the place of the title.
pub fn check_translation(
    file: SourceId,
    (title, header): (&str, Span),
    code: &[&Statement],
    sources: &Sources,
) -> Vec<Diagnostic> {
    let translation = match read_translation(file, sources) {
        Ok(translation) => translation,
        Err(flaw) => return vec![flaw],
    };
    let mut strings = Strings::from([(title.to_owned(), (header, !title.is_empty()))]);
    code.iter().for_each(|statement| gather(statement, sources, &mut strings));
    let stale =
        translation.entries().filter(|(english, _)| strings.shift_remove(*english).is_none());
    let stale = Vec::from_iter(stale.map(|(_, bytes)| {
        Diagnostic::error("stale-translation", message!(translation_stale)).at(file.span(bytes))
    }));
    let missing = strings.into_iter().filter(|(_, (_, has_words))| *has_words);
    let missing = missing.map(|(english, (span, _))| {
        let (file, english) = (&sources[file].name, format!("\"{english}\""));
        Diagnostic::error("missing-translation", message!(translation_missing, file, english))
            .at(span)
    });
    missing.chain(stale).collect()
}

fn gather(statement: &Statement, sources: &Sources, strings: &mut Strings) {
    let mut add = |key: String, span, has_words| {
        strings.entry(key).or_insert((span, has_words));
    };
    let written = |span: Span| sources.text(span.part(1..span.bytes().len() - 1)).to_owned();
    // The code of an input is about data, but for the words of its guarantees.
    let mut is_read = !matches!(statement.part(), Some(ProblemPart::Input(_)));
    match statement.part() {
        Some(ProblemPart::Aim { .. }) => return,
        Some(
            ProblemPart::Rule { sentence, .. }
            | ProblemPart::Mistake { sentence, .. }
            | ProblemPart::Observation { words: sentence, .. },
        ) => add(written(sentence.span), sentence.span, true),
        _ => {}
    }
    let (is_game, mut unread) = (is_read, Vec::<Span>::new());
    statement.walk(&mut |piece| {
        match piece {
            Piece::Statement(inner) => {
                unread.extend(data_in(inner).iter().map(|it| it.span));
                is_read = is_game || inner.action("require").is_some();
            }
            Piece::Expr(expr) if unread.contains(&expr.span) => return false,
            Piece::Expr(Expr { kind: ExprKind::Call(call), .. })
                if &*call.name.text == "counted" =>
            {
                let nouns = call.arguments.items.get(1..).unwrap_or_default();
                unread.extend(nouns.iter().map(|it| it.span));
                if let Some((noun, span)) =
                    nouns.first().and_then(|it| Some((it.plain_text()?, it.span)))
                {
                    add(counted_key(noun), span, true);
                }
            }
            Piece::Expr(expr) if is_read && let Some(has_words) = has_words(expr) => {
                add(written(expr.span), expr.span, has_words)
            }
            _ => {}
        }
        true
    });
}

/// The arguments that are the same in every language: an answer and a colour.
fn data_in(statement: &Statement) -> &[Expr] {
    let of = |words: &[&str]| words.iter().find_map(|word| statement.action(word));
    let colour = || of(&["paint", "outline", "fence", "arrows"])?.get(1..2);
    of(&["answer", "output"]).or_else(colour).unwrap_or_default()
}

/// `None` unless it is a string.
fn has_words(expr: &Expr) -> Option<bool> {
    let is_wordy =
        |text: &str| text.split(|it: char| !it.is_ascii_lowercase()).any(|it| it.len() > 1);
    match &expr.kind {
        ExprKind::Text(parts) => {
            Some(parts.iter().any(|it| matches!(it, TextPart::Characters(text) if is_wordy(text))))
        }
        _ => expr.plain_text().map(is_wordy),
    }
}
