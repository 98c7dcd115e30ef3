//! The cells of a picture that is drawn anew after each move, as what changed. `page/spots.js` shows them.

use std::rc::Rc;

use serde_json::{Value, json};

use super::packing::Packer;
use crate::engine::{Canvas, Cell, Look, Mark};
use crate::view::window::Window;

pub struct Spots {
    pub changes: Packer,
    /// Every look that any frame uses, with its meaning.
    key: Vec<(Look, String)>,
    shown: Rc<Canvas>,
}

impl Spots {
    pub fn new() -> Self {
        Self { changes: Packer::default(), key: Vec::new(), shown: Rc::new(Canvas::blank()) }
    }

    /// Gives how many cells have changed.
    pub fn add(&mut self, canvas: Rc<Canvas>, window: &Window) -> usize {
        let (before, mut count) = (std::mem::replace(&mut self.shown, Rc::clone(&canvas)), 0);
        let gone = before.spots.keys().filter(|cell| !canvas.spots.contains_key(cell));
        for &cell in canvas.spots.keys().chain(gone).filter(|cell| window.contains(**cell)) {
            let (tint, own_marks) = (canvas.tint(cell), marks(&canvas, cell));
            if (tint, own_marks) != (before.tint(cell), marks(&before, cell)) {
                let tint = tint.map(|tint| self.index_of(tint));
                let written = Value::from_iter(own_marks.iter().map(Mark::written));
                self.changes.push(&json!([cell.row, cell.col, tint, written]).to_string());
                count += 1;
            }
        }
        count
    }

    fn index_of(&mut self, tint: &(Look, String)) -> usize {
        self.key.iter().position(|known| known == tint).unwrap_or_else(|| {
            self.key.push(tint.clone());
            self.key.len() - 1
        })
    }

    pub fn to_json(&self) -> Value {
        let look = |(look, meaning): &(Look, String)| json!({ "symbol": look.symbol, "name": meaning, "paint": look.name });
        json!({ "looks": Value::from_iter(self.key.iter().map(look)), "changes": self.changes.to_json() })
    }
}

fn marks(canvas: &Canvas, cell: Cell) -> &[Mark] {
    canvas.spots.get(&cell).map_or(&[], |spot| &spot.marks)
}
