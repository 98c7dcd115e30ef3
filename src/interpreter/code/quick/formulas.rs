//! Arithmetic on integers. An instruction may hand its result straight to the next one.

use super::operands::{LEFT, Operands, RIGHT, put_integer};
use super::{Done, Flow};
use crate::interpreter::values::arithmetic::product;

/// What an instruction does to its left operand.
#[derive(Clone, Copy)]
pub enum Formula {
    Plus,
    Minus,
    PlusLiteral,
    TimesLiteral,
    /// The literal is above 0, as is that of `ModuloLiteral`.
    OverLiteral,
    ModuloLiteral,
}

impl Formula {
    #[inline(always)]
    pub fn of<const S: u8>(self, it: &Operands<S>, left: i64) -> Option<i64> {
        let literal = it.quick.number;
        let unsigned = |divide: fn(u64, u64) -> Option<u64>| {
            Some(divide(left.try_into().ok()?, literal as u64)? as i64)
        };
        match self {
            Self::Plus => left.checked_add(it.integer(RIGHT)?),
            Self::Minus => left.checked_sub(it.integer(RIGHT)?),
            Self::PlusLiteral => left.checked_add(literal),
            Self::TimesLiteral => product(left, literal),
            Self::OverLiteral => unsigned(u64::checked_div),
            Self::ModuloLiteral => unsigned(u64::checked_rem),
        }
    }
}

#[inline(always)]
pub fn one<const S: u8>(it: &mut Operands<S>, formula: Formula) -> Done {
    put_integer(it, formula.of(it, it.integer(LEFT)?)?)
}

/// The first makes the left operand of the second.
#[inline(always)]
pub fn two(it: &mut Operands<0>, first: Formula, second: Formula) -> Done {
    let made = first.of(it, it.integer(LEFT)?)?;
    it.advance();
    put_integer(it, second.of(it, made)?).map(|_| Flow::Skip)
}

/// `number % literal == literal`
#[inline(always)]
pub fn has_remainder(it: &mut Operands<0>) -> Done {
    it.may_branch()?;
    let remainder = Formula::ModuloLiteral.of(it, it.integer(LEFT)?)?;
    Some(Flow::BranchAtNext { jumps: (remainder == it.next.number) == it.next.jumps_if })
}
