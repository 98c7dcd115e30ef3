//! `tilesim stress`.

mod report;
mod save;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use serde_json::{Value, json};

use self::report::Explained;
use super::arguments::{self, ProblemParser};
use super::{Failure, Outcome, console, files, signals};
use crate::english::counted;
use crate::games::Problem;
use crate::games::judge::{Cases, Strictness};
use crate::source::{Diagnostic, Kind, Source, Sources, Status};
use crate::stress::{self, Finding, Input, Plan, Program, Solution, Trials, Unusable};

#[derive(clap::Args)]
#[command(
    override_usage = "tilesim stress [OPTIONS] <PROBLEM> <SOURCE>\n       tilesim stress [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub struct Stress {
    #[arg(value_parser = ProblemParser)]
    problem: &'static Problem,
    /// The solution: a C, C++, Java, Python or Rust file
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
    /// The time allowed for one run [default: 2, and more for a large input]
    #[arg(long, value_name = "SECS", value_parser = arguments::seconds)]
    timeout: Option<Duration>,
    /// How many runs at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = arguments::jobs)]
    jobs: Option<NonZeroUsize>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
    /// Try this `.in` file, or those in this folder, first
    #[arg(long, value_name = "PATH")]
    tests: Vec<PathBuf>,
    /// For a solution that opens this file instead of stdin
    #[arg(long, value_name = "NAME")]
    reads: Option<PathBuf>,
    /// Where to save a counterexample
    #[arg(long, value_name = "DIR", default_value = "counterexamples")]
    save: PathBuf,
}

impl Stress {
    pub fn execute(self) -> Outcome {
        let own_inputs = self.own_inputs()?;
        if own_inputs.is_empty() && self.runs == Some(0) {
            let error: Diagnostic =
                Diagnostic::error("no-tests", "`--runs 0` without `--tests` would try nothing");
            return Err(error.help("give `--tests PATH`, or a larger `--runs`").into());
        }
        let progress = ProgressBar::new_spinner()
            .with_message("compiling")
            .with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(120));
        let program = self
            .source
            .clone()
            .map_or_else(|| Program::Command(self.command.clone()), Program::Source);
        let solution =
            match Solution::prepare(&program, self.reads.clone(), signals::catch_termination()) {
                Ok(solution) => solution,
                Err(Unusable::Other(error)) => return Err(error.into()),
                Err(Unusable::DoesNotCompile(messages)) => {
                    drop(progress);
                    console::note(&report::compiler_messages(&messages));
                    self.conclude(self.summary("CE", 0), "CE: the solution does not compile.\n")?;
                    return Ok(Status::Error);
                }
            };

        let mut trials = Trials::new(&solution, self.timeout, progress);
        let investigate = || {
            stress::investigate(
                &mut trials,
                &mut Plan::new(self.problem, self.seed),
                own_inputs,
                self.runs,
            )
        };
        let finding = arguments::thread_pool(self.jobs, usize::MAX)?.install(investigate)?;
        let (runs, inputs) = (trials.runs, trials.inputs());
        drop(trials);
        drop(solution);
        if let Some(finding) = finding {
            return self.report(&finding, runs, inputs);
        }
        let pass = format!(
            "AC: right on the {} tried (seed {}).\nThat is no proof: another `--seed` or a larger `--runs` tries others.\n",
            counted(inputs, "input"),
            self.seed,
        );
        self.conclude(self.summary("AC", runs), &pass)?;
        Ok(Status::Success)
    }

    fn own_inputs(&self) -> Result<Vec<Input>, Failure> {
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
            let mut reader = Cases::new(self.problem, &sources[id], id, Strictness::Lenient);
            let cases = reader.remaining().collect::<Result<_, _>>();
            console::report(&reader.warnings, &sources);
            Ok(Input {
                problem: self.problem,
                cases: cases.map_err(|error| Failure::new(error, &sources))?,
            })
        };
        paths.iter().map(read).collect()
    }

    fn report(&self, finding: &Finding, runs: usize, inputs: usize) -> Outcome {
        let explained = Explained::new(finding)?;
        let saved = save::counterexample(&explained, &self.save);
        let paths: Vec<String> =
            saved.iter().flatten().map(|path| path.display().to_string()).collect();

        let trial = &finding.trial;
        let mut summary = self.summary(trial.verdict.code(), runs);
        summary["input"] = json!(trial.input.text());
        summary["expected"] = json!(trial.expected);
        summary["actual"] = json!(report::bounded_output(trial));
        summary["mistakes"] = finding.mistake.iter().map(|mistake| mistake.name).collect();
        summary["saved"] = json!(paths);
        self.conclude(summary, &explained.text(inputs, &paths))?;
        if self.json && !trial.run.stderr.trim().is_empty() {
            console::note(report::end_of_stderr(trial).trim());
        }
        if let Some(name) = self.opened_file().filter(|_| finding.mistake.is_none()) {
            console::note(&crate::source::printable_line(&format!(
                "If the solution reads {name} instead of stdin, add `--reads {name}`."
            )));
        }
        saved?;
        Ok(Status::Failed)
    }

    /// A file that the source names, and may be reading its input from.
    fn opened_file(&self) -> Option<String> {
        let source =
            Source::open(self.source.as_ref().filter(|_| self.reads.is_none())?, Kind::JudgeInput)
                .ok()?;
        let opens = |line: &&str| {
            !line.trim_start().starts_with(['/', '#'])
                && (line.contains("open") || line.contains("File") || line.contains("ifstream"))
        };
        let mut quoted = source
            .text
            .lines()
            .filter(opens)
            .flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
        quoted.find(|text| text.ends_with(".txt") || text.ends_with(".in")).map(str::to_owned)
    }

    fn summary(&self, verdict: &str, runs: usize) -> Value {
        json!({ "verdict": verdict, "runs": runs, "seed": self.seed })
    }

    fn conclude(&self, summary: Value, words: &str) -> Result<(), Diagnostic> {
        if self.json { console::print(&format!("{summary}\n")) } else { console::print(words) }
    }
}
