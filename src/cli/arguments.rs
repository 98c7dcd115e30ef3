//! Arguments that several subcommands take.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::{OsStringValueParser, PossibleValue, TypedValueParser};

use super::{Failure, console};
use crate::catalog::{self, Listing};
use crate::limits;
use crate::message::MessageError;
use crate::problem::Problem;
use crate::source::{Diagnostic, Sources, is_script};
use crate::system::Disk;
use crate::toolchain::language_of;

/// A problem as the user names it. It is opened only where the stack is known to be deep enough.
#[derive(Clone)]
pub struct ProblemName(pub String);

impl ProblemName {
    pub(super) fn open(&self) -> Result<Arc<Problem>, Failure> {
        let (mut warnings, sources) = (Vec::new(), Sources::default());
        let problem = catalog::find(&self.0, &Disk::shared(), &mut warnings);
        console::report(&warnings, &sources);
        problem.map_err(|errors| Failure::new(errors, &sources))
    }
}

/// Lists the problems for completions, and refuses a name that is no problem's.
#[derive(Clone)]
pub struct ProblemParser;

impl TypedValueParser for ProblemParser {
    type Value = ProblemName;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let takes_solution = command.get_name() == "stress";
        let parser = OsStringValueParser::new().try_map(move |value| {
            let name = value.to_string_lossy().into_owned();
            let is_file = is_script(&name) || (takes_solution && is_solution(&name));
            match (!is_file).then(|| Listing::named(&name)) {
                Some(Err(fault)) => {
                    Err(MessageError { message: fault.message.clone(), tip: fault.help.clone() })
                }
                _ => Ok(ProblemName(name)),
            }
        });
        parser.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = Listing::all().flat_map(|listing| listing.names.iter().copied());
        Some(Box::new(names.map(PossibleValue::new)))
    }
}

/// Whether a file's name has the extension of a language that solutions are written in.
pub fn is_solution(name: &str) -> bool {
    language_of(Path::new(name)).is_some()
}

pub fn seconds(text: &str) -> Result<Duration, MessageError> {
    const A_CENTURY: f64 = 3e9;
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds.is_finite() => {
            Ok(Duration::from_secs_f64(seconds.min(A_CENTURY)))
        }
        _ => Err(message!(usage_seconds).into()),
    }
}

pub fn jobs(text: &str) -> Result<NonZeroUsize, MessageError> {
    text.parse().map_err(|_| message!(usage_jobs).into())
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
        Diagnostic::error("no-threads", message!(no_threads, reason = error.to_string()))
    })
}
