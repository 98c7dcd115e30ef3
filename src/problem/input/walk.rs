//! The one way through a schema. A [`Supplier`] says where the values come from: a text, a draft or
//! chance. The walk works out sizes and domains, lays out lines, and holds every clause.
//!
//! In its faults, argument `n` is the value that was supplied `n`th.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::clauses::{self, Dimensions, WithClauses};
use super::{Domain, Draft, Node};
use crate::engine::{BROKEN_GUARANTEE, Fault, Interrupt, Part};
use crate::interpreter::Meter;
use crate::interpreter::problem::schema::{Code, Content, Field, Line};
use crate::interpreter::problem::{Instance, Rulebook};
use crate::interpreter::values::{Area, Grid, List, Range, Record, Value, arithmetic};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It has been checked before.
    Draft,
    Read,
    /// It is read, but what depends on a `some` is left for the supplier to check.
    Noted,
    /// It may be put in order, or asked for again.
    Drawn,
}

pub trait Supplier: Sized {
    const ORIGIN: Origin;

    /// What comes next starts a line, which is this field's, and has this number if it is one of many.
    fn break_line(&mut self, _field: &Field, _number: usize) {}

    fn values(&mut self, request: Request) -> Result<Vec<Node>, Fault>;

    /// The length of a word, whose field allows any of `lengths`.
    fn length(&mut self, _field: &Field, _lengths: &Domain, hint: &Node) -> Result<usize, Fault> {
        Ok(hint.children().len())
    }

    /// Code for a narrower domain to draw from.
    fn narrowing(&self, _field: &Field) -> Option<Code> {
        None
    }

    /// So many tries at one record have been refused, or 0 once one is taken.
    fn note_attempts(&mut self, _refused: usize) {}

    /// A line on which nothing stands.
    fn skip_line(&mut self) {}

    /// Code for what a field of the top level should hold.
    fn builder(&self, _field: &Field) -> Option<Code> {
        None
    }

    /// Goes through the line with this number, which has fields.
    fn line(walk: &mut Walk<Self>, number: usize, hints: &[Node]) -> Result<(), Fault> {
        walk.line(number, hints)
    }

    /// Where values are noted, this is told of each record.
    fn puts_off(&mut self, _field: &Field, _requirements: &[Code], _members: &[Value]) {}
}

/// All the values of one field, or in a record of one of its fields.
pub struct Request<'r> {
    pub field: &'r Field,
    pub count: usize,
    /// For a grid.
    pub width: Option<usize>,
    pub dimensions: Dimensions,
    pub domain: &'r Domain,
    pub narrowed: Option<&'r Domain>,
    pub clauses: &'r WithClauses,
    /// What a draft has here.
    pub hint: &'r Node,
    /// The values that earlier records have, where they must differ.
    pub taken: Option<&'r FxHashSet<Node>>,
    /// The earlier fields of the records around it.
    pub members: &'r [Value],
    pub is_member: bool,
    pub is_implied: bool,
}

impl Request<'_> {
    /// What a draft has for each of the values.
    pub fn hints(&self) -> Vec<Node> {
        (0..self.count).map(|at| hint_at(self.hint, self.field, self.width, at).clone()).collect()
    }
}

/// The part of a draft for the item at this position of a field.
fn hint_at<'n>(hint: &'n Node, field: &Field, width: Option<usize>, position: usize) -> &'n Node {
    match width {
        _ if field.sizes.is_empty() => hint,
        Some(width) => hint.child(position / width).child(position % width),
        None => hint.child(position),
    }
}

pub struct Walk<'w, S> {
    pub supplier: &'w mut S,
    pub meter: &'w mut Meter,
    pub instance: Instance,
    /// As far as it has come.
    pub draft: Draft,
    pub lines_begun: usize,
    /// The code that has had a fault, or has given what is no domain.
    pub failed: Option<Code>,
    /// The functions of the `let`s and `require`s that have run ahead of their lines.
    pub done: Vec<u32>,
    interrupt: &'w Interrupt,
    /// The earlier fields of the records that are open.
    members: Vec<Value>,
    depth: usize,
    /// By field, those that no member decides.
    domains: Vec<Option<Rc<Domain>>>,
    supplied: usize,
    is_implied: bool,
}

