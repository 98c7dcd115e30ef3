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
    let ran = finish(&mut command_in(&project(""), "test examples"), "");
    assert_has(
        ran.exits(0),
        "test examples/dump-moves.sim ... ok".replace('/', std::path::MAIN_SEPARATOR_STR).as_str(),
    );
}

#[test]
fn the_report_has_lines_then_failures_then_counts_whatever_the_jobs() {
    let folder = class();
    let (one, four) =
        (folder.run("test --timeout 1.5 --jobs 1"), folder.run("test --timeout 1.5 --jobs 4"));
    assert_eq!(without_time(one.exits(1)), without_time(four.exits(1)));
    insta::assert_snapshot!(without_time(&one.stdout).replace('\\', "/"));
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
