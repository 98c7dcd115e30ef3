//! The games, as scripts meet them.

use crate::harness::*;

#[test]
fn a_piece_that_bounces_off_blue_carries_its_riders() {
    let setup = "board { 0 0 0 2 }; deploy { 1 2 right; 1 3 right }; step 2";
    script(&format!("{setup}; print stack(1, 2), piece(1).dir, piece(2).dir"))
        .prints("[2, 1] E W\n");
}

#[test]
fn a_stack_of_four_ends_the_game_in_mid_turn() {
    let setup = "board 4 4; deploy { 2 1 right; 1 2 down; 3 2 up; 4 4 up; 2 1 down }";
    script(&format!("{setup}; play; print result, moves, over, stack(2, 2)"))
        .prints("1 3 true [1, 5, 2, 3]\n");
}

#[test]
fn a_ball_launched_at_the_wall_from_an_edge_cell_scores_one_and_is_home() {
    script("pinball 3 3; deploy 1 2 up; step; print score, over, ball")
        .prints("1 true {row: 1, col: 2, dir: S}\n");
}

#[test]
fn a_robot_in_the_way_is_hit_before_the_wall() {
    script("field 5 1; deploy { 1 1 E; 4 1 N }; command 1 F 100")
        .prints("Robot 1 crashes into robot 2\n");
}

#[test]
fn only_a_script_that_says_nothing_gets_its_answer() {
    assert_outputs(&[
        ("field 2 2", "OK"),
        ("field 2 2; board 2 2", "-1"),
        ("pinball { 5 }", "0"),
        ("let x = 1", ""),
        ("field 2 2; expect true", ""),
        ("field 2 2; trace", ""),
        ("field 2 2; test \"t\" { }", ""),
        ("field 2 2; if false { print 1 }", "OK"),
    ]);
}

#[test]
fn a_field_takes_commands_back_and_makes_them_again() {
    let field = "field 3 3; deploy 1 1 N; command { 1 F; 1 R; 1 F 9; 1 L 0 }";
    assert_outputs(&[
        (
            &format!("{field}; print moves, over, crashed, robot(1)"),
            "4 true true {x: 3, y: 2, dir: E}",
        ),
        (
            &format!("{field}; back 2; print result, over; play; print result"),
            "OK false|Robot 1 crashes into the wall",
        ),
        (
            &format!("{field}; back 3; command 1 L; step 5; print moves; print input"),
            "2|3 3|1 2|1 1 N|1 F 1|1 L 1",
        ),
        (&format!("{field}; back 3; print input"), "3 3|1 1|1 1 N|1 F 1"),
        (
            &format!("{field}; rewind; deploy 2 2 S; play; print result, count"),
            "Robot 1 crashes into robot 2 2",
        ),
        (&format!("{field}; back 99; play 2; print moves"), "2"),
        (
            &format!(
                "{field}; back; rules {{ mistake = \"turns-mirrored\" }}; print moves, robot(1).dir"
            ),
            "3 W",
        ),
    ]);
    assert_refusals(&[
        (&format!("{field}; command 2 F"), "no-such-number"),
        (&format!("{field}; back -1"), "negative"),
    ]);
}

#[test]
fn a_huge_field_takes_any_count() {
    let field = "field 1_000_000_000_000 1_000_000_000_000; deploy 1 1 N";
    let commands = "command 1 R 9223372036854775805; command 1 F 9223372036854775807";
    script(&format!("{field}; {commands}; print robot(1), width"))
        .prints("{x: 1000000000000, y: 1, dir: E} 1000000000000\n");
}

#[test]
fn a_board_counts_turns_and_moves() {
    let board = "board 2 5; deploy { 1 1 1; 2 1 right; 2 5 up }";
    assert_outputs(&[
        (
            &format!(
                "{board}; print turn, count, width, height; step 4; print turn; play 1; print moves, turn"
            ),
            "0 3 5 2|2|6 2",
        ),
        (&format!("{board}; step; play 0; print moves; play 2; print moves"), "1|6"),
        (
            &format!("{board}; play; print turn, moves, over, result; step; print moves"),
            "1000 3000 true -1|3000",
        ),
        (
            &format!("{board}; step 2; rules {{ max_turns = 3 }}; print moves; play; print moves"),
            "0|9",
        ),
        (&format!("{board}; print result; rules {{ goal = 2 }}; print result > 0"), "-1|true"),
        (
            &format!("{board}; set {{ 1 2 blue; 1 3 1 }}; step; print piece(1), tile(1, 3) == red"),
            "{row: 1, col: 1, dir: W} true",
        ),
        ("board 2 2; print over, result, stack(1, 1)", "true -1 []"),
        (
            "board 2 2; rules { goal = 2 }; board 2 2; deploy { 1 1 1; 1 1 3 }; print input; print result",
            "2 2|0 0|0 0|1 1 1|1 1 3|-1",
        ),
    ]);
}

