//! Makes a legal case out of a draft: it keeps what it can, and draws the rest.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::bias::{Bias, Size, below, lone_position, of_any_scale};
use super::clauses::{NO_PLACE, TOO_LARGE, broken, is_unmet};
use super::cuts::counts;
use super::domain::Kind;
use super::walk::{Origin, Request, Supplier, Walk};
use super::{Domain, Draft, End, Goal, Node, mending, mutation};
use crate::engine::{BROKEN_GUARANTEE, Fault, Interrupt, Part};
use crate::games::Quota;
use crate::interpreter::problem::schema::{Code, Field, Line, Schema};
use crate::interpreter::problem::{Instance, Rulebook};
use crate::interpreter::{Meter, Probes};
use crate::random::Random;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    Swarm(Size),
    /// Every value of a domain is as likely as any other.
    Even,
    /// The plainest value that will do.
    Plain,
}

pub struct Generated {
    pub draft: Draft,
    pub instance: Instance,
}

pub struct Generator<'d> {
    book: &'d Rc<Rulebook>,
    random: &'d mut Random,
    pub(super) strategy: Strategy,
    aim: Option<usize>,
    pub goal: Option<Goal>,
    /// Whether a line that breaks a `require` is mended.
    pub mends: bool,
    /// For each line, how often mending it has failed.
    pub(super) failures: Vec<u8>,
    /// How often what is being drawn has been refused, as a part of its line and by itself.
    pub(super) retries: usize,
    refusals: usize,
    /// The case so far, with as much of a list as mending could fit.
    pub(super) shortened: Option<Draft>,
    /// These three are by the number of a field.
    biases: Vec<Option<Bias>>,
    ceilings: Vec<Option<i64>>,
    is_size: Vec<bool>,
    /// How many more values the case may have.
    pub(super) room: usize,
    /// How much further from their least values sizes are drawn, since small ones did not work.
    extra_reach: u64,
    /// The field that was last asked for.
    latest: usize,
    /// Whether the last attempt ended at a `require`.
    has_broken_requirement: bool,
    /// The last time that a `with … on` lay outside its field, which may be a slip of the author's.
    pub misfit: Option<Fault>,
    /// All the work so far.
    pub steps: u64,
}

/// The most that a made-up case may have.
const MOST_VALUES: usize = 4_000_000;

impl<'d> Generator<'d> {
    pub fn new(book: &'d Rc<Rulebook>, random: &'d mut Random, strategy: Strategy) -> Self {
        let Schema { field_count, ref aims, .. } = book.schema;
        let mut is_size = vec![false; field_count];
        counts(&book.schema).into_iter().for_each(|number| is_size[number] = true);
        // A narrower domain would keep a case from being the largest.
        let suits = |aim: &usize| match strategy {
            Strategy::Swarm(Size::Largest) => !aims[*aim].built.is_empty(),
            other => matches!(other, Strategy::Swarm(_)),
        };
        let suited = Vec::from_iter((0..aims.len()).filter(suits));
        let aim = (!suited.is_empty() && random.percent(40)).then(|| random.pick(&suited));
        Self {
            book,
            random,
            strategy,
            aim,
            goal: None,
            mends: strategy != Strategy::Plain,
            failures: vec![0; book.schema.lines.len()],
            retries: 0,
            refusals: 0,
            shortened: None,
            biases: (0..field_count).map(|_| None).collect(),
            ceilings: vec![None; field_count],
            is_size,
            room: 0,
            extra_reach: 0,
            latest: 0,
            has_broken_requirement: false,
            misfit: None,
            steps: 0,
        }
    }

    /// `None` if the draft cannot be repaired by dropping items.
    pub fn repair(
        &mut self,
        draft: &[Node],
        most_values: usize,
    ) -> Result<Option<Generated>, Fault> {
        const ATTEMPTS: usize = 6;
        for _ in 0..ATTEMPTS {
            match self.attempt(draft, most_values, None) {
                Err((fault, _)) if !is_unmet(&fault) => return Err(fault),
                Err((_, partial)) if self.lower_count(&partial) => {}
                outcome => return Ok(outcome.ok()),
            }
        }
        Ok(None)
    }