/// A field's items, as they are written and as the code gets them.
type Items = (Vec<Node>, Vec<Value>);

impl<'w, S: Supplier> Walk<'w, S> {
    pub fn new(
        book: &Rc<Rulebook>,
        supplier: &'w mut S,
        meter: &'w mut Meter,
        interrupt: &'w Interrupt,
    ) -> Self {
        let count = book.schema.field_count;
        let (draft, domains) = (vec![Node::Hole; count], vec![None; count]);
        Self {
            supplier,
            meter,
            instance: Instance::new(book),
            draft,
            lines_begun: 0,
            failed: None,
            done: Vec::new(),
            interrupt,
            members: Vec::new(),
            depth: 0,
            domains,
            supplied: 0,
            is_implied: false,
        }
    }

    pub fn go(&mut self, hints: &[Node]) -> Result<(), Fault> {
        self.lines(hints).map_err(|fault| fault.carrying(&self.instance.book().sources))
    }

    fn lines(&mut self, hints: &[Node]) -> Result<(), Fault> {
        for (number, line) in Rc::clone(self.instance.book()).schema.lines.iter().enumerate() {
            self.lines_begun += 1;
            self.is_implied = matches!(line, Line::Implied(_));
            match line {
                Line::Run(code) if self.done.contains(&code.function) => {}
                Line::Run(code) => drop(self.evaluate(*code)?),
                _ => S::line(self, number, hints)?,
            }
        }
        Ok(())
    }

    pub fn line(&mut self, number: usize, hints: &[Node]) -> Result<(), Fault> {
        let book = Rc::clone(self.instance.book());
        let fields = book.schema.lines[number].fields();
        for (position, field) in fields.iter().enumerate() {
            if position == 0 || fields[position - 1].takes_lines() {
                self.supplier.break_line(field, 0);
            }
            let hint = hints.get(field.number).unwrap_or(&Node::Hole);
            let builder = self.supplier.builder(field).filter(|_| *hint == Node::Hole);
            let built = builder.map(|code| self.built(field, code)).transpose()?;
            let hint = built.as_ref().unwrap_or(hint);
            let dimensions = self.dimensions(field, hint)?;
            self.set(field, dimensions, hint)?;
        }
        Ok(())
    }

    /// Gives a field of the top level its values.
    pub fn set(&mut self, field: &Field, dimensions: Dimensions, hint: &Node) -> Result<(), Fault> {
        // What an earlier try at this line has left may no longer hold.
        self.domains[field.number..].fill(None);
        let (node, value) = self.field(field, dimensions, hint, None)?;
        self.draft[field.number] = node;
        self.instance.set(field, value);
        Ok(())
    }

    fn built(&mut self, field: &Field, code: Code) -> Result<Node, Fault> {
        let value = self.evaluate(code)?;
        Node::of_field(field, &value).ok_or_else(|| {
            let message =
                message!(input_bad_build, name = *field.name.text, value = value.described());
            Fault::error("bad-input", message).at(Part::Text(code.span))
        })
    }

    pub fn evaluate(&mut self, code: Code) -> Result<Value, Fault> {
        self.instance
            .evaluate(code, &self.members, self.meter, self.interrupt)
            .inspect_err(|_| self.failed = Some(code))
    }

    fn field(
        &mut self,
        field: &Field,
        dimensions: Dimensions,
        hint: &Node,
        taken: Option<&FxHashSet<Node>>,
    ) -> Result<(Node, Value), Fault> {
        let (mut nodes, mut values) = match &field.content {
            Content::Domain { code, .. } => self.values(field, *code, dimensions, hint, taken)?,
            Content::Members { .. } => self.records(field, dimensions, hint)?,
        };
        if field.sizes.is_empty() {
            return Ok((nodes.swap_remove(0), values.swap_remove(0)));
        }
        let list = List::taking(&mut values)?;
        let value = match dimensions.area {
            Some(area) => Grid::over(area, list).into(),
            None => list.into(),
        };
        Ok((Node::of_items(nodes, dimensions.width()), value))
    }

