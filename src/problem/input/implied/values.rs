//! Holds values that have been read to a domain and to `with` clauses that depend on a `some`.
//! It agrees with the walk, but a guess that misses costs little, however many the values are.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::miss::{Flaw, Miss};
use super::notes::Batch;
use crate::engine::{Fault, Interrupt};
use crate::interpreter::Meter;
use crate::interpreter::problem::Instance;
use crate::interpreter::problem::schema::{Code, Field, Somes};
use crate::interpreter::values::Value;
use crate::problem::input::clauses::{once_of, pin_of};
use crate::problem::input::domain::Kind;
use crate::problem::input::{Domain, Node};

/// Runs the code of an `input` under the current guess.
pub struct Evaluator {
    pub instance: Instance,
    pub meter: Meter,
    pub interrupt: Interrupt,
}

impl Evaluator {
    fn evaluate(&mut self, code: Code, members: &[Value]) -> Result<Value, Fault> {
        const STEPS_A_CALL: u64 = 10;
        self.meter.steps += STEPS_A_CALL;
        self.instance.evaluate(code, members, &mut self.meter, &self.interrupt)
    }

    pub fn domain(&mut self, code: Code, members: &[Value]) -> Result<Domain, Miss> {
        let domain = self.evaluate(code, members).and_then(|whole| Domain::new(whole, code.span));
        domain.map_err(|_| Miss::of(code.somes))
    }

    /// A `require` misses on the side of its last comparison.
    pub fn hold(&mut self, code: Code, members: &[Value]) -> Result<(), Miss> {
        self.meter.probes.iter_mut().for_each(|probes| probes.clear());
        self.evaluate(code, members).map(drop).map_err(|_| {
            let gap = self.meter.probes.as_ref().and_then(|probes| probes.last_gap());
            let (side, gap) = (gap.map(|gap| gap.cmp(&0)), gap.map_or(0, i64::unsigned_abs));
            Miss { side, gap, ..Miss::of(code.somes) }
        })
    }
}

/// How a number past the end of its range is treated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leniency {
    Strict,
    /// It is a miss, with a flaw.
    Reluctant,
    Tolerant,
}

pub struct ValueCheck<'f> {
    field: &'f Field,
    code: Code,
    leniency: Leniency,
    batches: Vec<Batch>,
    /// The batch, and the value in it, that missed last. The next guess most likely misses there too.
    batch: usize,
    position: usize,
    /// These are worked out for that batch, and kept until one of their `some`s changes.
    domain: Option<Domain>,
    pins: Vec<Option<Pin>>,
    once: Option<FxHashSet<Node>>,
    /// Where each value first stands, and how often it does.
    census: OnceCell<FxHashMap<Node, (usize, usize)>>,
}

/// A `with … on`.
struct Pin {
    node: Node,
    places: FxHashSet<usize>,
    /// The places that hold something else.
    wrong: Vec<usize>,
}

/// Digits may be a word under another guess than the one that they were read under.
fn as_word(node: &Node) -> Option<Node> {
    matches!(node, Node::Integer(_)).then(|| Node::Word(node.written().into()))
}

fn is_written_as(wanted: &Node, found: &Node) -> bool {
    wanted == found || (matches!(wanted, Node::Word(_)) && as_word(found).as_ref() == Some(wanted))
}

impl<'f> ValueCheck<'f> {
    /// `None` if there is nothing to hold.
    pub fn new(field: &'f Field, batches: Vec<Batch>, leniency: Leniency) -> Option<Self> {
        Some(Self {
            field,
            code: field.domain().filter(|_| !batches.is_empty())?,
            leniency,
            batches,
            batch: 0,
            position: 0,
            domain: None,
            pins: field.pins.iter().map(|_| None).collect(),
            once: None,
            census: OnceCell::new(),
        })
    }

    pub fn check(&mut self, changed: Somes, evaluator: &mut Evaluator) -> Result<(), Miss> {
        self.forget(|code| code.somes.meets(changed));
        for batch in (self.batch..self.batches.len()).chain(0..self.batch) {
            if batch != self.batch {
                self.domain.take_if(|_| self.code.takes_members);
                self.pins.fill_with(|| None);
                (self.batch, self.position, self.once, self.census) =
                    (batch, 0, None, OnceCell::new());
            }
            // A batch whose pins hold has come further than one whose pins do not.
            let length = self.batches[batch].nodes.len();
            let after = |stage: usize| {
                let before = (3 * batch + stage) * length;
                move |miss: Miss| Miss { progress: before + miss.progress, ..miss }
            };
            self.work_out(evaluator).and_then(|()| self.check_pins()).map_err(after(0))?;
            self.check_domain(&mut evaluator.meter).map_err(after(1))?;
            self.check_once().map_err(after(2))?;
        }
        Ok(())
    }

    fn forget(&mut self, is_stale: impl Fn(&Code) -> bool) {
        self.domain.take_if(|_| is_stale(&self.code));
        self.once.take_if(|_| self.field.once.iter().any(&is_stale));
        for (pin, codes) in self.pins.iter_mut().zip(&self.field.pins) {
            pin.take_if(|_| codes.iter().any(&is_stale));
        }
    }

