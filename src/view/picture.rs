//! A world as text. Colour only repeats what the symbols say.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::window::{Window, focus};
use crate::engine::{Actor, Axes, Cell, Layout, Look, Paint, Playback};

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

/// The lines that the title, axis, frame and notes take, and a prompt with the last move.
const MARGIN_LINES: usize = 8;
const NARROWEST_CELL: usize = 3;
/// A taller stack is drawn by its ends, and listed in full below the grid.
const TALLEST_DRAWN: usize = 4;
const ALERT: &str = "!";
/// By the bits of `Scene::trail`.
const TRAIL: [&str; 4] = ["", "─", "│", "┼"];

pub fn picture(world: &dyn Playback, viewport: Viewport) -> String {
    let layout = world.layout();
    let focus = focus(world);
    let height = viewport.lines.saturating_sub(MARGIN_LINES).max(5) as i64;
    let mut width = (viewport.columns / NARROWEST_CELL) as i64;
    let scene = Scene::new(world, &Window::around(focus, height, width, &layout), viewport.colour);
    loop {
        let window = Window::around(focus, height, width, &layout);
        let widths = scene.column_widths(&window);
        if widths.len() == 1
            || scene.gutter(&window) + widths.iter().sum::<usize>() + 4 <= viewport.columns
        {
            return scene.draw(&window, &widths);
        }
        width = widths.len() as i64 - 1;
    }
}

struct Scene<'w> {
    world: &'w dyn Playback,
    layout: Layout,
    colour: bool,
    /// Bottom first.
    stacks: BTreeMap<Cell, Vec<Actor>>,
    /// Bit 0 for a pass along the row, bit 1 for one along the column.
    trail: BTreeMap<Cell, usize>,
    last_move: Option<Cell>,
}

impl<'w> Scene<'w> {
    fn new(world: &'w dyn Playback, window: &Window, colour: bool) -> Self {
        let mut stacks: BTreeMap<Cell, Vec<Actor>> = BTreeMap::new();
        for actor in world.actors().into_iter().filter(|actor| window.contains(actor.cell)) {
            stacks.entry(actor.cell).or_default().push(actor);
        }
        stacks.values_mut().for_each(|stack| stack.sort_by_key(|actor| actor.level));
        let mut trail = BTreeMap::new();
        world.trail(&mut |cell, heading| {
            if window.contains(cell) {
                *trail.entry(cell).or_default() |= 1 << usize::from(heading.is_vertical());
            }
        });
        let last_move = world.last_account().map(|account| account.focus);
        Self { world, layout: world.layout(), colour, stacks, trail, last_move }
    }

    fn actors_text(&self, actors: &[Actor]) -> String {
        let text = |actor: &Actor| {
            let arrow = ["↑", "→", "↓", "←"][actor.heading as usize];
            self.layout.actor_symbol.map_or(actor.number.to_string(), str::to_owned) + arrow
        };
        actors.iter().map(text).collect::<Vec<_>>().join(" ")
    }

    /// A stack with at most `most` of its actors: those at its bottom, and the top one.
    fn stack_text(&self, stack: &[Actor], most: usize) -> String {
        if stack.len() <= most {
            return self.actors_text(stack);
        }
        format!(
            "{} … {}",
            self.actors_text(&stack[..most - 2]),
            self.actors_text(&stack[stack.len() - 1..])
        )
    }

