//! How a script's `load` and `given` get at a problem.

use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use super::{Case, Cases, Mistake, Problem, Strictness};
use crate::engine::Fault;
use crate::games::Reader;
use crate::interpreter::{Loadable, Names, Options, WorldMaker};
use crate::source::{Diagnostic, Source, SourceId, Sources, Span};

fn world_maker(case: Case) -> WorldMaker {
    Rc::new(move |mistakes, interrupt| case.under(mistakes).world(interrupt))
}

impl Loadable for Problem {
    fn name(&self) -> &str {
        &self.name
    }

    fn address(&self) -> &str {
        &self.address
    }

    fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    fn sources(&self) -> &Sources {
        self.sources()
    }

    fn names(&self) -> &Names {
        static NONE: LazyLock<Names> = LazyLock::new(Names::default);
        self.rules().map_or(&NONE, |program| &program.names)
    }

    fn amended(
        &self,
        definitions: Source,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Arc<dyn Loadable>, Vec<Diagnostic>> {
        let mut origin = self.program().origin.clone();
        origin.amendments.push(definitions);
        Ok(Problem::compile(origin, &Options::default(), warnings)?)
    }

    fn case_of(self: Arc<Self>, text: &str) -> Result<WorldMaker, Fault> {
        let reader = &mut Reader::of_edited_text(text, Strictness::Lenient);
        let case = Case::read(&self, reader).ok().filter(|_| !reader.words.seek());
        case.map(world_maker)
            .ok_or_else(|| Fault::error("bad-value", message!(case_no_longer_read)))
    }

    fn given(
        self: Arc<Self>,
        text: &str,
        origin: Span,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<WorldMaker, Diagnostic> {
        Cases::given(&self, text, origin, warnings).map(world_maker)
    }

    fn load(
        self: Arc<Self>,
        (source, id): (&Source, SourceId),
        number: i64,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Result<WorldMaker, Fault>, Diagnostic> {
        let mut cases = Cases::new(&self, source, id, Strictness::Lenient);
        let case = cases.select(number)?;
        warnings.append(&mut cases.warnings);
        Ok(case.map(world_maker))
    }
}