    pub fn dimensions(&mut self, field: &Field, hint: &Node) -> Result<Dimensions, Fault> {
        let on_field = |fault: Fault| fault.locate(|_| Some(Part::Text(field.span)));
        let dimensions = match &field.sizes[..] {
            [] => return Ok(Dimensions::of_list(1)),
            [lengths] if field.is_word => {
                let domain = self.domain(lengths.code)?;
                let shortest = domain.ends().map_or(0, |[shortest, _]| shortest);
                check_size(field, lengths.code, shortest, 1)?;
                Dimensions::of_list(self.supplier.length(field, &domain, hint)?)
            }
            [length] => Dimensions::of_list(self.size(field, length.code)?.len()),
            [rows, cols, ..] => {
                let (rows, cols) = (self.size(field, rows.code)?, self.size(field, cols.code)?);
                let count = rows.len().saturating_mul(cols.len());
                List::check_length(count).map_err(on_field)?;
                let area = Area::spanning(&[rows.into_value()?, cols.into_value()?], 0)
                    .map_err(on_field)?;
                Dimensions { count, area: Some(area) }
            }
        };
        List::check_length(dimensions.count).map_err(on_field).map(|()| dimensions)
    }

    /// A count from 1, or for a grid also the range of its rows or columns.
    fn size(&mut self, field: &Field, code: Code) -> Result<Range, Fault> {
        let (range, size) = match self.evaluate(code)? {
            Value::Range(range) if field.sizes.len() == 2 => (**range, range.len().min(1) as i64),
            count => {
                let count =
                    count.integer(0).map_err(|it| it.locate(|_| Some(Part::Text(code.span))))?;
                (Range::new(1, count, true), count)
            }
        };
        check_size(field, code, size, field.sizes.len() as i64 - 1).map(|()| range)
    }

    fn domain(&mut self, code: Code) -> Result<Domain, Fault> {
        Domain::new(self.evaluate(code)?, code.span).inspect_err(|_| self.failed = Some(code))
    }

    fn values(
        &mut self,
        field: &Field,
        code: Code,
        dimensions: Dimensions,
        hint: &Node,
        taken: Option<&FxHashSet<Node>>,
    ) -> Result<Items, Fault> {
        const STEPS_A_VALUE: u64 = 12;
        let (count, width) = (dimensions.count, dimensions.width());
        let domain = match self.domains[field.number].clone() {
            Some(known) if !code.takes_members => known,
            _ => Rc::new(self.domain(code)?),
        };
        self.domains[field.number] = Some(Rc::clone(&domain));
        let narrowed = self.supplier.narrowing(field).map(|code| self.domain(code)).transpose()?;
        let clauses = match S::ORIGIN {
            Origin::Draft => WithClauses::default(),
            Origin::Noted if !field.somes().is_empty() => WithClauses::default(),
            _ => WithClauses::of(field, &domain, dimensions, &mut |code| self.evaluate(code))?,
        };
        let (is_member, is_implied) = (self.depth > 0, self.is_implied);
        let request = Request {
            field,
            count,
            width,
            dimensions,
            domain: &domain,
            narrowed: narrowed.as_ref(),
            clauses: &clauses,
            hint,
            taken,
            members: &self.members,
            is_member,
            is_implied,
        };
        let mut nodes = self.supplier.values(request)?;
        let first = self.supplied;
        self.supplied += if is_implied { 0 } else { count };
        self.meter.steps += (STEPS_A_VALUE + domain.steps_to_search()) * count as u64;
        if S::ORIGIN == Origin::Drawn && field.orders.iter().any(|order| order.is_rising) {
            nodes.sort();
        }
        if S::ORIGIN != Origin::Draft {
            clauses.check(field, &nodes, first)?;
            field.orders.iter().try_for_each(|order| {
                clauses::check_order(field, order, nodes.iter().zip(first..))
            })?;
        }
        let values = nodes.iter().map(|node| domain.value(node)).collect::<Result<_, _>>()?;
        Ok((nodes, values))
    }

