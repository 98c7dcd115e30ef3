//! Tuples, cells, records, maps, grids, ranges and functions, and the forms that go with them.

use crate::harness::*;

#[test]
fn cells_and_directions() {
    assert_outputs(&[
        (
            "print (1, 2) + N, (1, 2) - NE, 2 * (1, 2), -(1, 2), N * 3, N + E",
            "(0, 2) (2, 1) (2, 4) (-1, -2) (-3, 0) (-1, 1)",
        ),
        (
            "print [d + R for d in compass], [-d for d in sides]",
            "[E, SE, S, SW, W, NW, N, NE] [S, W, N, E]",
        ),
        ("print(1, 2); print (1, 2); print (1, 2), 3", "1 2|(1, 2)|(1, 2) 3"),
        (
            "let c = (1, 2); c.row += 4_000_000_000; print c + S; c.row = 1; print c == (1, 2), c in [(1, 2): 0]",
            "(4000000002, 2)|true true",
        ),
        ("let t = (1, \"a\"); t[1] = 2; print t.col, t in cells(2, 2)", "2 true"),
        ("let NE = 1; let sides = 2; print NE + sides", "3"),
    ]);
    assert_refusals(&[
        ("print (9223372036854775807, 0) + S", "overflow"),
        ("print (1, 2) == [1, 2]", "wrong-type"),
        ("print N + F", "wrong-type"),
        ("print (1, 2, 3).row", "wrong-type"),
        ("board 2 2; deploy 1 1 SW", "bad-direction"),
        ("pinball 2 2; deploy 1 1 (NE + R)", "bad-direction"),
    ]);
}

#[test]
fn records_and_maps() {
    assert_outputs(&[
        (
            "field 3 3; deploy 1 2 N; let r = robot(1); r.x = 3; print r, robot(1) == {dir: N, x: 1, y: 2}",
            "{x: 3, y: 2, dir: N} true",
        ),
        (
            "let m = [1: 1, 2: 2, 3: 3]; take(m[1]); m[1] = 0; m[2] = 9; print m",
            "[2: 9, 3: 3, 1: 0]",
        ),
        ("print [1: 2, 3: 4] == [3: 4, 1: 2], [:], len([:]), [1: 1, 1: 2]", "true [:] 0 [1: 2]"),
        (
            "let m = [grid(1, 2, 0): 1, [0, 1]: 2, (N, \"a\"): 3]; print m[grid([[0, 0]])], m[0..2], m[(N, \"a\")]",
            "1 2 3",
        ),
        (
            "let m = [i: i for i in 0..100]; for k in m { if k != 50 { take(m[k]) } }; print m",
            "[50: 50]",
        ),
    ]);
    assert_refusals(&[
        ("print {a: 1, a: 2}", "defined-twice"),
        ("let m = [:]; take(m[1])", "missing-key"),
        ("print [[[:]]: 1]", "bad-key"),
        ("print group([1], |x| abs)", "bad-key"),
    ]);
}

#[test]
fn grids() {
    assert_outputs(&[
        (
            "let g = grid([\"ab\", \"cd\"]); print g; print [g], g[2, ..], keys(g)",
            "a b|c d|[grid([[\"a\", \"b\"], [\"c\", \"d\"]])] c d [(1, 1), (1, 2), (2, 1), (2, 2)]",
        ),
        (
            "let g = grid(2, 2, []); g[1, 2] += [5]; for at, here in g { print at, here }",
            "(1, 1) []|(1, 2) [5]|(2, 1) []|(2, 2) []",
        ),
        (
            "let g = grid([[3, 1], [1, 7]]); print sum(g), min(g), max(g), count(g, 1), index(g, 1), len(g), get(g, (0, 0), -1)",
            "12 1 7 2 (1, 2) 4 -1",
        ),
        (
            "print border(1, 2), border(3, 1), border(0, 3), border(3, 0), border(3, 3) == cells(3, 3) - [(2, 2)]",
            "[(1, 1), (1, 2)] [(1, 1), (2, 1), (3, 1)] [] [] true",
        ),
        (
            "print wrap(cells(0..4, 0..4), (-1, 9)), wrap(cells(3, 3), (-9223372036854775808, 0))",
            "(3, 1) (1, 3)",
        ),
        (
            "print distances(grid(2, 2, 0), (2, 2), |a, b| true)",
            "[(2, 2): 0, (1, 2): 1, (2, 1): 1, (1, 1): 2]",
        ),
        (
            "let g = grid([[1, 2, 1], [1, 1, 1]]); print regions(g, |a, b| g[a] == g[b])",
            "[[(1, 1), (1, 3), (2, 1), (2, 2), (2, 3)], [(1, 2)]]",
        ),
    ]);
    assert_refusals(&[
        ("print grid(0, 3, 0)", "bad-size"),
        ("print grid([])", "bad-size"),
        ("print grid(2, 2)", "argument-count"),
        ("let g = grid(2, 2, 0); g[1..=2, 1..=2] = grid(1, 2, 0)", "bad-size"),
        ("print grid(2, 2, 0)[0..2, 1..2]", "outside"),
        ("print distances(grid(2, 2, 0), (3, 1), |a, b| true)", "outside"),
        ("print 0 in grid(2, 2, 0)", "wrong-type"),
    ]);
}

