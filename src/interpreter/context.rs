//! All that running code can reach, other than its variables.

use std::io::{self, Write};
use std::rc::Rc;

use super::stage::Stage;
use crate::engine::{Fault, Interrupt, Part};
use crate::random::Random;
use crate::source::{Diagnostic, Sources, Span, Status};
use crate::view::Viewport;

/// What a script changes, other than its variables.
#[derive(Clone)]
pub struct Surroundings {
    /// Shared with snapshots until it is changed.
    pub stage: Option<Rc<Stage>>,
    pub random: Random,
    /// Whether the script has printed or checked anything, and so is more than a question.
    pub has_spoken: bool,
}

/// What stays the same when a script is undone.
#[derive(Default)]
pub struct Host {
    pub sources: Sources,
    /// For the caller to take and show.
    pub warnings: Vec<Diagnostic>,
    /// How many times a `load` or an `include` has read a file.
    pub files_read: u64,
    pub interrupt: Interrupt,
    pub viewport: Viewport,
    /// Whether the output goes to a terminal, which must not obey a script's control characters.
    pub escapes_output: bool,
}

pub struct Context<'c> {
    pub surroundings: &'c mut Surroundings,
    pub host: &'c mut Host,
    pub output: &'c mut dyn Write,
}

/// Why code stopped early.
pub enum Stop {
    Fault(Fault),
    /// Already labelled, in some other text.
    Located(Diagnostic),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Stop::Fault(fault)
    }
}

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        Stop::Located(diagnostic)
    }
}

/// A closed pipe is the one way to stop that is a success: the reader has seen enough.
pub fn output_failure(error: &io::Error) -> Diagnostic {
    let status =
        if error.kind() == io::ErrorKind::BrokenPipe { Status::Success } else { Status::Error };
    Diagnostic::error("unwritable", format!("cannot write the output: {error}")).with_status(status)
}

impl Context<'_> {
    pub fn say(&mut self, line: &str) -> Result<(), Stop> {
        self.surroundings.has_spoken = true;
        let written =
            self.output.write_all(line.as_bytes()).and_then(|()| self.output.write_all(b"\n"));
        Ok(written.map_err(|error| output_failure(&error))?)
    }

    pub fn stage(&self) -> Result<&Stage, Fault> {
        self.surroundings.stage.as_deref().ok_or_else(no_world)
    }

    /// The stage to change, and the interrupt to poll while doing so.
    pub fn stage_mut(&mut self) -> Result<(&mut Stage, &Interrupt), Fault> {
        let stage = self.surroundings.stage.as_mut().ok_or_else(no_world)?;
        Ok((Rc::make_mut(stage), &self.host.interrupt))
    }
}

impl Surroundings {
    /// Finds the text of each part of a fault. `site` is the whole statement and its arguments.
    pub fn locate(&self, stop: Stop, site: &[Span]) -> Diagnostic {
        let fault = match stop {
            Stop::Fault(fault) => fault,
            Stop::Located(diagnostic) => return diagnostic,
        };
        let mut labelled = Vec::new();
        let mut diagnostic = fault.locate(|part| {
            let span = match part {
                Part::Whole => site.first().copied(),
                Part::Argument(index) => site.get(index + 1).or(site.first()).copied(),
                _ => self.stage.as_ref()?.find(part),
            }?;
            // In a loop one line may stand for many parts; two labels say enough.
            labelled.push(span);
            (labelled.iter().filter(|&&other| other == span).count() <= 2).then_some(span)
        });
        if diagnostic.labels.is_empty() {
            diagnostic.labels.extend(site.first().map(|&span| (span, "here".to_owned())));
        }
        diagnostic
    }
}

pub fn no_world() -> Fault {
    Fault::error("no-world", "there is no world yet")
        .label(Part::Whole, "needs a world")
        .help("start one with `field W H`, `board { rows }`, `pinball { rows }` or `load`")
}
