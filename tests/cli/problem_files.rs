//! A problem's own file, through every command.

use crate::harness::*;
use crate::replay::recording;

pub const WALKER: &str = r#"# Walker: it follows its steps, and eats what lies in its way.
problem "walker" "swea1"
cases 10

input {
  n in 1..=9, k in 0..=20
  field[n, n] in ".*" with "W" on (1, 1)
  steps[k] in ["D": S, "R": E]
}

let at = (1, 1)
let best = 0

game {
  for side in steps {
    at = moved(side)
    if field[at] == "*" { best += 1; field[at] = "." }
    print "now on", at
    tell "goes {side}", at
  }
  answer eaten()
}

fn eaten() { best }

rule moved(side) "the edges are joined" { wrap(field, at + side) }
mistake "stops" moved "it stops at an edge" { if at + side in field { moved(side) } else { at } }

picture n n {
  paint [cell for cell, tile in field if tile == "*"] "green" "food"
  mark at "W"
  caption "{best} eaten"
}

test "it eats once" {
  given { 2 3; W*; ..; R R R }
  expect result == 1
}
"#;

const INPUT: &str = "2\n2 3\nW.\n**\nR D R\n1 0\nW\n\n";

fn folder() -> Folder {
    Folder::with(&[("walker.sim", WALKER), ("a.in", INPUT)])
}

#[test]
fn it_is_solved_with_each_flag() {
    let folder = folder();
    folder.run("solve walker.sim a.in --strict").prints("#1 2\n#2 0\n");
    folder.run("solve walker.sim a.in --mistake stops").prints("#1 1\n#2 0\n");
    assert_eq!(
        folder.run("solve walker.sim a.in --trace").stderr,
        "now on (1, 2)\nmove 1: goes E\nnow on (2, 2)\nmove 2: goes S\nnow on (2, 1)\nmove 3: goes E\n"
    );
    folder.run("solve walker.sim a.in --html a.html").exits(0);
    assert_eq!(recording(&folder.read("a.html"))["lastMove"], 3);
    assert_has(folder.run("mistakes walker.sim").exits(0), "stops  wrong: it stops at an edge");
}

#[test]
fn an_input_is_read_however_it_was_saved() {
    let folder = folder();
    for input in [
        INPUT.replace('\n', " \r\n"),
        format!("\u{feff}{INPUT}"),
        INPUT.replace('\n', "\n\n"),
        INPUT.replace('\n', " "),
        INPUT.replace("**", "* *"),
    ] {
        folder.pipe("solve walker.sim", input).prints("#1 2\n#2 0\n");
    }
}

#[test]
fn an_import_is_a_script_that_passes() {
    let folder = folder();
    folder.write("pinned.sim", folder.run("import walker.sim a.in").exits(0));
    assert_has(&folder.read("pinned.sim"), "given \"walker.sim\" {");
    assert_has(folder.run("test pinned.sim").exits(0), "2 passed");
}

#[test]
fn its_world_steps_both_ways() {
    let script = r#"load "walker.sim" "a.in"
        step 2; print state.at, state.best, moves, over
        back; print state.at, state.field[2, 2]
        play; print over, result
        rewind; rules { mistake = "stops" }; play; print state.at, result
        given "3190" { 3; 0; 1; 9 L }; print result
        given "robots" { 2 1; 1 1; 1 1 E; 1 F 2 }; print result"#;
    folder()
        .pipe("run", script)
        .prints("(2, 2) 1 2 false\n(1, 2) *\ntrue 2\n(2, 2) 1\n3\nRobot 1 crashes into the wall\n");
}

#[test]
fn the_repl_opens_it_and_knows_a_pasted_input() {
    let ran = folder().pipe(
        "repl walker.sim",
        "given { 2 1; W*; ..; R }\nstep\nstate.best\nat\n1\n2 1\nW*\n..\nR\n",
    );
    // The count of cases, on a line of its own, is a value too.
    assert_eq!(ran.exits(2), "now on (1, 2)\n1\n(1, 2)\n1\n");
    assert_has(&ran.stderr, "given \"walker.sim\" { 2 1; W*; ..; R }");
}

