//! Running `stress` again: the inputs that failed before, the cache, and `--watch`.

use crate::harness::*;

#[test]
fn a_second_run_gives_the_report_of_the_first() {
    let folder = Folder::new();
    let [first, second] = [(); 2].map(|()| stress_own(&folder, "robots", "", "jump"));
    assert_eq!(second.exits(1), first.exits(1));
}

#[test]
fn watching_needs_a_file() {
    let folder = Folder::new();
    folder.run("stress robots --watch -- sh").refuses("bad-solution");
    folder.run("stress robots missing.py --watch").refuses("unreadable");
}

#[cfg(unix)]
mod with_a_shell {
    use std::fs::File;
    use std::process::Child;

    use rustix::process::Signal;

    use super::*;

    /// A crash whose input the search does not come upon.
    const RARE: &str = "77 61\n1 1\n43 29 N\n1 F 17\n";

    fn solution(flags: &str) -> String {
        format!("tee -a log | '{}' solve robots {flags}\n", executable())
    }

    fn wrong_on_the_rare_input() -> String {
        format!(
            "text=$(cat); case $text in '77 61'*) echo no;; *) echo \"$text\" | {};; esac",
            solution("")
        )
    }

    #[test]
    fn what_failed_before_is_tried_first_and_only_by_its_own_solution() {
        let folder = Folder::with(&[("a.sh", &solution("--mistake wall-first"))]);
        let run = |file: &str, code| {
            folder.write("log", "");
            verdict(
                &folder.run(&format!("stress robots --json --jobs 1 --runs 12 -- sh {file}")),
                code,
            )
        };
        let failed = run("a.sh", 1)["input"].as_str().unwrap().to_owned();
        assert!(!folder.read("log").starts_with(&failed));

        folder.write("a.sh", solution(""));
        assert_eq!(run("a.sh", 0)["runs"], 12);
        assert!(folder.read("log").starts_with(&failed));

        folder.write("b.sh", solution(""));
        run("b.sh", 0);
        assert!(!folder.read("log").starts_with(&failed));
    }

    #[test]
    #[ignore = "takes over four seconds"]
    fn a_failure_is_not_lost_when_the_search_misses_it() {
        let folder = Folder::with(&[("a.sh", &wrong_on_the_rare_input()), ("rare.in", RARE)]);
        let run = |flags: &str| folder.run(&format!("stress robots --runs 5 {flags} -- sh a.sh"));
        run("").exits(0);
        run("--tests rare.in").exits(1);
        assert_has(run("").exits(1), "77 61\n");

        // With another fault as well, both inputs are shown.
        folder.write("a.sh", "echo no");
        let both = run("");
        let (earlier, later) = both.exits(1).split_once("That input had failed before.").unwrap();
        assert_has(earlier, "77 61\n");
        assert!(later.contains("WA: ") && !later.contains("77 61\n"), "{later}");
    }

    #[test]
    fn a_failure_that_was_shown_is_not_followed_by_a_pass() {
        let folder = Folder::with(&[("a.sh", &solution("--mistake jump"))]);
        let run = || folder.run("stress robots --jobs 1 --runs 12 -- sh a.sh");
        run().exits(1);
        let twice = "echo >> starts; [ $(wc -l < starts) -le 2 ] && echo no && exit;";
        folder.write("a.sh", format!("{twice} {}", solution("")));
        assert_has(run().exits(1), "it failed 2 of 3 times");
    }

    #[test]
    fn a_saved_input_that_the_judge_cannot_give_fails_nobody() {
        let folder = Folder::with(&[("a.sh", &solution("--mistake jump"))]);
        let run = || folder.run("stress robots --json --runs 12 -- sh a.sh");
        let saved = verdict(&run(), 1)["saved"][0].as_str().unwrap().to_owned();
        folder.write("a.sh", solution("--strict"));
        for text in ["500 500\n1 1\n1 1 N\n1 F 1\n", "what?"] {
            folder.write(&saved, text);
            run().exits(0);
        }
    }

    struct Watching(Child);

    impl Drop for Watching {
        fn drop(&mut self) {
            let _ = self.0.kill();
        }
    }

