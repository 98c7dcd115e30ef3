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

/// The message is moved out of the cell, which spares a copy where messages are made by the million.
impl Argument for std::cell::Cell<Message> {
    fn to_argument(&self) -> Message {
        self.take()
    }
}
