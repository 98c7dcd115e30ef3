//! Tries small edits on a copy of the solution, and keeps those that runs bear out.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

use super::LEAST_FAILURES;
use super::recordings::recorded;
use crate::diagnosis::findings::inquiry::Inquiry;
use crate::diagnosis::watching::{Watch, WatchedGame};
use crate::judge::{Trial, Trials};
use crate::online_judges::Runtime;
use crate::parallel;
use crate::runner::{Edit, Job, Runner, Screen};
use crate::search::Input;
use crate::source::Diagnostic;

const MOST_EDITS: usize = 1600;
/// Beyond the first so many, only edits of at most this rarity are tried.
const FIRST_EDITS: usize = 800;
const MOST_RARITY: usize = 6;
/// Edits are tried in rounds of this many, until one mends every failure or the work is used up.
/// That is counted in microseconds, by estimate.
const A_ROUND: usize = 400;
const SCREENING_WORK: usize = 9_000_000;
/// Where more edits of a round mend the first input, its answer says little, and only the likeliest go on.
const MOST_SURVIVORS: usize = 40;
/// The best few are also tried on the longest of the other inputs that pass.
const FINALISTS: usize = 20;
const LONG_PASSES: usize = 12;
/// How many edits are built and judged in full, and the units of work for each.
const MOST_CONFIRMED: usize = 3;
const CONFIRMING_WORK: u64 = 2000;
const FRESH_INPUTS: usize = 40;

#[derive(Default)]
pub struct Tried<'t> {
    /// The best first.
    pub helps: Vec<Help>,
    pub confirmed: Option<(Edit, Confirmed<'t>)>,
}

/// An edit that breaks none of some inputs that pass, and mends some that fail.
pub struct Help {
    pub edit: Edit,
    pub mended: usize,
    pub failures: usize,
    pub passes: usize,
}

pub enum Confirmed<'t> {
    /// The edited copy is right on all of so many inputs.
    Passes(Box<dyn Runner + 't>, usize),
    /// It is right for more moves on each of so many that fail.
    GoesFurther(usize),
}

/// The edits that are still in the running, by their numbers.
struct Sieve<'t> {
    screen: Box<dyn Screen + 't>,
    /// The microseconds that one try is counted as, and after which it is given up.
    cost: usize,
    patience: usize,
    spent: usize,
    /// Each with the failures that it mends.
    survivors: Vec<(usize, usize)>,
    failures: usize,
    passes: usize,
}

pub fn try_out<'t>(
    inquiry: &mut Inquiry<'_, 't>,
    chosen: &[Trial],
    shown: &WatchedGame,
    watch: &Watch,
) -> Result<Tried<'t>, Diagnostic> {
    let runner = inquiry.trials.runner;
    if chosen[0].runs_away() {
        return Ok(Tried::default());
    }
    let edits = likeliest(
        runner,
        shown,
        &watch.parting(shown).map(|it| it.lines_run()).unwrap_or_default(),
    );
    let Some(screen) = runner.screen(&edits)? else { return Ok(Tried::default()) };
    let mut sieve = Sieve::new(screen, runner.solution().runtime, shown.recording.end());
    for round in Vec::from_iter(0..edits.len()).chunks(A_ROUND) {
        sieve.add(inquiry.trials, round, chosen)?;
        if sieve.spent >= SCREENING_WORK
            || sieve.best().is_some_and(|(_, mended)| mended == sieve.failures)
        {
            break;
        }
    }
    sieve.survivors.truncate(FINALISTS);
    let is_new = |it: &&Trial| {
        it.input.is_light() && chosen.iter().all(|other| other.input.text() != it.input.text())
    };
    let mut long = Vec::from_iter(inquiry.passes().filter(is_new));
    long.sort_by_key(|trial| Reverse(trial.input.steps()));
    long.truncate(LONG_PASSES);
    sieve.sift(inquiry.trials, &long)?;

    let confirmed = confirm(inquiry, &mut sieve, &edits, watch)?;
    let Sieve { survivors, failures, passes, .. } = sieve;
    let help = |(number, mended): (usize, usize)| Help {
        edit: edits[number].clone(),
        mended,
        failures,
        passes,
    };
    Ok(Tried { helps: survivors.into_iter().map(help).collect(), confirmed })
}

