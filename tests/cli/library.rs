//! The problems that come with tilesim.

use serde_json::json;

use crate::harness::*;

/// Each problem that is written in .sim, as its name and its alias.
fn library() -> Vec<(String, String)> {
    let listed = tilesim("problems --json", "");
    let names = json_lines(listed.exits(0)).into_iter().map(|it| {
        [&it["name"], &it["aliases"][0]].map(|name| name.as_str().unwrap().to_owned()).into()
    });
    let library: Vec<(String, String)> =
        names.filter(|(name, _)| project(&format!("problems/{name}.sim")).exists()).collect();
    assert_eq!(library.len(), files_in(&project("problems"), "sim").len());
    library
}

#[test]
fn each_is_tidy_and_its_tests_notice_each_mistake() {
    let run = |arguments| run_in(&project(""), arguments);
    run("fmt --check problems").prints("");
    run("check problems").prints("");
    assert_has(run("test --mistakes problems").exits(0), " 0 failed");
}

#[test]
fn each_prints_its_file_by_any_of_its_names() {
    for (name, alias) in library() {
        let file = project_text(&format!("problems/{name}.sim"));
        let number = alias.trim_start_matches(char::is_alphabetic);
        for spelling in [&name, &alias, number].into_iter().filter(|it| !it.starts_with('-')) {
            tilesim(&format!("problems {spelling}"), "").prints(&file);
        }
    }
}

/// `INSTA_UPDATE=always` writes it anew, as it does the snapshots.
#[test]
fn the_manuals_table_is_made_from_the_files() {
    assert_table("docs/library.md", "en", "# problems");
    assert_table("docs/ko/library.md", "ko", "#개");
}

fn assert_table(page: &str, language: &str, count: &str) {
    let listed = tilesim(&format!("problems --json --lang {language}"), "");
    let rows = json_lines(listed.exits(0)).into_iter().map(|problem| {
        let [alias, name, title] = [&problem["aliases"][0], &problem["name"], &problem["title"]]
            .map(|it| it.as_str().unwrap());
        let (judge, number) = alias.split_at(alias.find(|it: char| !it.is_alphabetic()).unwrap());
        let row = format!("| `{alias}` | `{name}` | {title} | {} |\n", problem["mistakes"]);
        (judge.to_owned(), number.parse::<u32>().ok(), row)
    });
    let mut rows = Vec::from_iter(rows);
    rows.sort();
    let table = String::from_iter(rows.into_iter().map(|(.., row)| row));

    let path = project(page);
    let manual = std::fs::read_to_string(&path).unwrap();
    let (head, rest) = manual.split_at(manual.find("| `boj").unwrap());
    let (old, tail) = rest.split_at(rest.find("\n\n").unwrap() + 1);
    if std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
        return std::fs::write(path, [head, &table, tail].concat()).unwrap();
    }
    assert_eq!(old, table);
    assert_has(head, &count.replace('#', &table.lines().count().to_string()));
}

#[test]
fn words_search_the_names_and_titles_and_then_the_rules() {
    let found = |words: &str| {
        let ran = tilesim(&format!("problems {words}"), "");
        Vec::from_iter(ran.exits(0).lines().map(|line| line.split(' ').next().unwrap().to_owned()))
    };
    assert_eq!(found("SHARK"), ["adult-shark", "baby-shark", "fishing", "teen-shark"]);
    assert_eq!(found("baby shark"), ["baby-shark"]);
    assert_eq!(found("codetree").len(), 14);
    assert_eq!(found("rainbow"), ["blocks"]);
    assert_eq!(found("boj 3190"), ["snake"]);
    assert_eq!(verdict(&tilesim("problems --json 3190", ""), 0)["name"], "snake");
    tilesim("problems 319", "").refuses("unknown-problem");
    tilesim("problems zebra", "").refuses("unknown-problem");
}

#[test]
fn an_unknown_number_is_never_answered_with_its_neighbour() {
    for arguments in ["stress 14502 my.py", "solve boj17145", "problems 14502", "gen 2049"] {
        let refusal = tilesim(arguments, "");
        refusal.exits(2);
        assert_has(&refusal.stderr, "is not in the library");
        assert_has(&refusal.stderr, "--against");
        assert!(!refusal.stderr.contains("did you mean"), "{refusal:?}");
    }
    assert!(!script("load \"14502\" \"a.in\"").refuses("unknown-problem").contains("14503"));
}

#[test]
fn a_misspelt_name_gets_a_near_one_and_shells_know_them_all() {
    assert_has(&tilesim("solve turets", "").stderr, "did you mean `turrets`");
    assert_has(&tilesim("solve bjo3190", "").stderr, "did you mean `boj3190`");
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
    let right = project_text("problems/gears.sim");
    for (wrong, named) in [
        ("gears[left][6] != gears[left + 1][2]", json!(["contacts-swapped"])),
        ("gears[left][6] != gears[left + 1][6]", json!([])),
        ("gears[left][2] != gears[left + 1][2]", json!([])),
        ("gears[left][3] != gears[left + 1][6]", json!([])),
    ] {
        let own = right.replace("gears[left][2] != gears[left + 1][6]", wrong);
        let folder = Folder::with(&[("own.sim", &own)]);
        let report = verdict(&stress_tilesim(&folder, "gears --json", "solve own.sim"), 1);
        assert_eq!(report["mistakes"], named, "{wrong}");
    }
}
