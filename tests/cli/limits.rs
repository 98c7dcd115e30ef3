//! What is too large or too deep is refused, briefly; what is just within a limit works.

use crate::harness::*;

/// On Linux, with 4 GiB of address space.
fn capped(folder: &Folder, arguments: &str) -> Ran {
    if !cfg!(target_os = "linux") {
        return folder.run(arguments);
    }
    folder.run_after("ulimit -v 4194304", arguments, "")
}

fn run(text: &str) -> Ran {
    capped(&Folder::with(&[("a.sim", text)]), "run a.sim")
}

#[cfg(target_os = "linux")]
fn run_within(kilobytes: usize, text: &str) -> Ran {
    Folder::new().run_after(&format!("ulimit -d {kilobytes}"), "run", text)
}

#[track_caller]
fn assert_brief(ran: &Ran, code: &str) {
    let message = ran.refuses(code);
    assert!(
        message.len() < 4000,
        "{} bytes: {}",
        message.len(),
        &message[..message.floor_char_boundary(4000)]
    );
}

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + inner + &close.repeat(depth)
}

/// Scripts of each kind of depth, which print nothing.
fn deep_scripts(depth: usize) -> Vec<String> {
    let values = [
        nested("(", "1", ")", depth),
        nested("[", "1", "]", depth),
        nested("-", "n", "", depth),
        nested("not ", "true", "", depth),
        nested("\"{", "1", "}\"", depth),
        nested("abs(", "1", ")", depth),
        nested("xs[", "0", "]", depth),
        nested("", "1", " + 1", depth),
        nested("", "true", " and true", depth),
    ];
    let mut scripts =
        values.map(|value| format!("let n = 1; let xs = [0]; let x = {value}")).to_vec();
    scripts
        .extend([nested("if true { ", "", "}", depth), nested("repeat 1 {\n", "", "}\n", depth)]);
    scripts
}

#[test]
fn nesting_is_allowed_to_500_and_refused_beyond() {
    for text in deep_scripts(500) {
        run(&text).prints("");
        run(tilesim("fmt", &text).exits(0)).prints("");
    }
    for text in [deep_scripts(501), deep_scripts(100_000)].concat() {
        assert_brief(&run(&text), "too-deep");
        assert_brief(&tilesim("fmt", &text), "too-deep");
    }
    for text in [
        "(".repeat(100_000),
        format!("print 1{}", "+1".repeat(1_000_000)),
        format!("x{} = 1", "[0]".repeat(100_000)),
        format!("print x{}", ".x".repeat(100_000)),
    ] {
        assert_brief(&run(&text), "too-deep");
    }
}

#[test]
fn the_deepest_expression_fits_in_the_deepest_block() {
    run(&nested("if true { ", &format!("print {}", nested("abs(", "1", ")", 500)), "}", 500))
        .prints("1\n");
}

#[test]
fn what_is_merely_long_is_not_deep() {
    let branches = "if x == 0 { } else ".repeat(20_000);
    run(&format!("let x = 1\n{branches} {{ print len([{}]) }}", "1, ".repeat(200_000)))
        .prints("200000\n");
}

#[test]
fn endless_recursion_is_refused_wherever_the_call_sits() {
    let buried =
        nested("if true { ", &format!("return {}", nested("1 + (", "f(n)", ")", 240)), "}", 490);
    for body in ["f(n)", "return [[1 + f(n)]]", "g(n)", &buried] {
        assert_brief(
            &run(&format!("fn f(n) {{ {body} }}\nfn g(n) {{ f(n) }}\nf(1)")),
            "too-many-calls",
        );
    }
}

#[test]
#[ignore = "takes over four seconds"]
fn values_that_grow_for_ever_are_refused() {
    for (text, code) in [
        ("let xs = []; repeat 1_000_000 { xs = [xs] }", "too-deep"),
        ("let xs = [0]; repeat 1_000_000 { xs[0] = xs }", "too-deep"),
        ("let xs = [1]; while true { xs += xs }", "value-too-large"),
        ("let xs = [1]; while true { xs = [xs, xs] }", "value-too-large"),
        ("let s = \"a\"; while true { s += s }", "value-too-large"),
        ("let s = \"a\"; while true { s = \"{s}{s}\" }", "value-too-large"),
        ("print fill(9223372036854775807, 0)", "value-too-large"),
        ("print fill(100_000, fill(100_000, 0))", "value-too-large"),
        (
            "let s = \"a\"; repeat 20 { s += s }; print join(fill(1_000_000, s), s)",
            "value-too-large",
        ),
        (
            "let s = \"a\"; repeat 26 { s += s }; let all = []; while true { all += [s + \"!\"] }",
            "out-of-memory",
        ),
        ("fn f() { let xs = fill(10_000_000, 0); f() }; f()", "out-of-memory"),
    ] {
        assert_brief(&run(text), code);
    }
}

