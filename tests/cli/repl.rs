//! The REPL on a pipe.

use crate::harness::*;

fn repl(input: &str) -> Ran {
    tilesim("repl", input)
}

#[test]
fn there_is_no_prompt_banner_or_drawing_and_a_bare_expression_prints() {
    tilesim("", "board {\n 0 0 # {\n\n 0 0\n}\ndeploy 1 1 1\nstep\n\nmoves\npiece(1).col * (2 +\n 3)\nN\n\"a\"").prints("1\n10\nN\na\n");
}

#[test]
fn a_lone_word_is_a_statement_if_there_is_one() {
    repl("let best = 5\nlet x = 3\npinball 2 2\nbest\nball.row\n(best)\nx\nx -1\nx - 1\nnot true\nx in [3]").prints("1\n5\n3\n2\n2\nfalse\ntrue\n");
    repl("fn f() { }\nf()\nfn g() { return 1 }\ng()\nrepeat 2 { g() }").prints("1\n");
}

#[test]
fn an_input_that_fails_leaves_everything_as_it_was() {
    let ran = repl(
        "let xs = [1]\nfield 3 3\ndeploy 1 1 N\nlet y = 2; xs[0] = random(1, 9); command 1 F; print 1 / 0\nxs\nmoves\ny\nrandom(1, 1000)",
    );
    assert_eq!(ran.exits(2), format!("[1]\n0\n{}", script("print random(1, 1000)").exits(0)));
    assert_has(&ran.stderr, "no statement or value `y`");
}

#[test]
fn the_exit_code_is_the_highest_that_any_input_earned() {
    assert_eq!(repl("expect false\nprint 1").exits(1), "1\n");
    repl("nope\nexpect false").exits(2);
    repl(":nope").refuses("bad-command");
    repl("print 1\n:quit\nnope").prints("1\n");
}

#[test]
fn a_diagnostic_can_point_into_an_earlier_input() {
    let ran = repl("field 3 3\ndeploy 1 1 N\ndeploy 1 1 E");
    assert_has(ran.refuses("cell-taken"), "<input 2>:1:1");
}

#[test]
fn an_unfinished_block_at_the_end_is_an_error() {
    repl("repeat 2 {\nprint 1").refuses("unclosed");
}

#[test]
fn no_line_of_a_broken_block_runs() {
    assert_eq!(repl("if 1 = 1 {\nprint 1\n}\nprint 2").exits(2), "2\n");
}

#[test]
fn else_may_start_a_line() {
    repl("let n = 0\nif true { print 1; n += 1 }\nelse { print 2 }\nif false { }\n\nelse if false { }\nelse {\nprint 3\n}\nn").prints("1\n3\n1\n");
}

#[test]
fn a_failed_else_leaves_its_if_done_and_can_be_typed_again() {
    assert_eq!(
        repl("let x = 0\nif true { x += 1; print 7 }\nelse { oops }\nelse { }\nx").exits(2),
        "7\n1\n"
    );
}

#[test]
fn a_comment_in_a_legacy_encoding_stops_nothing() {
    tilesim("repl", b"print 1\n# \xc5\xa9\xb1\xe2\nprint 2\n").prints("1\n2\n");
}

#[test]
fn save_keeps_what_each_call_meant() {
    for session in [
        "fn h() { return 1 }\nfn g() { return abs(-3) + h() }\nfn abs(a) { return 100 }\nfn h() { return 5 }",
        "fn f(a) { return 3 }\nfn h() { return 1 }\nfn g() { return f(1) + h() }\nfn f(a, b) { }\nfn h() { return 5 }",
    ] {
        let folder = Folder::new();
        assert_eq!(
            folder.pipe("repl", format!("{session}\nprint g()\n:save a.sim")).exits(0),
            "8\n"
        );
        folder.run("a.sim").prints("8\n");
    }
}

#[test]
fn undo_passes_over_inputs_that_only_looked_and_reset_can_be_undone() {
    repl("let x = 1\nx = 2\nx\nprint(x)\nexpect x == 2\n:undo\nx\n:reset\n:undo\nx")
        .prints("2\n2\n1\n1\n");
    repl("let x = 1\n:reset\nx").refuses("unknown-statement");
    assert_has(&repl(":undo").stderr, "nothing to undo");
}

/// Copying the field for each of these would take minutes.
#[test]
#[ignore = "takes over four seconds"]
fn many_inputs_can_fail_and_be_undone() {
    let commands = "command 1 R random(0, 3)\n".repeat(100_000);
    let ran = repl(&format!(
        "field 1 1; deploy 1 1 N\n{commands}command 1 L; nope()\ncommand 1 F; print 1 / 0\ncommand 1 L\n:undo\nprint moves, robot(1)"
    ));
    assert_eq!(ran.exits(2), script("field 1 1; deploy 1 1 N; repeat 100_000 { command 1 R random(0, 3) }; print moves, robot(1)").exits(0));
}

#[test]
fn a_function_that_is_defined_again_changes_for_its_callers() {
    repl("fn f() { return 1 }\nfn g() { return f() }\ng()\nfn f() { return 2 }\ng()")
        .prints("1\n2\n");
}

