//! Tries many edits of a solution on one input, in few processes.
//!
//! Each language has a driver that reads the variable `ORDERS`: the milliseconds of processor time for a
//! try, and then the numbers of the edits. For each it prints a NUL and the number on a line. If the
//! try ends well, its output follows, and then a NUL on a line.

use std::time::Duration;

use crate::runner::{Job, Limits, Run};
use crate::source::Diagnostic;

pub const ORDERS: &str = "TILESIM_EDITS";

/// What the solution prints with each of these edits that lets it end well. `drive` runs the driver
/// with some orders.
pub fn outputs(
    mut left: Vec<usize>,
    job: &Job,
    drive: impl Fn(String, &Job) -> Result<Run, Diagnostic>,
) -> Result<Vec<(usize, String)>, Diagnostic> {
    /// Only a try that waits for something can use this up.
    const SPARE_TIME: Duration = Duration::from_secs(20);
    let mut outputs = Vec::new();
    while !left.is_empty() {
        let words = left.iter().map(|number| format!(" {number}"));
        let orders = job.limits.time.as_millis().to_string() + &String::from_iter(words);
        let time = job.limits.time * left.len() as u32 + SPARE_TIME;
        let expected_bytes = job.expected_bytes * left.len();
        let whole = Job { limits: Limits { time, ..job.limits }, expected_bytes, ..*job };
        let tried = tries(&drive(orders, &whole)?.stdout);
        // An edit may take the driver down with it, which then starts again at the next.
        let Some(last) = tried.last().and_then(|(last, _)| left.iter().position(|it| it == last))
        else {
            break;
        };
        left.drain(..=last);
        outputs.extend(tried.into_iter().filter_map(|(number, output)| Some((number, output?))));
    }
    Ok(outputs)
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
