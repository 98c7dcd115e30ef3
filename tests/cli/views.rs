//! `show` and `trace`.

use crate::harness::*;
use crate::judge::samples;

#[test]
fn a_field_with_two_digit_numbers_and_a_crash() {
    let text = "field 11 3; for x in 1..=11 { deploy x (x % 3 + 1) N }
        command { 10 R 1; 10 F 1; 1 F 0; 10 L 1; 10 F 5; 2 F 1 }; trace; show";
    insta::assert_snapshot!(script(text).exits(0));
}

#[test]
fn a_board_with_every_kind_of_move() {
    let text =
        "board { 0 1 2; 2 0 2; 0 0 0 }; rules { goal = 6; movers = \"bottom\"; max_turns = 2 }
        deploy { 1 1 right; 1 1 up; 2 2 left; 1 1 down; 1 1 left; 1 1 up }; play; trace; show";
    insta::assert_snapshot!(script(text).exits(0));
}

#[test]
fn a_table_with_every_kind_of_move() {
    let text = "pinball { . . 3 .; 10 . . 5; . . 10 .; -1 . . . }; show
        deploy 1 1 right; play; trace; show; deploy 2 2 right; step 2; trace 1";
    insta::assert_snapshot!(script(text).exits(0));
}

#[test]
fn a_huge_world_shows_a_window_around_the_last_move() {
    let ran = script(
        "field 1_000_000_000_000 1_000_000_000_000; deploy 1 7 E; command 1 F 555_555_555_555; show",
    );
    let picture = ran.exits(0);
    assert!(
        picture.lines().count() < 60 && picture.lines().all(|line| line.chars().count() <= 120)
    );
    for part in ["1→", "555555555556", "showing only a window"] {
        assert_has(picture, part);
    }
}

#[test]
fn a_robot_that_a_mistake_puts_outside_is_not_lost() {
    let ran =
        script("field 2 2; deploy 1 1 S; rules { mistake = \"zero-inside\" }; command 1 F; show");
    assert_has(ran.exits(0), "1↓ is outside, on (1, 0)");
}

#[test]
fn tracing_moves_nothing_and_forgets_what_was_taken_back() {
    let ran = script("board 1 9; deploy 1 1 1; step 5; back 2; trace 2; trace 0; print moves");
    let starts: Vec<&str> =
        ran.exits(0).lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(starts, ["move 2", "move 3", "3"]);
}

#[test]
fn solve_traces_the_chosen_case_on_stderr() {
    let (problem, input, answer) = &samples()[1];
    let ran = tilesim(&format!("solve {problem} --trace --case 2"), input);
    assert_eq!(
        (ran.exits(0), &*ran.stderr),
        (*answer, "move 1: robot 1 (L 1) turns left on (1, 1), from north to west\n")
    );
    tilesim(&format!("solve {problem} --trace --case 3"), input).refuses("no-such-case");
    assert_has(&tilesim("solve pinball --trace", "1\n1\n0").stderr, "launched from (1, 1)");
    tilesim("solve pinball --trace", "1\n1\n5").prints("#1 0\n");
}
