//! What `stress` does in its own way on Windows.

use std::fs;
use std::io::ErrorKind::WouldBlock;
use std::net::TcpListener;
use std::process::{Command, Stdio};

use crate::findings::slipped;
use crate::harness::*;
use crate::verdicts::python;

#[test]
#[ignore = "needs Python"]
fn a_crash_is_called_by_its_name() {
    for (call, words) in [
        ("_raise_exception(0xC00000FD, 1)", "crashed (stack overflow, 0xC00000FD)"),
        ("sys = __import__('sys'); raise SystemExit(-1)", "exited with code -1"),
    ] {
        let folder =
            Folder::with(&[("a.py", &format!("import faulthandler; faulthandler.{call}"))]);
        assert_has(folder.run("stress robots a.py").exits(1), words);
    }
}

#[test]
#[ignore = "needs Python"]
fn memory_is_limited() {
    let greedy = python("import time; held = b'x' * (200 << 20); time.sleep(0.2)");
    assert_eq!(
        stress_file("robots", "a.py", &greedy, "--runs 2 --memory 150", 1)["verdict"],
        "MLE"
    );
    let report = stress_file("robots", "a.py", &greedy, "--runs 2 --memory 400", 0);
    assert!(report["megabytes"].as_u64() >= Some(200), "{report}");
}

/// The solution's child keeps a connection to the test for as long as it lives.
#[test]
#[ignore = "needs Python"]
fn all_that_a_solution_started_ends_with_tilesim_or_with_its_monitor() {
    let parent = "import os, subprocess, sys; subprocess.run([sys.executable, 'child.py', str(os.getppid())])";
    for kills_monitor in [false, true] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let child = format!(
            "import socket, sys, time; held = socket.create_connection(('127.0.0.1', {port})); open('monitor', 'w').write(sys.argv[1]); time.sleep(999)"
        );
        let folder = Folder::with(&[("child.py", &child), ("a.py", parent), ("monitor", "")]);
        let mut command = folder.command("stress robots --jobs 1 --timeout 999 -- python a.py");
        let mut tilesim = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait_until("the child starts", || !folder.read("monitor").is_empty());
        let (connection, _) = listener.accept().unwrap();
        connection.set_nonblocking(true).unwrap();
        let is_alive = || connection.peek(&mut [0]).is_err_and(|it| it.kind() == WouldBlock);
        assert!(is_alive());
        let monitor = &folder.read("monitor");
        if kills_monitor {
            finish(Command::new("taskkill").args(["/f", "/pid", monitor]), "").exits(0);
        } else {
            tilesim.kill().unwrap();
        }
        tilesim.wait().unwrap();
        wait_until("the child ends", || !is_alive());
    }
}

#[test]
#[ignore = "needs Python"]
fn py_is_used_where_python_is_a_stand_in() {
    let found =
        finish(Command::new("python").args(["-c", "import sys; print(sys.base_prefix)"]), "");
    let home = std::path::Path::new(found.exits(0).trim());
    let folder = Folder::with(&[("bin/pyvenv.cfg", &format!("home = {}", home.display()))]);
    // This program refuses Python's arguments, as the Store's stand-in does.
    fs::copy(std::env::current_exe().unwrap(), folder.path("bin/python.exe")).unwrap();
    let path = std::env::join_paths([&folder.path("bin"), home]).unwrap();
    let stress = || {
        let mut command = folder.command("stress board --json");
        finish(command.arg(project("examples/wrong_board.py")).env("PATH", &path), "")
    };
    assert_has(stress().refuses("missing-compiler"), "winget install");
    fs::copy(home.join("python.exe"), folder.path("bin/py.exe")).unwrap();
    assert_named("board", "bounce-alone", &verdict(&stress(), 1));
}

#[test]
#[ignore = "needs Python"]
fn a_class_with_hangul_and_spaces_in_its_paths_is_graded() {
    let folder = Folder::with(&[
        ("1 반/새 폴더/김 풀이.py", &slipped("snake.py", "apples.remove(head)", "pass")),
        ("1 반/맞음.py", SNAKE),
    ]);
    let ran = finish(folder.command("grade snake --runs 20").arg(".\\1 반/"), "");
    assert_has(ran.exits(1), "1 of 2 solutions passed.");
    let sheet = folder.read("grades/grades.csv");
    assert_has(&sheet, "\n1 반/새 폴더/김 풀이.py,WA,apple-stays,");
    assert_has(&sheet, "\n1 반/맞음.py,AC,");
}

