use std::rc::Rc;

use super::{Charge, Value};
use crate::engine::{Axes, Cell, Direction, Fault, Part};
use crate::english::choices;

/// The fields of every kind of record.
pub const FIELD_NAMES: [&str; 5] = ["x", "y", "row", "col", "dir"];

/// Where a robot, a piece or the ball is, and its heading.
#[derive(Debug)]
pub struct Record {
    pub(super) contents: (Axes, Cell, Direction),
    _charge: Charge,
}

impl Record {
    pub fn value(axes: Axes, cell: Cell, heading: Direction) -> Result<Value, Fault> {
        let mut charge = Charge::default();
        charge.cover(0)?;
        Ok(Value::Record(Rc::new(Self { contents: (axes, cell, heading), _charge: charge })))
    }

    pub(super) fn fields(&self) -> [(&'static str, Value); 3] {
        let (axes, cell, heading) = self.contents;
        let (row, col) = (Value::Integer(cell.row), Value::Integer(cell.col));
        let dir = ("dir", Value::Direction(heading));
        match axes {
            Axes::Cartesian => [("x", col), ("y", row), dir],
            Axes::Matrix => [("row", row), ("col", col), dir],
        }
    }

    /// The field that a second argument names.
    pub fn field(&self, wanted: &str) -> Result<Value, Fault> {
        let found = self.fields().into_iter().find(|(name, _)| *name == wanted);
        found.map(|(_, value)| value).ok_or_else(|| {
            Fault::error("unknown-field", format!("this record has no field `{wanted}`"))
                .label(Part::Argument(1), "not one of its fields")
                .help(format!("choose from {}", choices(self.fields().map(|(name, _)| name))))
        })
    }
}
