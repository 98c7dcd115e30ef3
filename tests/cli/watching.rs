//! `stress` watches a solution's variables, and tries edits on a copy of it.

use serde_json::{Value, json};

use crate::findings::{replaced_once, slipped, stress_slipped};
use crate::harness::*;

/// Small enough that it is searched at once.
const PROBLEM: &str = r#"problem "walkers"
input {
  n in 2..=4, m in 1..=3, k in 1..=8
  gold[n, n] in 0..=9
  listed[m] { row in 1..=n, col in 1..=n }
  orders[k] { id in 1..=m, side in [0: N, 1: E, 2: S, 3: W] }
}
let places = [i + 1: (walker.row, walker.col) for i, walker in enumerate(listed)]
let total = 0
observe "where the walkers are" places
observe "the gold" gold
observe "the gold that was taken" total
game {
  for order in orders {
    places[order.id] = wrap(gold, places[order.id] + order.side)
    total += take_gold(places[order.id])
    tell "walker {order.id} goes {way(order.side)} to {places[order.id]}"
  }
  answer total
}
rule take_gold(at) "a walker takes half of the gold on his cell, rounded up" {
  let taken = (gold[at] + 1) / 2
  gold[at] -= taken
  taken
  mistake "rounded-down" "a walker takes half, rounded down" {
    let taken = gold[at] / 2
    gold[at] -= taken
    taken
  }
}
"#;

fn walkers(ending: &str, right: &str, wrong: &str) -> Folder {
    let source = replaced_once(&kept_text(&format!("walkers.{ending}")), right, wrong);
    Folder::with(&[("walkers.sim", PROBLEM), (&format!("a.{ending}"), &source)])
}

fn report(ending: &str, right: &str, wrong: &str) -> Value {
    let folder = walkers(ending, right, wrong);
    let source = folder.read(&format!("a.{ending}"));
    let mut command = folder.command(&format!("stress walkers.sim a.{ending} --json"));
    #[cfg(windows)]
    command.env("PATH", crate::windows::path_with(crate::windows::MINGW));
    let report = verdict(&finish(&mut command, ""), 1);
    assert_eq!(folder.read(&format!("a.{ending}")), source);
    report
}

/// A walker's column is moved by the step of its row.
#[track_caller]
fn assert_finds_the_wrong_step(ending: &str, variable: &str, line: u64) {
    let report = report(ending, "+ dc[", "+ dr[");
    let (parting, edit) = (&report["parting"], &report["edit"]);
    assert_eq!((&parting["variable"], &parting["move"]), (&json!(variable), &json!(1)), "{report}");
    assert_eq!((&parting["lines"][0], &edit["line"]), (&json!(line), &json!(line)), "{report}");
    assert_ne!(parting["expected"], parting["actual"]);
    assert_has(parting["told"].as_str().unwrap(), "walker 1 goes");
    assert_eq!(edit["after"], edit["before"].as_str().unwrap().replace("+ dr[", "+ dc["));
    assert_eq!((&edit["passes"], &report["region"]["function"]), (&json!(true), &json!("step")));
}

#[test]
#[ignore = "needs Python"]
fn python_is_watched() {
    assert_finds_the_wrong_step("py", "walkers[…].col", 13);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_is_watched() {
    assert_finds_the_wrong_step("c", "walkers[…].col", 14);
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_watched() {
    assert_finds_the_wrong_step("cpp", "walkers[…].second", 12);
}

#[test]
#[ignore = "needs Java"]
fn java_is_watched() {
    assert_finds_the_wrong_step("java", "walkers[…].col", 18);
}

#[test]
#[ignore = "needs Python"]
fn a_named_mistake_gets_its_line_and_its_rule() {
    let ran = walkers("py", "(gold[row][col] + 1) // 2", "gold[row][col] // 2")
        .run("stress walkers.sim a.py");
    let report = ran.exits(1);
    assert_has(report, "You seem to have made the mistake rounded-down");
    assert_has(report, "by the rule: a walker takes half of the gold on his cell, rounded up\n");
    assert_has(report, "│ gold[row][col] -= taken\n");
}

#[test]
#[ignore = "needs Python"]
fn a_copied_value_is_followed_into_the_function_that_returned_it() {
    let source = "n, m, k = map(int, input().split())
gold = [list(map(int, input().split())) for _ in range(n)]
places = [[int(it) - 1 for it in input().split()] for _ in range(m)]
def moved(row, col, side):
    row, col = row + [-1, 0, 1, 0][side], col + [0, 1, 0, -1][side]
    return [row % n, abs(col) % n]
total = 0
for _ in range(k):
    who, side = map(int, input().split())
    end = moved(*places[who - 1], side)
    places[who - 1] = end
    row, col = end
    total += (gold[row][col] + 1) // 2
    gold[row][col] //= 2
print(total)
";
    let folder = Folder::with(&[("walkers.sim", PROBLEM), ("a.py", source)]);
    let report = verdict(&folder.run("stress walkers.sim a.py --json"), 1);
    assert_eq!(report["region"], json!({ "function": "moved", "lines": [5, 6] }), "{report}");
    assert!(report["parting"]["lines"].as_array().unwrap().contains(&json!(6)), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_right_game_leaves_only_the_answer() {
    let report = report("py", "print(total)", "print(total % 10)");
    assert_has(&hints(&report, "right-game"), "the fault lies in making the answer");
    assert_eq!([&report["parting"], &report["edit"]], [&Value::Null; 2]);
    assert_eq!(report["region"], json!({ "function": null, "lines": [29, 34] }));
}

#[test]
#[ignore = "needs Python"]
fn an_edit_that_mends_one_of_two_faults_says_that_more_is_wrong() {
    let folder = walkers("py", "+ dc[", "+ dr[");
    folder.write("a.py", folder.read("a.py").replace("print(total)", "print(total % 17)"));
    let report = verdict(&folder.run("stress walkers.sim a.py --json"), 1);
    assert_eq!(report["parting"]["lines"][0], 13, "{report}");
    assert_ne!(report["edit"]["passes"], true, "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn the_debug_prints_of_a_command_are_watched() {
    let prints = "    import sys; print('gold', *gold, sep='\\n', file=sys.stderr)\nprint(total)";
    let folder = walkers("py", "print(total)", prints);
    folder.write("a.py", folder.read("a.py").replace("-= taken", "-= taken if taken < 4 else 9"));
    let ran = folder.run("stress walkers.sim -- python3 a.py");
    assert_has(
        ran.exits(1),
        "Of your grids printed after “gold”, number 1 is the first that is wrong.",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_grouped_by_where_each_goes_wrong() {
    let folder = walkers("py", "+ dc[", "+ dr[");
    folder.write("class/a.py", folder.read("a.py"));
    folder.write("class/b.py", folder.read("a.py").replace("+ dr[", "- dr["));
    let ran = folder.run("grade walkers.sim class");
    assert_has(&ran.stdout, "is wrong after move 1; see line 13");
    assert_has(
        &ran.stdout,
        "2 solutions first go wrong at the same place: the move “walker … goes",
    );
}

#[test]
#[ignore = "needs Python and g++"]
fn a_built_in_game_is_watched_and_a_search_is_not() {
    let report = stress_slipped("robots.cpp", "px[id] = x;", "px[id] = y;");
    assert_eq!(report["parting"]["variable"], "px", "{report}");
    let source = slipped("2048.py", "range(4)", "range(3)");
    assert_eq!(stress_file("2048", "a.py", source, "", 1)["parting"], Value::Null);
}