#[test]
fn a_path_is_shown_with_one_kind_of_separator() {
    let folder = Folder::with(&[("a/b/c.sim", "include \"d/e.sim\""), ("a/b/d/e.sim", "print x")]);
    assert_has(&folder.run("check a\\b").stderr, "a/b/d/e.sim:1:7");
}

/// Windows removes no file that is open, and no folder that a process is in.
#[test]
#[ignore = "needs Python"]
fn files_that_a_child_keeps_open_are_removed() {
    let child = "import time; held = open('held', 'w'); print(flush=True); time.sleep(999)";
    let source = python(&format!(
        "import subprocess, sys; subprocess.Popen([sys.executable, '-c', {child:?}], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE).stdout.readline()"
    ));
    // `stress_file` checks that the temporary folder is left empty.
    assert_eq!(stress_file("robots", "a.py", source, "--runs 3", 0)["verdict"], "AC");
}

#[test]
#[ignore = "needs the programs that .ci/windows builds"]
fn native_programs_pass_or_crash_in_words() {
    let stress = |program: &str, arguments: &[&str]| {
        let folder = Folder::new();
        let mut command = folder.command("stress robots --runs 20 --");
        finish(command.arg(project("target/windows/programs").join(program)).args(arguments), "")
    };
    assert_has(stress("robots.exe", &[]).exits(0), "AC: right on the 20 inputs");
    assert_has(stress("crashes.exe", &[]).exits(1), "(integer division by zero, 0xC0000094)");
    assert_has(stress("crashes.exe", &["null"]).exits(1), "(access violation, 0xC0000005)");
}

pub const MINGW: &str = "mingw/Library/mingw-w64/bin";

/// A PATH that starts with one of the toolchains that `.ci/windows` installs.
pub fn path_with(folder: &str) -> std::ffi::OsString {
    let rest = std::env::var_os("PATH").unwrap();
    let own = project("target/windows").join(folder);
    std::env::join_paths([own].into_iter().chain(std::env::split_paths(&rest))).unwrap()
}

/// The temporary folder has Hangul in its path.
#[test]
#[ignore = "needs the MinGW that .ci/windows installs"]
fn mingw_builds_under_hangul_and_refuses_what_the_judge_lacks() {
    let source = "#include \"head.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }";
    let folder = Folder::with(&[
        ("echo.sim", "problem \"boj1\"\ninput { n in 1..=9 }\ngame { answer n }"),
        ("내 폴더/head.h", "#include <stdio.h>"),
        ("내 폴더/풀이.c", source),
        ("wide.c", &source.replace("\"head.h\"", "<stdio.h>\n__int64 unused;")),
    ]);
    let stress = |file: &str| {
        let mut command = folder.command("stress echo.sim --runs 2");
        finish(command.arg(file).env("PATH", path_with(MINGW)), "")
    };
    assert_has(stress("내 폴더/풀이.c").exits(0), "AC: ");
    assert_has(stress("wide.c").exits(2), "write `long long`");
}

#[test]
#[ignore = "needs Python, and the Node.js that .ci/windows installs"]
fn dev_stdin_and_a_deep_stack_are_there_as_on_the_judge() {
    let deep = "const f = n => n && f(n - 1) + 1; f(400000);";
    let folder = Folder::with(&[
        ("echo.sim", "problem \"echo\"\ninput { n in 1..=9 }\ngame { answer n }"),
        ("a.js", &format!("{deep} console.log(Number(require('fs').readFileSync('/dev/stdin')))")),
        ("a.py", "print(int(open('/dev/stdin').read()))"),
    ]);
    for file in ["a.js", "a.py"] {
        let mut command = folder.command(&format!("stress echo.sim {file} --runs 2 --json"));
        let report = verdict(&finish(command.env("PATH", path_with("node")), ""), 0);
        assert_eq!(report["hints"], serde_json::json!([]));
    }
}
