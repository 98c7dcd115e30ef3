//! Looking into a problem's rules from a test, the REPL and `solve`.

use crate::harness::*;

const COUNTER: &str = r#"problem "counter"
input { n in 1..=9 }

let total = 0
observe "the total so far" total

game {
  for i in 1..=n {
    add(i)
    output i, total
    tell "adds {i}"
  }
}

rule add(i) "each number is added once" {
  print "adding", i
  total += weight(i)

  mistake "twice" "each number is added twice" before { total += i }
  example { 2 } gives ["1 1", "2 3"]
}

rule weight(i) "3 counts double" { if i == 3 { 6 } else { i } }
"#;

fn repl(lines: &str) -> Ran {
    Folder::with(&[("c.sim", COUNTER)]).pipe("repl c.sim", format!("given {{ 4 }}\n{lines}"))
}

#[test]
fn a_game_writes_its_lines_as_it_goes_and_shows_its_observations() {
    let folder = Folder::with(&[("c.sim", COUNTER)]);
    folder.pipe("solve c.sim", "3").prints("1 1\n2 3\n3 9\n");
    folder.pipe("solve c.sim --mistake twice", "2").prints("1 2\n2 6\n");
    let traced = folder.pipe("solve c.sim --trace --pictures", "2");
    assert_has(&traced.stderr, "the total so far: 3");
    assert_has(folder.run("test --mistakes c.sim").exits(0), "each number is added once ... ok");
}

#[test]
fn variables_are_read_and_rules_are_called_without_changing_the_game() {
    let ran = repl("step 2\ntotal\nweight(3)\n_ + 1\nadd(5)\ntotal");
    assert_eq!(ran.exits(0), "adding 1\nadding 2\n3\n6\n7\nadding 5\n{total: 8}\n3\n");
    repl("total = 5").refuses("read-only");
}

#[test]
fn play_goes_on_until_a_condition_holds_or_a_rule_acts() {
    let ran = repl("play until total > 3\nmoves\nacts()[1]\n:rules");
    assert_has(ran.exits(0), "adding 3\n3\n{rule: \"weight\", arguments: [3], value: 6}\n");
    assert_has(&(ran.stdout + &ran.stderr), "weight(3)");
    assert_has(repl("play until weight\nmoves").exits(0), "adding 1\n1\n");
    assert_has(&repl("play until total < 0").stderr, "error[never-holds]");
}

#[test]
fn a_rule_that_is_defined_again_plays_the_same_input_to_the_same_move() {
    let ran = repl(
        "step 3\nrule weight(i) \"all count 1\" { 1 }\nprint moves, total\n:reload\nprint moves, total",
    );
    assert!(ran.exits(0).contains("\n3 3\n") && ran.stdout.ends_with("3 9\n"), "{ran:?}");
}

#[test]
fn vars_lists_both_kinds_and_exit_needs_no_colon() {
    let ran = repl("let mine = 7\n:vars\nexit\nprint 1 / 0");
    let shown = ran.exits(0).to_owned() + &ran.stderr;
    ["mine = 7", "total = 0", "n = 4"].iter().for_each(|line| assert_has(&shown, line));
}

#[test]
fn a_test_calls_the_rules_of_its_own_file() {
    let test =
        "test \"t\" { given { 3 }; play until total == 3; expect weight(3) == 6 and moves == 2 }";
    let folder = Folder::with(&[("c.sim", &format!("{COUNTER}{test}"))]);
    assert_has(folder.run("test c.sim").exits(0), "2 passed");
}