#[test]
fn the_edge_cell_acts_again_after_a_wall_hit() {
    assert_outputs(&[
        (
            "pinball { 2 .; . . }; deploy 2 1 up; step 3; print score, ball",
            "2 {row: 1, col: 2, dir: W}",
        ),
        (
            "pinball { . 4 }; deploy 1 1 right; step 2; print score, ball",
            "3 {row: 1, col: 2, dir: W}",
        ),
        (
            "pinball { . 6 . 6 }; deploy 1 1 right; step 2; print score, ball",
            "1 {row: 1, col: 2, dir: W}",
        ),
    ]);
}

#[test]
fn a_table_has_one_ball_and_ties_go_to_the_first_start() {
    assert_outputs(&[
        ("pinball 3 3; best; print ball, result", "{row: 1, col: 1, dir: N} 1"),
        (
            "pinball { -1 . -1 }; print result, score, moves; deploy 1 2 left; print result",
            "1 0 0|0",
        ),
        ("pinball 3 3; deploy 2 2 up; play; deploy 1 1 down; print moves, ball.row", "0 1"),
        (
            "pinball 2 2; set 1 1 6; set 2 2 6; set 1 2 hole; print input; print result",
            "2|6 -1|0 6|1",
        ),
    ]);
    assert_refusals(&[
        ("pinball 2 2; step", "no-ball"),
        ("pinball 2 2; print over", "no-ball"),
        ("pinball 2 2; print ball", "no-ball"),
        ("pinball 2 2; deploy 1 1 1", "wrong-type"),
        ("pinball 2 2; best; step; set 2 2 5", "already-moved"),
        ("pinball 2 2; set 1 1 6; print result", "unpaired-wormhole"),
        (
            "pinball 1 1; rules { mistake = \"wall-skips-cell\" }; deploy 1 1 up; play",
            "endless-ball",
        ),
    ]);
}

#[test]
fn words_of_another_game_are_refused() {
    for words in [
        "field 2 2; print turn",
        "field 2 2; set 1 1 0",
        "board 2 2; best",
        "board 2 2; print score",
        "pinball 2 2; print count",
    ] {
        script(words).refuses("wrong-world");
    }
}

#[test]
fn load_reads_a_case_relative_to_the_script() {
    let folder = Folder::with(&[
        ("a/two.in", "2\n2 2\n1 1\n1 1 N\n1 F 1\n2 2\n1 1\n1 1 N\n1 F 2\n"),
        (
            "a/b/main.sim",
            "for case in 1..=2 { load \"poj2632\" \"../two.in\" case; print moves, result }",
        ),
    ]);
    folder.run("a/b/main.sim").prints("1 OK\n1 Robot 1 crashes into the wall\n");
    folder.pipe("run -", "load \"robots-multi\" \"a/two.in\"").prints("OK\n");
}

#[test]
fn check_tries_literal_rules_and_tiles() {
    for (text, code, words) in [
        ("rules { mistake = \"nope\" }", "unknown-mistake", "`nope`"),
        ("board 2 2; rules { mistake = \"ghost\" }", "unknown-mistake", "`bounce-alone`"),
        ("field 2 2; rules { goal = 3 }", "bad-rule", "a field has no rule"),
        ("board 2 2; rules { goal = 1 }", "bad-rule", "at least 2"),
        ("rules { movers = \"top\" }", "bad-rule", "bottom"),
        ("field 3 3; set 1 1 77", "wrong-world", "this world is a field"),
    ] {
        assert_has(tilesim("check", text).refuses(code), words);
        let unreached = format!("print 1; if false {{ {text} }}");
        assert_has(&tilesim("check", &unreached).stderr, &format!("warning[{code}]"));
        assert_eq!(script(&unreached).exits(0), "1\n");
    }
    assert_has(tilesim("check", "fn f() { set 1 1 77 }").refuses("bad-tile"), "no world has");
    script("fn f() { board 2 2; return 1 }; field 2 2; set f() 1 1; print tile(1, 1)")
        .prints("1\n");
}
