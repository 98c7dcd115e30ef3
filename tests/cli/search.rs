//! The search finds rare events with no hint.

use serde_json::Value;

use crate::harness::*;
use crate::problem_files::WALKER;

fn assert_exposed(lines: &str) {
    let folder = Folder::with_problem(lines);
    folder.run("gen p.sim --out suite").exits(0);
    let witness = folder
        .names("suite")
        .into_iter()
        .find(|name| name.ends_with("-rare.in"))
        .expect("it is exposed");
    let solve = |flags| {
        folder.run(&format!("solve p.sim suite/{witness} --strict {flags}")).exits(0).to_owned()
    };
    assert_ne!(solve(""), solve("--mistake rare"));
}

#[test]
fn three_things_meet_on_one_cell() {
    assert_exposed(
        r#"input {
          n in 5..=100, m in 1..=500
          ants[m] { at in cells(n, n), side in [1: N, 2: E, 3: S, 4: W], pace in 1..=50 } distinct at
        }
        game { answer sum([worth(len(met)) for met in values(group(ants, |it| it.at + it.side * it.pace))]) }
        rule worth(size) "all count" { size * size }
        mistake "rare" worth "three count as two" { if size == 3 { 4 } else { worth(size) } }"#,
    );
}

#[test]
fn a_sum_is_exactly_its_limit() {
    assert_exposed(
        r#"input { n in 10..=200; loads[n] in 1..=1_000_000 }
        game { answer int(fits(sum(loads))) }
        rule fits(total) "it may be full" { total <= 7_654_321 }
        mistake "rare" fits "it may not be full" { total < 7_654_321 }"#,
    );
}

#[test]
fn a_game_ends_on_its_last_allowed_turn() {
    assert_exposed(
        r#"input { height in 1..=1_000_000, climb in 2..=1000, slip in 1..climb }
        game {
          for day in 1..=last_day() { height -= climb; if height <= 0 { answer day }; height += slip }
          answer -1
        }
        rule last_day() "day 1000 counts" { 1000 }
        mistake "rare" last_day "day 1000 does not count" { 999 }"#,
    );
}

#[test]
fn an_audit_gives_its_counts_as_json() {
    let ran = Folder::with(&[("walker.sim", WALKER)]).run("audit walker.sim --json");
    let audit = verdict(&ran, 0);
    assert_eq!(
        (&audit["ok"], &audit["mistakes"]["exposed"], &audit["findings"]),
        (&true.into(), &1.into(), &Value::Array(Vec::new()))
    );
    let count = |key: &str| audit["slips"][key].as_u64().unwrap();
    assert!(count("exposed") > 10);
    assert_eq!(
        count("total") - count("exposed"),
        audit["hidden_slips"].as_array().unwrap().len() as u64
    );
}