    fn text(&self, cell: Cell) -> String {
        let look = self.world.look(cell);
        let is_plain = look.paint == Paint::Plain;
        let text = match (self.stacks.get(&cell), self.trail.get(&cell)) {
            (Some(stack), _) if is_plain && stack.len() == 1 => self.actors_text(stack),
            (Some(stack), _) => {
                format!(
                    "{}[{}]",
                    if is_plain { "" } else { look.symbol },
                    self.stack_text(stack, TALLEST_DRAWN)
                )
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

    fn styled(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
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
        window.rows.end().to_string().len()
    }

    fn draw(&self, window: &Window, widths: &[usize]) -> String {
        let Layout { world, width, height, axes, .. } = self.layout;
        let gutter = self.gutter(window);
        let dim = |text: &str| self.styled(Style::new().dimmed(), text);
        let columns = || window.cols.clone().zip(widths);
        let numbers: String =
            columns().map(|(col, &width)| centred(&col.to_string(), width, ' ')).collect();
        let numbers = format!("{:gutter$}  {}", "", numbers.trim_end());
        let rule = "─".repeat(widths.iter().sum::<usize>() + 1);

        let mut grid = vec![dim(&format!("{:gutter$} ┌{rule}┐", ""))];
        for row in window.rows_downwards(axes) {
            let cells: String =
                columns().map(|(col, &width)| self.draw_cell(Cell { row, col }, width)).collect();
            grid.push(format!("{}{cells} {}", dim(&format!("{row:>gutter$} │")), dim("│")));
        }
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

        let title = format!("{world} {size}, move {}: {}", self.world.moves(), self.world.status());
        let title = self.styled(Style::new().bold(), &title);
        let notes = self.notes(window).into_iter().map(|note| dim(&note));
        let caution = AnsiColor::Yellow.on_default();
        let mistake = mistake_notice(self.world).map(|notice| self.styled(caution, &notice));
        [title].into_iter().chain(grid).chain(notes).chain(mistake).collect::<Vec<_>>().join("\n")
    }

    fn draw_cell(&self, cell: Cell, width: usize) -> String {
        let text = self.text(cell);
        let fill = if text == TRAIL[1] || text == TRAIL[3] { '─' } else { ' ' };
        self.styled(self.style(cell), &centred(&text, width, fill))
    }

    /// The key to the symbols that are in view, the stacks too tall to draw, and the window.
    fn notes(&self, window: &Window) -> Vec<String> {
        const LONGEST_LISTED: usize = 20;
        const MOST_LISTED: usize = 5;
        let stacks = || self.stacks.iter().filter(|(cell, _)| window.contains(**cell));
        let cells = window
            .rows
            .clone()
            .flat_map(|row| window.cols.clone().map(move |col| Cell { row, col }));
        let mut key: Vec<String> =
            cells.filter_map(|cell| key_entry(self.world.look(cell))).collect();
        key.sort();
        key.dedup();
        if stacks().any(|(_, stack)| stack.len() > 1) {
            key.push("[bottom … top]".to_owned());
        }
        if !self.trail.is_empty() {
            key.push(format!("{} path", TRAIL[1..].concat()));
        }
        if self.world.alert().is_some_and(|cell| window.contains(cell)) {
            key.push(format!("{ALERT} ended here"));
        }
        let tall = stacks().filter(|(_, stack)| stack.len() > TALLEST_DRAWN).take(MOST_LISTED).map(
            |(cell, stack)| {
                format!(
                    "{} holds [{}]",
                    self.layout.axes.name(*cell),
                    self.stack_text(stack, LONGEST_LISTED)
                )
            },
        );
        let key = (!key.is_empty()).then(|| key.join("   "));
        // A mistake can put a robot there.
        let is_outside = |actor: &Actor| {
            !(1..=self.layout.height).contains(&actor.cell.row)
                || !(1..=self.layout.width).contains(&actor.cell.col)
        };
        let outside =
            self.world.actors().into_iter().filter(is_outside).take(MOST_LISTED).map(|actor| {
                format!(
                    "{} is outside, on {}",
                    self.actors_text(&[actor]),
                    self.layout.axes.name(actor.cell)
                )
            });
        key.into_iter().chain(tall).chain(outside).chain(window.notice(&self.layout)).collect()
    }
}

pub(super) fn mistake_notice(world: &dyn Playback) -> Option<String> {
    world.mistake().map(|name| format!("played by a wrong rule: the mistake {name}"))
}

/// What the key says of a tile whose symbol does not speak for itself.
fn key_entry(look: Look) -> Option<String> {
    match look.paint {
        Paint::Plain | Paint::Solid => None,
        Paint::Portal => Some("6–10 wormholes".to_owned()),
        Paint::Red | Paint::Blue | Paint::Pit => {
            Some(format!("{} {}", look.symbol, look.name.trim_start_matches("a ")))
        }
    }
}

/// The text in the middle of `width` characters, of which the first is always filler.
fn centred(text: &str, width: usize, fill: char) -> String {
    let spare = width - text.width();
    let before = (spare - 1) / 2 + 1;
    let filler = |count| std::iter::repeat_n(fill, count);
    filler(before).chain(text.chars()).chain(filler(spare - before)).collect()
}
