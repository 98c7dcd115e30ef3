//! A self-contained page that plays back recorded changes. It holds no rule of any game.

mod document;
mod ground;
mod json;
mod listing;
mod observed;
mod packing;
mod recording;
mod spots;
mod twin;

use maud::html;
use serde_json::{Value, json};

pub use self::document::{bodies, style};
use self::ground::ground;
use self::json::without_folders;
use self::listing::ScriptListing;
use self::observed::observed;
use self::recording::Recording;
pub use self::twin::Twin;
use super::picture::mistake_notice;
use super::window::{Window, focus};
use crate::engine::{Cell, Fault, Interrupt, Part, Playback};
use crate::message::{Locale, Message};
use crate::source::{Diagnostic, Sources, Span, printable, shortened};

/// What every page has near its start. Its script then gives the tab a title of its own.
pub const PAGE_MARK: &str = "<title>tilesim replay</title>";

/// A wider or higher world is shown through a window around one move.
const LONGEST_SIDE: i64 = 128;
/// A problem's own picture is whole up to this size, which is that of the stem cells' dish.
const LONGEST_DRAWN_SIDE: i64 = 400;
/// How much further than the script a game is played in search of its end.
const MOST_EXTRA_MOVES: u64 = 50_000_000;
const LONGEST_ANSWER: usize = 20_000;

/// How a page opens, and what it has beside the game.
#[derive(Default)]
pub struct Replay {
    /// The move to open on, unless the address names one. By default, as the world stands.
    pub opening: Option<u64>,
    /// What the page is about, if more than the file that it shows.
    pub heading: Option<Message>,
    /// HTML, to stand around the replay.
    pub above: Message,
    pub below: Message,
    /// HTML, to stand beside the game. A part of it with a `data-move` is shown after that move.
    pub beside: Message,
    /// The language that it opens in.
    pub locale: Locale,
}

/// Whom a page is for.
pub enum Viewer<'r> {
    /// Sees the code in `file` that made the game. `origin` says where a part of it was written.
    Author { file: &'r str, sources: &'r Sources, origin: &'r dyn Fn(Part) -> Option<Span> },
    /// Sees no code, since a problem's is a model solution.
    Student,
}

impl Replay {
    pub fn new(locale: Locale) -> Self {
        Self { locale, ..Self::default() }
    }

    pub fn at(self, opening: u64) -> Self {
        Self { opening: Some(opening), ..self }
    }

    /// Opens on a failure, and says what it is.
    pub fn of_failure(self, failure: &Diagnostic, sources: &Sources) -> Self {
        let banner = |locale: Locale| {
            html! {
                section #failure {
                    p { b { (say!(locale, replay_failed)) " " } (printable(&locale.say(&failure.message))) }
                    @for (span, label) in &failure.labels {
                        p {
                            (say!(locale, replay_line, number = sources.place(*span).1.line)) ", "
                            code { (shortened(&printable(sources.text(*span)), 120)) }
                            ": " (printable(&locale.say(label)))
                        }
                    }
                }
            }
        };
        Self { above: Message::in_each(|locale| banner(locale).into_string()), ..self }
    }

    /// The page of a world, beside its `twin` if it has one.
    pub fn page(
        &self,
        viewer: &Viewer,
        mut world: Box<dyn Playback>,
        twin: Option<Twin>,
        interrupt: &Interrupt,
    ) -> Result<String, Fault> {
        let opening = self.opening.unwrap_or(0);
        let mut notices = Vec::from_iter(mistake_notice(&*world));
        match world.check() {
            Ok(()) if world.is_over() && world.moves() == 0 => {
                notices.push(message!(replay_no_move))
            }
            Ok(()) => world.step(MOST_EXTRA_MOVES, interrupt)?,
            Err(fault) => notices.push(message!(replay_unplayable, reason = fault.message)),
        }
        let end = world.moves();
        if end > 0 && !world.is_over() {
            notices.push(message!(replay_unfinished, end));
        }
        if opening > 0 || twin.is_some() {
            world.seek(opening.min(end), interrupt)?;
        }
        let layout = world.layout();
        let centre = twin.as_ref().and_then(|twin| twin.cell).unwrap_or_else(|| focus(&*world));
        let window = window_around(centre, &*world);
        notices.extend(window.notice(world.kind(), &layout));

        // Of too long a game the end is kept, unless the page is about another move.
        let wanted = Some(opening).filter(|&it| it > 0 || twin.is_some()).unwrap_or(end);
        let recording = Recording::new(viewer, &mut *world, [wanted, end], &window, interrupt)?;
        notices.extend(recording.notices(end, &layout.actor.cloned().unwrap_or_default()));
        let causes = Vec::from_iter(recording.causes.iter().copied());
        let (file, listing) = match viewer {
            Viewer::Author { file, sources, origin } => {
                (*file, ScriptListing::new(sources, origin(Part::World), &causes))
            }
            Viewer::Student => ("", ScriptListing::default()),
        };
        notices.extend(listing.is_abridged.then(|| message!(replay_script_abridged)));

        let mut data = game_data(recording, &*world, &window, opening, interrupt)?;
        data["title"] = json!(without_folders(file));
        data["heading"] = json!(self.heading.as_ref().map(|it| it.map(printable)));
        // A student's page has the answer among the outputs.
        let is_of_a_problem = self.heading.is_some() || world.canvas().is_some();
        let shows_answer = is_of_a_problem && !matches!(viewer, Viewer::Student);
        let answer = shows_answer.then(|| world.result(interrupt).ok()).flatten();
        let answer = answer.map(|it| printable(&shortened(&it.to_string(), LONGEST_ANSWER)));
        data["answer"] = json!(answer);
        data["world"] = json!(world.kind());
        data["introduction"] = json!(world.introduction(interrupt));
        data["end"] = json!(end);
        data["opening"] = json!(opening);
        data["hasPicture"] = json!(world.canvas().is_none_or(|canvas| canvas.main().is_some()));
        data["script"] = listing.to_json(&causes);
        // Wrong rules may break a problem's code for drawing.
        let twin = twin.and_then(|twin| twin.record(opening, end, centre, interrupt).ok());
        let (twin, twin_notices) = twin.unwrap_or_default();
        data["twin"] = twin;
        data["notices"] = json!([notices, twin_notices].concat());
        Ok(document::assemble([&self.above, &self.beside, &self.below], &data, self.locale))
    }
}

fn window_around(centre: Cell, world: &dyn Playback) -> Window {
    let layout = world.layout();
    let is_whole =
        world.canvas().is_some() && layout.width.max(layout.height) <= LONGEST_DRAWN_SIDE;
    let side = if is_whole { LONGEST_DRAWN_SIDE } else { LONGEST_SIDE };
    Window::around(centre, side, side, &layout)
}

/// What the page needs to show one game.
fn game_data(
    recording: Recording,
    world: &dyn Playback,
    window: &Window,
    opening: u64,
    interrupt: &Interrupt,
) -> Result<Value, Fault> {
    let mut data = recording.packed;
    data["firstMove"] = json!(recording.moves.start());
    data["lastMove"] = json!(recording.moves.end());
    data["ground"] = ground(world, &world.layout(), window);
    data["observed"] = observed(&mut *world.fork(), &recording.moves, opening, interrupt)?;
    Ok(data)
}
