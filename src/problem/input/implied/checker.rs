//! Tries guesses at a case's `some`s on a text that is read once.
//!
//! What depends on a `some` is kept as checks, and a check is done again only when one of its own
//! has changed. The text is read again only for a `some` that *shapes* it, as a size does.

use std::cmp::Ordering;
use std::rc::Rc;

use super::miss::{Flaw, Miss};
use super::notes::{NoteTaker, Notes};
use super::values::{Evaluator, Leniency, ValueCheck};
use crate::engine::Interrupt;
use crate::games::Reader;
use crate::interpreter::problem::schema::{Code, Field, Line, Somes};
use crate::interpreter::problem::{Instance, Rulebook};
use crate::interpreter::values::Value;
use crate::interpreter::{Meter, Probes};
use crate::problem::input::Domain;
use crate::problem::input::clauses::TOO_LARGE;
use crate::problem::input::from_text::{CROWDED, Format, FromText};
use crate::problem::input::walk::Walk;

pub struct Checker<'f, 't> {
    book: &'f Rc<Rulebook>,
    format: &'f Format<'t>,
    start: Reader<'t>,
    evaluator: Evaluator,
    /// For each `some`, the position of the guess in its domain, and how many there are.
    positions: Vec<u64>,
    counts: Vec<u64>,
    /// The `some`s whose guess has changed since the last try, and since the text was read.
    changed: Somes,
    changed_since_reading: Somes,
    /// In the order of the text. Empty if that is to be read.
    checks: Vec<Check<'f>>,
    tolerated: Vec<Flaw>,
}

struct Check<'f> {
    kind: Kind<'f>,
    place: (usize, usize),
    somes: Somes,
    /// Those that have shaped the text up to here.
    shaping: Somes,
    /// The `some`s whose guess has changed since its outcome was found.
    changed: Somes,
    outcome: Option<Result<(), Miss>>,
}

enum Kind<'f> {
    Guess {
        some: usize,
        field: &'f Field,
        domain: Option<Domain>,
    },
    /// A `let` or a `require`, for each record. The last that failed is tried first.
    Run {
        code: Code,
        records: Vec<Vec<Value>>,
        first: usize,
    },
    Values(Box<ValueCheck<'f>>),
    /// How the reading ended.
    End(Result<(), Miss>),
}

impl<'f, 't> Checker<'f, 't> {
    pub fn new(
        book: &'f Rc<Rulebook>,
        format: &'f Format<'t>,
        start: Reader<'t>,
        steps: u64,
    ) -> Self {
        let (count, mut meter) = (book.schema.implied().count(), Meter::new(steps));
        meter.probes = Some(Probes::new(book.instructions));
        let (instance, interrupt) = (Instance::new(book), Interrupt::default());
        Self {
            book,
            format,
            start,
            evaluator: Evaluator { instance, meter, interrupt },
            positions: vec![0; count],
            counts: vec![0; count],
            changed: Somes::NONE,
            changed_since_reading: Somes::NONE,
            checks: Vec::new(),
            tolerated: Vec::new(),
        }
    }

    pub fn positions(&self) -> &[u64] {
        &self.positions
    }

    /// Known for a `some` that the last miss blames.
    pub fn count(&self, some: usize) -> u64 {
        self.counts[some]
    }

    pub fn is_spent(&self) -> bool {
        self.evaluator.meter.steps > self.evaluator.meter.budget
    }

    pub fn has_taken_long(&self) -> bool {
        self.evaluator.meter.steps > self.evaluator.meter.budget / 50
    }

    pub fn tolerate(&mut self, flaw: Flaw) {
        self.tolerated.push(flaw);
        self.checks.clear();
    }

    /// Says whether that is a change.
    pub fn guess(&mut self, some: usize, position: u64) -> bool {
        let is_new = std::mem::replace(&mut self.positions[some], position) != position;
        if is_new {
            self.changed |= Somes::one(some);
        }
        is_new
    }

    pub fn fit(&mut self) -> Result<(), Miss> {
        let changed = std::mem::take(&mut self.changed);
        self.changed_since_reading |= changed;
        self.checks.iter_mut().for_each(|check| check.changed |= changed);
        self.evaluator.meter.steps += self.checks.len() as u64;
        loop {
            match self.go_through_checks() {
                Some(outcome) => return outcome,
                None => self.read(),
            }
        }
    }

    /// `None` if the text has to be read first.
    fn go_through_checks(&mut self) -> Option<Result<(), Miss>> {
        let Self { evaluator, positions, counts, .. } = self;
        for check in &mut self.checks {
            if check.shaping.meets(self.changed_since_reading) {
                return None;
            }
            let changed = std::mem::take(&mut check.changed);
            let outcome = match check.outcome {
                Some(known) if !check.somes.meets(changed) => known,
                _ => check.kind.make(changed, evaluator, positions, counts),
            };
            check.outcome = Some(outcome);
            if let Err(miss) = outcome {
                let blamed = miss.blamed | check.shaping;
                return Some(Err(Miss { blamed, check: check.place, ..miss }));
            }
        }
        self.checks.last().map(|_| Ok(()))
    }

