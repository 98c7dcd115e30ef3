//! `tilesim test` and its reports.

use crate::harness::*;

fn class() -> Folder {
    Folder::with(&[
        (
            "a.sim",
            "let n = 1\ntest \"passes\" { n = 2 }\ntest \"fails\" { print \"clue\"; expect n == 2 }\ntest \"after\" { expect n == 1 }",
        ),
        ("b.sim", "test \"endless\" { while true { } }\ntest \"next\" { }"),
        ("sub/c.sim", "field 2 2"),
        ("sub/c.stdout", "\u{feff}OK\r\n"),
        ("_skipped.sim", "nonsense"),
        (".hidden/d.sim", "nonsense"),
    ])
}

fn without_time(report: &str) -> &str {
    &report[..report.rfind("; finished").unwrap()]
}

#[test]
fn the_examples_pass() {
    let ran = run_in(&project(""), "test examples");
    assert_has(ran.exits(0), "test examples/dump-moves.sim ... ok");
}

#[test]
fn the_report_has_lines_then_failures_then_counts_whatever_the_jobs() {
    let folder = class();
    let (one, four) =
        (folder.run("test --timeout 1.5 --jobs 1"), folder.run("test --timeout 1.5 --jobs 4"));
    assert_eq!(without_time(one.exits(1)), without_time(four.exits(1)));
    insta::assert_snapshot!(without_time(&one.stdout));
}

#[test]
fn a_broken_file_is_exit_2_and_stops_no_other() {
    let folder = Folder::with(&[
        ("a.sim", "print (1"),
        ("b.sim", "print 1 / 0\ntest \"t\" { }"),
        ("c.sim", "print 1"),
    ]);
    let ran = folder.run("test");
    assert_has(
        ran.exits(2),
        "test a.sim ... FAILED\ntest b.sim ... FAILED\ntest b.sim::t ... not reached\ntest c.sim ... ok\n",
    );
}

#[test]
fn output_must_match_the_file_beside_the_script() {
    let folder = Folder::with(&[
        ("a.sim", "print 1; test \"t\" { print 9 }; print 2"),
        ("a.stdout", "1\n2\n"),
    ]);
    assert_has(folder.run("test").exits(0), "2 passed");
    folder.write("a.stdout", "1\n3\n");
    assert_has(folder.run("test").exits(1), "|  1\n| -3\n| +2\nfailure[output-differs]");
}

#[test]
fn a_filter_chooses_by_file_and_name() {
    let folder = class();
    assert_has(folder.run("test --filter passes").exits(0), "1 passed; 0 failed; 5 filtered out");
    assert_has(folder.run("test --filter a.sim").exits(1), "2 passed; 1 failed; 3 filtered out");
    assert_has(&folder.run("test --filter typo").stderr, "error[no-tests]");
}

#[test]
fn what_load_ignores_is_still_warned_of() {
    let folder = Folder::with(&[("a.sim", "load \"pinball\" \"a.in\""), ("a.in", "1\n1\n0\n#1 1")]);
    assert_has(&folder.run("test").stderr, "warning[trailing-text]");
}

#[test]
fn finding_no_script_is_exit_2() {
    Folder::with(&[("_a.sim", "")]).run("test").refuses("no-scripts");
    assert_has(Folder::with(&[("_a.sim", "")]).run("test _a.sim").exits(0), "1 passed");
    assert_has(Folder::new().run("test missing").exits(2), "error[unreadable]");
}

const ODD_NAME: &str = "test \"a<b>&\\\"c\\\", 100%\\n::error::\x1b\" {\n  expect 1 == 2\n}\ntest \"fine\" { }\ntest \"broken\" { print [][0] }";

