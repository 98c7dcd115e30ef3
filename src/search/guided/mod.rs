//! The search for revealing inputs, guided by a problem's branches or events, its mistakes and its
//! slips.
//!
//! It goes in rounds, whose cases are made and played side by side and then taken in order. All
//! effort is counted in steps, so the result depends on the seed alone.

mod conclusion;
mod corpus;
mod features;
mod job;
mod long_game;
#[cfg(test)]
mod measure;

use std::sync::Arc;

use corpus::{Corpus, Entry};
use features::Feature;
use job::{Effect, Harvest, Job, JobResult, Observations, Recipe, is_endless};

use super::Input;
use crate::engine::{Fault, Interrupt};
use crate::parallel;
use crate::problem::input::{Draft, Strategy};
use crate::problem::{Case, Mistake, Problem, Size, Slip, utmost_patience};
use crate::random::Random;
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A student is waiting.
    Quick,
    Thorough,
}

/// What a search has found.
#[derive(Clone, Default)]
pub struct Discoveries {
    /// For each mistake that it exposed, a smallest input that does.
    pub witnesses: Vec<(Mistake, Input)>,
    /// Cases that each show something that no other does. There is at least one.
    pub distinctive: Vec<Case>,
    pub extremes: Vec<Case>,
    /// Each `tell` that no case reached.
    pub untold: Vec<Span>,
    /// How many slips compile, and those of them that no case exposed.
    pub slips: usize,
    pub hidden_slips: Vec<Slip>,
    /// A `with … on` that lay outside its field, which the author may not have meant.
    pub misfit: Option<Fault>,
}

const JOBS_A_ROUND: usize = 48;

/// How many of the lightest cases are kept: to shrink for each mistake, and of those that took long.
const WITNESSES: usize = 3;
const UNFINISHED: usize = 4;

/// A way to draw a case that owes nothing to the earlier ones.
struct Fresh {
    strategy: Strategy,
    /// Its part of the effort on all fresh cases.
    share: u64,
    most_steps: u64,
}

const FRESH: [Fresh; 5] = [
    Fresh { strategy: Strategy::Swarm(Size::Tiny), share: 12, most_steps: 40_000 },
    Fresh { strategy: Strategy::Swarm(Size::Small), share: 8, most_steps: 150_000 },
    Fresh { strategy: Strategy::Swarm(Size::Medium), share: 4, most_steps: 600_000 },
    Fresh { strategy: Strategy::Swarm(Size::Largest), share: 1, most_steps: 2_000_000 },
    Fresh { strategy: Strategy::Even, share: 1, most_steps: 1_000_000 },
];
/// How many kinds at the start of `FRESH` are cheap.
const CHEAP_KINDS: usize = 2;

/// What is known of one mistake.
#[derive(Default)]
struct MistakeProgress {
    /// The lightest few that expose it.
    witnesses: Vec<Entry>,
    times_exposed: usize,
    /// One on which it seems never to end.
    stalled: Option<Entry>,
    /// What it has been seen to need beyond what the right rules do.
    extra_steps: u64,
    /// The work on it since it has shown.
    steps: u64,
    /// Positions in the corpus of cases on which it changes the game, though not the answer.
    leads: Vec<usize>,
}

impl MistakeProgress {
    fn is_hidden(&self) -> bool {
        self.witnesses.is_empty()
    }

    /// Whether it has given another answer, or none.
    fn has_shown(&self) -> bool {
        !self.is_hidden() || self.stalled.is_some()
    }

    /// Once it has shown, it is played only for a better witness, and within its share of the steps.
    fn wants(&self, entry: &Entry, share: u64) -> bool {
        const ENOUGH: usize = 12;
        let is_affordable = self.times_exposed < ENOUGH && self.steps <= share;
        !self.has_shown() || (is_affordable && self.may_be_bettered_by(entry))
    }

    fn may_be_bettered_by(&self, entry: &Entry) -> bool {
        self.is_hidden() || self.witnesses.iter().any(|known| entry.weight < known.weight)
    }
}

/// Notices that the same few cases keep coming.
#[derive(Default)]
struct Variety {
    played: usize,
    cases: Vec<Draft>,
}