    fn records(
        &mut self,
        field: &Field,
        dimensions: Dimensions,
        hint: &Node,
    ) -> Result<Items, Fault> {
        const MOST_ATTEMPTS: usize = 60;
        let (count, width) = (dimensions.count, dimensions.width());
        if field.sees_earlier {
            self.instance.set(field, List::with_room(0)?.into());
        }
        if field.is_inline && count == 0 {
            self.supplier.skip_line();
        }
        let mut taken = vec![FxHashSet::default(); field.members().len()];
        let (mut records, mut whole) = (Vec::new(), FxHashSet::default());
        let must_differ = |member| field.orders.iter().any(|order| order.member == member);
        for position in 0..count {
            if field.takes_lines() && position % width.unwrap_or(1) == 0 {
                self.supplier.break_line(field, 1 + position / width.unwrap_or(1));
            }
            let (mut hint, mut attempts) = (hint_at(hint, field, width, position), 0);
            let (node, value, starts) = loop {
                let record = self.record(field, hint, |member| {
                    must_differ(Some(member)).then(|| &taken[member])
                });
                let is_refused = match &record {
                    Ok((node, ..)) => must_differ(None) && whole.contains(node),
                    Err(fault) => fault.code == BROKEN_GUARANTEE,
                };
                attempts += 1;
                self.supplier.note_attempts(if is_refused { attempts } else { 0 });
                if S::ORIGIN != Origin::Drawn || !is_refused || attempts == MOST_ATTEMPTS {
                    break record?;
                }
                (hint, self.failed) = (&Node::Hole, None);
            };
            for member in (0..taken.len()).filter(|&member| must_differ(Some(member))) {
                taken[member].insert(node.child(member).clone());
            }
            whole.extend(must_differ(None).then(|| node.clone()));
            if field.sees_earlier {
                arithmetic::push(self.instance.variable_mut(field), value.clone())?;
            }
            records.push((node, value, starts));
        }
        for order in field.orders.iter().filter(|it| S::ORIGIN == Origin::Drawn && it.is_rising) {
            records.sort_by(|(one, ..), (other, ..)| {
                key(one, order.member).cmp(key(other, order.member))
            });
        }
        for order in field.orders.iter().filter(|_| S::ORIGIN != Origin::Draft) {
            let keys = records.iter().map(|(node, _, starts)| {
                (key(node, order.member), starts[order.member.unwrap_or(0)])
            });
            clauses::check_order(field, order, keys)?;
        }
        Ok(records.into_iter().map(|(node, value, _)| (node, value)).collect())
    }

    /// Also gives how many values had been supplied before each of its fields.
    fn record<'t>(
        &mut self,
        field: &Field,
        hint: &Node,
        taken: impl Fn(usize) -> Option<&'t FxHashSet<Node>>,
    ) -> Result<(Node, Value, Vec<usize>), Fault> {
        let Content::Members { fields, shape, requirements } = &field.content else {
            unreachable!("only records come here")
        };
        let (outer, mut nodes, mut starts) = (self.members.len(), Vec::new(), Vec::new());
        self.depth += 1;
        let mut fill = || {
            for (position, member) in fields.iter().enumerate() {
                if position > 0 && fields[position - 1].takes_lines() {
                    self.supplier.break_line(member, 0);
                }
                starts.push(self.supplied);
                let taken = taken(position).filter(|_| member.sizes.is_empty());
                let dimensions = self.dimensions(member, hint.child(position))?;
                let (node, value) = self.field(member, dimensions, hint.child(position), taken)?;
                nodes.push(node);
                self.members.push(value);
            }
            self.supplier.puts_off(field, requirements, &self.members);
            requirements
                .iter()
                .filter(|_| S::ORIGIN != Origin::Draft)
                .filter(|code| S::ORIGIN != Origin::Noted || code.somes.is_empty())
                .try_for_each(|code| self.evaluate(*code).map(drop))
        };
        let filled = fill();
        self.depth -= 1;
        let mut values = self.members.split_off(outer);
        filled?;
        let value = match values.len() {
            1 => values.remove(0),
            _ => Record::new(Rc::clone(shape), List::taking(&mut values)?).into(),
        };
        Ok((Node::Row(nodes), value, starts))
    }
}

fn check_size(field: &Field, code: Code, size: i64, least: i64) -> Result<(), Fault> {
    if size >= least {
        return Ok(());
    }
    let message = message!(input_bad_size, name = *field.name.text, size, least);
    Err(Fault::error("bad-size", message)
        .label(Part::Text(code.span), message!(input_this_is, value = size)))
}

fn key(record: &Node, member: Option<usize>) -> &Node {
    member.map_or(record, |member| record.child(member))
}
