//! The moves as the page takes them. `player.js` describes a frame.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::engine::{Account, Actor, Cell, Fault, Interrupt, Playback};
use crate::view::window::Window;

const MOST_MOVES: u64 = 30_000;
/// With the listing and the page itself, this keeps the file under 2 MB.
const MOST_BYTES: usize = 1_400_000;

#[derive(Default)]
pub struct Recording {
    /// The number of the move after which the first frame stands.
    pub skipped: u64,
    pub frames: Vec<Value>,
    /// For each frame but the first, the actor whose move it shows.
    pub movers: Vec<usize>,
    /// Sentences repeat their clauses, so each is stored once.
    pub phrases: Vec<String>,
    phrase_indices: FxHashMap<String, usize>,
    bytes: usize,
}

impl Recording {
    /// As many as fit of the moves that the world has made.
    pub fn of_last_moves(
        world: &mut dyn Playback,
        window: &Window,
        interrupt: &Interrupt,
    ) -> Result<Self, Fault> {
        let end = world.moves();
        let mut kept = end.min(MOST_MOVES);
        loop {
            world.seek(end - kept, interrupt)?;
            let recording = Self::record(world, end, window, interrupt)?;
            let fitted = recording.movers.len() as u64;
            if fitted == kept {
                return Ok(recording);
            }
            kept = fitted * 9 / 10;
        }
    }

    /// Records from here until the move `end`, or until it is too large.
    fn record(
        world: &mut dyn Playback,
        end: u64,
        window: &Window,
        interrupt: &Interrupt,
    ) -> Result<Self, Fault> {
        let mut recording = Self { skipped: world.moves(), ..Self::default() };
        let mut actors = world.actors();
        let visible = actors.iter().filter(|actor| window.contains(actor.cell));
        recording.add(world, window, world.last_account().as_ref(), visible);
        while world.moves() < end
            && recording.bytes < MOST_BYTES
            && let Some(account) = world.next_account(interrupt)?
        {
            let changed = account.changed.iter().filter(|&&actor| {
                let before = std::mem::replace(&mut actors[actor.number - 1], actor);
                before != actor && (window.contains(before.cell) || window.contains(actor.cell))
            });
            recording.add(world, window, Some(&account), changed);
            recording.movers.push(account.mover);
        }
        Ok(recording)
    }

    fn add<'a>(
        &mut self,
        world: &dyn Playback,
        window: &Window,
        account: Option<&Account>,
        changed: impl Iterator<Item = &'a Actor>,
    ) {
        let offsets = |cell: Cell| [cell.row - window.rows.start(), cell.col - window.cols.start()];
        let optional = |cell: Option<Cell>| cell.map_or(json!(0), |cell| json!(offsets(cell)));
        let words = account.iter().flat_map(|account| account.words.split_inclusive([':', ';']));
        let words: Vec<usize> = words.map(|clause| self.phrase(clause)).collect();
        let changes: Vec<i64> = changed
            .flat_map(|actor| {
                let [row, col] = offsets(actor.cell);
                [actor.number as i64, row, col, actor.heading as i64, actor.level as i64]
            })
            .collect();
        let frame = json!([
            words,
            self.phrase(&world.status()),
            changes,
            account.map_or(0, |account| account.mover),
            optional(account.map(|account| account.focus)),
            optional(account.and_then(|account| account.entered)),
            optional(world.alert()),
            u8::from(account.is_some_and(|account| account.notable)),
        ]);
        self.bytes += frame.to_string().len() + 1;
        self.frames.push(frame);
    }

    fn phrase(&mut self, text: &str) -> usize {
        *self.phrase_indices.entry(text.to_owned()).or_insert_with(|| {
            self.bytes += text.len() + 3;
            self.phrases.push(text.to_owned());
            self.phrases.len() - 1
        })
    }
}
