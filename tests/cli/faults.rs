//! Closed pipes, full disks, files that cannot be written, and signals.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rustix::process::Signal;

use crate::harness::*;
use crate::judge::BOARD;

const EVERY_PRINTER: [&str; 11] = [
    "run a.sim",
    "run endless.sim",
    "repl a.sim",
    "test a.sim",
    "check --json bad.sim",
    "fmt --check untidy.sim",
    "solve board a.in",
    "import board a.in",
    "gen board",
    "mistakes board",
    "completions zsh",
];

const OLD_PAGE: &str = "<title>tilesim replay</title>";

fn workplace() -> Folder {
    let scripts = [
        ("a.sim", "field 2 2; show"),
        ("endless.sim", "while true { print 1 }"),
        ("bad.sim", "nope"),
        ("untidy.sim", "print  1"),
    ];
    let folder = Folder::with(&scripts);
    folder.write("a.in", BOARD);
    folder
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = workplace();
    for arguments in EVERY_PRINTER {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            folder.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        let code =
            if arguments.contains("bad") { 2 } else { i32::from(arguments.contains("untidy")) };
        assert_eq!(
            (output.status.code(), &*String::from_utf8_lossy(&output.stderr)),
            (Some(code), ""),
            "{arguments}"
        );
    }
}

#[test]
fn a_closed_pipe_hides_no_failure() {
    for (ending, code) in [
        ("expect false", 1),
        ("test \"t\" { expect false }", 1),
        ("print 1 / 0", 2),
        ("expect true", 0),
    ] {
        let folder =
            Folder::with(&[("a.sim", &format!("repeat 100000 {{ print 1 }}\n{ending}\n"))]);
        for arguments in ["run", "repl"] {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let script = fs::File::open(folder.path("a.sim")).unwrap();
            let output = folder.command(arguments).stdin(script).stdout(writer).output().unwrap();
            assert_eq!(output.status.code(), Some(code), "{arguments}: {ending}");
        }
    }
}

