//! JUnit XML: a suite for each file.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::repository::path_from_root;
use crate::cli::locale;
use crate::source::{Status, printable};
use crate::testing::summary::explanation;
use crate::testing::{TestEnding, TestResult};

/// What every report has near its start.
pub const MARK: &str = r#"<testsuites name="tilesim""#;

/// XML has no way to write most control characters, nor these two.
fn xml_text(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

pub fn report(results: &[TestResult]) -> String {
    let ran: Vec<&TestResult> = results.iter().filter(|result| !result.is_filtered_out()).collect();
    let mut report = Report::new("tilesim");
    for of_file in ran.chunk_by(|one, other| one.file == other.file) {
        let mut suite = TestSuite::new(xml_text(&of_file[0].file));
        suite.set_time(of_file.iter().map(|result| result.time).sum());
        suite.add_test_cases(of_file.iter().copied().map(test_case));
        report.add_test_suite(suite);
    }
    report.to_string().expect("writing to memory cannot fail")
}

fn test_case(result: &TestResult) -> TestCase {
    let locale = locale::for_programs();
    let status = match &result.ending {
        TestEnding::Passed => TestCaseStatus::success(),
        TestEnding::NotReached | TestEnding::FilteredOut => TestCaseStatus::skipped(),
        TestEnding::Failed(failure) => {
            let mut status = TestCaseStatus::non_success(match result.status() {
                Status::Failed => NonSuccessKind::Failure,
                _ => NonSuccessKind::Error,
            });
            status
                .set_type(failure.diagnostics[0].code)
                .set_message(xml_text(&locale.say(&failure.diagnostics[0].message)))
                .set_description(xml_text(&explanation(failure, false, locale)));
            status
        }
    };
    let name = result.name.as_ref().map_or(result.file.clone(), |name| locale.say(name));
    let mut case = TestCase::new(xml_text(&name), status);
    case.set_classname(xml_text(&result.file)).set_time(result.time);
    let (file, line) = &result.place;
    case.extra.insert("file".into(), xml_text(&path_from_root(file)).into());
    case.extra.insert("line".into(), line.to_string().into());
    case
}
