use std::cell::RefCell;
use std::fmt;
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::{Charge, Sequence, Value};
use crate::engine::{Fault, Part};
use crate::limits;

const STRIDE: usize = 32;

/// A string that keeps within the limits as it grows.
#[derive(Default)]
pub struct Text {
    characters: String,
    /// How many characters there are.
    length: usize,
    /// Where every `STRIDE`th character starts, as far as anyone has asked. ASCII needs none.
    landmarks: RefCell<Vec<u32>>,
    charge: Charge,
}

impl Text {
    pub fn copy(&self) -> Result<Self, Fault> {
        let mut copy = Self::default();
        copy.push(self)?;
        Ok(copy)
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The characters at these positions, which it has.
    pub fn slice(&self, positions: Range<usize>) -> &str {
        &self.characters[self.offset(positions.start)..self.offset(positions.end)]
    }

    /// The character at a position that it has, as a string.
    pub fn character(&self, position: usize) -> Result<Value, Fault> {
        let rest = &self.characters[self.offset(position)..];
        Value::text(&rest[..rest.ceil_char_boundary(1)])
    }

    fn offset(&self, position: usize) -> usize {
        if self.length == self.characters.len() {
            return position;
        }
        let skip = |from: usize, count| {
            let found = self.characters[from..].char_indices().nth(count);
            found.map_or(self.characters.len(), |(offset, _)| from + offset)
        };
        let mut landmarks = self.landmarks.borrow_mut();
        while landmarks.len() <= position / STRIDE {
            let next = landmarks.last().map_or(0, |&last| skip(last as usize, STRIDE));
            landmarks.push(next as u32);
        }
        skip(landmarks[position / STRIDE] as usize, position % STRIDE)
    }

    /// Each as a string.
    pub fn characters(&self) -> impl Iterator<Item = Result<Value, Fault>> {
        self.characters.chars().map(|character| Value::text(character.encode_utf8(&mut [0; 4])))
    }

    /// The values as they print, with a separator between them.
    pub fn joined(values: Sequence, separator: &str) -> Result<Self, Fault> {
        let mut text = Self::default();
        text.push("")?;
        for (index, value) in values.iter().enumerate() {
            text.push(if index == 0 { "" } else { separator })?;
            text.push_value(&value)?;
        }
        Ok(text)
    }

    /// Joins the parts of an interpolation, growing the first in place if nothing else holds it.
    pub fn interpolated(parts: &mut [Value]) -> Result<Value, Fault> {
        if let [Value::Text(first), rest @ ..] = parts
            && let Some(text) = Rc::get_mut(first)
        {
            rest.iter().try_for_each(|part| text.push_value(part))?;
            return Ok(std::mem::take(&mut parts[0]));
        }
        Ok(Self::joined(Sequence::Stored(parts), "")?.into())
    }

    pub fn push(&mut self, more: &str) -> Result<(), Fault> {
        let length = self.characters.len() + more.len();
        if length > limits::STRING_BYTES {
            return Err(too_long());
        }
        if length >= self.characters.capacity() {
            let capacity =
                length.max(2 * self.characters.capacity()).clamp(16, limits::STRING_BYTES);
            self.charge.cover(capacity)?;
            self.characters.reserve_exact(capacity - self.characters.len());
        }
        self.characters.push_str(more);
        self.length += more.chars().count();
        Ok(())
    }

    pub fn push_value(&mut self, value: &Value) -> Result<(), Fault> {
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

#[cold]
fn too_long() -> Fault {
    let limit = limits::in_mib(limits::STRING_BYTES);
    Fault::error("value-too-large", message!(string_too_long, limit)).at(Part::Whole)
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.characters
    }
}
