//! The script beside the replay.

use std::collections::{BTreeMap, BTreeSet};

use crate::english::shortened;
use crate::source::{SourceId, Sources, Span, printable};

/// Of a longer script, only the lines that caused a move are listed, as many as fit.
const MOST_BYTES: usize = 300_000;
const LONGEST_LINE: usize = 500;
/// What a line takes in the page besides its text, roughly.
const LINE_OVERHEAD: usize = 12;

pub struct Listing {
    /// Each line's number and text. Number 0 is the name of the source that follows.
    pub lines: Vec<(usize, String)>,
    /// For each move, an index into `lines`, or -1.
    pub causes: Vec<i64>,
    pub is_abridged: bool,
}

fn cost(text: &str) -> usize {
    text.len()
        + 5 * text.matches('<').count()
        + text.matches(['"', '\\', '\t']).count()
        + LINE_OVERHEAD
}

impl Listing {
    /// Lists each source that made the world or caused a move.
    pub fn new(sources: &Sources, world: Option<Span>, causes: &[Option<Span>]) -> Self {
        let spans: BTreeSet<Span> = causes.iter().flatten().copied().chain(world).collect();
        let ids: BTreeSet<SourceId> = spans.iter().map(|span| span.source).collect();
        let is_abridged =
            ids.iter().flat_map(|&id| sources[id].text.lines()).map(cost).sum::<usize>()
                > MOST_BYTES;

        let (mut lines, mut bytes) = (Vec::new(), 0);
        let mut indices = BTreeMap::new();
        let mut spans = spans.into_iter().peekable();
        for id in ids {
            lines.push((0, printable(&sources[id].name)));
            let mut end = 0;
            for (number, line) in (1..).zip(sources[id].text.split_inclusive('\n')) {
                end += line.len();
                let here: Vec<Span> = std::iter::from_fn(|| {
                    spans.next_if(|span| span.source == id && span.start() < end)
                })
                .collect();
                if bytes < MOST_BYTES && !(is_abridged && here.is_empty()) {
                    let text = printable(&shortened(line.trim_end(), LONGEST_LINE));
                    bytes += cost(&text);
                    indices.extend(here.into_iter().map(|span| (span, lines.len() as i64)));
                    lines.push((number, text));
                }
            }
        }
        let causes = causes
            .iter()
            .map(|span| span.and_then(|span| indices.get(&span).copied()).unwrap_or(-1))
            .collect();
        Self { lines, causes, is_abridged }
    }
}
