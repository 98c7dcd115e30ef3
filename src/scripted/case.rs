//! One case of a problem that is written in .sim.

use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use super::Scripted;
use super::input::{Draft, Drawing, Manner, mutated, recall, shrinking, values_in, weight};
use crate::engine::{Answer, BROKEN_GUARANTEE, ENDLESS, Fault, Interrupt};
use crate::games::{Case, Misreading, Size, World};
use crate::interpreter::Meter;
use crate::interpreter::problem::{Play, Premise, Run};
use crate::random::Random;
use crate::syntax::string_literal;

#[derive(Clone)]
pub struct ScriptedCase {
    problem: &'static Scripted,
    /// Their positions among the problem's.
    mistakes: Vec<usize>,
    facts: Arc<Facts>,
}

/// What a case and its misreadings share.
struct Facts {
    draft: Draft,
    /// Whether tilesim made it up, so that the user has to be shown it.
    is_made_up: bool,
    text: OnceLock<String>,
    /// By the right rules, with the steps that it took.
    outcome: OnceLock<(Result<Answer, Fault>, u64)>,
}

/// The code for a wrong rule that was given up on, which says nothing of a solution that has it.
const UNDECIDED: &str = "undecided";

/// What a wrong rule is given before it is taken never to end.
pub fn utmost_patience(steps: u64) -> u64 {
    10 * patience(steps)
}

/// What a wrong rule may take on a case that the right ones play in this many steps.
pub fn patience(steps: u64) -> u64 {
    30 * steps + 300_000
}

impl ScriptedCase {
    pub fn new(problem: &'static Scripted, draft: Draft, is_made_up: bool) -> Self {
        Self {
            problem,
            mistakes: Vec::new(),
            facts: Arc::new(Facts {
                draft,
                is_made_up,
                text: OnceLock::new(),
                outcome: OnceLock::new(),
            }),
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.facts.draft
    }

    fn budget(&self) -> u64 {
        self.problem.header.budget(self.draft())
    }

    pub fn check_guarantees(&self) -> Result<(), Fault> {
        match self
            .problem
            .book()
            .game_requires
            .then(|| self.by_the_right_rules(&Interrupt::default()))
        {
            Some(Err(fault)) if fault.code == BROKEN_GUARANTEE => Err(fault),
            _ => Ok(()),
        }
    }

    fn recalled(&self, interrupt: &Interrupt) -> Result<Run, Fault> {
        let (run, text) = recall(&self.problem.book(), &self.facts.draft, interrupt)?;
        self.facts.text.get_or_init(|| text);
        Ok(run)
    }

    /// A fault of the problem's code, with this case if the user has never seen it.
    pub fn exhibiting(&self, mut fault: Fault) -> Fault {
        let count = if self.problem.header.most_cases.is_some() { "1\n" } else { "" };
        fault.exhibit = self
            .input()
            .ok()
            .filter(|_| self.facts.is_made_up)
            .map(|text| format!("{count}{text}\n"));
        fault
    }

    fn by_the_right_rules(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        if let Some((outcome, _)) = self.facts.outcome.get() {
            return outcome.clone();
        }
        let meter = &mut Meter::new(self.budget());
        match self.recalled(interrupt).and_then(|mut run| run.play(meter, interrupt)?.to_answer()) {
            Err(fault) if Interrupt::has_caused(&fault) => Err(fault),
            outcome => self
                .facts
                .outcome
                .get_or_init(|| (outcome.map_err(|fault| self.exhibiting(fault)), meter.steps))
                .0
                .clone(),
        }
    }

    /// What comes of each way to make it weigh less, the boldest first. Playing one may still
    /// show that it breaks a guarantee.
    pub fn lightened(&self, skipped: usize) -> impl Iterator<Item = Option<Self>> {
        let (book, draft) = (self.problem.book(), &self.facts.draft);
        let own = weight(&book.schema, draft);
        shrinking::edits(&book.schema, draft).into_iter().skip(skipped).map(move |edit| {
            let (random, edited) = (&mut Random::new(0), edit.applied(&book.schema, draft));
            let drawn =
                Drawing::new(&book, random, Manner::Plain).mend(&edited, usize::MAX).ok()??;
            (weight(&book.schema, &drawn.draft) < own)
                .then(|| Self::new(self.problem, drawn.draft, true))
        })
    }

    /// By the right rules, or under mistakes, within some steps. Also gives how many it took.
    pub fn try_within(
        &self,
        mistakes: &[usize],
        steps: u64,
        interrupt: &Interrupt,
    ) -> (Result<Answer, Fault>, u64) {
        let meter = &mut Meter::new(steps.min(self.budget()));
        let outcome = self
            .recalled(interrupt)
            .and_then(|run| run.misread(mistakes).play(meter, interrupt)?.to_answer());
        (outcome, meter.steps)
    }
}

impl Case for ScriptedCase {
    fn solve(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        if self.mistakes.is_empty() {
            return self.by_the_right_rules(interrupt);
        }
        self.check_guarantees()?;
        if !self.facts.is_made_up {
            return self.try_within(&self.mistakes, u64::MAX, interrupt).0;
        }
        self.try_within(&self.mistakes, patience(self.steps()), interrupt).0.map_err(|mut fault| {
            fault.code = if ENDLESS.contains(&fault.code) { UNDECIDED } else { fault.code };
            fault
        })
    }

