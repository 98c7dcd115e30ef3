use std::cell::Cell;

use super::Message;

/// What can fill a hole of a message.
pub trait Argument {
    fn to_argument(&self) -> Message;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_argument(&self) -> Message {
        T::to_argument(self)
    }
}

macro_rules! arguments {
    ($($kind:ty),+ => |$value:ident| $message:expr) => {$(
        impl Argument for $kind {
            fn to_argument(&self) -> Message {
                let $value = self;
                $message
            }
        }
    )+};
}

arguments!(Message => |message| message.clone());
arguments!(str, String, char, bool => |text| Message::Verbatim(text.to_string()));
arguments!(u8, u32, u64, usize, i32, i64, i128 => |number| Message::Number(*number as _));

struct Moved(Cell<Message>);

impl Argument for Moved {
    fn to_argument(&self) -> Message {
        self.0.take()
    }
}

impl Message {
    /// As an argument that is not copied, for where messages are made by the million.
    pub fn moved(self) -> impl Argument {
        Moved(Cell::new(self))
    }
}
