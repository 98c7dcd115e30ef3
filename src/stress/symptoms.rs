//! What a failed run shows by itself, without a guess at any rule.

use super::process::Ending;
use super::solution::Written;
use super::{Hint, HintKind, Input, Trial, Trials, Verdict};
use crate::english::{counted, quoted};
use crate::judges::Language;
use crate::source::{Diagnostic, is_same_output, same_lines, significant_lines};

/// Why a run failed though the rules may well be right, which makes a search for a mistake idle.
pub fn cause(trials: &Trials, failure: &Trial) -> Option<Hint> {
    let is_c = matches!(trials.solution.language, Some(Language::C | Language::Cpp));
    let seconds = failure.run.time.as_secs_f64();
    let (kind, message) = match (failure.verdict(), &failure.run.ending, &failure.answer_file) {
        (Verdict::WrongAnswer, _, Some(file)) if is_answer(file, &failure.expected) => (
            HintKind::WritesFile,
            format!(
                "The answer goes to the file {}, and the judge reads only stdout.",
                quoted(&file.path.to_string_lossy())
            ),
        ),
        _ if !failure.has_right_output() => return None,
        (Verdict::TimeLimit, Ending::TimedOut, _) => (
            HintKind::Slow,
            "The output is right, but the solution is too slow to end: it runs on after printing it."
                .to_owned(),
        ),
        (Verdict::TimeLimit, ..) => (
            HintKind::Slow,
            format!("The solution is right here, but too slow: it took {seconds:.1} s."),
        ),
        (Verdict::MemoryLimit, ..) => {
            (HintKind::Memory, "The output is right, but it takes too much memory.".to_owned())
        }
        (Verdict::RuntimeError, Ending::Exited(code), _) => (
            HintKind::ExitCode,
            match is_c {
                true => format!(
                    "The output is right, but the exit code is {code}: `main` must be `int main` and return 0."
                ),
                false => format!("The output is right, but the exit code is {code} and must be 0."),
            },
        ),
        (Verdict::RuntimeError, ..) => {
            (HintKind::Crash, "The output is right, and the crash comes after it.".to_owned())
        }
        _ => return None,
    };
    Some(kind.says(message))
}

/// As opposed to a log.
fn is_answer(file: &Written, expected: &str) -> bool {
    let name = file.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    is_same_output(&file.text, expected)
        || ["out", "ans", "result", "출력"].iter().any(|part| name.contains(part))
}

/// Where to look, for a failure that no mistake explains.
pub fn leads(trials: &mut Trials, failure: &Trial) -> Result<Vec<Hint>, Diagnostic> {
    let is_wrong_answer = failure.verdict() == Verdict::WrongAnswer;
    let warnings = trials.solution.built.warnings.iter();
    let warnings = warnings.filter(|warning| !(warning.is_weak && is_wrong_answer));
    let mut hints: Vec<Hint> = warnings.take(3).map(|warning| warning.hint.clone()).collect();
    hints.extend(match failure.verdict() {
        Verdict::WrongAnswer => match missing_lines(failure).or_else(|| bare_scores(failure)) {
            None => left_over_state(trials, failure)?,
            hint => hint,
        },
        Verdict::MemoryLimit if hints.is_empty() => Some(HintKind::Memory.says(
            "Look for an array far larger than the limits need, a recursion that never ends, or a list that only grows.",
        )),
        _ => None,
    });
    Ok(hints)
}

fn missing_lines(Trial { input, expected, run, .. }: &Trial) -> Option<Hint> {
    let [wanted, printed] = [expected, &run.stdout].map(|text| significant_lines(text).count());
    let same = same_lines(expected, &run.stdout);
    // Where the other lines are right, the first that differs is the one left out.
    let mut later = significant_lines(expected).skip(same);
    let only_lacks =
        significant_lines(&run.stdout).skip(same).all(|line| later.any(|own| own == line));
    let message = match () {
        () if printed >= wanted => return None,
        () if printed == 0 => "The answer is missing: the solution printed nothing.".to_owned(),
        () if only_lacks && wanted == input.cases.len() && expected.starts_with('#') => {
            format!("The answer line of case {} is missing.", same + 1)
        }
        () => format!(
            "An answer line is missing: the solution printed {} where {wanted} are expected.",
            counted(printed, "line")
        ),
    };
    Some(HintKind::MissingOutput.says(message))
}

fn bare_scores(Trial { expected, run, .. }: &Trial) -> Option<Hint> {
    // The last number of each line: all that is left of an answer without its wording.
    let numbers = |output| {
        significant_lines(output)
            .map(|line| line.rsplit(|c: char| !c.is_ascii_digit()).find(|part| !part.is_empty()))
    };
    (expected.starts_with('#') && numbers(expected).eq(numbers(&run.stdout))).then(|| {
        HintKind::OutputForm.says(
            "The scores are right, but not their form: each line is `#CASE SCORE`, with cases from 1.",
        )
    })
}

/// Told only where a later case is wrong, and is right by itself.
fn left_over_state(trials: &mut Trials, failure: &Trial) -> Result<Option<Hint>, Diagnostic> {
    let Trial { input, expected, run, .. } = failure;
    let index = same_lines(expected, &run.stdout);
    let has_every_line = significant_lines(&run.stdout).count() == input.cases.len();
    let Some(case) = input.cases.get(index).filter(|_| index > 0 && has_every_line) else {
        return Ok(None);
    };
    let alone = Input::of_one(input.problem, case.clone());
    Ok(trials.first([alone], |trial| !trial.fails())?.map(|_| {
        HintKind::LeftOverState.says(format!(
            "Case {} is right by itself, and wrong here: look for state that is left over from the case before.",
            index + 1
        ))
    }))
}
