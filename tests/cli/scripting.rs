//! The language apart from its worlds.

use crate::harness::*;

#[test]
fn values_print_as_the_manual_says() {
    assert_outputs(&[
        (
            r#"print -3, true, "text", [1, [2, "a\"b"]], N, F, up"#,
            r#"-3 true text [1, [2, "a\"b"]] N F N"#,
        ),
        (
            "print 1_000, -9223372036854775808; print; print(1, 2); print (1 + 2) * 3",
            "1000 -9223372036854775808||1 2|9",
        ),
        (r#"let x = 2; print "a\t\{{x * 2}\}\\ {"in {x}"} {[x]}\n#""#, "a\t{4}\\ in 2 [2]|#"),
    ]);
}

#[test]
fn statements_end_at_line_ends_outside_brackets() {
    assert_outputs(&[
        ("print [1, # one\n  2,\n], (3\n + 4);; print max(\n5, 6\n)", "[1, 2] 7|6"),
        ("if false { print 1 }\n# why\nelse if false { print 2 }\nelse { print 3 }", "3"),
        (
            "let n = 3; field 9, 9; deploy n (n - 1) N; let xs = [F]; command 1 xs[0] robot(1).y; print robot(1).y",
            "4",
        ),
        ("let 크기 = 5; let letx = 1; let iffy = 2; print 크기 + letx + iffy", "8"),
    ]);
}

#[test]
fn variables_are_block_scoped() {
    assert_outputs(&[
        ("let x = 1; if true { let x = x + 1; x *= 5; print x }; x -= 3; print x", "10|-2"),
        ("let x = 1; let x = [x]; print x", "[1]"),
        (
            "let g = fill(2, [0, 0]); g[1][0] = 5; g[1][0] += 2; g[0] += [9]; g[0][2] *= 2; print g",
            "[[0, 0, 18], [7, 0]]",
        ),
        ("let x = true; x = false or x; let y = 2; y = 10 - y * y; print x, y", "true 6"),
    ]);
    assert_refusals(&[
        ("if true { let x = 1 }; print x", "unknown-name"),
        ("for i in 0..1 { }; print i", "unknown-name"),
    ]);
}

#[test]
fn lists_are_values() {
    assert_outputs(&[
        ("let a = [[1]]; let b = a; b[0][0] = 2; b += [3]; print a, b", "[[1]] [[2], 3]"),
        ("fn grow(xs) { xs += [1]; return xs }; let a = []; print grow(a), a", "[1] []"),
        ("let a = [1]; a += a; a += [a]; a[0] = a; print a", "[[1, 1, [1, 1]], 1, [1, 1]]"),
        ("let a = [1, 2]; for x in a { a += [x]; a[1] = 9 }; print a", "[1, 9, 1, 2]"),
        ("let s = \"a\"; let t = s; t += \"b\"; t = t + t; print s, t", "a abab"),
        ("let a = [0]; repeat 1000 { a = [a]; a[0] = 0 }; print a", "[0]"),
    ]);
}

/// Each statement is also run in a form that the machine's fast paths do not take: inside a list,
/// through `+=` on an item. Both must give what plain Rust does.
#[test]
fn fast_and_general_arithmetic_agree_with_rust() {
    let mut dice = crate::peers::Dice::new(3);
    let (mut text, mut expected) =
        ("let xs = [0, 0]; let box = [[0], \"mixed\"]\n".to_owned(), String::new());
    for _ in 0..2000 {
        let [a, b] =
            [(); 2].map(|()| (dice.roll(0, 200) as i64 - 100) * dice.pick(&[1, 1, 1 << 20]));
        let floor = (a as f64 / b as f64).floor() as i64;
        let (operator, result) = dice.pick(&[("+", a + b), ("-", a - b), ("*", a * b)]);
        text += &format!(
            "xs[1] = {a} {operator} {b}; box[0][0] = {a}; box[0][0] {operator}= {b}; print xs[1], box[0][0], {a} < {b}, {a} >= {b}\n"
        );
        expected += &format!("{result} {result} {} {}\n", a < b, a >= b);
        if b != 0 {
            text += &format!("print {a} / {b}, {a} % {b}\n");
            expected += &format!("{floor} {}\n", a - floor * b);
        }
    }
    script(&text).prints(&expected);
}

/// These would run for hours if each change copied the list; the time-out only ends such a run.
#[test]
fn changing_a_list_does_not_copy_it() {
    let text = "let xs = []; let rows = [fill(400000, 0)]
        fn add(i) { xs += [i] }
        for i in 0..400000 { add(len(xs)); xs = xs + [i]; xs[i] = xs[i] + 1; rows[0][i] = rows[0][i] + len(rows[0]) }
        print len(xs), rows[0][7]";
    tilesim("run --timeout 100", text).prints("800000 400000\n");
}

#[test]
fn operators_bind_and_round_as_the_manual_says() {
    assert_outputs(&[
        ("print 1 + 2 * 3, 10 - 3 - 2, -2 * -3, - (1 + 1), 7 / 2 * 2", "7 5 6 -2 6"),
        (
            "print -1 % 4, -7 / 2, 7 / -2, 7 % -2, -8 / 2, -9223372036854775808 % -1",
            "3 -4 -4 -1 -4 0",
        ),
        ("print not 1 == 2, true or false and false, not false and false", "true true false"),
        ("print false and 1 / 0 == 0, true or 1 / 0 == 0", "false true"),
        (
            "print 1 < 2, 2 <= 2, 1 > 2, 1 >= 2, 1 != 2, \"a\" < \"b\"",
            "true true false false true true",
        ),
        (
            "print [1] + [2], \"a\" + \"b\", [1, [2]] == [1, [2]], [1] != [1, 2], up == N",
            "[1, 2] ab true true true",
        ),
        (
            "print 2 in [1, 2], [2] in [[1]], \"ash\" in \"crash\", \"a\" in [1, \"a\"]",
            "true false true true",
        ),
        (
            "field 3 3; deploy { 1 1 N; 2 2 N }; print robot(1) == robot(1), robot(1) == robot(2)",
            "true false",
        ),
    ]);
}

#[test]
fn wrong_values_are_errors() {
    assert_refusals(&[
        ("print 9223372036854775807 * 2", "overflow"),
        ("print -9223372036854775808 / -1", "overflow"),
        ("print -(-9223372036854775808)", "overflow"),
        ("print abs(-9223372036854775808)", "overflow"),
        ("print sum([9223372036854775807, 1])", "overflow"),
        ("print 1 % 0", "division-by-zero"),
        ("if 1 { }", "wrong-type"),
        ("print true and 1", "wrong-type"),
        ("expect 1", "wrong-type"),
        ("print N == L", "wrong-type"),
        ("print 1 != true", "wrong-type"),
        ("print N < S", "wrong-type"),
        ("print 1 in 1", "wrong-type"),
        ("print [N] != [\"N\"]", "wrong-type"),
        ("print \"1\" in [1, 2]", "wrong-type"),
        ("let x = 1; x += [2]", "wrong-type"),
        ("for x in 3 { }", "wrong-type"),
        ("for x in 0..true { }", "wrong-type"),
        ("print max([1, N])", "wrong-type"),
        ("print [1][-1]", "bad-index"),
        ("repeat -1 { }", "negative"),
        ("print random(2, 1)", "empty"),
        ("print min([])", "empty"),
    ]);
}

#[test]
fn control_flow() {
    assert_outputs(&[
        (
            "for i in 0..2 { print i }; for i in 5..=5 { print i }; for i in 3..1 { print i }",
            "0|1|5",
        ),
        ("for i in 0..3 { i *= 10; print i }", "0|10|20"),
        ("for i in 9223372036854775806..=9223372036854775807 { print i % 10 }", "6|7"),
        ("let n = 0; while true { n += 1; if n < 3 { continue }; break }; print n", "3"),
        (
            "repeat 2 { for x in [1, 2, 3] { if x == 2 { break }; print x } }; repeat 0 { print 9 }",
            "1|1",
        ),
        ("for x in [1, 2, 3] { if x == 2 { continue }; print x }", "1|3"),
    ]);
}

#[test]
fn functions() {
    assert_outputs(&[
        (
            "print even(10)\nfn even(n) { if n == 0 { return true }; return odd(n - 1) }\nfn odd(n) { return n != 0 and even(n - 1) }",
            "true",
        ),
        (
            "fn deep(n) { if n == 1 { return 1 }; return 1 + deep(n - 1) }; print deep(10000)",
            "10000",
        ),
        ("let n = 1; fn bump() { n += 1; return n }; print n + bump(), n", "3 2"),
        (
            "fn early() { return; print 1 }; early(); fn first(xs) { for x in xs { return x } }; print first([4])",
            "4",
        ),
    ]);
}

#[test]
fn a_script_may_use_the_built_in_names_for_its_own() {
    assert_outputs(&[
        (
            "let best = 0; let score = 2; best += score; pinball 2 2; best; print best, score, ball.row",
            "2 2 1",
        ),
        (
            "fn step(n) { print \"mine\", n }; board 2 2; deploy 1 1 1; step(5); step 2; back(1); print moves",
            "mine 5|1",
        ),
        ("let max = max(1, 2); print max, max(max, 7)", "2 7"),
        (
            "let print = 1; print = 2; let test = 3; let board = 4; print print, test, board",
            "2 3 4",
        ),
        ("fn len(x) { return 7 }; let up = 1; print len([]), up", "7 1"),
        ("fn f() { return white }; let white = 5; print f(), white", "0 5"),
    ]);
    for word in "let fn return if else while for in repeat break continue and or not true false N E S W L R F".split(' ') {
        script(&format!("let {word} = 5")).refuses("reserved-name");
    }
    assert_refusals(&[
        ("fn f(N) { }", "reserved-name"),
        ("for E in [] { }", "reserved-name"),
        ("S = 1", "reserved-name"),
    ]);
}

#[test]
fn built_in_functions() {
    assert_outputs(&[
        ("print len([1, 2]), len(\"크기\"), abs(-3), sum([1, 2]), sum([])", "2 2 3 3 0"),
        ("print min(3, 1, 2), max([3, 1, 2]), fill(2, \"a\"), fill(0, 1)", "1 3 [\"a\", \"a\"] []"),
        ("print join([1, \"a\", N], \"-\"), index([5, 6], 6), index([5], 7)", "1-a-N 1 -1"),
    ]);
}

/// Scripts rely on these numbers in every release.
#[test]
fn a_seed_gives_the_same_numbers_for_good() {
    let draw = "print random(1, 1000), random(-9223372036854775808, 9223372036854775807), pick([N, E, S]), shuffle([1, 2, 3, 4, 5])";
    let (of_0, of_7) = (
        "877 -628633267396362185 S [3, 1, 4, 2, 5]\n",
        "956 -6124515254692271814 E [5, 2, 3, 1, 4]\n",
    );
    script(draw).prints(of_0);
    script(&format!("seed 7; {draw}; seed 0; {draw}")).prints(&format!("{of_7}{of_0}"));
    tilesim("run --seed 7", draw).prints(of_7);
}

#[test]
fn a_test_leaves_no_trace() {
    let setup = "let xs = [1]; field 3 3; deploy 1 1 N";
    let test = "test \"t\" { xs[0] = random(2, 99); command 1 F; print \"hidden\"; board 2 2 }";
    let look = "print xs, moves, width, random(1, 1000)";
    script(&format!("{setup}; {test}; {look}"))
        .prints(script(&format!("{setup}; {look}")).exits(0));
}

#[test]
fn run_stops_at_the_first_failure_with_exit_1() {
    assert_eq!(script("print 1; expect 1 == 2; print 2").exits(1), "1\n");
    assert_eq!(
        script("test \"a\" { print 1; expect false }; test \"b\" { print 2 }").exits(1),
        "1\n"
    );
    script("expect true, \"{1 / 0}\"; expect(1 == 1, \"why\")").prints("");
}

#[test]
fn include_is_relative_and_once() {
    let folder = Folder::with(&[
        (
            "main.sim",
            "print twice(1)\ninclude \"lib/a.sim\"\ninclude \"lib/../lib/b.sim\"\nprint shared",
        ),
        ("lib/a.sim", "include \"b.sim\"\nfn twice(x) { return 2 * x }"),
        ("lib/b.sim", "let shared = 5\nprint \"b\""),
        ("one.sim", "include \"two.sim\""),
        ("two.sim", "include \"one.sim\""),
    ]);
    folder.run("run main.sim").prints("2\nb\n5\n");
    assert_has(folder.run("run one.sim").refuses("include-cycle"), "two.sim:1:1");
    script("if true { include \"a.sim\" }").refuses("misplaced");
}

#[test]
fn let_replaces_a_top_level_value() {
    let text = "let n = 1 / 0; let name = 0; if true { let n = 1 }; print n + 1, [name]";
    tilesim("run --let n=-5 --let name=a=b", text).prints("-4 [\"a=b\"]\n");
    assert_has(tilesim("run --let nam=1", text).refuses("unknown-name"), "did you mean `name`?");
}

#[test]
fn a_time_out_stops_a_script_wherever_it_is() {
    let endless = "board 1 3; deploy 1 1 1; rules { max_turns = 1_000_000_000_000 }; play";
    let slow_result = "pinball 3000 3000; rules { mistake = \"wall-free\" }";
    for text in [
        "while true { }",
        "fn f(n) { if n > 0 { f(n - 1); f(n - 1) } }; f(99)",
        endless,
        slow_result,
    ] {
        tilesim("run --timeout 0.2", text).refuses("timeout");
    }
}
