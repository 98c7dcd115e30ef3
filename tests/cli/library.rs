//! The problems that come with tilesim.

use serde_json::{Value, json};

use crate::harness::*;

/// Each problem that is written in .sim, as its name and its alias.
fn library() -> Vec<(String, String)> {
    let listed = tilesim("problems --json", "");
    let problems = listed.exits(0).lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let names = problems.map(|it| {
        [&it["name"], &it["aliases"][0]].map(|name| name.as_str().unwrap().to_owned()).into()
    });
    let library: Vec<(String, String)> =
        names.filter(|(name, _)| project(&format!("problems/{name}.sim")).exists()).collect();
    assert_eq!(library.len(), files_in(&project("problems"), "sim").len());
    library
}

#[test]
fn each_is_tidy_and_its_tests_notice_each_mistake() {
    let run = |arguments| finish(&mut command_in(&project(""), arguments), "");
    run("fmt --check problems").prints("");
    run("check problems").prints("");
    assert_has(run("test --mistakes problems").exits(0), " 0 failed");
}

#[test]
fn each_prints_its_file_by_any_of_its_names() {
    for (name, alias) in library() {
        let file = std::fs::read_to_string(project(&format!("problems/{name}.sim"))).unwrap();
        for spelling in [&name, &alias, alias.trim_start_matches(char::is_alphabetic)] {
            tilesim(&format!("problems {spelling}"), "").prints(&file);
        }
    }
}

#[test]
fn the_manual_lists_each_with_its_number_of_mistakes() {
    let manual = std::fs::read_to_string(project("docs/library.md")).unwrap();
    for line in tilesim("problems --json", "").exits(0).lines() {
        let problem: Value = serde_json::from_str(line).unwrap();
        let start =
            format!("| {} | {} |", problem["aliases"][0], problem["name"]).replace('"', "`");
        let row = manual.lines().find(|row| row.starts_with(&start)).expect(&start);
        assert!(row.ends_with(&format!("| {} |", problem["mistakes"])), "{row}");
    }
}

#[test]
fn an_unknown_one_gets_a_near_name_and_shells_know_them_all() {
    let refusal = tilesim("solve 17145", "");
    refusal.exits(2);
    assert_has(&refusal.stderr, "did you mean `1714");
    assert_has(&refusal.stderr, "Add your own problem");
    let completions = tilesim("completions bash", "");
    library().iter().for_each(|(name, _)| assert_has(completions.exits(0), name));
}

#[test]
#[ignore = "needs ../shared/problems"]
fn published_judge_data_has_the_same_answers() {
    for (_, alias) in library() {
        for sample in files_in(&project(&format!("../shared/problems/{alias}")), "in") {
            let ran = tilesim(&format!("solve {alias} --strict"), std::fs::read(&sample).unwrap());
            let expected = std::fs::read_to_string(sample.with_extension("out")).unwrap();
            assert!(
                ran.exits(0).trim_end().lines().eq(expected.trim_end().lines().map(str::trim_end)),
                "{sample:?}"
            );
        }
    }
}

#[test]
#[ignore = "takes over four seconds"]
fn a_slip_that_looks_like_a_mistake_is_not_named_as_that() {
    let right = std::fs::read_to_string(project("problems/gears.sim")).unwrap();
    for (wrong, named) in [
        ("gears[left][6] != gears[left + 1][2]", json!(["contacts-swapped"])),
        ("gears[left][6] != gears[left + 1][6]", json!([])),
        ("gears[left][2] != gears[left + 1][2]", json!([])),
        ("gears[left][3] != gears[left + 1][6]", json!([])),
    ] {
        let own = right.replace("gears[left][2] != gears[left + 1][6]", wrong);
        let folder = Folder::with(&[("own.sim", &own)]);
        let mut command = folder.command("stress gears --json --");
        let report = verdict(&finish(command.arg(TILESIM).args(["solve", "own.sim"]), ""), 1);
        assert_eq!(report["mistakes"], named, "{wrong}");
    }
}