    #[test]
    fn each_save_is_checked_and_ends_the_check_before_it() {
        let folder = Folder::with(&[("a.sh", "echo > hung; sleep 1000"), ("hung", "")]);
        let mut command = folder.command("stress robots --watch --json --runs 12 --timeout 999");
        let [out, err] = ["out", "err"].map(|name| File::create(folder.path(name)).unwrap());
        command.args(["--", "sh", "a.sh"]).stdout(out).stderr(err);
        let mut tilesim = Watching(command.spawn().unwrap());
        wait_until("the solution hangs", || !folder.read("hung").is_empty());

        for (checks, flags) in [(1, "--mistake jump"), (2, "")] {
            // As an editor does that saves by way of another file.
            folder.write("new", solution(flags));
            std::fs::remove_file(folder.path("a.sh")).unwrap();
            std::fs::rename(folder.path("new"), folder.path("a.sh")).unwrap();
            wait_until("it is checked", || {
                folder.read("err").matches("Save `a.sh`").count() == checks
            });
        }
        assert!(!folder.read("err").contains("error"), "{}", folder.read("err"));
        assert_has(&folder.read("err"), "That check was stopped");
        send_signal(&tilesim.0, Signal::INT);
        assert_eq!(tilesim.0.wait().unwrap().code(), Some(130));
        let reports = json_lines(&folder.read("out"));
        assert_eq!(Vec::from_iter(reports.iter().map(|it| &it["verdict"])), ["WA", "AC"]);
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_module_is_watched_from_when_it_is_imported() {
        let folder =
            Folder::with(&[("a.py", "print(1)"), ("b.py", "import c"), ("c.py", "import b")]);
        let mut command = folder.command("stress robots a.py --watch --json --runs 1");
        let [out, err] = ["out", "err"].map(|name| File::create(folder.path(name)).unwrap());
        let _tilesim = Watching(command.stdout(out).stderr(err).spawn().unwrap());
        let wait_for = |checks| {
            wait_until("it is checked", || folder.read("err").matches("Save ").count() == checks)
        };
        wait_for(1);
        folder.write("a.py", "import b");
        wait_for(2);
        folder.write("c.py", "1 / 0");
        wait_for(3);
        let reports = json_lines(&folder.read("out"));
        assert_eq!(Vec::from_iter(reports.iter().map(|it| &it["verdict"])), ["WA", "WA", "RE"]);
    }

    /// For the tests of the cache. Only on Linux does a variable say where that lies.
    #[cfg(target_os = "linux")]
    const PROBLEM: &str = "problem \"a\"\ninput { n in 1..=9, m in 1..=9 }\nrule add() \"add\" {\n\
        mistake \"times\" \"multiply\" { n * m }\nn + m\n}\ngame { answer add() }";

    #[cfg(target_os = "linux")]
    #[test]
    fn the_cache_changes_no_input_whatever_it_holds() {
        let folder =
            Folder::with(&[("a.sim", PROBLEM), ("a.sh", "tee -a log | awk '{ print $1 + $2 }'")]);
        let run = |code| {
            folder.write("log", "");
            let mut command = folder.command("stress a.sim --jobs 1 --runs 20 -- sh a.sh");
            finish(command.env("XDG_CACHE_HOME", folder.path("cache")), "").exits(code);
            folder.read("log")
        };
        let inputs = run(0);
        let entry = format!("cache/tilesim/{}", folder.names("cache/tilesim")[0]);
        let written = || std::fs::metadata(folder.path(&entry)).unwrap().modified().unwrap();
        let (first, sound) = (written(), std::fs::read(folder.path(&entry)).unwrap());
        assert_eq!((run(0), written()), (inputs.clone(), first));

        let mut flipped = sound.clone();
        flipped[sound.len() - 20] ^= 1;
        for damaged in [&flipped[..], &sound[..sound.len() / 2], b""] {
            folder.write(&entry, damaged);
            assert_eq!(run(0), inputs);
            assert_eq!(std::fs::read(folder.path(&entry)).unwrap(), sound);
        }
        // Whichever file the changed problem looks in, it finds the old entry there.
        (0..256).for_each(|slot| {
            folder.write(&format!("cache/tilesim/plan-{slot:03}.json.gz"), &sound)
        });
        folder.write("a.sim", PROBLEM.replace("1..=9", "11..=19"));
        assert!(run(0).split_whitespace().all(|number| number.len() == 2));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn two_runs_that_fill_one_cache_at_the_same_time_give_the_report_of_one_alone() {
        // Each run has a folder of its own, so that it finds no counterexample of another.
        let report = |cache: &Folder| {
            let folder = Folder::with(&[("a.sim", PROBLEM), ("a.sh", "awk '{ print $1 * $2 }'")]);
            let mut command = folder.command("stress a.sim --jobs 1 -- sh a.sh");
            finish(command.env("XDG_CACHE_HOME", cache.path("")), "").exits(1).to_owned()
        };
        let (own, shared) = (Folder::new(), Folder::new());
        let alone = report(&own);
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| assert_eq!(report(&shared), alone));
            }
        });
        assert_eq!(shared.names("tilesim"), own.names("tilesim"));
    }
}
