//! Checks solutions to one problem, with one search for inputs.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use rayon::ThreadPool;

use super::cache;
use super::progress::Bar;
use crate::cli::against::Against;
use crate::cli::{Failure, arguments, console, files, signals};
use crate::diagnosis::{Scope, investigate};
use crate::judge::{Reference, Trials, guided_by, retry};
use crate::online_judges::Terms;
use crate::problem::{Cases, Problem, Strictness};
use crate::report::Report;
use crate::runner::Runner;
use crate::search::{Input, Plan};
use crate::source::{Diagnostic, Kind, Sources, shown};
use crate::toolchain::{BuildError, Executable, Language, Program, Request};

#[derive(clap::Args)]
pub struct Settings {
    #[arg(long, value_name = "N")]
    runs: Option<usize>,
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    #[arg(long, value_name = "SECS", value_parser = arguments::seconds)]
    timeout: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: Option<u64>,
    #[arg(long, value_name = "N", value_parser = arguments::jobs)]
    jobs: Option<NonZeroUsize>,
    #[arg(long, value_name = "PATH")]
    tests: Vec<PathBuf>,
    #[arg(long, value_name = "NAME")]
    reads: Option<PathBuf>,
    #[command(flatten)]
    pub(super) against: Against,
}

impl Settings {
    pub fn with_checker<T>(
        &self,
        problem: &Arc<Problem>,
        work: impl FnOnce(&Checker) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.against.with_reference(problem, self.terms(problem), |reference| {
            work(&Checker::new(problem, self, reference)?)
        })
    }

    fn terms(&self, problem: &Problem) -> Terms {
        Terms { chosen_time: self.timeout, chosen_megabytes: self.memory, ..problem.terms }
    }
}

pub struct Checker<'e> {
    problem: &'e Arc<Problem>,
    settings: &'e Settings,
    reference: Option<&'e Reference<'e>>,
    own_inputs: Vec<Input>,
    /// A hash of all that a verdict rests on, besides the solution and the machine.
    pub fingerprint: u64,
    threads: ThreadPool,
    /// Made when the first solution has compiled.
    plan: OnceLock<Result<Plan, Diagnostic>>,
}

impl<'e> Checker<'e> {
    fn new(
        problem: &'e Arc<Problem>,
        settings: &'e Settings,
        reference: Option<&'e Reference>,
    ) -> Result<Self, Failure> {
        let own_inputs = read_inputs(problem, &settings.tests)?;
        if own_inputs.is_empty() && settings.runs == Some(0) {
            return Err(Failure::plain("no-tests", message!(stress_no_runs)));
        }
        let threads = arguments::thread_pool(settings.jobs, usize::MAX)?;
        let Settings { runs, seed, timeout, memory, reads, .. } = settings;
        let version = env!("CARGO_PKG_VERSION");
        let flags = format!("{version} {runs:?} {seed} {timeout:?} {memory:?} {reads:?}");
        let texts = own_inputs.iter().map(Input::text).chain([flags, problem.text()]);
        let texts = texts.chain(settings.against.fingerprint().map(|hash| hash.to_string()));
        let fingerprint = files::hash(String::from_iter(texts));
        Ok(Self {
            problem,
            settings,
            reference,
            own_inputs,
            fingerprint,
            threads,
            plan: OnceLock::new(),
        })
    }

    /// Whether no solution can be judged, because the problem's own code or the reference fails.
    pub fn is_at_fault(&self) -> bool {
        self.plan.get().is_some_and(Result::is_err)
    }

    /// When this returns, the solution's processes and files are gone. With `prints_failure`, a
    /// failure is printed as soon as it is settled.
    pub fn check(
        &self,
        program: Program,
        language: Option<&'static Language>,
        failed_before: &[Input],
        prints_failure: bool,
    ) -> Result<Report, Diagnostic> {
        let (terms, reads) = (self.settings.terms(self.problem), self.settings.reads.clone());
        let request = Request { program, terms, language, reads };
        let check = || self.build_and_judge(request, failed_before, &Bar::new(prints_failure));
        signals::postponing(|| self.threads.install(check))
    }

    fn build_and_judge(
        &self,
        request: Request,
        failed_before: &[Input],
        progress: &Bar,
    ) -> Result<Report, Diagnostic> {
        let (&Settings { runs, seed, .. }, problem, terms) =
            (self.settings, self.problem, request.terms);
        let report = |source, conclusion| {
            let reference = self.reference.map(|it| it.name.clone());
            Report { problem: problem.clone(), seed, reference, source, conclusion }
        };
        let interrupt = &signals::catch_ctrl_c();
        let runner = match Executable::prepare_fairly(request, interrupt) {
            Ok(runner) => runner,
            Err(BuildError::DoesNotCompile(error)) => return Ok(report(None, Err(error))),
            Err(BuildError::Other(error)) => return Err(error),
        };
        let trials = || Trials::new(&runner, terms, progress, interrupt).against(self.reference);
        let last_resort = retry(trials(), failed_before)?;
        progress.rename(message!(stage_choosing_inputs));
        let search = || guided_by(self.reference, cache::plan(problem, seed, interrupt)?, seed);
        let plan = self.plan.get_or_init(search).clone()?;
        let scope = Scope { own: self.own_inputs.clone(), runs, last_resort };
        let conclusion = investigate(trials(), plan, scope)?;
        Ok(report(runner.solution().source.clone(), Ok(conclusion)))
    }
}

fn read_inputs(problem: &Arc<Problem>, tests: &[PathBuf]) -> Result<Vec<Input>, Failure> {
    let paths = files::find(tests, &['.'], |path| path.extension().is_some_and(|it| it == "in"))?;
    if let (Some(folder), []) = (tests.first(), &paths[..]) {
        return Err(Failure::plain("no-tests", message!(stress_no_inputs, folder = shown(folder))));
    }
    let read = |path: &PathBuf| {
        let mut sources = Sources::default();
        let id = sources.add(files::open(path, Kind::JudgeInput)?);
        let mut reader = Cases::new(problem, &sources[id], id, Strictness::Lenient);
        let cases = reader.remaining().collect::<Result<_, _>>();
        console::report(&reader.warnings, &sources);
        let cases = cases.map_err(|error| Failure::new(error, &sources))?;
        Ok(Input { problem: problem.clone(), cases })
    };
    paths.iter().map(read).collect()
}