/// The cap is so low that building the value would fail long before its size met the limit.
#[cfg(target_os = "linux")]
#[test]
fn a_vast_area_or_range_is_refused_before_any_work() {
    for value in [
        "distances(area, (1, 1), |a, b| true)",
        "distances(cells(5000, 5000), (9, 9), |_, _| (true))",
        "regions(area, |a, b| true)",
        "sorted(area)",
        "group(range, |x| x)",
        "unique(range)",
        "enumerate(area)",
        "zip(area, range)",
        "shuffle(range)",
        "join(range, \"\")",
    ] {
        let text = format!(
            "let (area, range) = (cells(100000, 100000), 0..10_000_000_000)\nprint len({value})"
        );
        assert_brief(&run_within(150_000, &text), "value-too-large");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes over four seconds"]
fn a_search_that_floods_a_vast_area_is_refused_without_making_its_map() {
    let text = "print len(distances(cells(100000, 100000), (1, 1), |a, b| b != (5, 5)))";
    assert_has(run_within(700_000, text).refuses("value-too-large"), "more than 16,777,216 cells");
}

#[test]
fn a_search_that_stays_small_in_a_vast_area_is_as_in_a_small_one() {
    let text = "let small = cells(-40..=40, -40..=40)
        for gap in 3..9 {
          let can_step = |from, to| to in small and (to.row * 5 + to.col * to.col + from.row) % gap != 1
          let near = distances(small, (0, 0), can_step)
          let far = distances(cells(-99999..=99999, -99999..=99999), (0, 0), can_step)
          expect keys(near) == keys(far) and values(near) == values(far)
          if gap == 8 { print len(far) > 1000 }
        }";
    run(text).prints("true\n");
}

#[test]
fn worlds_that_are_too_large_are_refused() {
    for text in [
        "board 1000000 1000000",
        "pinball 9223372036854775807 2",
        "field 1_000_000_000_001 1",
        "board 1 1; while true { deploy 1 1 1 }",
    ] {
        assert_brief(&run(text), "world-too-large");
    }
}

#[test]
fn an_error_far_along_a_line_or_in_a_huge_token_is_brief() {
    let megabyte = "x".repeat(1 << 20);
    assert_brief(&run(&format!("print \"{megabyte}\", nope")), "unknown-name");
    assert_brief(&run(&format!("print {megabyte}")), "unknown-name");
    assert_brief(&run(&format!("print 1{megabyte}")), "bad-number");
    assert_brief(&run(&format!("board {{ {megabyte} }}")), "bad-tile");
    assert_brief(&run(&format!("load \"board\" \"{megabyte}\"")), "unreadable");
    assert_brief(&run(&format!("print \"{megabyte}\" + 1")), "wrong-type");
    assert_brief(&tilesim("solve board", format!("4 4 {}9", " ".repeat(1 << 20))), "bad-tile");
    assert_brief(&tilesim("solve board", format!("4 {megabyte}")), "bad-value");
}

#[test]
fn counts_in_a_header_are_not_trusted() {
    for (problem, input, code) in [
        ("pinball", "100000000000\n1\n0", "cut-off"),
        ("robots-multi", "100000000000", "cut-off"),
        ("robots", "5 5\n100000000000 100000000000\n1 1 N", "cut-off"),
        ("board", "5000 100000000000", "cut-off"),
        ("board", "100000000000 4", "world-too-large"),
        ("board", "99999999999999999999 4", "bad-value"),
    ] {
        assert_brief(
            &capped(&Folder::with(&[("a.in", input)]), &format!("solve {problem} a.in")),
            code,
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_device_is_refused() {
    for text in ["include \"/dev/zero\"", "load \"board\" \"/dev/zero\""] {
        assert_brief(&run(text), "file-too-large");
    }
    for arguments in
        ["run /dev/zero", "fmt /dev/zero", "solve board < /dev/zero", "repl < /dev/zero"]
    {
        assert_brief(&capped(&Folder::new(), arguments), "file-too-large");
    }
}

#[test]
fn includes_cannot_go_on_for_ever() {
    assert_brief(&run("include \"a.sim\""), "include-cycle");
    let folder = Folder::new();
    (0..600).for_each(|number| {
        folder.write(&format!("{number}.sim"), format!("include \"{}.sim\"", number + 1))
    });
    assert_brief(&capped(&folder, "run 0.sim"), "too-deep");
}

#[test]
fn a_time_out_stops_every_kind_of_work() {
    let search = "let xs = fill(20000000, 0)\n".to_owned() + &"if 1 in xs { }\n".repeat(999);
    for text in [
        format!("if true {{\n{}}}", "print (1 + 2) * 3\n".repeat(800_000)),
        "let x = 1 + 2\n".repeat(1_000_000),
        search.replace("1 in xs { }", "not (1 in xs) { }"),
        search,
        "let xs = shuffle(fill(40000000, 0))".to_owned(),
        "pinball 5000 5000; set 1 1 5; best".to_owned(),
    ] {
        let folder = Folder::with(&[("a.sim", &text)]);
        folder.run("run a.sim --timeout 0.02").refuses("timeout");
        assert_has(folder.run("test --timeout 0.02").exits(1), "failure[timeout]");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_thin_table_needs_no_more_memory_than_a_square_one() {
    for size in ["25000000 1", "1 25000000", "12500000 2"] {
        run_within(400_000, &format!("pinball {size}; print result")).prints("1\n");
    }
}