#[test]
fn help_shows_the_manual_with_an_example_for_every_word() {
    let words = "field board pinball load set rules deploy command best step play back rewind show trace print expect test include seed \
        result moves over crashed turn score width height count robot piece ball tile stack input \
        len abs sum min max fill join index random pick shuffle up white red blue empty hole goal max_turns movers mistake \
        first last reversed unique any all zip enumerate sorted group keys values get grid rows columns cells border \
        neighbours wrap rotated distances regions split int pow take loop sides compass NE SE SW NW \
        let fn return if else while for in repeat break continue and or not true false N E S W L R F";
    for word in words.split(' ') {
        assert_has(repl(&format!(":help {word}")).exits(0), "Example:");
    }
    assert_has(repl(":help").exits(0), ":undo");
    assert_has(repl(":help stak").refuses("unknown-name"), "did you mean `stack`?");
}

#[test]
fn a_file_runs_first_and_load_runs_it_again() {
    let folder = Folder::with(&[("my dir/a.sim", "let n = 1\nfn f() { return n }\nfield 2 2")]);
    let ran =
        finish(folder.command("repl").arg("my dir/a.sim"), "n = 5\nf()\n:load my dir/a.sim\nf()");
    ran.prints("5\n1\n");
}

#[test]
fn save_writes_a_script_that_rebuilds_the_state() {
    let folder = Folder::with(&[
        ("data/a.in", "9 9\n1 1\n1 1 N\n1 F 1"),
        ("lib.sim", "fn turn_once() { command 1 R }"),
        ("out/keep", ""),
    ]);
    let session = "let undone = 1\n:reset\ninclude \"lib.sim\"\nload \"robots\" \"data/a.in\" # mine\nlet big = max(1, 2)
        fn go() { command 1 F }\nfn tour() { go(); turn_once() }\ntour()\nfn go() { command 1 F 3 }\ntour()
        fn max(a, b) { return 0 }\nrandom(1, 9) + 1\nmoves\nnope\ncommand 1 L\n:undo\nback\nexpect moves == 4\n";
    let probe = "tour(); print robot(1), moves, big, random(1, 1000)";
    let ran = folder.pipe("repl", format!("{session}:save out/s.sim\n{probe}"));
    let state = ran.exits(2).lines().last().unwrap();
    assert_has(state, "{x: 7, y: 3, dir: S} 6 2 ");
    folder.run("fmt --check out").prints("");
    let saved = folder.read("out/s.sim");
    assert!(saved.contains("# mine") && !saved.contains("undone"), "{saved}");
    // A script cannot call both its own `max` and the built-in one.
    assert_has(&saved, "fn max__");
    folder.write("out/s.sim", saved + probe);
    folder.run("out/s.sim").prints(&format!("{state}\n"));
}

#[test]
fn save_replaces_only_what_it_wrote() {
    let folder = Folder::with(&[("mine.sim", "# precious")]);
    folder.pipe("repl", "let x = 1\n:save mine.sim").refuses("would-overwrite");
    assert_eq!(folder.read("mine.sim"), "# precious");
    folder.pipe("repl", "let x = 1\n:save new.sim\nx = 2\n:save new.sim\n:save! mine.sim").exits(0);
    assert_eq!([folder.read("new.sim"), folder.read("mine.sim")], ["let x = 1\nx = 2\n"; 2]);
}

#[test]
fn a_file_that_cannot_be_written_gets_a_message_and_the_repl_goes_on() {
    let folder = Folder::new();
    let ran =
        folder.pipe("repl", "field 2 2\n:html no/a.html\n:save no/a.sim\n:html a.html\nwidth");
    assert_eq!((ran.exits(2), ran.stderr.matches("error[unwritable]").count()), ("2\n", 2));
    assert_eq!(folder.names(""), ["a.html"]);
}

#[test]
fn a_pipe_from_powershell_is_read() {
    tilesim("repl", utf_16("let 크기 = 2\r\n크기\r\n", u16::to_le_bytes)).prints("2\n");
}

#[test]
fn saving_renames_only_what_is_meant_and_to_a_free_name() {
    for name in ["f", "ค่า", "e\u{301}", "len"] {
        let folder = Folder::new();
        let inputs = format!(
            "fn {name}(x) {{ return 1 }}\nlet a = {name}(0)\nfn {name}__1(x) {{ return 5 }}\n\
             fn {name}(x) {{ return 2 }}\nprint a, {name}(0), {name}__1(0), \"{name}(0)\"\n:save s.sim"
        );
        let printed = format!("1 2 5 {name}(0)\n");
        assert_eq!(folder.pipe("repl", inputs).exits(0), printed);
        folder.run("s.sim").prints(&printed);
    }
}

#[test]
fn what_changes_the_state_is_known_from_the_code_and_not_its_text() {
    let inputs = "let n = 0\nfn ค่า() { n += 1; return n }\nprint ค่า()\nprint \"random(1, 2)\" # pick(\n:undo\nn";
    repl(inputs).prints("1\nrandom(1, 2)\n0\n");
}

#[test]
fn a_function_hides_include_as_it_does_any_statement() {
    let text = "fn include(a) { print a }\ninclude(\"x\")\nif true { include(\"y\") }\ninclude \"real.sim\"";
    let folder = Folder::with(&[("real.sim", "include(\"z\")")]);
    for command in ["run", "repl"] {
        folder.pipe(command, text).prints("x\ny\nz\n");
    }
}
