//! Solutions that open a file instead of reading stdin, or write one instead of printing.

use serde_json::json;

use crate::harness::*;
use crate::languages::java_robots;
use crate::peers::compile;
use crate::verdicts::{cpp, python};

const STALE: &str = "1 1\n1 1\n1 1 N\n1 L 1\n";

#[track_caller]
fn assert_is_given(name: &str, source: impl AsRef<[u8]>, file: &str) {
    let hint = hints(&stress_file("robots", name, source, "--runs 12", 0), "reads-file");
    assert_has(&hint, &format!("{file}`"));
    assert_has(&hint, "stdin");
}

#[test]
#[ignore = "needs Python and Node.js"]
fn a_script_finds_its_file_however_it_names_it() {
    assert_is_given("a.py", kept("file-beside.py"), "input.txt");
    assert_is_given("a.js", kept("reads-file.js"), "input.txt");
    for (path, file) in [
        ("'../data/sample_input (1).txt'", "sample_input (1).txt"),
        (r"'week3\in.txt'", r"week3\in.txt"),
        (r"r'C:\Users\나\test.txt'", r"C:\Users\나\test.txt"),
        ("__file__[:-3] + '_input'", "a_input"),
        (
            "os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), 'io', f'{2174}.txt')",
            "../io/2174.txt",
        ),
    ] {
        assert_is_given("a.py", python(&format!("sys.stdin = open({path})")), file);
    }
    let beside = kept_text("reads-file.js").replace("\"./", "__dirname + \"/in/");
    assert_is_given("a.js", beside, "in/input.txt");
    stress_file("robots", "a.py", kept("file-beside.py"), "--runs 3 --reads input.txt", 0);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_compiled_solution_finds_its_file() {
    assert_is_given("a.cpp", cpp("", r#"freopen("week3\\in.txt", "r", stdin);"#), r"week3\in.txt");
    assert_is_given("a.cpp", cpp("#define IN \"s.txt\"", "freopen(IN, \"r\", stdin);"), "s.txt");
    let java = java_robots().replace(
        "args) {",
        "args) throws Exception { System.setIn(new java.io.FileInputStream(\"res/\" + \"input\"));",
    );
    assert_is_given("Main.java", java, "res/input");
}

#[test]
#[ignore = "needs g++ and Python"]
fn a_file_that_the_judge_would_not_miss_is_not_spoken_of() {
    for (name, source) in [
        ("a.cpp", cpp("", "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif")),
        ("a.py", python("if os.path.exists('input.txt'): sys.stdin = open('input.txt')")),
        ("a.py", python("# sys.stdin = open('input.txt')")),
    ] {
        assert_eq!(stress_file("robots", name, &source, "--runs 5", 0)["hints"], json!([]));
        let wrong = source.replace("\"OK\"", "\"ok\"");
        let report = stress_file("robots", name, wrong, "--runs 60", 1);
        let kinds = report["hints"].as_array().unwrap().iter().map(|hint| &hint["kind"]);
        assert_eq!(Vec::from_iter(kinds), ["output-form"]);
    }
}

#[test]
#[ignore = "needs g++, Python and Node.js"]
fn a_command_is_not_judged_by_a_stale_file() {
    let folder = Folder::with(&[("input.txt", STALE), ("week1/input.txt", STALE)]);
    folder.write("a.js", kept("reads-file.js"));
    folder.write("week1/a.py", kept("file-beside.py"));
    let wrong =
        cpp("", "freopen(\"input.txt\", \"r\", stdin);").replace("at(robot.x, robot.y) = 0;", "");
    compile(&folder, &wrong);
    for command in ["node a.js", &format!("{PYTHON} week1/a.py")] {
        let ran = folder.run(&format!("stress robots --runs 12 -- {command}"));
        assert_has(ran.exits(0), "the judge will want it to read stdin");
    }
    assert_named("robots", "ghost", &verdict(&folder.run("stress robots --json -- ./peer"), 1));
    assert_eq!([folder.read("input.txt"), folder.read("week1/input.txt")], [STALE; 2]);
}

#[test]
#[ignore = "needs Python"]
fn a_file_out_of_reach_is_no_verdict() {
    let folder = Folder::with(&[("input.txt", STALE)]);
    for name in ["input.txt", "gone.txt"] {
        folder.write("a.py", python(&format!("sys.stdin = open({:?})", folder.path(name))));
        assert_has(folder.run("stress robots a.py").refuses("bad-solution"), name);
    }
    assert_eq!((folder.read("input.txt"), folder.names("").len()), (STALE.to_owned(), 2));
}

#[test]
#[ignore = "needs g++ and Python"]
fn an_answer_that_goes_to_a_file_is_said_to() {
    let report = stress_kept("writes-file.cpp", 1);
    assert_eq!(report["verdict"], "WA");
    assert_has(&hints(&report, "writes-file"), "`output.txt`");
    assert_has(&hints(&report, "reads-file"), "`input.txt`");

    let folder = Folder::with(&[("a.py", &python("sys.stdout = open('out.txt', 'w')"))]);
    for solution in ["a.py", &format!("-- {PYTHON} a.py")] {
        let report = verdict(&folder.run(&format!("stress robots --json {solution}")), 1);
        assert_has(&hints(&report, "writes-file"), "`out.txt`");
        assert_eq!(hints(&report, "reads-file"), "");
    }
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn a_file_is_found_through_a_header_a_module_or_the_class_path() {
    let opener =
        "import os, sys\nsys.stdin = open(os.path.join(os.path.dirname(__file__), 'input.txt'))";
    let resource = "args) { System.setIn(Main.class.getResourceAsStream(\"input.txt\"));";
    let folder = Folder::with(&[
        ("input.txt", STALE),
        ("util.py", opener),
        ("queue.py", "raise SystemExit('not the library')"),
        ("a.py", &python("import util\nimport queue")),
        ("local.h", "#define OPEN freopen(\"input.txt\", \"r\", stdin)"),
        ("a.cpp", &cpp("#include \"local.h\"", "OPEN;")),
        ("Main.java", &java_robots().replace("args) {", resource)),
        (
            "Packed.java",
            &format!("package week.three;\n{}", java_robots().replace("args) {", resource)),
        ),
    ]);
    for solution in ["a.py", "a.cpp", "Main.java", "Packed.java"] {
        let report = verdict(&folder.run(&format!("stress robots --runs 4 --json {solution}")), 0);
        assert_has(&hints(&report, "reads-file"), "input.txt`");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_file_that_cannot_be_found_is_not_passed_over_in_silence() {
    let composed =
        cpp("#include <string>", "freopen((\"case\" + std::to_string(1)).c_str(), \"r\", stdin);");
    assert_has(
        &hints(&stress_file("robots", "a.cpp", composed, "", 1), "reads-file"),
        "did not read stdin",
    );

    let folder = Folder::new();
    let source = cpp("", "freopen(\"@.txt\", \"r\", stdin);");
    let (before, after) = source.split_once('@').unwrap();
    folder.write("a.cpp", [before.as_bytes(), b"\xc0\xd4\xb7\xc2", after.as_bytes()].concat());
    folder.run("stress robots a.cpp").refuses("not-utf-8");

    let either = cpp(
        "",
        "#ifdef LOCAL\nfreopen(\"a.txt\", \"r\", stdin);\n#else\nfreopen(\"b.txt\", \"r\", stdin);\n#endif",
    );
    assert_has(
        &hints(&stress_file("robots", "a.cpp", either, "--runs 4", 0), "reads-file"),
        "reads a file",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_log_is_not_taken_for_the_answer() {
    let report =
        stress_file("robots", "a.py", "input()\nopen('log.txt', 'w').write('start')", "", 1);
    assert_eq!(
        (hints(&report, "writes-file"), hints(&report, "missing-output").is_empty()),
        (String::new(), false)
    );
}

#[test]
#[ignore = "needs a JDK and Node.js"]
fn a_second_source_file_is_said_to_be_missing_on_the_judge() {
    let folder = Folder::with(&[
        ("Mine.java", "public class Main { public static void main(String[] a) { new Robot(); } }"),
        ("Robot.java", "class Robot {}"),
        ("a.js", "require('./lib')"),
        ("lib.js", ""),
    ]);
    for (solution, file) in [("Mine.java", "`Robot.java`"), ("a.js", "`./lib`")] {
        let ran = folder.run(&format!("stress robots {solution}"));
        let said = ran.stdout + &ran.stderr;
        assert_has(&said, &format!("takes a single file, and will not find {file}"));
        assert!(!said.contains("Main.java"), "{said}");
    }
}
