//! Asks `ide` about a text, and puts its answer in the protocol's terms.

use std::ops::Range;

use lsp_types::*;
use serde_json::json;

use super::editor::Editor;
use super::lines::Lines;
use super::{Reply, diagnostics};
use crate::source::SourceId;
use crate::{ide, syntax};

pub fn completion(editor: &Editor, params: CompletionParams) -> Reply<Option<Vec<CompletionItem>>> {
    let cursor = editor.cursor(&params.text_document_position)?;
    let Some((start, completions)) = ide::complete(&cursor) else { return Ok(None) };
    let range = Lines::of(&cursor.source.text).range(start..cursor.offset);
    let item = |ide::Completion { label, kind, detail, about }| CompletionItem {
        text_edit: Some(TextEdit::new(range, label.clone()).into()),
        label,
        kind: Some(editor.client.completion_kind(kind)),
        detail: detail.map(|it| editor.say(it)),
        documentation: about.map(|about| editor.client.completion_docs.documentation(about)),
        ..CompletionItem::default()
    };
    Ok(Some(completions.into_iter().map(item).collect()))
}

pub fn signatures(editor: &Editor, params: SignatureHelpParams) -> Reply<Option<SignatureHelp>> {
    let cursor = editor.cursor(&params.text_document_position_params)?;
    let Some((signatures, active)) = ide::signatures(&cursor) else { return Ok(None) };
    let active_parameter = Some(signatures[active].active_parameter as u32);
    let signatures = signatures.into_iter().map(|signature| {
        let (label, active) = (&signature.label, signature.active_parameter as u32);
        let units = |offset: usize| label[..offset].encode_utf16().count() as u32;
        let parameter = |bytes: Range<usize>| ParameterInformation {
            label: match editor.client.label_offsets {
                true => ParameterLabel::LabelOffsets([units(bytes.start), units(bytes.end)]),
                false => ParameterLabel::Simple(label[bytes].to_owned()),
            },
            documentation: None,
        };
        SignatureInformation {
            parameters: Some(signature.parameters.into_iter().map(parameter).collect()),
            label: signature.label,
            documentation: signature.about.map(|it| editor.client.signature_docs.documentation(it)),
            active_parameter: editor.client.active_parameters.then_some(active),
        }
    });
    let (signatures, active_signature) = (signatures.collect(), Some(active as u32));
    Ok(Some(SignatureHelp { signatures, active_signature, active_parameter }))
}

pub fn hover(editor: &Editor, params: HoverParams) -> Reply<Option<Hover>> {
    let cursor = editor.cursor(&params.text_document_position_params)?;
    Ok(ide::hover(&cursor).map(|(bytes, about)| Hover {
        contents: HoverContents::Markup(editor.client.hover.content(about)),
        range: Some(Lines::of(&cursor.source.text).range(bytes)),
    }))
}

pub fn definition(editor: &Editor, params: GotoDefinitionParams) -> Reply<Option<Location>> {
    let cursor = editor.cursor(&params.text_document_position_params)?;
    Ok(ide::definition(&cursor).and_then(|it| editor.locate(&it)))
}

pub fn references(editor: &Editor, params: ReferenceParams) -> Reply<Option<Vec<Location>>> {
    let cursor = editor.cursor(&params.text_document_position)?;
    let with_declaration = params.context.include_declaration;
    let files = ide::references(&cursor, with_declaration, || editor.includers());
    let Some(files) = files else { return Ok(None) };
    let mut found = Vec::new();
    for (source, places) in files {
        let Some(uri) = editor.uri_of(&source) else { continue };
        let lines = Lines::of(&source.text);
        found.extend(places.into_iter().map(|it| Location::new(uri.clone(), lines.range(it))));
    }
    found.sort_by(|one, other| one.uri.cmp(&other.uri));
    Ok(Some(found))
}

pub fn prepare_rename(
    editor: &Editor,
    place: TextDocumentPositionParams,
) -> Reply<lsp_types::Range> {
    let cursor = editor.cursor(&place)?;
    Ok(Lines::of(&cursor.source.text).range(ide::prepare_rename(&cursor)?))
}

pub fn rename(editor: &Editor, params: RenameParams) -> Reply<WorkspaceEdit> {
    let cursor = editor.cursor(&params.text_document_position)?;
    let rename = || ide::rename(&cursor, params.new_name.trim(), || editor.includers());
    // It checks the scripts both before and after.
    let files = cursor.workspace.interrupt.within(Some(2 * diagnostics::TIME_LIMIT), rename)?;
    let changes = files.into_iter().filter_map(|(source, edits)| {
        let lines = Lines::of(&source.text);
        Some((editor.uri_of(&source)?, edits.into_iter().map(|it| lines.edit(it)).collect()))
    });
    Ok(WorkspaceEdit::new(changes.collect()))
}

pub fn symbols(
    editor: &Editor,
    params: DocumentSymbolParams,
) -> Reply<Option<DocumentSymbolResponse>> {
    let uri = &params.text_document.uri;
    let text = editor.source(uri)?.text;
    let lines = Lines::of(&text);
    // As JSON, because the library's structs have a deprecated field that must be named.
    let symbols = ide::outline(&text).into_iter().map(|symbol| {
        let (kind, range) = (editor.client.symbol_kind(symbol.kind), lines.range(symbol.bytes));
        let mut json = json!({ "name": symbol.name, "kind": kind });
        if editor.client.nested_symbols {
            json["detail"] = json!(editor.say(symbol.detail));
            json["range"] = json!(range);
            json["selectionRange"] = json!(lines.range(symbol.name_bytes));
        } else {
            json["location"] = json!(Location::new(uri.clone(), range));
        }
        json
    });
    Ok(serde_json::from_value(symbols.collect()).ok())
}

/// A text with an error is left as it is, in silence, since editors format on each save.
pub fn format(editor: &Editor, params: DocumentFormattingParams) -> Reply<Vec<TextEdit>> {
    let uri = &params.text_document.uri;
    let text = editor.source(uri)?.text;
    let formatted = syntax::format(&text, SourceId::UNLISTED).ok().filter(|new| *new != text);
    let whole = Lines::of(&text).range(0..text.len());
    let edit = formatted.map(|it| TextEdit::new(whole, it.replace('\n', editor.line_end(uri))));
    Ok(edit.into_iter().collect())
}
