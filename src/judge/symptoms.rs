//! What a failed run shows by itself, without a guess at any rule.

use super::{Trial, seconds};
use crate::runner::{Ending, Hint, HintKind, Solution, Verdict, WrittenFile};
use crate::source::{is_same_output, quoted};

/// Why a run failed though the rules may well be right, which makes a search for a mistake idle.
pub fn cause(solution: &Solution, failure @ Trial { run, expected, .. }: &Trial) -> Option<Hint> {
    Some(match (failure.verdict(), &run.ending, &run.answer_file) {
        (Verdict::WrongAnswer, _, Some(file)) if is_answer(file, expected) => {
            let file = quoted(&file.path.to_string_lossy());
            HintKind::WritesFile.says(message!(answer_goes_to_file, file))
        }
        // To have printed nothing so far shows nothing.
        _ if !failure.has_right_output() || expected.trim().is_empty() => return None,
        (Verdict::TimeLimit, Ending::TimedOut, _) => {
            HintKind::Slow.says(message!(right_but_runs_on))
        }
        (Verdict::TimeLimit, ..) => {
            HintKind::Slow.says(message!(right_but_slow, seconds = seconds(run.time)))
        }
        (Verdict::MemoryLimit, ..) => HintKind::Memory.says(message!(right_but_large)),
        (Verdict::RuntimeError, Ending::Exited(code), _) => {
            HintKind::ExitCode.says(message!(right_but_exit_code, code, is_c = solution.is_c))
        }
        (Verdict::RuntimeError, ..) => HintKind::Crash.says(message!(right_but_crashes)),
        _ => return None,
    })
}

/// Whether a file that the solution wrote is meant as its output, and is not a log.
fn is_answer(file: &WrittenFile, expected: &str) -> bool {
    let name = file.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    is_same_output(&file.text, expected)
        || ["out", "ans", "result", "출력"].iter().any(|part| name.contains(part))
}
