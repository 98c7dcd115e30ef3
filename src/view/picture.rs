//! A world as text: its title, its panels and their key.

use anstyle::{AnsiColor, Style};
use indexmap::IndexSet;
use unicode_width::UnicodeWidthStr;

use super::Viewport;
use super::diagram::{Diagram, NARROWEST_CELL};
use super::observations::observation_lines;
use super::scene::Scene;
use super::window::{Window, focus};
use crate::engine::{Axes, Canvas, Cell, Layout, Panel, Playback};
use crate::message::{Locale, Message};

/// The lines that the title, axis, frame and notes take, and a prompt with the last move.
const MARGIN_LINES: usize = 8;

/// With its observations below it.
pub fn picture(world: &dyn Playback, viewport: Viewport) -> String {
    picture_showing(world, viewport, None)
        + &observation_lines(&world.observations(), viewport.locale)
}

/// Of a world that does not fit, the part around `cell`, or else around the last move.
pub fn picture_showing(world: &dyn Playback, viewport: Viewport, cell: Option<Cell>) -> String {
    let (canvas, moves, status) = (world.canvas(), world.moves(), world.status());
    let locale = viewport.locale;
    let drawings = match canvas.as_deref() {
        Some(canvas) => Vec::from_iter(canvas.panels.iter().map(|panel| Some((canvas, panel)))),
        None => vec![None],
    };
    let Some((&main, others)) = drawings.split_first() else {
        let title = message!(picture_title_alone, world = world.kind(), moves, status);
        return locale.say(Message::joined([title].into_iter().chain(mistake_notice(world)), "\n"));
    };
    let last_move = world.last_account().and_then(|account| account.focus);
    let focus = cell.unwrap_or_else(|| focus(world));
    let mut blocks = vec![Block::new(world, main, focus, last_move, viewport)];
    blocks.extend(others.iter().map(|&it| Block::new(world, it, Cell::FIRST, None, viewport)));

    let Layout { width, height, axes, .. } = world.layout();
    let size = match axes {
        Axes::Cartesian => format!("{width} × {height}"),
        Axes::Matrix => format!("{height} × {width}"),
    };
    let title = say!(locale, picture_title, world = world.kind(), size, moves, status);
    let mut lines = vec![viewport.styled(Style::new().bold(), &title)];
    lines.extend(side_by_side(&blocks[..1], viewport.columns));
    lines.extend(side_by_side(&blocks[1..], viewport.columns));

    let key = IndexSet::<_>::from_iter(blocks.iter().flat_map(|block| block.key.clone()));
    let key = (!key.is_empty()).then(|| Message::joined(key, "   "));
    let notes = key.into_iter().chain(blocks.into_iter().flat_map(|block| block.notes));
    lines.extend(notes.map(|note| viewport.styled(Style::new().dimmed(), &locale.say(note))));
    let caution = AnsiColor::Yellow.on_default();
    lines.extend(mistake_notice(world).map(|it| viewport.styled(caution, &locale.say(it))));
    lines.join("\n")
}

/// As much of a panel as fits.
struct Block {
    /// Each with the room that it takes.
    lines: Vec<(String, usize)>,
    width: usize,
    key: Vec<String>,
    notes: Vec<Message>,
}

impl Block {
    fn new(
        world: &dyn Playback,
        drawing: Option<(&Canvas, &Panel)>,
        focus: Cell,
        last_move: Option<Cell>,
        viewport: Viewport,
    ) -> Self {
        let (plain, panel) = (Default::default(), drawing.map(|(_, panel)| panel));
        let layout = panel.map_or_else(|| world.layout(), |panel| panel.layout);
        let rulers = panel.map_or(&plain, |panel| &panel.rulers);
        let most_lines = viewport.lines.saturating_sub(MARGIN_LINES).max(5);
        let (mut height, mut width) = (most_lines, viewport.columns / NARROWEST_CELL);
        let window = |height, width| Window::around(focus, height as i64, width as i64, &layout);
        let scene = Scene::new(world, drawing, &window(height, width), last_move, viewport.locale);
        let diagram = loop {
            let diagram =
                Diagram::new(&scene, layout, rulers, window(height, width), viewport.locale);
            let Window { rows, cols } = diagram.window.clone();
            match cols.count() {
                _ if diagram.height() > most_lines => height = rows.count().min(most_lines / 2),
                cols @ 2.. if diagram.width() > viewport.columns => width = cols - 1,
                _ => break diagram,
            }
        };
        let heading = panel.and_then(|panel| heading(panel, viewport.locale));
        let lines_in = |viewport| heading.clone().into_iter().chain(diagram.lines(viewport));
        let widths = lines_in(Viewport { colour: false, ..viewport }).map(|line| line.width());
        let lines = Vec::from_iter(lines_in(viewport).zip(widths));
        let width = lines.iter().map(|(_, width)| *width).max().unwrap_or(0);
        let mut notes = scene.notes(&diagram.window);
        notes.extend(diagram.window.notice(world.kind(), &layout));
        Self { lines, width, key: scene.key(&diagram.window, viewport.locale), notes }
    }
}

/// Its title, and the names of its axes.
fn heading(Panel { title, rulers, .. }: &Panel, locale: Locale) -> Option<String> {
    let named = rulers.iter().zip(["↕", "↔"]).filter(|(ruler, _)| !ruler.name.is_empty());
    let axes = named.map(|(ruler, arrow)| format!("{arrow} {}", locale.say(&ruler.name)));
    let parts =
        Vec::from_iter((!title.is_empty()).then(|| locale.say(title)).into_iter().chain(axes));
    (!parts.is_empty()).then(|| parts.join("  "))
}

/// In as few bands as there is room for.
fn side_by_side(mut blocks: &[Block], columns: usize) -> Vec<String> {
    const GAP: usize = 2;
    let mut lines = Vec::new();
    while !blocks.is_empty() {
        let width = |count: usize| blocks[..count].iter().map(|it| it.width + GAP).sum::<usize>();
        let count = (2..=blocks.len()).rfind(|&count| width(count) <= columns + GAP).unwrap_or(1);
        let band;
        (band, blocks) = blocks.split_at(count);
        for index in 0..band.iter().map(|block| block.lines.len()).max().unwrap_or(0) {
            let parts = band.iter().map(|block| {
                let (line, width) = block.lines.get(index).cloned().unwrap_or_default();
                line + &" ".repeat(block.width + GAP - width)
            });
            lines.push(String::from_iter(parts).trim_end().to_owned());
        }
    }
    lines
}

pub(super) fn mistake_notice(world: &dyn Playback) -> Option<Message> {
    let names = world.mistakes();
    let count = names.len();
    (count > 0).then(|| message!(picture_mistakes, count, names = Message::all_of(names)))
}