#[test]
fn ranges_and_cells_are_never_built() {
    assert_outputs(&[
        (
            "let r = 0..1_000_000_000_000; print r, len(r), r[5], last(r), max(r), 7 in r, index(r, 9), r[2..4], count(r, -1)",
            "0..1000000000000 1000000000000 5 999999999999 999999999999 true 9 2..4 0",
        ),
        ("print sum(1..=4_000_000_000), sum(5..2), sum(-3..=2)", "8000000002000000000 0 -3"),
        (
            "let c = cells(1_000_000_000, 1_000_000_000); print (5, 5) in c, last(c); for x in c { print x; break }",
            "true (1000000000, 1000000000)|(1, 1)",
        ),
        (
            "let r = 0..3; r += [9]; r[0] = 1; print r, zip(0..1_000_000_000_000, \"ab\")",
            "[1, 1, 2, 9] [(0, \"a\"), (1, \"b\")]",
        ),
        ("print 1 + 1..2 * 2, 2 in 0..1 + 2", "2..4 true"),
    ]);
    for call in [
        "reversed(R)",
        "sorted(R)",
        "unique(R)",
        "enumerate(R)",
        "shuffle(R)",
        "join(R, \"\")",
        "(R) + [1]",
        "(R) - [1]",
        "min(R, abs)",
        "zip(R, R)",
        "[R: 1]",
        "grid([R])",
        "border(2_000_000_000, 9)",
        "regions(cells(99_999, 99_999), min)",
    ] {
        assert_refusals(&[(
            &format!("print {}", call.replace('R', "0..9_000_000_000")),
            "value-too-large",
        )]);
    }
}

#[test]
fn one_limit_holds_for_every_container() {
    for wrapping in ["(x, 1)", "{x}", "[1: x]", "grid(1, 1, x)", "|| x"] {
        assert_refusals(&[(&format!("let x = 0; loop {{ x = {wrapping} }}"), "too-deep")]);
    }
    for doubling in ["(x, x)", "{a: x, b: x}", "[1: x, 2: x]", "grid(1, 2, x)"] {
        assert_refusals(&[(&format!("let x = [0]; loop {{ x = {doubling} }}"), "value-too-large")]);
    }
    assert_refusals(&[("fn f(x) { sorted([x], f) }; f(1)", "too-many-calls")]);
}

#[test]
fn functions_as_values() {
    assert_outputs(&[
        ("let by = |n| |x| x * n; let triple = by(3); print triple(2), triple, abs", "6 |x| … abs"),
        ("fn f(x) { 1 }; let f = |x| 2; let g = f; print f(0), g(0)", "1 2"),
        ("let len = 3; print len([1]); len = |x| 9; print len([1])", "1|9"),
        ("field 2 2; deploy 1 1 N; let command = 1; command(1, F); print moves", "1"),
        (
            "let s = sorted; let m = max; print s([1, 2], |x| -x), m(1, 5), m([1, 2], |x| -x)",
            "[2, 1] 5 1",
        ),
        (
            "print sorted([[3, 1], [0, 9]], |xs| max(xs, |x| -x)), max([(1, 2), (3, 2)], |(_, b)| b)",
            "[[0, 9], [3, 1]] (1, 2)",
        ),
        ("board 2 3; print width, width(grid(1, 5, 0)), count, count([1], 1)", "3 5 0 1"),
        ("fn f() { let g = |x| { let late = x; late }; g(1) }; print f(); let late = 2", "1"),
    ]);
    assert_refusals(&[
        ("let f = |x| x; print f(1, 2)", "argument-count"),
        ("let f = abs; print f()", "argument-count"),
        ("print sorted([1], |x| { print })", "no-value"),
        ("print sorted([1], 1)", "wrong-type"),
        ("print abs == abs", "wrong-type"),
        ("print f(); let late = 1; fn f() { let g = || late; g() }", "not-yet-declared"),
    ]);
}

