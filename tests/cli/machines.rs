//! The user's machine, its settings and the age of its tools change no verdict.

use serde_json::{Value, json};

use crate::harness::*;
use crate::languages::java_robots;
use crate::verdicts::{cpp, javascript, python};

/// A PATH that starts with one of the environments that `.ci/run` makes.
fn path_with(environment: &str) -> String {
    let bin = project("target").join(environment).join("bin");
    assert!(bin.is_dir(), "{bin:?} is missing");
    format!("{}:{}", bin.display(), std::env::var("PATH").unwrap())
}

fn stress_with(folder: &Folder, path: &str, arguments: &str, code: i32) -> Value {
    verdict(
        &finish(folder.command(&format!("stress --json {arguments}")).env("PATH", path), ""),
        code,
    )
}

#[test]
#[ignore = "needs a JDK, g++ and Python"]
fn a_cap_on_memory_is_named_and_gives_no_verdict() {
    let folder = Folder::with(&[
        ("a.java", &java_robots()),
        ("a.cpp", &cpp("", "")),
        ("a.py", &python("big = bytearray(3500 << 20)")),
    ]);
    let capped = |arguments| folder.run_after("ulimit -d 3000000", arguments, "");
    for arguments in ["stress robots a.java", "stress robots a.py --memory 4000"] {
        assert_has(capped(arguments).refuses("missing-compiler"), "`ulimit -d`");
    }
    assert_has(
        capped("stress robots a.cpp --runs 2").exits(0),
        "the sanitizers cannot start; `ulimit -d`",
    );
    // The real Kotlin compiler would take most of the time of `doctor`.
    let path = folder.stand_in("kotlinc", "exit 1");
    let report = folder.run_after(&format!("ulimit -d 3000000; PATH='{path}'"), "doctor", "");
    for subject in ["\nsanitizers ", "\nJava "] {
        let lines =
            Vec::from_iter(report.stdout.split_once(subject).unwrap().1.lines().take(2)).concat();
        assert!(lines.contains("ulimit -d") && !lines.contains("install"), "{lines}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_solution_that_is_stopped_early_is_not_told_to_read_stdin() {
    let report = stress_file("robots", "a.py", "big = b'x' * (400 << 20)\ninput()", "", 1);
    assert_eq!((&report["verdict"], hints(&report, "reads-file")), (&json!("MLE"), String::new()));
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_builds_nothing_gives_no_compile_error() {
    let folder = Folder::with(&[("a.cpp", &cpp("", ""))]);
    let broken = "[ \"$1\" = --version ] && exit; echo 'g++: fatal error: cannot execute cc1plus' >&2; exit 1";
    let path = folder.stand_in("g++", broken);
    let ran = finish(folder.command("stress robots a.cpp").env("PATH", path), "");
    assert_has(ran.refuses("missing-compiler"), "cc1plus");
}

#[test]
#[ignore = "needs a JDK, Node.js, and the Python 3.13 that .ci/run installs"]
fn the_users_settings_change_no_report() {
    let folder = Folder::with(&[
        ("a.py", "import heapq\ninput()\nassert heapq.nlargest(1, [])"),
        ("a.js", "\nnull.length"),
        (
            "a.java",
            "class Main { public static void main(String[] a) { throw new Error(String.format(\"%.1f\", 0.5)); } }",
        ),
        ("mine/heapq.py", ""),
    ]);
    let settings = [
        ("FORCE_COLOR", "1"),
        ("PYTHON_COLORS", "1"),
        ("PYTHONOPTIMIZE", "1"),
        ("PYTHONPATH", "mine"),
        ("NODE_OPTIONS", "--require ./nothing"),
        ("JAVA_TOOL_OPTIONS", "-Duser.language=de"),
    ];
    for (file, line) in [("a.py", 3), ("a.js", 2), ("a.java", 1)] {
        let report = |settings: &[(&str, &str)]| {
            let mut command = folder.command(&format!("stress robots {file} --json"));
            let ran =
                finish(command.env("PATH", path_with("python313")).envs(settings.to_vec()), "");
            (hints(&verdict(&ran, 1), "crash"), ran.stderr)
        };
        let plain = report(&[]);
        assert_has(&plain.0, &format!("line {line}"));
        assert_eq!(report(&settings), plain);
    }
}

#[test]
#[ignore = "needs Node.js"]
fn a_package_above_the_temporary_folder_has_no_say() {
    let folder =
        Folder::with(&[("a.js", &javascript()), ("tmp/package.json", r#"{"type":"module"}"#)]);
    finish(folder.command("stress robots a.js --runs 3").env("TMPDIR", folder.path("tmp")), "")
        .exits(0);
}

#[test]
#[ignore = "needs Node.js and g++"]
fn a_small_real_stack_fails_no_javascript_and_is_named_for_cpp() {
    let deep = "const f = n => n && f(n - 1) + 1; f(400000);";
    let by_lines = "const lines = []; require('readline').createInterface({ input: process.stdin })
        .on('line', it => lines.push(it)).on('close', () => { process.stdout.write(lines[0]); process.exit(0) });";
    let folder = Folder::with(&[
        ("deep.js", &format!("{deep}\nif (require.main !== module) throw 1;\n{}", javascript())),
        ("echo.sim", "problem \"echo\"\ninput { n in 1..=9 }\ngame { answer n }"),
        ("lines.js", by_lines),
        ("endless.js", "console.log(7)\nconst f = n => f(n) + 1; f(0)"),
        ("deep.cpp", &cpp("", "volatile char own[20 << 20]; for (auto& it : own) it = 0;")),
    ]);
    let capped = |arguments: &str, code| {
        let arguments = format!("stress --json --runs 3 {arguments}");
        verdict(&folder.run_after("ulimit -s 8192", &arguments, ""), code)
    };
    capped("robots deep.js", 0);
    capped("echo.sim lines.js", 0);
    let endless = capped("robots endless.js", 1);
    assert_has(&hints(&endless, "crash"), "line 2, with RangeError");
    assert_eq!(endless["actual"], "7\n");
    assert_has(&hints(&capped("robots deep.cpp", 1), "stack"), "`ulimit -s` allows only 8 MB");
}

#[test]
#[ignore = "needs a JDK"]
fn java_comes_from_the_same_jdk_as_javac() {
    let folder = Folder::with(&[("a.java", &java_robots())]);
    let path = folder.stand_in("java", "echo UnsupportedClassVersionError >&2; exit 1");
    stress_with(&folder, &path, "robots a.java --runs 2", 0);
}

#[test]
#[ignore = "needs the GCC 14 that .ci/run installs"]
fn the_newest_gcc_takes_the_old_c_that_judges_take() {
    let old = "f(n) { if (n) return; }\nvoid g() { return 1; }\nint h(a);\nmain() { f(0); g(); puts(\"no\"); return 0; }";
    let report = stress_with(&Folder::with(&[("a.c", old)]), &path_with("gcc"), "robots a.c", 1);
    assert_eq!(report["actual"], "no\n");
}

/// MinGW 8.1 as the reports have it: it opens no path with Hangul, its `<filesystem>` is broken, and
/// it has Windows' own names.
const LIKE_MINGW: &str = r#"here=$(dirname "$0")
for word in "$TMPDIR" "$@"; do
  [ "$last" = -iquote ] || case $word in *[!\ -~]*) echo "Fatal error: can't create $word" >&2; exit 1;; esac
  last=$word
done
PATH=${PATH#*:} exec g++ -I"$here" -D_WIN32 -include "$here/names.h" "$@""#;

#[test]
#[ignore = "needs g++"]
fn a_compiler_like_mingw_gives_the_judges_verdict() {
    let folder = Folder::with(&[
        (
            "bin/names.h",
            "#include <cstdio>\nint scanf_s(const char*, ...); typedef long long __int64;",
        ),
        ("bin/windows.h", ""),
        (
            "bin/filesystem",
            "#if !defined _GLIBCXX_FILESYSTEM && __cplusplus > 201402\n#include <bits/fs_path.h>\n#endif",
        ),
        ("bin/bits/fs_path.h", "#error no match for operator!="),
        ("홍길동/keep", ""),
    ]);
    let path = folder.stand_in("g++", LIKE_MINGW);
    let stress = |problem: &str, above: &str, code| {
        folder.write("풀이.cpp", cpp(above, ""));
        let mut command = folder.command(&format!("stress {problem} 풀이.cpp --json --runs 2"));
        let ran = finish(command.env("PATH", &path).env("TMPDIR", folder.path("홍길동")), "");
        (hints(&verdict(&ran, code), "compiler-warning"), ran.stderr)
    };
    assert_eq!(stress("robots", "#include <bits/stdc++.h>\nstd::optional<int> unused;", 0).0, "");
    let line = cpp("HERE", "").lines().position(|line| line == "HERE").unwrap() + 1;
    for (above, name) in [
        ("#include <Windows.h>", "windows.h"),
        ("__int64 unused;", "__int64"),
        ("inline void unused() { scanf_s(\"\"); }", "scanf_s"),
    ] {
        folder.write("bin/Windows.h", "");
        let (hint, messages) = stress("robots", above, 2);
        assert_has(&hint, name);
        assert_has(&messages, &format!("./풀이.cpp:{line}:"));
    }
    for portable in [
        "#ifdef _WIN32\n#include <windows.h>\n__int64 unused;\n#endif",
        "#define scanf_s scanf\ninline void unused() { scanf_s(\" \"); }",
        "#include <vector>\nstd::vector<char> itoa; int unused = itoa.size();",
        "char* itoa(int) { return 0; } auto unused = itoa(1); // __int64",
    ] {
        assert_eq!(stress("robots", portable, 0).0, "");
    }
    // POJ runs MinGW itself.
    stress("robots-multi", "__int64 unused;", 1);
}
