//! The cells of a picture that is drawn anew after each move, as what changed. `page/sketch.js`
//! reads them.
//!
//! A change is a text, packed against the numbers that its own cell had: those mostly change by
//! little. A negative number before it says how many cells were passed over. The cells go row by
//! row, first those of the window and then those of each further panel.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::rc::Rc;

use serde_json::{Value, json};

use super::packing::Stream;
use crate::engine::{Canvas, Cell, Figure, Ink, Look, Spot, Stroke};
use crate::message::{Locale, Message};
use crate::view::window::Window;

/// These start each stroke of a cell, and then each mark.
const STROKE: char = '\u{1e}';
const MARK: char = '\u{1f}';
/// Stands between the English and the Korean of a mark, if they differ.
const KOREAN: char = '\u{1d}';

pub struct Spots {
    pub changes: Stream,
    /// Each that any frame uses.
    inks: Vec<Rc<Ink>>,
    shown: Rc<Canvas>,
    /// For each cell.
    numbers: Vec<Vec<i64>>,
    /// One for each panel.
    windows: Vec<Window>,
}

fn spots_of(canvas: &Canvas, panel: usize) -> &BTreeMap<Cell, Spot> {
    canvas.panels.get(panel).map_or(const { &BTreeMap::new() }, |panel| &panel.spots)
}

impl Spots {
    pub fn new(window: &Window, canvas: Option<&Canvas>) -> Self {
        let panels = canvas.iter().flat_map(|canvas| canvas.panels.iter().skip(1));
        let mut windows = vec![window.clone()];
        windows.extend(panels.map(|panel| Window::whole(&panel.layout)));
        Self {
            changes: Stream::default(),
            inks: Vec::new(),
            shown: Rc::default(),
            numbers: windows.iter().flat_map(Window::cells).map(|_| Vec::new()).collect(),
            windows,
        }
    }

    /// Gives how many cells have changed.
    pub fn add(&mut self, canvas: Rc<Canvas>) -> usize {
        let before = std::mem::replace(&mut self.shown, Rc::clone(&canvas));
        let (mut start, mut next, mut count, mut text) = (0, 0, 0, String::new());
        for (panel, window) in self.windows.clone().iter().enumerate() {
            let [mut old, mut new] =
                [&before, &canvas].map(|it| spots_of(it, panel).iter().peekable());
            while let Some(cell) = old.peek().into_iter().chain(new.peek()).map(|it| *it.0).min() {
                let [was, is] = [&mut old, &mut new]
                    .map(|spots| spots.next_if(|it| *it.0 == cell).map_or(Spot::BLANK, |it| it.1));
                if is == was || !window.contains(cell) {
                    continue;
                }
                let position = start + position_in(window, cell);
                if position > next {
                    self.changes.write(next as i64 - position as i64);
                }
                self.spell(is, &mut text);
                self.changes.write_text(&text, |_| &mut self.numbers[position]);
                (next, count) = (position + 1, count + 1);
            }
            start += window.rows.clone().count() * window.cols.clone().count();
        }
        count
    }

    fn spell(&mut self, Spot { tint, marks, strokes, is_touched }: &Spot, text: &mut String) {
        text.clear();
        text.extend(is_touched.then_some('*'));
        tint.iter().for_each(|ink| self.spell_ink(ink, text));
        for Stroke { ink, step: (down, right) } in strokes {
            text.push(STROKE);
            self.spell_ink(ink, text);
            write!(text, " {down} {right}").expect("a string takes any text");
        }
        for mark in marks {
            text.push(MARK);
            *text += &mark.written(Locale::English);
            if let Message::Translated(_) = mark.text {
                text.push(KOREAN);
                *text += &mark.written(Locale::Korean);
            }
        }
    }

    /// Its index is written in letters, `a` to `z` for its digits in base 26, so that it is a part
    /// of the pattern and takes no room in each change.
    fn spell_ink(&mut self, ink: &Rc<Ink>, text: &mut String) {
        let index = self.inks.iter().position(|known| known == ink).unwrap_or_else(|| {
            self.inks.push(Rc::clone(ink));
            self.inks.len() - 1
        });
        let start = text.len();
        for rest in std::iter::successors(Some(index), |rest| Some(rest / 26).filter(|&it| it > 0))
        {
            text.insert(start, char::from(b'a' + (rest % 26) as u8));
        }
    }

    pub fn to_json(&self) -> Value {
        let looks = self.inks.iter().map(|ink| {
            let Ink { figure, look: Look { symbol, paint, .. }, meaning } = &**ink;
            let figure = match figure {
                Figure::Tint => "tint",
                Figure::Arrow => "arrow",
                Figure::Fence => "fence",
            };
            json!({ "symbol": symbol, "name": meaning, "paint": paint.word(), "figure": figure })
        });
        json!({ "looks": Value::from_iter(looks), "changes": self.changes.to_json() })
    }
}

fn position_in(Window { rows, cols }: &Window, Cell { row, col }: Cell) -> usize {
    ((row - rows.start()) * (cols.end() - cols.start() + 1) + (col - cols.start())) as usize
}
