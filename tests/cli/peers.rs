//! The three games against the usual contest solutions, on inputs made without tilesim's help.

use std::path::PathBuf;
use std::process::Command;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::harness::*;

pub fn baseline(game: &str) -> String {
    project_text(&format!("benches/baselines/{game}.cpp"))
}

/// Debian's g++ brings these libraries, but not every system's does.
fn can_link_statically() -> bool {
    ["libc.a", "libstdc++.a"].iter().all(|library| {
        let found = finish(Command::new("g++").arg(format!("-print-file-name={library}")), "");
        found.stdout.starts_with('/')
    })
}

pub fn compile(folder: &Folder, source: &str) -> PathBuf {
    folder.write("peer.cpp", source);
    finish(
        Command::new("g++")
            .arg("-O1")
            // It is started thousands of times, and loading C++'s library takes longer than a game.
            .args(can_link_statically().then_some("-static"))
            .arg(folder.path("peer.cpp"))
            .arg("-o")
            .arg(folder.path("peer")),
        "",
    )
    .exits(0);
    folder.path("peer")
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn roll(&mut self, low: usize, high: usize) -> usize {
        low + self.0.next_u32() as usize % (high - low + 1)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0, items.len() - 1)]
    }

    /// Distinct numbers below `bound`.
    fn distinct(&mut self, count: usize, bound: usize) -> Vec<usize> {
        let mut all: Vec<usize> = (0..bound).collect();
        (0..count.min(bound)).map(|_| all.swap_remove(self.roll(0, all.len() - 1))).collect()
    }

    pub fn input(&mut self, game: &str) -> String {
        match game {
            "robots" => self.field(),
            "pinball" => format!("3\n{}{}{}", self.table(), self.table(), self.table()),
            _ => self.board(),
        }
    }

    fn field(&mut self) -> String {
        let side = self.pick(&[3, 5, 12]);
        let (width, height, robots, commands) =
            (self.roll(1, side), self.roll(1, side), self.roll(1, side), self.roll(1, 12));
        let cells = self.distinct(robots, width * height);
        let mut input = format!("{width} {height}\n{} {commands}\n", cells.len());
        for cell in &cells {
            input += &format!(
                "{} {} {}\n",
                cell % width + 1,
                cell / width + 1,
                self.pick(&["N", "E", "S", "W"])
            );
        }
        for _ in 0..commands {
            input += &format!(
                "{} {} {}\n",
                self.roll(1, cells.len()),
                self.pick(&["L", "R", "F"]),
                self.pick(&[1, 1, 1, 2, 3, 7])
            );
        }
        input
    }

    fn board(&mut self) -> String {
        let (side, pieces, white) =
            (self.pick(&[4, 4, 4, 5, 6, 12]), self.roll(4, 10), self.roll(0, 6));
        let tiles: Vec<i32> = (0..side * side)
            .map(|_| self.pick(&[1, 1, 2, 0, 0, 0, 0, 0, 0][..3 + white]))
            .collect();
        let mut input = format!("{side} {pieces}\n{}", rows(&tiles, side));
        for cell in self.distinct(pieces, side * side) {
            input += &format!("{} {} {}\n", cell / side + 1, cell % side + 1, self.roll(1, 4));
        }
        input
    }

    fn table(&mut self) -> String {
        let (side, density) = (self.pick(&[5, 5, 6, 9]), self.pick(&[10, 40, 80]));
        let mut tiles: Vec<i32> = (0..side * side)
            .map(|_| if self.roll(1, 100) <= density { self.roll(1, 5) as i32 } else { 0 })
            .collect();
        let mut special: Vec<i32> =
            (0..2 * self.roll(0, 5)).map(|index| 6 + index as i32 / 2).collect();
        special.extend(vec![-1; self.roll(0, 5)]);
        self.distinct(special.len(), side * side)
            .into_iter()
            .zip(special)
            .for_each(|(cell, tile)| tiles[cell] = tile);
        format!("{side}\n{}", rows(&tiles, side))
    }
}

fn rows(tiles: &[i32], side: usize) -> String {
    tiles
        .chunks(side)
        .map(|row| row.iter().map(|tile| format!("{tile} ")).collect::<String>() + "\n")
        .collect()
}

fn assert_agrees(problem: &str, source: &str) {
    let (folder, mut dice) = (Folder::new(), Dice::new(1));
    let peer = compile(&folder, source);
    for _ in 0..3000 {
        let input = dice.input(problem);
        assert_eq!(
            tilesim::solve(problem, &input).output(),
            finish(&mut Command::new(&peer), &input).exits(0),
            "{input}"
        );
    }
}

/// The board's baseline, in which a piece that rides on another skips its go.
pub fn bottom_baseline() -> String {
    let go = "Piece& piece = pieces[id];\n            if (color";
    assert_has(&baseline("board"), go);
    baseline("board").replace(go, "Piece& piece = pieces[id];\n if (stacks[cell(piece.row, piece.col)][0] != id) continue;\n if (color")
}

#[test]
#[ignore = "needs g++"]
fn every_game_agrees_with_its_baseline() {
    for game in ["robots", "board", "pinball"] {
        assert_agrees(game, &baseline(game));
    }
    assert_agrees("board-bottom", &bottom_baseline());
}
