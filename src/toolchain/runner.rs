//! How an [`Executable`] is a [`Runner`].

use std::collections::BTreeSet;
use std::path::Path;

use super::builder::{tool_error, under_memory_cap};
use super::built::{BuildError, Instrument};
use super::checkup::check_tools;
use super::executable::{Executable, is_changed_since};
use super::screening::Screening;
use crate::online_judges::Runtime;
use crate::reading::reports;
use crate::runner::{
    Defect, Edit, Ending, Function, Hint, HintKind, Job, Limits, Recording, Run, Runner, Samples,
    Screen, Solution, Verdict, Watched,
};
use crate::sandbox::{megabytes, memory_cap, stack_cap};
use crate::source::Diagnostic;

/// What the JVM prints when the system, and not its own heap, has no more to give.
const JVM_STARVED: [&str; 2] =
    ["Error occurred during initialization of VM", "insufficient memory for the Java Runtime"];

impl Runner for Executable {
    fn solution(&self) -> &Solution {
        &self.solution
    }

    fn run(&self, job: &Job) -> Result<Run, Diagnostic> {
        self.run_plainly(job)
    }

    fn sanitize(&self, job: &Job) -> Watched<Vec<Defect>> {
        self.run_with(Instrument::Sanitizers, job, |instruments, builder, run, _| {
            instruments.defects(builder, run)
        })
    }

    fn sample(&self, job: &Job) -> Watched<Samples> {
        self.run_with(Instrument::Sampler, job, |instruments, builder, run, _| Samples {
            stacks: reports::samples(&run.stderr, instruments.file_name(builder)),
            loops: builder.code.parsed().loops(),
        })
    }

    fn trace(&self, job: &Job) -> Watched<Option<BTreeSet<usize>>> {
        self.run_with(Instrument::Recorder(0), job, |_, _, run, folder| {
            run.succeeded().then(|| folder.recording().lines_between(0, usize::MAX))
        })
    }

    fn record(&self, job: &Job, most_entries: usize) -> Watched<Recording> {
        self.run_with(Instrument::Recorder(most_entries), job, |_, _, _, folder| folder.recording())
    }

    fn functions(&self) -> Vec<Function> {
        self.builder().map(|it| it.code.parsed().functions()).unwrap_or_default()
    }

    fn edits(&self) -> Vec<Edit> {
        self.builder().map(|it| it.code.parsed().edits()).unwrap_or_default()
    }

    fn screen(&self, edits: &[Edit]) -> Result<Option<Box<dyn Screen + '_>>, Diagnostic> {
        let tools =
            self.built.instruments.as_ref().zip(self.builder()).filter(|_| !edits.is_empty());
        let driver =
            tools.map(|(instruments, builder)| instruments.driver(&builder, edits)).transpose()?;
        Ok(driver.map(|driver| Box::new(Screening { executable: self, driver }) as _))
    }

    fn edited(&self, edit: &Edit) -> Result<Option<Box<dyn Runner + '_>>, Diagnostic> {
        match self.with_edit(edit) {
            Some(Ok(edited)) => Ok(Some(Box::new(edited))),
            Some(Err(BuildError::Other(error))) => Err(error),
            Some(Err(BuildError::DoesNotCompile(_))) | None => Ok(None),
        }
    }

    fn check_machine(
        &self,
        run: &Run,
        limits: Limits,
        has_ever_ended: bool,
    ) -> Result<Option<Hint>, Diagnostic> {
        if run.succeeded() || !matches!(run.ending, Ending::Exited(_) | Ending::Crashed(_)) {
            return Ok(None);
        }
        let has_printed = |text: &&str| run.stdout.contains(text) || run.stderr.contains(text);
        if let Some(error) = JVM_STARVED.into_iter().find(has_printed) {
            return Err(under_memory_cap(tool_error(message!(java_cannot_run, error))));
        }
        let allowed = megabytes(limits.megabytes);
        let lacks_memory =
            run.failure() == Some(Verdict::MemoryLimit) || run.stderr.contains("bad_alloc");
        if lacks_memory && memory_cap().is_some_and(|(_, cap)| cap < allowed) {
            return Err(under_memory_cap(tool_error(message!(memory_ran_out_early))));
        }
        if let Some(builder) = self.builder().filter(|_| !has_ever_ended) {
            check_tools(builder.code.language, builder.terms, &self.interrupt)?;
        }
        let may_lack_stack = self.solution.runtime == Some(Runtime::Native)
            && cfg!(target_os = "linux")
            && matches!(run.ending, Ending::Crashed(_));
        let cap = stack_cap().filter(|&cap| may_lack_stack && cap < allowed);
        Ok(cap.map(|cap| HintKind::Stack.says(message!(stack_is_capped, megabytes = cap >> 20))))
    }

    fn has_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn has_changed_users_folder(&self) -> bool {
        let entries = walkdir::WalkDir::new(".").max_depth(1).into_iter().flatten();
        entries.flat_map(|entry| entry.metadata()).any(|it| is_changed_since(&it, self.prepared))
    }
}
