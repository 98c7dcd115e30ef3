//! Builds and starts the drivers that [`screening`] gives its orders to.

use std::collections::BTreeSet;

use super::builder::{Builder, tool_error};
use super::executable::Executable;
use super::launch::Launch;
use crate::reading::reports::own_line;
use crate::reading::screening;
use crate::runner::{Edit, Job, Run, Screen};
use crate::source::Diagnostic;

/// The driver, and the edits that it knows.
pub type Driver = (Launch, BTreeSet<usize>);

pub struct Screening<'e> {
    pub executable: &'e Executable,
    pub driver: Driver,
}

impl Screen for Screening<'_> {
    fn outputs(&self, numbers: &[usize], job: &Job) -> Result<Vec<(usize, String)>, Diagnostic> {
        let (launch, known) = &self.driver;
        let numbers = numbers.iter().copied().filter(|it| known.contains(it));
        screening::outputs(numbers.collect(), job, |orders, whole| {
            let launch = launch.clone().with_variable(screening::ORDERS, orders);
            Ok(self.executable.run_instrumented(&launch, whole)?.0)
        })
    }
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
