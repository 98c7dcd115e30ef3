//! Plays a case, by the right rules or by wrong ones.

use std::rc::Rc;
use std::sync::MutexGuard;

use super::{Case, Data, Side, WrongAnswer, patience, utmost_patience};
use crate::engine::{Answer, BROKEN_GUARANTEE, ENDLESS, Fault, Interrupt, Playback};
use crate::games::{Mistake, Setup};
use crate::interpreter::problem::{Instance, Play, ReadCase};
use crate::interpreter::{Meter, World};
use crate::problem::best_line;
use crate::problem::input::instantiate;
use crate::problem::program::Edition;

/// The code for a wrong rule that was given up on, which says nothing of a solution that has it.
const UNDECIDED: &str = "undecided";

impl Case {
    pub fn under(&self, mistakes: &[Mistake]) -> Self {
        Self { mistakes: mistakes.to_vec(), ..self.clone() }
    }

    /// Asked of a case under wrong rules, whose search finds another line than the right rules do:
    /// the `leader`'s line as the other side plays it, up to the move `last`.
    pub fn led_by(&self, leader: Side, last: u64) -> Option<Self> {
        self.problem.rules()?;
        self.following(leader, &Interrupt::default())?;
        Some(Self { leader: Some((leader, last)), ..self.clone() })
    }

    /// Whether its answer is the best of many games, so that there is no one game to follow.
    pub fn is_search(&self) -> bool {
        let interrupt = &Interrupt::default();
        let runs =
            || self.instance(interrupt).ok().and_then(|it| Some([it.clone(), self.planning(&it)?]));
        match self.setup() {
            Some(setup) => matches!(setup, Setup::Table(_)),
            None => runs().is_some_and(|runs| best_line::is_search(runs, self.budget(), interrupt)),
        }
    }

    /// The one game to watch, where the answer is the best of many and these mistakes get another.
    pub fn decisive(&self, mistakes: &[Mistake], interrupt: &Interrupt) -> Result<Self, Fault> {
        let mistaken = self.setup().map(|setup| setup.under(mistakes));
        let (Some(Setup::Table(table)), Some(Setup::Table(mistaken))) =
            (self.setup(), mistaken.as_deref())
        else {
            return Ok(self.clone());
        };
        let setup = Some(Setup::Table(table.decisive_game(mistaken, interrupt)?));
        Ok(Self::new(&self.problem, Data { setup, ..Data::default() }))
    }

    pub fn solve(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        if self.setup().is_some() {
            return self.try_within(u64::MAX, interrupt).0;
        }
        if self.mistakes.is_empty() {
            return self.right_answer(interrupt);
        }
        self.check_guarantees()?;
        if !self.data.is_made_up {
            return self.try_within(u64::MAX, interrupt).0;
        }
        if let Some((_, answer)) = self.wrong_answers().iter().find(|it| it.0 == self.mistakes) {
            return answer.clone();
        }
        let answer = match self.try_within(patience(self.steps()), interrupt).0 {
            Err(fault) if Interrupt::has_caused(&fault) => return Err(fault),
            Err(mut fault) if ENDLESS.contains(&fault.code) => {
                fault.code = UNDECIDED;
                Err(fault)
            }
            answer => answer,
        };
        self.wrong_answers().push((self.mistakes.clone(), answer.clone()));
        answer
    }

    /// Whether `solve` gives up on it, after all of its patience.
    pub fn stalls(&self) -> bool {
        self.setup().is_none()
            && self.solve(&Interrupt::default()).is_err_and(|fault| fault.code == UNDECIDED)
    }