impl Variety {
    const FEW: usize = 200;
    const REPEATS: usize = 100;

    fn add(&mut self, draft: &Draft) {
        self.played += 1;
        if self.cases.len() <= Self::FEW && !self.cases.contains(draft) {
            self.cases.push(draft.clone());
        }
    }

    fn is_exhausted(&self) -> bool {
        self.cases.len() <= Self::FEW && self.played > Self::REPEATS * self.cases.len()
    }
}

struct Search {
    problem: Arc<Problem>,
    random: Random,
    corpus: Corpus,
    mistakes: Vec<MistakeProgress>,
    /// How many slips compile, and those of them that no case has exposed.
    slips: usize,
    hidden_slips: Vec<usize>,
    /// The cases that were the first to expose a slip.
    distinctive: Vec<Entry>,
    /// The lightest few that were left aside for taking long.
    unfinished: Vec<Entry>,
    misfit: Option<Fault>,
    /// By how much every limit on steps is raised, for a problem whose smallest games are long.
    scale: u64,
    cases: u64,
    steps: u64,
    slip_steps: u64,
    fresh_steps: [u64; FRESH.len()],
    /// What `steps` was when something new was last found.
    last_news: u64,
    variety: Variety,
}

pub fn search(
    problem: &Arc<Problem>,
    seed: i64,
    depth: Depth,
    interrupt: &Interrupt,
) -> Result<Discoveries, Fault> {
    if !problem.has_game() {
        let random = &mut Random::new(seed);
        let distinctive = (0..JOBS_A_ROUND / 4).map(|_| problem.generate(random, Size::Tiny));
        return Ok(Discoveries {
            distinctive: distinctive.collect::<Result<_, _>>()?,
            ..Discoveries::default()
        });
    }
    // The steps after which it stops once every mistake has shown, and in any case. The built-in
    // problems have no slips to expose.
    let (usual, most): (u64, u64) = match depth {
        Depth::Quick if problem.is_built_in() => (4_000_000, 300_000_000),
        Depth::Quick => (40_000_000, 300_000_000),
        Depth::Thorough => (200_000_000, 1_200_000_000),
    };
    let mut search = Search::begin(problem, seed, problem.seeds())?;
    while search.steps < most && !search.has_seen_every_case() {
        // It has gone on three times as long as it took to find anything new.
        let is_stale = search.steps > 3 * search.last_news + usual / 5;
        if (search.steps >= usual || is_stale)
            && search.mistakes.iter().all(MistakeProgress::has_shown)
        {
            break;
        }
        interrupt.check()?;
        search.round()?;
    }
    search.conclude(depth, interrupt)
}

fn keep_lightest(kept: &mut Vec<Entry>, entry: Entry, most: usize) {
    if kept.iter().all(|known| known.draft != entry.draft) {
        kept.insert(kept.partition_point(|known| known.weight <= entry.weight), entry);
        kept.truncate(most);
    }
}

impl Search {
    fn begin(problem: &Arc<Problem>, seed: i64, seeds: Vec<Draft>) -> Result<Self, Fault> {
        let mut random = Random::new(seed);
        // If nothing satisfies the input, this says which line could not be met.
        let first = problem.generate(&mut random, Size::Tiny)?.values().to_vec();
        let if_it_compiles = |slip| problem.program().with_slip(slip).map(|_| slip);
        let hidden_slips: Vec<usize> =
            parallel::map(0..problem.slips().len(), if_it_compiles).flatten().collect();
        let mut search = Self {
            problem: Arc::clone(problem),
            random,
            corpus: Corpus::default(),
            mistakes: problem.mistakes().iter().map(|_| MistakeProgress::default()).collect(),
            slips: hidden_slips.len(),
            hidden_slips,
            distinctive: Vec::new(),
            unfinished: Vec::new(),
            misfit: None,
            scale: 1,
            cases: 0,
            steps: 0,
            slip_steps: 0,
            fresh_steps: [0; FRESH.len()],
            last_news: 0,
            variety: Variety::default(),
        };
        let jobs = Vec::from_iter(seeds.into_iter().chain([first]).map(|draft| {
            let (recipe, random) = (Recipe::Seed(draft), search.random.fork());
            Job { recipe, random, most_steps: 3_000_000, slips_within: None }
        }));
        search.work(jobs)?;
        Ok(search)
    }