/// `near` has the lines that ran during the wrong move.
fn likeliest(runner: &dyn Runner, shown: &WatchedGame, near: &BTreeSet<usize>) -> Vec<Edit> {
    const FAR_FROM_THE_MOVE: usize = 2;
    let (functions, ran) = (runner.functions(), shown.recording.lines_between(0, usize::MAX));
    // A statement may go on over a second line.
    let is_among =
        |lines: &BTreeSet<usize>, line: usize| lines.range(line - 1..=line).next().is_some();
    let is_in_function = |line: usize| functions.iter().any(|it| it.lines.contains(&line));
    let rarity = |edit: &Edit| {
        edit.rarity
            + if near.is_empty() || is_among(near, edit.line) { 0 } else { FAR_FROM_THE_MOVE }
    };
    let mut edits = runner.edits();
    edits.retain(|edit| is_among(&ran, edit.line) || !is_in_function(edit.line));
    edits.sort_by_cached_key(rarity);
    edits.truncate(
        edits.partition_point(|edit| rarity(edit) <= MOST_RARITY).clamp(FIRST_EDITS, MOST_EDITS),
    );
    edits
}

impl<'t> Sieve<'t> {
    /// For a solution that takes so many steps on the first input.
    fn new(screen: Box<dyn Screen + 't>, runtime: Option<Runtime>, steps: usize) -> Self {
        let (cost, least_patience) = match runtime {
            Some(Runtime::Native) => (2000 + steps / 100, 10_000),
            Some(Runtime::Jvm) => (10_000 + steps / 20, 300_000),
            _ => (2500 + steps / 6, 20_000),
        };
        Self {
            screen,
            cost,
            patience: least_patience + 4 * cost,
            spent: 0,
            survivors: Vec::new(),
            failures: 0,
            passes: 0,
        }
    }

    fn best(&self) -> Option<(usize, usize)> {
        self.survivors.first().copied()
    }

    /// Tries more edits on the chosen inputs, the first of which they must mend.
    fn add(
        &mut self,
        trials: &Trials,
        numbers: &[usize],
        chosen: &[Trial],
    ) -> Result<(), Diagnostic> {
        const A_STEP: usize = 200;
        let mut mending = Vec::new();
        for step in numbers.chunks(A_STEP) {
            if self.spent < SCREENING_WORK {
                let (right, ended) =
                    self.right_on(trials, &chosen[0], step, self.patience, parallel::threads())?;
                // Of those that do not end well, most crash at once.
                self.spent += step.len() * self.cost + (step.len() - ended) * self.patience / 4;
                mending.extend(right.into_iter().map(|number| (number, 1)));
            }
        }
        mending.truncate(MOST_SURVIVORS);
        let earlier = std::mem::replace(&mut self.survivors, mending);
        (self.failures, self.passes) = (1, 0);
        self.sift(trials, &Vec::from_iter(&chosen[1..]))?;
        self.survivors.splice(..0, earlier);
        self.survivors.sort_by_key(|&(_, mended)| Reverse(mended));
        Ok(())
    }

    /// Drops the edits that break an input which passes, or counts those that mend one which fails.
    fn sift(&mut self, trials: &Trials, others: &[&Trial]) -> Result<(), Diagnostic> {
        /// A solution seldom takes longer for a step of the rules.
        const MICROSECONDS_A_STEP: usize = 3;
        for batch in others.chunks(parallel::threads()) {
            let numbers = Vec::from_iter(self.survivors.iter().map(|(number, _)| *number));
            let outcomes = parallel::map(batch, |trial| {
                let patience =
                    2 * self.patience + MICROSECONDS_A_STEP * trial.input.steps() as usize;
                self.right_on(trials, trial, &numbers, patience, 1)
            });
            for (trial, outcome) in batch.iter().zip(outcomes) {
                self.count(trial, &outcome?.0);
            }
        }
        Ok(())
    }

    fn count(&mut self, trial: &Trial, right: &[usize]) {
        if trial.fails() {
            self.failures += 1;
            self.survivors
                .iter_mut()
                .for_each(|(number, mended)| *mended += usize::from(right.contains(number)));
            self.survivors.sort_by_key(|&(number, mended)| (Reverse(mended), number));
        } else {
            self.passes += 1;
            self.survivors.retain(|(number, _)| right.contains(number));
        }
    }

