//! A solution that a judge has accepted, whose answers stand in for a problem's rules.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::Duration;

use super::{LeftOut, Leniency, Trial};
use crate::message::Message;
use crate::online_judges::Terms;
use crate::problem::input::Weight;
use crate::runner::{Job, Limits, Run, Runner, Verdict};
use crate::search::Input;
use crate::source::{Diagnostic, is_same_output, shortened};

/// A reference may be a plain search that no judge would wait for.
const LEAST_TIME: Duration = Duration::from_secs(5);
/// It only has to answer, so it gets more memory than a solution does.
const MEGABYTES: u64 = 2048;
const LONGEST_ANSWER: usize = 16 << 20;

pub struct Reference<'r> {
    pub name: Arc<str>,
    pub(super) runner: &'r dyn Runner,
    /// What it left out while inputs were being chosen. The chosen ones alone would hide that.
    pub(super) explored: OnceLock<LeftOut>,
    full_time: Duration,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    /// By the input's text.
    runs: HashMap<String, Trial>,
    /// Of the inputs that it has answered.
    heaviest: Option<Weight>,
    longest: Duration,
}

impl<'r> Reference<'r> {
    pub fn new(runner: &'r dyn Runner, terms: Terms) -> Self {
        let solution = runner.solution();
        let name = solution.source.as_ref().map_or("", |source| &source.name).into();
        let full_time = terms.time_for(solution.runtime).max(LEAST_TIME);
        Self { name, runner, explored: OnceLock::new(), full_time, memory: Mutex::default() }
    }

    /// What it left out while it was explored. Later runs are counted on top of that.
    pub fn left_out(&self) -> LeftOut {
        self.explored.get().cloned().unwrap_or_default()
    }

    /// Its run on an input, which is accepted if it ends well, whatever it prints.
    pub fn run(&self, input: &Input) -> Result<Trial, Diagnostic> {
        let text = input.text();
        if let Some(known) = self.memory().runs.get(&text) {
            return Ok(known.clone());
        }
        let job = self.job(input, &text);
        let trial = self.trial(input, job.limits, self.runner.run(&job)?);
        self.memory().runs.insert(text, trial.clone());
        Ok(trial)
    }

    /// The same, with the lines that ran where its language can tell.
    pub(super) fn trace(&self, input: &Input) -> Result<(Trial, BTreeSet<usize>), Diagnostic> {
        let text = input.text();
        let job = self.job(input, &text);
        match self.runner.trace(&job) {
            Ok(Some((run, Some(lines)))) => Ok((self.trial(input, job.limits, run), lines)),
            Ok(Some((run, None))) if run.failure() == Some(Verdict::TimeLimit) => {
                Ok((self.trial(input, job.limits, run), BTreeSet::new()))
            }
            // The instrument may be what it has failed by.
            _ => Ok((self.run(input)?, BTreeSet::new())),
        }
    }

    /// Fails if it gives another answer when it is asked again.
    pub(super) fn check_steady(&self, input: &Input) -> Result<(), Diagnostic> {
        let (first, text) = (self.run(input)?, input.text());
        let again = self.runner.run(&self.job(input, &text))?;
        if !again.succeeded() || is_same_output(&first.expected, &again.stdout) {
            return Ok(());
        }
        let message = message!(reference_unsteady, name = &*self.name);
        Err(Diagnostic::error("bad-reference", message).help(example(&first)))
    }

    fn job<'j>(&'j self, input: &Input, text: &'j str) -> Job<'j> {
        let memory = self.memory();
        // Where it has answered heavier inputs, there is no need to wait long to know that it hangs.
        let time = match memory.heaviest.is_some_and(|heaviest| input.weight() <= heaviest) {
            true => self.full_time.min(Duration::from_secs(2) + 10 * memory.longest),
            false => self.full_time,
        };
        let input_files = &self.runner.solution().input_files;
        let limits = Limits::new(time, MEGABYTES);
        Job { input: text, input_files, expected_bytes: LONGEST_ANSWER / 2, limits }
    }

    fn trial(&self, input: &Input, limits: Limits, run: Run) -> Trial {
        let trial = Trial::new(input, run.stdout.clone(), limits, run, Leniency::Exact);
        if trial.verdict() == Verdict::Accepted {
            let mut memory = self.memory();
            memory.heaviest = memory.heaviest.max(Some(input.weight()));
            memory.longest = memory.longest.max(trial.run.time);
        }
        trial
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().expect("no thread panics while it holds the lock")
    }
}

/// What a reference did on an input, with that input and the last words of its error.
pub(super) fn example(trial: &Trial) -> Message {
    const MOST_CHARACTERS: usize = 300;
    let input = shortened(trial.input.text().trim_end(), MOST_CHARACTERS);
    if !trial.fails() {
        return message!(reference_input, input);
    }
    let error = trial.run.stderr.lines().rfind(|line| !line.trim().is_empty());
    let error = error.map(|it| message!(reference_error, error = shortened(it, MOST_CHARACTERS)));
    let example = message!(reference_example, conduct = trial.conduct(), input);
    Message::joined([example].into_iter().chain(error), "\n")
}
