//! A world as text. Colour only repeats what the symbols say.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::observations::observation_lines;
use super::window::{Window, focus};
use crate::engine::{Axes, Cell, Layout, Look, Mark, Paint, Playback};
use crate::message::Message;

/// The room that a picture may take, in characters.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub columns: usize,
    pub lines: usize,
    pub colour: bool,
}

/// Off a terminal the size is fixed, so that saved output is the same everywhere.
impl Default for Viewport {
    fn default() -> Self {
        Self { columns: 120, lines: 58, colour: false }
    }
}

impl Viewport {
    /// The text in a style, if there is colour.
    pub fn styled(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

/// The lines that the title, axis, frame and notes take, and a prompt with the last move.
const MARGIN_LINES: usize = 8;
const NARROWEST_CELL: usize = 3;
/// A taller stack is drawn by its ends, and listed in full below the grid.
const TALLEST_DRAWN: usize = 4;
const ALERT: &str = "!";
/// By the bits of `Scene::trail`.
const TRAIL: [&str; 4] = ["", "─", "│", "┼"];

/// With its observations below it.
pub fn picture(world: &dyn Playback, viewport: Viewport) -> String {
    picture_showing(world, viewport, None) + &observation_lines(&world.observations())
}

/// Of a world that does not fit, the part around `cell`, or else around the last move.
pub fn picture_showing(world: &dyn Playback, viewport: Viewport, cell: Option<Cell>) -> String {
    let layout = world.layout();
    if world.canvas().is_some_and(|canvas| canvas.layout.is_none()) {
        let (moves, status) = (world.moves(), world.status());
        let title = message!(picture_title_alone, world = world.kind(), moves, status);
        return Message::joined([title].into_iter().chain(mistake_notice(world)), "\n").to_string();
    }
    let focus = cell.unwrap_or_else(|| focus(world));
    let height = viewport.lines.saturating_sub(MARGIN_LINES).max(5) as i64;
    let mut width = (viewport.columns / NARROWEST_CELL) as i64;
    let scene = Scene::new(world, &Window::around(focus, height, width, &layout), viewport);
    loop {
        let window = Window::around(focus, height, width, &layout);
        let widths = scene.column_widths(&window);
        let columns = scene.gutter(&window) + widths.iter().sum::<usize>() + 4;
        if widths.len() == 1 || columns <= viewport.columns {
            return scene.draw(&window, &widths);
        }
        width = widths.len() as i64 - 1;
    }
}

struct Scene<'w> {
    world: &'w dyn Playback,
    layout: Layout,
    viewport: Viewport,
    /// What stands on each cell, bottom first.
    stacks: BTreeMap<Cell, Vec<String>>,
    /// What stands beyond the sides, as a mistake can make it.
    strays: Vec<(Cell, String)>,
    /// Bit 0 for a pass along the row, bit 1 for one along the column.
    trail: BTreeMap<Cell, usize>,
    last_move: Option<Cell>,
}

impl<'w> Scene<'w> {
    fn new(world: &'w dyn Playback, window: &Window, viewport: Viewport) -> Self {
        let (layout, mut stacks, mut strays) =
            (world.layout(), BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for (cell, mark) in marks(world, |cell| window.contains(cell) || !layout.contains(cell)) {
            match layout.contains(cell) {
                true => stacks.entry(cell).or_default().push(mark.written()),
                false => strays.push((cell, mark.written())),
            }
        }
        let mut trail = BTreeMap::new();
        world.trail(&mut |cell, heading| {
            if window.contains(cell) {
                *trail.entry(cell).or_default() |= 1 << usize::from(heading.is_vertical());
            }
        });
        let last_move = world.last_account().and_then(|account| account.focus);
        Self { world, layout, viewport, stacks, strays, trail, last_move }
    }

    fn text(&self, cell: Cell) -> String {
        let look = self.world.look(cell);
        let is_plain = look.paint == Paint::Plain;
        let text = match (self.stacks.get(&cell), self.trail.get(&cell)) {
            (Some(stack), _) if is_plain && stack.len() == 1 => stack[0].clone(),
            (Some(stack), _) => {
                let tile = if is_plain { "" } else { look.symbol };
                format!("{tile}[{}]", stack_text(stack, TALLEST_DRAWN))
            }
            (None, Some(&passes)) if is_plain => TRAIL[passes].to_owned(),
            (None, _) => look.symbol.to_owned(),
        };
        if self.world.alert() == Some(cell) { text + ALERT } else { text }
    }

    fn style(&self, cell: Cell) -> Style {
        let is_occupied = self.stacks.contains_key(&cell);
        let style = match self.world.look(cell).paint {
            _ if self.world.alert() == Some(cell) => AnsiColor::Black.on(AnsiColor::BrightYellow),
            Paint::Red => AnsiColor::BrightWhite.on(AnsiColor::Red),
            Paint::Blue => AnsiColor::BrightWhite.on(AnsiColor::Blue),
            Paint::Orange => AnsiColor::Black.on(Ansi256Color(208)),
            Paint::Yellow => AnsiColor::Black.on(AnsiColor::BrightYellow),
            Paint::Green => AnsiColor::Black.on(AnsiColor::Green),
            Paint::Purple => AnsiColor::BrightWhite.on(AnsiColor::Magenta),
            Paint::Grey | Paint::Black => Style::new(),
            _ if is_occupied => AnsiColor::Green.on_default(),
            Paint::Portal => AnsiColor::Magenta.on_default().bold(),
            Paint::Pit => AnsiColor::Red.on_default().bold(),
            Paint::Solid => Style::new(),
            Paint::Plain if self.trail.contains_key(&cell) => AnsiColor::Yellow.on_default(),
            Paint::Plain => Style::new().dimmed(),
        };
        let style = if is_occupied { style.bold() } else { style };
        if self.last_move == Some(cell) { style.underline() } else { style }
    }

    /// Each includes a space that parts the cell from its left neighbour.
    fn column_widths(&self, window: &Window) -> Vec<usize> {
        let width = |col: i64| {
            let cells = window.rows.clone().map(|row| self.text(Cell { row, col }).width());
            cells.fold(col.to_string().len(), usize::max).max(NARROWEST_CELL - 1) + 1
        };
        window.cols.clone().map(width).collect()
    }

    fn gutter(&self, window: &Window) -> usize {
        window.rows.start().to_string().len().max(window.rows.end().to_string().len())
    }

    fn draw(&self, window: &Window, widths: &[usize]) -> String {
        let (world, Layout { width, height, axes, .. }) = (self.world.kind(), self.layout);
        let gutter = self.gutter(window);
        let dim = |text: &str| self.viewport.styled(Style::new().dimmed(), text);
        let columns = || window.cols.clone().zip(widths);
        let numbers: String =
            columns().map(|(col, &width)| centred(&col.to_string(), width, ' ')).collect();
        let numbers = format!("{:gutter$}  {}", "", numbers.trim_end());
        let rule = "─".repeat(widths.iter().sum::<usize>() + 1);

        let mut grid = Vec::new();
        for row in window.rows.clone() {
            let cells: String =
                columns().map(|(col, &width)| self.draw_cell(Cell { row, col }, width)).collect();
            grid.push(format!("{}{cells} {}", dim(&format!("{row:>gutter$} │")), dim("│")));
        }
        if axes == Axes::Cartesian {
            grid.reverse();
        }
        grid.insert(0, dim(&format!("{:gutter$} ┌{rule}┐", "")));
        grid.push(dim(&format!("{:gutter$} └{rule}┘", "")));
        let size = match axes {
            Axes::Cartesian => {
                grid.push(dim(&numbers));
                format!("{width} × {height}")
            }
            Axes::Matrix => {
                grid.insert(0, dim(&numbers));
                format!("{height} × {width}")
            }
        };

        let (moves, status) = (self.world.moves(), self.world.status());
        let title = message!(picture_title, world, size, moves, status).to_string();
        let title = self.viewport.styled(Style::new().bold(), &title);
        let notes = self.notes(window).into_iter().map(|note| dim(&note.to_string()));
        let caution = AnsiColor::Yellow.on_default();
        let mistake = mistake_notice(self.world)
            .map(|notice| self.viewport.styled(caution, &notice.to_string()));
        [title].into_iter().chain(grid).chain(notes).chain(mistake).collect::<Vec<_>>().join("\n")
    }

    fn draw_cell(&self, cell: Cell, width: usize) -> String {
        let text = self.text(cell);
        let fill = if text == TRAIL[1] || text == TRAIL[3] { '─' } else { ' ' };
        self.viewport.styled(self.style(cell), &centred(&text, width, fill))
    }

    /// The key to the symbols that are in view, the stacks too tall to draw, and the window.
    fn notes(&self, window: &Window) -> Vec<Message> {
        const LONGEST_LISTED: usize = 20;
        const MOST_LISTED: usize = 5;
        let stacks = || self.stacks.iter().filter(|(cell, _)| window.contains(**cell));
        let row = |row| window.cols.clone().map(move |col| Cell { row, col });
        let cells = window.rows.clone().flat_map(row);
        let mut key: Vec<String> = match self.world.canvas() {
            Some(canvas) => cells
                .filter_map(|cell| canvas.tint(cell))
                .map(|(look, meaning)| format!("{} {meaning}", look.symbol))
                .collect(),
            None => cells.filter_map(|cell| key_entry(self.world.look(cell))).collect(),
        };
        key.sort();
        key.dedup();
        if stacks().any(|(_, stack)| stack.len() > 1) {
            key.push(message!(picture_key_stack).to_string());
        }
        if !self.trail.is_empty() {
            key.push(format!("{} {}", TRAIL[1..].concat(), message!(picture_key_path)));
        }
        if self.world.alert().is_some_and(|cell| window.contains(cell)) {
            key.push(format!("{ALERT} {}", message!(picture_key_end)));
        }
        let name = |cell: &Cell| self.layout.axes.name(*cell);
        let tall = stacks().filter(|(_, stack)| stack.len() > TALLEST_DRAWN).take(MOST_LISTED);
        let tall = tall.map(|(cell, stack)| {
            let stack = stack_text(stack, LONGEST_LISTED);
            message!(picture_tall_stack, cell = name(cell), stack)
        });
        let outside = self.strays.iter().take(MOST_LISTED);
        let outside =
            outside.map(|(cell, mark)| message!(picture_outside, mark, cell = name(cell)));
        let key = (!key.is_empty()).then(|| Message::joined(key, "   "));
        key.into_iter().chain(tall).chain(outside).chain(window.notice(self.world)).collect()
    }
}

/// The actors and the marks on the wanted cells, each cell's from the bottom up.
fn marks(world: &dyn Playback, is_wanted: impl Fn(Cell) -> bool) -> Vec<(Cell, Mark)> {
    let (mut actors, symbol) = (world.actors(), world.layout().actor_symbol);
    actors.retain(|actor| is_wanted(actor.cell));
    actors.sort_by_key(|actor| actor.level);
    let of_actors = actors.into_iter().map(|actor| {
        let text = symbol.map_or(actor.number.to_string(), str::to_owned);
        (actor.cell, Mark { text, heading: Some(actor.heading.into()) })
    });
    let canvas = world.canvas();
    let spots =
        canvas.iter().flat_map(|canvas| &canvas.spots).filter(|(cell, _)| is_wanted(**cell));
    let drawn = spots.flat_map(|(cell, spot)| spot.marks.iter().map(|mark| (*cell, mark.clone())));
    of_actors.chain(drawn).collect()
}

/// At most `most` of a stack: those at its bottom, and the top one.
fn stack_text(stack: &[String], most: usize) -> String {
    match stack {
        [.., top] if stack.len() > most => format!("{} … {top}", stack[..most - 2].join(" ")),
        _ => stack.join(" "),
    }
}

pub(super) fn mistake_notice(world: &dyn Playback) -> Option<Message> {
    let names = world.mistakes();
    let count = names.len();
    (count > 0).then(|| message!(picture_mistakes, count, names = Message::all_of(names)))
}

/// What the key says of a tile whose symbol does not speak for itself.
fn key_entry(look: Look) -> Option<String> {
    match look.paint {
        Paint::Plain | Paint::Solid => None,
        Paint::Portal => Some(format!("6–10 {}", message!(picture_key_wormholes))),
        _ => Some(format!("{} {}", look.symbol, look.label)),
    }
}

/// The text in the middle of `width` characters, of which the first is always filler.
fn centred(text: &str, width: usize, fill: char) -> String {
    let spare = width - text.width();
    let before = (spare - 1) / 2 + 1;
    let filler = |count| std::iter::repeat_n(fill, count);
    filler(before).chain(text.chars()).chain(filler(spare - before)).collect()
}