#[test]
fn a_mistake_that_no_test_notices_fails() {
    let folder = folder();
    assert_has(&format!("{:?}", folder.run("test --mistakes walker.sim")), "unnoticed-mistake");
    folder.write(
        "walker.sim",
        format!("{WALKER}test \"edges\" {{ given {{ 2 3; W.; *.; R R D }}; expect result == 1 }}"),
    );
    folder.run("test --mistakes walker.sim").exits(0);
}

#[test]
fn stress_names_its_mistake_and_passes_a_right_solution() {
    let folder = folder();
    let stress = |solution| stress_tilesim(&folder, "walker.sim --runs 80", solution);
    assert_has(stress("solve walker.sim").exits(0), "AC");
    let report = stress("solve walker.sim --mistake stops");
    assert_has(report.exits(1), "the mistake stops");
    assert_has(&report.stdout, "By yours:");
    assert_has(folder.run("test counterexamples").exits(0), "1 passed");
}

#[test]
fn a_fault_of_the_problem_is_no_verdict_and_its_input_is_saved() {
    for (game, code) in [
        ("answer 9 / (n - 77)", "division-by-zero"),
        ("while n == 77 { }; answer 1", "never-ends"),
        ("if n != 77 { answer 1 }", "no-answer"),
    ] {
        let folder = Folder::with_problem(&format!(
            "limits {{ steps = 1_000_000 }}\ninput {{ n in 1..=1000 }}\ngame {{ {game} }}"
        ));
        let ran = stress_tilesim(&folder, "p.sim", "");
        assert_has(ran.refuses(code), "p.sim:4");
        assert_eq!(
            folder.read(&format!("counterexamples/{}", folder.names("counterexamples")[0])),
            "77\n"
        );
    }
}

#[test]
fn a_guarantee_in_the_game_is_decided_by_the_right_rules() {
    let folder = Folder::with_problem(
        r#"input { n in 1..=9 }
        game { require next() < 9, "it stays under 9"; answer next() }
        rule next() "one more" { n + 1 }
        mistake "far" next "five more" { n + 5 }"#,
    );
    folder.pipe("solve p.sim --mistake far", "7").prints("12\n");
    assert_has(folder.pipe("solve p.sim", "8").refuses("broken-guarantee"), "it stays under 9");
}

#[test]
fn an_implied_value_is_found_by_the_reader() {
    let folder = Folder::with_problem(
        "input { n in 1..=9; some door in 0..n; wall[n] in \"#\" with \"D\" on door }\ngame { answer [door, n] }",
    );
    folder.pipe("solve p.sim --strict", "4\n##D#").prints("2\n4\n");
    folder.pipe("solve p.sim", "4\n####").refuses("broken-guarantee");
}

#[test]
fn a_function_that_runs_early_still_finds_a_variable_missing() {
    let folder = Folder::with_problem(
        "input { n in 1..=9 }\nlet early = total()\nlet late = 1\nfn total() { n + late }\ngame { answer total() }",
    );
    folder.pipe("solve p.sim", "1").refuses("not-yet-declared");
}

#[test]
fn told_and_drawn_text_stays_text() {
    let folder = Folder::with_problem(
        "input { n in 1..=9 }\nlet evil = \"</script>\x1b[2J\"\ngame { tell evil; answer n }\npicture 1 1 { paint (1, 1) \"red\" evil; mark (1, 1) evil; caption evil }",
    );
    let ran = folder.pipe("run --html a.html", "given \"p.sim\" { 1 }; play; show; trace");
    assert_has(ran.exits(0), "move 1: </script>␛[2J");
    assert!(!ran.stdout.contains('\x1b'));
    assert_eq!(recording(&folder.read("a.html"))["lastMove"], 1);
}

#[test]
fn a_loaded_problem_need_not_exist_before_the_run_whatever_the_case_of_its_extension() {
    for name in ["later.sim", "LATER.SIM"] {
        Folder::with(&[("a.sim", &format!("if false {{ load \"{name}\" \"a.in\" }}\nprint 1\n"))])
            .run("a.sim")
            .prints("1\n");
    }
}