    /// Those of the edits with which the solution is right on a trial's input, and how many end well.
    fn right_on(
        &self,
        trials: &Trials,
        trial: &Trial,
        numbers: &[usize],
        patience: usize,
        processes: usize,
    ) -> Result<(Vec<usize>, usize), Diagnostic> {
        const LEAST_A_PROCESS: usize = 10;
        let text = trial.input.text();
        let job = Job {
            expected_bytes: trial.run.stdout.len(),
            ..trials.job(&text, Duration::from_micros(patience as u64))
        };
        let size = numbers.len().div_ceil(processes).max(LEAST_A_PROCESS);
        let batches = parallel::map(numbers.chunks(size), |batch| self.screen.outputs(batch, &job));
        let outputs = batches.collect::<Result<Vec<_>, _>>()?.concat();
        let right =
            outputs.iter().filter(|(_, output)| trial.leniency.accepts(&trial.expected, output));
        Ok((right.map(|(number, _)| *number).collect(), outputs.len()))
    }
}

/// Builds the best edit and judges it in full. An input on which it fails goes through the sieve
/// too, which may bring another edit to the top.
fn confirm<'t>(
    inquiry: &mut Inquiry<'_, 't>,
    sieve: &mut Sieve,
    edits: &[Edit],
    watch: &Watch,
) -> Result<Option<(Edit, Confirmed<'t>)>, Diagnostic> {
    let (fresh, runner) = (inquiry.fresh(FRESH_INPUTS), inquiry.trials.runner);
    for _ in 0..MOST_CONFIRMED {
        let Some((best, _)) = sieve.best().filter(|(_, mended)| 2 * mended >= sieve.failures)
        else {
            break;
        };
        let Some(edited) = runner.edited(&edits[best])? else {
            sieve.survivors.remove(0);
            continue;
        };
        let mut failures = Vec::from_iter(inquiry.failures().cloned());
        failures.sort_by_key(|trial| trial.input.steps());
        let (mut own, mut plan) = (inquiry.trials.of_another(&*edited), inquiry.plan.fork());
        let others = fresh.iter().cloned().chain(plan.essential().map(|(_, input)| input));
        let found = match own.find(failures.iter().map(|it| it.input.clone()), Trial::fails)? {
            None => own
                .find_within(own.ledger.allow(CONFIRMING_WORK), others, Trial::fails)?
                .map(|(_, it)| it),
            found => found,
        };
        let Some(Trial { input, .. }) = found else {
            let inputs = own.made().len();
            return Ok(Some((edits[best].clone(), Confirmed::Passes(edited, inputs))));
        };
        if let Some(unedited) =
            inquiry.trials.find(Some(input).filter(Input::is_light), |_| true)?
        {
            sieve.sift(inquiry.trials, &[&unedited])?;
            failures.extend(Some(unedited).filter(Trial::fails));
        }
        if sieve.best().is_some_and(|(number, _)| number == best) {
            let further = goes_further(inquiry.trials, &mut own, &failures, watch)?;
            return Ok(further.map(|inputs| (edits[best].clone(), Confirmed::GoesFurther(inputs))));
        }
    }
    Ok(None)
}

/// How many small failures there are, if the edited copy passes each or goes wrong later in it.
fn goes_further(
    trials: &Trials,
    edited: &mut Trials,
    failures: &[Trial],
    watch: &Watch,
) -> Result<Option<usize>, Diagnostic> {
    const ENTRIES: usize = 100_000;
    const MOST_RECORDED: usize = 10;
    let small = Vec::from_iter(
        failures.iter().filter(|it| it.input.is_light() && it.input.cases.len() == 1),
    );
    let mut recordings = 0;
    for &before in &small {
        let Some(after) = edited.find([before.input.clone()], Trial::fails)? else { continue };
        let wrong_move = |trials: &Trials, trial| {
            let game = recorded(trials, trial, Some(ENTRIES))?;
            Ok::<_, Diagnostic>(game.and_then(|game| Some(watch.parting(&game)?.at)))
        };
        recordings += 1;
        let Some(first) = wrong_move(trials, before)? else { return Ok(None) };
        if recordings > MOST_RECORDED
            || !after.is_wrong_answer()
            || wrong_move(edited, &after)?.is_some_and(|now| now <= first)
        {
            return Ok(None);
        }
    }
    Ok(Some(small.len()).filter(|&count| count >= LEAST_FAILURES))
}
