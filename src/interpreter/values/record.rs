use std::rc::Rc;

use super::{List, Value};
use crate::engine::{Axes, Cell, Direction, Fault};

/// The names of a record's fields, which all the records of one literal share.
pub type Shape = Rc<[Box<str>]>;

pub struct Record {
    pub(super) shape: Shape,
    pub(super) values: List,
}

impl Record {
    pub fn new(shape: Shape, values: List) -> Self {
        Self { shape, values }
    }

    /// Where a robot, a piece or the ball is, and its heading.
    pub fn of_actor(axes: Axes, cell: Cell, heading: Direction) -> Result<Value, Fault> {
        thread_local! {
            static SHAPES: [Shape; 2] = [Axes::Cartesian, Axes::Matrix]
                .map(|axes| Record::actor_fields(axes).map(Box::from).into());
        }
        let (shape, place) = SHAPES.with(|[cartesian, matrix]| match axes {
            Axes::Cartesian => (cartesian.clone(), [cell.col, cell.row]),
            Axes::Matrix => (matrix.clone(), [cell.row, cell.col]),
        });
        let [first, second] = place.map(Value::Integer);
        Ok(Self::new(shape, List::taking(&mut [first, second, Value::Direction(heading.into())])?)
            .into())
    }

    pub fn actor_fields(axes: Axes) -> [&'static str; 3] {
        match axes {
            Axes::Cartesian => ["x", "y", "dir"],
            Axes::Matrix => ["row", "col", "dir"],
        }
    }

    pub fn copy(&self) -> Result<Self, Fault> {
        Ok(Self::new(self.shape.clone(), self.values.copy()?))
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.shape.iter().map(|name| &**name).zip(self.values.iter())
    }

    #[inline]
    pub(super) fn position(&self, name: &str) -> Option<usize> {
        // Names are short, so a call to compare them costs more than comparing.
        self.shape.iter().position(|own| own.len() == name.len() && own.bytes().eq(name.bytes()))
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(self.position(name)?)
    }
}
