//! `stress`, `gen` and `mistakes`, with `tilesim solve --mistake` as the solution.

use crate::harness::*;
use crate::judge::samples;
use crate::replay::recording;

fn assert_all_named(problem: &str, count: usize) {
    let mistakes = mistakes_of(problem);
    assert_eq!(mistakes.len(), count);
    for (seed, mistake) in mistakes.iter().enumerate() {
        let ran = stress_own(&Folder::new(), problem, &format!("--json --seed {seed}"), mistake);
        let report = verdict(&ran, 1);
        assert_named(problem, mistake, &report);
        assert!(report["runs"].as_u64().unwrap() <= 60, "{report}");
    }
}

#[test]
#[ignore = "takes over four seconds"]
fn every_mistake_of_robots_is_named() {
    assert_all_named("robots", 11);
    assert_all_named("robots-multi", 11);
}

/// An earlier mistake of the list prints what `jump` does on each smallest input.
#[test]
fn a_wrong_suspect_costs_few_runs() {
    let report = verdict(&stress_own(&Folder::new(), "robots", "--json --jobs 2", "jump"), 1);
    assert_named("robots", "jump", &report);
    assert!(report["runs"].as_u64().unwrap() <= 50, "{report}");
}

#[test]
#[ignore = "takes over four seconds"]
fn every_mistake_of_the_boards_is_named() {
    assert_all_named("board", 13);
    assert_all_named("board-bottom", 11);
}

#[test]
#[ignore = "takes over four seconds"]
fn every_mistake_of_pinball_is_named() {
    assert_all_named("pinball", 9);
}

#[test]
#[ignore = "takes over four seconds"]
fn a_right_solution_passes_on_inputs_that_are_all_legal() {
    for (problem, ..) in samples() {
        let folder = Folder::new();
        let report =
            verdict(&stress_own(&folder, problem, "--json --runs 150 --seed -3", "none"), 0);
        let (seconds, megabytes) = (&report["seconds"], &report["megabytes"]);
        assert_eq!(
            report,
            serde_json::json!({ "verdict": "AC", "runs": 150, "seed": -3, "hints": [], "seconds": seconds, "megabytes": megabytes })
        );
        assert!(seconds.is_f64() && megabytes.as_u64() > Some(0), "{report}");
        assert!(folder.names("").is_empty());
    }
    assert_has(
        stress_own(&Folder::new(), "board", "--runs 5", "none").exits(0),
        "the 5 inputs tried (seed 0).\nThat is no proof",
    );
}

#[test]
fn a_counterexample_is_saved_and_its_page_opens_where_the_rules_part() {
    let folder = Folder::new();
    let saved =
        verdict(&stress_own(&folder, "board", "--json --save out", "riders-turn"), 1)["saved"]
            .clone();
    let [input, answer, pinned, page] = [0, 1, 2, 3].map(|index| saved[index].as_str().unwrap());
    folder.run(&format!("solve board {input}")).prints(&folder.read(answer));
    folder.run(&format!("run {pinned}")).prints("");
    let parting = format!("They part at move {}.", recording(&folder.read(page))["opening"]);
    assert_has(
        stress_own(&folder, "board", "--save out --jobs 1", "riders-turn").exits(1),
        &parting,
    );
    assert_eq!(folder.names("out").len(), 4);

    folder.write(pinned, "# edited");
    stress_own(&folder, "board", "--save out", "riders-turn").exits(1);
    assert_eq!((folder.read(pinned), folder.names("out").len()), ("# edited".to_owned(), 8));
}

#[test]
fn own_tests_come_first() {
    let folder = Folder::with(&[
        ("cases/a.in", "Sample\r\n9 9\r\n2 1\r\n1 1 e\r\n5 1 n\r\n1 f 50"),
        ("cases/a.txt", "?"),
        ("bad.in", "9"),
    ]);
    assert_named(
        "robots",
        "wall-first",
        &verdict(&stress_own(&folder, "robots", "--json --runs 0 --tests cases", "wall-first"), 1),
    );
    assert_eq!(
        verdict(&stress_own(&folder, "robots", "--json --runs 0 --tests cases", "ghost"), 0)["runs"],
        1
    );
    stress_own(&folder, "robots", "--tests bad.in", "none").refuses("short-line");
    stress_own(&folder, "robots", "--runs 0", "none").refuses("no-tests");
}

