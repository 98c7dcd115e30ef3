//! A self-contained page that plays back recorded changes. It holds no rule of any game.

mod listing;
mod recording;

use serde_json::{Value, json};

use self::listing::Listing;
use self::recording::Recording;
use super::window::{Window, focus};
use crate::engine::{Axes, Cell, Fault, Interrupt, Look, Part, Playback};
use crate::english::grouped;
use crate::source::{Sources, Span};

/// How every page starts.
pub const PAGE_START: &str = "<!doctype html>";

/// A wider or higher world is shown through a window around its last move.
const LONGEST_SIDE: i64 = 128;
/// How much further than the script a game is played in search of its end.
const MOST_EXTRA_MOVES: u64 = 50_000_000;

pub struct Replay<'r> {
    pub title: &'r str,
    /// The move that the page opens on.
    pub opening: u64,
    pub sources: &'r Sources,
    /// Where in `sources` a part of the world was written.
    pub origin: &'r dyn Fn(Part) -> Option<Span>,
}

impl Replay<'_> {
    pub fn page(
        &self,
        mut world: Box<dyn Playback>,
        interrupt: &Interrupt,
    ) -> Result<String, Fault> {
        let mut notices = Vec::new();
        match world.check() {
            Ok(()) => world.step(MOST_EXTRA_MOVES, interrupt)?,
            Err(fault) => notices.push(format!("nothing can be played: {}", fault.message)),
        }
        let (layout, end) = (world.layout(), world.moves());
        if end > 0 && !world.is_over() {
            notices.push(format!(
                "the game had not ended after {} moves, where this replay stops",
                grouped(end)
            ));
        }
        let window = Window::around(focus(&*world), LONGEST_SIDE, LONGEST_SIDE, &layout);
        notices.extend(window.notice(&layout));
        let (looks, tiles) = tiles(&*world, &window);

        let recording = Recording::of_last_moves(&mut *world, &window, interrupt)?;
        if recording.skipped > 0 {
            notices.push(format!(
                "only the last {} of {} moves are kept",
                grouped(end - recording.skipped),
                grouped(end)
            ));
        }
        let causes: Vec<Option<Span>> = (recording.skipped + 1..)
            .zip(&recording.movers)
            .map(|(number, &mover)| {
                (self.origin)(Part::Move(number)).or_else(|| (self.origin)(Part::Actor(mover)))
            })
            .collect();
        let listing = Listing::new(self.sources, (self.origin)(Part::World), &causes);
        notices
            .extend(listing.is_abridged.then(|| "the script is too long to show whole".to_owned()));

        let data = json!({
            "title": self.title,
            "world": layout.world,
            "actor": layout.actor,
            "numbered": layout.actor_symbol.is_none(),
            "cartesian": layout.axes == Axes::Cartesian,
            "firstRow": window.rows.start(),
            "firstCol": window.cols.start(),
            "looks": looks,
            "tiles": tiles,
            "notices": notices,
            "opening": self.opening,
            "skipped": recording.skipped,
            "phrases": recording.phrases,
            "frames": recording.frames,
            "lines": listing.lines,
            "causes": listing.causes,
        });
        // With no `<` in it, nothing in the data can end its script element.
        let data = data.to_string().replace('<', "\\u003c");
        Ok(format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            data = data,
            script = concat!(include_str!("stage.js"), include_str!("player.js")),
        ))
    }
}

/// The looks that occur, and a string for each row with a letter for each cell: `a` is the first look.
fn tiles(world: &dyn Playback, window: &Window) -> (Vec<Value>, Vec<String>) {
    let mut looks: Vec<Look> = Vec::new();
    let mut letter = |cell| {
        let look = world.look(cell);
        let index = looks.iter().position(|known| *known == look).unwrap_or_else(|| {
            looks.push(look);
            looks.len() - 1
        });
        char::from(b'a' + index as u8)
    };
    let rows = window
        .rows
        .clone()
        .map(|row| window.cols.clone().map(|col| letter(Cell { row, col })).collect())
        .collect();
    let describe = |look: &Look| json!({ "symbol": look.symbol, "name": look.name, "paint": format!("{:?}", look.paint).to_lowercase() });
    (looks.iter().map(describe).collect(), rows)
}
