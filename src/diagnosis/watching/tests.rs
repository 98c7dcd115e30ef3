//! The matcher, on recordings that are made up from the true game.

use std::fmt::Write;
use std::sync::{Arc, LazyLock};

use super::{Truth, Watch, WatchedGame, from_prints};
use crate::diagnosis::{Prints, compare_prints};
use crate::engine::Interrupt;
use crate::fuzz::fuzz;
use crate::problem::{Problem, Strictness};
use crate::random::Random;
use crate::runner::Recording;
use crate::search::Input;
use crate::source::Source;

const SIDE: i64 = 3;
const MOVES: usize = 6;
const CODE: &str = r#"problem "drops"
input { drops[6] { row in 1..=3, col in 1..=3, amount in 1..=9 } }
let pool = grid(3, 3, 0)
observe "the pool" pool
game {
  for drop in drops {
    pool[drop.row, drop.col] += drop.amount
    tell "a drop falls"
  }
  answer sum(pool)
}"#;

static PROBLEM: LazyLock<Arc<Problem>> = LazyLock::new(|| {
    Problem::open(&Source::new("drops.sim", CODE), None, &Default::default(), &mut Vec::new())
        .ok()
        .unwrap()
});

/// The pool after each move, by the row and the column from 1, with the cell that has changed.
type Moves = Vec<([i64; 2], [[i64; 4]; 4])>;

/// Every second game fails: its fourth drop counts twice.
fn games(record: impl Fn(&Moves, &mut Random) -> Recording) -> Vec<WatchedGame> {
    let random = &mut Random::new(7);
    let game = |number: usize| {
        let (fails, mut text, mut pool) = (number.is_multiple_of(2), String::new(), [[0; 4]; 4]);
        let drop = |at: usize| {
            let [row, col, amount] = [SIDE, SIDE, 9].map(|most| random.within(1..=most));
            writeln!(text, "{row} {col} {amount}").unwrap();
            pool[row as usize][col as usize] += if fails && at == 4 { 2 * amount } else { amount };
            ([row, col], pool)
        };
        let moves = Vec::from_iter((1..=MOVES).map(drop));
        let input = Input::read(&PROBLEM, &text, Strictness::Judge).unwrap();
        let truth = Truth::of(&input.cases[0], MOVES, &Interrupt::default()).unwrap();
        WatchedGame::new(truth, record(&moves, random).into(), fails, ["", ""])
    };
    (0..12).map(game).collect()
}

/// Line 1 opens each move, and `writes` gives the entries of line 2.
fn recording(moves: &Moves, mut writes: impl FnMut([i64; 2], i64) -> String) -> Recording {
    let one = |&(cell @ [row, col], pool): &([i64; 2], [[i64; 4]; 4])| {
        format!("1\n2\n>2\n{}\n", writes(cell, pool[row as usize][col as usize]))
    };
    Recording::read(&(String::from_iter(moves.iter().map(one)) + ".\n"))
}

/// The move and the line of the wrong write in each game.
fn partings(games: &[WatchedGame]) -> Vec<Option<(usize, usize)>> {
    let watch = Watch::learn(games);
    let parting = |game: &WatchedGame| {
        let parting = watch.parting(game)?;
        Some((parting.at, game.recording.line_at(parting.write?.time)))
    };
    games.iter().map(parting).collect()
}

#[test]
fn a_grid_is_followed_however_it_is_stored() {
    let ways: [fn([i64; 2], i64) -> String; 6] = [
        |[row, col], value| format!("a {row} {col} ={value}"),
        |[row, col], value| format!("a {} {} ={value}", row - 1, col - 1),
        |[row, col], value| format!("a {} {} ={value}", row + 2, col - 1),
        |[row, col], value| format!("a {col} {row} ={value}"),
        |[row, col], value| format!("main:a {row} {col} water ={value}"),
        |[row, col], value| format!("a {row} {col} =-1\n>2\na {row} {col} ={value}"),
    ];
    for (number, way) in ways.into_iter().enumerate() {
        let found = partings(&games(|moves, _| recording(moves, way)));
        assert_eq!(found, [Some((4, 2)), None].repeat(6), "way {number}");
    }
}

