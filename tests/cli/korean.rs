//! What a Korean student reads, and what stays the same for programs.

use std::fs;

use crate::harness::*;

const SNAKE_INPUT: &str = "4\n1\n1 2\n1\n2 D\n";

/// The runs of lower-case English words that stand outside of code.
fn english_in(text: &str, least_words: usize) -> Vec<String> {
    let is_excerpt =
        |line: &&str| line.split_once(" │").is_some_and(|(it, _)| it.trim().parse::<u32>().is_ok());
    let prose =
        text.lines().filter(|line| !is_excerpt(line)).flat_map(|it| it.split('`').step_by(2));
    let runs = prose.flat_map(|it| it.split(|it: char| !it.is_ascii_lowercase() && it != ' '));
    let is_long = |run: &&str| run.split(' ').filter(|word| word.len() > 1).count() >= least_words;
    runs.filter(is_long).map(|run| run.trim().to_owned()).collect()
}

/// No sentence is English, but for those of the user's `own` text.
#[track_caller]
pub fn assert_korean(text: &str, own: &[u8]) {
    let own = String::from_utf8_lossy(own);
    let is_foreign =
        |run: &String| !own.contains(run) && !run.contains("tilesim") && !run.contains("snake");
    let english = Vec::from_iter(english_in(text, 4).into_iter().filter(is_foreign));
    assert!(english.is_empty() && !text.contains("help:"), "{english:?} in:\n{text}");
    assert!(!text.contains(['\u{2068}', '\u{2069}']) && !text.contains("(를)"), "{text}");
}

fn in_korean(folder: &Folder, arguments: &str, stdin: &str) -> Ran {
    finish(folder.command(arguments).env("TILESIM_LANG", "ko"), stdin)
}

#[test]
fn no_korean_message_holds_an_english_sentence() {
    for file in files_in(&project("messages/ko"), "ftl") {
        let text = fs::read_to_string(file).unwrap();
        let messages = text.lines().filter(|line| !line.starts_with('#'));
        let words = Vec::from_iter(messages.map(|it| it.split_once(" = ").map_or(it, |it| it.1)));
        assert_korean(&words.join("\n"), b"");
    }
}

#[test]
fn the_flag_comes_before_the_variable_and_that_before_the_system() {
    let speaks_korean = |flag: &str, variable: &str, system: &str| {
        let folder = Folder::new();
        let mut command = folder.command(&format!("{flag} missing.sim"));
        command.env("TILESIM_LANG", variable).env("LC_ALL", system).env_remove("LANGUAGE");
        finish(&mut command, "").stderr.contains("파일이 없습니다")
    };
    assert!(speaks_korean("--lang ko", "en", "en_US.UTF-8") && speaks_korean("", "ko", "C"));
    assert!(
        !speaks_korean("--lang=en", "ko", "ko_KR.UTF-8") && !speaks_korean("", "en", "ko_KR.UTF-8")
    );
    assert!(
        !cfg!(target_os = "linux")
            || (speaks_korean("", "", "ko_KR.UTF-8") && !speaks_korean("", "", "ja_JP"))
    );
    let refusal = tilesim("solve snake --lang fr", "");
    refusal.exits(2);
    assert_has(&refusal.stderr, "choose from `en` or `ko`");
}

#[test]
fn help_and_usage_errors_are_korean() {
    let folder = Folder::new();
    let root = in_korean(&folder, "--help", "");
    let commands = root.exits(0).lines().skip_while(|it| *it != "명령:").skip(1);
    let commands = Vec::from_iter(commands.map_while(|it| it.split_whitespace().next()));
    assert!(commands.len() > 10, "{root:?}");
    for command in commands {
        let help = in_korean(&folder, &format!("help {command}"), "");
        assert_korean(help.exits(0), b"");
        assert!(
            !["Usage", "Options", "Print", "default"].iter().any(|it| help.stdout.contains(it))
        );
    }
    for wrong in [
        "frob",
        "solve",
        "solve 상어",
        "gen 뱀 --seed x",
        "run --nope",
        "test --jobs 0",
        "run --html",
    ] {
        let ran = in_korean(&folder, wrong, "");
        assert_eq!((ran.exits(2), &ran.stderr[.."오류:".len()]), ("", "오류:"));
        assert_korean(&ran.stderr, b"");
    }
}