    /// Where a line cannot be met, the earlier ones are drawn again. A `require` that is seldom met
    /// by chance is approached step by step.
    pub fn generate(&mut self, most_steps: u64) -> Result<Generated, Fault> {
        let mut room = match self.strategy {
            _ if self.goal.is_some() => 1_000_000,
            Strategy::Swarm(Size::Tiny) => 120,
            Strategy::Swarm(Size::Small) => 600,
            Strategy::Swarm(Size::Medium) => 5000,
            _ => 1_000_000,
        };
        let mut nearest: Option<((usize, u64), Draft)> = None;
        let (mut probes, mut failure) = (None, None);
        for attempt in 1.. {
            let hint = match &nearest {
                Some(((_, gap), draft)) if attempt > 8 && self.random.percent(80) => {
                    let gap = self.random.percent(50).then_some(*gap as i64);
                    mutation::mutated(&self.book.schema, draft, draft, gap, self.random)
                }
                _ => Vec::new(),
            };
            let watched = (attempt > 4).then_some(&mut probes);
            let (fault, partial) = match self.attempt(&hint, room, watched) {
                Ok(drawn) => return Ok(drawn),
                Err((fault, _)) if !is_unmet(&fault) => return Err(fault),
                Err(failure) => failure,
            };
            if let Some(probes) = probes.as_ref().filter(|_| self.has_broken_requirement) {
                let gap = probes.last_gap().map_or(0, i64::unsigned_abs);
                let distance = (usize::MAX - probes.reached().count(), gap);
                nearest.take_if(|(least, _)| *least >= distance);
                nearest.get_or_insert_with(|| (distance, partial.clone()));
            }
            if fault.code == TOO_LARGE {
                room = (room + room / 4).min(MOST_VALUES);
            }
            if !self.lower_count(&partial) {
                self.start_afresh(attempt);
            }
            // That the case grew too large says least about what is wrong.
            failure = if fault.code == TOO_LARGE { failure.or(Some(fault)) } else { Some(fault) };
            if self.steps > most_steps {
                break;
            }
        }
        Err(unmet(failure.expect("an attempt was made")))
    }

    fn start_afresh(&mut self, attempt: u64) {
        self.biases.fill_with(|| None);
        self.ceilings.fill(None);
        self.extra_reach = below(self.random, attempt / 3 + 1).min(1 << self.random.index(10));
        if attempt > 12 && self.strategy == Strategy::Swarm(Size::Largest) {
            self.strategy = Strategy::Even;
        }
        // Some inputs can only be built.
        let aims = &self.book.schema.aims;
        let building = Vec::from_iter((0..aims.len()).filter(|&aim| !aims[aim].built.is_empty()));
        if attempt.is_multiple_of(2) && !building.is_empty() {
            self.aim = Some(self.random.pick(&building));
        } else if attempt > 20 {
            self.aim = None;
        }
    }

    /// After a list could not be filled, asks for a shorter one. Says whether that may help.
    fn lower_count(&mut self, partial: &Draft) -> bool {
        let top = self.book.schema.owner(self.latest);
        let unfilled =
            top.filter(|field| partial[field.number] == Node::Hole && field.sizes.len() == 1);
        let Some(count) = unfilled.and_then(|field| field.sizes[0].field) else { return false };
        let Node::Integer(length) = partial[count] else { return false };
        let has_obeyed = self.ceilings[count].is_none_or(|ceiling| length <= ceiling);
        self.ceilings[count] = Some(length - (length / 3).max(1));
        has_obeyed
    }

    /// A failure comes with as much of the draft as there was.
    fn attempt(
        &mut self,
        hint: &[Node],
        room: usize,
        probes: Option<&mut Option<Probes>>,
    ) -> Result<Generated, (Fault, Draft)> {
        let outcome = self.walk(hint, room, probes);
        let shortened = self.shortened.take().filter(|_| outcome.is_err());
        let second = shortened.and_then(|shortened| self.walk(&shortened, room, None).ok());
        self.shortened = None;
        second.map_or(outcome, Ok)
    }

