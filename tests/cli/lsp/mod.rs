//! `tilesim lsp`. In a text, `$` is the cursor.

mod client;
mod protocol;
mod typing;

use std::fs;
use std::process::Command;

use client::*;
use serde_json::{Value, json};

use crate::harness::*;

const PROBLEM: &str = r#"problem "sum"
input {
  n in 1..=9
  items[n] { size in 1..=9, part in 1..=size }
}
aim "many" { n in 8..=9 }
let total = 0
game { for item in items { total += worth(item); tell "adds {item.size}" }; answer total }
rule worth(item) "an item is worth its size" { item.size }
mistake "doubled" worth "it is worth twice that" { 2 * worth(item) }
picture 1 n { mark (1, 1) total }
test "one" { given { 1; 4 1 }; play; expect state.total == 4 and state.n == 1 }
"#;

fn editor() -> Editor {
    Editor::with(&[])
}

/// Each diagnostic's code, and the text that it marks.
fn marks(editor: &mut Editor, text: &str) -> Vec<String> {
    let found = editor.open("main.sim", text);
    let mark =
        |it: &Value| format!("{} {}", it["code"].as_str().unwrap(), text_in(text, &it["range"]));
    found.as_array().unwrap().iter().map(mark).collect()
}

#[test]
fn positions_are_right_after_hangul_emoji_and_crlf() {
    let text = "let 크기 = 1\r\nprint \"😀한글\", 크긔\r\nfn f() { }\r\nfn f() { }\r\n";
    let editor = &mut editor();
    assert_eq!(marks(editor, text), ["defined-twice f", "unknown-name 크긔"]);
    let found = editor.open("main.sim", text);
    assert_eq!(
        found[0]["relatedInformation"][0]["location"]["range"]["start"],
        json!({ "line": 2, "character": 3 })
    );
    assert_eq!(found[1]["message"], "nothing is called `크긔` here\nhelp: did you mean `크기`?");
    let definition =
        editor.at("print \"😀\"; let 크기 = 1\r\nprint \"😀😀\", 크$기\r\n", "definition");
    assert_eq!(definition["range"]["start"], json!({ "line": 0, "character": 16 }));
}

#[test]
fn one_error_hides_no_other_and_makes_up_none() {
    let editor = &mut editor();
    for (text, expected) in [
        ("let a = 1 +\nprint a, b\nlet c = )\n", &["syntax ", "unknown-name b", "syntax )"][..]),
        (
            "fn f(a b) {\n  print a, b, )\n  a\n}\nprint f(1), c\n",
            &["unclosed (", "syntax )", "unknown-name c"],
        ),
        (
            "if 1 = 2 {\n  print 1 2\n} else if 1 ? {\n  print 3 4\n} else {\n  print 5 6\n}\n",
            &["foreign-spelling =", "syntax 2", "foreign-spelling ?", "syntax 4", "syntax 6"],
        ),
        (
            "fn f(n) {\n  if n > 0 {\n    print n\n}\nfn g() { f(1) }\nprint oops\n",
            &["unclosed {", "unknown-name oops"],
        ),
        ("let xs = [\n  1 2,\n  3,\n]\nprint xs, ys\n", &["unclosed [", "unknown-name ys"]),
        ("let r = {\n  a: 1,\n  b: ,\n}\nprint r.b, s\n", &["syntax ,", "unknown-name s"]),
        ("print \"open\nprint 1 }\nprint max(1,\n", &["unclosed \"", "syntax }", "unclosed ("]),
        (
            "fn f() {\n  if true { print \"cut\n  print 1\n}\nprint x\n",
            &["unclosed \"", "unknown-name x"],
        ),
        ("fn f() {\n  print max(1}, 2)\n  print 1\n}\n", &["unclosed ("]),
        ("for i in 0..3\n  print i\n}\n", &["syntax "]),
        ("test \"a\" {\nlet y = \nprint 1 2\n}\n", &["syntax ", "syntax 2"]),
        (
            &PROBLEM.replace("twice that\" { 2 * worth(item) }", "tw\n  2 * worth(item)\n}"),
            &["unclosed \""],
        ),
        (&PROBLEM.replace("size }\n}\n", "size }\n"), &["unclosed {"]),
        ("fn f() {\n  let y = 1 2\n  y\n}\nprint f()\n", &["syntax 2"]),
        (
            &PROBLEM.replace("n in 1..=9\n", "n in\n").replace("{ item.size }", "{ iten.size }"),
            &["syntax ", "unknown-name iten"],
        ),
    ] {
        assert_eq!(marks(editor, text), expected, "{text}");
    }
}

