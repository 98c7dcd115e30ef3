//! `stress` gives the verdict that a judge would, and says why.

use serde_json::json;

use crate::harness::*;
use crate::languages::java_robots;
use crate::solutions::{SLOW_PINBALL, edited};

/// A right solution of `robots` in Python, after these lines.
pub fn python(before: &str) -> String {
    let source = kept_text("file-beside.py");
    format!("import os, sys\n{before}\n{}", &source[source.find("def main").unwrap()..])
}

/// The same in C++, with these lines above `main` and at its start.
pub fn cpp(above: &str, start: &str) -> String {
    edited("robots", &[]).replace("int main() {", &format!("{above}\nint main() {{\n{start}\n"))
}

/// The same in Java, with these statements at the start of `main`.
pub fn java(start: &str) -> String {
    java_robots().replace("Scanner in =", &format!("{start} Scanner in ="))
}

/// The same in JavaScript.
pub fn javascript() -> String {
    kept_text("reads-file.js").replace("./input.txt", "/dev/stdin")
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn runs_that_share_a_file_take_turns() {
    let sharing = "cat > scratch; sleep 0.02; solve scratch";
    let report = verdict(&stress_shell("robots", "--json --jobs 2 --runs 20", sharing), 0);
    assert_has(&hints(&report, "writes-file"), "took turns");
    let wrong = format!("{sharing} --mistake ghost");
    assert_named(
        "robots",
        "ghost",
        &verdict(&stress_shell("robots", "--json --jobs 2", &wrong), 1),
    );
}

#[cfg(unix)]
#[test]
fn a_solution_that_is_sometimes_wrong_is_called_unsteady() {
    for (period, fault, code) in [(15, "echo no", "WA"), (2, "echo no", "WA"), (15, "exit 3", "RE")]
    {
        let script = format!(
            "echo >> count; if [ $(($(wc -l < count) % {period})) = 0 ]; then {fault}; else solve; fi"
        );
        let report = verdict(&stress_shell("robots", "--json --jobs 1", &script), 1);
        assert_eq!(report["verdict"], code);
        assert_has(&hints(&report, "unsteady"), "a variable that is never set");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn a_slow_start_is_no_time_out() {
    let script = "if [ ! -e warm ]; then touch warm; sleep 3; fi; solve";
    for flags in ["--jobs 1", "--jobs 2 --timeout 2"] {
        stress_shell("robots", &format!("--runs 4 {flags}"), script).exits(0);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn a_right_answer_that_comes_late_is_called_slow() {
    for (script, words) in
        [("sleep 0.6; solve", "right here, but too slow"), ("solve; sleep 99", "too slow to end")]
    {
        let ran = stress_shell("board", "--timeout 0.3", script);
        assert_has(ran.exits(1), "TLE");
        assert_has(&ran.stdout, words);
        assert!(!ran.stdout.contains("No listed mistake"), "{}", ran.stdout);
    }
    let ran = stress_shell("board", "--runs 1 --language cpp", "sleep 0.6; solve");
    assert_has(ran.exits(0), "BOJ allows this language 0.5 s");
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn a_missing_line_is_not_put_down_to_left_over_state() {
    for (problem, script, words) in [
        ("pinball", "solve | sed 2d", "The answer line of case 2 is missing"),
        ("robots-multi", "solve | sed 2d", "printed 1 line and not 2"),
        ("pinball", "solve | sed '$d'", "printed nothing"),
    ] {
        let report = verdict(&stress_shell(problem, "--json", script), 1);
        assert_has(&hints(&report, "missing-output"), words);
        assert_eq!(hints(&report, "left-over-state"), "");
    }
    let report = verdict(&stress_shell("pinball", "--json", "solve | sed '2s/$/1/'"), 1);
    assert_has(&hints(&report, "left-over-state"), "Case 2 is right by itself");
}

#[cfg(unix)]
#[test]
#[ignore = "takes over four seconds"]
fn writing_without_end_is_cut_short() {
    for script in ["exec yes > log", "exec yes > \"$TMPDIR/log\""] {
        assert_has(
            stress_shell("robots", "--timeout 60", script).exits(1),
            "OLE: the solution wrote more",
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn files_are_limited_however_they_are_written() {
    for source in [
        "f = open('log', 'w')\nwhile True: f.write('x' * 9999)",
        "f = open('log', 'wb', 0)\nwhile True:\n try: f.write(b'x' * 99999)\n except OSError: pass",
        "for i in range(10**9): open(str(i), 'w').write('x' * 999999)",
    ] {
        assert_eq!(stress_file("robots", "a.py", source, "--timeout 60", 1)["verdict"], "OLE");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++ and Python"]
fn memory_is_the_judges_with_its_allowance() {
    assert_eq!(stress_kept("memory.cpp", 1)["verdict"], "MLE");
    stress_file("robots", "a.cpp", kept("memory.cpp"), "--runs 3 --memory 200", 0);
    stress_file("robots", "a.cpp", cpp("char untouched[900 << 20];", ""), "--runs 3", 0);
    // Python may have 288 MB where C++ has 128.
    stress_file("robots", "a.py", python("big = b'x' * (160 << 20)"), "--runs 3", 0);
    for runaway in [
        "big = b'x' * (300 << 20)",
        "sys.setrecursionlimit(10**9)\ndef f(n): return f(n + 1) + 1\nf(0)",
        "big = [0] * 10**15",
        "import subprocess; subprocess.run([sys.executable, '-c', 'a = []\\nwhile True: a += [b\"x\" * 9999 + bytes(1)] + [bytearray(9999)]'])",
    ] {
        let report = stress_file("robots", "a.py", python(runaway), "--timeout 60", 1);
        assert_eq!(report["verdict"], "MLE", "{runaway}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn garbage_is_not_counted_against_java() {
    let litter = "Object[] recent = new Object[99]; for (int i = 0; i < 999999; i++) recent[i % 99] = new int[300];";
    stress_file("robots", "Main.java", java(litter), "--runs 2 --memory 100", 0);
    let hoard = "List<int[]> all = new ArrayList<>(); while (all != null) all.add(new int[9999]);";
    assert_eq!(
        stress_file("robots", "Main.java", java(hoard), "--timeout 60", 1)["verdict"],
        "MLE"
    );
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn more_stack_than_the_judge_states_is_a_warning() {
    let array = |kibibytes: usize| {
        let start = format!("int main() {{ volatile char own[{kibibytes} << 10]; own[0] = 0;");
        edited("pinball", &[]).replace("int main() {", &start).into_bytes()
    };
    let recursion = |calls: usize| {
        let deep = format!(
            "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and f(n - 1)\nf({calls})"
        );
        SLOW_PINBALL.replace("import sys", &deep).into_bytes()
    };
    for (name, source, flags, is_deep) in [
        ("Solution.java", kept("DeepPinball.java"), "", true),
        ("a.cpp", array(2000), "--runs 3", true),
        ("a.cpp", array(500), "--runs 3", false),
        ("a.py", recursion(20_000), "--runs 3", true),
        ("a.py", recursion(1500), "--runs 3", false),
    ] {
        let report = stress_file("pinball", name, source, flags, 0);
        assert_eq!(hints(&report, "stack").contains("1 MB of stack"), is_deep, "{name}: {report}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_crash_is_explained_by_the_compiler_or_the_exit_code() {
    let report = stress_kept("missing-return.cpp", 1);
    assert_has(&hints(&report, "compiler-warning"), "no return statement");
    assert_eq!(report["hints"][0]["lines"], json!([4]));
    let report = stress_kept("void-main.c", 1);
    assert_eq!(report["verdict"], "RE");
    assert_has(&hints(&report, "exit-code"), "The output is right");
    assert_has(&hints(&report, "exit-code"), "return 0");
}
