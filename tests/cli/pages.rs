//! What a page holds, and what it must not. `tools/*.test.js` look at pages in browsers.

use std::fs::read_to_string;

use crate::harness::*;
use crate::replay::recording;

/// Stresses tilesim itself as the solution, and gives the terminal's report and the page.
fn stress(folder: &Folder, problem: &str, solution: &str) -> (String, String) {
    let ran = stress_tilesim(folder, &format!("{problem} --save out"), solution);
    let report = ran.exits(1).to_owned();
    (report, read_to_string(&files_in(&folder.path("out"), "html")[0]).unwrap())
}

fn with_mistake(problem: &str, mistake: &str) -> (String, String) {
    stress(&Folder::new(), problem, &format!("solve {problem} --mistake {mistake}"))
}

/// No three words of code in a row, nor the file's path. Sentences are in strings, and may be there.
#[track_caller]
fn assert_keeps_secret(page: &str, file: &str) {
    let own_parts = [("<body>", "<header>"), ("</main>", "<script>")];
    let parts =
        own_parts.map(|(from, to)| page.split_once(from).unwrap().1.split_once(to).unwrap().0);
    let entities = [("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"), ("\\u003c", "<")];
    let text = entities.iter().fold(parts.concat(), |text, (from, to)| text.replace(from, to));
    assert!(!text.contains("secret") && !text.contains("model.sim"), "the path is in {text}");
    let lines = file.lines().filter(|line| !line.starts_with('#') && !line.contains("given {"));
    for code in lines.flat_map(|line| line.split('"').step_by(2)) {
        for piece in Vec::from_iter(code.split_whitespace()).windows(3).map(|it| it.join(" ")) {
            let is_code = piece.contains(['=', '[', '(', '{', '_', '<', '>', '+'])
                && piece.contains(char::is_alphabetic);
            assert!(!is_code || !text.contains(&piece), "`{piece}` is in {text}");
        }
    }
}

#[test]
#[ignore = "takes over four seconds"]
fn the_page_of_a_failure_holds_nothing_of_the_problems_file() {
    for name in ["atoms", "baby-shark", "die", "discs", "gears", "marbles", "snake", "taxi"] {
        let (file, mistake) =
            (project_text(&format!("problems/{name}.sim")), &mistakes_of(name)[1]);
        let folder = Folder::with(&[("secret/model.sim", &file)]);
        let solution = format!("solve {name} --mistake {mistake}");
        let (_, page) = stress(&folder, "secret/model.sim", &solution);
        assert_has(&page, mistake);
        assert_keeps_secret(&page, &file);
    }
}

/// The words of the move by each rule.
fn parting_moves(report: &str) -> [&str; 2] {
    ["By the right rule:\n", "By yours:\n"]
        .map(|heading| report.split_once(heading).unwrap().1.lines().next().unwrap().trim())
}

#[test]
#[ignore = "takes over four seconds"]
fn a_search_shows_one_step_under_both_rules() {
    for (problem, mistake) in [("2048", "merges-twice"), ("marbles", "red-plugs-hole")] {
        let (report, page) = with_mistake(problem, mistake);
        assert_has(&report, "Both sides here play the line");
        assert_has(&page, "Both sides here play the line");
        let [right, wrong] = parting_moves(&report).map(|words| words.split([';', ':']).nth(1));
        assert_eq!(right, wrong, "{report}");
    }
}

#[test]
#[ignore = "takes over four seconds"]
fn a_mistake_in_the_choosing_shows_how_each_game_ends() {
    for (problem, mistake) in [("marbles", "visited-red-only"), ("pinball", "last-not-best")] {
        let (report, page) = with_mistake(problem, mistake);
        assert_has(&report, "They end differently.");
        assert_eq!(recording(&page)["twin"]["partsAtTheEnd"], true);
    }
}

#[test]
fn where_one_game_is_over_the_others_next_move_is_shown() {
    let (report, _) = with_mistake("snake", "stop-at-last-turn");
    let [right, wrong] = parting_moves(&report);
    assert_has(right, "move 2: hits the wall");
    assert_has(wrong, "there is no move 2");
}

#[cfg(unix)]
#[test]
fn a_leading_space_is_named_and_no_other_output_is_quoted() {
    let finding = |script| {
        hints(&verdict(&stress_shell("board", "--json --runs 30", script), 1), "output-form")
    };
    assert_has(&finding("printf ' '; solve"), "A space stands before the answer");
    let wording = finding("solve | sed 's/$/ turns/'");
    assert_has(&wording, "wording");
    assert!(!wording.contains('`'), "{wording}");
}

/// Numbers from 1 to 1000 with no pattern that would pack well.
fn scattered(count: u64) -> impl Iterator<Item = String> {
    let next = |state: &u64| Some(state * 48_271 % 2_147_483_647);
    std::iter::successors(Some(7), next).take(count as usize).map(|it| (1 + it % 1000).to_string())
}

#[test]
#[ignore = "takes over four seconds"]
fn long_legal_games_are_whole() {
    let mut room = Vec::from_iter(scattered(400));
    (room[180], room[200]) = ("-1".to_owned(), "-1".to_owned());
    let rows = Vec::from_iter(room.chunks(20).map(|row| row.join(" ")));
    for (problem, input, least) in [
        ("dust", format!("20 20 1000\n{}\n", rows.join("\n")), 2000),
        ("conveyor", format!("100 150\n{}\n", Vec::from_iter(scattered(200)).join(" ")), 20_000),
    ] {
        let folder = Folder::new();
        folder.pipe(&format!("solve {problem} --strict --html out.html"), input).exits(0);
        let page = folder.read("out.html");
        let recording = recording(&page);
        assert_eq!(recording["notices"].to_string(), "[]");
        assert!(recording["lastMove"].as_u64().unwrap() >= least, "{}", recording["lastMove"]);
        assert!(page.len() < 2_000_000, "{problem}: {}", page.len());
    }
}

#[test]
fn a_page_of_the_second_release_may_be_replaced() {
    let old = "<!doctype html>\n<html lang=\"en\">\n<head>\n<title>tilesim replay</title>\n";
    let folder = Folder::with(&[("out.html", old)]);
    for _ in 0..2 {
        folder.pipe("run --html out.html", "field 2 2").exits(0);
    }
    assert_has(&folder.read("out.html"), "there is no move to show");
}
