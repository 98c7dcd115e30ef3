//! What each cell of a world or of a panel shows in a terminal. Colour only repeats what the
//! symbols say.

use std::collections::BTreeMap;

use anstyle::{Ansi256Color, AnsiColor, Style};

use super::diagram::{Line, Subject};
use super::window::Window;
use crate::engine::{
    Canvas, Cell, Figure, Ink, Layout, Look, Mark, Paint, Panel, Playback, Spot, Stroke,
};
use crate::message::{Locale, Message};

/// A taller stack is drawn by its ends, and listed in full below the grid.
const TALLEST_DRAWN: usize = 4;
const ALERT: &str = "!";
const TOUCHED: &str = "*";
/// By the bits of `Scene::trail`.
const TRAIL: [&str; 4] = ["", "─", "│", "┼"];
/// Row by row. They are double, unlike the heading of a mark.
const ARROWS: [&str; 9] = ["⇖", "⇑", "⇗", "⇐", "", "⇒", "⇙", "⇓", "⇘"];

pub struct Scene<'w> {
    world: &'w dyn Playback,
    layout: Layout,
    /// If a problem has drawn it.
    drawing: Option<(&'w Canvas, &'w Panel)>,
    /// What stands on each cell, bottom first.
    stacks: BTreeMap<Cell, Vec<String>>,
    /// What stands beyond the sides, as a mistake can make it.
    strays: Vec<(Cell, String)>,
    /// Bit 0 for a pass along the row, bit 1 for one along the column.
    trail: BTreeMap<Cell, usize>,
    last_move: Option<Cell>,
}

impl<'w> Scene<'w> {
    /// Only what lies in the window is looked at.
    pub fn new(
        world: &'w dyn Playback,
        drawing: Option<(&'w Canvas, &'w Panel)>,
        window: &Window,
        last_move: Option<Cell>,
        locale: Locale,
    ) -> Self {
        let layout = drawing.map_or_else(|| world.layout(), |(_, panel)| panel.layout);
        let (mut stacks, mut strays) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        let is_wanted = |cell| window.contains(cell) || !layout.contains(cell);
        for (cell, mark) in marks(world, drawing.map(|(_, panel)| panel), is_wanted) {
            match layout.contains(cell) {
                true => stacks.entry(cell).or_default().push(mark.written(locale)),
                false => strays.push((cell, mark.written(locale))),
            }
        }
        let mut trail = BTreeMap::new();
        world.trail(&mut |cell, heading| {
            if window.contains(cell) {
                *trail.entry(cell).or_default() |= 1 << usize::from(heading.is_vertical());
            }
        });
        Self { world, layout, drawing, stacks, strays, trail, last_move }
    }

    fn spot(&self, cell: Cell) -> &'w Spot {
        self.drawing.map_or(Spot::BLANK, |(_, panel)| panel.spot(cell))
    }

    fn look(&self, cell: Cell) -> Look {
        self.spot(cell).tint.as_ref().map_or_else(|| self.world.look(cell), |ink| ink.look)
    }

    fn line_of(&self, ink: &Ink) -> Line {
        let inks = self.drawing.iter().flat_map(|(canvas, _)| &canvas.inks);
        let mut fences = inks.filter(|known| known.figure == Figure::Fence);
        Line(fences.position(|known| **known == *ink).unwrap_or(0))
    }

    /// What the symbols in the window mean.
    pub fn key(&self, window: &Window, locale: Locale) -> Vec<String> {
        let explained = |ink: &Ink| match ink.figure {
            Figure::Tint => format!("{} {}", ink.look.symbol, locale.say(&ink.meaning)),
            Figure::Arrow => format!("{} {}", arrow((0, 1)), locale.say(&ink.meaning)),
            Figure::Fence => {
                format!("{} {}", self.line_of(ink).corners(), locale.say(&ink.meaning))
            }
        };
        let mut key = Vec::new();
        for cell in window.cells() {
            let Spot { tint, strokes, is_touched, .. } = self.spot(cell);
            let inks = tint.iter().chain(strokes.iter().map(|stroke| &stroke.ink));
            key.extend(
                inks.map(|ink| explained(ink)).chain(key_entry(self.world.look(cell), locale)),
            );
            key.extend(
                is_touched.then(|| format!("{TOUCHED} {}", say!(locale, picture_key_touched))),
            );
        }
        key.sort();
        key.dedup();
        if self.stacks_in(window).any(|(_, stack)| stack.len() > 1) {
            key.push(say!(locale, picture_key_stack));
        }
        if !self.trail.is_empty() {
            key.push(format!("{} {}", TRAIL[1..].concat(), say!(locale, picture_key_path)));
        }
        if self.world.alert().is_some_and(|cell| window.contains(cell)) {
            key.push(format!("{ALERT} {}", say!(locale, picture_key_end)));
        }
        key
    }

    fn stacks_in(&self, window: &Window) -> impl Iterator<Item = (&Cell, &Vec<String>)> {
        self.stacks.iter().filter(|(cell, _)| window.contains(**cell))
    }

    /// The stacks that are too tall to draw, and what is outside.
    pub fn notes(&self, window: &Window) -> Vec<Message> {
        const LONGEST_LISTED: usize = 20;
        const MOST_LISTED: usize = 5;
        let name = |cell: &Cell| self.layout.axes.name(*cell);
        let tall = self.stacks_in(window).filter(|(_, stack)| stack.len() > TALLEST_DRAWN);
        let tall = tall.take(MOST_LISTED).map(|(cell, stack)| {
            let stack = stack_text(stack, LONGEST_LISTED);
            message!(picture_tall_stack, cell = name(cell), stack)
        });
        let outside = self.strays.iter().take(MOST_LISTED);
        let outside =
            outside.map(|(cell, mark)| message!(picture_outside, mark, cell = name(cell)));
        tall.chain(outside).collect()
    }
}

