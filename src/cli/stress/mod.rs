//! `tilesim stress`.

mod excerpts;
mod report;
mod save;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};
use serde_json::{Value, json};

use self::report::Explained;
use super::arguments::{self, PROBLEM_HELP, ProblemName, ProblemParser};
use super::{Failure, Outcome, console, files, signals};
use crate::engine::Interrupt;
use crate::games::judge::{Cases, Strictness};
use crate::games::{Depth, Problem};
use crate::judges::Language;
use crate::source::{Diagnostic, Kind, Sources, Status};
use crate::stress::{
    self, Conclusion, Hint, Input, Plan, Program, Request, Solution, Trials, Unusable,
};

#[derive(clap::Args)]
#[command(
    override_usage = "tilesim stress [OPTIONS] <PROBLEM> <SOURCE>\n       tilesim stress [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub struct Stress {
    #[arg(value_parser = ProblemParser, help = PROBLEM_HELP, hide_possible_values = true)]
    problem: ProblemName,
    /// The solution: a C, C++, Java, Kotlin, Python, JavaScript or Rust file
    #[arg(required_unless_present = "command")]
    source: Option<PathBuf>,
    /// Or any command that reads stdin and prints the answer
    #[arg(last = true, conflicts_with = "source")]
    command: Vec<OsString>,
    /// How many inputs to try [default: up to 1000, as time allows]
    #[arg(long, value_name = "N")]
    runs: Option<usize>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    /// The time allowed for one run [default: at least the judge's, and more for a large input]
    #[arg(long, value_name = "SECS", value_parser = arguments::seconds)]
    timeout: Option<Duration>,
    /// The memory allowed for one run [default: the judge's for the language]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory: Option<u64>,
    /// What runs the solution, and whose limits apply [default: by the file's extension]
    #[arg(long, value_name = "NAME", value_parser = language_parser())]
    language: Option<Language>,
    /// How many runs at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = arguments::jobs)]
    jobs: Option<NonZeroUsize>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// Try this `.in` file, or those in this folder, first
    #[arg(long, value_name = "PATH")]
    tests: Vec<PathBuf>,
    /// The file that the solution opens instead of stdin [default: found out]
    #[arg(long, value_name = "NAME")]
    reads: Option<PathBuf>,
    /// Where to save a counterexample
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    save: PathBuf,
}

struct Judged {
    conclusion: Conclusion,
    /// How many times the solution was started.
    runs: usize,
    inputs: usize,
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(|(_, name, _)| name)).map(|name| {
        let found = Language::ALL.into_iter().find(|(_, known, _)| *known == name);
        found.expect("the parser knows the same names").0
    })
}

impl Stress {
    pub fn execute(self) -> Outcome {
        let problem = self.problem.open()?;
        let own_inputs = self.own_inputs(problem)?;
        if own_inputs.is_empty() && self.runs == Some(0) {
            let error: Diagnostic =
                Diagnostic::error("no-tests", "`--runs 0` without `--tests` would try nothing");
            return Err(error.help("give `--tests PATH`, or a larger `--runs`").into());
        }
        let threads = arguments::thread_pool(self.jobs, usize::MAX)?;
        let interrupt = signals::catch_ctrl_c();
        match signals::postponing(|| threads.install(|| self.judge(problem, own_inputs, interrupt)))
        {
            Ok(judged) => self.report(&judged),
            Err(Unusable::Other(error)) => {
                Err(save::with_exhibit(error, problem, &self.save).into())
            }
            Err(Unusable::DoesNotCompile(messages, hints)) => {
                console::note(&excerpts::compiler_messages(&messages));
                let words =
                    format!("CE: the solution does not compile.\n{}", report::hints(&hints));
                self.conclude(self.summary("CE", 0, &hints), &words)?;
                Ok(Status::Error)
            }
        }
    }

