//! `stress` on solutions that share no code with the engine.

use std::process::Command;

use serde_json::json;

use crate::harness::*;
use crate::peers::{Dice, baseline, bottom_baseline, compile};

/// Replacements that give a baseline a bug.
pub type Edits = &'static [(&'static str, &'static str)];

const WALL_CRASH: &str =
    "printf(\"Robot %d crashes into the wall\\n\", id);\n                return 0;";
const ROBOT_CRASH: &str =
    "printf(\"Robot %d crashes into robot %d\\n\", id, at(x, y));\n                return 0;";
const ROOMY: (&str, &str) = (
    "return occupant[(size_t)y * (width + 1) + x];",
    "static int cells[300][300]; return cells[y][x];",
);
const WALK: &str = "while (order == 'F' && repeat--) {";

#[rustfmt::skip]
const ROBOTS: &[(&str, Edits)] = &[
    ("north-down", &[("dy[] = {1, 0, -1, 0}", "dy[] = {-1, 0, 1, 0}")]),
    ("xy-swapped", &[ROOMY, ("&robots[id].x, &robots[id].y", "&robots[id].y, &robots[id].x")]),
    ("size-swapped", &[ROOMY, ("&width, &height", "&height, &width")]),
    ("turn-once", &[("(repeat % 4)", "1"), ("+ repeat % 4", "+ 1")]),
    ("turns-mirrored", &[("order == 'L'", "order == 'r' - 32"), ("order == 'R'", "order == 'L'")]),
    ("wall-first", &[(WALK, "if (int x = robot.x + dx[robot.dir] * repeat, y = robot.y + dy[robot.dir] * repeat; order == 'F' && (x < 1 || x > width || y < 1 || y > height)) return !printf(\"Robot %d crashes into the wall\\n\", id);\n while (order == 'F' && repeat--) {")]),
    ("jump", &[(WALK, "if (order == 'F') {"), ("dx[robot.dir]", "dx[robot.dir] * repeat"), ("dy[robot.dir]", "dy[robot.dir] * repeat")]),
    ("ghost", &[("at(robot.x, robot.y) = 0;", "")]),
    ("zero-inside", &[("x < 1", "x < 0"), ("y < 1", "y < 0")]),
    ("last-crash", &[("int main", "char last[99] = \"OK\";\nint main"), (WALL_CRASH, "sprintf(last, \"Robot %d crashes into the wall\", id); break;"), (ROBOT_CRASH, "sprintf(last, \"Robot %d crashes into robot %d\", id, at(x, y)); break;"), ("puts(\"OK\")", "puts(last)")]),
    ("every-crash", &[("int main", "bool crashed;\nint main"), ("return 0;", "crashed = true; break;"), ("puts(\"OK\")", "if (!crashed) puts(\"OK\")")]),
];

const TURN: &str = "== BLUE) piece.dir ^= 1;";
const NOTE_BOUNCE: [(&str, &str); 2] = [
    ("int main", "bool bounced;\nint main"),
    (TURN, "== BLUE) piece.dir ^= 1, bounced = true; else bounced = false;"),
];
const FLIP: &str = "if (color[cell(row, col)] == RED) std::reverse(carried, from.end());";
const BLOCKED: &str = "== BLUE) continue;";

#[rustfmt::skip]
const BOARD: &[(&str, Edits)] = &[
    ("bounce-alone", &[NOTE_BOUNCE[0], NOTE_BOUNCE[1], ("if (color[cell(row, col)] == RED)", "if (bounced) std::rotate(carried, carried + 1, from.end()), carried = from.end() - 1;\n if (color[cell(row, col)] == RED)")]),
    ("end-of-turn", &[("if (to.size() >= 4) {", "}\n for (auto& to : stacks) { if (to.size() >= 4) {")]),
    ("bounce-ignores-red", &[NOTE_BOUNCE[0], NOTE_BOUNCE[1], ("== RED)", "== RED && !bounced)")]),
    ("blocked-red-flips", &[(BLOCKED, "== BLUE) { auto& s = stacks[cell(piece.row, piece.col)]; if (color[cell(piece.row, piece.col)] == RED) std::reverse(std::find(s.begin(), s.end(), id), s.end()); continue; }")]),
    ("blocked-turns-back", &[(BLOCKED, "== BLUE) { piece.dir ^= 1; continue; }")]),
    ("red-flips-all", &[(FLIP, ""), ("from.erase(", "if (color[cell(row, col)] == RED) std::reverse(to.begin(), to.end());\n from.erase(")]),
    ("riders-turn", &[(TURN, "== BLUE) { auto& s = stacks[cell(piece.row, piece.col)]; for (auto it = std::find(s.begin(), s.end(), id); it != s.end(); ++it) pieces[*it].dir ^= 1; }")]),
    ("blue-turn-only", &[(TURN, "== BLUE) { piece.dir ^= 1; continue; }")]),
    ("exactly-four", &[(">= 4", "== 4")]),
    ("all-pieces", &[(">= 4", "== (size_t)count")]),
    ("bottom-only", &[("if (color[cell(piece.row + drow", "if (stacks[cell(piece.row, piece.col)][0] != id) continue;\n if (color[cell(piece.row + drow")]),
    ("riders-move", &[("[0] != id) continue;", "[0] != id) {}")]),
    ("limit-999", &[("turn <= 1000", "turn < 1000")]),
    ("limit-1001", &[("turn <= 1000", "turn <= 1001")]),
];