    /// A tiny problem's mistake that has not shown by then never will.
    fn has_seen_every_case(&self) -> bool {
        /// By then the largest cases have had their turn.
        const LEAST_STEPS: u64 = 40_000_000;
        self.steps > LEAST_STEPS && self.unfinished.is_empty() && self.variety.is_exhausted()
    }

    /// The mistake at this position, as a list of one.
    fn mistake(&self, position: usize) -> &[Mistake] {
        &self.problem.mistakes()[position..=position]
    }

    fn round(&mut self) -> Result<(), Fault> {
        let open = self.corpus.open_goals(|mistake| self.mistakes[mistake].is_hidden());
        let hidden = self.mistakes.iter().filter(|it| it.is_hidden());
        let leads = Vec::from_iter(hidden.map(|it| &it.leads[..]).filter(|it| !it.is_empty()));
        // Where a hidden mistake compares, it is nearest to parting from its rule.
        let book = self.problem.program().book();
        let pressing = Vec::from_iter(open.iter().copied().filter(|&goal| {
            let Feature { mistake, aspect } = self.corpus.goals[goal].of;
            let place = mistake.zip(aspect.site());
            place.is_some_and(|(mistake, site)| book.sites_of(mistake).contains(&site))
        }));
        let all = Vec::from_iter(0..self.corpus.entries.len());
        // Slips get a third of the effort, and longer games as the search goes on.
        let slips_within = (3 * self.slip_steps <= self.steps + 3_000_000)
            .then(|| self.scale * 10_000 + self.steps / 200);
        // The first cases are cheap ones, since each is played under every mistake and slip.
        let short_game = self.scale * 4000 + self.steps / 300;
        let (mut planned, mut jobs) = (self.fresh_steps, Vec::new());
        for _ in 0..JOBS_A_ROUND {
            let mut random = self.random.fork();
            // Fresh cases get a quarter of the effort, and most of the first few rounds.
            let needs_fresh = 4 * planned.iter().sum::<u64>() < self.steps || self.cases < 200;
            let parent = match random.index(10) {
                0..=4 if needs_fresh => None,
                0 => None,
                1..=3 if !leads.is_empty() => {
                    self.corpus.pick_entry(random.pick(&leads), &mut random)
                }
                _ if !pressing.is_empty() && random.percent(40) => {
                    self.corpus.pick_goal(&pressing, &mut random)
                }
                _ if random.percent(45) => self.corpus.pick_goal(&open, &mut random),
                _ => self.corpus.pick_entry(&all, &mut random),
            };
            let (recipe, most_steps) = match parent {
                Some(parent) => {
                    let steps = 2 * self.corpus.case_of(parent).0.steps + short_game;
                    (Recipe::Changed(parent), steps.min(self.scale * 1_000_000 + self.steps / 20))
                }
                None => {
                    // A large case waits until it is a small part of all the work.
                    let is_due = |kind: &usize| {
                        FRESH[*kind].most_steps <= 150_000 + self.steps / 10
                            && (needs_fresh || *kind < CHEAP_KINDS)
                    };
                    let due = (0..FRESH.len()).filter(is_due);
                    let kind = due.min_by_key(|&it| planned[it] / FRESH[it].share).unwrap_or(0);
                    let Fresh { strategy, most_steps, .. } = FRESH[kind];
                    planned[kind] += most_steps / if kind < CHEAP_KINDS { 20 } else { 2 };
                    let cap = if kind < CHEAP_KINDS { short_game << (2 * kind) } else { u64::MAX };
                    (Recipe::Fresh(strategy), cap.min(self.scale * most_steps))
                }
            };
            jobs.push(Job { recipe, random, most_steps, slips_within });
        }
        self.work(jobs)
    }

