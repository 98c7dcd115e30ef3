//! Puts the page's HTML, style, script and words together.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::json::embedded;
use crate::message::entries::REPLAY_PAGE;
use crate::message::{Locale, Message};

const STYLE: &str = concat!(
    include_str!("page/colours.css"),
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
    let words = Locale::ALL.map(|locale| {
        let entries = REPLAY_PAGE.iter().filter(|entry| entry.id().starts_with("words_"));
        let variables =
            entries.map(|it| format!("--{}: {}; ", it.id(), json!(locale.say(it.template()))));
        format!(":root:lang({}) {{ {}}}\n", locale.code(), String::from_iter(variables))
    });
    words.concat() + STYLE
}

/// What a page shows in the language that it opens in, and the same in each other one for the switch.
pub fn bodies(opening: Locale, body: impl Fn(Locale) -> String) -> Markup {
    let others = |own: Locale| Locale::ALL.into_iter().filter(move |&it| it != own);
    let with_switch = |locale: Locale| {
        html! {
            (PreEscaped(body(locale)))
            @for other in others(locale) {
                a.switch href={ "?lang=" (other.code()) } lang=(other.code()) { (say!(other, own_language)) }
            }
        }
    };
    html! {
        (with_switch(opening))
        @for other in others(opening) { template lang=(other.code()) { (with_switch(other)) } }
        script { (PreEscaped(include_str!("page/switch.js"))) }
    }
}

/// With the HTML that stands around the replay.
pub fn assemble([above, beside, below]: [&Message; 3], data: &Value, opening: Locale) -> String {
    let words = BTreeMap::from_iter(REPLAY_PAGE.iter().map(|entry| (entry.id(), entry.template())));
    let body = bodies(opening, |locale| {
        filled(include_str!("page/body.html"), |name| match name {
            "above" => locale.say(above),
            "beside" => locale.say(beside),
            "below" => locale.say(below),
            id => locale.say(&words[id]),
        })
    });
    filled(include_str!("page/page.html"), |name| match name {
        "language" => opening.code().to_owned(),
        "style" => style(),
        "body" => body.0.clone(),
        "data" => embedded(data),
        "messages" => embedded(&json!(words)),
        _ => SCRIPT.to_owned(),
    })
}

/// A name in braces says what goes in its place.
fn filled(template: &str, content: impl Fn(&str) -> String) -> String {
    let pieces = template.split(['{', '}']).enumerate();
    pieces.map(|(index, it)| if index % 2 == 0 { it.to_owned() } else { content(it) }).collect()
}

#[test]
fn the_page_uses_each_of_its_messages_and_no_other() {
    let ids = Vec::from_iter(REPLAY_PAGE.iter().map(|entry| entry.id()));
    for call in SCRIPT.split("say(\"").skip(1) {
        assert!(ids.contains(&call.split('"').next().unwrap()), "{call:.40}");
    }
    let page = [include_str!("page/body.html"), STYLE, SCRIPT].concat();
    for id in ids {
        let uses = [format!("{{{id}}}"), format!("var(--{id})"), format!("say(\"{id}\"")];
        assert!(id.starts_with("ending_") || uses.iter().any(|it| page.contains(it)), "{id}");
    }
}
