//! Each broken file in `tests/_diagnostics` has a snapshot of what the user sees.

use crate::harness::*;
use crate::korean::assert_korean;

fn assert_snapshots(extension: &str, arguments: impl Fn(&str) -> String) {
    let folder = project("tests/_diagnostics");
    for path in files_in(&folder, extension) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let ran = run_in(&folder, &arguments(name));
        let korean = finish(command_in(&folder, &arguments(name)).env("TILESIM_LANG", "ko"), "");
        assert_eq!(korean.code, ran.code, "{name}");
        assert_korean(&korean.stderr, &std::fs::read(&path).unwrap());
        let seen = format!("{}{}exit {}", ran.stdout, ran.stderr, ran.code.unwrap());
        insta::with_settings!({ snapshot_path => &folder, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, seen);
        });
    }
}

/// One that is named `COMMAND.WHAT.sim` is given to that command.
#[test]
fn broken_scripts() {
    assert_snapshots("sim", |name| match name.split_once('.') {
        Some((command @ ("check" | "audit" | "gen"), _)) => format!("{command} {name}"),
        _ => format!("run {name}"),
    });
}

/// Each is named `PROBLEM.WHAT.in`.
#[test]
fn broken_inputs() {
    assert_snapshots("in", |name| {
        let flag = if name.contains("strict") { "--strict" } else { "" };
        format!("solve {} {name} {flag}", name.split('.').next().unwrap())
    });
}

#[test]
fn what_can_be_known_is_reported_before_anything_runs_and_twenty_at_most() {
    let ran = script(&format!("print 1\n{}", "print nope\n".repeat(30)));
    assert_eq!(ran.refuses("unknown-name").matches("error[").count(), 20);
}

#[test]
fn errors_come_in_the_order_of_the_text() {
    let ran = script("while former { print latter }");
    assert!(ran.stderr.find("`former`").unwrap() < ran.stderr.find("`latter`").unwrap());
}

#[test]
fn control_characters_in_a_script_do_not_reach_the_terminal() {
    let ran = script("# \x1b[2J\nexpect false, \"\x1b[31m\u{9b}\"");
    ran.exits(1);
    assert!(!ran.stderr.contains(['\x1b', '\u{9b}']));
    assert_has(&ran.stderr, "␛[31m");
}

#[test]
fn check_runs_nothing_and_gives_json_with_columns_in_characters() {
    let folder = Folder::with(&[
        ("ok.sim", "while true { }"),
        ("bad.sim", "let 크기 = 1\nprint 크기, 크긔\ncomand 1 F"),
    ]);
    folder.run("check ok.sim").prints("");
    folder.run("check .").refuses("unknown-statement");
    let ran = folder.run("check --json ok.sim bad.sim missing.sim");
    let lines = json_lines(ran.exits(2));
    let first = serde_json::json!({
        "file": "bad.sim", "line": 2, "column": 11, "severity": "error", "code": "unknown-name",
        "message": "nothing is called `크긔` here", "help": "did you mean `크기`?",
    });
    assert_eq!(
        (&lines[0], lines.len(), &lines[2]["code"], &*ran.stderr),
        (&first, 3, &"unreadable".into(), "")
    );
}

#[test]
fn usage_errors_exit_with_2() {
    for arguments in [
        "solve bord",
        "run --timeout 0",
        "run --timeout nan",
        "run --let x",
        "frobnicate",
        "test --jobs 0",
    ] {
        assert_eq!(tilesim(arguments, "").exits(2), "", "{arguments}");
    }
    assert_has(&tilesim("solve bord", "").stderr, "did you mean `board`?");
}

#[test]
fn completions_know_the_commands_and_problems() {
    assert_has(tilesim("completions bash", "").exits(0), "board-bottom");
    assert_has(tilesim("completions powershell", "").exits(0), "solve");
}

#[test]
fn check_goes_on_after_a_syntax_error_and_run_does_not() {
    let text = "let a = 1 +\nprint a, b\nif a = 1 {\n  print )\n}\n";
    let ran = tilesim("check --json", text);
    let lines = json_lines(ran.exits(2)).into_iter().map(|mut it| it["line"].take());
    assert_eq!(Vec::from_iter(lines), [1, 2, 3, 4]);
    assert_eq!(script(text).refuses("syntax").matches("error[").count(), 1);
}

#[test]
fn check_goes_on_after_a_broken_header_with_wide_characters() {
    for header in ["if 가 나 {", "fn 평균(xs {", "if 가나다 = 1 {", "fn \u{a0}mean(xs) {"] {
        for body in ["  print 1 input { n 1..=9 }\n)\n}", "  print (1\n}", "  print 1\n  }}\n}"] {
            let ran = tilesim("check", format!("  return x\n{header}\n{body}\nlet = 2\n"));
            assert_eq!(ran.exits(2), "");
            assert_has(&ran.stderr, "let = 2");
        }
    }
}
