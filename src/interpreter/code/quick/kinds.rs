//! The table of handlers. Each kind has a lean one for each way in which its operands may lie, and
//! one full one.

use super::formulas::{self, Formula};
use super::operands::ANY;
use super::{Handler, Quick, Rest, Sprint, branches, calls, data, handle, stop};
use crate::interpreter::values::Value;
use crate::syntax::ast::Operator::{Add, Divide, Multiply, Remainder, Subtract};

/// How many operands may be statics. Any further one lies in the frame.
pub const MOST_STATICS: usize = 3;

/// One number for each lean handler. A chain of tests on it becomes one jump through a table.
#[inline(always)]
fn number(kind: Kind, statics: u8) -> usize {
    (kind as usize) << MOST_STATICS | usize::from(statics)
}

/// Has a copy of the code for each value that `Quick::statics` can have with so many bits.
macro_rules! for_statics {
    (0, $($rest:tt)*) => { for_statics!([0], $($rest)*) };
    (1, $($rest:tt)*) => { for_statics!([0 1], $($rest)*) };
    (2, $($rest:tt)*) => { for_statics!([0 1 2 3], $($rest)*) };
    (3, $($rest:tt)*) => { for_statics!([0 1 2 3 4 5 6 7], $($rest)*) };
    ([$($value:literal)*], |$statics:ident| $code:expr) => {
        $({
            const $statics: u8 = $value;
            $code
        })*
    };
}

/// A row has a kind, how many of its first operands may be statics, and its work.
macro_rules! kinds {
    (|$it:ident| $($kind:ident($bits:tt) => $work:expr,)*) => {
        #[derive(Clone, Copy)]
        pub enum Kind {
            $($kind,)*
            /// Its handlers are not in the table.
            Other,
            /// It is always left to the machine.
            Plain,
        }

        impl Kind {
            pub fn full_handler(self) -> Handler {
                match self {
                    $(Self::$kind => |frame, code, sprint| {
                        handle::<ANY>(frame, code, sprint, #[inline(always)] |$it| $work)
                    },)*
                    Self::Other | Self::Plain => stop,
                }
            }

            pub fn lean_handler(self, statics: u8) -> Option<Handler> {
                let wanted = number(self, statics);
                $(for_statics!($bits, |S| if wanted == number(Self::$kind, S) {
                    return Some(|frame, code, sprint| {
                        handle::<S>(frame, code, sprint, #[inline(always)] |$it| $work)
                    });
                });)*
                None
            }
        }

        /// Does what the first instruction's lean handler does, without a call if it can.
        #[inline(always)]
        pub fn perform<'c>(frame: &mut [Value], code: &'c [Quick], sprint: &mut Sprint<'_, 'c>) -> Rest {
            let [quick, _, ..] = code else { return stop(frame, code, sprint) };
            let wanted = number(quick.kind, quick.statics);
            $(for_statics!($bits, |S| if wanted == number(Kind::$kind, S) {
                return handle::<S>(frame, code, sprint, #[inline(always)] |$it| $work);
            });)*
            (quick.lean)(frame, code, sprint)
        }
    };
}

kinds! { |it|
    Load(1) => data::load(it),
    Copy(2) => data::copy(it),
    Plus(3) => data::calculate(it, Add),
    Minus(3) => data::calculate(it, Subtract),
    Times(3) => data::calculate(it, Multiply),
    Over(3) => data::calculate(it, Divide),
    Modulo(3) => data::calculate(it, Remainder),
    PlusLiteral(2) => formulas::one(it, Formula::PlusLiteral),
    TimesLiteral(2) => data::multiply_by_literal(it),
    OverLiteral(2) => formulas::one(it, Formula::OverLiteral),
    ModuloLiteral(2) => formulas::one(it, Formula::ModuloLiteral),
    Negate(2) => data::negate(it),
    MakeCell(3) => data::make_cell(it),
    Index(3) => data::index(it),
    IndexTwice(3) => data::index_twice(it),
    IndexByCell(3) => data::index_by_cell(it),
    Length(2) => data::length(it),
    Row(2) => data::axis(it, |(row, _)| row),
    Col(2) => data::axis(it, |(_, col)| col),
    Field(2) => data::field(it),
    Unpack(1) => data::unpack(it),
    Push(2) => data::push(it),
    PushAt(2) => data::push_at(it),
    Take(2) => data::take_item(it),
    SetItem(3) => data::set_item(it),
    Assign(2) => data::assign(it),
    Increase(2) => data::update(it, Add),
    Decrease(2) => data::update(it, Subtract),
    Clear(0) => data::clear(it),
    CheckDeclared(1) => data::check_declared(it),
    StartRange(0) => branches::start_range(it),
    Return(1) => calls::give_back(it),
    Jump(0) => branches::jump(it),

    Test(1) => it.branch(branches::test),
    IsIn(2) => it.branch(branches::is_in),
    IsEmpty(1) => it.branch(branches::is_empty),
    Equal(2) => it.branch(branches::equality),
    Less(2) => it.branch(#[inline(always)] |it| branches::order(it, i64::lt)),
    AtMost(2) => it.branch(#[inline(always)] |it| branches::order(it, i64::le)),
    EqualToLiteral(1) => it.branch(#[inline(always)] |it| branches::compare_to_literal(it, i64::eq)),
    LessThanLiteral(1) => it.branch(#[inline(always)] |it| branches::compare_to_literal(it, i64::lt)),
    AtMostLiteral(1) => it.branch(#[inline(always)] |it| branches::compare_to_literal(it, i64::le)),
    NextNumber(0) => it.branch(branches::next_number),
    NextItem(0) => it.branch(branches::next_item),
}
