//! Makes a case: from a text, from a draft, or from another case.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Case, Data, patience};
use crate::engine::{Fault, Interrupt};
use crate::games::{Reader, Strictness};
use crate::limits;
use crate::problem::Problem;
use crate::problem::input::{self, Draft, Generator, Size, Strategy, shrinking};
use crate::random::Random;

impl Case {
    pub fn read<'t>(problem: &'t Arc<Problem>, reader: &mut Reader<'t>) -> Result<Self, Fault> {
        if let Some(built_in) = problem.built_in {
            let setup = Some((built_in.read)(reader)?);
            return Ok(Self::new(problem, Data { setup, ..Data::default() }));
        }
        let draft = Some(problem.program().read(reader, limits::GUESSING_STEPS)?).into();
        let case = Self::new(problem, Data { draft, ..Data::default() });
        if reader.is_strict() {
            case.check_guarantees()?;
        }
        Ok(case)
    }

    /// From a draft that fits the problem's schema.
    pub fn made_up(problem: &Arc<Problem>, draft: Draft) -> Self {
        Self::of_draft(problem, draft).expect("a game's reader takes all that its schema allows")
    }

    fn of_draft(problem: &Arc<Problem>, draft: Draft) -> Result<Self, Fault> {
        let setup = problem.built_in.map(|built_in| {
            let mut line = String::new();
            input::write_spaced(&draft, &mut line);
            (built_in.read)(&mut Reader::of_edited_text(&line, Strictness::Lenient))
        });
        let (setup, draft) = (setup.transpose()?, Some(draft).into());
        Ok(Self::new(problem, Data { setup, draft, is_made_up: true, ..Data::default() }))
    }

    /// Itself, if the right rules play it in so many steps.
    fn if_played_within(self, most_steps: u64) -> Option<Self> {
        if self.setup().is_some() || !self.problem.has_game() {
            return (self.steps() <= most_steps).then_some(self);
        }
        let (answer, steps) = self.try_within(most_steps, &Interrupt::default());
        self.remember(answer, steps).ok().map(|_| self)
    }

    /// Reads an edited copy of its text, and refuses that if it takes far longer to play.
    pub fn edited(&self, text: &str, strictness: Strictness) -> Option<Self> {
        /// Many edited texts are illegal, and none is worth a long search.
        const GUESSING_STEPS: u64 = limits::GUESSING_STEPS / 200;
        let reader = &mut Reader::of_edited_text(text, strictness);
        if self.problem.is_built_in() {
            return Self::read(&self.problem, reader).ok();
        }
        let draft = self.problem.program().read(reader, GUESSING_STEPS).ok()?;
        Self::made_up(&self.problem, draft).if_played_within(patience(self.steps()))
    }

    /// Another legal case that is much like this one, and does not take much longer.
    pub fn varied(&self, random: &mut Random) -> Option<Self> {
        let (book, draft) = (self.problem.program().book(), self.draft()?);
        let edited = input::mutated(&book.schema, draft, draft, None, random);
        let mut generator = Generator::new(&book, random, Strategy::Swarm(Size::Small));
        let draft = generator.repair(&edited, self.steps() as usize + 1000).ok()??.draft;
        Self::made_up(&self.problem, draft).if_played_within(3 * self.steps() + 50_000)
    }

    /// Cases that weigh less, the boldest first.
    pub fn simpler(&self) -> impl Iterator<Item = Self> {
        self.lightened(0).flatten().filter(|case| case.check_guarantees().is_ok())
    }

    /// What comes of each way to make it weigh less, but for the first few. Playing one may still
    /// show that it breaks a guarantee.
    pub fn lightened(&self, skipped: usize) -> impl Iterator<Item = Option<Self>> {
        let (book, weight) = (self.problem.program().book(), self.weight());
        // Repairing a built-in case that is beyond the judge's limits would cut it down to them at
        // once, though its size may be what a solution fails on.
        let is_oversize = self.setup().is_some()
            && self.input().is_ok_and(|text| self.edited(&text, Strictness::Judge).is_none());
        let edits = if is_oversize { shrinking::cuts } else { shrinking::edits };
        let edits = self.draft().map(|draft| edits(&book.schema, draft)).unwrap_or_default();
        // Mending is dear, and comes to much the same wherever a cut of one size is made.
        let mut sizes = FxHashSet::default();
        let edits = edits.into_iter().map(move |edit| match &edit {
            shrinking::Edit::Cut(cut) => (sizes.insert((cut.count, cut.rows.len())), edit),
            _ => (false, edit),
        });
        edits.skip(skipped).map(move |(mends, edit)| {
            let mut draft = edit.applied(&book.schema, self.draft()?);
            if !is_oversize {
                let random = &mut Random::new(0);
                let mut generator = Generator::new(&book, random, Strategy::Plain);
                generator.mends = mends;
                draft = generator.repair(&draft, usize::MAX).ok()??.draft;
            }
            Self::of_draft(&self.problem, draft).ok().filter(|case| case.weight() < weight)
        })
    }
}