#[test]
fn every_problem_tells_and_draws_its_games_in_korean() {
    let (folder, listed) = (Folder::new(), tilesim("problems --json --lang ko", ""));
    for problem in json_lines(listed.exits(0)) {
        let name = problem["name"].as_str().unwrap();
        let mut told = problem["title"].as_str().unwrap().replace("Easy", "");
        let mistakes = in_korean(&folder, &format!("mistakes {name}"), "").stdout;
        told.extend(mistakes.lines().map(|line| line.split_once(':').unwrap().1));
        // A file's own examples reach its rare moves.
        let file = tilesim(&format!("problems {name}"), "").stdout;
        let examples = file.split("example {").skip(1).chain(file.split("given {").skip(1));
        let given = examples.map(|it| it.split_once('}').unwrap().0).filter(|it| it.len() < 400);
        let script = given
            .map(|it| format!("given \"{name}\" {{{it}}}\nstep 2\nshow\nstep 60\ntrace\nshow\n"));
        told += &in_korean(&folder, "run", &String::from_iter(script)).exits(0).replace(name, "");
        assert_eq!(english_in(&told, 1), [""; 0], "{name}");
    }
}

#[test]
fn an_output_that_was_saved_in_korean_passes_on_any_machine() {
    let folder = Folder::with(&[("a.sim", "field 2 1; deploy 1 1 E; command 1 F 2; trace")]);
    let korean = in_korean(&folder, "a.sim", "").stdout;
    folder.write("a.stdout", &korean);
    in_korean(&folder, "test a.sim", "").exits(0);
    folder.run("test a.sim").exits(0);
    folder.write("a.stdout", korean.replace("(2, 1)", "(3, 1)"));
    assert_has(folder.run("test a.sim").exits(1), "output-differs");
}

#[test]
fn what_programs_read_is_the_same_in_korean() {
    let script = "field 2 1; deploy 1 1 E; command 1 F 2\nprint result, way(N), counted(2, \"cell\")\ntrace\n";
    let folder =
        Folder::with(&[("a.sim", script), ("bad.sim", "print nope"), ("a.in", SNAKE_INPUT)]);
    let english = folder.run("a.sim").stdout;
    folder.write("a.stdout", &english);
    for arguments in [
        "solve snake a.in",
        "import snake a.in",
        "problems --json",
        "check --json bad.sim",
        "gen 3190",
    ] {
        assert_eq!(in_korean(&folder, arguments, "").stdout, folder.run(arguments).stdout);
    }
    let korean = in_korean(&folder, "a.sim", "").stdout;
    assert_eq!(korean.lines().next(), english.lines().next());
    assert_has(
        &korean,
        "1번째 이동: 1번 로봇이 명령 F 2에 따라 (1, 1)에서 동쪽으로 1칸 가서 (2, 1)에 도착합니다. 벽에 충돌합니다",
    );
    assert_has(
        in_korean(&folder, "test a.sim bad.sim --junit a.xml", "").exits(2),
        "a.sim ... 통과",
    );
    assert_has(&folder.read("a.xml"), "nothing is called `nope` here");
    assert_has(folder.run("check --json bad.sim --lang ko").exits(2), "`nope`라는 이름이 없습니다");
}

#[test]
fn a_problem_is_found_by_its_korean_title() {
    let folder = Folder::with(&[("a.in", SNAKE_INPUT)]);
    let decomposed = "\u{1107}\u{1162}\u{11b7}";
    for name in ["뱀", decomposed] {
        folder.run(&format!("solve {name} a.in")).prints("6\n");
    }
    let spaced = finish(folder.command("mistakes").arg("아기 상어"), "");
    assert_eq!(spaced.exits(0), folder.run("mistakes 아기상어").exits(0));
    assert_eq!(spaced.stdout, folder.run("mistakes baby-shark").stdout);
    assert!(folder.run("problems 주사위 굴리기").exits(0).starts_with("die "));
    assert_eq!(folder.run("problems 마법사 상어").exits(0).lines().count(), 4);
    assert_has(folder.run(&format!("problems {decomposed}")).exits(0), "boj3190");
    assert_has(&folder.run("solve 파이어볼").stderr, "did you mean \"마법사 상어와 파이어볼\"?");
}