impl Subject for Scene<'_> {
    fn text(&self, cell: Cell) -> String {
        let (look, spot) = (self.look(cell), self.spot(cell));
        let is_plain = look.paint == Paint::Plain;
        let mut arrows = Vec::from_iter(spot.strokes_of(Figure::Arrow).map(|it| arrow(it.step)));
        arrows.sort_unstable();
        arrows.dedup();
        let text = match (self.stacks.get(&cell), self.trail.get(&cell)) {
            (Some(stack), _) if is_plain && stack.len() == 1 => stack[0].clone(),
            (Some(stack), _) => {
                let tile = if is_plain { "" } else { look.symbol };
                format!("{tile}[{}]", stack_text(stack, TALLEST_DRAWN))
            }
            (None, Some(&passes)) if is_plain => TRAIL[passes].to_owned(),
            (None, _) if is_plain && !arrows.is_empty() => String::new(),
            (None, _) => look.symbol.to_owned(),
        };
        let sign = match () {
            () if self.world.alert() == Some(cell) => ALERT,
            () if spot.is_touched => TOUCHED,
            () => "",
        };
        text + &arrows.concat() + sign
    }

    fn style(&self, cell: Cell) -> Style {
        let is_occupied = self.stacks.contains_key(&cell);
        let style = match self.look(cell).paint {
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
        if self.last_move == Some(cell) || self.spot(cell).is_touched {
            style.underline()
        } else {
            style
        }
    }

    fn filler(&self, cell: Cell) -> char {
        if [TRAIL[1], TRAIL[3]].contains(&&*self.text(cell)) { '─' } else { ' ' }
    }

    fn fence(&self, cell: Cell, step @ (down, right): (i64, i64)) -> Option<Line> {
        let towards = |cell, step| {
            self.spot(cell).strokes_of(Figure::Fence).filter(move |it| it.step == step)
        };
        let fences = towards(cell, step).chain(towards(cell.moved(step), (-down, -right)));
        fences.map(|Stroke { ink, .. }| self.line_of(ink)).max()
    }
}

fn arrow((down, right): (i64, i64)) -> &'static str {
    ARROWS[(4 + 3 * down.signum() + right.signum()) as usize]
}

/// The actors and the marks on the wanted cells, each cell's from the bottom up.
fn marks(
    world: &dyn Playback,
    panel: Option<&Panel>,
    is_wanted: impl Fn(Cell) -> bool,
) -> Vec<(Cell, Mark)> {
    let (mut actors, symbol) = (world.actors(), world.layout().actor_symbol);
    actors.retain(|actor| is_wanted(actor.cell));
    actors.sort_by_key(|actor| actor.level);
    let of_actors = actors.into_iter().map(|actor| {
        let text = symbol.map_or(actor.number.to_string(), str::to_owned);
        (actor.cell, Mark { text: Message::Verbatim(text), heading: Some(actor.heading.into()) })
    });
    let spots = panel.iter().flat_map(|panel| &panel.spots).filter(|(cell, _)| is_wanted(**cell));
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

/// What the key says of a tile whose symbol does not speak for itself.
fn key_entry(look: Look, locale: Locale) -> Option<String> {
    match look.paint {
        Paint::Plain | Paint::Solid => None,
        Paint::Portal => Some(format!("6–10 {}", say!(locale, picture_key_wormholes))),
        _ => Some(format!("{} {}", look.symbol, locale.say(look.label))),
    }
}
