//! The reader finds an input's `some`s. At these sizes, reading once for each guess would not end.

use crate::harness::*;

fn problem(input: &str, answer: &str) -> Folder {
    Folder::with_problem(&format!(
        "input {{ {input} }}\nfn twice(x) {{ 2 * x }}\ngame {{ answer {answer} }}"
    ))
}

#[track_caller]
fn assert_finds(input: &str, answer: &str, text: &str, found: &str) {
    let folder = problem(input, answer);
    for command in ["solve p.sim", "solve p.sim --strict"] {
        folder.pipe(command, text).prints(&format!("{found}\n"));
    }
}

/// Its side, and then rows of dots but for some cells.
fn room(side: usize, marks: &[(usize, usize, u8)]) -> String {
    let mut rows = vec![vec![b'.'; side]; side];
    marks.iter().for_each(|&(row, col, mark)| rows[row - 1][col - 1] = mark);
    format!("{side}\n{}\n", String::from_utf8(rows.join(&b'\n')).unwrap())
}

#[test]
fn a_value_is_found_however_long_its_range() {
    assert_finds("some k in 1..=30000; a in [2 * k]", "k", "40002", "20001");
    let range = "some k in 1..=1_000_000_000_000";
    for (lines, text) in [
        ("a in [twice(k)]", "1975308642"),
        ("a in [5 - k]", "-987654316"),
        ("let b = k + 1; a in b - 1..=b", "987654322"),
        ("a in 1..=1_000_000_000_000; require a == 3 * k, \"thrice\"", "2962962963"),
        ("xs[3] in 1..=k", "5 987654321 77"),
        ("rs[2] { a in 1..=9, b in a..=k }", "1 7\n2 987654321"),
        ("xs[2] in 0..=0 with k on 1", "0 987654321"),
        ("xs[2] in 0..=0 with one k", "987654321 0"),
        ("d in [k: N]", "987654321"),
    ] {
        assert_finds(&format!("{range}; {lines}"), "k", text, "987654321");
    }
    assert_finds("some k in 1..=99999; a in [k * 7919 % 100003]", "k", "11203", "87654");
}

#[test]
fn several_are_found_apart_or_together() {
    let three = "some p in 1..=30000; some q in 1..=30000; some r in 1..=30000";
    let (apart, together) =
        ("c in [r], a in [p], b in [q]", "a in [(p * 100000 + q) * 100000 + r]");
    for (lines, text) in [(apart, "29003 29001 29002"), (together, "290012900229003")] {
        assert_finds(&format!("{three}; {lines}"), "\"{p} {q} {r}\"", text, "29001 29002 29003");
    }
    assert_finds(
        "some p in 2..=30000; some q in 2..=30000; a in [p * q]",
        "p",
        "100160063",
        "10007",
    );
    let many =
        String::from_iter((0..40).map(|at| format!("some k{at} in 1..=9; a{at} in [k{at}]; ")));
    assert_finds(&many, "k0 + k39", &"8\n".repeat(40), "16");
}

#[test]
#[ignore = "takes over four seconds"]
fn a_door_is_found_in_a_large_room() {
    let (one, two) = (room(700, &[(699, 1, b'D')]), room(700, &[(698, 5, b'D'), (699, 1, b'E')]));
    for (somes, clauses, answer, text, found) in [
        ("some row in 1..=n", "with \"D\" on (row, 1)", "row", &one, "699"),
        ("some at in cells(n, n)", "with \"D\" on at", "at", &one, "(699, 1)"),
        ("some r in 1..=n; some c in 1..=n", "with \"D\" on (r, c)", "(r, c)", &one, "(699, 1)"),
        (
            "some e in cells(n, n); some d in cells(n, n)",
            "with \"D\" on d with \"E\" on e",
            "\"{d} {e}\"",
            &two,
            "(698, 5) (699, 1)",
        ),
    ] {
        let input = format!("n in 1..=1000; {somes}; g[n, n] in \".#\" {clauses}");
        assert_finds(&input, answer, text, found);
    }
}

#[test]
fn a_size_is_told_by_the_ends_of_lines() {
    assert_finds("some k in 1..=99999; xs[k] in 1..=9", "k", &"7 ".repeat(30_000), "30000");
    assert_finds("some k in 1..=99999; rs[k] { a in 1..=9 }", "k", &"7\n".repeat(30_000), "30000");
    assert_finds("some n in 1..=99; g[n, n] in \".#\"", "n", "..#\n...\n#..", "3");
}

#[test]
fn what_gen_makes_is_read() {
    for input in [
        "some k in 1..=30000; a in [2 * k]",
        "some k in 1..=1_000_000_000; some j in 1..=k; a in [j], b in [k - j]",
    ] {
        let folder = problem(input, "k");
        for (input, output) in folder.suite("p.sim") {
            folder.pipe("solve p.sim --strict", input).prints(&output);
        }
    }
}

#[test]
fn a_wrong_input_is_blamed_for_what_is_wrong_with_it() {
    let folder = problem("some k in 1..=30000; a in [2 * k]", "k");
    assert_has(folder.pipe("solve p.sim", "60001").refuses("bad-value"), "`60000`");
    let folder =
        problem("n in 1..=9; some row in 1..=n; g[n, n] in \".\" with \"D\" on (row, 1)", "row");
    folder.pipe("solve p.sim", "3\n...\nD..\n..").refuses("short-line");
    assert_has(
        folder.pipe("solve p.sim", "3\n...\nD..\n.x.").refuses("bad-value"),
        "cannot be `x`",
    );
    let folder = problem("some k in 1..=9; a in 1..=k, b in 0..=k / 9, c in [k, 5]", "k");
    let ran = folder.pipe("solve p.sim", "4 7 5");
    assert_eq!((ran.exits(0), ran.stderr.matches("warning[judge-limit]").count()), ("4\n", 1));
}

#[test]
fn a_search_that_is_given_up_does_not_call_the_input_wrong() {
    let slowly = "let slow = len(fill(100_000, k))";
    let folder = problem(
        &format!(
            "some k in 1..=1_000_000_000; {slowly}; w in [\"x{{k * 7919 % 1000003}}y{{k % 999}}z{{slow}}\"]"
        ),
        "k",
    );
    let ran = folder.pipe("solve p.sim", "x104366y963z100000");
    assert_has(ran.refuses("too-many-guesses"), "the search for `k` was given up");
}
