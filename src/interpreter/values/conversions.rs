//! Making values, and taking them as the types that code wants.
//!
//! `argument` says where the value was written, for the fault if it is of another type.

use std::rc::Rc;

use super::*;
use crate::engine::{Answer, Part};
use crate::message::{Argument, Message};
use crate::syntax::ast::Literal;

impl Value {
    pub fn text(text: &str) -> Result<Self, Fault> {
        let mut value = Text::default();
        value.push(text)?;
        Ok(value.into())
    }

    pub fn answer(answer: Answer) -> Result<Self, Fault> {
        match answer {
            Answer::Number(number) => Ok(Value::Integer(number)),
            other => Value::text(&other.to_string()),
        }
    }

    /// As the judge wants it: for a list, a line an item.
    pub fn to_answer(&self) -> Result<Answer, Fault> {
        let printed = |value: Value| Ok(value.printed()?.to_string());
        let lines = match self {
            Value::Integer(number) => return Ok(Answer::Number(*number)),
            Value::Text(text) => return Ok(Answer::Text(text.to_string())),
            list if list.of_type() == Type::List => {
                list.items(0)?.iter().map(printed).collect::<Result<_, Fault>>()?
            }
            other => vec![printed(other.clone())?],
        };
        Ok(Answer::Other { lines, literal: self.literal()? })
    }

    #[inline]
    pub fn of_pair((row, col): Pair) -> Result<Self, Fault> {
        Self::tuple(&mut [Value::Integer(row), Value::Integer(col)])
    }

    /// Takes the items out of the slice.
    #[inline]
    pub fn tuple(items: &mut [Value]) -> Result<Self, Fault> {
        match Self::as_cell(items) {
            Some(cell) => Ok(cell),
            None => Ok(Value::Tuple(List::shared(items)?)),
        }
    }

    #[inline]
    pub(super) fn as_cell(items: &[Value]) -> Option<Self> {
        let &[Value::Integer(row), Value::Integer(col)] = items else { return None };
        Some(Value::Cell(row.try_into().ok()?, col.try_into().ok()?))
    }

    /// For a label: `an integer, 3`.
    pub fn described(&self) -> Message {
        if let Value::None = self {
            return self.pointed_out();
        }
        message!(value_described, kind = self.type_name(), value = self.preview())
    }

    /// For a label: `this is 3`.
    pub fn pointed_out(&self) -> Message {
        message!(this_is, value = self.preview())
    }

    /// The error for this value standing where `wanted` must.
    #[cold]
    pub fn is_not(&self, wanted: impl Argument, argument: usize) -> Fault {
        Fault::error("wrong-type", message!(expected_but_found, wanted, found = self.type_name()))
            .label(Part::Argument(argument), self.pointed_out())
            .help(match self {
                Value::None => message!(none_help),
                _ => message!(wrong_type_help, wanted),
            })
    }

    /// The error for this item standing in an argument that must be `wanted`.
    #[cold]
    pub fn is_stray(&self, wanted: Message, argument: usize) -> Fault {
        let (found, value) = (self.type_name(), self.preview());
        Fault::error("wrong-type", message!(stray_item, wanted, found, value))
            .at(Part::Argument(argument))
    }

    #[inline]
    pub fn integer(&self, argument: usize) -> Result<i64, Fault> {
        match self {
            Value::Integer(number) => Ok(*number),
            other => Err(other.is_not(Type::Integer, argument)),
        }
    }

    #[inline(always)]
    pub fn condition(&self) -> Result<bool, Fault> {
        #[cold]
        fn refusal(value: &Value) -> Fault {
            value.is_not(Type::Boolean, 0).help(message!(condition_help))
        }
        if let Value::Boolean(truth) = self { Ok(*truth) } else { Err(refusal(self)) }
    }

    /// An integer that says how many.
    pub fn count(&self, argument: usize) -> Result<u64, Fault> {
        let number = self.integer(argument)?;
        u64::try_from(number).map_err(|_| {
            Fault::error("negative", message!(negative_count, number))
                .label(Part::Argument(argument), message!(below_zero_label))
        })
    }

    pub fn string(&self, argument: usize) -> Result<&str, Fault> {
        match self {
            Value::Text(text) => Ok(text),
            other => Err(other.is_not(Type::Text, argument)),
        }
    }

    /// A tuple of two integers.
    #[inline]
    pub fn as_pair(&self) -> Option<Pair> {
        match self {
            &Value::Cell(row, col) => Some((row.into(), col.into())),
            Value::Tuple(items) => match items[..] {
                [Value::Integer(row), Value::Integer(col)] => Some((row, col)),
                _ => None,
            },
            _ => None,
        }
    }

    #[inline]
    pub fn cell(&self, argument: usize) -> Result<Pair, Fault> {
        self.as_pair()
            .ok_or_else(|| self.is_not(message!(type_cell), argument).help(message!(cell_help)))
    }

    pub fn grid(&self, argument: usize) -> Result<&Grid, Fault> {
        match self {
            Value::Grid(grid) => Ok(grid),
            other => Err(other.is_not(Type::Grid, argument).help(message!(grid_help))),
        }
    }

    /// A grid's cells, or those that `cells` gave.
    pub fn area(&self, argument: usize) -> Result<Area, Fault> {
        match self {
            Value::Cells(area) => Ok(***area),
            other => Ok(other.grid(argument)?.area),
        }
    }
}

impl From<Literal> for Value {
    fn from(literal: Literal) -> Self {
        match literal {
            Literal::Integer(number) => Value::Integer(number),
            Literal::Boolean(truth) => Value::Boolean(truth),
            Literal::Direction(direction) => Value::Direction(direction.into()),
            Literal::Order(order) => Value::Order(order),
        }
    }
}

macro_rules! from_heap_types {
    ($($name:ident),*) => {$(
        impl From<$name> for Value {
            fn from(value: $name) -> Self {
                Value::$name(Rc::new(value))
            }
        }
    )*};
}

from_heap_types!(Text, List, Record, Map, Set, Grid, Function);
