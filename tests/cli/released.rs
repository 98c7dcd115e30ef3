//! What was written for a release keeps working.

use std::fs;

use crate::harness::*;
use crate::manual::check_page;

const RELEASES: [&str; 1] = ["tests/_released/0.1.0"];

#[test]
fn released_examples_pass_and_print_what_they_did() {
    for release in RELEASES.map(project) {
        let run =
            |arguments: &str| finish(&mut command_in(&release.join("examples"), arguments), "");
        assert_eq!(run("test").stderr, "");
        run("test").exits(0);
        run("check .").prints("");
        run("fmt --check .").prints("");
        for output in files_in(&release.join("outputs"), "txt") {
            let script = output.with_extension("sim");
            run(script.file_name().unwrap().to_str().unwrap())
                .prints(&fs::read_to_string(&output).unwrap());
        }
    }
}

#[test]
fn released_manuals_are_still_true() {
    for release in RELEASES.map(project) {
        for page in files_in(&release.join("manual"), "md") {
            let page = fs::read_to_string(page).unwrap();
            check_page(&page, &release.join("examples"), |commands| !commands.contains(".py"));
        }
    }
}
