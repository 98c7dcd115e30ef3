//! Code actions, and the commands that they start.

use std::collections::HashMap;
use std::time::Duration;

use lsp_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, CodeActionParams, Command,
    ExecuteCommandParams, TextDocumentPositionParams, WorkspaceEdit,
};
use serde_json::{Value, json};

use super::editor::Editor;
use super::{Reply, diagnostics};
use crate::ide::{self, Runnable};
use crate::message::Message;
use crate::source::SourceId;

pub const TEST: &str = "tilesim.test";
pub const WORLD: &str = "tilesim.world";
/// Makes a quick fix, for an editor whose code actions are only commands.
pub const FIX: &str = "tilesim.fix";

/// The built-in games count no steps, so only the clock can stop them.
const TIME_LIMIT: Duration = Duration::from_secs(10);

pub fn actions(editor: &Editor, params: CodeActionParams) -> Reply<Vec<CodeActionOrCommand>> {
    let (uri, range) = (params.text_document.uri.clone(), params.range);
    let place = TextDocumentPositionParams::new(params.text_document, range.start);
    let (cursor, mut actions) = (editor.cursor(&place)?, Vec::new());
    let only = params.context.only.as_ref();
    if only.is_some_and(|kinds| !kinds.iter().any(|it| ["", "quickfix"].contains(&it.as_str()))) {
        return Ok(actions);
    }
    let command = |title: Message, id: &str, argument: Value| {
        Command::new(editor.say(title), id.to_owned(), Some(vec![argument])).into()
    };
    for (diagnostic, fix) in diagnostics::with_fixes(editor, &uri) {
        let is_near = diagnostic.range.start.line <= range.end.line
            && range.start.line <= diagnostic.range.end.line;
        let Some(fix) = fix.filter(|_| is_near) else { continue };
        let title = message!(lsp_fix, text = fix.new_text.trim());
        let edit = WorkspaceEdit::new(HashMap::from([(uri.clone(), vec![fix])]));
        if editor.client.action_literals {
            actions.push(CodeActionOrCommand::CodeAction(CodeAction {
                title: editor.say(title),
                kind: Some(CodeActionKind::QUICKFIX),
                diagnostics: Some(vec![diagnostic]),
                edit: Some(edit),
                is_preferred: editor.client.preferred_actions.then_some(true),
                ..CodeAction::default()
            }));
        } else if editor.client.applies_edits {
            actions.push(command(title, FIX, json!(edit)));
        }
    }
    if only.is_none() {
        let here = Runnable::at(&cursor.source.text, SourceId::UNLISTED, cursor.offset);
        let run = |title, id| command(title, id, json!(place));
        actions.extend(here.test.map(|_| run(message!(lsp_run_test), TEST)));
        actions.extend(here.statement.map(|_| run(message!(lsp_show_world), WORLD)));
    }
    Ok(actions)
}

pub fn execute(editor: &Editor, params: ExecuteCommandParams) -> Reply<Value> {
    let argument = params.arguments.into_iter().next().unwrap_or_default();
    let place = serde_json::from_value(argument).map_err(|it| Message::verbatim(it.to_string()))?;
    let cursor = editor.cursor(&place)?;
    cursor.workspace.interrupt.within(Some(TIME_LIMIT), || match &*params.command {
        TEST => {
            let report = ide::run_test(&cursor)?;
            Ok(json!({
                "passed": report.has_passed,
                "message": report.summary,
                "text": report.text,
                "location": report.locations.iter().find_map(|it| editor.locate(it)),
            }))
        }
        WORLD => {
            let (picture, page) = ide::world_after(&cursor)?;
            Ok(json!({ "text": picture, "html": page }))
        }
        command => Err(message!(lsp_unknown_command, command)),
    })
}