#[test]
fn the_library_has_no_diagnostic() {
    let editor = &mut editor();
    for path in files_in(&project("problems"), "sim") {
        assert_eq!(marks(editor, &fs::read_to_string(&path).unwrap()), [""; 0], "{path:?}");
    }
}

#[test]
fn an_included_buffer_counts_before_it_is_saved() {
    let editor = &mut Editor::with(&[("lib.sim", "fn old() { 1 }")]);
    assert_eq!(marks(editor, "include \"lib.sim\"\nprint new()"), ["unknown-function new"]);
    editor.open("lib.sim", "fn new() { oops }");
    let uri = editor.uri("main.sim");
    let found =
        editor.wait_for(|message| message["params"]["uri"] == uri)["params"]["diagnostics"].take();
    assert_eq!(each(&found, "code"), ["unknown-statement"]);
    assert_eq!(text_in("include \"lib.sim\"", &found[0]["range"]), "lib.sim");
    assert_eq!(found[0]["relatedInformation"][0]["location"]["uri"], editor.uri("lib.sim"));
}

#[test]
fn help_that_can_be_pasted_is_a_quick_fix() {
    let editor = &mut editor();
    for (wrong, right) in [
        ("print totl", Some("print total")),
        ("comand 1 F", Some("command 1 F")),
        ("var y = 1", Some("let y = 1")),
        ("print true&&false", Some("print true and false")),
        ("print !true", Some("print not true")),
        ("total++", Some("total += 1")),
        ("step total + 1", Some("step (total + 1)")),
        ("xs.append(max(1, 2))", Some("xs += [max(1, 2)]")),
        ("given \"snak\" { 1 }", Some("given \"snake\" { 1 }")),
        ("def f(a) { }", Some("fn f(a) { }")),
        ("if total === 1 { }", Some("if total == 1 { }")),
        ("if true { xs[0]++ }", Some("if true { xs[0] += 1 }")),
        ("print xs.pop(-1)", Some("print take(last(xs))")),
        ("push(xs, 1)", Some("xs += [1]")),
        ("print str(total)", Some("print \"{total}\"")),
        ("print r.xss", Some("print r.xs")),
        ("rules { gaol = 3 }", Some("rules { goal = 3 }")),
        ("rules { goal = bottom }", Some("rules { goal = \"bottom\" }")),
        ("rules { mistake = \"gost\" }", Some("rules { mistake = \"ghost\" }")),
        ("++total", None),
        ("print total++", None),
        ("print \"{total++}\"", None),
        ("let ys = xs.copy()", None),
        ("let ys = xs.sort()", None),
        ("let ys = push(xs, 1)", None),
        ("xs.insert(0, 1)", None),
        ("r.xs.append(1)", None),
        ("print 2 ** 3", None),
    ] {
        let text = format!("let (total, xs, r) = (0, [], {{xs: []}})\n${wrong}");
        let actions = editor.at(&text, "codeAction");
        let fixed =
            Some(&actions[0]["edit"]["changes"][editor.uri("main.sim")]).filter(|it| !it.is_null());
        assert_eq!(
            fixed.map(|edits| edited(&text, edits).lines().last().unwrap().to_owned()).as_deref(),
            right
        );
    }
}