    fn walk(
        &mut self,
        hint: &[Node],
        room: usize,
        probes: Option<&mut Option<Probes>>,
    ) -> Result<Generated, (Fault, Draft)> {
        const STEPS_TO_BEGIN: u64 = 200;
        let (book, meter, interrupt) =
            (self.book, &mut Meter::new(crate::limits::STEPS), &Interrupt::default());
        meter.probes = probes.is_some().then(|| Probes::new(book.instructions));
        (self.room, self.refusals) = (room, 0);
        if self.aim.is_some() {
            book.seed(self.random.fork());
        }
        let mut walk = Walk::new(book, self, meter, interrupt);
        let (outcome, Walk { draft, instance, failed, .. }) = (walk.go(hint), walk);
        self.has_broken_requirement =
            failed.is_some() && outcome.as_ref().is_err_and(|fault| fault.code == BROKEN_GUARANTEE);
        self.steps += STEPS_TO_BEGIN + meter.steps;
        probes.into_iter().for_each(|probes| *probes = meter.probes.take());
        match outcome {
            Ok(()) => Ok(Generated { draft, instance }),
            Err(fault) => {
                if fault.code == NO_PLACE {
                    self.misfit = Some(fault.clone());
                }
                Err((fault, draft))
            }
        }
    }

    fn fresh_position(&mut self, request: &Request) -> u64 {
        let Request { field, domain, narrowed, .. } = *request;
        let is_lone = field.sizes.is_empty() && !request.is_member && !domain.has_cells();
        if let Some((_, end)) = self.goal.filter(|(number, _)| *number == field.number)
            && let Some([low, high]) = narrowed.unwrap_or(domain).ends()
            && (is_lone || self.random.percent(30))
            && let Some(position) =
                domain.nearest(&Node::Integer(if end == End::High { high } else { low }))
        {
            return position;
        }
        if let Some(position) = self.position_after_refusal(request, is_lone) {
            return position;
        }
        if let Some(narrowed) = narrowed.filter(|narrowed| narrowed.len() > 0)
            && let Some(position) = domain.nearest(&narrowed.at(below(self.random, narrowed.len())))
        {
            return position;
        }
        match self.strategy {
            Strategy::Plain => domain.zero(),
            Strategy::Even => below(self.random, domain.len()),
            Strategy::Swarm(size) if is_lone && matches!(domain.at(0), Node::Integer(_)) => {
                let is_size = self.is_size[field.number] && !request.is_implied;
                lone_position(self.random, size, domain, is_size, self.extra_reach)
            }
            Strategy::Swarm(size) => self.biases[field.number]
                .get_or_insert_with(|| Bias::new(self.random, size, domain))
                .draw(self.random, domain),
        }
    }

    /// What has been refused is soon drawn without its bias. A place is then any place, and an amount
    /// is more and more often a small one, which fits more easily.
    fn position_after_refusal(
        &mut self,
        Request { domain, .. }: &Request,
        is_lone: bool,
    ) -> Option<u64> {
        let times = (self.retries + self.refusals) as i64;
        if times == 0
            || (self.strategy != Strategy::Plain
                && !self.random.percent(if is_lone { 50 } else { 20 * times }))
        {
            return None;
        }
        let (zero, length) = (domain.zero(), domain.len());
        let is_amount = matches!(domain.kind, Kind::Numbers(..));
        Some(match self.random.index(3) {
            _ if !is_amount => below(self.random, length),
            0 => below(self.random, length),
            1 if times > 3 => zero,
            _ => zero + of_any_scale(self.random, length - zero),
        })
    }

