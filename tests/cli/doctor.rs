//! `doctor` says which languages work on this machine.

use crate::harness::*;

/// The state in a subject's row, and what follows it.
fn row<'r>(report: &'r str, subject: &str) -> &'r str {
    report.split_once(&format!("\n{subject} ")).expect(report).1.trim_start()
}

#[test]
fn without_any_tool_each_language_is_missing_with_advice() {
    let folder = Folder::new();
    let ran = finish(folder.command("doctor").env("PATH", folder.path("")), "");
    let report = format!("\n{}", ran.exits(1));
    for (language, tool) in [("C", "gcc"), ("C++", "g++"), ("Java", "javac"), ("PyPy", "pypy3")] {
        let mut lines = row(&report, language).lines();
        assert_has(lines.next().unwrap(), &format!("missing  cannot use `{tool}`"));
        assert_has(lines.next().unwrap(), if tool == "pypy3" { "PyPy" } else { "install" });
    }
    assert!(!report.contains("found") && folder.names("").is_empty(), "{report}");
}

#[cfg(unix)]
#[test]
fn a_tool_that_tells_its_version_but_does_not_work_is_missing() {
    let node = "case $1 in -p) echo $0;; --version) echo v1;; *) echo broken >&2; exit 1;; esac";
    let folder = Folder::new();
    folder.stand_in("node", node);
    let ran = finish(folder.command("doctor").env("PATH", folder.path("bin")), "");
    assert!(
        row(ran.exits(1), "JavaScript")
            .starts_with("missing  a right program does not run: broken"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs every compiler and interpreter"]
fn every_tool_is_found_where_it_works() {
    let ran = tilesim("doctor", "");
    let report = format!("\n{}", ran.exits(0));
    for subject in ["C", "C++", "sanitizers", "Rust", "Kotlin", "PyPy", "JavaScript"] {
        assert!(row(&report, subject).starts_with("found"), "{report}");
    }
    assert!(row(&report, "Java").starts_with("found    javac "), "{report}");
    assert!(row(&report, "Python").starts_with("found    Python 3."), "{report}");
}
