//! `--against`, and `tilesim new`.

use crate::harness::*;

const SUMS: &str = "problem \"sums\"\ninput {\n  n in 1..=50\n  xs[n] in 0..=100\n}\n";
const READ: &str = "n = int(input())\nxs = list(map(int, input().split()))\n";

/// So few inputs that all are tried in a moment.
const FEW_SUMS: &str = "problem \"sums\"\ninput {\n  n in 1..=2\n  xs[n] in 0..=3\n}\n";

/// With `sums.sim`, and a Python file for each of these endings.
fn folder(endings: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(&[("sums.sim", SUMS)]);
    endings.iter().for_each(|(name, ending)| folder.write(name, format!("{READ}{ending}\n")));
    folder
}

#[test]
fn a_file_without_a_game_makes_inputs_and_has_no_answers() {
    let folder = folder(&[("a.py", "")]);
    folder.run("check sums.sim").exits(0);
    folder.write("one.in", folder.run("gen sums.sim").exits(0));
    for arguments in ["solve sums.sim one.in", "stress sums.sim a.py", "gen sums.sim --out t"] {
        assert_has(folder.run(arguments).refuses("no-game"), "--against");
    }
    folder.run("gen sums.sim --against a.py").refuses("bad-reference");
}

#[test]
fn new_drafts_the_same_from_a_sample_however_it_was_saved_and_overwrites_nothing() {
    let folder = Folder::with(&[
        ("a.in", "2 3\n#..\n.#.\n"),
        ("b.in", "\u{feff}2  3 \r\n#..\r\n.#.\r\n\r\n"),
    ]);
    folder.run("new maze --sample a.in").exits(0);
    let draft = folder.read("maze.sim");
    assert_has(&draft, "area[n, m] in \"#.\"");
    folder.run("fmt --check maze.sim").prints("");
    folder.write("sub/keep", "");
    folder.run("new sub/maze.sim --sample b.in").exits(0);
    assert_eq!(folder.read("sub/maze.sim"), draft);

    folder.write("maze.sim", "");
    folder.run("new maze").refuses("would-overwrite");
    assert_eq!(folder.read("maze.sim"), "");
    folder.pipe("new other --sample -", "2\npush 1\npop\n").refuses("bad-sample");
    folder.run("new a+b").refuses("bad-problem");
    assert_eq!(folder.names(""), ["a.in", "b.in", "maze.sim", "sub"]);
}

#[test]
#[ignore = "needs Python"]
fn a_difference_is_shrunk_and_neither_is_called_wrong() {
    let folder = folder(&[("ok.py", "print(sum(xs))"), ("my.py", "print(sum(set(xs)))")]);
    let ran = folder.run("stress sums.sim my.py --against ok.py");
    assert_has(
        ran.exits(1),
        "differs from ok.py on this input:\n\n2\n1 1\n\ntheirs:   2\nprinted:  1\n",
    );
    assert!(!ran.stdout.contains("wrong answer") && !ran.stdout.contains("mistake"), "{ran:?}");
    let saved = folder.names("counterexamples");
    assert_eq!(
        Vec::from_iter(saved.iter().map(|it| it.rsplit('.').next().unwrap())),
        ["html", "in", "out"]
    );
    assert_has(&folder.read(&format!("counterexamples/{}", saved[0])), "Printed by ok.py");
}

#[test]
#[ignore = "needs Python"]
fn inputs_without_an_answer_are_left_out_and_counted() {
    let folder =
        folder(&[("ok.py", "print(100 // xs[0])"), ("my.py", "print(100 // max(xs[0], 1))")]);
    folder.write("sums.sim", SUMS.replace("0..=100", "0..=4"));
    let report = verdict(&folder.run("stress sums.sim my.py --against ok.py --runs 60 --json"), 0);
    assert_eq!(report["against"], "ok.py");
    assert_has(
        &hints(&report, "left-out"),
        "lacks a guarantee: the reference exited with code 1 on `1; 0`",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_reference_that_is_of_no_use_gives_no_verdict() {
    for (ending, words) in [
        ("print(", "does not compile"),
        ("input()", "EOFError"),
        ("", "prints nothing"),
        ("import os; print(os.urandom(9))", "different answers to the same input"),
    ] {
        let folder = folder(&[("ok.py", ending), ("my.py", "print(1)")]);
        folder.write("sums.sim", FEW_SUMS);
        assert_has(
            folder.run("stress sums.sim my.py --against ok.py").refuses("bad-reference"),
            words,
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn gen_grade_and_audit_take_their_answers_from_the_reference() {
    let folder = folder(&[
        ("ok.py", "print(max(xs))"),
        ("class/right.py", "print(sorted(xs)[-1])"),
        ("class/wrong.py", "print(xs[-1])"),
    ]);
    folder.write("sums.sim", FEW_SUMS);
    folder.run("gen sums.sim --out suite --against ok.py").exits(0);
    for name in folder.names("suite").iter().filter_map(|name| name.strip_suffix(".in")) {
        let input = folder.read(&format!("suite/{name}.in"));
        let most = input.split_whitespace().skip(1).map(|it| it.parse::<i64>().unwrap()).max();
        assert_eq!(folder.read(&format!("suite/{name}.out")).trim(), most.unwrap().to_string());
    }
    let graded = folder.run("grade sums.sim class --against ok.py --runs 20 --json");
    let rows = json_lines(graded.exits(1));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["verdict"])), ["AC", "WA"]);

    folder.write("sums.sim", format!("{FEW_SUMS}game {{ answer last(xs) }}"));
    let audit = verdict(&folder.run("audit sums.sim --against ok.py --json"), 1);
    assert_eq!(audit["findings"][0]["code"], "differs");
    assert_eq!(audit["findings"][0]["input"], "2\n1 0\n");
    let report = verdict(&folder.run("stress sums.sim class/wrong.py --against ok.py --json"), 1);
    assert_has(&hints(&report, "by-the-rules"), "give the solution's answer");
    folder.run("audit sums.sim --against class/wrong.py").exits(0);
}

#[test]
#[ignore = "needs Python"]
fn a_solution_that_is_stuck_on_large_inputs_fails_against_a_reference_too() {
    let folder = folder(&[("ok.py", "print(n)"), ("my.py", "while n > 150000: pass\nprint(n)")]);
    folder.write("sums.sim", SUMS.replace("1..=50", "1..=200_000"));
    folder.write("large.in", format!("160000\n{}\n", "1 ".repeat(160_000)));
    let ran = folder.run("stress sums.sim my.py --against ok.py --tests large.in --runs 5 --json");
    assert_eq!(verdict(&ran, 1)["verdict"], "TLE");
}
