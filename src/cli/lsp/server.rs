//! Takes each message to the code that answers it.

use std::collections::BTreeSet;
use std::sync::mpsc::Receiver;
use std::thread;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{Notification as _, *};
use lsp_types::request::{Request as _, *};
use lsp_types::{MessageType, PublishDiagnosticsParams, ShowMessageParams, Url};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::client::Client;
use super::editor::Editor;
use super::transport::{refuse, send};
use super::{Reply, commands, diagnostics, guarded, requests};
use crate::source::Status;

#[derive(Default)]
struct Server {
    editor: Editor,
    /// The open documents whose diagnostics may be out of date.
    stale: BTreeSet<Url>,
    phase: Phase,
    requests_sent: i32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Uninitialized,
    Serving,
    ShutDown,
}

pub fn serve(messages: &Receiver<Message>) -> Status {
    let mut server = Server::default();
    // Documents are checked only while no message is waiting, so that fast typing is checked once.
    loop {
        let message = match messages.try_recv() {
            Err(_) if server.check_one() => continue,
            Err(_) => messages.recv().ok(),
            waiting => waiting.ok(),
        };
        match message {
            Some(Message::Request(request)) => server.answer(request),
            Some(Message::Notification(note)) if note.method != Exit::METHOD => {
                if server.phase == Phase::Serving {
                    server.take_note(note)
                }
            }
            Some(Message::Response(_)) => {}
            _ if server.phase == Phase::ShutDown => return Status::Success,
            _ => return Status::Failed,
        }
    }
}

fn respond<Params: DeserializeOwned, Answer: Serialize>(
    request: Request,
    editor: &Editor,
    handler: fn(&Editor, Params) -> Reply<Answer>,
) {
    let outcome = guarded(|| match serde_json::from_value(request.params) {
        Ok(params) => handler(editor, params)
            .map(|it| editor.client.locale.pick(json!(it)))
            .map_err(|why| (ErrorCode::RequestFailed, editor.say(why))),
        Err(error) => Err((ErrorCode::InvalidParams, error.to_string())),
    });
    match outcome {
        Some(Ok(result)) => send(Response::new_ok(request.id, result)),
        Some(Err((code, why))) => refuse(request.id, code, why),
        None => refuse(request.id, ErrorCode::InternalError, editor.say(message!(lsp_bug))),
    }
}

fn publish(uri: &Url, diagnostics: Vec<lsp_types::Diagnostic>, version: Option<i32>) {
    let params = PublishDiagnosticsParams { uri: uri.clone(), diagnostics, version };
    send(Notification::new(PublishDiagnostics::METHOD.to_owned(), params));
}

/// Shows the command's text too, unless the editor will.
fn run_command(editor: &Editor, params: lsp_types::ExecuteCommandParams) -> Reply<Value> {
    let result = commands::execute(editor, params)?;
    if !editor.client.shows_results
        && let Some(text) = result["text"].as_str()
    {
        let typ = if result["passed"] == false { MessageType::ERROR } else { MessageType::INFO };
        let params = ShowMessageParams { typ, message: text.to_owned() };
        send(Notification::new(ShowMessage::METHOD.to_owned(), params));
    }
    Ok(result)
}

impl Server {
    fn answer(&mut self, request: Request) {
        match (self.phase, &*request.method) {
            (Phase::Uninitialized, Initialize::METHOD) => {
                self.phase = Phase::Serving;
                send(Response::new_ok(request.id, self.initialize(&request.params)))
            }
            (Phase::Uninitialized, _) => {
                self.refuse(request, ErrorCode::ServerNotInitialized, message!(lsp_not_initialized))
            }
            (Phase::ShutDown, _) => {
                self.refuse(request, ErrorCode::InvalidRequest, message!(lsp_shut_down))
            }
            (Phase::Serving, Initialize::METHOD) => {
                self.refuse(request, ErrorCode::InvalidRequest, message!(lsp_initialized_twice))
            }
            (Phase::Serving, Shutdown::METHOD) => {
                self.phase = Phase::ShutDown;
                self.stale.clear();
                send(Response::new_ok(request.id, ()))
            }
            (Phase::Serving, ExecuteCommand::METHOD) => {
                if request.params["command"] == commands::FIX && self.fixes_by_command() {
                    return self.apply_fix(request);
                }
                // A script may run for seconds, and the user may go on typing.
                let editor = self.editor.clone();
                thread::spawn(move || respond(request, &editor, run_command));
            }
            (Phase::Serving, _) => self.answer_about_text(request),
        }
    }