#[test]
fn completion_knows_what_may_stand_there() {
    let editor = &mut editor();
    let scopes = "let top = 1\nfn f(arg) {\n  for ended in 0..2 {\n    let gone = 1\n  }\n  let kept = 2\n  print 1 + $\n}";
    for (text, wanted, unwanted) in [
        ("dep$", &["deploy", "while", "len"][..], &["tell", "and"][..]),
        (scopes, &["top", "f", "arg", "kept", "sorted", "sides"], &["ended", "gone", "deploy"]),
        ("for cell in [] { print ce$", &["cell", "cells"], &[]),
        ("let r = {size: 1}\nprint r.$", &["size", "row"], &["len"]),
        ("let n = 1\nprint 0..$", &["n"], &["col"]),
        ("load \"sn$\"", &["snake", "boj3190"], &["len"]),
        (
            "given \"snake\" { 2 0 1; 9 L }\nrules { mistake = \"$\" }",
            &["tail-first"],
            &["bounce-alone"],
        ),
        ("board 4 4\nrules { mistake = [\"x\", \"$", &["bounce-alone"], &["tail-first"]),
        ("rules {\n  $\n}", &["goal", "mistake"], &["print"]),
        ("given \"conveyor\" { 2 1; 1 1 1 1 }\nprint state.$", &["plates", "robots"], &["row"]),
        (&PROBLEM.replace("2 * worth(item)", "\n2 * $\n"), &["item", "total", "worth"], &[]),
        (&PROBLEM.replace("answer total", "$"), &["answer", "tell"], &[]),
        (&PROBLEM.replace("{ item.size }", "{ item.$ }"), &["size", "part"], &[]),
        (&PROBLEM.replace("play;", "rules { mistake = \"$\" };"), &["doubled"], &[]),
        ("print \"wor$ds\"", &[], &["len"]),
    ] {
        let items = editor.at(text, "completion");
        let labels = each(&items, "label");
        assert!(wanted.iter().all(|it| labels.contains(it)), "{text}: {labels:?}");
        assert!(!unwanted.iter().any(|it| labels.contains(it)), "{text}: {labels:?}");
    }
    assert_eq!(editor.at("# a comm$", "completion"), Value::Null);
    let text = "load \"baby-sh$\" \"x\"";
    let items = editor.at(text, "completion");
    let item = items.as_array().unwrap().iter().find(|it| it["label"] == "baby-shark").unwrap();
    assert_eq!(edited(text, &json!([item["textEdit"]])), "load \"baby-shark\" \"x\"");
}

#[test]
fn a_signature_marks_the_argument_that_is_typed() {
    let editor = &mut editor();
    for (text, label, argument) in [
        ("print fill(max(1, 2), $", "fill(COUNT, VALUE)", "VALUE"),
        ("print fill([1, $", "fill(COUNT, VALUE)", "COUNT"),
        ("print sorted([1],\n  $)", "sorted(LIST[, KEY])", "KEY"),
        ("print cells(1, $)", "cells(ROWS, COLS)", "COLS"),
        ("fn 합(첫째, (a, b), c) { }\n합(1, $", "합(첫째, (a, b), c)", "(a, b)"),
        ("command (1 + 1) $", "command ROBOT ORDER [COUNT]", "ORDER"),
        ("best; command 1 F 3$", "command ROBOT ORDER [COUNT]", "COUNT"),
    ] {
        let help = editor.at(text, "signatureHelp");
        let signature = &help["signatures"][help["activeSignature"].as_u64().unwrap() as usize];
        let ends = &signature["parameters"]
            [signature["activeParameter"].as_u64().unwrap() as usize]["label"];
        let range = json!({ "start": { "line": 0, "character": ends[0] }, "end": { "line": 0, "character": ends[1] } });
        assert_eq!(
            (signature["label"].as_str().unwrap(), text_in(label, &range)),
            (label, argument)
        );
    }
    assert_eq!(editor.at("let x = fill(1, 2)$", "signatureHelp"), Value::Null);
}

#[test]
fn hover_is_the_manual_or_the_comment_above() {
    let editor = &mut editor();
    let mut hover =
        |text: &str| editor.at(text, "hover")["contents"]["value"].as_str().map(str::to_owned);
    let manual = project_text("docs/functions.md").replace('\r', "");
    assert_has(&manual, &hover("print dis$tances").unwrap());
    let own = hover("# not this\n\n# Twice <b>it</b>.\nfn len(a) { 2 * a }\nprint l$en(1)");
    assert_eq!(own.unwrap(), "```sim\nfn len(a)\n```\n\nTwice \\<b\\>it\\<\\/b\\>\\.");
    assert_has(
        &hover(&PROBLEM.replace("+= worth", "+= wo$rth")).unwrap(),
        "an item is worth its size",
    );
    assert_has(&hover("load \"sn$ake\" \"x\"").unwrap(), "Snake");
    assert_has(&hover("board 4 4; rules { mistake = \"bounce$-alone\" }").unwrap(), "Right: ");
    assert_eq!(
        [hover("# l$en"), hover("print \"l$en\""), hover("print r.l$en")],
        [None, None, None]
    );
}