#[test]
fn a_users_translation_is_used_unless_it_is_broken_and_audit_checks_it() {
    let problem = "# Sums.\nproblem \"sums\"\ninput { n in 1..=3 }\ngame {\n  tell \"adds {n} going {way(N)}\"\n  answer n\n}\n";
    let folder = Folder::with(&[("sums.sim", problem)]);
    let trace = || in_korean(&folder, "solve sums.sim --trace", "2").stderr;
    assert_eq!(trace(), "1번째 이동: adds 2 going up\n");
    folder.run("audit sums.sim").exits(0);

    let sound = "\"adds {n} going {way(N)}\"\n  \"{2}로 가며 {1}을 더합니다\"\n";
    folder.write(
        "sums.ko.txt",
        format!("\u{feff}{sound}\"Old.\"\n  \"옛것\"\n").replace('\n', "\r\n"),
    );
    assert_eq!(trace(), "1번째 이동: 위쪽으로 가며 2를 더합니다\n");
    let audit = folder.run("audit sums.sim");
    audit.exits(1);
    assert_has(&audit.stderr, "failure[stale-translation]");
    assert_has(&audit.stderr, "add the line \"Sums.\"");

    folder.write("sums.ko.txt", sound.replace("{2}", "{3}"));
    assert_has(&trace(), "sums.ko.txt:2:1");
    assert_has(&trace(), "1번째 이동: adds 2 going up\n");
    folder.run("audit sums.sim").exits(1);
}

#[test]
fn a_first_try_is_told_what_to_type() {
    let folder = Folder::with(&[("풀이.py", "")]);
    assert_has(&folder.run("풀이.py").stderr, "type: tilesim stress 풀이.py\n");
    assert_has(
        folder.run("stress 풀이.py 뱀").refuses("bad-solution"),
        "type: tilesim stress 뱀 풀이.py\n",
    );
    assert_has(folder.run("stress 뱀").refuses("bad-solution"), "tilesim stress 뱀 SOLUTION");
    assert_has(
        &in_korean(&folder, "풀이.py", "").stderr,
        "이렇게 입력하세요: tilesim stress 풀이.py\n",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_solution_alone_is_enough_and_its_report_is_korean() {
    let wrong = wrong_snake("");
    let folder = Folder::with(&[("a.py", &wrong), ("constant.py", "print(-1)")]);
    let ran = in_korean(&folder, "stress a.py", "");
    assert_has(&ran.stderr, "`snake` 문제의 입력에 맞는 답을 내므로");
    assert_has(ran.exits(1), "먹은 사과가 남아 있어 또 먹을 수 있습니다");
    assert_korean(&ran.stdout, wrong.as_bytes());
    assert_has(
        folder.run("stress constant.py").refuses("unknown-problem"),
        "cannot tell which problem",
    );
}

#[test]
#[ignore = "needs Python"]
fn a_gradebook_keeps_its_findings_in_both_languages() {
    let folder = Folder::with(&[("class/kim.py", "print(1 // 0)"), ("class/lee.rb", "")]);
    assert_has(
        in_korean(&folder, "grade 뱀 class", "").exits(1),
        "1번째 줄에서 런타임 에러가 납니다",
    );
    assert_has(&folder.line("class/kim.py").finding, "It crashes on line 1");
    folder.write("late.py", "print(");
    folder.run("grade snake late.py").exits(1);
    let index = folder.read("grades/index.html");
    let (english, korean) = index.split_once("<template").unwrap();
    assert_has(english, "It crashes on line 1");
    assert_has(korean, "1번째 줄에서 런타임 에러가 납니다");
}
