//! What was written for a release keeps working.

use std::fs;

use crate::harness::*;
use crate::manual::check_page;

/// Every release so far has had these.
const EXAMPLES: &str = "tests/_released/0.1.0/examples";

#[test]
fn released_examples_pass_and_print_what_they_did() {
    let run = |arguments: &str| run_in(&project(EXAMPLES), arguments);
    assert_eq!(run("test").stderr, "");
    run("test").exits(0);
    run("check .").prints("");
    run("fmt --check .").prints("");
    for output in files_in(&project("tests/_released/0.1.0/outputs"), "txt") {
        let script = output.with_extension("sim");
        run(script.file_name().unwrap().to_str().unwrap())
            .prints(&fs::read_to_string(&output).unwrap());
    }
}

#[test]
fn released_manuals_are_still_true() {
    for manual in ["tests/_released/0.1.0/manual", "tests/_released/d090c24/manual"] {
        for page in files_in(&project(manual), "md") {
            let page = fs::read_to_string(page).unwrap();
            check_page(&page, &project(EXAMPLES), |commands| !commands.contains(".py"));
        }
    }
}

#[test]
fn released_problem_files_pass_their_tests() {
    let ran = run_in(&project("tests/_released/d090c24/problems"), "test");
    assert_has(ran.exits(0), "running 28 files");
    assert_eq!(ran.stderr, "");
}
