//! A script's values. Lists and strings are shared until one holder changes them.

mod display;
mod list;
mod memory;
pub mod operators;
mod record;
mod text;

use std::rc::Rc;

pub use list::List;
pub use memory::{Charge, bytes_in_use};
pub use record::{FIELD_NAMES, Record};
pub use text::Text;

use crate::engine::{Answer, Direction, Fault, Part};
use crate::games::robots::Order;
use crate::syntax::ast::Literal;

// A whole word for the tag puts every payload in the second word, so values move in two aligned halves.
#[repr(u64)]
#[derive(Clone, Debug, Default)]
pub enum Value {
    /// What a function without `return` gives, and a variable before its `let`. No expression
    /// ever has it as its value.
    #[default]
    Nothing,
    Integer(i64),
    Boolean(bool),
    Direction(Direction),
    Order(Order),
    Text(Rc<Text>),
    List(Rc<List>),
    Record(Rc<Record>),
}

impl Value {
    pub fn text(text: &str) -> Result<Self, Fault> {
        let mut value = Text::default();
        value.push(text)?;
        Ok(value.into())
    }

    pub fn answer(answer: Answer) -> Result<Self, Fault> {
        match answer {
            Answer::Number(number) => Ok(Value::Integer(number)),
            Answer::Text(text) => Value::text(&text),
        }
    }

    /// Whether dropping it has anything to do.
    #[inline]
    pub fn is_on_heap(&self) -> bool {
        matches!(self, Value::Text(_) | Value::List(_) | Value::Record(_))
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Value::Nothing => "nothing",
            Value::Integer(_) => "an integer",
            Value::Boolean(_) => "a boolean",
            Value::Direction(_) => "a direction",
            Value::Order(_) => "an order",
            Value::Text(_) => "a string",
            Value::List(_) => "a list",
            Value::Record(_) => "a record",
        }
    }

    /// For a label: `an integer, 3`.
    pub fn described(&self) -> String {
        format!("{}, {}", self.type_name(), self.preview())
    }

    /// The error for this value standing, as the argument with this index, where `wanted` must.
    #[cold]
    pub fn is_not(&self, wanted: &str, argument: usize) -> Fault {
        Fault::error("wrong-type", format!("expected {wanted}, found {}", self.type_name()))
            .label(Part::Argument(argument), format!("this is {}", self.preview()))
            .help(format!("put {wanted} here"))
    }

    #[inline]
    pub fn integer(&self, argument: usize) -> Result<i64, Fault> {
        match self {
            Value::Integer(number) => Ok(*number),
            other => Err(other.is_not("an integer", argument)),
        }
    }

    #[inline(always)]
    pub fn condition(&self) -> Result<bool, Fault> {
        #[cold]
        fn refusal(value: &Value) -> Fault {
            value
                .is_not("a boolean", 0)
                .help("a condition is `true` or `false`: compare, as in `x != 0` or `len(xs) > 0`")
        }
        if let Value::Boolean(truth) = self { Ok(*truth) } else { Err(refusal(self)) }
    }

    /// An integer that says how many.
    pub fn count(&self, argument: usize) -> Result<u64, Fault> {
        let number = self.integer(argument)?;
        u64::try_from(number).map_err(|_| {
            Fault::error("negative", format!("a count cannot be {number}"))
                .label(Part::Argument(argument), "less than 0")
                .help("give 0 or more")
        })
    }

    pub fn string(&self, argument: usize) -> Result<&str, Fault> {
        match self {
            Value::Text(text) => Ok(text),
            other => Err(other.is_not("a string", argument)),
        }
    }

    #[inline]
    pub fn list(&self, argument: usize) -> Result<&List, Fault> {
        match self {
            Value::List(list) => Ok(list),
            other => Err(other.is_not("a list", argument)),
        }
    }

    /// The list to change in place, copied first if anything else holds it.
    #[inline]
    pub fn list_mut(&mut self, argument: usize) -> Result<&mut List, Fault> {
        match self {
            Value::List(list) => memory::unshared(list, List::copy),
            other => Err(other.is_not("a list", argument)),
        }
    }
}

impl From<Literal> for Value {
    fn from(literal: Literal) -> Self {
        match literal {
            Literal::Integer(number) => Value::Integer(number),
            Literal::Boolean(truth) => Value::Boolean(truth),
            Literal::Direction(direction) => Value::Direction(direction),
            Literal::Order(order) => Value::Order(order),
        }
    }
}

impl From<List> for Value {
    fn from(list: List) -> Self {
        Value::List(Rc::new(list))
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        Value::Text(Rc::new(text))
    }
}
