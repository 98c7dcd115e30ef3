//! Arguments that several subcommands take.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::games::{PROBLEMS, Problem};
use crate::limits;
use crate::source::Diagnostic;

/// Lists the problems for help and completions, and takes their aliases too.
#[derive(Clone)]
pub struct ProblemParser;

fn problem_values() -> impl Iterator<Item = PossibleValue> {
    PROBLEMS.iter().map(|problem| {
        PossibleValue::new(problem.name).alias(problem.alias).help(format!("or {}", problem.alias))
    })
}

impl TypedValueParser for ProblemParser {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        Problem::named(&value.to_string_lossy()).map_err(|_| {
            let refusal =
                PossibleValuesParser::new(problem_values()).parse_ref(command, argument, value);
            refusal.expect_err("it knows the same names")
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(problem_values()))
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const A_CENTURY: f64 = 3e9;
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds.is_finite() => {
            Ok(Duration::from_secs_f64(seconds.min(A_CENTURY)))
        }
        _ => Err("expected a number of seconds above 0, such as 2 or 0.5"),
    }
}

pub fn jobs(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number of at least 1")
}

/// Threads for `--jobs`: as many as there are cores by default, and never more than `tasks`.
pub fn thread_pool(
    jobs: Option<NonZeroUsize>,
    tasks: usize,
) -> Result<rayon::ThreadPool, Diagnostic> {
    const MOST_JOBS: usize = 32;
    let jobs = jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let builder = rayon::ThreadPoolBuilder::new().num_threads(jobs.min(tasks).clamp(1, MOST_JOBS));
    builder.stack_size(limits::STACK_BYTES).build().map_err(|error| {
        Diagnostic::error("no-threads", format!("cannot start threads: {error}"))
            .help("try a smaller `--jobs`")
    })
}
