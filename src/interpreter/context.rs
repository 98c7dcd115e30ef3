//! All that running code can reach, other than its variables.

use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;

use super::catalog::{Catalog, Loadable, WorldMaker};
use super::mentions::Mention;
use super::meter::Meter;
use super::options::Options;
use super::stage::Stage;
use super::values::Value;
use super::world::World;
use crate::engine::{Fault, Interrupt, Part};
use crate::games::{Mistake, Setting};
use crate::message::{Message, Translation};
use crate::random::Random;
use crate::source::{
    Diagnostic, Files, Overlay, SourceId, Sources, Span, Status, is_script, printable,
};
use crate::syntax::Damage;
use crate::view::Viewport;

/// What a script changes, other than its variables.
#[derive(Clone)]
pub struct Surroundings {
    /// Shared with snapshots until it is changed.
    pub stage: Option<Rc<Stage>>,
    pub random: Random,
    /// Whether the script has printed or checked anything, and so is more than a question.
    pub has_spoken: bool,
    /// The last that the REPL has shown.
    pub last_value: Option<Value>,
    /// Problems as the REPL has changed them. Each takes the place of any other of its address.
    pub editions: Vec<Arc<dyn Loadable>>,
}

/// What stays the same when a script is undone.
pub struct Host {
    pub catalog: Box<dyn Catalog>,
    /// What `include` and `load` read. By default there are none.
    pub files: Arc<dyn Files>,
    pub sources: Sources,
    /// For the caller to take and show.
    pub warnings: Vec<Diagnostic>,
    /// How many times a `load` or an `include` has read a file.
    pub files_read: u64,
    pub interrupt: Interrupt,
    pub viewport: Viewport,
    /// Whether the output goes to a terminal, which must not obey a script's control characters.
    pub escapes_output: bool,
    /// The problems whose worlds have been made.
    pub met: Vec<Arc<dyn Loadable>>,
    /// A mistake by which each world that knows it is played from its start.
    pub imposed: Option<Mistake>,
    /// The steps that a test, or the code between two, may take.
    pub budget: u64,
    /// What `Options::recovers` has passed over.
    pub damage: Damage,
    /// The compiler adds to these, if there are any.
    pub mentions: Option<Vec<Mention>>,
    /// Of the strings of the problem that is compiled, or played.
    pub translation: Arc<Translation>,
}

impl Host {
    pub fn new(catalog: impl Catalog + 'static) -> Self {
        Self {
            catalog: Box::new(catalog),
            files: Arc::new(Overlay::default()),
            sources: Sources::default(),
            warnings: Vec::new(),
            files_read: 0,
            interrupt: Interrupt::default(),
            viewport: Viewport::default(),
            escapes_output: false,
            met: Vec::new(),
            imposed: None,
            budget: u64::MAX,
            damage: Damage::default(),
            mentions: None,
            translation: Arc::default(),
        }
    }

    /// A path starts from the folder of the script `from`.
    pub(super) fn find_problem(
        &mut self,
        name: &str,
        from: SourceId,
    ) -> Result<Arc<dyn Loadable>, Fault> {
        let path = is_script(name).then(|| self.sources[from].resolve(name));
        let found =
            self.catalog.find(&path.as_ref().map_or(name.into(), |it| it.to_string_lossy()));
        self.sources.adopt(found.as_ref().map_or_else(|fault| &fault.files, |it| it.sources()));
        found
    }

    /// The problem that a script's own file states.
    pub(super) fn open_problem(
        &mut self,
        file: SourceId,
        options: &Options,
    ) -> Result<Arc<dyn Loadable>, Vec<Diagnostic>> {
        let opened = self.catalog.open(&self.sources[file], options, &mut self.warnings);
        let diagnostics = self.warnings.iter().chain(opened.as_ref().err().into_iter().flatten());
        diagnostics.for_each(|diagnostic| self.sources.adopt(&diagnostic.files));
        opened.inspect(|problem| self.sources.adopt(problem.sources()))
    }

    /// Gives the mistake that is imposed on this problem, if one is.
    pub(super) fn meet(&mut self, problem: &Arc<dyn Loadable>) -> Option<Mistake> {
        if self.met.iter().all(|known| !Arc::ptr_eq(known, problem)) {
            self.met.push(Arc::clone(problem));
        }
        self.imposed.clone().filter(|imposed| problem.mistakes().contains(imposed))
    }
}

pub struct Context<'c> {
    pub meter: &'c mut Meter,
    pub surroundings: &'c mut Surroundings,
    pub host: &'c mut Host,
    pub output: &'c mut dyn Write,
}

