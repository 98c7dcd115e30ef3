//! `--against`, which names a solution whose answers stand in for a problem's rules.

use std::path::PathBuf;

use super::{Failure, console, files, signals};
use crate::judge::Reference;
use crate::online_judges::Terms;
use crate::problem::Problem;
use crate::source::shown;
use crate::toolchain::{BuildError, Executable, Program, Request};

#[derive(clap::Args)]
pub struct Against {
    #[arg(long, value_name = "REFERENCE")]
    pub against: Option<PathBuf>,
}

impl Against {
    /// Builds the reference, if one is named, for work that needs a problem's answers. Its
    /// processes and files are gone when this returns.
    pub fn with_reference<T>(
        &self,
        problem: &Problem,
        terms: Terms,
        work: impl FnOnce(Option<&Reference>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let Some(path) = &self.against else {
            problem.check_has_game()?;
            return work(None);
        };
        let program = Program::Source(path.clone());
        let request = Request { program, terms, language: None, reads: None };
        signals::postponing(|| {
            match Executable::prepare_fairly(request, &signals::catch_ctrl_c()) {
                Ok(runner) => work(Some(&Reference::new(&runner, terms))),
                Err(BuildError::DoesNotCompile(error)) => {
                    console::note_compiler_output(&error.output);
                    let message = message!(reference_does_not_compile, name = shown(path));
                    Err(Failure::plain("bad-reference", message))
                }
                Err(BuildError::Other(error)) => Err(error.into()),
            }
        })
    }

    /// Changes with the reference's text.
    pub fn fingerprint(&self) -> Option<u64> {
        Some(files::hash(std::fs::read(self.against.as_ref()?).ok()?))
    }
}