const IS_WALL: (&str, &str) = (
    "int best = 0;",
    "int best = 0; auto wall = [&](int at) { return at / stride % (size + 1) == 0 || at % stride % (size + 1) == 0; };",
);

#[rustfmt::skip]
const PINBALL: &[(&str, Edits)] = &[
    ("wall-skips-cell", &[IS_WALL, ("if (tile >= 6) at =", "if (wall(at)) dir ^= 2, at += offset[dir], score++;\n else if (tile >= 6) at =")]),
    ("wall-start-goes-on", &[IS_WALL, ("first, score = 0;", "first, score = wall(start + offset[first]); if (score) dir ^= 2;")]),
    ("wall-free", &[IS_WALL, ("score++", "score += !wall(at)")]),
    ("wall-twice", &[IS_WALL, ("score++", "score += 1 + wall(at)")]),
    ("wormhole-in-line", &[("at = pair_sum[tile] - at;", "{ int to = pair_sum[tile] - at; if (to / stride != at / stride && to % stride != at % stride) at = to; }")]),
    ("wormhole-scores", &[("pair_sum[tile] - at;", "pair_sum[tile] - at, score++;")]),
    ("hole-scores-zero", &[("for (int at =", "int at; for (at ="), ("best = std::max", "if (at == start) best = std::max")]),
    ("home-same-heading", &[("at != start &&", "(at != start || dir != first) &&")]),
    ("last-not-best", &[("std::max(best, score)", "score")]),
];

/// Also holds the engine's idea of each mistake to the edited solution, on unrelated inputs.
fn assert_edits_named(problem: &str, table: &[(&str, Edits)]) {
    for mistake in mistakes_of(problem) {
        let (folder, mut dice) = (Folder::new(), Dice::new(2));
        let peer = compile(
            &folder,
            &edited(problem, table.iter().find(|(name, _)| *name == mistake).unwrap().1),
        );
        for seed in 1..=3 {
            let ran = finish(
                folder.command(&format!("stress {problem} --json --seed {seed} --")).arg(&peer),
                "",
            );
            assert_named(problem, &mistake, &verdict(&ran, 1));
        }
        for input in std::iter::repeat_with(|| dice.input(problem)).take(60) {
            let own = folder.pipe(&format!("solve {problem} --mistake {mistake}"), &input);
            if !own.stderr.contains("endless-ball") {
                assert_eq!(
                    own.exits(0),
                    finish(&mut Command::new(&peer), &input).exits(0),
                    "{mistake}:\n{input}"
                );
            }
        }
    }
}

pub fn edited(problem: &str, edits: Edits) -> String {
    let source = if problem == "board-bottom" { bottom_baseline() } else { baseline(problem) };
    edits.iter().fold(source, |source, (old, new)| {
        assert_has(&source, old);
        source.replace(old, new)
    })
}

#[test]
#[ignore = "needs g++"]
fn edited_robots_and_pinball_baselines_are_named() {
    assert_edits_named("robots", ROBOTS);
    assert_edits_named("pinball", PINBALL);
}

#[test]
#[ignore = "needs g++"]
fn edited_board_baselines_are_named() {
    assert_edits_named("board", BOARD);
    assert_edits_named("board-bottom", BOARD);
}

#[test]
#[ignore = "needs g++"]
fn the_baselines_pass() {
    for problem in ["robots", "board", "board-bottom", "pinball"] {
        stress_file(problem, "my 풀이.cpp", edited(problem, &[]), "", 0);
    }
}

