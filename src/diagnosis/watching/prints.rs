//! A solution's own debug prints, read as a recording.
//!
//! The grids that follow the same words are one variable, and so are the rows of numbers that have
//! the same words in them. Each variable has a line of its own that runs, and a write has
//! its number among the prints of its variable in place of a line.

use std::fmt::Write;

use indexmap::IndexMap;

use crate::runner::Recording;

/// Stands for the function in the name of a variable that is a grid.
pub const GRIDS: &str = "grid";
const MOST_LINES: usize = 20_000;

pub fn from_prints(text: &str, is_whole: bool) -> Recording {
    let lines = Vec::from_iter(text.lines().take(MOST_LINES).map(split));
    let is_row = |(words, numbers): &(String, Vec<i64>)| words.is_empty() && numbers.len() > 1;
    let (mut recording, mut heading) = (String::new(), "");
    let mut known = IndexMap::<String, (usize, Vec<String>)>::new();
    for block in
        lines.chunk_by(|one, next| is_row(one) && is_row(next) && one.1.len() == next.1.len())
    {
        let (words, numbers) = &block[0];
        if !words.is_empty() {
            heading = words;
        }
        let name = match block {
            _ if numbers.is_empty() => continue,
            [_] => format!("row:{words}"),
            _ => format!("{GRIDS}:{heading}"),
        };
        let entry = known.entry(name.clone());
        let (position, (count, written)) = (entry.index(), entry.or_default());
        *count += 1;
        let _ = writeln!(recording, "{position}\n>{count}");
        // All is written at one time, so nobody sees the zeros but where a print has become shorter.
        recording.extend(written.drain(..).map(|place| place + " =0\n"));
        for (row, (_, numbers)) in block.iter().enumerate() {
            for (col, number) in numbers.iter().enumerate() {
                let place = if block.len() > 1 {
                    format!("{name} {row} {col}")
                } else {
                    format!("{name} {col}")
                };
                let _ = writeln!(recording, "{place} ={number}");
                written.push(place);
            }
        }
    }
    Recording::read(&(recording + if is_whole { ".\n" } else { "" }))
}

/// A line's words, joined into one, and its numbers.
fn split(line: &str) -> (String, Vec<i64>) {
    let pieces = line.split(|it: char| !it.is_alphanumeric() && it != '-');
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    for piece in pieces.filter(|piece| piece.contains(char::is_alphanumeric)) {
        match (piece.parse(), piece.to_lowercase().parse::<bool>()) {
            (Ok(number), _) => numbers.push(number),
            (_, Ok(is_true)) => numbers.push(i64::from(is_true)),
            _ => words.push(piece),
        }
    }
    (words.join("_"), numbers)
}