    fn refuse(&self, request: Request, code: ErrorCode, why: crate::message::Message) {
        refuse(request.id, code, self.editor.say(why));
    }

    fn answer_about_text(&self, request: Request) {
        let editor = &self.editor;
        match &*request.method {
            Completion::METHOD => respond(request, editor, requests::completion),
            SignatureHelpRequest::METHOD => respond(request, editor, requests::signatures),
            HoverRequest::METHOD => respond(request, editor, requests::hover),
            GotoDefinition::METHOD => respond(request, editor, requests::definition),
            References::METHOD => respond(request, editor, requests::references),
            PrepareRenameRequest::METHOD => respond(request, editor, requests::prepare_rename),
            Rename::METHOD => respond(request, editor, requests::rename),
            DocumentSymbolRequest::METHOD => respond(request, editor, requests::symbols),
            Formatting::METHOD => respond(request, editor, requests::format),
            CodeActionRequest::METHOD => respond(request, editor, commands::actions),
            method => {
                let why = message!(lsp_unknown_method, method);
                self.refuse(request, ErrorCode::MethodNotFound, why)
            }
        }
    }

    fn initialize(&mut self, params: &Value) -> Value {
        self.editor.client = Client::of(params);
        let folders = params["workspaceFolders"].as_array().into_iter().flatten();
        let uris = folders.map(|folder| &folder["uri"]).chain([&params["rootUri"]]);
        self.editor.folders =
            uris.filter_map(|uri| Url::parse(uri.as_str()?).ok()?.to_file_path().ok()).collect();
        let renames = match self.editor.client.prepares_renames {
            true => json!({ "prepareProvider": true }),
            false => json!(true),
        };
        let mut commands = vec![commands::TEST, commands::WORLD];
        commands.extend(self.fixes_by_command().then_some(commands::FIX));
        json!({
            "serverInfo": { "name": "tilesim", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "textDocumentSync": { "openClose": true, "change": 1, "save": true },
                "completionProvider": { "triggerCharacters": [".", "\""] },
                "signatureHelpProvider": {
                    "triggerCharacters": ["(", ","],
                    "retriggerCharacters": [" "],
                },
                "hoverProvider": true,
                "definitionProvider": true,
                "referencesProvider": true,
                "renameProvider": renames,
                "documentSymbolProvider": true,
                "documentFormattingProvider": true,
                "codeActionProvider": true,
                "executeCommandProvider": { "commands": commands },
            },
        })
    }

    fn fixes_by_command(&self) -> bool {
        self.editor.client.applies_edits && !self.editor.client.action_literals
    }

    fn apply_fix(&mut self, request: Request) {
        let edit = &request.params["arguments"][0];
        if !edit.is_object() {
            return self.refuse(request, ErrorCode::InvalidParams, message!(lsp_not_an_edit));
        }
        self.requests_sent += 1;
        let method = ApplyWorkspaceEdit::METHOD.to_owned();
        send(Request::new(self.requests_sent.into(), method, json!({ "edit": edit })));
        send(Response::new_ok(request.id, ()));
    }

    fn take_note(&mut self, Notification { method, params }: Notification) {
        let document = &params["textDocument"];
        let uri = serde_json::from_value::<Url>(document["uri"].clone()).ok();
        let changed = params["contentChanges"].as_array().and_then(|changes| changes.last());
        let version = document["version"].as_i64().and_then(|version| version.try_into().ok());
        match (&*method, uri) {
            (DidOpenTextDocument::METHOD | DidChangeTextDocument::METHOD, Some(uri)) => {
                let Some(text) = changed.unwrap_or(document)["text"].as_str() else { return };
                self.editor.put(&uri, text, version);
                self.stale.insert(uri);
            }
            (DidCloseTextDocument::METHOD, Some(uri)) => {
                self.editor.close(&uri);
                self.stale.remove(&uri);
                publish(&uri, Vec::new(), None);
            }
            (DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD, _) => {}
            _ => return,
        }
        self.stale.extend(self.editor.dependents().cloned());
    }

    /// Says whether any was left to check.
    fn check_one(&mut self) -> bool {
        let Some(uri) = self.stale.pop_first() else { return false };
        let found = diagnostics::of(&self.editor, &uri);
        publish(&uri, found, self.editor.version(&uri));
        true
    }
}