#[test]
#[ignore = "needs g++"]
fn bugs_outside_the_list_are_found_and_left_unnamed() {
    #[rustfmt::skip]
    let bugs: &[(&str, Edits)] = &[
        ("robots", &[("id, at(x, y));", "id, at(x, y) % 10);")]),
        ("robots", &[("x > width", "x > width || x >= 100")]),
        ("robots", &[("x < 1", "x < 0")]),
        ("robots", &[("+ repeat % 4", "+ 1")]),
        ("board", &[("turn <= 1000", "turn <= 998")]),
        ("board", &[("turn <= 1000", "turn <= 1002")]),
        ("board-bottom", &[("turn <= 1000", "turn <= 100")]),
        ("board", &[(">= 4", "== 4 || to.size() == 5")]),
        ("board", &[NOTE_BOUNCE[0], NOTE_BOUNCE[1], ("== RED)", "== RED && !(bounced && piece.dir == 2))")]),
        ("board", &[NOTE_BOUNCE[0], NOTE_BOUNCE[1], ("== RED)", "== RED && !(bounced && piece.dir != 2))")]),
        ("board", &[NOTE_BOUNCE[0], NOTE_BOUNCE[1], ("== RED)", "== RED && !(bounced && turn <= 10))")]),
        ("board", &[("id < count; id++) {\n            Piece& piece = pieces[id];\n            if", "id < count && id < 9; id++) {\n Piece& piece = pieces[id];\n if")]),
        ("pinball", &[("if (tile >= 6) at =", "if (tile == 10) {} else if (tile >= 6) at =")]),
        ("pinball", &[IS_WALL, ("score++", "score += !wall(at) || at > stride")]),
        ("pinball", &[("{1, 3, 0, 2}", "{1, 3, 0, 1}"), ("at != start &&", "score < 9999 && at != start &&")]),
        ("pinball", &[("int best = 0;", "signed char best = 0;"), ("std::max(best, score)", "std::max<int>(best, score)")]),
    ];
    for (problem, edits) in bugs {
        let folder = Folder::new();
        let mut command = folder.command(&format!("stress {problem} --json --runs 1000 --"));
        let report =
            verdict(&finish(command.arg(compile(&folder, &edited(problem, edits))), ""), 1);
        assert_eq!(
            (&report["verdict"], &report["mistakes"]),
            (&json!("WA"), &json!([])),
            "{edits:?}"
        );
        tilesim(&format!("solve {problem} --strict"), report["input"].as_str().unwrap())
            .prints(report["expected"].as_str().unwrap());
    }
}

#[test]
#[ignore = "needs g++"]
fn a_bug_that_needs_two_cases_keeps_two() {
    let report = stress_file(
        "pinball",
        "a.cpp",
        edited("pinball", &[("int best = 0;", "static int best = 0;")]),
        "",
        1,
    );
    let input = report["input"].as_str().unwrap();
    assert_eq!((input.lines().next(), input.lines().count()), (Some("2"), 13), "{input}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_files_are_taken_as_students_have_them() {
    let reads_file = edited(
        "board",
        &[("int size, count;", "freopen(\"input.txt\", \"r\", stdin); int size, count;")],
    );
    stress_file(
        "board",
        "a.cpp",
        [b"\xef\xbb\xbf// \xc5\xa9\xb1\xe2\r\n", reads_file.as_bytes()].concat(),
        "--runs 30 --reads input.txt",
        0,
    );
    let deep = "#include <stdio.h>\nint f(int n) { volatile char a[999]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }\nint main() { printf(\"%d\", f(100000)); }";
    assert_eq!(stress_file("robots", "deep.c", deep, "", 1)["actual"], "100000");
    assert_eq!(
        stress_file("robots", "a.c", "int main( {", "", 2),
        json!({ "verdict": "CE", "runs": 0, "seed": 0, "hints": [] })
    );
}

#[test]
#[ignore = "needs g++"]
fn a_long_compile_error_is_shown_from_its_start() {
    let source = format!(
        "#include <iostream>\nstruct P {{}};\nint main() {{ oops;\n{} }}",
        "std::cout << P{};\n".repeat(9)
    );
    let ran = Folder::with(&[("a.cpp", &source)]).run("stress board a.cpp");
    assert_has(ran.exits(2), "CE");
    assert_has(&ran.stderr, "oops");
}

#[test]
#[ignore = "takes over four seconds"]
fn a_rust_file_is_compiled() {
    let report = stress_file("robots", "my solution.rs", "fn main() { println!(\"OK\") }", "", 1);
    assert_eq!(
        (&report["verdict"], &report["actual"], &report["mistakes"]),
        (&json!("WA"), &json!("OK\n"), &json!([]))
    );
    assert_eq!(
        report["input"].as_str().unwrap().lines().take(2).collect::<Vec<_>>(),
        ["1 1", "1 1"]
    );
}

pub const JAVA: &str = r#"package 백준.week1;
import java.util.*;
/* public class Wrong { */ class Robot { int x, y, dir; String brace = "}"; }
public final class 풀이 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt(), height = in.nextInt(), count = in.nextInt(), commands = in.nextInt();
        int[][] field = new int[102][102];
        Robot[] robots = new Robot[count + 1];
        for (int id = 1; id <= count; id++) {
            Robot robot = robots[id] = new Robot();
            field[robot.x = in.nextInt()][robot.y = in.nextInt()] = id;
            robot.dir = "NESW".indexOf(in.next());
        }
        while (commands-- > 0) {
            int id = in.nextInt(); Robot robot = robots[id]; String order = in.next();
            for (int left = in.nextInt(); left > 0; left--) {
                if (!order.equals("F")) { robot.dir = (robot.dir + (order.equals("L") ? 1 : 3)) % 4; continue; }
                field[robot.x][robot.y] = 0;
                robot.x += new int[] {0, 1, 0, -1}[robot.dir]; robot.y += new int[] {1, 0, -1, 0}[robot.dir];
                boolean out = robot.x < 1 || robot.y < 1 || robot.x > width || robot.y > height;
                if (out || field[robot.x][robot.y] > 0) {
                    System.out.println("Robot " + id + " crashes into " + (out ? "the wall" : "robot " + field[robot.x][robot.y]));
                    return;
                }
                field[robot.x][robot.y] = id;
            }
        }
        System.out.println("OK");
    }
}"#;