fn renamed(editor: &mut Editor, text: &str, name: &str) -> Result<String, String> {
    let edit = editor.ask_in("main.sim", text, "rename", json!({ "newName": name }))?;
    Ok(edited(text, &edit["changes"][editor.uri("main.sim")]))
}

#[test]
fn rename_goes_by_scope() {
    let editor = &mut editor();
    for (old, new) in [
        (
            "let $a = 1; fn f(a) { a }; print \"{a}\", |b| a + b, |a| a; a += 1",
            "let z = 1; fn f(a) { a }; print \"{z}\", |b| z + b, |a| a; z += 1",
        ),
        (
            "fn f(a) { let g = |x| |y| $a; let a = a + 1; a }",
            "fn f(z) { let g = |x| |y| z; let a = z + 1; a }",
        ),
        (
            "let $at = 1; print {at}.at, [at for at in [at]]",
            "let z = 1; print {at: z}.at, [at for at in [z]]",
        ),
        (
            "print sorted([1], f), $f(1); fn f(x) { f(x) }",
            "print sorted([1], z), z(1); fn z(x) { z(x) }",
        ),
    ] {
        assert_eq!(renamed(editor, old, "z").as_deref(), Ok(new));
    }
    let problem = |old: &str, marked: &str| PROBLEM.replacen(old, marked, 1);
    assert_eq!(
        renamed(editor, &problem("total", "$total"), "z").unwrap(),
        PROBLEM.replace("total", "z")
    );
    let rule = PROBLEM.replace("worth(", "z(").replace("\" worth \"", "\" z \"");
    assert_eq!(renamed(editor, &problem("worth", "$worth"), "z").unwrap(), rule);
    let size = renamed(editor, &problem("n in", "$n in"), "z").unwrap();
    assert!(
        ["items[z]", "{ z in 8", "1 z {", "state.z"].iter().all(|it| size.contains(it)),
        "{size}"
    );
    assert_has(
        &renamed(editor, &problem("worth(item) \"", "worth($item) \""), "z").unwrap(),
        "2 * worth(z)",
    );
}

#[test]
fn a_rename_that_could_change_the_meaning_is_refused() {
    let editor = &mut editor();
    for (text, name, why) in [
        ("let $a = 1; fn f(b) { a + b }", "b", "is in use"),
        ("fn $f(x) { len(x) }", "len", "is in use"),
        ("let $a = 1", "while", "cannot be a name"),
        ("let $a = 1", "b = 2; let c", "cannot be a name"),
        ("let $a = 1\nprint a +", "b", "mend the errors"),
        ("print $len([])", "b", "of the script's own"),
        (&PROBLEM.replacen("size", "$size", 1), "b", "a record's field"),
    ] {
        assert_has(&renamed(editor, text, name).unwrap_err(), why);
    }
}

#[test]
fn names_are_followed_through_include_both_ways() {
    let (other, unrelated) =
        ("include \"폴더 a/lib.sim\"\nprint twice(2)", "include \"none.sim\"\nfn twice(a) { a }");
    let editor = &mut Editor::with(&[
        ("폴더 a/lib.sim", "fn twice(a) { 2 * a }"),
        ("other.sim", other),
        ("unrelated.sim", unrelated),
    ]);
    editor.open("폴더 a/lib.sim", "\nfn twice(a) { 2 * a }");
    let (library, text) =
        (editor.uri("폴더 a/lib.sim"), "include \"폴더 a/lib.sim\"\nprint tw$ice(1)");
    let definition = editor.at(text, "definition");
    assert_eq!(
        (&definition["uri"], &definition["range"]["start"]["line"]),
        (&json!(library), &json!(1))
    );
    assert_eq!(editor.at("include \"폴더 a/l$ib.sim\"", "definition")["uri"], library);
    let references = editor.at(text, "references");
    assert_eq!(
        each(&references, "uri"),
        [library, editor.uri("main.sim"), editor.uri("other.sim")]
    );
    let edit = editor
        .ask_in(
            "폴더 a/lib.sim",
            "fn tw$ice(a) { 2 * a }",
            "rename",
            json!({ "newName": "double" }),
        )
        .unwrap();
    assert_eq!(edit["changes"].as_object().unwrap().len(), 3);
    assert_eq!(
        edited(other, &edit["changes"][editor.uri("other.sim")]),
        other.replace("twice", "double")
    );
}