    /// A value of the domain that is not barred, as near to the hint as chance and the others allow.
    fn free_value(
        &mut self,
        request: &Request,
        hint: &Node,
        is_barred: impl Fn(&Node) -> bool,
        barred: usize,
    ) -> Option<Node> {
        const NEARBY: u64 = 6;
        let (domain, length) = (request.domain, request.domain.len());
        let wanted = (length > 0)
            .then(|| domain.nearest(hint).unwrap_or_else(|| self.fresh_position(request)))?;
        let wanted = match (self.ceilings[request.field.number], &domain.kind, domain.at(wanted)) {
            (Some(ceiling), Kind::Numbers(..), Node::Integer(number)) if number > ceiling => {
                domain.nearest(&Node::Integer(ceiling))?
            }
            _ => wanted,
        };
        let free_from = |start: u64, tries: u64| {
            let mut nodes = (0..tries.min(length)).map(|step| domain.at((start + step) % length));
            nodes.find(|node| !is_barred(node))
        };
        free_from(wanted, 1).or_else(|| {
            let start = if *hint == Node::Hole { self.fresh_position(request) } else { wanted };
            free_from(start, NEARBY)
                .or_else(|| free_from(below(self.random, length), barred as u64 + 1))
        })
    }
}

fn code_for(field: &Field, by_field: &[(usize, Code)]) -> Option<Code> {
    by_field.iter().find(|(number, _)| *number == field.number).map(|(_, code)| *code)
}

impl Supplier for Generator<'_> {
    const ORIGIN: Origin = Origin::Drawn;

    fn narrowing(&self, field: &Field) -> Option<Code> {
        if self.goal.is_some_and(|(number, _)| number == field.number) {
            return field.reaching;
        }
        code_for(field, &self.book.schema.aims[self.aim?].narrowed)
    }

    fn builder(&self, field: &Field) -> Option<Code> {
        code_for(field, &self.book.schema.aims[self.aim?].built)
    }

    fn length(&mut self, _: &Field, lengths: &Domain, hint: &Node) -> Result<usize, Fault> {
        let position = match (hint, self.strategy) {
            (Node::Row(own), _) => lengths.nearest(&Node::Integer(own.len() as i64)).unwrap_or(0),
            (_, Strategy::Plain) => 0,
            (_, Strategy::Even) => below(self.random, lengths.len()),
            (_, Strategy::Swarm(size)) => {
                lone_position(self.random, size, lengths, true, self.extra_reach)
            }
        };
        let shortest = lengths.ends().map_or(1, |[shortest, _]| shortest as u64);
        Ok(usize::try_from(shortest + position).unwrap_or(usize::MAX))
    }

    fn note_attempts(&mut self, refused: usize) {
        self.refusals = refused;
    }

    fn line(walk: &mut Walk<Self>, number: usize, hints: &[Node]) -> Result<(), Fault> {
        mending::draw_line(walk, number, hints)
    }

    fn values(&mut self, request: Request) -> Result<Vec<Node>, Fault> {
        let Request { field, count, width, clauses, taken, .. } = request;
        let name = &*field.name.text;
        let on_its_line =
            |fault: Fault| fault.label(Part::Text(field.span), message!(input_this_line));
        self.latest = field.number;
        self.room =
            (self.room.checked_sub(count).filter(|_| count <= MOST_VALUES)).ok_or_else(|| {
                on_its_line(Fault::error(TOO_LARGE, message!(input_too_many_values, name)))
            })?;
        let mut nodes =
            Vec::from_iter(request.hints().into_iter().map(|it| request.domain.respelt(it)));
        let mut is_settled = vec![false; count];
        for (&position, (node, _)) in &clauses.pinned {
            (nodes[position], is_settled[position]) = (node.clone(), true);
        }
        let mut barred = FxHashSet::from_iter(clauses.once.iter().map(|(node, _)| node.clone()));
        if !barred.is_empty() {
            self.place_once(&mut nodes, &mut is_settled, &barred, &request)
                .ok_or_else(|| on_its_line(broken(message!(input_no_room, name))))?;
        }
        let is_distinct = !field.orders.is_empty();
        let settled = (0..count).filter(|&position| is_distinct && is_settled[position]);
        barred.extend(settled.map(|position| nodes[position].clone()));
        for position in (0..count).filter(|&position| !is_settled[position]) {
            let is_barred = |node: &Node| {
                barred.contains(node) || taken.is_some_and(|taken| taken.contains(node))
            };
            let most_barred = barred.len() + taken.map_or(0, FxHashSet::len);
            let free = self.free_value(&request, &nodes[position], is_barred, most_barred);
            nodes[position] = free.ok_or_else(|| {
                on_its_line(broken(match request.domain.len() {
                    0 => message!(input_domain_has_no_value, name),
                    _ => message!(input_domain_too_small, name),
                }))
            })?;
            barred.extend(is_distinct.then(|| nodes[position].clone()));
        }
        for quota in self.book.schema.quotas.iter().filter(|_| width.is_some()) {
            quota.values.clone().for_each(|value| self.meet_quota(&mut nodes, value, quota));
        }
        Ok(nodes)
    }
}

