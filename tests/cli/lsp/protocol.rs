//! The life cycle, and editors that can show less.

use lsp_server::Request;
use serde_json::{Value, json};

use super::PROBLEM;
use super::client::*;
use crate::harness::*;

fn editor_with(capabilities: Value) -> Editor {
    let mut editor = Editor::uninitialized(&[]);
    editor.initialize(capabilities);
    editor
}

#[test]
fn nothing_is_done_before_initialize_or_after_shutdown() {
    let mut editor = Editor::uninitialized(&[]);
    let early = json!({ "textDocument": { "uri": editor.uri("early.sim") } });
    let document = json!({ "uri": editor.uri("early.sim"), "version": 1, "text": "let a = 1" });
    editor.tell("textDocument/didOpen", json!({ "textDocument": document }));
    for method in ["textDocument/documentSymbol", "shutdown", "no/such"] {
        assert_has(&editor.ask(method, early.clone()).unwrap_err(), "-32002");
    }
    editor.initialize(json!({}));
    assert_has(&editor.ask("textDocument/documentSymbol", early.clone()).unwrap_err(), "-32803");
    assert_has(&editor.ask("initialize", json!({ "capabilities": {} })).unwrap_err(), "-32600");

    editor.ask("shutdown", Value::Null).unwrap();
    editor.tell("textDocument/didClose", early.clone());
    editor.send(Request::new(0.into(), "shutdown".to_owned(), ()));
    assert_eq!(editor.wait_for(|_| true)["error"]["code"], -32600);
    for method in ["textDocument/documentSymbol", "workspace/executeCommand", "initialize"] {
        assert_has(&editor.ask(method, early.clone()).unwrap_err(), "-32600");
    }
    assert_eq!(editor.exit_code(), Some(0));

    let mut editor = Editor::uninitialized(&[]);
    editor.ask("shutdown", Value::Null).unwrap_err();
    assert_eq!(editor.exit_code(), Some(1));
}

#[test]
fn the_server_speaks_the_editors_language() {
    let mut editor = Editor::uninitialized(&[]);
    editor.ask("initialize", json!({ "capabilities": {}, "locale": "ko-KR" })).unwrap();
    assert_has(&editor.open("a.sim", "print nope").to_string(), "`nope`라는 이름이 없습니다");
    assert_has(
        &editor.at("given \"sna$ke\" { 2; 0; 1; 1 L }", "hover").to_string(),
        "뱀이 정사각 보드를",
    );
}

#[test]
fn markdown_goes_only_where_it_is_preferred() {
    let own = "# Twice <b>it</b>.\nfn twice(a) { 2 * a }\nprint tw$ice(1)";
    let plain = "fn twice(a)\n\nTwice <b>it</b>.";
    let editor = &mut editor_with(json!({}));
    assert_eq!(editor.at(own, "hover")["contents"], json!({ "kind": "plaintext", "value": plain }));
    assert_eq!(editor.at(own, "completion")[0]["documentation"], plain);
    let call = own.replace("tw$ice(", "twice($");
    assert_eq!(editor.at(&call, "signatureHelp")["signatures"][0]["documentation"], plain);
    for item in editor.at(&PROBLEM.replace("answer total", "$"), "completion").as_array().unwrap() {
        let about = item["documentation"].as_str().unwrap_or_default();
        assert!(!["```", "|---", ".md"].iter().any(|sign| about.contains(sign)), "{about}");
        assert!(
            item["kind"].as_u64().unwrap() <= 18 && item["insertTextFormat"].is_null(),
            "{item}"
        );
    }

    let editor = &mut editor_with(json!({ "textDocument": {
        "hover": { "contentFormat": ["plaintext", "markdown"] },
        "completion": { "completionItem": { "documentationFormat": ["other", "markdown"] } },
    } }));
    assert_eq!(editor.at(own, "hover")["contents"]["kind"], "plaintext");
    assert_eq!(editor.at(own, "completion")[0]["documentation"]["kind"], "markdown");
}

#[test]
fn an_editor_that_claims_nothing_gets_the_first_protocol() {
    let editor = &mut Editor::uninitialized(&[("lib.sim", "print oops")]);
    assert_eq!(editor.initialize(json!({}))["renameProvider"], true);
    let prepared = Editor::uninitialized(&[]).initialize(every_capability());
    assert_eq!(prepared["renameProvider"]["prepareProvider"], true);

    let help = editor.at("print fill(1, $", "signatureHelp");
    assert_eq!(each(&help["signatures"][0]["parameters"], "label"), ["COUNT", "VALUE"]);
    assert_eq!(
        (&help["activeParameter"], &help["signatures"][0]["activeParameter"]),
        (&json!(1), &Value::Null)
    );

    let symbols = editor.at(&format!("${PROBLEM}"), "documentSymbol");
    assert_eq!(each(&symbols, "name").len(), 8);
    for symbol in symbols.as_array().unwrap() {
        assert_eq!(symbol["location"]["uri"], editor.uri("main.sim"));
        assert!(symbol["kind"].as_u64().unwrap() <= 18 && symbol["range"].is_null(), "{symbol}");
    }

    let found = editor.open("main.sim", "include \"lib.sim\"");
    assert!(found[0]["relatedInformation"].is_null());
    assert_has(found[0]["message"].as_str().unwrap(), "lib.sim:1:7: ");
    assert_eq!(each(&editor.at("$var y = 1", "codeAction"), "command"), [""; 0]);
}

#[test]
fn a_quick_fix_is_a_command_where_an_action_can_be_nothing_else() {
    let editor = &mut editor_with(json!({ "workspace": { "applyEdit": true } }));
    let fix = editor.at("$var y = 1", "codeAction")[0].take();
    assert_eq!(fix["command"], "tilesim.fix");
    editor.send(Request::new(0.into(), "workspace/executeCommand".to_owned(), fix));
    let asked = editor.wait_for(|message| message["method"] == "workspace/applyEdit");
    assert_eq!(
        edited("var y = 1", &asked["params"]["edit"]["changes"][editor.uri("main.sim")]),
        "let y = 1"
    );
}

#[test]
fn only_the_kinds_of_action_that_are_asked_for_come() {
    let editor = &mut Editor::with(&[]);
    for (kind, count) in [("quickfix", 1), ("source.organizeImports", 0)] {
        let more = json!({ "context": { "diagnostics": [], "only": [kind] } });
        let actions = editor.ask_in("main.sim", "$var y = 1", "codeAction", more).unwrap();
        assert_eq!(each(&actions, "kind").len(), count);
    }
}
