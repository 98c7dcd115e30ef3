//! `grade` adds to what a folder holds, and loses none of it.

use std::fs;

use crate::harness::*;

/// A class that d090c24 graded, with the folder that it wrote.
fn graded_by_the_release() -> Folder {
    let (folder, released) = (Folder::new(), project("tests/_released/d090c24/graded"));
    let files = walkdir::WalkDir::new(&released).into_iter().flatten();
    for file in files.filter(|file| file.file_type().is_file()) {
        let name = file.path().strip_prefix(&released).unwrap().to_str().unwrap();
        folder.write(name, fs::read(file.path()).unwrap());
    }
    folder
}

#[test]
fn a_folder_of_the_release_opens_whole() {
    for moves_sheet_away in [false, true] {
        let folder = graded_by_the_release();
        let (sheet, page) =
            (folder.read("grades/grades.csv"), folder.read("grades/class-김-py.html"));
        folder.write("late.hwp", "?");
        if moves_sheet_away {
            folder.write("grades/grades.csv", format!("{sheet}my own note\n"));
            folder.run("grade snake late.hwp").refuses("would-overwrite");
            assert!(!folder.path("grades/gradebook.jsonl").exists());
            fs::remove_file(folder.path("grades/grades.csv")).unwrap();
        }
        assert_has(folder.run("grade board late.hwp").exits(2), "snake: 2 of 6 solutions passed.");
        let now = folder.read("grades/grades.csv");
        assert_eq!(now.lines().count(), sheet.lines().count() + 1);
        assert!(now.lines().zip(sheet.lines()).all(|(new, old)| new.starts_with(old)), "{now}");
        assert_eq!(folder.page("class/김.py"), page);
        assert_has(
            &folder.read("grades/index.html"),
            "2 solutions share the mistake <b>apple-stays",
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_folder_of_the_release_is_regraded_in_its_own_rows_and_pages() {
    let folder = graded_by_the_release();
    folder.write("class/김.py", wrong_snake("again"));
    folder.run("grade snake class --runs 20").exits(1);
    let rows = ["a&b.py WA", "c/main.py AC", "d.py CE", "e/main.py AC", "김.py WA"];
    assert_eq!(folder.verdicts(), rows.map(|row| format!("class/{row}")));
    assert_has(&folder.read("grades/class-김-py.html"), "signed &lt;again&gt;");
    assert!(!folder.path("grades/class-c-util-py.html").exists());
}

#[test]
fn a_row_is_known_however_its_path_is_written_and_wherever_the_folders_move() {
    let folder = Folder::with(&[("term/a/kim.hwp", "?"), ("term/b/kim.hwp", "?")]);
    let grade = |from: &str, arguments: &str| {
        run_in(&folder.path(from), &format!("grade snake {arguments}")).exits(2);
    };
    grade("term/a", "kim.hwp --out ../grades");
    grade("term/b", "kim.hwp --out ../grades");
    grade("", "./term/b/../a/kim.hwp term//b/kim.hwp --out term/grades");
    fs::rename(folder.path("term"), folder.path("moved")).unwrap();
    grade("moved", "a/kim.hwp");
    fs::rename(folder.path("moved/grades"), folder.path("grades")).unwrap();
    grade("", "moved/a/kim.hwp moved/b/kim.hwp");
    assert_eq!(folder.verdicts(), ["../b/kim.hwp ??", "kim.hwp ??"]);
}

#[test]
fn a_gradebook_that_moves_to_another_class_keeps_the_first() {
    let folder = Folder::with(&[("first/kim.hwp", "?"), ("kim.hwp", "?")]);
    run_in(&folder.path("first"), "grade snake kim.hwp").exits(2);
    fs::rename(folder.path("first/grades"), folder.path("grades")).unwrap();
    folder.run("grade snake kim.hwp").exits(2);
    assert_eq!(folder.sheet().len(), 2);
    assert!(!folder.read("grades/index.html").contains("moved or removed"));
    fs::remove_file(folder.path("first/kim.hwp")).unwrap();
    folder.run("grade snake kim.hwp").exits(2);
    assert_eq!(folder.sheet().len(), 2);
    assert_has(&folder.read("grades/index.html"), "moved or removed");
}

#[test]
fn a_gradebook_survives_a_torn_end_and_is_refused_if_damaged_or_gone() {
    let folder = Folder::with(&[("a.hwp", "?"), ("b.hwp", "?")]);
    folder.run("grade snake a.hwp").exits(2);
    let (name, sheet) = ("grades/gradebook.jsonl", folder.read("grades/grades.csv"));
    let book = folder.read(name);
    for damaged in [
        book.replacen("rows", "r", 1),
        book.replace("\"format\":2", "\"format\":3"),
        book.replace("a-hwp", "../a"),
    ] {
        folder.write(name, &damaged);
        folder.run("grade snake b.hwp").refuses("unreadable");
        assert_eq!(folder.read(name), damaged);
    }
    fs::remove_file(folder.path(name)).unwrap();
    folder.run("grade snake b.hwp").refuses("would-overwrite");
    assert_eq!(folder.read("grades/grades.csv"), sheet);

    folder.write(name, book + "{\"rows\":[{\"na");
    folder.run("grade snake b.hwp").exits(2);
    folder.run("grade snake b.hwp").exits(2);
    assert_eq!(folder.verdicts(), ["a.hwp ??", "b.hwp ??"]);
}

#[test]
fn runs_at_the_same_time_lose_none_of_each_others_rows() {
    let folder = Folder::new();
    std::thread::scope(|scope| {
        for student in 0..6 {
            folder.write(&format!("{student}.hwp"), "?");
            let folder = &folder;
            scope.spawn(move || {
                let ran = folder.run(&format!("grade snake {student}.hwp"));
                assert!(ran.exits(2).contains("??"), "{ran:?}");
            });
        }
    });
    assert_eq!(folder.sheet().len(), 6);
}

#[test]
#[ignore = "needs Python"]
fn neither_a_missing_tool_nor_an_unwritable_page_costs_a_verdict() {
    let folder = Folder::with(&[("a.py", &wrong_snake("a")), ("b.py", &wrong_snake("b"))]);
    folder.run("grade snake a.py b.py --runs 20").exits(1);
    let before = folder.sheet();
    finish(folder.command("grade snake a.py b.py").env("PATH", folder.path("nothing")), "")
        .exits(2);
    assert_eq!(folder.sheet(), before);

    let page = folder.path("grades").join(&before[0].page);
    fs::remove_file(&page).and_then(|()| fs::create_dir(&page)).unwrap();
    let ran = folder.run("grade snake a.py b.py --runs 20");
    assert_has(&ran.stderr, "cannot write");
    assert_eq!(
        (ran.code, folder.verdicts()),
        (Some(1), ["a.py WA", "b.py WA"].map(String::from).into())
    );
    assert_eq!(folder.line("a.py").page, "");
    assert_has(&folder.page("b.py"), "signed &lt;b&gt;");
}

#[cfg(target_os = "linux")]
mod interrupted {
    use std::os::unix::ffi::OsStrExt;
    use std::process::Stdio;

    use rustix::process::Signal;

    use super::*;

    /// Says that it has started, and waits for as long as the file `gate` is there.
    fn gated(folder: &Folder) -> String {
        let (gate, reached) = (folder.path("gate"), folder.path("reached"));
        format!(
            "import os, time\nwhile os.path.exists({gate:?}):\n  open({reached:?}, 'w'); time.sleep(0.05)\n{SNAKE}"
        )
    }

    /// Gives what it has printed.
    fn stop_at_gate(folder: &Folder, arguments: &str, signal: Signal) -> String {
        folder.write("gate", "");
        let child = folder.command(arguments).stdout(Stdio::piped()).spawn().unwrap();
        let started = std::time::Instant::now();
        while !folder.path("reached").exists() {
            assert!(started.elapsed().as_secs() < 600, "the gate was never reached");
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        send_signal(&child, signal);
        let output = child.wait_with_output().unwrap();
        assert!(!output.status.success());
        fs::remove_file(folder.path("gate")).unwrap();
        // A run that outlives SIGKILL by a moment may still touch it.
        std::thread::sleep(std::time::Duration::from_millis(300));
        fs::remove_file(folder.path("reached")).unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    #[ignore = "needs Python"]
    fn before_the_first_row_there_is_nothing_to_open() {
        let folder = Folder::new();
        folder.write("a.py", gated(&folder));
        let said = stop_at_gate(&folder, "grade robots a.py", Signal::INT);
        assert!(said.contains("1 solution left") && !said.contains("Open"), "{said}");
        assert_has(&folder.read("grades/index.html"), "Incomplete");
    }

    #[test]
    #[ignore = "needs Python and g++"]
    fn an_awkward_class_of_60_is_graded_in_pieces_and_handed_back() {
        // 35 syllables as macOS spells them, which is more than a page's name could hold.
        let class = format!(
            "{}/{}",
            "\u{1112}\u{1161}\u{11ab}".repeat(20),
            "\u{1100}\u{1173}\u{11af}".repeat(15)
        );
        let (folder, mut expected) = (Folder::new(), Vec::new());
        let write =
            |name: &str, contents: &[u8]| folder.write(&format!("{class}/{name}"), contents);
        let mut hand_in = |name: &str, contents: &[u8], row: &str| {
            write(name, contents);
            expected.push(format!("{class}/{name}{row}"));
        };
        for number in 0..46 {
            let name = format!("s{number:02}/main.py");
            match number {
                20 => hand_in(&name, gated(&folder).as_bytes(), " AC"),
                _ if number % 6 == 0 => {
                    hand_in(&name, wrong_snake(&format!("{class}/{name}")).as_bytes(), " WA")
                }
                _ => hand_in(&name, SNAKE.as_bytes(), " AC"),
            }
        }
        let signed = |file: &str| wrong_snake(&format!("{class}/{file}"));
        let long = format!("{}.py", "한".repeat(84));
        hand_in(&long, signed(&long).as_bytes(), " WA");
        hand_in("a/hw.zip", &zipped(&[("a.py", signed("a/hw.zip/a.py").as_bytes())]), "/a.py WA");
        hand_in("b.zip", &zipped_on_windows(SNAKE), "/김.py AC");
        hand_in("lee.py.txt", SNAKE.as_bytes(), " AC");
        hand_in("park", SNAKE.as_bytes(), " AC");
        hand_in("collections.py", SNAKE.as_bytes(), " AC");
        hand_in("=1+1.py", SNAKE.as_bytes(), " AC");
        hand_in("broken.cpp", b"int main( {", " CE");
        hand_in("crash.py", b"print(1 // 0)", " RE");
        hand_in("oh.hwp", b"?", " ??");
        hand_in("u/main.py", format!("import util\n{SNAKE}").as_bytes(), " AC");
        hand_in("v/main.py", SNAKE.as_bytes(), " AC");
        for clutter in
            ["u/util.py", "v/venv/lib/a.py", "v/cmake-build-debug/a.cpp", "v/module-info.java"]
        {
            write(clutter, b"print");
        }
        fs::write(folder.path(&class).join(std::ffi::OsStr::from_bytes(b"\xb9\xda.py")), SNAKE)
            .unwrap();
        expected.push(format!("{class}/박.py AC"));
        let grade = |path: &str| format!("grade snake {path} --runs 8");
        let sorted = |mut rows: Vec<String>| {
            rows.sort();
            rows
        };

        stop_at_gate(&folder, &grade(&class), Signal::HUP);
        let begun = folder.sheet();
        assert_eq!(begun.last().unwrap().file, format!("{class}/s19/main.py"));
        assert_has(&folder.read("grades/index.html"), "Incomplete");
        write("late.py", signed("late.py").as_bytes());
        expected.push(format!("{class}/late.py WA"));
        folder.run(&grade(&format!("{class}/late.py"))).exits(1);
        // All but the one that could not be judged, and the late one too.
        assert_has(
            folder.run(&grade(&class)).exits(1),
            &format!("keeping its {} verdicts", begun.len()),
        );
        assert_eq!((sorted(folder.verdicts()), expected.len()), (sorted(expected.clone()), 60));
        assert!(begun.iter().all(|line| folder.line(&line.file) == *line));
        assert!(!folder.read("grades/index.html").contains("Incomplete"));

        let pages = |lines: Vec<Line>| Vec::from_iter(lines.into_iter().map(|line| line.page));
        let (first_pages, rest) =
            (pages(folder.sheet()), format!("{class}/s18 {class}/s20 {class}/s24"));
        for signal in [Signal::INT, Signal::KILL] {
            stop_at_gate(&folder, &grade(&rest), signal);
            assert_eq!(sorted(folder.verdicts()), sorted(expected.clone()));
        }
        folder.run(&grade(&rest)).exits(1);
        assert_eq!(pages(folder.sheet()), first_pages);
        for Line { file, verdict, page, .. } in folder.sheet() {
            assert_eq!(page.is_empty(), ["AC", "??"].contains(&&*verdict), "{file}");
            if verdict == "WA" {
                let page = folder.page(&file);
                for in_one_language in page.split("<template lang") {
                    assert_has(in_one_language, &format!("signed &lt;{file}&gt;"));
                    assert_eq!(in_one_language.matches("signed &lt;").count(), 1);
                }
            }
        }

        folder.run(&format!("grade board {class}/crash.py --runs 8")).exits(1);
        assert_eq!(folder.sheet().len(), 61);
        assert_has(&folder.page(&format!("{class}/crash.py")), "snake");
    }
}
