//! Meets a `require` by construction, as soon as its names exist.
//!
//! Most guarantees forbid something, so a part of a legal list or grid is legal too. A list then
//! grows item by item, and a grid is copied onto a blank one piece by piece. Where that fails the
//! line is left as it was drawn, and the `require` refuses it in its own place.

use std::collections::VecDeque;
use std::mem::replace;
use std::rc::Rc;

use super::Node;
use super::clauses::{Dimensions, is_unmet};
use super::generator::{Generator, Strategy};
use super::walk::Walk;
use crate::engine::Fault;
use crate::interpreter::problem::schema::{Code, Field};
use crate::interpreter::values::Value;

/// How often one item is drawn again, and how often a line of single values.
const ITEM_RETRIES: usize = 60;
const LINE_RETRIES: usize = 12;
/// What mending one line may take.
const MOST_STEPS: u64 = 5_000_000;
/// After so many failures, a line's guarantees are taken to be of another kind.
const MOST_FAILURES: u8 = 2;

type Drawing<'w, 'd> = Walk<'w, Generator<'d>>;

/// A line that has been drawn, and that breaks one of its guards.
struct Mending<'m, 'w, 'd> {
    walk: &'m mut Drawing<'w, 'd>,
    guards: &'m [Code],
    /// The generator's `room` before the line was drawn.
    room: usize,
    last_step: u64,
}

pub fn draw_line(walk: &mut Drawing, number: usize, hints: &[Node]) -> Result<(), Fault> {
    let (book, room) = (Rc::clone(walk.instance.book()), walk.supplier.room);
    walk.line(number, hints)?;
    let guards = &book.schema.guards[number];
    if guards.is_empty() || !walk.supplier.mends || walk.supplier.failures[number] == MOST_FAILURES
    {
        return Ok(());
    }
    // These tries say nothing of how near the case comes to meeting a `require`.
    let (probes, last_step) = (walk.meter.probes.take(), walk.meter.steps + MOST_STEPS);
    let mut mending = Mending { walk, guards, room, last_step };
    let outcome = match mending.holds() {
        Ok(false) => mending.mend(number, book.schema.lines[number].fields()),
        other => Ok(other.is_ok()),
    };
    (walk.meter.probes, walk.failed) = (probes, None);
    walk.done
        .extend(guards.iter().map(|code| code.function).filter(|_| matches!(outcome, Ok(true))));
    outcome.map(drop)
}

