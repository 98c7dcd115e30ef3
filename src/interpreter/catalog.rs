//! What a script needs of problems, which are made above the interpreter.

use std::rc::Rc;
use std::sync::Arc;

use super::options::Options;
use super::world::World;
use crate::engine::{Fault, Interrupt};
use crate::games::Mistake;
use crate::source::{Diagnostic, Source, SourceId, Sources, Span};

/// Where `load` and `given` find problems.
pub trait Catalog {
    /// By a name, or by the path of its file.
    fn find(&mut self, name: &str) -> Result<Arc<dyn Loadable>, Fault>;

    /// The problem that a file states.
    fn open(
        &mut self,
        file: &Source,
        options: &Options,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Arc<dyn Loadable>, Vec<Diagnostic>>;
}

/// Makes the world of one case, under some mistakes.
pub type WorldMaker = Rc<dyn Fn(&[Mistake], &Interrupt) -> Result<World, Fault>>;

/// What a problem's code declares at its top level.
#[derive(Default)]
pub struct Names {
    pub variables: Vec<String>,
    /// Its rules too.
    pub functions: Vec<String>,
    pub rules: Vec<String>,
}

/// A problem, as a script sees it.
pub trait Loadable: Send + Sync {
    fn name(&self) -> &str;
    /// What a script writes to mean it: its name, or the path of its file.
    fn address(&self) -> &str;
    fn mistakes(&self) -> &[Mistake];
    fn sources(&self) -> &Sources;
    fn names(&self) -> &Names;

    /// The same problem with these definitions in place of its own of the same names.
    fn amended(
        &self,
        definitions: Source,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Arc<dyn Loadable>, Vec<Diagnostic>>;

    /// Reads a case that another edition of it has written.
    fn case_of(self: Arc<Self>, text: &str) -> Result<WorldMaker, Fault>;

    /// Reads one case, without any count, that is written inside a script at `origin`.
    fn given(
        self: Arc<Self>,
        text: &str,
        origin: Span,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<WorldMaker, Diagnostic>;

    /// Checks a whole input, and gives the case that a third argument numbers.
    fn load(
        self: Arc<Self>,
        input: (&Source, SourceId),
        number: i64,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Result<WorldMaker, Fault>, Diagnostic>;
}

/// For a problem's own code, which cannot name another problem.
pub struct NoCatalog;

impl Catalog for NoCatalog {
    fn find(&mut self, name: &str) -> Result<Arc<dyn Loadable>, Fault> {
        Err(Fault::error("misplaced", message!(problem_cannot_load, name)))
    }

    fn open(
        &mut self,
        _: &Source,
        _: &Options,
        _: &mut Vec<Diagnostic>,
    ) -> Result<Arc<dyn Loadable>, Vec<Diagnostic>> {
        Err(Diagnostic::error("misplaced", message!(problem_in_problem)).into())
    }
}