#[test]
fn numbers_that_come_by_chance_follow_nothing() {
    let games = games(|moves, random| {
        recording(moves, |_, _| {
            let noise = |_| {
                let [row, col, value] = [SIDE, SIDE, 12].map(|most| random.within(0..=most));
                format!("a {row} {col} ={value}\nb {row} ={value}\nc ={value}\n>2\n")
            };
            (0..30).map(noise).collect()
        })
    });
    assert_eq!(Watch::learn(&games).followers.len(), 0);
}

#[test]
fn printed_grids_are_a_recording() {
    let games = games(|moves, _| {
        let grid = |(_, pool): &(_, [[i64; 4]; 4])| {
            format!(
                "pool:\n{:?}\n{:?}\n{:?}\nsum 1 2\n",
                &pool[1][1..],
                &pool[2][1..],
                &pool[3][1..]
            )
        };
        from_prints(&String::from_iter(moves.iter().map(grid)), true)
    });
    // In place of a line there is the number of the print.
    assert_eq!(partings(&games), [Some((4, 4)), None].repeat(6));
}

#[test]
fn fuzz_prints() {
    fuzz(&["turn 1\n[1, 2]\n[3, -4]\nat 5 6\nTrue False\n".to_owned()], 20, |text, _| {
        let recording = from_prints(text, true);
        assert!(recording.is_whole && recording.end() <= 2 * text.lines().count());
        !recording.columns.is_empty()
    });
}

/// What is made of grids that are printed for six drops, each on a cell of its own.
fn pasted(grids: &[&str]) -> String {
    let drops = "1 1 5\n1 2 3\n2 2 7\n3 1 2\n3 3 4\n2 1 9\n";
    let input = Input::read(&PROBLEM, drops, Strictness::Judge).unwrap();
    let output = String::from_iter(grids.iter().map(|it| it.replace('/', "\n") + "\n\n"));
    match compare_prints(&input.cases[0], &(output + "30\n"), &Interrupt::default()).unwrap() {
        Prints::Unrelated | Prints::OfASearch => "unrelated".into(),
        Prints::Right { grids, at } => format!("{grids} right, to move {at}"),
        Prints::Wrong { finding, moves } => format!("{moves:?} {}", finding.passage.text.english()),
    }
}

#[test]
fn pasted_grids_are_compared_with_one_game() {
    let [first, second, third] = ["5 0 0/0 0 0/0 0 0", "5 3 0/0 0 0/0 0 0", "5 3 0/0 7 0/0 0 0"];
    assert_eq!(pasted(&[first, second, third]), "3 right, to move 3");
    assert_eq!(
        pasted(&[first, second, "5 3 0/0 8 0/0 0 0", "5 3 0/0 8 0/2 0 0"]),
        "[2, 3] Of your printed grids, number 3 is the first that is wrong. It comes after move 3."
    );
    // A print from the middle of a move is no fault, since the game goes on rightly.
    assert_eq!(pasted(&[first, "5 1 0/0 0 0/0 0 0", second, third]), "3 right, to move 3");
    assert_eq!(pasted(&["1 2 3/4 5 6/7 8 9", "0 0 0/0 0 0/0 0 0"]), "unrelated");
    // No drop falls on (1, 3), so the solution may keep a mark of its own there.
    let marked = ["5 3 -1/0 0 0/0 0 0", "5 3 -1/0 7 0/2 0 0", "5 3 -1/8 7 0/2 0 4"];
    assert_eq!(pasted(&marked[..2]), "2 right, to move 4");
    assert!(pasted(&marked).starts_with("[4, 6] Of your printed grids, number 3"));
    assert_eq!(pasted(&[]), "unrelated");
}
