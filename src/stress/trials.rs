//! Runs the solution on inputs, several at once, and remembers what it did.

use std::collections::HashMap;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::solution::{Ending, Keeps, Limits, Run};
use super::{Input, Solution};
use crate::engine::Interrupt;
use crate::games::Misreading;
use crate::source::{Diagnostic, is_same_output};

/// The default time-out is this, and `STEP_TIME` for each step of the plainest solution: several
/// times what Python needs.
const BASE_TIME: Duration = Duration::from_secs(2);
const STEP_TIME: Duration = Duration::from_micros(4);
const LONGEST_TIME: Duration = Duration::from_secs(30);
/// What the first run that times out is given on top, in case the solution is only slow to start.
const GRACE: Duration = Duration::from_secs(5);

/// What a solution may print beyond twice the right answer.
const SPARE_OUTPUT: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    OutputLimit,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        ["AC", "WA", "RE", "TLE", "OLE"][self as usize]
    }
}

#[derive(Clone)]
pub struct Trial {
    pub input: Input,
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
}

impl Trial {
    /// A ball that circles for ever hangs a loop, and overflows the stack of a recursion.
    pub fn is_predicted_by(&self, mistake: &Misreading, interrupt: &Interrupt) -> bool {
        match (self.input.output_unless(Some(mistake), interrupt), self.verdict) {
            (Some(output), Verdict::Accepted | Verdict::WrongAnswer) => {
                is_same_output(&output, &self.run.stdout)
            }
            (None, Verdict::TimeLimit | Verdict::RuntimeError) => true,
            _ => false,
        }
    }
}

pub struct Trials<'s> {
    solution: &'s Solution,
    timeout: Option<Duration>,
    /// What is added to the default time-out; `None` until a run has timed out.
    patience: Option<Duration>,
    /// By the input's text.
    made: HashMap<String, Trial>,
    /// How many times the solution has been started.
    pub runs: usize,
    progress: ProgressBar,
}

impl<'s> Trials<'s> {
    pub fn new(solution: &'s Solution, timeout: Option<Duration>, progress: ProgressBar) -> Self {
        Self { solution, timeout, patience: None, made: HashMap::new(), runs: 0, progress }
    }

    /// How many different inputs have been tried.
    pub fn inputs(&self) -> usize {
        self.made.len()
    }

    /// Whether the mistake predicts every run so far on an input of at most this many bytes.
    pub fn agree_with(&self, mistake: &Misreading, most_bytes: usize) -> Result<bool, Diagnostic> {
        let interrupt = &self.solution.interrupt;
        let mut trials = self.made.iter().filter(|(text, _)| text.len() <= most_bytes);
        let agree = trials.all(|(_, trial)| trial.is_predicted_by(mistake, interrupt));
        interrupt.check().map_err(|fault| fault.unlabelled())?;
        Ok(agree)
    }

    /// Tells the progress bar of the next stage, and how many inputs it has if that is known.
    pub fn begin(&self, stage: &'static str, inputs: Option<usize>) {
        let template = if inputs.is_some() {
            "{msg} {bar:30} {pos}/{len}"
        } else {
            "{msg} {spinner} {pos} inputs"
        };
        self.progress
            .set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.progress.set_length(inputs.unwrap_or(0) as u64);
        self.progress.set_position(0);
        self.progress.set_message(stage);
    }

    /// The first input whose trial is wanted, and how many came before it. No input is run twice.
    pub fn first(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        is_wanted: impl Fn(&Trial) -> bool,
    ) -> Result<Option<(usize, Trial)>, Diagnostic> {
        let mut inputs = inputs.into_iter();
        for passed_over in (0..).step_by(rayon::current_num_threads()) {
            let batch: Vec<(String, Input)> = inputs
                .by_ref()
                .take(rayon::current_num_threads())
                .map(|input| (input.text(), input))
                .collect();
            if batch.is_empty() {
                break;
            }
            self.run_new(&batch)?;
            self.progress.inc(batch.len() as u64);
            let mut trials = batch.iter().map(|(text, _)| &self.made[text]).enumerate();
            if let Some((index, trial)) = trials.find(|(_, trial)| is_wanted(trial)) {
                return Ok(Some((passed_over + index, trial.clone())));
            }
        }
        Ok(None)
    }

    fn run_new(&mut self, batch: &[(String, Input)]) -> Result<(), Diagnostic> {
        let is_new = |index: usize| {
            !self.made.contains_key(&batch[index].0)
                && batch[..index].iter().all(|(text, _)| *text != batch[index].0)
        };
        let new: Vec<_> =
            (0..batch.len()).filter(|&index| is_new(index)).map(|index| &batch[index]).collect();
        let trials: Result<Vec<Trial>, _> =
            new.par_iter().map(|(text, input)| self.run(text, input)).collect();
        let was_patient = self.patience.is_some() || self.timeout.is_some();
        self.runs += new.len();
        for ((text, input), mut trial) in new.into_iter().zip(trials?) {
            // Once the solution has proved slow, its other time-outs of this batch do not count either.
            if trial.verdict == Verdict::TimeLimit
                && !was_patient
                && self.patience != Some(Duration::ZERO)
            {
                self.patience = Some(GRACE);
                self.runs += 1;
                trial = self.run(text, input)?;
                self.patience =
                    Some(if trial.verdict == Verdict::TimeLimit { Duration::ZERO } else { GRACE });
            }
            self.made.insert(text.clone(), trial);
        }
        Ok(())
    }

    fn run(&self, text: &str, input: &Input) -> Result<Trial, Diagnostic> {
        let timeout = self.timeout.unwrap_or_else(|| {
            let scaled = STEP_TIME.saturating_mul(input.steps().try_into().unwrap_or(u32::MAX));
            (BASE_TIME + scaled).min(LONGEST_TIME) + self.patience.unwrap_or_default()
        });
        let expected = input.expected();
        let run = self.solution.run(
            text,
            Limits { time: timeout, stdout: 2 * expected.len() + SPARE_OUTPUT, keeps: Keeps::End },
        )?;
        let verdict = match run.ending {
            Ending::TimedOut(_) => Verdict::TimeLimit,
            Ending::Flooded => Verdict::OutputLimit,
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError,
            Ending::Exited(_) if is_same_output(&expected, &run.stdout) => Verdict::Accepted,
            Ending::Exited(_) => Verdict::WrongAnswer,
        };
        Ok(Trial { input: input.clone(), expected, run, verdict })
    }
}
