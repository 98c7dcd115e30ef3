//! How soon the search exposes each mistake of the library, against inputs that are drawn uniformly.
//! Neither side gets the files' own tests to start from.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Search;
use crate::catalog::Listing;
use crate::engine::Interrupt;
use crate::parallel;
use crate::problem::input::{Generator, Strategy};
use crate::problem::{Case, Problem};
use crate::random::Random;

const PATIENCE: Duration = Duration::from_secs(10);

/// For each mistake, when it was first exposed. `round` does some work, and says which are by now.
fn times(
    problem: &Arc<Problem>,
    mut round: impl FnMut(&[Option<Duration>]) -> Vec<bool>,
) -> Vec<Option<Duration>> {
    let (started, mut times) = (Instant::now(), vec![None; problem.mistakes().len()]);
    while times.contains(&None) && started.elapsed() < PATIENCE {
        for (is_exposed, time) in round(&times).into_iter().zip(&mut times) {
            *time = time.or(is_exposed.then(|| started.elapsed()));
        }
    }
    times
}

fn guided(problem: &Arc<Problem>) -> Vec<Option<Duration>> {
    let mut search = None;
    times(problem, |_| {
        let search = search.get_or_insert_with(|| Search::begin(problem, 0, Vec::new()).unwrap());
        search.round().unwrap();
        search.mistakes.iter().map(|progress| !progress.is_hidden()).collect()
    })
}

fn uniform(problem: &Arc<Problem>) -> Vec<Option<Duration>> {
    let (mut random, interrupt) = (Random::new(0), &Interrupt::default());
    times(problem, |known| {
        let draw = |mut random: Random| {
            let drawn = Generator::new(&problem.program().book(), &mut random, Strategy::Even)
                .generate(20_000_000);
            Some(Case::made_up(problem, drawn.ok()?.draft))
                .filter(|case| case.check_guarantees().is_ok())
        };
        let forks = Vec::from_iter((0..parallel::threads()).map(|_| random.fork()));
        let cases: Vec<Case> = parallel::map(forks, draw).flatten().collect();
        let is_exposed = |(mistake, time): (_, &Option<_>)| {
            let exposes = |case: &Case| {
                let (right, wrong) = (case.solve(interrupt), case.under(mistake).solve(interrupt));
                wrong.is_ok_and(|wrong| wrong != right.unwrap())
            };
            time.is_some() || parallel::map(&cases, exposes).any(|differs| differs)
        };
        problem.mistakes().chunks(1).zip(known).map(is_exposed).collect()
    })
}

#[test]
#[ignore = "a measurement, which takes minutes; see docs/performance.md"]
#[expect(clippy::print_stdout, reason = "the table is the result")]
fn the_search_exposes_more_than_uniform_inputs() {
    let shown = |time: Option<Duration>| {
        time.map_or("never".to_owned(), |time| time.as_millis().to_string())
    };
    let mut exposed = [0, 0];
    println!("| problem | mistake | search, ms | uniform, ms |\n|---|---|---|---|");
    for listing in Listing::all().filter(|listing| listing.file.is_some()) {
        let problem = listing.problem();
        let times = guided(problem).into_iter().zip(uniform(problem));
        for (mistake, (guided, uniform)) in problem.mistakes().iter().zip(times) {
            let (problem, mistake) = (listing.names[0], &mistake.name);
            println!("| {problem} | {mistake} | {} | {} |", shown(guided), shown(uniform));
            exposed[0] += usize::from(guided.is_some());
            exposed[1] += usize::from(uniform.is_some());
        }
    }
    assert!(exposed[0] > exposed[1], "{exposed:?}");
}
