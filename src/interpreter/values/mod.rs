//! A script's values. Whatever is on the heap is shared until one holder changes it.
//!
//! Every container keeps its items in a [`List`], which alone accounts for size and depth.

pub mod arithmetic;
pub mod compare;
mod conversions;
mod copies;
mod datum;
mod difference;
mod display;
mod function;
mod grid;
pub mod key;
mod list;
mod map;
mod memory;
pub mod paths;
mod range;
mod record;
mod sequence;
mod set;
mod text;

use std::rc::Rc;

pub(crate) use copies::{with_copy, with_plain_copy};
pub use difference::difference;
pub use function::{Callee, Function, Prototype};
pub use grid::Grid;
pub use list::List;
pub use list::keeping_spares;
pub use map::Map;
pub use memory::{Charge, Charged, bytes_in_use, go_through, take_steps};
pub use range::{Area, Range};
pub use record::{Record, Shape};
pub use sequence::Sequence;
pub use set::Set;
pub use text::Text;

use crate::engine::{Compass, Fault};
use crate::games::robots::Order;
use crate::message::{Argument, Message};

/// A row and a column.
pub type Pair = (i64, i64);

// A whole word for the tag puts every payload in the second word, so values move in two aligned halves.
#[repr(u64)]
#[derive(Clone, Default)]
pub enum Value {
    /// What a function without a value gives, and a variable before its `let`. No expression
    /// ever has it as its value.
    #[default]
    Nothing,
    /// What a script calls `none`.
    None,
    Integer(i64),
    Boolean(bool),
    Direction(Compass),
    Order(Order),
    /// Every tuple of two integers that fit here has this form.
    Cell(i32, i32),
    Text(Rc<Text>),
    List(Rc<List>),
    Tuple(Rc<List>),
    Record(Rc<Record>),
    Map(Rc<Map>),
    Set(Rc<Set>),
    Grid(Rc<Grid>),
    /// A list of integers that is not built.
    Range(Rc<Charged<Range>>),
    /// A list of cells that is not built.
    Cells(Rc<Charged<Area>>),
    Function(Rc<Function>),
}

/// A value's type as a script sees it, whatever its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Nothing,
    None,
    Integer,
    Boolean,
    Direction,
    Order,
    Text,
    List,
    Tuple,
    Record,
    Map,
    Set,
    Grid,
    Function,
}

impl Argument for Type {
    fn to_argument(&self) -> Message {
        match self {
            Type::Nothing => message!(type_nothing),
            Type::None => message!(type_none),
            Type::Integer => message!(type_integer),
            Type::Boolean => message!(type_boolean),
            Type::Direction => message!(type_direction),
            Type::Order => message!(type_order),
            Type::Text => message!(type_string),
            Type::List => message!(type_list),
            Type::Tuple => message!(type_tuple),
            Type::Record => message!(type_record),
            Type::Map => message!(type_map),
            Type::Set => message!(type_set),
            Type::Grid => message!(type_grid),
            Type::Function => message!(type_function),
        }
    }
}

impl Value {
    /// Whether dropping it has anything to do.
    #[inline]
    pub fn is_on_heap(&self) -> bool {
        use Value::*;
        !matches!(
            self,
            Nothing | None | Integer(_) | Boolean(_) | Direction(_) | Order(_) | Cell(..)
        )
    }

    /// Clones it, with no call for an integer or a cell.
    #[inline(always)]
    pub fn share(&self) -> Self {
        match *self {
            Value::Integer(number) => Value::Integer(number),
            Value::Cell(row, col) => Value::Cell(row, col),
            _ => self.clone(),
        }
    }

    /// Drops it, with no call if that has nothing to do.
    #[inline(always)]
    pub fn discard(self) {
        if !self.is_on_heap() {
            std::mem::forget(self);
        }
    }

    #[inline]
    pub fn of_type(&self) -> Type {
        match self {
            Value::Nothing => Type::Nothing,
            Value::None => Type::None,
            Value::Integer(_) => Type::Integer,
            Value::Boolean(_) => Type::Boolean,
            Value::Direction(_) => Type::Direction,
            Value::Order(_) => Type::Order,
            Value::Text(_) => Type::Text,
            Value::List(_) | Value::Range(_) | Value::Cells(_) => Type::List,
            Value::Cell(..) | Value::Tuple(_) => Type::Tuple,
            Value::Record(_) => Type::Record,
            Value::Map(_) => Type::Map,
            Value::Set(_) => Type::Set,
            Value::Grid(_) => Type::Grid,
            Value::Function(_) => Type::Function,
        }
    }

    /// Whether it is a list or a set, as opposed to one thing or a tuple.
    pub fn is_collection(&self) -> bool {
        matches!(self.of_type(), Type::List | Type::Set)
    }

    /// A function means something only to the code that made it.
    pub fn holds_function(&self) -> bool {
        let items = self.storage().filter(|items| items.has_held_heap);
        matches!(self, Value::Function(_))
            || items.is_some_and(|items| items.iter().any(Value::holds_function))
    }

    /// As its type's, but for a cell and a range, which have names of their own.
    pub fn type_name(&self) -> Message {
        match self {
            Value::Cell(..) => message!(type_cell),
            Value::Range(_) => message!(type_range),
            other => other.of_type().to_argument(),
        }
    }

    /// The values that it holds.
    #[inline]
    fn storage(&self) -> Option<&List> {
        match self {
            Value::List(list) | Value::Tuple(list) => Some(list),
            Value::Record(record) => Some(&record.values),
            Value::Map(map) => Some(&map.entries),
            Value::Set(set) => Some(&set.items),
            Value::Grid(grid) => Some(&grid.items),
            Value::Function(function) => Some(&function.captured),
            _ => None,
        }
    }

    /// The same to change in place, copied first if anything else holds it. A range becomes a list.
    #[inline]
    fn storage_mut(&mut self) -> Result<&mut List, Fault> {
        if matches!(self, Value::Range(_) | Value::Cells(_)) {
            *self = self.sequence(0)?.to_list()?.into();
        }
        Ok(match self {
            Value::List(list) | Value::Tuple(list) => memory::unshared(list, List::copy)?,
            Value::Record(record) => &mut memory::unshared(record, Record::copy)?.values,
            Value::Map(map) => &mut memory::unshared(map, Map::copy)?.entries,
            Value::Grid(grid) => &mut memory::unshared(grid, Grid::copy)?.items,
            other => return Err(other.is_not(Type::List, 0)),
        })
    }

    /// A list to change in place.
    pub fn list_mut(&mut self) -> Result<&mut List, Fault> {
        if self.of_type() == Type::List {
            self.storage_mut()
        } else {
            Err(self.is_not(Type::List, 0))
        }
    }

    /// A map to change in place.
    pub fn map_mut(&mut self) -> Result<&mut Map, Fault> {
        match self {
            Value::Map(map) => memory::unshared(map, Map::copy),
            other => Err(other.is_not(Type::Map, 0)),
        }
    }

    /// Whether changing it would copy it.
    fn is_shared(&self) -> bool {
        let holders = match self {
            Value::List(list) | Value::Tuple(list) => Rc::strong_count(list),
            Value::Record(record) => Rc::strong_count(record),
            Value::Map(map) => Rc::strong_count(map),
            Value::Grid(grid) => Rc::strong_count(grid),
            _ => return true,
        };
        holders > 1
    }
}
