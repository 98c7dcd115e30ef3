//! A part of a game's state as plain data, to which a solution's variables are compared.

use super::Cell;
use crate::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Nothing,
    Number(i64),
    /// A direction or a tile, for which each solution has a number of its own.
    Word(String),
    Cell(Cell),
    /// Of a tuple or a record.
    Parts(Vec<Datum>),
    List(Vec<Datum>),
    Set(Vec<Datum>),
    Map(Vec<(Datum, Datum)>),
    Grid(Vec<(Cell, Datum)>),
}

/// An observation's words, and its value.
pub type Observed = (Message, Datum);
