//! What stays the same throughout a replay. `page/ground.js` describes it.

use serde_json::{Value, json};

use super::json::pair;
use crate::engine::{Axes, Cell, Landmark, Layout, Look, Panel, Playback};
use crate::view::window::Window;

pub fn ground(world: &dyn Playback, layout: &Layout, window: &Window) -> Value {
    let (looks, tiles) = tiles(world, window);
    let look = |Look { symbol, name, label, paint }| {
        let paint = paint.word();
        json!({ "symbol": symbol, "name": name, "label": label, "paint": paint })
    };
    let landmark = |Landmark { cell, name }| json!({ "cell": pair(cell), "name": name });
    let canvas = world.canvas();
    let panels = canvas.iter().flat_map(|canvas| &canvas.panels).enumerate();
    let panels = panels.map(|(index, it)| match index {
        0 => panel(it, window),
        _ => panel(it, &Window::whole(&it.layout)),
    });
    json!({
        "panels": Value::from_iter(panels),
        "actor": layout.actor.cloned().unwrap_or_default(),
        "numbered": layout.actor_symbol.is_none(),
        "cartesian": layout.axes == Axes::Cartesian,
        "corners": [pair(layout.first), pair(layout.last())],
        "first": [window.rows.start(), window.cols.start()],
        "looks": looks.into_iter().map(look).collect::<Value>(),
        "tiles": tiles,
        "landmarks": world.landmarks().into_iter().map(landmark).collect::<Value>(),
    })
}

fn panel(Panel { title, layout, rulers, .. }: &Panel, Window { rows, cols }: &Window) -> Value {
    let axes = [(&rulers[0], rows, layout.first.row), (&rulers[1], cols, layout.first.col)];
    let rulers = axes.map(|(ruler, lines, first)| {
        let labels = Vec::from_iter(lines.clone().map(|line| ruler.label(line, first)));
        json!({ "name": ruler.name, "labels": labels })
    });
    json!({ "title": title, "rulers": rulers })
}

/// The looks that occur, and a string for each row with a letter for each cell: `a` is the first look.
fn tiles(world: &dyn Playback, window: &Window) -> (Vec<Look>, Vec<String>) {
    let mut looks: Vec<Look> = Vec::new();
    let mut letter = |cell| {
        let look = world.look(cell);
        let index = looks.iter().position(|known| *known == look).unwrap_or_else(|| {
            looks.push(look);
            looks.len() - 1
        });
        char::from(b'a' + index as u8)
    };
    let row = |row| window.cols.clone().map(|col| letter(Cell { row, col })).collect();
    let rows = window.rows.clone().map(row).collect();
    (looks, rows)
}
