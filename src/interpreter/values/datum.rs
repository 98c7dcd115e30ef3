//! A value as plain data.

use super::Value;
use crate::engine::{Cell, Datum};

/// No game that is watched has more items in one place.
const MOST_ITEMS: usize = 2500;

impl Value {
    pub fn to_datum(&self) -> Datum {
        let all = |items: &[Value]| items.iter().take(MOST_ITEMS).map(Value::to_datum).collect();
        match self {
            Self::Nothing | Self::None | Self::Function(_) => Datum::Nothing,
            Self::Integer(number) => Datum::Number(*number),
            Self::Boolean(is_true) => Datum::Number(i64::from(*is_true)),
            Self::Direction(_) | Self::Order(_) | Self::Text(_) => Datum::Word(self.sketch()),
            Self::Cell(row, col) => Datum::Cell(Cell { row: (*row).into(), col: (*col).into() }),
            Self::Record(record) => {
                Datum::Parts(record.fields().map(|it| it.1.to_datum()).collect())
            }
            Self::Set(set) => Datum::Set(all(set.items())),
            Self::Map(map) => {
                let entries = map.iter().take(MOST_ITEMS);
                Datum::Map(entries.map(|(key, value)| (key.to_datum(), value.to_datum())).collect())
            }
            Self::Grid(grid) => {
                let cells = (0..).filter_map(|position| grid.area.cell(position).as_pair());
                let cells = cells.map(|(row, col)| Cell { row, col });
                let values: Vec<Datum> = all(grid.values());
                Datum::Grid(
                    values.into_iter().zip(cells).map(|(value, cell)| (cell, value)).collect(),
                )
            }
            Self::List(_) | Self::Tuple(_) | Self::Range(_) | Self::Cells(_) => {
                let items = self.sequence(0).into_iter().flat_map(|items| items.iter());
                let items = items.take(MOST_ITEMS).map(|item| item.to_datum()).collect();
                if matches!(self, Self::Tuple(_)) {
                    Datum::Parts(items)
                } else {
                    Datum::List(items)
                }
            }
        }
    }
}
