//! The replay file. `tools/replay.test.js` looks at it in a browser.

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
    recording(page)["frames"].as_array().unwrap().len() - 1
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
        (&recording(&page)["world"], &recording(&page)["opening"]),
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
fn a_page_never_replaces_a_file_of_another_kind() {
    let folder = Folder::with(&[("a.sim", "field 2 2")]);
    folder.run("run a.sim --html a.sim").refuses("would-overwrite");
    assert_eq!(folder.read("a.sim"), "field 2 2");
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm install` in tools/"]
fn the_page_works_in_chromium() {
    let ran = finish(
        Command::new("node")
            .arg("--test")
            .arg(project("tools/replay.test.js"))
            .env("TILESIM", TILESIM),
        "",
    );
    assert_has(ran.exits(0), "fail 0");
}
