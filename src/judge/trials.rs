//! Runs the solution on inputs, several at once, and remembers what it did.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use indexmap::IndexMap;

use super::budget::{Budget, Ledger};
use super::{LeftOut, Leniency, Reference, Trial};
use crate::engine::Interrupt;
use crate::message::Message;
use crate::online_judges::{Runtime, Terms};
use crate::parallel;
use crate::runner::{Hint, Job, Limits, Recording, Run, Runner, Solution, Verdict};
use crate::search::Input;
use crate::source::Diagnostic;

/// A run is first given this, and `STEP_TIME` for each step of the plainest solution: several
/// times what Python needs.
const BASE_TIME: Duration = Duration::from_secs(2);
const STEP_TIME: Duration = Duration::from_micros(4);
const LONGEST_TIME: Duration = Duration::from_secs(30);
/// What a run is given on top before it is called too slow, in case it is only slow to start.
const GRACE: Duration = Duration::from_secs(5);
/// The memory for an input beyond the judge's limits, to which the judge's own does not apply.
const OVERSIZE_MEGABYTES: u64 = 4096;

/// From this load on, an input may be far harder than any of the judge's own, and an interpreted
/// solution that the judge accepts may take minutes.
const HEAVY_LOAD: u64 = 50_000;

/// Is told how far the work has come. `()` ignores that.
pub trait Progress: Sync {
    /// With how many inputs the stage has, if that is known.
    fn begin(&self, _stage: Message, _inputs: Option<usize>) {}
    /// One more input is done.
    fn advance(&self) {}
    /// News for somebody who is waiting, which is no part of the report.
    fn remark(&self, _news: Message) {}
    /// The failure that will be reported, as soon as that is settled.
    fn announce(&self, _failure: &Trial) {}
}

impl Progress for () {}

#[derive(Default)]
pub struct Usage {
    /// The starts of the solution whose outcome was used.
    pub runs: usize,
    pub inputs: usize,
    pub longest: Duration,
    /// Where that is measured.
    pub most_megabytes: Option<u64>,
    pub allowed_time: Duration,
    pub allowed_megabytes: u64,
}

pub struct Trials<'t> {
    pub runner: &'t dyn Runner,
    /// What gives the answers, unless the rules do.
    pub reference: Option<&'t Reference<'t>>,
    pub terms: Terms,
    pub progress: &'t dyn Progress,
    pub interrupt: &'t Interrupt,
    /// The names under which each run finds its input.
    pub input_files: Vec<PathBuf>,
    /// Whether every run is given its full time at once.
    pub is_patient: bool,
    /// Whether runs have been seen to disturb each other, and so take turns.
    pub takes_turns: bool,
    /// A shorter time for each light input, once one is known to hang.
    pub short_time: Option<Duration>,
    pub ledger: Ledger,
    leniency: Leniency,
    /// By the input's text, in the order in which they were first made.
    made: IndexMap<String, Trial>,
    /// By the input's text, and the number of entries that was allowed.
    recordings: Mutex<HashMap<(String, usize), Option<Recorded>>>,
    left_out: LeftOut,
    runs: usize,
}

type Recorded = (Run, Arc<Recording>);

/// The runs on one input. The solution has none where the reference fails.
struct Outcome {
    of_reference: Option<Trial>,
    of_solution: Option<Trial>,
}

fn first_time(input: &Input) -> Duration {
    let scaled = STEP_TIME.saturating_mul(input.steps().try_into().unwrap_or(u32::MAX));
    (BASE_TIME + scaled).min(LONGEST_TIME)
}

impl<'t> Trials<'t> {
    pub fn new(
        runner: &'t dyn Runner,
        terms: Terms,
        progress: &'t dyn Progress,
        interrupt: &'t Interrupt,
    ) -> Self {
        Self {
            runner,
            reference: None,
            terms,
            progress,
            interrupt,
            input_files: runner.solution().input_files.clone(),
            is_patient: terms.chosen_time.is_some(),
            takes_turns: false,
            short_time: None,
            ledger: Ledger::default(),
            leniency: Leniency::Exact,
            made: IndexMap::new(),
            recordings: Mutex::default(),
            left_out: LeftOut::default(),
            runs: 0,
        }
    }

