//! `tilesim grade`.

use crate::harness::*;

#[test]
fn a_folder_is_graded_and_not_stressed() {
    let folder = Folder::with(&[("class/notes.txt", "")]);
    assert_has(
        folder.run("stress snake class").refuses("bad-solution"),
        "tilesim grade snake class",
    );
    folder.run("grade snake class").refuses("no-solutions");
    folder.run("grade snake nowhere").refuses("unreadable");
    assert_eq!(folder.names(""), ["class"]);
}

#[test]
fn a_page_or_a_sheet_of_the_users_is_never_replaced() {
    for name in ["grades/index.html", "grades/grades.csv"] {
        let folder = Folder::with(&[("a.py", ""), (name, "my own")]);
        folder.run("grade snake a.py").refuses("would-overwrite");
        assert_eq!(folder.read(name), "my own");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python and g++"]
fn a_class_gets_a_table_a_sheet_and_pages() {
    let staying = crate::findings::slipped("snake.py", "apples.remove(head)", "pass");
    let folder = Folder::with(&[
        ("=1+1,<b>.py", &staying),
        ("class/1/김.py", &staying),
        ("class/1/notes.md", "?"),
        ("class/2/broken.cpp", "int main( {"),
        ("class/2/hangs.py", "while True:\n    pass\n"),
        ("class/right.py", SNAKE),
    ]);
    let ran = folder.run("grade snake =1+1,<b>.py class --runs 30 --timeout 2");
    assert_has(ran.exits(1), "1 of 5 solutions passed.\n2 solutions share the mistake apple-stays");

    let sheet = folder.read("grades/grades.csv");
    let starts = [
        "\u{feff}file,verdict,finding,seconds",
        "\"'=1+1,<b>.py\",WA,apple-stays,",
        "class/1/김.py,WA,apple-stays,",
        "class/2/broken.cpp,CE,",
        "class/2/hangs.py,TLE,It was inside the loop of line 1 ",
        "class/right.py,AC,,",
    ];
    assert_eq!(sheet.lines().count(), starts.len(), "{sheet}");
    assert!(sheet.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{sheet}");
    let pages = Vec::from_iter(folder.sheet().into_iter().map(|line| line.page));
    let mut files =
        [&pages[..4], &["gradebook.jsonl", "grades.csv", "index.html"].map(String::from)].concat();
    files.sort();
    assert_eq!((folder.names("grades"), &*pages[4]), (files, ""));
    for page in ["index.html", &pages[0]] {
        assert_has(&folder.read(&format!("grades/{page}")), "=1+1,&lt;b&gt;.py");
    }

    folder.write("class/1/김.py", folder.read("class/right.py"));
    let ran = folder.run("grade snake class/1 class/right.py --runs 30 --json");
    let rows = json_lines(ran.exits(0));
    let rows = Vec::from_iter(rows.iter().map(|row| format!("{} {}", row["file"], row["verdict"])));
    assert_eq!(rows, ["\"class/1/김.py\" \"AC\"", "\"class/right.py\" \"AC\""]);
    assert!(!folder.path("grades").join(&pages[1]).exists());
}

#[test]
#[ignore = "needs Python and g++"]
fn a_compile_error_has_a_page_and_a_line_and_replaces_a_wrong_answer() {
    let folder = Folder::with(&[("a.py", &wrong_snake("a"))]);
    folder.write("b.cpp", crate::languages::legacy("// 가나\nint main() {\n  oops; // 나가\n}\n"));
    folder.run("grade snake a.py b.cpp --runs 20").exits(1);
    assert!(folder.line("b.cpp").finding.starts_with("line 3: "), "{:?}", folder.sheet());
    let page = folder.page("b.cpp");
    assert_has(&page, "<title>b.cpp – CE – snake</title>");
    assert_has(&page, "marked\" data-number=\"3\">  oops; // 나가<");
    assert!(!page.contains('\u{fffd}'));
    let index = folder.read("grades/index.html");
    for words in ["an eaten apple stays", "time limit exceeded", "<title>snake – "] {
        assert_has(&index, words);
    }

    let earlier = folder.line("a.py");
    folder.write("a.py", "n = 1\nprint(n))\n");
    folder.run("grade snake a.py --runs 20").exits(1);
    assert_eq!(folder.line("a.py").page, earlier.page);
    assert_has(&folder.page("a.py"), "The first error is on line 2: SyntaxError");
}

#[test]
#[ignore = "needs Python"]
fn comments_in_cp949_are_legible_on_the_page() {
    let folder = Folder::new();
    folder.write("a.py", crate::languages::legacy(&wrong_snake("가나")));
    folder.run("grade snake a.py --runs 20").exits(1);
    assert_has(&folder.page("a.py"), "signed &lt;가나&gt;");
}

#[test]
#[ignore = "needs Python"]
fn two_solutions_that_fail_on_one_input_both_keep_their_files() {
    let noisy = format!("import sys; print('mine', file=sys.stderr)\n{}", wrong_snake("a"));
    let folder = Folder::with(&[("1/a.py", &noisy), ("2/a.py", &wrong_snake("b"))]);
    let stress = |file: &str| verdict(&folder.run(&format!("stress snake {file} --json")), 1);
    let (first, second) = (stress("1/a.py"), stress("2/a.py"));
    assert_eq!(first["input"], second["input"]);
    let saved =
        |report: &serde_json::Value, at: usize| folder.read(report["saved"][at].as_str().unwrap());
    assert_has(&saved(&first, 3), "signed &lt;a&gt;");
    assert_has(&saved(&second, 3), "signed &lt;b&gt;");
    assert_eq!(saved(&first, 4).trim(), "mine");

    folder.write("2/a.py", wrong_snake("edited"));
    assert_eq!(stress("./2/a.py")["saved"], second["saved"]);
    assert_has(&saved(&second, 3), "signed &lt;edited&gt;");
}