#[test]
fn blocks_and_patterns() {
    assert_outputs(&[
        ("fn f(x) { x -1 }; fn g() { f(3) }; fn h() { {a: 1} }; print g(), h()", "2 {a: 1}"),
        (
            "fn f(n) { if n < 0 { -1 } else if n == 0 { return 7 } else { let m = n; m } }; print f(-5), f(0), f(5)",
            "-1 7 5",
        ),
        ("for i in 0..3 { print if i == 1 { continue } else { i } }", "0|2"),
        ("let loop = 1; let take = 2; loop += take; print loop", "3"),
        ("let x = 7; x /= 2; x %= 2; print x, 1 not in [2]", "1 true"),
        ("let xs = [1, 2]; (xs[0], xs[1]) = (xs[1], xs[0]); let a, b = xs; print a, b", "2 1"),
        ("for _ in 0..1 { print _ }; for (r, c), v in grid(1, 1, 5) { print r, c, v }", "0|1 1 5"),
        ("let xs = [1, 2, 3]; print xs + [take(xs[0])], take(xs[..1]), xs", "[1, 2, 3, 1] [2] [3]"),
        (
            "print pow(-1, 1_000_000_000_001), pow(0, 0), pow(-2, 63), int(\" -3 \"), split(\"가나\", \"\")",
            "-1 1 -9223372036854775808 -3 [\"가\", \"나\"]",
        ),
    ]);
    assert_refusals(&[
        ("let (a, a) = (1, 2)", "defined-twice"),
        ("let x = if true { 1 }", "no-value"),
        ("let x = if true { loop { break } } else { 1 }", "no-value"),
        ("print [1, 2][1..3]", "bad-index"),
        ("let s = \"ab\"; s[0] = \"c\"", "read-only"),
        ("print int(\"1.5\")", "bad-number"),
        ("print pow(2, 63)", "overflow"),
        ("print first([])", "empty"),
    ]);
    tilesim("run --let b=5", "let (a, b) = (1, 2); print a, b").prints("1 5\n");
}

#[test]
fn a_change_that_is_read_again_gets_no_warning() {
    for text in [
        "fn f(xs) { xs[0] = 1; xs }",
        "fn f(n) { while n > 0 { n -= 1 } }",
        "fn f(n) { repeat 3 { print n; n += 1 } }",
        "fn f(n) { n = 1; n = n + 1; return n }",
        "fn f(n, m) { (n, m) = (m, n); n - m }",
        "fn f(n) { n = if n > 0 { 1 } else { return 0 }; n }",
        "fn f(n) { n += 1; |x| x + n }",
        "fn f(xs) { let xs = xs; xs[0] = 1 }",
        "fn f(q) { let a = take(q[0]); a + take(q[0]) }",
        "fn f(a, b) { if a > b { (a, b) = (b, a) }; a }",
        "fn f(g) { g[0] = 1; print g; g }; let g = [0]; f(g)",
        "fn f(g) { let row = g[0]; row[0] = 1; g[0] = row; g }",
        "let all = []; for x in [[1]] { x += [2]; all += [x] }",
        "for i in 0..3 { if i == 1 { i = 5 }; print i }",
    ] {
        tilesim("check", text).prints("");
    }
}

#[test]
fn a_lost_change_is_a_warning_in_check_and_in_run() {
    for (text, line) in [
        ("fn f(xs) { for i in 0..3 { xs += [i] } }", "`xs = f(xs)`"),
        ("fn f(q) { take(q[0]) }", "`q = f(q)`"),
        ("let xs = [1]; for x in xs { print x; x = x * 2 }", "xs[i] = xs[i] * 2"),
        ("let xs = [1]; for i, x in enumerate(xs) { if x > 0 { x = 0; continue } }", "`xs[i] = 0`"),
        ("for i in 0..3 { i += 1 }", "`while`"),
        ("fn f(g) { for c in cells(g) { if g[c] == 0 { g[c] = 1 } } }", "`g = f(g)`"),
        ("fn f(a, b) { (a, b) = (b, a) }", "`a = f(a, b)`"),
        ("let a = [0]; put(a); fn put(g) { g[0] = 1; g }", "`a = put(a)`"),
        ("fn f(a) { let r = a[0]; r[0] = 1; a }", "`a[0][0] = 1`"),
        ("let xs = [(1, 2)]; for a, b in xs { b = 0 }", "in a list of pairs"),
        ("let xs = [[1]]; for row in xs { for v in row { v += 1 } }", "`xs[i][j] = …`"),
        ("let xs = [[1]]; for row in xs { for i in 0..1 { row[i] += 1 } }", "xs[j][i] += 1"),
    ] {
        for command in ["check", "run"] {
            let ran = tilesim(command, text);
            ran.exits(0);
            assert_has(&ran.stderr, "warning[lost-change]");
            assert_has(&ran.stderr, line);
        }
    }
}

