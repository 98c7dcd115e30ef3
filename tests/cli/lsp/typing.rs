//! Files as they are in the middle of an edit.

use std::fs;
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};

use super::client::*;
use crate::harness::*;
use crate::peers::Dice;

const HALF_TYPED: &str = "problem \"half-typed\"\ninput { a in 1..=9 }\ngame {\n  let x =\n  answer a\n}\ntest \"one\" { given { 1 } }";

#[test]
fn a_half_typed_problem_is_checked_the_same_every_time() {
    let editor = &mut Editor::with(&[("rules.sim", "fn f() {\n  let x =\n}")]);
    let including = HALF_TYPED.replace("game {\n  let x =", "include \"rules.sim\"\ngame {");
    for text in [HALF_TYPED, &including] {
        let found = editor.open("main.sim", text);
        assert_eq!(each(&found, "code"), ["syntax"]);
        editor.at(&format!("${text}"), "codeAction");
        assert_eq!(editor.open("main.sim", text), found);
    }
    assert_eq!(editor.open("main.sim", &HALF_TYPED.replace("x =", "x = 1")), json!([]));
    let folder = Folder::with(&[("a.sim", HALF_TYPED)]);
    for command in ["check a.sim a.sim", "audit a.sim", "solve a.sim"] {
        folder.run(command).refuses("syntax");
    }
}

/// Makes a random edit, and gives where the cursor is then.
fn edit(dice: &mut Dice, text: &mut String) -> usize {
    const TYPED: [&str; 24] = [
        "(",
        "[",
        "{",
        "\"",
        "\"{",
        ")",
        "]",
        "}",
        "한글",
        "ㅎ",
        "\"가 {",
        "😀",
        "\u{a0}",
        ".",
        ",",
        "|",
        " = ",
        "\n",
        "\n  let x =\n",
        "\nif 가 {\n",
        "\nsome k in ",
        "\\",
        "#",
        ";",
    ];
    let at = text.floor_char_boundary(dice.roll(0, text.len()));
    let until =
        |stop: &dyn Fn(char) -> bool| text[at..].find(stop).map_or(text.len(), |end| at + end);
    let (line_end, typed) = (until(&|it| it == '\n'), dice.pick(&TYPED));
    let (end, new) = match dice.roll(0, 7) {
        0 | 1 => (line_end, ""),
        2 => (text.ceil_char_boundary(until(&|it| !it.is_alphanumeric()).max(at + 1)), ""),
        3 => (text.floor_char_boundary(at + dice.roll(0, 199)), ""),
        4 => (text.len(), ""),
        5 => (line_end, typed),
        _ => (at, typed),
    };
    text.replace_range(at..end, new);
    at + new.len()
}

fn assert_survives(editor: &mut Editor, text: &str, at: usize) {
    let mut params = editor.place("main.sim", &format!("{}${}", &text[..at], &text[at..]));
    let commands =
        ["tilesim.test", "tilesim.world"].map(|it| json!({ "command": it, "arguments": [params] }));
    params["range"] = json!({ "start": params["position"], "end": params["position"] });
    params["context"] = json!({ "includeDeclaration": true, "diagnostics": [], "triggerKind": 1, "isRetrigger": false });
    (params["options"], params["newName"]) =
        (json!({ "tabSize": 2, "insertSpaces": true }), json!("새"));
    let methods = "codeAction completion signatureHelp hover definition references prepareRename rename documentSymbol formatting";
    let mut requests =
        Vec::from_iter(methods.split(' ').map(|it| (format!("textDocument/{it}"), params.clone())));

    let found = editor.open("main.sim", text);
    assert!(!each(&found, "code").contains(&"internal-error"), "the check of:\n{text}");
    // A text that still runs may run for long.
    if found.as_array().unwrap().iter().any(|it| it["severity"] == 1) {
        requests.extend(commands.map(|it| ("workspace/executeCommand".to_owned(), it)));
    }
    for (method, params) in requests {
        let reply: Result<Value, String> = editor.ask(&method, params);
        let is_sound = reply.as_ref().err().is_none_or(|why| why.starts_with("-32803"));
        assert!(is_sound, "{method} at byte {at} gave {reply:?} in:\n{text}");
    }
}

/// With `FUZZ_SECONDS`, it goes on for that long from a fresh seed.
#[test]
#[ignore = "takes over four seconds"]
fn fuzzed_edits_of_the_library_and_the_examples_break_no_request() {
    const QUICK_ROUNDS: usize = 4;
    let duration =
        std::env::var("FUZZ_SECONDS").ok().map(|it| Duration::from_secs(it.parse().unwrap()));
    let seed = duration.map_or(0, |_| SystemTime::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64);
    let paths = ["problems", "examples"].map(|folder| files_in(&project(folder), "sim")).concat();
    let read = |path| fs::read_to_string(path).unwrap().replace(['\r', '$'], "");
    let editor = &mut Editor::with(&[("_helpers.sim", &read(project("examples/_helpers.sim")))]);
    let (mut dice, started) = (Dice::new(seed), Instant::now());
    for _ in (0..)
        .take_while(|round| duration.map_or(*round < QUICK_ROUNDS, |it| started.elapsed() < it))
    {
        for mut text in paths.iter().cloned().map(read) {
            for _ in 0..=dice.roll(0, 2) {
                let at = edit(&mut dice, &mut text);
                assert_survives(editor, &text, at);
            }
        }
    }
}