impl Generator<'_> {
    /// Makes a value stand in a grid as often as it may, by clearing cells to 0 or by filling others.
    fn meet_quota(&mut self, nodes: &mut [Node], value: i64, Quota { counts, .. }: &Quota) {
        let (mut own, mut others): (Vec<_>, Vec<_>) =
            nodes.iter_mut().partition(|node| **node == Node::Integer(value));
        if counts.iter().any(|allowed| allowed.contains(&own.len())) {
            return;
        }
        let (fewer, more) = counts.split_at(counts.partition_point(|it| *it.end() < own.len()));
        let prefers_fewer = self.strategy == Strategy::Plain || self.random.percent(50);
        let (cells, count, node) = match more.first().filter(|_| fewer.is_empty() || !prefers_fewer)
        {
            Some(more) => (&mut others, more.start() - own.len(), value),
            None => {
                let (least, most) = self.random.pick(fewer).into_inner();
                let kept = self.random.within(least as i64..=most as i64) as usize;
                let cleared = own.len() - kept;
                (&mut own, cleared, 0)
            }
        };
        for _ in 0..count.min(cells.len()) {
            *cells.swap_remove(self.random.index(cells.len())) = Node::Integer(node);
        }
    }

    /// Leaves each of these values where it first stands, and finds places for the others.
    fn place_once(
        &mut self,
        nodes: &mut [Node],
        is_settled: &mut [bool],
        wanted: &FxHashSet<Node>,
        request: &Request,
    ) -> Option<()> {
        let mut missing = wanted.clone();
        for (node, _) in request.clauses.pinned.values() {
            missing.remove(node);
        }
        let places = nodes.iter_mut().zip(&mut *is_settled);
        for (node, is_settled) in places.filter(|it| !*it.1 && wanted.contains(&*it.0)) {
            *is_settled = missing.remove(node);
            if !*is_settled {
                *node = Node::Hole;
            }
        }
        let is_free = |&position: &usize| !missing.is_empty() && !is_settled[position];
        let mut free = Vec::from_iter((0..nodes.len()).filter(is_free));
        self.random.shuffle(&mut free);
        free.sort_by_key(|&position| nodes[position] == Node::Hole);
        for (node, _) in request.clauses.once.iter().filter(|(node, _)| missing.remove(node)) {
            let position = free.pop()?;
            (nodes[position], is_settled[position]) = (node.clone(), true);
        }
        Some(())
    }
}

pub const UNMET: &str = "unmet";

/// A value that an input may start with, or a hole if none can be found.
pub fn first_value(book: &Rc<Rulebook>) -> Node {
    let random = &mut Random::new(0);
    let draft = Generator::new(book, random, Strategy::Plain)
        .attempt(&[], 1000, None)
        .map_or_else(|(_, partial)| partial, |drawn| drawn.draft);
    let mut lines = book.schema.lines.iter();
    let first = lines.find_map(|it| if let Line::Fields(all) = it { all.first() } else { None });
    let outermost = first.map(|field| &draft[field.number]);
    let innermost = std::iter::successors(outermost, |node| node.children().first()).last();
    innermost.cloned().unwrap_or_default()
}

pub fn unmet(mut last: Fault) -> Fault {
    last.exhibit = None;
    last.labels.retain(|(part, _)| matches!(part, Part::Text(_)));
    last.labels.iter_mut().take(1).for_each(|(_, text)| *text = message!(input_unmet_label));
    (last.code, last.message) = (UNMET, message!(input_unmet, reason = last.message));
    last.help(message!(input_unmet_help))
}
