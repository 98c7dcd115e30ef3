//! Messages over stdio. The library's own reader is not used: it allocates whatever length a header
//! claims, cannot find the next header after junk, and hides the id of a malformed request.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use lsp_server::{ErrorCode, Message, RequestId, Response};
use serde_json::Value;

/// The channel closes when stdin does.
pub fn listen() -> Receiver<Message> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut stdin = io::stdin().lock();
        while let Some(body) = read_body(&mut stdin) {
            if decode(&body).is_some_and(|message| sender.send(message).is_err()) {
                return;
            }
        }
    });
    receiver
}

pub fn send(message: impl Into<Message>) {
    // If the editor has gone, stdin closes too.
    let _ = message.into().write(&mut io::stdout().lock());
}

pub fn refuse(id: RequestId, code: ErrorCode, why: String) {
    send(Response::new_err(id, code as i32, why));
}

/// Passes over whatever stands before the next sound header.
fn read_body(input: &mut impl BufRead) -> Option<Vec<u8>> {
    const MOST_BYTES: u64 = 256 << 20;
    let mut length = None;
    for line in input.by_ref().split(b'\n') {
        let line = String::from_utf8_lossy(&line.ok()?).to_lowercase();
        match line.rsplit_once("content-length:") {
            Some((_, number)) => length = number.trim().parse().ok().filter(|it| *it <= MOST_BYTES),
            None if line.trim().is_empty() && length.is_some() => break,
            None => {}
        }
    }
    let mut body = Vec::new();
    input.take(length?).read_to_end(&mut body).ok()?;
    Some(body)
}

/// What is no message is refused, if it says whom to answer.
fn decode(body: &[u8]) -> Option<Message> {
    let json: Value = serde_json::from_slice(body).ok()?;
    let id = serde_json::from_value::<RequestId>(json["id"].clone()).ok();
    let is_answer = json.get("result").or(json.get("error")).is_some();
    match (serde_json::from_value(json), id) {
        (Ok(Message::Response(_)) | Err(_), Some(id)) if !is_answer => {
            refuse(id, ErrorCode::InvalidRequest, message!(lsp_not_a_request).english());
            None
        }
        (message, _) => message.ok(),
    }
}
