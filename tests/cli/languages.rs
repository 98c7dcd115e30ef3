//! Each language is built as the judge builds it, and no source is changed on the way.

use serde_json::json;

use crate::harness::*;
use crate::solutions::{JAVA, edited};
use crate::verdicts::{cpp, javascript, python};

/// A right solution of `robots`, in a class `Main`.
pub fn java_robots() -> String {
    JAVA.replace("package 백준.week1;", "")
        .replace("public final class 풀이", "class Main")
        .replace("? 1 : 3", "? 3 : 1")
}

fn stress(name: &str, source: impl AsRef<[u8]>) -> Ran {
    let folder = Folder::new();
    folder.write(name, source);
    folder.run(&format!("stress robots --runs 12 {name}"))
}

/// The text in CP949, with `가` and `나` as its only Hangul.
pub fn legacy(text: &str) -> Vec<u8> {
    let bytes = |character| match character {
        '가' => vec![0xb0, 0xa1],
        '나' => vec![0xb3, 0xaa],
        ascii => vec![ascii as u8],
    };
    text.chars().flat_map(bytes).collect()
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn a_source_runs_as_it_is_or_its_encoding_is_named() {
    stress_kept("korean-names.py", 0);
    assert_has(stress("a.java", kept("KoreanNames.java")).refuses("not-utf-8"), "line 8");
    let names = "가 = 1; 나 = 2\nassert 가 != 나";
    stress("a.py", python(&format!("# \u{fffd}\n{names}"))).exits(0);
    stress("a.py", legacy(&python("# 가나"))).exits(0);
    stress("a.py", legacy(&python(names))).refuses("not-utf-8");
    stress("a.py", legacy(&python("assert '가' != '나'"))).refuses("not-utf-8");
    stress("a.cpp", legacy(&cpp("#include <cstring>", "if (!strcmp(\"가\", \"나\")) return 1;")))
        .exits(0);
    stress("a.cpp", legacy(&cpp("int 가, 나;", ""))).refuses("not-utf-8");
    assert_has(stress("a.cpp", legacy(&cpp("// 가", "puts(\"나\") oops"))).exits(2), "CE");
    stress("a.py", utf_16(&python(names), u16::to_le_bytes)).exits(0);
}

#[test]
#[ignore = "needs g++"]
fn flags_and_standards_are_the_judges() {
    stress_kept("ifndef-boj.cpp", 0);
    assert_has(&hints(&stress_kept("cpp20.cpp", 0), "compiler-warning"), "choose C++20");
    assert_has(stress("a.cpp", cpp("int far[] = {1e9, 1e9};", "")).exits(2), "CE");
    let old = cpp("using namespace std; int size;", "size = 1;");
    assert_has(stress("a.cpp", old).exits(0), "choose C++14");

    // The errors shown are those under the standard that the source is written for.
    let ran = stress("a.cpp", [&kept("cpp20.cpp")[..], b"oops;"].concat());
    assert!(ran.stderr.contains("oops") && !ran.stderr.contains("contains"), "{ran:?}");

    let on_swea = |above: &str| {
        stress_file(
            "pinball",
            "a.cpp",
            format!("{above}\n{}", edited("pinball", &[])),
            "--runs 2",
            0,
        )
    };
    on_swea("#ifdef BOJ\n#error\n#endif");
    assert_has(
        &hints(&on_swea("consteval void f() {}"), "compiler-warning"),
        "SWEA is known to offer",
    );
}

#[test]
#[ignore = "needs g++"]
fn what_only_visual_studio_has_is_named() {
    let source = project("tests/solutions/visual-studio/main.cpp");
    let beside_header = finish(Folder::new().command("stress robots").arg(&source), "");
    for ran in [beside_header, stress("main.cpp", kept("visual-studio/main.cpp"))] {
        assert_has(ran.exits(2), "Only Visual Studio has `pch.h` and `scanf_s`");
        assert!(!ran.stderr.contains("stray"), "{}", ran.stderr);
    }
    let guarded = cpp("#ifdef _MSC_VER\n#include \"pch.h\"\n#endif", "oops;");
    assert_eq!(stress("a.cpp", guarded).exits(2), "CE: the solution does not compile.\n");

    let folder = Folder::with(&[("a.cpp", &cpp("#include \"mine.h\"", "")), ("mine.h", "")]);
    assert_has(folder.run("stress robots a.cpp --runs 2").exits(0), "will not find `mine.h`");
}

#[cfg(unix)]
#[test]
#[ignore = "needs Clang and libc++"]
fn the_header_of_all_headers_is_supplied_to_a_compiler_like_that_of_macos() {
    let source = cpp("#include <bits/stdc++.h>\nstd::map<int, std::deque<int>> unused;", "");
    let folder = Folder::with(&[("a.cpp", &source)]);
    let path = folder.stand_in("g++", "exec clang++ -stdlib=libc++ \"$@\"");
    finish(folder.command("stress robots a.cpp --runs 2").env("PATH", path), "").exits(0);
}

#[test]
#[ignore = "needs a JDK"]
fn java_starts_the_judges_class_with_the_judges_stack() {
    let helper = |name| format!("class {name} {{ public static void main(String[] a) {{}} }}");
    let named = |name: &str| java_robots().replace("class Main", &format!("class {name}"));
    let ran = stress("a.java", named("Solution") + &helper("Helper"));
    assert_has(ran.exits(0), "BOJ starts a class `Main`");
    stress("Helper.java", format!("{}public {}", java_robots(), helper("Helper"))).exits(0);
    assert_has(stress("a.java", named("B") + &helper("C")).refuses("bad-solution"), "`B` and `C`");

    let deep = java_robots().replace(
        "public static void main(String[] args) {",
        "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }
         public static void main(String[] args) { f(3000000); System.getProperty(\"BOJ\").length();",
    );
    stress_file("robots", "a.java", deep, "--runs 2 --memory 512", 0);
}

#[test]
#[ignore = "needs a JDK"]
fn a_long_trace_keeps_its_exception_and_the_solutions_line() {
    let source = "public class Main { static void ping(int n) { if (n == 3000) new java.util.Scanner(\"\").next();\n pong(n + 1); }
        static void pong(int n) { ping(n + 1); }
        public static void main(String[] a) { ping(0); } }";
    let ran = stress("Main.java", source);
    assert_has(ran.exits(1), "Exception in thread \"main\" java.util.NoSuchElementException");
    assert_has(&ran.stdout, "Main.ping(Main.java:1)");
}

#[test]
#[ignore = "needs Python"]
fn a_neighbour_does_not_hide_pythons_library() {
    let folder = Folder::with(&[
        ("a.py", &python("import heapq, mine\nheapq.heapify([])")),
        ("heapq.py", "print('another exercise')"),
        ("mine.py", ""),
    ]);
    folder.run("stress robots a.py --runs 2").exits(0);
}

#[test]
#[ignore = "needs PyPy"]
fn pypy_is_chosen_by_a_flag_or_the_first_line() {
    let source = python("import __pypy__");
    stress_file("robots", "a.py", &source, "--runs 5 --language pypy", 0);
    stress_file("robots", "a.py", format!("#!/usr/bin/env pypy3\n{source}"), "--runs 5", 0);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_runs_with_the_judges_stack() {
    let right = javascript();
    let deep = format!("const f = n => n && f(n - 1) + 1; f(200000);\n{right}");
    assert_eq!(stress_file("robots", "a.js", deep, "--runs 5", 0)["hints"], json!([]));
    let wrong = right.replace("? 1 : 3", "? 3 : 1");
    assert_named("robots", "turns-mirrored", &stress_file("robots", "a.js", wrong, "", 1));
    assert_has(stress("a.js", "let (").exits(1), "SyntaxError");
}

const KOTLIN: &str = r#"fun main() {
    val words = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+")).iterator()
    fun number() = words.next().toInt()
    val (width, height, count, commands) = List(4) { number() }
    val robots = List(count) { intArrayOf(number(), number(), "NESW".indexOf(words.next())) }
    repeat(commands) {
        val id = number(); val order = words.next(); val robot = robots[id - 1]
        repeat(number()) {
            if (order != "F") robot[2] = (robot[2] + if (order == "R") 1 else 3) % 4
            else robot[1 - robot[2] % 2] += if (robot[2] < 2) 1 else -1
            val hit = robots.indexOfFirst { it !== robot && it[0] == robot[0] && it[1] == robot[1] }
            if (hit >= 0) return println("Robot $id crashes into robot ${hit + 1}")
            if (robot[0] !in 1..width || robot[1] !in 1..height) return println("Robot $id crashes into the wall")
        }
    }
    println("OK")
}"#;

#[test]
#[ignore = "needs Kotlin"]
fn kotlin_is_compiled_and_run() {
    stress_file("robots", "내 풀이.kt", KOTLIN, "--runs 12", 0);
    assert_eq!(
        verdict(&Folder::with(&[("a.kt", "fun main( {")]).run("stress robots a.kt --json"), 2)["verdict"],
        "CE"
    );
}

#[test]
fn an_unknown_file_gets_a_command_that_works() {
    let folder = Folder::with(&[("a.go", ""), ("week1/a.go", "")]);
    assert_has(folder.run("stress board a.go").refuses("bad-solution"), "`-- ./a.go`");
    assert_has(folder.run("stress board week1/a.go").refuses("bad-solution"), "`-- week1/a.go`");
}

#[test]
#[ignore = "needs Python"]
fn python_starts_without_site_only_where_nothing_needs_it() {
    for (code, printed) in [
        ("import sys\nprint(sys.flags.no_site)\nsys.exit()", "1\n"),
        ("print(2)\nexit()", "2\n"),
        ("print(3)\neval('quit()')", "3\n"),
        (
            "import sys\ntry: import not_installed\nexcept ImportError: print(sys.flags.no_site)",
            "0\n",
        ),
    ] {
        let report = stress_file("robots", "a.py", code, "--runs 1", 1);
        assert_eq!((&report["verdict"], &report["actual"]), (&"WA".into(), &printed.into()));
    }
}