    /// When this returns, the solution's processes and files are gone.
    fn judge(
        &self,
        problem: &'static Problem,
        own_inputs: Vec<Input>,
        interrupt: Interrupt,
    ) -> Result<Judged, Unusable> {
        let progress = ProgressBar::new_spinner()
            .with_message("compiling")
            .with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(120));
        let request = Request {
            program: self
                .source
                .clone()
                .map_or(Program::Command(self.command.clone()), Program::Source),
            terms: problem.terms,
            language: self.language,
            megabytes: self.memory,
            reads: self.reads.clone(),
        };
        let mut trials =
            Trials::new(Solution::prepare(request, interrupt.clone())?, self.timeout, progress);
        trials.begin_search();
        let mut plan = Plan::new(problem, self.seed, Depth::Quick, &interrupt)?;
        let conclusion = stress::investigate(&mut trials, &mut plan, own_inputs, self.runs)?;
        Ok(Judged { conclusion, runs: trials.runs, inputs: trials.made().len() })
    }

    fn own_inputs(&self, problem: &'static Problem) -> Result<Vec<Input>, Failure> {
        let paths = files::find(&self.tests, &['.'], |path| {
            path.extension().is_some_and(|extension| extension == "in")
        })?;
        if let (Some(folder), []) = (self.tests.first(), &paths[..]) {
            let error: Diagnostic = Diagnostic::error(
                "no-tests",
                format!("there is no .in file under {}", folder.display()),
            );
            return Err(error.help("name the inputs NAME.in, or give each to `--tests`").into());
        }
        let read = |path: &PathBuf| {
            let mut sources = Sources::default();
            let id = sources.add(files::open(path, Kind::JudgeInput)?);
            let mut reader = Cases::new(problem, &sources[id], id, Strictness::Lenient);
            let cases = reader.remaining().collect::<Result<_, _>>();
            console::report(&reader.warnings, &sources);
            Ok(Input { problem, cases: cases.map_err(|error| Failure::new(error, &sources))? })
        };
        paths.iter().map(read).collect()
    }

    fn report(&self, &Judged { ref conclusion, runs, inputs }: &Judged) -> Outcome {
        let Conclusion { finding, hints } = conclusion;
        let Some(finding) = finding else {
            self.conclude(
                self.summary("AC", runs, hints),
                &report::pass(inputs, self.seed, hints),
            )?;
            return Ok(Status::Success);
        };
        let explained = Explained::new(finding)?;
        let saved = save::counterexample(&explained, &self.save);
        let paths: Vec<String> =
            saved.iter().flatten().map(|path| path.display().to_string()).collect();

        let trial = &finding.trial;
        let mut summary = self.summary(trial.verdict().code(), runs, hints);
        summary["input"] = json!(trial.input.text());
        summary["expected"] = json!(trial.expected);
        summary["actual"] = json!(excerpts::bounded_output(trial));
        summary["mistakes"] = finding.mistake().iter().map(|mistake| mistake.name).collect();
        summary["saved"] = json!(paths);
        self.conclude(summary, &explained.text(hints, inputs, &paths))?;
        if self.json && !trial.run.stderr.trim().is_empty() {
            console::note(excerpts::end_of_stderr(&trial.run.stderr).trim());
        }
        saved?;
        Ok(Status::Failed)
    }

    fn summary(&self, verdict: &str, runs: usize, hints: &[Hint]) -> Value {
        let hints = hints.iter().map(|Hint { kind, message, lines }| {
            let mut hint = json!({ "kind": kind.code(), "message": message });
            if !lines.is_empty() {
                hint["lines"] = json!(lines);
            }
            hint
        });
        json!({ "verdict": verdict, "runs": runs, "seed": self.seed, "hints": Value::from_iter(hints) })
    }

    fn conclude(&self, summary: Value, words: &str) -> Result<(), Diagnostic> {
        if self.json { console::print(&format!("{summary}\n")) } else { console::tell(words) }
    }
}
