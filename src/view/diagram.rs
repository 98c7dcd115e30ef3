//! A window of cells as lines of text, in a frame, with its rulers and its fences.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::Viewport;
use super::window::Window;
use crate::engine::{Axes, Cell, Layout, Ruler};
use crate::message::Locale;

pub const NARROWEST_CELL: usize = 3;

/// The lines that tell fences apart. Each is by the bits of its arms: up, down, left and right.
const LINES: [&str; 3] = [" │││─┘┐┤─└┌├─┴┬┼", " ┃┃┃━┛┓┫━┗┏┣━┻┳╋", " ║║║═╝╗╣═╚╔╠═╩╦╬"];
const UPRIGHT: usize = 0b0011;
const LEVEL: usize = 0b1100;

/// The first, the second and the third kind of fence.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line(pub usize);

impl Line {
    fn with_arms(self, arms: usize) -> char {
        LINES[self.0 % LINES.len()].chars().nth(arms).expect("there are four arms")
    }

    /// For a key.
    pub fn corners(self) -> String {
        String::from_iter([0b1010, 0b0110].map(|arms| self.with_arms(arms)))
    }
}

/// What a diagram shows.
pub trait Subject {
    fn text(&self, cell: Cell) -> String;
    fn style(&self, cell: Cell) -> Style;
    /// What pads the text of a cell.
    fn filler(&self, cell: Cell) -> char;
    /// Between a cell and the one a step further.
    fn fence(&self, cell: Cell, step: (i64, i64)) -> Option<Line>;
}

pub struct Diagram<'d> {
    subject: &'d dyn Subject,
    layout: Layout,
    rulers: &'d [Ruler; 2],
    pub window: Window,
    /// Of each column. That includes a space which parts it from its left neighbour.
    widths: Vec<usize>,
    gutter: usize,
    /// Whether there is room for fences between the cells.
    is_spaced: bool,
}

impl<'d> Diagram<'d> {
    pub fn new(
        subject: &'d dyn Subject,
        layout: Layout,
        rulers: &'d [Ruler; 2],
        window: Window,
        locale: Locale,
    ) -> Self {
        let width = |col: i64| {
            let cells = window.rows.clone().map(|row| subject.text(Cell { row, col }).width());
            let label = locale.say(rulers[1].label(col, layout.first.col)).width();
            cells.fold(label, usize::max).max(NARROWEST_CELL - 1) + 1
        };
        let labels = window
            .rows
            .clone()
            .map(|row| locale.say(rulers[0].label(row, layout.first.row)).width());
        let (widths, gutter) =
            (window.cols.clone().map(width).collect(), labels.max().unwrap_or(0));
        let mut diagram =
            Self { subject, layout, rulers, window, widths, gutter, is_spaced: false };
        let is_fenced =
            |cell| diagram.fence(cell, (0, 1)).or(diagram.fence(cell, (1, 0))).is_some();
        let is_spaced = diagram.window.cells().any(is_fenced);
        diagram.is_spaced = is_spaced;
        diagram
    }

    /// In characters.
    pub fn width(&self) -> usize {
        self.gutter + 3 + self.inner_width()
    }

    /// The lines inside the frame.
    pub fn height(&self) -> usize {
        let rows = self.window.rows.clone().count();
        if self.is_spaced { 2 * rows - 1 } else { rows }
    }

    fn inner_width(&self) -> usize {
        let gaps = if self.is_spaced { 2 * (self.widths.len() - 1) } else { 0 };
        self.widths.iter().sum::<usize>() + gaps + 1
    }

    /// The frame stands for any fence at the window's side.
    fn fence(&self, cell: Cell, step: (i64, i64)) -> Option<Line> {
        self.window.contains(cell.moved(step)).then(|| self.subject.fence(cell, step))?
    }

    /// Each column's part of a line, and after each but the last what lies between two.
    fn across(&self, part: impl Fn(i64, usize) -> String, gap: impl Fn(i64) -> String) -> String {
        let mut line = String::new();
        for (col, &width) in self.window.cols.clone().zip(&self.widths) {
            line += &part(col, width);
            if self.is_spaced && col < *self.window.cols.end() {
                line += &gap(col);
            }
        }
        line
    }

    pub fn lines(&self, viewport: Viewport) -> Vec<String> {
        let (Self { gutter, rulers, layout, .. }, rule) = (self, "─".repeat(self.inner_width()));
        let locale = viewport.locale;
        let dim = |text: &str| viewport.styled(Style::new().dimmed(), text);
        let framed = |label: &str, inside: String| {
            let label = " ".repeat(gutter - label.width()) + label;
            format!("{}{inside}{}", dim(&format!("{label} │")), dim("│"))
        };
        let mut lines = Vec::new();
        for row in self.window.rows.clone() {
            lines.push(framed(
                &locale.say(rulers[0].label(row, layout.first.row)),
                self.row(row, viewport),
            ));
            if self.is_spaced && row < *self.window.rows.end() {
                lines.push(framed("", self.fences_below(row)));
            }
        }
        if layout.axes == Axes::Cartesian {
            lines.reverse();
        }
        lines.insert(0, dim(&format!("{:gutter$} ┌{rule}┐", "")));
        lines.push(dim(&format!("{:gutter$} └{rule}┘", "")));

        let label =
            |col, width| centred(&locale.say(rulers[1].label(col, layout.first.col)), width, ' ');
        let labels = self.across(label, |_| "  ".to_owned());
        let labels = dim(&format!("{:gutter$}  {}", "", labels.trim_end()));
        match layout.axes {
            _ if rulers[1].is_hidden => {}
            Axes::Cartesian => lines.push(labels),
            Axes::Matrix => lines.insert(0, labels),
        }
        lines
    }

    fn row(&self, row: i64, viewport: Viewport) -> String {
        let cell = |col, width| {
            let (subject, cell) = (self.subject, Cell { row, col });
            let text = centred(&subject.text(cell), width, subject.filler(cell));
            viewport.styled(subject.style(cell), &text)
        };
        let fence = |col| self.fence(Cell { row, col }, (0, 1));
        let gap = |col| format!(" {}", fence(col).map_or(' ', |line| line.with_arms(UPRIGHT)));
        self.across(cell, gap) + " "
    }

    fn fences_below(&self, row: i64) -> String {
        let below = |col| self.fence(Cell { row, col }, (1, 0));
        let level = |col| below(col).map_or(' ', |line| line.with_arms(LEVEL)).to_string();
        let corner = |col| {
            let beside = |row| self.fence(Cell { row, col }, (0, 1));
            let arms = [beside(row), beside(row + 1), below(col), below(col + 1)];
            let bits = (0..4).filter(|&arm| arms[arm].is_some()).map(|arm| 1 << arm).sum();
            let line = arms.into_iter().flatten().max().unwrap_or(Line(0));
            format!("{}{}", level(col), line.with_arms(bits))
        };
        self.across(|col, width| level(col).repeat(width), corner) + &level(*self.window.cols.end())
    }
}

/// The text in the middle of `width` characters, of which the first is always filler.
fn centred(text: &str, width: usize, fill: char) -> String {
    let spare = width - text.width();
    let before = (spare - 1) / 2 + 1;
    let filler = |count| std::iter::repeat_n(fill, count);
    filler(before).chain(text.chars()).chain(filler(spare - before)).collect()
}