    fn work_out(&mut self, evaluator: &mut Evaluator) -> Result<(), Miss> {
        let (field, Batch { members, nodes, dimensions }) = (self.field, &self.batches[self.batch]);
        let known = self.domain.take();
        let domain =
            self.domain.insert(known.map_or_else(|| evaluator.domain(self.code, members), Ok)?);
        evaluator.meter.steps += domain.steps_to_search();
        let evaluate = &mut |code| evaluator.evaluate(code, members);
        for (pin, codes) in self.pins.iter_mut().zip(&field.pins).filter(|(pin, _)| pin.is_none()) {
            let (node, places) = pin_of(field, *codes, domain, *dimensions, evaluate)
                .map_err(|_| Miss::of(Somes::of(codes)))?;
            let is_wrong =
                |place: &usize| nodes.get(*place).is_some_and(|found| !is_written_as(&node, found));
            let wrong = places.iter().copied().filter(is_wrong).collect();
            *pin = Some(Pin { places: places.into_iter().collect(), wrong, node });
        }
        if self.once.is_none() {
            let once =
                once_of(field, domain, evaluate).map_err(|_| Miss::of(Somes::of(&field.once)))?;
            self.once = Some(once.into_iter().map(|(node, _)| node).collect());
        }
        Ok(())
    }

    fn nodes(&self) -> &[Node] {
        &self.batches[self.batch].nodes
    }

    /// Where a value first stands, and how often it does.
    fn occurrences(&self, node: &Node) -> Option<(usize, usize)> {
        let census = self.census.get_or_init(|| {
            let mut census = FxHashMap::default();
            for (position, node) in self.nodes().iter().enumerate() {
                census.entry(node.clone()).or_insert((position, 0)).1 += 1;
            }
            census
        });
        census.get(node).copied()
    }

    fn pins(&self) -> impl Iterator<Item = (&Pin, &[Code; 2])> {
        self.pins.iter().flatten().zip(&self.field.pins)
    }

    /// Whether a pin from this one on asks for what stands at a place. If none does, gives the
    /// `some`s that could make one.
    fn pinned(&self, first: usize, place: usize) -> Result<(), Somes> {
        let mut blamed = Somes::NONE;
        for (pin, codes @ [value, _]) in self.pins().skip(first) {
            blamed |= match is_written_as(&pin.node, &self.nodes()[place]) {
                true if pin.places.contains(&place) => return Ok(()),
                true => Somes::of(codes),
                false => value.somes,
            };
        }
        Err(blamed)
    }

    /// Of two pins on one place, the later counts.
    fn check_pins(&self) -> Result<(), Miss> {
        for (number, (pin, codes @ [value, _])) in self.pins().enumerate() {
            for &place in &pin.wrong {
                let Err(blamed) = self.pinned(number + 1, place) else { continue };
                let side = match value.somes.is_empty() {
                    true => self.occurrences(&pin.node).map(|(first, _)| first.cmp(&place)),
                    false => Some(self.nodes()[place].cmp(&pin.node)),
                };
                return Err(Miss { progress: place, side, ..Miss::of(blamed | Somes::of(codes)) });
            }
        }
        Ok(())
    }

    fn check_domain(&mut self, meter: &mut Meter) -> Result<(), Miss> {
        let (Some(domain), Some(once)) = (&self.domain, &self.once) else { return Ok(()) };
        let is_range = matches!(domain.kind, Kind::Numbers(..));
        for place in (self.position..self.nodes().len()).chain(0..self.position) {
            meter.steps += 1 + domain.steps_to_search();
            let node = &self.batches[self.batch].nodes[place];
            let is_number = is_range && matches!(node, Node::Integer(_));
            if domain.has(node)
                || once.contains(node)
                || (is_number && self.leniency == Leniency::Tolerant)
                || (!is_range && as_word(node).is_some_and(|word| domain.has(&word)))
            {
                continue;
            }
            let Err(blamed) = self.pinned(0, place) else { continue };
            let nearest = match self.code.somes.is_empty() {
                true => once.iter().max().cloned(),
                false => domain.nearest(node).map(|position| domain.at(position)),
            };
            self.position = place;
            return Err(Miss {
                progress: place,
                side: nearest.as_ref().map(|nearest| node.cmp(nearest)),
                gap: nearest.and_then(|nearest| node.distance(&nearest)).unwrap_or(u64::MAX),
                flaw: (is_number && self.leniency == Leniency::Reluctant)
                    .then_some(Flaw::Range(self.field.number)),
                ..Miss::of(blamed | self.code.somes | Somes::of(&self.field.once))
            });
        }
        Ok(())
    }

    fn check_once(&self) -> Result<(), Miss> {
        let is_whole = self.nodes().len() == self.batches[self.batch].dimensions.count;
        let stands_once = |node| self.occurrences(node).is_some_and(|(_, count)| count == 1);
        match !is_whole || self.once.iter().flatten().all(stands_once) {
            true => Ok(()),
            false => Err(Miss::of(Somes::of(&self.field.once))),
        }
    }
}
