//! A message as a standard error, so that it can pass through `io::Error` and through clap.

use std::error::Error;
use std::{fmt, io};

use super::Message;

#[derive(Debug)]
pub struct MessageError {
    pub message: Message,
    /// What to do about it.
    pub tip: Option<Message>,
}

impl From<Message> for MessageError {
    fn from(message: Message) -> Self {
        Self { message, tip: None }
    }
}

impl fmt::Display for MessageError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message.english())
    }
}

impl Error for MessageError {}

impl From<Message> for io::Error {
    fn from(message: Message) -> Self {
        Self::other(MessageError::from(message))
    }
}

/// The message that it was made from, or else the system's own words.
impl From<&io::Error> for Message {
    fn from(error: &io::Error) -> Self {
        let carried = error.get_ref().and_then(|inner| inner.downcast_ref::<MessageError>());
        carried.map_or_else(|| Self::Verbatim(error.to_string()), |it| it.message.clone())
    }
}