#[test]
#[ignore = "takes over four seconds"]
fn own_tests_may_be_far_larger_than_the_judges() {
    let many = format!("40000\n{}", "1 1\n1 1\n1 1 N\n1 F 1\n".repeat(40_000));
    let wide = format!("1\n700\n{}", ("0 ".repeat(700) + "\n").repeat(700));
    let folder = Folder::with(&[("many.in", &many), ("wide.in", &wide)]);
    stress_own(&folder, "robots-multi", "--runs 0 --tests many.in --timeout 60", "none").exits(0);
    // The solution refuses the side, as it is strict.
    assert_eq!(
        verdict(&stress_own(&folder, "pinball", "--json --runs 0 --tests wide.in", "none"), 1)["verdict"],
        "RE"
    );
}

#[test]
fn gen_is_reproducible_and_legal() {
    for (problem, ..) in samples() {
        let inputs: Vec<String> = (0..20)
            .map(|seed| tilesim(&format!("gen {problem} --seed {seed}"), "").exits(0).to_owned())
            .collect();
        tilesim(&format!("gen {problem} --seed 7"), "").prints(&inputs[7]);
        assert_ne!(inputs[7], inputs[8]);
        inputs.iter().for_each(|input| {
            assert_ne!(tilesim(&format!("solve {problem} --strict"), input).exits(0), "")
        });
    }
}

#[test]
#[ignore = "takes over four seconds"]
fn a_suite_has_right_answers_and_exposes_every_mistake() {
    for (problem, ..) in samples() {
        let folder = Folder::new();
        let pairs = folder.suite(problem);
        pairs.iter().for_each(|(input, answer)| {
            tilesim(&format!("solve {problem} --strict"), input).prints(answer)
        });
        for mistake in mistakes_of(problem) {
            let is_wrong = |(input, answer): &(String, String)| {
                let ran = tilesim(&format!("solve {problem} --mistake {mistake}"), input);
                ran.code == Some(0) && ran.stdout != *answer
            };
            assert!(pairs.iter().any(is_wrong), "{mistake}");
        }
        folder.run(&format!("gen {problem} --out suite --seed 1")).refuses("would-overwrite");
    }
}

#[test]
fn a_mistake_must_be_one_of_the_problem() {
    assert_has(
        tilesim("solve board --mistake bounce-alon", "").refuses("unknown-mistake"),
        "did you mean `bounce-alone`?",
    );
    tilesim("solve board-bottom --mistake end-of-turn", "").refuses("unknown-mistake");
    tilesim("solve pinball --mistake wall-skips-cell", "1\n1\n0").refuses("endless-ball");
    script("field 9999 9999; rules { mistake = \"ghost\" }; deploy 1 1 N; command 1 F")
        .refuses("world-too-large");
}

#[test]
fn mistakes_of_different_rules_combine() {
    let input = "3 3\n1 2\n1 2 N\n1 L 2\n1 F 2\n";
    let by = |flags| tilesim(&format!("solve robots {flags}"), input);
    let (wall, none) = ("Robot 1 crashes into the wall\n", "OK\n");
    by("--mistake turn-once").prints(wall);
    by("--mistake turns-mirrored").prints(wall);
    by("--mistake turn-once --mistake turns-mirrored --mistake turn-once").prints(none);
    by("--mistake last-crash --mistake every-crash").refuses("rival-mistakes");
    tilesim("solve snake --mistake tail-first --mistake no-self-collision", "")
        .refuses("rival-mistakes");

    let snake = "given \"snake\" { 5; 1; 2 1; 1; 1 D }\n";
    let both = "rules { mistake = [\"turn-before-move\", \"apple-swapped\"] }\n";
    let shown = script(&format!("{snake}{both}step; print state.body, state.apples; show"));
    assert_has(shown.exits(0), "[(2, 1)] [(1, 2)]");
    assert_has(&shown.stdout, "the mistakes turn-before-move and apple-swapped");
    assert_outputs(&[("field 3 3; rules { mistake = [] }; print result", "OK")]);
    assert_refusals(&[
        ("field 3 3; rules { mistake = [\"jump\", \"jum\"] }", "unknown-mistake"),
        ("field 3 3; rules { mistake = [\"jump\", 2] }", "bad-rule"),
    ]);
}

#[test]
fn a_solution_that_cannot_be_started_is_named() {
    let folder = Folder::with(&[("a.cpp", ""), ("a.go", "")]);
    assert_has(folder.run("stress board -- ./nowhere").refuses("bad-solution"), "./nowhere");
    folder.run("stress board a.go").refuses("bad-solution");
    folder.run("stress board b.cpp").refuses("unreadable");
    assert_has(
        finish(folder.command("stress board a.cpp").env("PATH", ""), "")
            .refuses("missing-compiler"),
        "g++",
    );
}