#[test]
fn advice_on_a_habit_keeps_its_meaning() {
    for (text, advice) in [
        ("q.remove(1)", "`take(q[index(q, 1)])` for the first"),
        ("q.pop(-1)", "`take(last(q))`"),
        ("q.add(0, 5)", "`q[i..i] = [item]`"),
        ("q.sort(reverse=true)", "reversed(sorted(q))"),
        ("print sorted(q, key=abs)", "`sorted(xs, |x| KEY)`"),
        ("print q[-2..]", "`xs[len(xs) - 2..]`"),
        ("print {x: 1 for x in q}", "`[KEY: VALUE for x in xs]`"),
    ] {
        assert_has(&script(&format!("let q = [1, 2]\n{text}")).stderr, advice);
    }
}

#[test]
fn check_warns_of_what_may_be_meant() {
    for (text, code) in [
        ("pinball 2 2; let best = 1; best", "ambiguous-name"),
        ("fn f(r) { r.sise }; print {size: 1}", "unknown-field"),
        ("fn f() { [0] * 5 }", "wrong-type"),
    ] {
        assert_has(&tilesim("check", text).stderr, &format!("warning[{code}]"));
        assert_eq!(script(text).stderr, "");
    }
}

#[test]
fn a_saved_session_with_the_new_forms_does_what_the_session_did() {
    let inputs = "let q = [3, 1, 2, 5]\ntake(q[0])\nlet n = 0\nfn bump(x) { n += 1; x }\nlet key = bump\n\
        sorted(q, key)\nif n > 0 { take(q[0]) } else { 0 }\nlet old = |x| bump(x)\nfn twice(x) { sorted([x], |y| bump(y)) }\n\
        fn bump(x) { n += 100; x }\nold(1)\ntwice(1)\nfn old(x) { 0 }\nprint if true { n += 1000; 1 } else { 2 }\n\
        take(q[0])\n:undo\n{q, n}\n:save s.sim\n";
    let folder = Folder::new();
    let ran = folder.pipe("repl", inputs);
    assert_eq!(ran.exits(0), "3\n[1, 2, 5]\n1\n1\n[1]\n1\n2\n{q: [2, 5], n: 1104}\n");
    folder.write("s.sim", folder.read("s.sim") + "print q, n\n");
    folder.run("s.sim").prints("1\n[2, 5] 1104\n");
}

#[test]
fn a_failed_input_gives_back_what_it_handed_over() {
    let inputs = "let g = [1]\nfn put(xs, i) { xs[i] = 0; xs }\ng = put(g, 5)\ng\n\
        fn apply(f) { g = f(g) }\nfn peek(xs) { xs + g }\napply(peek)\ng\n";
    assert_eq!(tilesim("repl", inputs).stdout, "[1]\n[1, 1]\n");
}

#[test]
fn help_knows_every_page() {
    for (word, text) in [
        ("distances", "nearest first"),
        ("map", "insertion"),
        ("loop", "no end"),
        ("count", "robots or pieces"),
        ("count", "how often"),
    ] {
        assert_has(tilesim("repl", format!(":help {word}\n")).exits(0), text);
    }
}

#[test]
fn grids_are_calculated_with_cell_by_cell() {
    assert_outputs(&[
        (
            "let g = grid([[1, -7], [9, 4]]); print g * 2 - g / 2; print 10 % g; print g",
            "2 -10|14 6|0 -4|1 2|1 -7|9 4",
        ),
        (
            "let g = grid([[1, -7, 5]]); print max(g, 0); print min(2, g); print min(g, g * -1)",
            "1 0 5|1 -7 2|-1 -7 -5",
        ),
        ("print around(grid([[1, 2, 4], [8, 16, 32]]))", "10 21 34|17 42 20"),
        ("print around(grid(1, 1, 5)); print around(grid([[1], [2]]))", "0|2|1"),
        (
            "let g = grid([[1, 2, 3]]); for q in -1..=2 { print rows(rotated(g, q)) }",
            "[[3], [2], [1]]|[[1, 2, 3]]|[[1], [2], [3]]|[[3, 2, 1]]",
        ),
    ]);
    assert_refusals(&[
        ("print 1 / grid(1, 1, 0)", "division-by-zero"),
        ("print around(grid(1, 3, 9223372036854775807))", "overflow"),
        ("print grid(1, 1, 0) + [1]", "wrong-type"),
    ]);
}

#[test]
fn a_function_may_return_past_a_block_that_calculated_a_grid_or_a_far_cell() {
    let function = "fn f(g) { if true { let a = 1; let b = 2; let h = g * 2; print h }; return 1 }";
    assert_outputs(&[
        (&format!("{function}; print f(grid(1, 1, 4))"), "8|1"),
        (&format!("{function}; print f((4_000_000_000, 0))"), "(8000000000, 0)|1"),
    ]);
}

#[test]
fn too_many_arguments_are_told_the_most_that_would_do() {
    assert_has(
        script("print range(1, 2, 3, 4)").refuses("argument-count"),
        "takes 1 to 3 arguments",
    );
}
