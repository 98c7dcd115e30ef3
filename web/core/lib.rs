//! Answers the page's requests, one at a time. `web/src/protocol.ts` has the same requests and the
//! types of their replies. A reply has its words in both languages, and its offsets in UTF-16.

mod checking;
mod editing;
mod files;
mod inputs;
mod python;
mod scripts;
mod shown;

use serde::Deserialize;
use serde_json::{Value, json};
use tilesim::internals::catalog::Listing;
use tilesim::internals::message::{Locale, entries};
use tilesim::internals::source::{Kind, Source, legible};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::Chosen;
use crate::scripts::Script;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Tells the page something before the reply.
    fn tell(news: &str);
    /// Runs Python on a `Task`, and gives what came of it.
    fn launch(task: &str) -> String;
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "camelCase")]
enum Request {
    Contents,
    Search { words: String },
    Decode { bytes: Vec<u8> },
    Open { name: String },

    Check(checking::Request),

    Generate { problem: Chosen, seed: i64 },
    Solve { problem: Chosen, input: String, case: i64 },
    Compare { problem: Chosen, input: String, output: String },
    Suite { problem: Chosen },

    Run(Script),
    Test(Script),
    Enter { after: Script, text: String },

    Highlight { script: String },
    Annotate { script: String },
    Complete { script: String, offset: usize },
    Hover { script: String, offset: usize, language: String },
    Format { script: String },
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        tell(&json!({ "panic": panic.to_string() }).to_string())
    }));
}

#[wasm_bindgen]
pub fn ask(request: &str) -> String {
    let reply = match serde_json::from_str(request).expect("the page's requests are typed") {
        Request::Contents => Ok(contents()),
        Request::Search { words } => {
            Ok(Listing::search(&words).iter().map(|it| it.names[0]).collect())
        }
        Request::Decode { bytes } => Ok(json!(decode(&bytes))),
        Request::Open { name } => Ok(json!(files::text_of(&name))),

        Request::Check(request) => checking::check(request),

        Request::Generate { problem, seed } => inputs::generate(&problem, seed),
        Request::Solve { problem, input, case } => inputs::solve(&problem, &input, case),
        Request::Compare { problem, input, output } => inputs::compare(&problem, &input, &output),
        Request::Suite { problem } => inputs::suite(&problem),

        Request::Run(script) => Ok(script.run()),
        Request::Test(script) => Ok(script.test()),
        Request::Enter { after, text } => Ok(after.enter(&text)),

        Request::Highlight { script } => Ok(editing::highlight(&script)),
        Request::Annotate { script } => Ok(editing::annotate(&script)),
        Request::Complete { script, offset } => Ok(editing::complete(&script, offset)),
        Request::Hover { script, offset, language } => {
            Ok(editing::hover(&script, offset, Locale::of_tag(&language)))
        }
        Request::Format { script } => editing::format(&script),
    };
    reply.unwrap_or_else(|refusal| json!({ "refusal": refusal })).to_string()
}

/// What the page is built with, so that it need not wait for the core.
fn contents() -> Value {
    let words = entries::PLAYGROUND.iter().map(|entry| (entry.id(), json!(entry.template())));
    let problems = Listing::search("").into_iter().map(|listing| {
        let (name, aliases) = (listing.names[0], &listing.names[1..]);
        let title = listing.title();
        json!({ "name": name, "aliases": aliases, "title": title, "hasFile": listing.file.is_some() })
    });
    json!({
        "words": Value::from_iter(words),
        "problems": Value::from_iter(problems),
        "examples": Value::from_iter(files::examples()),
    })
}

/// A file's text as its author sees it.
fn decode(bytes: &[u8]) -> String {
    Source::decode("", bytes, Kind::Script).unwrap_or_else(|_| Source::new("", legible(bytes))).text
}
