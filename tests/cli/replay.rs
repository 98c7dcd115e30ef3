//! The replay file. `tools/*.test.js` look at it in a browser.

use std::process::Command;

use serde_json::Value;

use crate::harness::*;
use crate::judge::samples;

pub fn recording(page: &str) -> Value {
    let data =
        page.split_once("type=\"application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    serde_json::from_str(data).unwrap()
}

fn page_of(text: &str, code: i32) -> String {
    let folder = Folder::new();
    folder.pipe("run --html out.html", text).exits(code);
    folder.read("out.html")
}

fn moves(page: &str) -> usize {
    let recording = recording(page);
    let [first, last] = ["firstMove", "lastMove"].map(|name| recording[name].as_u64().unwrap());
    (last - first) as usize
}

#[test]
fn the_last_world_is_played_to_its_end() {
    assert_eq!(
        moves(&page_of("board 2 2; field 3 3; deploy 1 1 N; command { 1 F; 1 F }; back", 0)),
        2
    );
    assert_eq!(moves(&page_of("pinball { 2 .; . . }", 0)), 5);
    assert_eq!(moves(&page_of("pinball { 5 }", 0)), 0);
    tilesim("run --html out.html", "let x = 1").refuses("no-world");
}

#[test]
fn a_failed_expect_gives_its_own_world_opened_where_it_failed() {
    let page = page_of(
        "field 2 2; test \"t\" { board 1 9; deploy 1 1 1; step 3; expect false }; pinball 2 2",
        1,
    );
    assert_eq!(
        (&recording(&page)["world"]["en"], &recording(&page)["opening"]),
        (&"board".into(), &3.into())
    );
}

#[test]
fn a_board_of_1000_turns_stays_under_2_mb() {
    for (pieces, is_whole) in [(10, true), (200, false)] {
        let page = page_of(
            &format!(
                "board 12 12; rules {{ goal = 999 }}; repeat {pieces} {{ deploy random(1, 12) random(1, 12) random(1, 4) }}"
            ),
            0,
        );
        assert!(page.len() < 2_000_000, "{}", page.len());
        assert_eq!(
            (moves(&page) == 1000 * pieces, page.contains("only the last")),
            (is_whole, !is_whole)
        );
    }
}

#[test]
#[ignore = "takes over four seconds"]
fn a_page_stays_under_2_mb_and_says_what_it_drops() {
    let commands = "field 9 9; deploy 1 1 N\n".to_owned() + &"command 1 L # <<<<\n".repeat(70_000);
    let crowd = |pieces, turns| {
        format!(
            "board 128 128; rules {{ goal = 999999; max_turns = {turns} }}
             repeat {pieces} {{ deploy random(1, 128) random(1, 128) random(1, 4) }}"
        )
    };
    for (script, notice) in [
        (commands, "the script is too long to show whole"),
        (crowd(20_000, 3), "only the last"),
        (crowd(100_000, 1), "no piece is drawn or listed"),
    ] {
        let page = page_of(&script, 0);
        assert!(page.len() < 2_000_000, "{notice}: {}", page.len());
        assert_has(&recording(&page)["notices"].to_string(), notice);
    }
}

#[test]
fn a_game_without_an_end_still_gets_a_page() {
    let page =
        page_of("pinball 1 1; rules { mistake = \"wall-skips-cell\" }; deploy 1 1 up; print", 0);
    assert_has(&page, "had not ended");
}

#[test]
fn solve_writes_the_chosen_case_of_every_problem() {
    let folder = Folder::new();
    for (problem, input, answer) in samples() {
        folder.pipe(&format!("solve {problem} --html out.html"), input).prints(answer);
        assert!(moves(&folder.read("out.html")) > 1);
    }
    folder.pipe("solve robots-multi --html out.html --case 2", &samples()[1].1).exits(0);
    assert_eq!(moves(&folder.read("out.html")), 1);
}

#[test]
fn stress_saves_the_whole_of_a_long_game() {
    let folder = Folder::new();
    stress_own(&folder, "board", "--save out", "limit-999").exits(1);
    let page = std::fs::read_to_string(&files_in(&folder.path("out"), "html")[0]).unwrap();
    assert_eq!(recording(&page)["firstMove"], 0);
    assert!(moves(&page) > 999 * 4, "{}", moves(&page));
}

#[test]
fn a_page_never_replaces_a_file_of_another_kind() {
    let folder = Folder::with(&[("a.sim", "field 2 2")]);
    folder.run("run a.sim --html a.sim").refuses("would-overwrite");
    assert_eq!(folder.read("a.sim"), "field 2 2");
}

#[test]
#[ignore = "needs Chromium, Firefox, Node.js and `npm install` in tools/"]
fn the_page_works_in_browsers() {
    let mut tests = files_in(&project("tools"), "js");
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    let ran =
        finish(Command::new("node").arg("--test").args(tests).env("TILESIM", executable()), "");
    assert_has(ran.exits(0), "fail 0");
}

#[test]
fn the_page_of_a_failed_check_says_what_failed() {
    let page = page_of("field 2 2\nexpect result == \"<b>\"", 1);
    let banner = page.split_once("id=\"failure\"").unwrap().1.split_once("</section>").unwrap().0;
    assert_has(banner, "Line 2, ");
    assert_has(banner, "&lt;b&gt;");
    assert!(!page_of("field 2 2", 0).contains("id=\"failure\""));
}