/// Why code stopped early.
pub enum Stop {
    Fault(Fault),
    /// Already labelled, in some other text.
    Located(Diagnostic),
    /// With a function that gives the move's words.
    Told(Value),
    Answered(Value),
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
    Diagnostic::error("unwritable", message!(output_unwritable, reason = Message::from(error)))
        .with_status(status)
}

impl Context<'_> {
    pub fn say(&mut self, line: &str) -> Result<(), Stop> {
        self.surroundings.has_spoken = true;
        let written =
            self.output.write_all(line.as_bytes()).and_then(|()| self.output.write_all(b"\n"));
        Ok(written.map_err(|error| output_failure(&error))?)
    }

    /// For a line that a script has made up.
    pub fn print(&mut self, line: &str) -> Result<(), Stop> {
        if self.host.escapes_output { self.say(&printable(line)) } else { self.say(line) }
    }

    /// For a world that a script builds itself.
    pub fn begin(&mut self, stage: Rc<Stage>) -> Result<(), Fault> {
        let problem =
            stage.world.usual_problem().and_then(|name| self.host.catalog.find(name).ok());
        let imposed = problem.and_then(|problem| self.host.meet(&problem));
        self.surroundings.stage = Some(stage);
        let Some(mistake) = imposed else { return Ok(()) };
        let (stage, interrupt) = self.stage_mut()?;
        stage.world.set_rule("mistake", Setting::Text(&mistake.name), interrupt)
    }

    pub fn begin_case(
        &mut self,
        problem: &Arc<dyn Loadable>,
        make_world: &WorldMaker,
        statement: Span,
    ) -> Result<(), Fault> {
        let mistakes = self.host.meet(problem);
        let mut world = make_world(mistakes.as_slice(), &self.host.interrupt)?;
        let mut editions = self.surroundings.editions.iter();
        let edition =
            editions.find(|it| it.address() == problem.address() && !Arc::ptr_eq(it, problem));
        if let (Some(edition), World::Scripted(old)) = (edition, &world) {
            world = Arc::clone(edition).case_of(old.input())?(&[], &self.host.interrupt)?;
        }
        let mut stage = Stage::new(world, statement);
        stage.problem = Some(Arc::clone(edition.unwrap_or(problem)));
        stage.note_moves(0, statement);
        self.surroundings.stage = Some(Rc::new(stage));
        Ok(())
    }

    pub fn stage(&self) -> Result<&Rc<Stage>, Fault> {
        self.surroundings.stage.as_ref().ok_or_else(no_world)
    }

    /// The stage to change, and the interrupt to poll while doing so.
    pub fn stage_mut(&mut self) -> Result<(&mut Stage, &Interrupt), Fault> {
        let stage = self.surroundings.stage.as_mut().ok_or_else(no_world)?;
        Ok((Rc::make_mut(stage), &self.host.interrupt))
    }
}

impl Surroundings {
    pub fn new(seed: i64) -> Self {
        Self {
            stage: None,
            random: Random::new(seed),
            has_spoken: false,
            last_value: None,
            editions: Vec::new(),
        }
    }

    /// Finds the text of each part of a fault. `site` is the whole statement and its arguments.
    pub fn locate(&self, stop: Stop, site: &[Span]) -> Diagnostic {
        let mut fault = match stop {
            Stop::Fault(fault) => fault,
            Stop::Located(diagnostic) => return diagnostic,
            Stop::Told(_) | Stop::Answered(_) => unreachable!("the machine halts for these"),
        };
        let is_in_another_file = matches!(fault.labels.first(), Some((Part::Text(_), _)));
        if is_in_another_file {
            fault = fault.label(Part::Whole, message!(on_the_way_label));
        }
        let mut labelled = Vec::new();
        let mut diagnostic = fault.locate(|part| {
            let span = match part {
                Part::Whole => site.first().copied(),
                Part::Argument(index) => site.get(index + 1).or(site.first()).copied(),
                Part::Text(span) => Some(span),
                _ => self.stage.as_ref()?.find(part),
            }?;
            // In a loop one line may stand for many parts; two labels say enough.
            labelled.push(span);
            (labelled.iter().filter(|&&other| other == span).count() <= 2).then_some(span)
        });
        // A value that was worked out need not be spelt where it is blamed.
        diagnostic.fix = None;
        if diagnostic.labels.is_empty() {
            diagnostic.labels.extend(site.first().map(|&span| (span, message!(blamed_here))));
        }
        diagnostic
    }
}

pub fn no_world() -> Fault {
    Fault::error("no-world", message!(no_world)).at(Part::Whole)
}