#[test]
fn diagnostics_take_colour_as_the_help_does() {
    let folder = workplace();
    for arguments in ["run bad.sim", "test bad.sim", "--help"] {
        let is_coloured = |no_color| {
            let mut command = folder.command(arguments);
            let ran = finish(command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color), "");
            (ran.stdout + &ran.stderr).contains('\x1b')
        };
        assert!(is_coloured("") && !is_coloured("1"), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let (folder, full) = (workplace(), || fs::File::create("/dev/full").unwrap());
    for arguments in EVERY_PRINTER {
        let output =
            folder.command(arguments).stdin(Stdio::null()).stdout(full()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert_has(&String::from_utf8_lossy(&output.stderr), "error[unwritable]");
    }
    assert_eq!(folder.command("run bad.sim").stderr(full()).status().unwrap().code(), Some(2));
    folder.run("solve board a.in --html /dev/full").refuses("unwritable");
}

/// A limit on the size of files makes a write fail half-way, as a full disk does.
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let untidy = "print  1\n".repeat(9999);
    let folder =
        Folder::with(&[("a.sim", &untidy), ("out.html", OLD_PAGE), ("b.sim", "field 2 2")]);
    for arguments in ["fmt a.sim", "run b.sim --html out.html"] {
        let ran = folder.run_after("trap '' XFSZ; ulimit -f 4", arguments, "");
        ran.exits(2);
        assert_has(&ran.stderr, "error[unwritable]");
    }
    assert_eq!((folder.read("a.sim"), folder.read("out.html")), (untidy, OLD_PAGE.to_owned()));
    assert_eq!(folder.names(""), ["a.sim", "b.sim", "out.html"]);
}

#[test]
fn a_place_that_cannot_be_written_is_an_error() {
    let folder = workplace();
    fs::set_permissions(
        folder.path("untidy.sim"),
        std::os::unix::fs::PermissionsExt::from_mode(0o444),
    )
    .unwrap();
    // A file in a folder's place stops root too, which a read-only folder does not.
    for arguments in [
        "fmt untidy.sim",
        "run a.sim --html a.in/x.html",
        "test a.sim --junit a.in/x.xml",
        "gen board --out a.in/x",
    ] {
        let ran = folder.run(arguments);
        ran.exits(2);
        assert_has(&ran.stderr, "error[unwritable]");
    }
    assert_has(folder.run("stress board --save a.in/x -- true").exits(2), "WA");
}

#[test]
fn ctrl_c_stops_a_script_and_says_where() {
    let folder = workplace();
    let mut child = folder
        .command("run endless.sim")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    send_signal(&child, Signal::INT);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_has(&String::from_utf8_lossy(&output.stderr), "endless.sim:1:");
}

#[test]
fn a_signal_while_files_are_formatted_leaves_each_whole_and_nothing_else() {
    let (untidy, tidy) = ("print  1\n".repeat(200), "print 1\n".repeat(200));
    for ending in [Signal::INT, Signal::TERM, Signal::QUIT] {
        let folder = Folder::new();
        (100..900).for_each(|number| folder.write(&format!("{number}.sim"), &untidy));
        let mut child = folder.command("fmt .").spawn().unwrap();
        while folder.read("100.sim") != tidy {}
        send_signal(&child, ending);
        assert_eq!(child.wait().unwrap().code(), Some(128 + ending.as_raw()));
        assert_eq!(folder.names("").len(), 800);
        assert!(folder.names("").iter().all(|name| [&untidy, &tidy].contains(&&folder.read(name))));
    }
}

#[test]
fn a_report_replaces_only_a_report() {
    let theirs = [
        ("logo.svg", "<?xml version=\"1.0\"?><svg/>"),
        ("pom.xml", "<?xml version=\"1.0\"?><project/>"),
        ("other.xml", "<?xml version=\"1.0\"?><testsuites name=\"pytest\"/>"),
        ("page.php", "<!doctype html><?php ?>"),
        ("index.html", "<!doctype html><title>mine</title>"),
    ];
    let folder = workplace();
    for command in ["test a.sim --junit", "run a.sim --html", "solve board a.in --html"] {
        for (name, text) in theirs {
            folder.write(name, text);
            folder.run(&format!("{command} {name}")).refuses("would-overwrite");
            assert_eq!(folder.read(name), text);
        }
        folder.write("report", "");
        (0..2).for_each(|_| _ = folder.run(&format!("{command} report")).exits(0));
    }
}

#[test]
fn hard_links_owners_and_dangling_links_survive() {
    use std::os::unix::fs::{MetadataExt, chown, symlink};
    let folder = workplace();
    for (untidy, tidy) in [("print     1", "print 1\n"), ("let x=1", "let x = 1\n")] {
        let folder = Folder::with(&[("a.sim", untidy)]);
        fs::hard_link(folder.path("a.sim"), folder.path("twin")).unwrap();
        folder.run("fmt a.sim").prints("");
        assert_eq!([folder.read("a.sim"), folder.read("twin")], [tidy; 2]);
    }
    // Only root may give a file away; anyone else's stays their own.
    let _ = chown(folder.path("untidy.sim"), Some(1234), Some(5678));
    let owner = || folder.path("untidy.sim").metadata().map(|file| (file.uid(), file.gid()));
    let before = owner().unwrap();
    folder.run("fmt untidy.sim").prints("");
    assert_eq!(owner().unwrap(), before);

    symlink("later.html", folder.path("link.html")).unwrap();
    folder.run("run a.sim --html link.html").exits(0);
    assert!(folder.path("link.html").is_symlink());
    assert_has(&folder.read("later.html"), OLD_PAGE);
    symlink("circle.html", folder.path("circle.html")).unwrap();
    folder.run("solve board a.in --html circle.html").refuses("unwritable");
}

#[test]
fn a_stand_in_for_a_compiler_is_not_the_students_fault() {
    let folder = Folder::with(&[("a.py", "print(1)")]);
    folder.stand_in("python3", "exit 9");
    finish(folder.command("stress board a.py").env("PATH", folder.path("bin")), "")
        .refuses("missing-compiler");
}
