//! No process and no temporary file outlives `stress`, however it ends.

use std::collections::BTreeSet;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process_group, test_kill_process};

use crate::harness::*;

/// A solution that starts a child and hangs.
struct Hanging {
    folder: Folder,
    tilesim: Child,
}

impl Hanging {
    /// `launcher` starts tilesim, and `detach` the solution's child.
    fn start(launcher: &str, timeout: f64, detach: &str) -> Self {
        let solution =
            format!("echo x > \"$TMPDIR/own\"; {detach} sleep 1000 & echo $! $$ >> pids; wait");
        let folder = Folder::with(&[("sol.sh", &solution), ("pids", ""), ("tmp/keep", "")]);
        let tilesim = isolated(launcher, &folder.path(""))
            .args([&executable(), "stress", "robots", "--timeout", &timeout.to_string()])
            .args(["--", "sh", "sol.sh"])
            .env("TMPDIR", folder.path("tmp"))
            .process_group(0)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        wait_until("the solution starts", || !folder.read("pids").is_empty());
        Self { folder, tilesim }
    }

    fn signal(&self, signal: Signal) {
        kill_process_group(Pid::from_child(&self.tilesim), signal).unwrap();
    }

    fn solution_is_gone(&self) -> bool {
        let is_gone =
            |pid: &str| test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_err();
        self.folder.read("pids").split_whitespace().all(is_gone)
    }

    fn is_tidy(&self) -> bool {
        self.solution_is_gone() && self.folder.names("tmp") == ["keep"]
    }

    #[track_caller]
    fn ends_tidily_with(mut self, code: i32) {
        assert_eq!(self.tilesim.wait().unwrap().code(), Some(code));
        assert!(self.is_tidy());
    }
}

/// Only Linux hands a process the descendants that leave their group.
const DETACH: &str = if cfg!(target_os = "linux") { "setsid" } else { "" };

#[test]
#[ignore = "takes over four seconds"]
fn a_time_out_ends_all_that_the_solution_started() {
    Hanging::start("env", 0.3, DETACH).ends_tidily_with(1);
}

#[test]
fn a_signal_tidies_up_first_and_gives_the_shells_code() {
    for (signal, code) in [(Signal::INT, 130), (Signal::QUIT, 131), (Signal::TERM, 143)] {
        let hanging = Hanging::start("env", 1000.0, DETACH);
        hanging.signal(signal);
        hanging.ends_tidily_with(code);
    }
}

#[test]
fn what_cannot_be_caught_is_tidied_up_afterwards() {
    for whole_group in [true, false] {
        let mut hanging = Hanging::start("env", 1000.0, DETACH);
        match whole_group {
            true => hanging.signal(Signal::KILL),
            false => send_signal(&hanging.tilesim, Signal::KILL),
        }
        assert_eq!(hanging.tilesim.wait().unwrap().signal(), Some(9));
        wait_until("all is gone", || hanging.is_tidy());
    }
}

#[test]
fn a_time_out_holds_while_tilesim_is_stopped() {
    let hanging = Hanging::start("env", 0.5, "");
    hanging.signal(Signal::STOP);
    wait_until("the solution is ended", || hanging.solution_is_gone());
    hanging.signal(Signal::TERM);
    hanging.signal(Signal::CONT);
    hanging.ends_tidily_with(143);
}

#[test]
#[ignore = "takes over four seconds"]
fn nohup_is_obeyed() {
    let hanging = Hanging::start("nohup", 0.3, "");
    hanging.signal(Signal::HUP);
    hanging.ends_tidily_with(1);
}

/// The peak memory of such a run would be counted against the next one of the same parent.
#[test]
fn runs_share_their_parent_unless_one_passes_a_limit_or_prints_much() {
    for (start, code, is_shared) in [
        ("", 0, true),
        ("cat; exit 3", 1, true),
        ("cat; held=$(printf %50000000s .)", 1, false),
        ("printf %99999s . >&2", 0, false),
    ] {
        let solution = format!("echo $PPID >> parents\n{start}\nexec \"$1\" solve robots");
        let folder = Folder::with(&[("sol.sh", &solution)]);
        let mut command =
            folder.command("stress robots --runs 10 --jobs 1 --memory 40 -- sh sol.sh");
        finish(command.arg(executable()), "").exits(code);
        let parents = folder.read("parents");
        let (runs, distinct) =
            (parents.lines().count(), BTreeSet::from_iter(parents.lines()).len());
        assert!(runs > 1 && distinct == if is_shared { 1 } else { runs }, "{start}: {parents}");
    }
}

#[test]
fn a_missing_temporary_folder_is_told() {
    let folder = Folder::new();
    let mut command = folder.command("stress robots -- true");
    let ran = finish(command.env("TMPDIR", folder.path("missing")), "");
    assert_has(ran.refuses("unwritable"), "cannot use the temporary folder");
}

#[test]
fn a_run_whose_parent_is_killed_gets_no_verdict() {
    let folder = Folder::with(&[("a.sh", "kill -9 $PPID")]);
    let ran = folder.run("stress robots -- sh a.sh");
    assert_has(ran.refuses("bad-solution"), "the process that watched it ended");
    assert!(!ran.stderr.contains("spelling"), "{}", ran.stderr);
    for misspelt in ["shh", "./a.sh/a", "./a.sh"] {
        let ran = folder.run(&format!("stress robots -- {misspelt} a.sh"));
        assert_has(ran.refuses("bad-solution"), "check the spelling");
    }
}
