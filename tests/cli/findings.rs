//! What `stress` says of a failure that no single listed mistake explains.

use serde_json::{Value, json};

use crate::harness::*;
use crate::solutions::edited;

/// A right solution of the corpus, with one piece of it replaced.
pub fn slipped(file: &str, right: &str, wrong: &str) -> String {
    replaced_once(&project_text(&format!("tests/corpus/{file}")), right, wrong)
}

pub fn replaced_once(source: &str, right: &str, wrong: &str) -> String {
    assert_eq!(source.matches(right).count(), 1, "{right}");
    source.replace(right, wrong)
}

pub fn stress_slipped(file: &str, right: &str, wrong: &str) -> Value {
    stress_file(file.split('.').next().unwrap(), file, slipped(file, right, wrong), "", 1)
}

/// The lines that the hints of one kind name.
fn lines(report: &Value, kind: &str) -> Vec<u64> {
    let of_kind = report["hints"].as_array().unwrap().iter().filter(|hint| hint["kind"] == kind);
    of_kind.flat_map(|hint| hint["lines"].as_array().unwrap()).flat_map(Value::as_u64).collect()
}

#[test]
fn two_mistakes_together_are_named() {
    let solution = "solve robots --mistake ghost --mistake zero-inside";
    let report = verdict(&stress_tilesim(&Folder::new(), "robots --json", solution), 1);
    assert_eq!(report["mistakes"], json!(["ghost", "zero-inside"]));
    assert_eq!([&report["near"], &report["slip"]], [&json!([]), &Value::Null]);
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn a_misread_input_is_a_slip_even_beside_a_crash_on_large_inputs() {
    let script =
        "input=$(cat); set -- $input; [ $1 -gt 60 ] && exit 3; echo \"$input\" | tr S W | solve";
    let report = verdict(&stress_shell("robots", "--json", script), 1);
    assert_eq!(report["slip"], "as if each S were W, as a robot's direction");
    assert_eq!(report["mistakes"], json!([]));
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn a_fault_of_form_is_overlooked_so_that_the_answers_are_judged() {
    for (problem, script, kind, words) in [
        ("board", "echo 1 2; solve", "extra-output", "before the answer"),
        ("board", "solve; echo done", "extra-output", "after the answer"),
        ("robots", "solve | tr A-Z a-z", "output-form", "letter case"),
        ("board", "printf 'N? '; solve", "output-form", "a prompt"),
        ("pinball", "solve | cut -d' ' -f2", "output-form", "`#CASE SCORE`"),
    ] {
        let report = verdict(&stress_shell(problem, "--json --runs 60", script), 1);
        assert_has(&hints(&report, kind), words);
        assert_has(&hints(&report, kind), "Apart from that, it is right");
        assert_eq!(report["when"], json!([]));
    }
    let report = verdict(&stress_shell("robots", "--json", "echo 1 2; solve --mistake jump"), 1);
    assert_eq!(report["mistakes"], json!(["jump"]));
    assert_has(&hints(&report, "extra-output"), "What follows overlooks that");
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn a_failure_by_chance_gets_no_finding() {
    let by_chance = "input=$(cat); set -- $(echo \"$input\" | cksum)
        [ $(($1 % 3)) = 0 ] && echo $(($1 % 50)) || echo \"$input\" | solve";
    for problem in ["board", "snake"] {
        let report = verdict(&stress_shell(problem, "--json", by_chance), 1);
        for key in ["mistakes", "near", "when", "hints"] {
            assert_eq!(report[key], json!([]), "{report}");
        }
        for key in ["slip", "parting", "region", "edit"] {
            assert_eq!(report.get(key), Some(&Value::Null), "{report}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_crash_before_an_empty_answer_is_not_called_right() {
    let folder = Folder::with(&[("off.in", "1 1 0 0 1\n0\n1\n")]);
    let ran = folder.run("stress die --runs 0 --tests off.in -- false");
    assert_has(ran.exits(1), "expected: (nothing)");
    assert!(!ran.stdout.contains("output is right"), "{}", ran.stdout);
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_found() {
    use std::io::{BufRead, BufReader, Read};

    let folder = Folder::new();
    let mut command = folder.command("stress robots --save out -- sh -c");
    let command = command.arg("sleep 0.05; echo OK").stdout(std::process::Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdout, mut report) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    stdout.read_line(&mut report).unwrap();
    send_signal(&child, rustix::process::Signal::INT);
    stdout.read_to_string(&mut report).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130), "{report}");
    assert!(report.starts_with("WA: "), "{report}");
    assert_has(&report, "Interrupted, so there may be more to find.");
    assert_eq!(folder.names("out").len(), 4);
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn a_crash_is_placed_on_its_line() {
    assert_eq!(lines(&stress_slipped("dust.py", "0 <= ny < c", "0 <= ny <= c"), "crash"), [12]);
    assert_eq!(lines(&stress_slipped("die.java", "nc >= m", "nc > m"), "crash"), [36]);
    assert_eq!(lines(&stress_slipped("discs.cpp", "m - k", "-k"), "undefined-behaviour"), [9]);
}

#[test]
#[ignore = "needs Python and g++"]
fn an_endless_loop_is_placed_on_its_line() {
    for (file, right, wrong, line) in [
        ("baby-shark.py", "= 0\n    eaten +=", "== 0\n    eaten +=", 11),
        ("robots.cpp", "+ 3) % 4;", "+ 3) % 4, times++;", 25),
    ] {
        let source = slipped(file, right, wrong);
        let report = stress_file(file.split('.').next().unwrap(), file, source, "--timeout 1", 1);
        assert_eq!(lines(&report, "loop").first(), Some(&line), "{report}");
    }
}

/// It is short, because each edit that leaves it endless costs a JVM.
#[test]
#[ignore = "needs Java"]
fn an_endless_loop_in_java_is_placed_and_mended() {
    let source = "public class Main { public static void main(String[] words) {
        int n = new java.util.Scanner(System.in).nextInt();
        while (n == 7)
            for (String word : words) word.trim();
        System.out.println(n);
    } }";
    let folder = Folder::with_problem("input { n in 1..=9 }\ngame { answer n }");
    folder.write("Main.java", source);
    let report = verdict(&folder.run("stress p.sim Main.java --timeout 1.5 --json"), 1);
    assert_eq!((lines(&report, "loop"), report["edit"]["line"].as_u64()), (vec![3], Some(3)));
}

#[test]
#[ignore = "needs g++"]
fn a_pass_that_owes_something_to_luck_is_warned() {
    let source = slipped("robots.cpp", "if (x < 1 ||", "if (field[y][x] < 0 || x < 1 ||");
    let report = stress_file("robots", "a.cpp", source, "", 0);
    assert_eq!(lines(&report, "undefined-behaviour"), [33]);
}

#[test]
#[ignore = "needs g++"]
fn a_launch_that_is_never_tried_is_missed() {
    let skipping = "int dir = first, score = 0; if (tiles[start + offset[dir]] == 5) continue;";
    let source = edited("pinball", &[]).replace("int dir = first, score = 0;", skipping);
    assert_eq!(stress_file("pinball", "a.cpp", source, "", 1)["verdict"], "WA");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_missing_tool_costs_one_line_and_not_the_verdict() {
    let folder = Folder::with(&[("a.cpp", &slipped("discs.cpp", "m - k", "k"))]);
    let plain =
        "case \"$*\" in *-fsanitize*|*recorded*) exit 1;; esac\nPATH=${PATH#*:} exec g++ \"$@\"";
    let path = folder.stand_in("g++", plain);
    let ran = finish(folder.command("stress discs a.cpp").env("PATH", path), "");
    assert!(ran.exits(1).starts_with("WA: "));
    assert_has(
        &ran.stdout,
        "Did not look for undefined behaviour: this compiler has no sanitizers.\n",
    );
    assert_has(
        &ran.stdout,
        "Did not look for the first wrong move: the copy that is watched does not compile.\n",
    );
}