    fn wrong_answers(&self) -> MutexGuard<'_, Vec<WrongAnswer>> {
        self.data.wrong_answers.lock().expect("nothing panics with it")
    }

    /// Solves it within some steps, and says how many it took. Rules in Rust take none.
    pub fn try_within(&self, steps: u64, interrupt: &Interrupt) -> (Result<Answer, Fault>, u64) {
        if let Some(setup) = self.setup() {
            return (setup.under(&self.mistakes).answer(interrupt), 0);
        }
        let meter = &mut Meter::new(steps.min(self.budget()));
        let play =
            |instance: Instance| instance.under(&self.mistakes).play(meter, interrupt)?.to_answer();
        (self.instance(interrupt).and_then(play), meter.steps)
    }

    /// Checks the guarantees that only playing the game can break.
    pub fn check_guarantees(&self) -> Result<(), Fault> {
        let has_any = self.problem.rules().is_some_and(|program| program.book().game_requires);
        match has_any.then(|| self.right_answer(&Interrupt::default())) {
            Some(Err(fault)) if fault.code == BROKEN_GUARANTEE => Err(fault),
            _ => Ok(()),
        }
    }

    /// Its world, as `load` leaves it.
    pub fn world(&self, interrupt: &Interrupt) -> Result<World, Fault> {
        if let Some(setup) = self.setup() {
            return World::of(setup.under(&self.mistakes).into_owned(), interrupt);
        }
        let instance = match self.leader {
            Some((leader, _)) => (self.following(leader, interrupt))
                .ok_or_else(|| Fault::error(UNDECIDED, message!(case_search_given_up)))?,
            None => self.instance(interrupt)?,
        };
        let case = ReadCase {
            instance,
            name: self.problem.name.clone(),
            mistakes: self.problem.mistakes.clone(),
            budget: self.budget(),
            input: self.input()?,
            follows_until: self.leader.map(|(_, last)| last),
        };
        let is_right = matches!(self.leader, Some((Side::Wrong, _)));
        let mistakes = if is_right { &[] } else { &self.mistakes[..] };
        Play::world(Rc::new(case), mistakes, interrupt).map(World::Scripted)
    }

    /// Its timeline, ready to be watched to its end.
    pub fn watch(&self, interrupt: &Interrupt) -> Result<Box<dyn Playback>, Fault> {
        self.world(interrupt)?.into_watchable(interrupt)
    }

    fn budget(&self) -> u64 {
        self.problem.program().budget(self.values())
    }

    pub(super) fn right_answer(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        if let Some(answer) = self.data.answer.get() {
            return answer.clone();
        }
        match self.under(&[]).try_within(u64::MAX, interrupt) {
            (Err(fault), _) if Interrupt::has_caused(&fault) => Err(fault),
            (answer, steps) => self.remember(answer.map_err(|fault| self.exhibiting(fault)), steps),
        }
    }

    pub(super) fn remember(
        &self,
        answer: Result<Answer, Fault>,
        steps: u64,
    ) -> Result<Answer, Fault> {
        self.data.steps.get_or_init(|| steps);
        self.data.answer.get_or_init(|| answer).clone()
    }

    /// The problem's code, with this case's values in its variables.
    pub fn instance(&self, interrupt: &Interrupt) -> Result<Instance, Fault> {
        instantiate(&self.problem.program().book(), self.values(), interrupt)
    }

    /// The same, with the `let`s that open its `game` in the set-up.
    fn planning(&self, plain: &Instance) -> Option<Instance> {
        Some(plain.with_book(&self.problem.rules()?.edition(Edition::Planning)?))
    }

    /// The other side's rules, set up with the line that the leader has found.
    fn following(&self, leader: Side, interrupt: &Interrupt) -> Option<Instance> {
        let read = self.instance(interrupt).ok()?;
        let sides = |right: Instance| [right.clone(), right.under(&self.mistakes)];
        let (plain, planning) = (sides(read.with_book(read.book())), sides(self.planning(&read)?));
        let budget = utmost_patience(self.steps());
        let [right, wrong] = best_line::exchanged(plain, planning, budget, interrupt)?;
        Some(if leader == Side::Right { wrong } else { right })
    }
}