    fn work(&mut self, mut jobs: Vec<Job>) -> Result<(), Fault> {
        let harvests = parallel::map(&mut jobs, |job| self.carry_out(job));
        let (mut tiny, mut tiny_but_long) = (0, 0);
        for (job, Harvest { steps, slip_steps, result, misfit }) in jobs.into_iter().zip(harvests) {
            self.cases += 1;
            self.misfit = self.misfit.take().or(misfit);
            self.steps += steps + slip_steps;
            self.slip_steps += slip_steps;
            match job.recipe {
                Recipe::Changed(parent) => self.corpus.charge(parent, steps),
                Recipe::Fresh(strategy) => {
                    let kind = FRESH.iter().position(|own| own.strategy == strategy).unwrap_or(0);
                    self.fresh_steps[kind] += steps;
                    tiny += usize::from(kind == 0);
                    tiny_but_long +=
                        usize::from(kind == 0 && matches!(result, JobResult::TookLong(_)));
                }
                Recipe::Seed(_) => {}
            }
            match result {
                JobResult::Nothing => {}
                JobResult::TookLong(entry) => {
                    keep_lightest(&mut self.unfinished, entry, UNFINISHED)
                }
                JobResult::Broke(fault, None) => return Err(fault),
                JobResult::Broke(fault, Some(draft)) => {
                    return Err(self.smallest_fault(fault, draft));
                }
                JobResult::Played(entry, observed) => {
                    self.variety.add(&entry.draft);
                    self.learn(entry, observed)
                }
            }
        }
        // Where most tiny cases take long, every limit is too low, unless the game has no end.
        if tiny > 2 && 3 * tiny_but_long > 2 * tiny && self.scale < 256 {
            if self.scale >= 16 {
                self.check_unfinished(u64::MAX, &Interrupt::default())?;
            }
            self.scale *= 2;
        }
        Ok(())
    }

    /// Until a mistake is known to stall, a game that was given up on may only have been long.
    fn wait_for(&mut self, mistake: usize, entry: &Entry) -> Effect {
        let progress = &self.mistakes[mistake];
        if progress.has_shown() {
            return if progress.stalled.is_some() { Effect::Stalled } else { Effect::Diverted };
        }
        let (case, interrupt) = (self.case(entry), &Interrupt::default());
        let (wrong, steps) =
            case.under(self.mistake(mistake)).try_within(utmost_patience(entry.steps), interrupt);
        self.steps += steps;
        if wrong.as_ref().is_err_and(is_endless) {
            return Effect::Stalled;
        }
        self.mistakes[mistake].extra_steps = self.mistakes[mistake].extra_steps.max(2 * steps);
        let differs = |wrong| case.solve(interrupt).is_ok_and(|right| right != wrong);
        if wrong.is_ok_and(differs) { Effect::Exposed } else { Effect::Diverted }
    }

    fn learn(&mut self, entry: Entry, observed: Observations) {
        const MOST_LEADS: usize = 300;
        let Observations { signals, effects, slips_exposed } = observed;
        let mut is_news = self.corpus.add(&entry, signals);
        let mut is_kept = is_news;
        for (mistake, effect, steps) in effects {
            let effect =
                if effect == Effect::Stalled { self.wait_for(mistake, &entry) } else { effect };
            let progress = &mut self.mistakes[mistake];
            progress.steps += if progress.has_shown() { steps } else { 0 };
            match effect {
                Effect::Exposed => {
                    is_news |= progress.is_hidden();
                    progress.times_exposed += 1;
                    keep_lightest(&mut progress.witnesses, entry.clone(), WITNESSES);
                }
                Effect::Stalled => {
                    progress.stalled.get_or_insert_with(|| entry.clone());
                }
                Effect::Diverted
                    if progress.is_hidden() && (is_kept || progress.leads.len() < MOST_LEADS) =>
                {
                    if !is_kept {
                        self.corpus.entries.push((entry.clone(), 0));
                        is_kept = true;
                    }
                    progress.leads.push(self.corpus.entries.len() - 1);
                }
                _ => {}
            }
        }
        let hidden = self.hidden_slips.len();
        self.hidden_slips.retain(|slip| !slips_exposed.contains(slip));
        if self.hidden_slips.len() < hidden {
            is_news = true;
            self.distinctive.push(entry);
        }
        if is_news {
            self.last_news = self.steps;
        }
    }
}