impl Mending<'_, '_, '_> {
    fn holds(&mut self) -> Result<bool, Fault> {
        met(self.guards.iter().try_for_each(|guard| self.walk.evaluate(*guard).map(drop)))
    }

    fn has_steps(&self) -> bool {
        self.walk.meter.steps < self.last_step
    }

    fn mend(&mut self, number: usize, fields: &[Field]) -> Result<bool, Fault> {
        let drawn = self.walk.draft.clone();
        let is_mended = match fields.last().filter(|field| !field.sizes.is_empty()) {
            Some(word) if word.is_word => self.draw_again(number),
            Some(list) if list.sizes.len() == 1 && list.once.is_empty() && list.pins.is_empty() => {
                self.grow(list)
            }
            Some(field) => self.copy_by_pieces(field),
            None => self.draw_again(number),
        };
        self.walk.supplier.retries = 0;
        if is_mended.is_ok_and(|is_mended| is_mended) {
            return Ok(true);
        }
        self.walk.supplier.failures[number] += u8::from(self.walk.supplier.shortened.is_none());
        self.walk.supplier.room = self.room;
        self.walk.line(number, &drawn).map(|()| false)
    }

    fn draw_again(&mut self, number: usize) -> Result<bool, Fault> {
        for retries in 1..=LINE_RETRIES {
            (self.walk.supplier.retries, self.walk.supplier.room) = (retries, self.room);
            if met(self.walk.line(number, &[]))? && self.holds()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Gives the field these items, and draws those that are holes.
    fn fill(
        &mut self,
        field: &Field,
        dimensions: Dimensions,
        items: Vec<Node>,
    ) -> Result<bool, Fault> {
        self.walk.supplier.room = self.room;
        met(self.walk.set(field, dimensions, &Node::of_items(items, dimensions.width())))
    }

    fn items(&mut self, field: &Field) -> Vec<Node> {
        self.walk.draft[field.number]
            .items_mut(field)
            .into_iter()
            .map(|item| item.clone())
            .collect()
    }

    /// Items that fit are added by ever more at once, so a long list is not checked for each.
    fn grow(&mut self, list: &Field) -> Result<bool, Fault> {
        let (drawn, mut kept) = (self.items(list), Vec::new());
        let (mut stride, mut retries) = (1, 0);
        while kept.len() < drawn.len() && retries <= ITEM_RETRIES && self.has_steps() {
            let length = drawn.len().min(kept.len() + stride);
            let added = if retries == 0 { &drawn[kept.len()..length] } else { &[Node::Hole] };
            self.walk.supplier.retries = retries;
            if self.fill(list, Dimensions::of_list(length), [&kept, added].concat())?
                && self.holds_of_part(list, length)?
            {
                (kept, stride, retries) =
                    (self.items(list), if retries == 0 { 2 * stride } else { 1 }, 0);
            } else if stride > 1 {
                stride /= 2;
            } else {
                retries += 1;
            }
        }
        if let Some(count) = list.sizes[0].field.filter(|_| (1..drawn.len()).contains(&kept.len()))
        {
            let mut shortened = self.walk.draft.clone();
            (shortened[count], shortened[list.number]) =
                (Node::Integer(kept.len() as i64), Node::Row(kept));
            self.walk.supplier.shortened = Some(shortened);
            return Ok(false);
        }
        Ok(!kept.is_empty() && kept.len() == drawn.len())
    }

    /// A guard that goes by the list's count has a fault on a part of it, unless that is lowered too.
    fn holds_of_part(&mut self, list: &Field, length: usize) -> Result<bool, Fault> {
        self.holds().or_else(|fault| {
            let book = Rc::clone(self.walk.instance.book());
            let count =
                list.sizes[0].field.and_then(|number| book.schema.owner(number)).ok_or(fault)?;
            let whole =
                replace(self.walk.instance.variable_mut(count), Value::Integer(length as i64));
            let holds = self.holds();
            self.walk.instance.set(count, whole);
            holds
        })
    }

    /// A piece that breaks a guard is halved, and the largest pieces go first.
    fn copy_by_pieces(&mut self, field: &Field) -> Result<bool, Fault> {
        let (drawn, whole) = (self.items(field), self.walk.draft[field.number].clone());
        let dimensions = self.walk.dimensions(field, &whole)?;
        let strategy = replace(&mut self.walk.supplier.strategy, Strategy::Plain);
        let is_blank = self.fill(field, dimensions, vec![Node::Hole; drawn.len()]);
        self.walk.supplier.strategy = strategy;
        if !is_blank? || !self.holds()? {
            return Ok(false);
        }
        let (mut kept, mut pieces) =
            (self.items(field), VecDeque::from_iter(std::iter::once(0..drawn.len())));
        while let Some(piece) = pieces.pop_front().filter(|_| self.has_steps()) {
            let mut items = kept.clone();
            items[piece.clone()].clone_from_slice(&drawn[piece.clone()]);
            if items == kept {
                continue;
            } else if self.fill(field, dimensions, items)? && self.holds()? {
                kept = self.items(field);
            } else if piece.len() > 1 {
                let middle = piece.start.midpoint(piece.end);
                pieces.extend([piece.start..middle, middle..piece.end]);
            }
        }
        Ok(self.fill(field, dimensions, kept)? && self.holds()?)
    }
}

/// False for a fault that only says that the values do not fit together.
fn met(outcome: Result<(), Fault>) -> Result<bool, Fault> {
    outcome.map(|()| true).or_else(|fault| if is_unmet(&fault) { Ok(false) } else { Err(fault) })
}
