//! What a judge takes and allows, as far as that differs from the user's own tools.

use crate::harness::*;
use crate::solutions::SLOW_PINBALL;
use crate::verdicts::{cpp, java};

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn each_language_has_the_time_that_its_problem_states() {
    let own = "problem \"own\"\nlimits { seconds = 3; extra_time = false; java_milliseconds = 3500 }\ninput { n in 1..=9 }\ngame { answer n }";
    let folder = Folder::with(&[("own.sim", own), ("own.in", "1")]);
    for (problem, language, seconds) in [
        ("pinball", "java", "3"),
        ("pinball", "python", "15"),
        ("atoms", "cpp", "3"),
        ("taxi", "python", "1"),
        ("taxi", "java", "1"),
        ("trees", "pypy", "1.3"),
        ("own.sim", "python", "3"),
        ("own.sim", "kotlin", "3.5"),
    ] {
        let arguments = format!("{problem} --runs 1 --language {language}");
        let ran = stress_tilesim(&folder, &arguments, &format!("solve {problem}"));
        assert_has(ran.exits(0), &format!("of the {seconds} s that"));
    }
    folder.write("own.sim", own.replace("false", "0"));
    folder.run("solve own.sim own.in").refuses("bad-problem");
}

#[test]
#[ignore = "needs Python"]
fn what_swea_forbids_in_python_is_named_by_its_line() {
    let plain = SLOW_PINBALL
        .replace("import sys", "")
        .replace(", file=sys.stderr", "")
        .replace("print('debugging')", "pass");
    let warned = |first: &str| {
        let report = stress_file("pinball", "a.py", format!("{first}\n{plain}"), "--runs 2", 0);
        hints(&report, "compiler-warning")
    };
    assert_has(
        &warned("import math, sys\n\neval('1')"),
        "forbids `import sys` (line 1) and `eval` (line 3)",
    );
    assert_has(&warned("from os import path"), "`import os` (line 1)");
    assert_has(&warned("\n(size := 1)"), "SWEA has Python 3.7, which refuses line 2");
    assert_eq!(
        warned("from collections import deque\ndef open(): 'import sys'\nopen(); system = 1"),
        ""
    );

    let endless = "def f(): f()\nf()";
    let advice = |problem| hints(&stress_file(problem, "a.py", endless, "", 1), "stack");
    assert_has(&advice("robots"), "setrecursionlimit");
    assert!(advice("pinball").contains("too deep") && !advice("pinball").contains("sys"));
}

#[test]
#[ignore = "needs Python and a JDK"]
fn a_problem_that_names_no_judge_forbids_nothing() {
    let folder = Folder::with(&[
        ("own.sim", "problem \"own\"\ncases 1\ninput { n in 1..=9 }\ngame { answer 1 }"),
        ("a.py", "import sys\nsys.stdin.read()\nprint('#1 1')"),
        (
            "a.java",
            "record P() {}\nclass Solution { public static void main(String[] a) { System.out.println(\"#1 1\"); } }",
        ),
    ]);
    for file in ["a.py", "a.java"] {
        assert!(
            !folder.run(&format!("stress own.sim {file} --runs 2")).exits(0).contains("warning")
        );
    }
}

#[test]
#[ignore = "needs a JDK of 17 or later"]
fn java_is_the_judges_release() {
    let warned = |problem, statement, code| {
        hints(
            &stress_file(problem, "a.java", java(statement), "--runs 2", code),
            "compiler-warning",
        )
    };
    assert_has(&warned("pinball", "var one = 1;", 2), "SWEA has nothing newer than Java 8");
    assert_has(&warned("pinball", "List.of(1);", 2), "Java 8");
    assert_eq!(warned("pinball", "oops;", 2), "");
    assert_eq!(warned("robots", "var one = 1;", 0), "");
    assert_has(&warned("robots", "int one = switch (1) { default -> 1; };", 0), "choose Java 15");
    assert_has(&warned("robots", "record P() {}", 2), "BOJ has nothing newer than Java 15");
}

#[test]
#[ignore = "needs Python, Node.js, gcc and g++"]
fn the_name_of_a_file_changes_no_verdict() {
    for name in ["collections.py", "queue.py", "encodings.py"] {
        stress_file("snake", name, format!("from queue import Queue\n{SNAKE}"), "--runs 3", 0);
    }
    let crash = stress_file("robots", "heapq.py", "import heapq\nheapq.heappop([])", "", 1);
    assert_has(&hints(&crash, "crash"), "line 2, with IndexError");
    let cpp = cpp("", "");
    stress_file("robots", "big.C", &cpp, "--runs 3", 0);
    assert_has(&hints(&stress_file("robots", "big.c", &cpp, "", 2), "compiler-warning"), "C++");
    for source in ["int class;", "struct P {}; P p;"] {
        let program = format!("#include <stdio.h>\n{source}\nint main() {{ puts(\"no\"); }}");
        assert_eq!(stress_file("robots", "MAIN.C", program, "", 1)["verdict"], "WA");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_solution_that_is_stuck_on_large_inputs_fails_and_a_slow_one_does_not() {
    let sum = "problem \"sum\"\nlimits { seconds = 1 }\ninput { n in 1..=200000; xs[n] in 1..=9 }\ngame { answer sum(xs) }";
    let stress = |line: &str, code| {
        let source =
            format!("import time\nn = int(input())\n{line}\nprint(sum(map(int, input().split())))");
        verdict(
            &Folder::with(&[("sum.sim", sum), ("a.py", &source)]).run("stress sum.sim a.py --json"),
            code,
        )
    };
    let stuck = stress("while n > 150000: pass", 1);
    assert_eq!(stuck["verdict"], "TLE");
    assert_has(&hints(&stuck, "loop"), "the loop of line 3");
    assert_has(
        &hints(&stress("time.sleep(300 * (n / 200000) ** 3)", 0), "slow"),
        "had not finished",
    );
}

#[cfg(unix)]
#[test]
fn only_a_time_that_a_judge_states_is_put_down_to_it() {
    for (header, allowance) in [
        ("problem \"p\"", "that tilesim allows"),
        ("problem \"p\"\nlimits { seconds = 1 }", "5 s that the problem allows"),
        ("problem \"p\" \"boj1\"", "that tilesim allows"),
        ("problem \"p\" \"codetree-p\"", "that tilesim allows"),
        ("problem \"p\" \"codetree-p\"\nlimits { seconds = 1 }", "5 s that Codetree allows"),
    ] {
        let file = format!("{header}\ninput {{ n in 1..=3 }}\ngame {{ answer n }}");
        let ran = Folder::with(&[("p.sim", &file)]).run("stress p.sim --runs 2 -- cat");
        assert_has(ran.exits(0), allowance);
        assert!(!ran.stdout.contains("BOJ"), "{ran:?}");
    }
}