#[test]
fn the_outline_has_rules_mistakes_and_tests_even_of_a_file_that_is_not_open() {
    let editor = &mut Editor::with(&[("sum.sim", &format!("{PROBLEM}print (\n"))]);
    let symbols = editor
        .ask(
            "textDocument/documentSymbol",
            json!({ "textDocument": { "uri": editor.uri("sum.sim") } }),
        )
        .unwrap();
    assert_eq!(
        each(&symbols, "name"),
        ["input", "many", "total", "game", "worth", "doubled", "picture", "one"]
    );
    assert_eq!(each(&symbols, "detail")[4..], ["rule", "mistake of worth", "", "test"]);
}

#[test]
fn formatting_keeps_line_ends_and_leaves_a_broken_text_alone() {
    let editor = &mut editor();
    let text = "$let  a=\"😀\"\r\nprint a+a";
    assert_eq!(edited(text, &editor.at(text, "formatting")), "let a = \"😀\"\r\nprint a + a\r\n");
    assert_eq!(editor.at("$let  a=", "formatting"), json!([]));
}

#[test]
fn a_test_runs_alone_and_only_on_asking() {
    let editor = &mut editor();
    let text = "let a = 1\ntest \"endless\" { loop { } }\ntest \"b\" {\n  print \"seen\"\n  expect a == 2\n}\n";
    assert_eq!(marks(editor, text), [""; 0]);
    let marked = text.replace("print", "$print");
    assert_eq!(
        each(&editor.at(&marked, "codeAction"), "command"),
        ["tilesim.test", "tilesim.world"]
    );
    let failed = editor.command("tilesim.test", &marked).unwrap();
    assert_eq!(
        (&failed["passed"], &failed["location"]["range"]["start"]["line"]),
        (&json!(false), &json!(4))
    );
    assert_has(failed["text"].as_str().unwrap(), "seen\n");
    assert_has(failed["text"].as_str().unwrap(), "[main.sim:5:");
    assert_has(failed["message"].as_str().unwrap(), "`a`: this is 1");
    assert_eq!(
        editor.command("tilesim.test", &marked.replace("== 2", "== 1")).unwrap()["passed"],
        true
    );
    assert_eq!(
        editor.command("tilesim.test", &PROBLEM.replace("play", "$play")).unwrap()["passed"],
        true
    );
    let endless = editor.command("tilesim.test", &text.replace("loop", "$loop")).unwrap();
    assert_has(endless["message"].as_str().unwrap(), "the script had not ended after");
}

#[test]
fn the_world_is_shown_as_it_stands_after_the_line() {
    let editor = &mut editor();
    let set_up = "field 9 1\ndeploy 1 1 E\n";
    for (text, same) in [
        ("$command 1 F 2\ncommand 1 F 3", "command 1 F 2"),
        ("command 1 F 2\n# $then\ncommand 1 F 3", "command 1 F 2"),
        ("command {\n  1 F 1\n  $1 F 2\n  1 F 3\n}", "command { 1 F 1; 1 F 2 }"),
        ("repeat 3 {\n  $command 1 F\n}", "command 1 F"),
        ("$repeat 3 {\n  command 1 F\n}\ncommand 1 L", "repeat 3 { command 1 F }"),
        (
            "test \"a\" { expect false }\ntest \"b\" {\n  command 1 L$\n  expect false\n}",
            "command 1 L",
        ),
    ] {
        let world = editor.command("tilesim.world", &format!("{set_up}{text}")).unwrap();
        assert_eq!(world["text"], script(&format!("{set_up}{same}\nshow")).exits(0), "{text}");
        assert_has(world["html"].as_str().unwrap(), "class Stage");
    }
    let world = editor.command("tilesim.world", &PROBLEM.replace("play; ", "play$\n")).unwrap();
    assert_has(world["text"].as_str().unwrap(), "the answer is 4");
    for (text, why) in [
        ("$let a = 1", "no world yet"),
        ("field 1 1\nif false {\n  $show\n}", "never comes to"),
        ("print oops\n$field 1 1", "`oops` here (line 1 of"),
        (&PROBLEM.replace("game", "$game"), "or in a test"),
    ] {
        assert_has(&editor.command("tilesim.world", text).unwrap_err(), why);
    }
}

