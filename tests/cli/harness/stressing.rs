//! Runs `stress`, and reads its JSON.

use serde_json::Value;

use super::*;

#[track_caller]
pub fn verdict(ran: &Ran, code: i32) -> Value {
    serde_json::from_str(ran.exits(code)).unwrap()
}

/// The messages of a report's hints of one kind, a line each.
pub fn hints(report: &Value, kind: &str) -> String {
    let of_kind = report["hints"].as_array().unwrap().iter().filter(|hint| hint["kind"] == kind);
    of_kind.map(|hint| format!("{}\n", hint["message"].as_str().unwrap())).collect()
}

pub fn mistakes_of(problem: &str) -> Vec<String> {
    let listed = tilesim(&format!("mistakes {problem}"), "");
    listed
        .exits(0)
        .lines()
        .filter(|line| !line.starts_with(' '))
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect()
}

/// The mistake is named alone, on a legal input no larger than the manual promises.
#[track_caller]
pub fn assert_named(problem: &str, mistake: &str, report: &Value) {
    assert_eq!(report["mistakes"], serde_json::json!([mistake]), "{problem}: {report}");
    let input = report["input"].as_str().unwrap();
    tilesim(&format!("solve {problem} --strict"), input)
        .prints(report["expected"].as_str().unwrap());
    assert_ne!(report["expected"], report["actual"]);
    let numbers: Vec<i32> = input.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let is_small = match (problem, &numbers[..]) {
        ("robots", [_, _, robots, commands, ..])
        | ("robots-multi", [1, _, _, robots, commands, ..]) => *robots <= 2 && *commands <= 4,
        ("pinball", [1, 5, tiles @ ..]) => tiles.iter().filter(|&&tile| tile != 0).count() <= 6,
        ("board" | "board-bottom", [side, pieces, ..]) => {
            mistake.starts_with("limit-") || (*side <= 6 && *pieces <= 6)
        }
        _ => false,
    };
    assert!(is_small, "{mistake}:\n{input}");
}

/// Stresses tilesim itself as the solution, with these arguments of its own.
pub fn stress_tilesim(folder: &Folder, arguments: &str, solution: &str) -> Ran {
    let mut command = folder.command(&format!("stress {arguments} --"));
    finish(command.arg(executable()).args(solution.split_whitespace()), "")
}

/// Stresses `tilesim solve` with a mistake, which may be `none`.
pub fn stress_own(folder: &Folder, problem: &str, flags: &str, mistake: &str) -> Ran {
    let solution = format!("solve {problem} --strict --mistake {mistake}");
    stress_tilesim(folder, &format!("{problem} {flags}"), &solution)
}

pub fn stress_file(
    problem: &str,
    name: &str,
    source: impl AsRef<[u8]>,
    flags: &str,
    code: i32,
) -> Value {
    let folder = Folder::with(&[("input.txt", "the user's own")]);
    folder.write(name, source);
    std::fs::create_dir(folder.path("tmp")).unwrap();
    let ran = finish(
        folder
            .command(&format!("stress {problem} --json {flags}"))
            .arg(name)
            .envs(["TMPDIR", "TMP"].map(|name| (name, folder.path("tmp")))),
        "",
    );
    assert_eq!(
        (folder.names("tmp"), folder.read("input.txt")),
        (vec![], "the user's own".to_owned())
    );
    assert_eq!(
        ran.code,
        Some(code),
        "{ran:?}\n{}",
        String::from_utf8_lossy(&std::fs::read(folder.path(name)).unwrap())
    );
    verdict(&ran, code)
}

/// Stresses a shell script, in which `solve` is a right solution.
#[cfg(unix)]
pub fn stress_shell(problem: &str, flags: &str, script: &str) -> Ran {
    let script = format!("solve() {{ \"$TILESIM\" solve {problem} \"$@\"; }}\n{script}");
    let folder = Folder::with(&[("sol.sh", &script)]);
    finish(
        folder
            .command(&format!("stress {problem} {flags} -- sh sol.sh"))
            .env("TILESIM", executable()),
        "",
    )
}

/// A file of `tests/solutions`.
pub fn kept(name: &str) -> Vec<u8> {
    std::fs::read(project("tests/solutions").join(name)).unwrap()
}

pub fn kept_text(name: &str) -> String {
    String::from_utf8(kept(name)).unwrap()
}

pub fn stress_kept(name: &str, code: i32) -> Value {
    stress_file("robots", name, kept(name), "--runs 30", code)
}
