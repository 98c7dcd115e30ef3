//! `solve` and `import`.

use std::fs;

use crate::harness::*;

pub const FIELD: &str = "6 3\n2 2\n1 2 E\n5 2 N\n2 L 1\n1 F 4\n";
pub const BOARD: &str = "4 4\n0 0 2 0\n0 1 0 0\n0 0 0 0\n0 0 1 0\n2 1 1\n2 4 2\n4 2 3\n1 2 4\n";
pub const TABLE: &str = "5\n2 0 6 0 0\n0 0 0 0 0\n1 0 0 4 0\n0 6 0 -1 0\n0 0 0 0 10\n";

/// For each problem, an input and its answer.
pub fn samples() -> [(&'static str, String, &'static str); 5] {
    let table = TABLE.replace("10", "5");
    [
        ("robots", FIELD.to_owned(), "Robot 1 crashes into robot 2\n"),
        (
            "robots-multi",
            format!("2\n{FIELD}1 1\n1 1\n1 1 N\n1 L 1\n"),
            "Robot 1 crashes into robot 2\nOK\n",
        ),
        ("board", BOARD.to_owned(), "2\n"),
        ("board-bottom", BOARD.to_owned(), "2\n"),
        ("pinball", format!("2\n{table}5\n{}", "0 0 0 0 0\n".repeat(5)), "#1 7\n#2 1\n"),
    ]
}

/// What `import` prints must run, pass as tests and be formatted.
fn assert_imports(problem: &str, input: &[u8]) {
    let folder = Folder::new();
    folder.write("imported.sim", folder.pipe(&format!("import {problem}"), input).exits(0));
    assert_has(&folder.read("imported.sim"), "expect result == ");
    folder.run("run imported.sim").prints("");
    folder.run("test").exits(0);
    folder.run("fmt --check .").prints("");
}

#[test]
fn every_problem_is_solved_and_imported() {
    for (problem, input, answer) in samples() {
        tilesim(&format!("solve {problem} --strict"), &input).prints(answer);
        assert_imports(problem, input.as_bytes());
    }
    tilesim("solve boj17837 -", BOARD).prints("2\n");
}

#[test]
fn several_cases_are_imported_as_a_test_each() {
    let (problem, input, _) = &samples()[1];
    insta::assert_snapshot!(tilesim(&format!("import {problem}"), input).exits(0));
}

#[test]
fn turn_1000_is_the_last_that_is_played() {
    for path in files_in(&project("src/games/board/long_games"), "in") {
        let (problem, turn) =
            path.file_stem().unwrap().to_str().unwrap().split_once("-turn-").unwrap();
        let input = fs::read(&path).unwrap();
        tilesim(&format!("solve {problem} --strict"), input).prints(&format!(
            "{}\n",
            if turn.parse::<u32>().unwrap() <= 1000 { turn } else { "-1" }
        ));
        let unlimited = format!("load \"{problem}\" {path:?}; rules {{ max_turns = 2000 }}");
        script(&unlimited).prints(&format!("{turn}\n"));
    }
}

#[test]
fn only_strict_holds_an_input_to_the_judges_limits() {
    let six_holes = format!("1\n5\n-1 -1 -1 -1 -1\n-1 0 0 0 0\n{}", "0 0 0 0 0\n".repeat(3));
    for (problem, input) in [
        ("robots", "101 1\n1 1\n1 1 N\n1 L 1"),
        ("robots", "1 1\n1 0\n1 1 N"),
        ("robots", "1 1\n1 1\n1 1 N\n1 F 0"),
        ("board", "4 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1"),
        ("pinball", "1\n1\n0"),
        ("pinball", &six_holes),
    ] {
        assert_ne!(tilesim(&format!("solve {problem}"), input).exits(0), "");
        tilesim(&format!("solve {problem} --strict"), input).refuses("judge-limit");
    }
}

#[test]
fn an_error_in_a_later_case_or_after_a_crash_prints_no_answer() {
    tilesim("solve pinball", format!("2\n1\n0\n{TABLE}")).refuses("unpaired-wormhole");
    tilesim("solve robots", "1 1\n1 2\n1 1 N\n1 F 1\n2 F 1").refuses("no-such-number");
}

#[test]
fn many_cases_are_answered_in_order() {
    let cases = 200_000;
    let input = format!("{cases}\n{}", "1\n0\n1\n5\n".repeat(cases / 2));
    let answers: String = (1..=cases).map(|case| format!("#{case} {}\n", case % 2)).collect();
    assert!(tilesim("solve pinball", input).exits(0) == answers);
}

#[test]
#[ignore = "needs ../shared/judge-data"]
fn published_judge_data_gives_the_published_answers() {
    let mut pairs = 0;
    for (problem, ..) in samples() {
        for path in files_in(&project("../shared/judge-data").join(problem), "in") {
            let (input, published) =
                (fs::read(&path).unwrap(), fs::read_to_string(path.with_extension("out")).unwrap());
            let ran = tilesim(&format!("solve {problem} --strict"), &input);
            assert!(ran.exits(0).lines().eq(published.lines()), "{path:?}");
            assert_imports(problem, &input);
            pairs += 1;
        }
    }
    assert!(pairs >= 23);
}