#[test]
fn no_message_ends_it_but_exit() {
    let mut editor = editor();
    let framed = |body: &str| format!("Content-Length: {}\r\n\r\n{body}", body.len()).into_bytes();
    for junk in [
        framed("{\"id\": 1, "),
        framed("[]"),
        framed(r#"{"method": "textDocument/didChange", "params": 3}"#),
        b"Content-Length: 99999999999999999\r\n\r\n{}".to_vec(),
        b"no header\r\n\r\n\xff\xfe".to_vec(),
    ] {
        editor.write(&junk);
    }
    editor.write(&framed(r#"{"id": "x", "method": 5}"#));
    assert_eq!(editor.wait_for(|message| message["id"] == "x")["error"]["code"], -32600);
    assert_has(&editor.ask("no/such", json!({})).unwrap_err(), "-32601");
    assert_has(&editor.ask("textDocument/hover", json!({})).unwrap_err(), "-32602");
    let mut place = editor.place("main.sim", "$print \"😀\"");
    for (line, character) in [(0, 8), (0, u32::MAX), (9, 0)] {
        place["position"] = json!({ "line": line, "character": character });
        assert_eq!(editor.ask("textDocument/hover", place.clone()), Ok(Value::Null));
    }
    editor.ask("shutdown", Value::Null).unwrap();
    assert_eq!(editor.exit_code(), Some(0));
    assert_eq!(self::editor().exit_code(), Some(1));
}

#[test]
fn every_request_is_answered_while_a_problem_is_typed() {
    let editor = &mut editor();
    let whole = PROBLEM.replace("adds", "😀 더하기");
    for (at, _) in whole.char_indices().step_by(3) {
        let (typed, rest) = whole.split_at(at);
        let later = if at % 2 == 0 { "" } else { &rest[rest.find('\n').unwrap()..] };
        for method in
            ["completion", "signatureHelp", "hover", "references", "documentSymbol", "codeAction"]
        {
            editor.at(&format!("{typed}${later}"), method);
        }
    }
}

#[test]
#[ignore = "needs Neovim"]
fn neovim_works_with_the_lines_of_the_manual() {
    let manual = project_text("docs/editors.md");
    let set_up =
        crate::manual::blocks(&manual).into_iter().find(|it| it.kind == "lua").unwrap().text;
    let text = "let 크기=2\r\nfield 5 1\r\ndeploy 1 1 E\r\nprint \"😀\", 크긔\r\n";
    let folder = Folder::with(&[
        (
            "init.lua",
            &set_up.replace("\"tilesim\", \"lsp\"", &format!("{:?}, \"lsp\"", executable())),
        ),
        ("a.sim", text),
    ]);
    let mut neovim = Command::new("nvim");
    neovim
        .current_dir(folder.path(""))
        .env("XDG_CACHE_HOME", folder.path(""))
        .env("XDG_STATE_HOME", folder.path(""));
    neovim
        .args(["--headless", "-n", "-i", "NONE", "-u", "init.lua", "a.sim", "-S"])
        .arg(project("tests/cli/lsp/neovim.lua"));
    finish(&mut neovim, "").exits(0);
    assert_eq!(
        folder.read("a.sim"),
        "let size = 2\r\nfield 5 1\r\ndeploy 1 1 E\r\nprint \"😀\", size\r\n"
    );
}