    /// Takes the answers from this reference, if there is one.
    pub fn against(self, reference: Option<&'t Reference<'t>>) -> Self {
        Self { reference, left_out: reference.map(Reference::left_out).unwrap_or_default(), ..self }
    }

    /// New trials of another solution, under the same conditions.
    pub fn of_another<'o>(&self, runner: &'o dyn Runner) -> Trials<'o>
    where
        't: 'o,
    {
        let Self { takes_turns, short_time, leniency, .. } = *self;
        let new = Trials::new(runner, self.terms, &(), self.interrupt).against(self.reference);
        Trials { input_files: self.input_files.clone(), takes_turns, short_time, leniency, ..new }
    }

    pub fn solution(&self) -> &'t Solution {
        self.runner.solution()
    }

    /// Whether runs take place in the user's folder, and not each in its own.
    pub fn share_a_folder(&self) -> bool {
        self.solution().shares_folder(&self.input_files)
    }

    /// The latest trial of each input.
    pub fn made(&self) -> impl ExactSizeIterator<Item = &Trial> {
        self.made.values()
    }

    pub fn has_made(&self, input: &Input) -> bool {
        self.made.contains_key(&input.text())
    }

    pub(super) fn passes_all(&self, inputs: &[Input]) -> bool {
        let verdict = |input: &Input| self.made.get(&input.text()).map(Trial::verdict);
        inputs.iter().all(|input| verdict(input) == Some(Verdict::Accepted))
    }

    /// Says how many inputs the reference had no answer to, if any.
    pub fn left_out(&self) -> Option<Hint> {
        self.left_out.hint(&self.reference?.name)
    }

    pub fn usage(&self) -> Usage {
        let runs = || self.made().map(|trial| &trial.run);
        let most_megabytes = runs().map(|run| run.memory.div_ceil(1 << 20)).max();
        Usage {
            runs: self.runs,
            inputs: self.made.len(),
            longest: runs().map(|run| run.time).max().unwrap_or_default(),
            most_megabytes: most_megabytes.filter(|&most| most > 0),
            allowed_time: self.judges_time(),
            allowed_megabytes: self.megabytes(),
        }
    }

    pub fn begin(&self, stage: Message) {
        self.progress.begin(stage, None);
    }

    /// Judges all trials anew, and those to come.
    pub fn overlook(&mut self, leniency: Leniency) {
        self.leniency = leniency;
        self.made.values_mut().for_each(|trial| trial.leniency = leniency);
    }

    /// Drops the trials that a change of circumstances has made doubtful.
    pub fn forget(&mut self, is_doubtful: impl Fn(&Trial) -> bool) {
        self.made.retain(|_, trial| !is_doubtful(trial));
    }

    pub fn take_turns(&mut self) {
        if !std::mem::replace(&mut self.takes_turns, true) {
            // Which others happened to be alone depends on the number of threads.
            self.forget(|trial| !trial.is_repeat);
        }
    }

    /// Runs as many of the inputs as so many units of work allow.
    pub fn run_within(
        &mut self,
        units: u64,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<(), Diagnostic> {
        self.find_within(self.ledger.allow(units), inputs, |_| false).map(drop)
    }

    /// The first of the inputs' trials that is wanted. No input is run twice.
    pub fn find(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        is_wanted: impl Fn(&Trial) -> bool,
    ) -> Result<Option<Trial>, Diagnostic> {
        Ok(self.find_within(Budget::UNLIMITED, inputs, is_wanted)?.map(|(_, trial)| trial))
    }

    /// The same within a budget, and with how many inputs came before it.
    ///
    /// Runs are started ahead and taken in order, and those beyond the end are dropped. So the
    /// number of threads changes nothing, as long as drawing an input has no other effect.
    pub fn find_within(
        &mut self,
        budget: Budget,
        inputs: impl IntoIterator<Item = Input>,
        is_wanted: impl Fn(&Trial) -> bool,
    ) -> Result<Option<(usize, Trial)>, Diagnostic> {
        let width = if self.takes_turns { 1 } else { parallel::threads() };
        let mut inputs = inputs.into_iter().enumerate();
        while self.ledger.has_left(budget) {
            let mut batch = IndexMap::new();
            for (position, input) in inputs.by_ref().filter(|(_, it)| !self.is_too_heavy(it)) {
                let text = input.text();
                if self.left_out.has(&text) {
                    continue;
                }
                let is_known = self.made.get(&text).is_some_and(&is_wanted);
                batch.entry(text).or_insert((position, input));
                if is_known || batch.len() == width {
                    break;
                }
            }
            if batch.is_empty() {
                break;
            }
            let batch = Vec::from_iter(batch);
            let at_once = batch.iter().filter(|(text, _)| !self.made.contains_key(text)).count();
            let run_if_new = |(text, (_, input)): &(String, (usize, Input))| {
                let limits = self.limits(input, self.is_patient);
                (!self.made.contains_key(text)).then(|| self.run(input, text, limits))
            };
            let outcomes = parallel::map(&batch, run_if_new);
            for ((text, (position, input)), outcome) in batch.into_iter().zip(outcomes) {
                if !self.ledger.has_left(budget) || self.is_too_heavy(&input) {
                    continue;
                }
                if let Some(outcome) = outcome.transpose()? {
                    let Some(trial) = self.count(outcome, at_once) else { continue };
                    self.made.insert(text.clone(), Trial { was_alone: at_once == 1, ..trial });
                }
                self.progress.advance();
                if is_wanted(&self.made[&text]) {
                    return Ok(Some((position, self.made[&text].clone())));
                }
            }
        }
        Ok(None)
    }

    /// Runs an input again, alone and with its full time, and keeps that trial instead.
    pub fn repeat(&mut self, input: &Input, overtime: Duration) -> Result<Trial, Diagnostic> {
        let trial = self.experiment(input, |usual| Limits { overtime, ..usual })?;
        let trial = Trial { is_repeat: true, ..trial };
        self.made.insert(input.text(), trial.clone());
        Ok(trial)
    }

    /// Runs a tried input alone under other limits, which says nothing of how it usually fares.
    pub fn experiment(
        &mut self,
        input: &Input,
        change: impl FnOnce(Limits) -> Limits,
    ) -> Result<Trial, Diagnostic> {
        Ok(self.probe(input, change)?.expect("a reference remembers each answer that it gave"))
    }

    /// The same for any input. It gives nothing if the reference has no answer to that.
    pub fn probe(
        &mut self,
        input: &Input,
        change: impl FnOnce(Limits) -> Limits,
    ) -> Result<Option<Trial>, Diagnostic> {
        let outcome = self.run(input, &input.text(), change(self.limits(input, true)))?;
        Ok(self.count(outcome, 1))
    }

    /// Runs it with its variables recorded, if that can be done. The same request is run only once.
    pub fn record(&self, input: &Input, entries: usize) -> Result<Option<Recorded>, Diagnostic> {
        /// A recording ends by its count of entries. So that a busy machine loses none, this is far longer.
        const TIME: Duration = Duration::from_secs(60);
        let known = || self.recordings.lock().expect("nothing panics with it");
        let key = (input.text(), entries);
        if let Some(recorded) = known().get(&key) {
            return Ok(recorded.clone());
        }
        let recorded = self.runner.record(&self.job(&key.0, TIME), entries)?;
        let recorded = recorded.map(|(run, recording)| (run, Arc::new(recording)));
        known().insert(key, recorded.clone());
        Ok(recorded)
    }

    /// A job that expects no output in particular, as a run with an instrument does.
    pub fn job<'j>(&'j self, input: &'j str, time: Duration) -> Job<'j> {
        let limits = Limits::new(time, self.megabytes());
        Job { input, input_files: &self.input_files, expected_bytes: 0, limits }
    }

    /// What the judge allows one run.
    pub fn judges_time(&self) -> Duration {
        self.terms.time_for(self.solution().runtime)
    }

    /// The time after which a run has failed, unless it may be slow.
    pub fn full_time(&self, input: &Input) -> Duration {
        (first_time(input) + GRACE).max(self.judges_time())
    }

    fn megabytes(&self) -> u64 {
        self.terms.megabytes_for(self.solution().runtime)
    }

    fn count(&mut self, outcome: Outcome, runs_at_once: usize) -> Option<Trial> {
        if let Some((reference, own)) = self.reference.zip(outcome.of_reference)
            && self.left_out.note(&own)
        {
            self.ledger.pay_for(&own, reference.runner.solution().runtime, runs_at_once as u32);
        }
        let trial = outcome.of_solution?;
        self.runs += 1;
        self.ledger.pay_for(&trial, self.solution().runtime, runs_at_once as u32);
        Some(trial)
    }

    fn may_be_slow(&self, input: &Input) -> bool {
        let is_interpreted = self.solution().runtime.is_some_and(Runtime::is_interpreted);
        is_interpreted && self.terms.chosen_time.is_none() && input.workload() >= HEAVY_LOAD
    }

    /// Whether the solution, or the reference, has run out of time on two that are no heavier.
    fn is_too_heavy(&self, input: &Input) -> bool {
        let late = self.made().filter(|trial| trial.may_be_slow && trial.is_excused());
        late.filter(|trial| trial.input.workload() <= input.workload()).nth(1).is_some()
            || self.left_out.is_hopeless(input)
    }

    fn limits(&self, input: &Input, is_patient: bool) -> Limits {
        let usual = match is_patient {
            _ if self.may_be_slow(input) => self.judges_time().max(GRACE),
            true => self.full_time(input),
            false => first_time(input),
        };
        let short = self.short_time.filter(|_| input.is_light());
        Limits::new(short.or(self.terms.chosen_time).unwrap_or(usual), self.megabytes())
    }

    fn run(&self, input: &Input, text: &str, mut limits: Limits) -> Result<Outcome, Diagnostic> {
        /// Without rules to count steps in, the reference's time says how hard an input is.
        const TIMES_THE_REFERENCE: u32 = 5;
        let of_reference = self.reference.map(|it| it.run(input)).transpose()?;
        let expected = match &of_reference {
            Some(own) if own.fails() => return Ok(Outcome { of_reference, of_solution: None }),
            Some(own) => {
                if self.terms.chosen_time.is_none() {
                    limits.time = limits.time.max(TIMES_THE_REFERENCE * own.run.time);
                }
                own.expected.clone()
            }
            None => input.expected(self.interrupt)?,
        };
        let job = Job { expected_bytes: expected.len(), limits, ..self.job(text, limits.time) };
        let run = self.runner.run(&job)?;
        let is_judges_limit =
            self.terms.chosen_megabytes.is_none() && limits.megabytes < OVERSIZE_MEGABYTES;
        if run.failure() == Some(Verdict::MemoryLimit) && is_judges_limit && !input.is_legal() {
            return self.run(input, text, Limits { megabytes: OVERSIZE_MEGABYTES, ..limits });
        }
        let trial = Trial {
            reference: self.reference.map(|it| it.name.clone()),
            may_be_slow: self.may_be_slow(input),
            ..Trial::new(input, expected, limits, run, self.leniency)
        };
        Ok(Outcome { of_reference, of_solution: Some(trial) })
    }
}
