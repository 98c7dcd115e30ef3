//! Reading, changing and removing the part of a value that a path such as `xs[i].at` leads to.

pub mod direct;
mod places;

use std::mem::take;

use places::{Place, locate};
pub use places::{nothing_to_choose_from, unknown_field};

use super::arithmetic::offset;
use super::memory::unshared;
use super::{Area, Grid, List, Map, Range, Sequence, Type, Value, key};
use crate::engine::{Fault, Part};

#[derive(Clone, Copy)]
pub enum Step<'s> {
    Field(&'s str),
    Index(&'s Value),
    First,
    Last,
    Row(&'s Value),
    Column(&'s Value),
}

/// A step as it is known before its index is.
#[derive(Clone)]
pub enum Leg {
    Field(Box<str>),
    Index,
    First,
    Last,
    Row,
    Column,
}

pub type Route = [Leg];

/// In its faults, argument 1 is what is assigned. From `holder` on come each holder and its step.
#[derive(Clone, Copy)]
pub struct Path<'p> {
    route: &'p Route,
    indices: &'p [Value],
    holder: usize,
}

type Edit<'e> = dyn FnMut(&mut Value) -> Result<(), Fault> + 'e;

/// In its faults the holder is argument 0, and the step argument 1.
#[inline]
pub fn read(holder: Value, step: Step) -> Result<Value, Fault> {
    match (locate(&holder, step)?, holder) {
        // `xs = xs[1..]` costs only what it drops.
        (Place::Slice(kept), mut list @ Value::List(_)) if !list.is_shared() => {
            list.storage_mut()?.keep(kept);
            Ok(list)
        }
        (place, holder) => copy_out(&holder, &place),
    }
}

#[inline]
fn copy_out(holder: &Value, place: &Place) -> Result<Value, Fault> {
    Ok(match (place, holder) {
        (&Place::Item(at), Value::Text(text)) => text.character(at)?,
        (&Place::Item(at), _) => match (holder.storage(), offset(holder)) {
            (Some(items), _) => items[at].clone(),
            (None, Some(pair)) => Sequence::Pair(pair).at(at),
            (None, None) => holder.sequence(0)?.at(at),
        },
        (Place::Slice(kept), Value::Text(text)) => Value::text(text.slice(kept.clone()))?,
        (Place::Slice(kept), Value::Range(range)) if !kept.is_empty() => {
            let number = |position: usize| range.start.wrapping_add(position as i64);
            let last = number(kept.end - usize::from(range.inclusive));
            Range::new(number(kept.start), last, range.inclusive).into_value()?
        }
        (Place::Slice(kept), _) => {
            let items = holder.sequence(0)?;
            List::of(kept.clone().map(|at| items.at(at)))?.into()
        }
        (Place::Part(window), _) => holder.grid(0)?.part(window)?.into(),
        (Place::Line(window), _) => holder.grid(0)?.part(window)?.items.into(),
    })
}

impl<'p> Path<'p> {
    pub fn new(route: &'p Route, indices: &'p [Value]) -> Self {
        Self { route, indices, holder: 2 }
    }

    #[inline]
    fn split(&self) -> Option<(Step<'p>, Self)> {
        let (first, route) = self.route.split_first()?;
        let (step, indices) = match first {
            Leg::Field(name) => (Step::Field(name), self.indices),
            Leg::Index => (Step::Index(&self.indices[0]), &self.indices[1..]),
            Leg::First => (Step::First, self.indices),
            Leg::Last => (Step::Last, self.indices),
            Leg::Row => (Step::Row(&self.indices[0]), &self.indices[1..]),
            Leg::Column => (Step::Column(&self.indices[0]), &self.indices[1..]),
        };
        Some((step, Self { route, indices, holder: self.holder + 2 }))
    }

    /// Points a fault about the first step at where that was written.
    #[cold]
    fn blame(&self, fault: Fault) -> Fault {
        fault.locate(|part| match part {
            Part::Argument(offset) => Some(Part::Argument(self.holder + offset)),
            other => Some(other),
        })
    }

    pub fn assign(&self, root: &mut Value, mut value: Value) -> Result<(), Fault> {
        self.descend(root, 1, &mut |last, holder| match (last.split(), holder) {
            (Some((Step::Index(key), _)), Value::Map(map)) => {
                key::check(key, last.holder + 1)?;
                unshared(map, Map::copy)?.insert(key, take(&mut value))
            }
            (_, holder) => last.change(holder, &mut |place| {
                *place = take(&mut value);
                Ok(())
            }),
        })
    }

    /// Changes what is there already.
    pub fn change(&self, root: &mut Value, edit: &mut Edit) -> Result<(), Fault> {
        self.descend(root, 0, &mut |_, place| edit(place))
    }

    /// Removes an item, a slice or a key, and gives it.
    pub fn remove(&self, root: &mut Value) -> Result<Value, Fault> {
        let mut taken = Value::Nothing;
        self.descend(root, 1, &mut |last, holder| {
            let (step, _) = last.split().expect("one step is left");
            taken = remove(holder, step).map_err(|fault| last.blame(fault))?;
            Ok(())
        })?;
        Ok(taken)
    }

    /// Lets go of a value that is about to be replaced, so that a reader of it may be its one
    /// holder. Does nothing where that would take a copy, or fail.
    pub fn release(&self, root: &mut Value) -> Result<(), Fault> {
        let (mut path, mut holder) = (*self, &*root);
        while let Some((step, rest)) = path.split() {
            match (locate(holder, step), holder.storage()) {
                (Ok(Place::Item(at)), Some(items)) if !holder.is_shared() => {
                    (path, holder) = (rest, &items[at]);
                }
                _ => return Ok(()),
            }
        }
        if holder.is_on_heap() { self.assign(root, Value::Boolean(false)) } else { Ok(()) }
    }

    /// Follows all but the last `left` steps, and lets `edit` change what is there.
    fn descend(
        &self,
        holder: &mut Value,
        left: usize,
        edit: &mut dyn FnMut(&Self, &mut Value) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Some((step, rest)) = self.split().filter(|_| self.route.len() > left) else {
            return edit(self, holder);
        };
        if matches!(holder, Value::Text(_) | Value::Direction(_)) {
            return Err(self.blame(unchangeable(holder)));
        }
        match locate(holder, step).map_err(|fault| self.blame(fault))? {
            Place::Item(at) => update_item(holder, at, |item| rest.descend(item, left, edit)),
            place => {
                let mut part = copy_out(holder, &place)?;
                rest.descend(&mut part, left, edit)?;
                put_back(holder, place, &part)
            }
        }
    }
}

#[inline]
fn update_item(
    holder: &mut Value,
    position: usize,
    change: impl FnOnce(&mut Value) -> Result<(), Fault>,
) -> Result<(), Fault> {
    if let Value::Cell(row, col) = *holder {
        let mut items = [row, col].map(|number| Value::Integer(number.into()));
        change(&mut items[position])?;
        *holder = Value::tuple(&mut items)?;
        return Ok(());
    }
    holder.storage_mut()?.update(position, change)?;
    if let Value::Tuple(items) = holder
        && let Some(cell) = Value::as_cell(items)
    {
        *holder = cell;
    }
    Ok(())
}

fn put_back(holder: &mut Value, place: Place, part: &Value) -> Result<(), Fault> {
    match (place, holder) {
        (Place::Part(window), Value::Grid(grid)) => {
            let part = part.grid(1)?;
            let wanted = Area { height: window.rows.len(), width: window.cols.len(), ..part.area };
            if part.area != wanted {
                return Err(Fault::error("bad-size", message!(part_size))
                    .label(Part::Argument(1), part.area.pointed_out())
                    .label(Part::Argument(0), wanted.pointed_out()));
            }
            unshared(grid, Grid::copy)?.paste(&window, part)
        }
        (Place::Line(window), Value::Grid(grid)) => {
            let (items, wanted) = (part.sequence(1)?, window.rows.len() * window.cols.len());
            if items.len() != wanted {
                let message = message!(line_length, wanted, length = items.len());
                return Err(
                    Fault::error("bad-size", message).label(Part::Argument(1), part.pointed_out())
                );
            }
            unshared(grid, Grid::copy)?
                .paste(&window, &Grid::new(window.cols.len(), items.to_list()?))
        }
        (Place::Slice(replaced), list) => {
            list.storage_mut()?.splice(replaced, &part.sequence(1)?.to_list()?)
        }
        _ => unreachable!("an item is changed where it lies"),
    }
}

fn remove(holder: &mut Value, step: Step) -> Result<Value, Fault> {
    if !matches!(holder.of_type(), Type::List | Type::Map) {
        let help = message!(take_help);
        return Err(holder.is_not(message!(type_list_or_map), 0).help(help));
    }
    match (locate(holder, step)?, holder) {
        (Place::Item(at), Value::Map(map)) => unshared(map, Map::copy)?.remove(at),
        (Place::Item(at), list) => Ok(list.storage_mut()?.remove(at)),
        (place, list) => {
            let taken = copy_out(list, &place)?;
            put_back(list, place, &List::with_room(0)?.into())?;
            Ok(taken)
        }
    }
}

#[cold]
fn unchangeable(holder: &Value) -> Fault {
    let help = match holder {
        Value::Text(_) => message!(string_part_help),
        _ => message!(direction_part_help),
    };
    Fault::error("read-only", message!(unchangeable_part, kind = holder.type_name()))
        .label(Part::Argument(0), holder.pointed_out())
        .help(help)
}