#[test]
fn junit_keeps_names_as_text() {
    let folder = Folder::with(&[("a.sim", ODD_NAME)]);
    folder.run("test --junit out.xml").exits(2);
    let xml = folder.read("out.xml");
    assert_has(&xml, r#"tests="3""#);
    assert_has(&xml, r#"failures="1" errors="1""#);
    assert_has(&xml, "name=\"a&lt;b&gt;&amp;&quot;c&quot;, 100%");
    assert!(!xml.contains('\x1b'));
    folder.run("test --junit a.sim").refuses("would-overwrite");
}

#[test]
fn annotations_keep_names_as_text() {
    let folder = Folder::with(&[("a.sim", ODD_NAME)]);
    let ran = finish(folder.command("test").env("GITHUB_ACTIONS", "true"), "");
    let commands: Vec<&str> =
        ran.exits(2).lines().filter(|line| line.trim_start().starts_with("::")).collect();
    assert_eq!(commands.len(), 2);
    let start = "::error file=a.sim,line=2,col=10,title=a.sim%3A%3Aa<b>&\"c\"%2C 100%25%0A%3A%3Aerror%3A%3A␛::expectation failed%0A";
    assert!(commands[0].starts_with(start), "{}", commands[0]);
    assert!(!folder.run("test").stdout.contains("::error file"));
    assert_has(&folder.run("test --github").stdout, start);
}

#[test]
fn reports_give_lines_and_paths_from_the_repositorys_root() {
    let folder = Folder::with(&[
        ("repo/.git/HEAD", ""),
        ("repo/week 1/a.sim", "include \"../shared/b.sim\"\n\ntest \"own\" { expect false }"),
        ("repo/shared/b.sim", "\ntest \"shared\" { expect false }"),
    ]);
    let mut command =
        command_in(&folder.path("repo/week 1"), "test ./a.sim --github --junit out.xml");
    let ran = finish(&mut command, "");
    assert_has(ran.exits(1), "::error file=shared/b.sim,line=2,");
    assert_has(&ran.stdout, "::error file=week 1/a.sim,line=3,");
    let xml = folder.read("repo/week 1/out.xml");
    assert_has(&xml, r#"file="shared/b.sim" line="2""#);
    assert_has(&xml, r#"file="week 1/a.sim" line="3""#);

    std::fs::remove_dir_all(folder.path("repo/.git")).unwrap();
    assert_has(&finish(&mut command, "").stdout, "::error file=a.sim,line=3,");
    let ran = finish(command.env("GITHUB_WORKSPACE", folder.path("")), "");
    assert_has(&ran.stdout, "::error file=repo/week 1/a.sim,line=3,");
}

#[test]
fn no_printed_text_becomes_a_command_in_the_log() {
    let text = "test \"##[group]\" { print \"x ##[error]y\"; expect false, \"##[warning]\" }";
    let folder = Folder::with(&[("a.sim", text)]);
    let (tested, ran) = (folder.run("test --github"), folder.run("run a.sim"));
    assert_has(tested.exits(1), "x ##\\[error]y");
    assert!(!(tested.stdout + &ran.stderr).contains("##["));
}

#[test]
fn two_tests_of_one_name_are_warned_of_and_both_run() {
    let folder = Folder::with(&[("a.sim", "test \"t\" { }\ntest \"t\" { }")]);
    for command in ["test", "check .", "run a.sim"] {
        let ran = folder.run(command);
        ran.exits(0);
        assert_has(&ran.stderr, "warning[defined-twice]");
    }
    assert_has(folder.run("test").exits(0), "2 passed");
    assert_has(
        folder.run("check --json .").exits(0),
        r#""line":2,"column":6,"severity":"warning""#,
    );
}

#[test]
fn each_failure_with_a_world_gets_a_replay() {
    let failing = "{ board { 0 0 0 }; deploy 1 1 right; step 2; expect false }";
    let text = format!(
        "test \"../a b\" {failing}\ntest \"A/B\" {failing}\ntest \"fine\" {{ field 2 2 }}\ntest \"bare\" {{ expect false }}"
    );
    let folder = Folder::with(&[("x.sim", &text), ("y.sim", "field 3 3; expect false")]);
    for _ in 0..2 {
        assert_has(&folder.run("test --html pages").stderr, "for x.sim::A/B");
        assert_eq!(folder.names("pages"), ["x-A-B-2.html", "x-a-b.html", "y.html"]);
    }
    assert_has(&folder.read("pages/x-a-b.html"), r#""opening":2"#);
    folder.write("pages/y.html", "mine");
    assert_has(&folder.run("test --html pages").stderr, "error[would-overwrite]");
}

#[test]
fn a_run_replays_the_last_tests_world_if_it_has_no_other() {
    let tests = "test \"a\" { field 2 2 }; test \"b\" { board 2 2 }; test \"c\" { }";
    for (top_level, world) in [("", "board"), ("pinball 2 2", "table")] {
        let folder = Folder::with(&[("a.sim", &format!("{top_level}\n{tests}"))]);
        folder.run("run a.sim --html a.html").prints("");
        assert_has(&folder.read("a.html"), &format!(r#""world":{{"en":"{world}""#));
    }
}
