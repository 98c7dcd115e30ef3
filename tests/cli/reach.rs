//! Inputs reach their limits under any guarantees, or else that is said.

use std::collections::BTreeSet;

use crate::harness::*;

fn problem(input: &str, rest: &str) -> Folder {
    Folder::with_problem(&format!("input {{\n{input}\n}}\n{rest}"))
}

fn first_number(text: &str) -> u64 {
    text.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
#[ignore = "takes over four seconds"]
fn shapes_that_may_not_overlap_reach_their_greatest_number() {
    let input = r#"k in 1..=30, n in 3..=40
        mats[k] { at in cells(n, n), w in 1..=n - at.col + 1 }
        require len(set(covered(mats))) == len(covered(mats)), "no two overlap""#;
    let rest = "fn covered(those) { [mat.at + E * i for mat in those for i in 0..mat.w] }
        game { answer len(covered(mats)) }";
    let suite = problem(input, rest).suite("p.sim");
    assert_eq!(suite.iter().map(|(input, _)| first_number(input)).max(), Some(30));
}

#[test]
#[ignore = "takes over four seconds"]
fn a_snake_goes_on_for_nearly_as_long_as_its_timetable_can() {
    let longest = Folder::new().suite("snake").iter().map(|(_, answer)| first_number(answer)).max();
    assert!(longest > Some(9000), "{longest:?}");
}

#[test]
fn an_end_that_no_input_comes_near_fails_the_audit_unless_the_file_says_so() {
    let input = "k in 1..=100\nxs[k] in 1..=20 distinct";
    let audit = verdict(&problem(input, "").run("audit p.sim --json"), 1);
    assert_eq!(audit["findings"][0]["code"], "unreached");
    problem(&input.replace("100", "100 reaching 1..=20"), "").run("audit p.sim").exits(0);
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn a_pass_says_what_was_never_reached() {
    let folder = problem("k in 1..=100\nxs[k] in 1..=20 distinct", "game { answer k }");
    let report = verdict(&folder.run("stress p.sim --json -- head -n 1"), 0);
    assert_has(&hints(&report, "unreached"), "`k` near 100");
}

#[test]
fn an_aim_builds_what_chance_would_never_draw() {
    let input = "n in 30..=40\nxs[n] in 1..=n\nrequire sorted(xs) == 1..=n, \"each stands once\"";
    let folder = problem(input, "aim \"mixed\" { xs = shuffle(1..=n) }\ngame { answer xs[0] }");
    let made = folder.run("gen p.sim");
    folder.pipe("solve p.sim --strict", made.exits(0)).exits(0);
}

#[test]
fn inputs_may_have_empty_lines_records_on_one_line_and_grids_from_0() {
    let input = "k in 0..=3\npoints[k] { x in 0..2, y in 0..2 } inline\ng[0..2, 0..2] in 0..=9";
    let folder = problem(input, "game { answer sum([g[it.x, it.y] for it in points]), g[0, 0] }");
    folder.pipe("solve p.sim --strict", "2\n0 1 1 1\n1 2\n3 4\n").prints("6 1\n");
    folder.pipe("solve p.sim --strict", "0\n\n1 2\n3 4\n").prints("0 1\n");
    for seed in 0..10 {
        assert_eq!(folder.run(&format!("gen p.sim --seed {seed}")).exits(0).lines().count(), 4);
    }
}

#[test]
fn a_record_may_look_at_the_earlier_ones() {
    let input = "k in 1..=9\nseats[k] { at in (1..=9) - [it.at for it in seats], age in 1..=5 }";
    let folder = problem(input, "game { answer k }");
    folder.pipe("solve p.sim", "2\n3 1\n4 1\n").prints("2\n");
    folder.pipe("solve p.sim", "2\n3 1\n3 1\n").refuses("bad-value");
    for seed in 0..10 {
        let made = folder.run(&format!("gen p.sim --seed {seed}"));
        folder.pipe("solve p.sim --strict", made.exits(0)).exits(0);
    }
}

#[test]
fn a_word_has_any_length_of_its_range() {
    let input = "n in 1..=5\nwords[n] { word[2..=4] in \"ab\" }";
    let folder = problem(input, "game { answer [len(word) for word in words] }");
    folder.pipe("solve p.sim --strict", "2\r\nab \r\nbbba\r\n").prints("2\n4\n");
    assert_has(folder.pipe("solve p.sim --strict", "1\nababa\n").refuses("judge-limit"), "length");
    folder.pipe("solve p.sim", "2\nab\n").refuses("cut-off");
    let suite = folder.suite("p.sim");
    let lengths = suite.iter().flat_map(|(input, _)| input.lines().skip(1).map(str::len));
    assert_eq!(BTreeSet::from_iter(lengths), BTreeSet::from([2, 3, 4]));
}
