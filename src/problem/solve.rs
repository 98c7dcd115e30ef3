//! Answers a judge's input.

use super::{Case, Cases, Framing, Mistake};
use crate::engine::{Answer, Fault, Interrupt};
use crate::parallel::SpareThreads;
use crate::source::Diagnostic;

/// Cases are read and solved in batches of about this much input, which bounds memory.
const BATCH_BYTES: usize = 1 << 20;
/// A smaller batch is solved before threads would have started.
const PARALLEL_BYTES: usize = 64 << 10;

/// All that the judge expects for the input, by the right rules or by wrong ones.
pub fn solve(
    cases: &mut Cases,
    mistakes: &[Mistake],
    interrupt: &Interrupt,
) -> Result<String, Diagnostic> {
    let answer = |case: &Case| match mistakes {
        [] => case.solve(interrupt),
        _ => case.under(mistakes).solve(interrupt),
    };
    let (threads, mut output) = (SpareThreads::default(), String::new());
    let mut is_exhausted = false;
    while !is_exhausted {
        let (solved, start) = (cases.count(), cases.bytes_read());
        let mut batch = Vec::new();
        while !is_exhausted && cases.bytes_read() - start < BATCH_BYTES {
            match cases.next_case()? {
                Some(case) => batch.push(case),
                None => is_exhausted = true,
            }
        }
        let answers: Vec<Result<Answer, Fault>> =
            if batch.len() > 1 && cases.bytes_read() - start >= PARALLEL_BYTES {
                threads.map(&batch, answer).collect()
            } else {
                batch.iter().map(answer).collect()
            };
        for (number, answer) in (solved + 1..).zip(answers) {
            let answer = answer.map_err(|mut fault| {
                if cases.problem().framing != Framing::Single {
                    fault.message = message!(cases_fault_in_case, number, fault = fault.message);
                }
                fault.unlabelled()
            })?;
            cases.problem().write_answer(&mut output, number, &answer);
        }
    }
    Ok(output)
}