#[test]
#[ignore = "needs a JDK"]
fn java_files_are_taken_as_students_have_them() {
    assert_named(
        "robots",
        "turns-mirrored",
        &stress_file("robots", "src dir/2174 로봇.java", format!("\u{feff}{JAVA}"), "", 1),
    );
    let plain = crate::languages::java_robots().replace("class Main", "class Solution");
    stress_file(
        "robots",
        "Main.java",
        [b"// \xc5\xa9\xb1\xe2\r\n", plain.as_bytes()].concat(),
        "--runs 6",
        0,
    );
}

pub const SLOW_PINBALL: &str = "# -*- coding: cp949 -*-
import sys
def roll(t, n, start, d, holes):
    r, c, score = *start, 0
    while True:
        r += (-1, 0, 1, 0)[d]; c += (0, -1, 0, 1)[d]
        tile = t[r][c] if 0 <= r < n and 0 <= c < n else 5
        if (r, c) == start or tile == -1: return score
        if tile > 5: r, c = next(cell for cell in holes[tile] if cell != (r, c))
        elif tile: d = int('20313201130223102301'[4 * tile - 4 + d]); score += 1
for case in range(1, int(input()) + 1):
    n = int(input()); t = [list(map(int, input().split())) for _ in range(n)]
    cells = {k: [(r, c) for r in range(n) for c in range(n) if t[r][c] == k] for k in range(11)}
    print('debugging', file=sys.stderr)
    print(f'#{case}', max(roll(t, n, start, d, cells) for start in cells[0] for d in range(4)), end=' \\r\\n')
";

#[test]
#[ignore = "needs Python"]
fn a_right_but_slow_python_solution_passes_and_a_recursive_one_does_not() {
    stress_file(
        "pinball",
        "slow.py",
        [SLOW_PINBALL.as_bytes(), b"# \xc5\xa9\xb1\xe2"].concat(),
        "",
        0,
    );
    let recursive = SLOW_PINBALL.replace(
        "d, holes):\n    r, c, score = *start, 0\n    while True:",
        "d, holes, at=None, score=0):\n    r, c = at or start\n    if True:",
    );
    let recursive = recursive.replace(
        "score += 1\n",
        "score += 1\n        return roll(t, n, start, d, holes, (r, c), score)\n",
    );
    assert_eq!(stress_file("pinball", "deep.py", recursive, "", 1)["verdict"], "RE");
}

#[test]
#[ignore = "needs Python"]
fn each_way_to_fail_has_its_verdict() {
    for (source, expected) in [
        ("while True: pass", "TLE"),
        ("while True: print('x' * 999)", "OLE"),
        ("import sys\nwhile True: sys.stderr.write('x' * 999)", "TLE"),
        ("print('OK'); raise SystemExit(3)", "RE"),
        ("import os; os.abort()", "RE"),
    ] {
        let report = stress_file("robots", "a.py", source, "--timeout 1", 1);
        assert_eq!((&report["verdict"], &report["mistakes"]), (&json!(expected), &json!([])));
    }
    assert_eq!(stress_file("robots", "a.py", "print(", "", 2)["verdict"], "CE");
}

#[test]
#[ignore = "needs Python"]
fn a_command_with_reads_finds_its_files_and_leaves_the_users_input_alone() {
    let solution = project_text("examples/wrong_board.py");
    let folder = Folder::with(&[
        ("sol.py", &format!("import sys; sys.stdin = open('input.txt')\n{solution}")),
        ("input.txt", "mine"),
    ]);
    assert_named(
        "board",
        "bounce-alone",
        &verdict(
            &folder.run(&format!("stress board --json --reads input.txt -- {PYTHON} sol.py")),
            1,
        ),
    );
    assert_eq!(folder.read("input.txt"), "mine");
    let ran = folder.run("stress board sol.py");
    assert_has(ran.exits(1), "the mistake bounce-alone");
}
