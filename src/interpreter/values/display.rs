//! How values print.

use std::fmt::{self, Write};

use super::Value;
use crate::english::shortened;

const PREVIEW_CHARACTERS: usize = 100;

impl Value {
    /// As `print` shows it.
    pub(super) fn write(&self, out: &mut impl Write) -> fmt::Result {
        match self {
            Value::Text(text) => out.write_str(text),
            other => other.write_literal(out),
        }
    }

    /// As a script would spell it, so a string has its quotes.
    fn write_literal(&self, out: &mut impl Write) -> fmt::Result {
        match self {
            Value::Nothing => Ok(()),
            Value::Integer(number) => out.write_str(itoa::Buffer::new().format(*number)),
            Value::Boolean(truth) => write!(out, "{truth}"),
            Value::Direction(direction) => out.write_str(direction.letter()),
            Value::Order(order) => out.write_str(order.letter()),
            Value::Text(text) => crate::syntax::write_string(text, out),
            Value::List(list) => {
                out.write_char('[')?;
                for (index, item) in list.iter().enumerate() {
                    out.write_str(if index == 0 { "" } else { ", " })?;
                    item.write_literal(out)?;
                }
                out.write_char(']')
            }
            Value::Record(record) => {
                for (index, (name, value)) in record.fields().iter().enumerate() {
                    write!(out, "{}{name}: ", if index == 0 { "{" } else { ", " })?;
                    value.write_literal(out)?;
                }
                out.write_char('}')
            }
        }
    }

    /// Its literal, cut to a length that suits a message.
    pub fn preview(&self) -> String {
        /// Stops the writing once it has enough.
        struct Start(String);
        impl Write for Start {
            fn write_str(&mut self, more: &str) -> fmt::Result {
                self.0.extend(more.chars().take(PREVIEW_CHARACTERS + 1));
                if self.0.chars().count() > PREVIEW_CHARACTERS { Err(fmt::Error) } else { Ok(()) }
            }
        }
        let mut start = Start(String::new());
        match self.write_literal(&mut start) {
            Ok(()) => start.0,
            Err(_) => shortened(&start.0, PREVIEW_CHARACTERS),
        }
    }
}