    fn input(&self) -> Result<String, Fault> {
        if self.facts.text.get().is_none() {
            self.recalled(&Interrupt::default())?;
        }
        Ok(self.facts.text.get().cloned().unwrap_or_default())
    }

    fn script(&self, address: &str) -> Result<String, Fault> {
        let text = self.input()?;
        if text.contains('}') {
            return Err(Fault::error(
                "bad-value",
                "an input that holds `}` cannot be written in a script",
            )
            .help("keep it in a file, and `load` that"));
        }
        Ok(format!("given {} {{\n{text}\n}}\n", string_literal(address)))
    }

    fn world(&self, interrupt: &Interrupt) -> Result<World, Fault> {
        let Scripted { header, misreadings, .. } = self.problem;
        let (run, input) = (self.recalled(interrupt)?, self.input()?);
        let premise = Premise {
            run,
            name: &header.names[0],
            misreadings: misreadings.iter().collect(),
            budget: self.budget(),
            input,
        };
        Ok(World::Scripted(Play::world(
            Rc::new(premise),
            &Vec::from_iter(self.mistakes.iter().map(|&position| &misreadings[position])),
            interrupt,
        )?))
    }

    fn misread(&self, mistakes: &[&Misreading]) -> Arc<dyn Case> {
        let mistakes = Misreading::positions(mistakes, self.problem.misreadings.iter());
        Arc::new(Self { mistakes, ..self.clone() })
    }

    fn simpler(&self) -> Box<dyn Iterator<Item = Arc<dyn Case>> + '_> {
        Box::new(
            self.lightened(0)
                .flatten()
                .filter(|case| case.check_guarantees().is_ok())
                .map(|case| Arc::new(case) as _),
        )
    }

    fn weight(&self) -> u64 {
        weight(&self.problem.book().schema, &self.facts.draft)
    }

    fn steps(&self) -> u64 {
        let _played = self.by_the_right_rules(&Interrupt::default());
        self.facts.outcome.get().map_or(0, |(_, steps)| *steps)
    }

    fn load(&self) -> u64 {
        self.steps() + 100 * values_in(self.draft())
    }

    fn decisive(&self, _: &[&Misreading], _: &Interrupt) -> Result<Arc<dyn Case>, Fault> {
        Ok(Arc::new(self.clone()))
    }

    fn varied(&self, random: &mut Random) -> Option<Arc<dyn Case>> {
        let (book, draft) = (self.problem.book(), &self.facts.draft);
        let edited = mutated(&book.schema, draft, draft, None, random);
        let drawn = Drawing::new(&book, random, Manner::Swarm(Size::Small))
            .mend(&edited, self.steps() as usize + 1000)
            .ok()??;
        let case = Self::new(self.problem, drawn.draft, true);
        // One that takes much longer is not like this one.
        let (outcome, steps) =
            case.try_within(&[], 3 * self.steps() + 50_000, &Interrupt::default());
        case.facts
            .outcome
            .get_or_init(|| (outcome, steps))
            .0
            .is_ok()
            .then(|| Arc::new(case.clone()) as _)
    }
}