    fn read(&mut self) {
        const STEPS_TO_BEGIN: u64 = 200;
        let (book, mut reader) = (self.book, self.start.clone());
        let minds = |flaw| !self.tolerated.contains(&flaw);
        let mut sized =
            book.schema.fields().flat_map(Field::family).filter(|it| !it.sizing().is_empty());
        // Only the ends of its lines tell a size that is not written.
        let is_tidy = sized.clone().next().is_some() && minds(Flaw::CrowdedLine);
        let takes_all =
            self.format.is_alone && sized.any(Field::takes_lines) && minds(Flaw::LinesLeft);
        let reading = FromText::new(&mut reader, self.format, &self.positions).tidy(is_tidy);
        let notes = (0..book.schema.field_count).map(|_| Notes::default()).collect();
        let mut note_taker = NoteTaker { reading, notes };

        let Evaluator { meter, interrupt, .. } = &mut self.evaluator;
        meter.steps += STEPS_TO_BEGIN;
        let mut walk = Walk::new(book, &mut note_taker, meter, interrupt);
        let (outcome, Walk { instance, lines_begun, failed, .. }) = (walk.go(&[]), walk);
        let (progress, notes) = (note_taker.reading.values_read(), note_taker.notes);
        meter.steps += progress as u64;

        let miss = |side, flaw| Err(Miss { progress, side, flaw, ..Miss::default() });
        let (more, less) = (Some(Ordering::Greater), Some(Ordering::Less));
        let end = match outcome.map_err(|fault| fault.code) {
            Err(CROWDED) => miss(more, Some(Flaw::CrowdedLine)),
            Err("long-line") => miss(more, None),
            Err("short-line" | "cut-off" | TOO_LARGE) => miss(less, None),
            Err(_) => miss(None, None),
            Ok(()) if is_tidy && reader.unread().seek_in_line() => {
                miss(more, Some(Flaw::CrowdedLine))
            }
            Ok(()) if takes_all && reader.unread().seek() => miss(more, Some(Flaw::LinesLeft)),
            Ok(()) => Ok(()),
        };
        (self.evaluator.instance, self.changed_since_reading) = (instance, Somes::NONE);
        self.lay_out_checks(&book.schema.lines[..lines_begun], notes, end, failed);
    }

    /// `failed` is the code, if any, whose fault ended the reading.
    fn lay_out_checks(
        &mut self,
        lines: &'f [Line],
        mut notes: Vec<Notes>,
        end: Result<(), Miss>,
        failed: Option<Code>,
    ) {
        let check = |kind, place, somes, shaping| {
            let (changed, outcome) = (Somes::NONE, None);
            Check { kind, place, somes, shaping, changed, outcome }
        };
        let run = |code: Code, records| (Kind::Run { code, records, first: 0 }, code.somes);
        let (mut shaping, mut some) = (Somes::NONE, 0);
        self.checks.clear();
        for (number, line) in lines.iter().enumerate() {
            let mut kinds = Vec::new();
            match line {
                Line::Run(code) => kinds.push(run(*code, vec![Vec::new()])),
                Line::Implied(field) => {
                    let somes = field.somes() | Somes::one(some);
                    kinds.push((Kind::Guess { some, field, domain: None }, somes));
                    some += 1;
                }
                Line::Fields(fields) => {
                    for field in fields.iter().flat_map(Field::family) {
                        let notes = std::mem::take(&mut notes[field.number]);
                        shaping |= field.sizing() | notes.shaping;
                        let held = ValueCheck::new(field, notes.batches, self.leniency(field));
                        kinds
                            .extend(held.map(|held| (Kind::Values(Box::new(held)), field.somes())));
                        let requirements = field.requirements().iter();
                        kinds.extend(requirements.map(|&code| run(code, notes.records.clone())));
                    }
                }
            }
            let dependent = kinds.into_iter().filter(|(_, somes)| !somes.is_empty()).zip(0..);
            for ((kind, somes), rank) in dependent {
                self.checks.push(check(kind, (number, rank), somes, shaping));
            }
        }
        shaping |= failed.map_or(Somes::NONE, |code| code.somes);
        // An empty domain ends the reading too, though its code has no fault.
        if let (Err(_), Some(Line::Implied(field))) = (end, lines.last()) {
            shaping |= field.somes();
        }
        let place = (lines.len() - 1, usize::MAX);
        self.checks.push(check(Kind::End(end), place, Somes::NONE, shaping));
    }

    fn leniency(&self, field: &Field) -> Leniency {
        match self.start.is_strict() {
            true => Leniency::Strict,
            false if self.tolerated.contains(&Flaw::Range(field.number)) => Leniency::Tolerant,
            false => Leniency::Reluctant,
        }
    }
}

impl Kind<'_> {
    fn make(
        &mut self,
        changed: Somes,
        evaluator: &mut Evaluator,
        positions: &[u64],
        counts: &mut [u64],
    ) -> Result<(), Miss> {
        match self {
            Kind::Guess { some, field, domain } => {
                let code = field.domain().expect("a `some` is one value");
                let known = domain.take().filter(|_| !code.somes.meets(changed));
                let domain = domain.insert(known.map_or_else(|| evaluator.domain(code, &[]), Ok)?);
                counts[*some] = domain.len();
                let guess = domain.guess(positions[*some]).ok_or(Miss::of(code.somes))?;
                let value =
                    domain.value(&guess).map_err(|_| Miss::of(code.somes | Somes::one(*some)))?;
                evaluator.instance.set(field, value);
                Ok(())
            }
            Kind::Run { code, records, first } => {
                (*first..records.len()).chain(0..*first).try_for_each(|record| {
                    *first = record;
                    let held = evaluator.hold(*code, &records[record]);
                    held.map_err(|miss| Miss { progress: record, ..miss })
                })
            }
            Kind::Values(held) => held.check(changed, evaluator),
            Kind::End(outcome) => *outcome,
        }
    }
}
