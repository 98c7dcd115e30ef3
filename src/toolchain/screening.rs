//! Tries many edits of a solution on one input, in few processes.
//!
//! Each language has a driver that reads `TILESIM_EDITS`: the milliseconds of processor time for a
//! try, and then the numbers of the edits. For each it prints a NUL and the number on a line. If the
//! try ends well, its output follows, and then a NUL on a line.

use std::collections::BTreeSet;
use std::time::Duration;

use super::builder::{Builder, tool_error};
use super::executable::Executable;
use super::launch::Launch;
use super::reports::own_line;
use crate::runner::{Edit, Job, Limits, Run, Screen};
use crate::source::Diagnostic;

/// The driver, and the edits that it knows.
pub type Driver = (Launch, BTreeSet<usize>);

pub struct Screening<'e> {
    pub executable: &'e Executable,
    pub driver: Driver,
}

impl Screen for Screening<'_> {
    fn outputs(&self, numbers: &[usize], job: &Job) -> Result<Vec<(usize, String)>, Diagnostic> {
        /// Only a try that waits for something can use this up.
        const SPARE_TIME: Duration = Duration::from_secs(20);
        let (launch, known) = &self.driver;
        let mut left = Vec::from_iter(numbers.iter().copied().filter(|it| known.contains(it)));
        let mut outputs = Vec::new();
        while !left.is_empty() {
            let words = left.iter().map(|number| format!(" {number}"));
            let orders = job.limits.time.as_millis().to_string() + &String::from_iter(words);
            let time = job.limits.time * left.len() as u32 + SPARE_TIME;
            let expected_bytes = job.expected_bytes * left.len();
            let whole = Job { limits: Limits { time, ..job.limits }, expected_bytes, ..*job };
            let launch = launch.clone().with_variable("TILESIM_EDITS", orders);
            let tried = tries(&self.executable.run_instrumented(&launch, &whole)?.0.stdout);
            // An edit may take the driver down with it, which then starts again at the next.
            let Some(last) =
                tried.last().and_then(|(last, _)| left.iter().position(|it| it == last))
            else {
                break;
            };
            left.drain(..=last);
            outputs
                .extend(tried.into_iter().filter_map(|(number, output)| Some((number, output?))));
        }
        Ok(outputs)
    }
}

/// Each edit that a driver has begun, with its output if it has ended well.
pub fn tries(report: &str) -> Vec<(usize, Option<String>)> {
    let parts = Vec::from_iter(report.split('\0').skip(1));
    let read = |(position, part): (usize, &&str)| {
        let (number, output) = part.split_once('\n')?;
        let is_whole =
            parts.get(position + 1).is_some_and(|next| next.trim().is_empty() && !next.is_empty());
        Some((number.trim().parse().ok()?, is_whole.then(|| output.to_owned())))
    };
    parts.iter().enumerate().filter_map(read).collect()
}

/// Builds the copy that has the edits behind switches, without those that the compiler refuses.
/// `compile` is given its text, and saves that under the solution's name.
pub fn build_switched(
    builder: &Builder,
    edits: &[Edit],
    compile: impl Fn(&str) -> Result<Run, Diagnostic>,
) -> Result<BTreeSet<usize>, Diagnostic> {
    const ATTEMPTS: usize = 4;
    let (parsed, mut refused) = (builder.code.parsed(), BTreeSet::new());
    for _ in 0..ATTEMPTS {
        let switched =
            parsed.with_switches(edits.iter().enumerate().filter(|(it, _)| !refused.contains(it)));
        let run = compile(&switched.text)?;
        if run.succeeded() {
            return Ok(switched.numbers().collect());
        }
        let blamed =
            switched.edits_on(run.stderr.lines().filter_map(|it| own_line(it, builder.name)));
        if blamed.is_empty() {
            break;
        }
        refused.extend(blamed);
    }
    Err(tool_error(message!(edited_copy_is_not_built)))
}
