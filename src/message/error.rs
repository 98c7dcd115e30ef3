//! A message that travels in an `io::Error`.

use std::error::Error;
use std::{fmt, io};

use super::Message;

#[derive(Debug)]
struct Carried(Message);

impl fmt::Display for Carried {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.english())
    }
}

impl Error for Carried {}

impl From<Message> for io::Error {
    fn from(message: Message) -> Self {
        Self::other(Carried(message))
    }
}

/// The message that it was made from, or else the system's own words.
impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Self {
        let carried = error.get_ref().and_then(|inner| inner.downcast_ref());
        carried.map_or_else(|| Self::Verbatim(error.to_string()), |Carried(it)| it.clone())
    }
}
