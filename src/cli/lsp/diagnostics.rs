//! Diagnostics, and the quick fixes that they carry.

use std::time::Duration;

use lsp_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString, TextEdit, Url,
};

use super::editor::Editor;
use super::guarded;
use super::lines::Lines;
use crate::engine::Interrupt;
use crate::ide::{self, Annotation};

/// How long one check may keep the editor waiting.
pub const TIME_LIMIT: Duration = Duration::from_secs(5);

pub fn of(editor: &Editor, uri: &Url) -> Vec<Diagnostic> {
    or_else_a_bug(editor, || with_fixes(editor, uri).into_iter().map(|(it, _)| it).collect())
}

/// A check that breaks down must not look like one that found nothing.
fn or_else_a_bug(
    editor: &Editor,
    check: impl FnOnce() -> Vec<Diagnostic> + Send,
) -> Vec<Diagnostic> {
    guarded(check)
        .unwrap_or_else(|| vec![error("internal-error", editor.say(message!(lsp_check_failed)))])
}

fn error(code: &str, message: String) -> Diagnostic {
    Diagnostic {
        severity: Some(DiagnosticSeverity::ERROR),
        code: Some(NumberOrString::String(code.to_owned())),
        source: Some("tilesim".to_owned()),
        message,
        ..Diagnostic::default()
    }
}

pub fn with_fixes(editor: &Editor, uri: &Url) -> Vec<(Diagnostic, Option<TextEdit>)> {
    let (workspace, source) = match editor.source(uri) {
        Ok(source) => (editor.workspace(), source),
        Err(why) => return vec![(error("unreadable", editor.say(why)), None)],
    };
    let check = || ide::check(&workspace, source.clone());
    let (mut found, timed_out) = workspace.interrupt.within(Some(TIME_LIMIT), check);
    found.extend(timed_out.then(|| Annotation {
        code: Interrupt::TIMEOUT_CODE,
        is_warning: true,
        message: message!(lsp_check_timed_out, seconds = TIME_LIMIT.as_secs()),
        help: Some(message!(lsp_check_timed_out_help)),
        ..Annotation::default()
    }));
    let lines = Lines::of(&source.text);
    let convert = |found: Annotation| {
        let mut diagnostic = error(found.code, editor.say(&found.message));
        diagnostic.range = lines.range(found.bytes);
        if found.is_warning {
            diagnostic.severity = Some(DiagnosticSeverity::WARNING);
        }
        if editor.client.related_information {
            let related = found.related.iter().filter_map(|(location, label)| {
                let (location, message) = (editor.locate(location)?, editor.say(label));
                Some(DiagnosticRelatedInformation { location, message })
            });
            diagnostic.related_information = Some(related.collect());
        } else {
            for (ide::Location { source, bytes }, label) in &found.related {
                let (file, at) = (&source.name, source.position(bytes.start));
                diagnostic.message +=
                    &format!("\n{file}:{}:{}: {}", at.line, at.column, editor.say(label));
            }
        }
        if let Some(help) = found.help {
            diagnostic.message += &format!("\n{}", editor.say(message!(help_line, help)));
        }
        (diagnostic, found.fix.map(|fix| lines.edit(fix)))
    };
    found.into_iter().map(convert).collect()
}

#[test]
fn a_check_that_panics_is_reported() {
    let found = or_else_a_bug(&Editor::default(), || panic!("on purpose"));
    assert_eq!(found[0].severity, Some(DiagnosticSeverity::ERROR));
    assert!(found[0].message.contains("could not be checked"));
}
