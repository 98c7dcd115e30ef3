use std::fmt;
use std::ops::Deref;

use super::{Charge, Value};
use crate::engine::{Fault, Part};
use crate::limits;

/// A string that keeps within the limits as it grows.
#[derive(Debug, Default)]
pub struct Text {
    characters: String,
    charge: Charge,
}

impl Text {
    pub fn copy(&self) -> Result<Self, Fault> {
        let mut copy = Self::default();
        copy.push(self)?;
        Ok(copy)
    }

    /// The values as they print, with a separator between them.
    pub fn joined(values: &[Value], separator: &str) -> Result<Self, Fault> {
        let mut text = Self::default();
        for (index, value) in values.iter().enumerate() {
            text.push(if index == 0 { "" } else { separator })?;
            text.push_value(value)?;
        }
        Ok(text)
    }

    pub fn push(&mut self, more: &str) -> Result<(), Fault> {
        let length = self.characters.len() + more.len();
        if length > limits::STRING_BYTES {
            let limit = limits::in_mib(limits::STRING_BYTES);
            return Err(Fault::error(
                "value-too-large",
                format!("a string cannot be longer than {limit}"),
            )
            .label(Part::Whole, "this would be longer")
            .help("look for a string that keeps growing, or print it in parts"));
        }
        if length >= self.characters.capacity() {
            let capacity =
                length.max(2 * self.characters.capacity()).clamp(16, limits::STRING_BYTES);
            self.charge.cover(capacity)?;
            self.characters.reserve_exact(capacity - self.characters.len());
        }
        self.characters.push_str(more);
        Ok(())
    }

    fn push_value(&mut self, value: &Value) -> Result<(), Fault> {
        /// Carries the fault past `fmt::Error`, which has no room for it.
        struct Writer<'t>(&'t mut Text, Result<(), Fault>);
        impl fmt::Write for Writer<'_> {
            fn write_str(&mut self, more: &str) -> fmt::Result {
                self.1 = self.0.push(more);
                self.1.as_ref().copied().map_err(|_| fmt::Error)
            }
        }
        let mut writer = Writer(self, Ok(()));
        value.write(&mut writer).or(writer.1)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.characters
    }
}
