//! Puts the page's HTML, style, script and words together.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::json::embedded;
use crate::message::entries::REPLAY_PAGE;

const STYLE: &str = concat!(
    include_str!("page/page.css"),
    include_str!("page/stage.css"),
    include_str!("page/report.css")
);

/// One script, in which each file sees those before it.
const SCRIPT: &str = concat!(
    include_str!("page/messages.js"),
    include_str!("page/unpack.js"),
    include_str!("page/panels.js"),
    include_str!("page/ground.js"),
    include_str!("page/sketch.js"),
    include_str!("page/reel.js"),
    include_str!("page/shapes.js"),
    include_str!("page/camera.js"),
    include_str!("page/gestures.js"),
    include_str!("page/rulers.js"),
    include_str!("page/tiles.js"),
    include_str!("page/strokes.js"),
    include_str!("page/spots.js"),
    include_str!("page/trail.js"),
    include_str!("page/figures.js"),
    include_str!("page/foreground.js"),
    include_str!("page/stage.js"),
    include_str!("page/legend.js"),
    include_str!("page/listing.js"),
    include_str!("page/cards.js"),
    include_str!("page/observed.js"),
    include_str!("page/player.js"),
    include_str!("page/address.js"),
    include_str!("page/controls.js"),
    include_str!("page/shortcuts.js"),
    include_str!("page/twin.js"),
    include_str!("page/report.js"),
    include_str!("page/main.js"),
);

/// The CSS of every page. The words that it shows are variables.
pub fn style() -> String {
    let entries = REPLAY_PAGE.iter().filter(|entry| entry.id.starts_with("words_"));
    let variables = entries.map(|entry| format!("--{}: {}; ", entry.id, json!(entry.template())));
    format!(":root {{ {}}}\n{STYLE}", String::from_iter(variables))
}

/// With the HTML that stands around the replay.
pub fn assemble([above, beside, below]: [&str; 3], data: &Value) -> String {
    let words = BTreeMap::from_iter(REPLAY_PAGE.iter().map(|entry| (entry.id, entry.template())));
    let (style, data, messages) = (style(), embedded(data), embedded(&json!(words)));
    // Every other piece names what goes in its place.
    let pieces = include_str!("page/page.html").split(['{', '}']).enumerate();
    let filled = pieces.map(|(index, piece)| match piece {
        html if index % 2 == 0 => html,
        "style" => &style,
        "script" => SCRIPT,
        "above" => above,
        "beside" => beside,
        "below" => below,
        "data" => &data,
        "messages" => &messages,
        id => &words[id],
    });
    filled.collect()
}

#[test]
fn the_page_uses_each_of_its_messages_and_no_other() {
    let ids = Vec::from_iter(REPLAY_PAGE.iter().map(|entry| entry.id));
    for call in SCRIPT.split("say(\"").skip(1) {
        assert!(ids.contains(&call.split('"').next().unwrap()), "{call:.40}");
    }
    let page = [include_str!("page/page.html"), STYLE, SCRIPT].concat();
    for id in ids {
        let uses = [format!("{{{id}}}"), format!("var(--{id})"), format!("say(\"{id}\"")];
        assert!(id.starts_with("ending_") || uses.iter().any(|it| page.contains(it)), "{id}");
    }
}
