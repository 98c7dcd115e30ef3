//! Climbs towards a game of many moves. Chance seldom keeps a game going, and a pattern often does.

use super::features::Aspect;
use super::{Depth, Search};
use crate::engine::Interrupt;
use crate::interpreter::Meter;
use crate::parallel;
use crate::problem::input::{Draft, Generator, Strategy, patterns};
use crate::problem::{Case, Size};
use crate::random::Random;

const TRIES_A_ROUND: usize = 8;
/// A game that takes more steps than this is long enough, and too costly to climb from.
const LONG_ENOUGH: u64 = 400_000;

struct Played {
    draft: Draft,
    moves: u64,
    steps: u64,
}

impl Search {
    /// A case whose game is far longer than that of any so far, if one is found.
    pub(super) fn long_game(&self, depth: Depth) -> Option<Case> {
        let (most_steps, most_idle_rounds) =
            if depth == Depth::Quick { (10_000_000, 8) } else { (50_000_000, 20) };
        let mut goals = self.corpus.goals.iter();
        let start = &goals.find(|goal| goal.of.aspect == Aspect::Steps)?.champion;
        if self.problem.is_built_in() || start.steps > LONG_ENOUGH {
            return None;
        }
        let mut random = self.random.clone();
        let mut best = self.play_patterned(&start.draft, 0, LONG_ENOUGH, &mut random).0?;
        let (usual, mut spent, mut idle_rounds) = (best.moves, 0, 0);
        while spent < most_steps && idle_rounds < most_idle_rounds {
            let forks = Vec::from_iter((0..TRIES_A_ROUND).map(|_| random.fork()));
            let budget = 2 * (best.steps + LONG_ENOUGH);
            let play = |mut random: Random| {
                let chance = random.pick(&[30, 90, 90]);
                self.play_patterned(&best.draft, chance, budget, &mut random)
            };
            idle_rounds += 1;
            for (played, steps) in parallel::map(forks, play) {
                spent += steps;
                if let Some(longer) = played.filter(|it| it.moves > best.moves) {
                    // A climb that still gains much is worth its steps.
                    if longer.moves > 2 * best.moves && longer.steps <= LONG_ENOUGH {
                        spent = 0;
                    }
                    (best, idle_rounds) = (longer, 0);
                }
            }
        }
        (best.moves > usual + usual / 4).then(|| Case::made_up(&self.problem, best.draft))
    }

    /// Changes each part with this chance in percent. Also gives all the steps that it took.
    fn play_patterned(
        &self,
        draft: &Draft,
        chance: i64,
        budget: u64,
        random: &mut Random,
    ) -> (Option<Played>, u64) {
        let (book, room) = (self.problem.program().book(), budget as usize / 64);
        let (drawing, meter) = (&mut random.fork(), &mut Meter::new(budget));
        let mut generator = Generator::new(&book, drawing, Strategy::Swarm(Size::Medium));
        let mut play = || {
            let widened = generator
                .repair(&patterns::widened(&book.schema, draft, chance, random), room)
                .ok()??;
            let patterned = patterns::patterned(&book.schema, &widened.draft, chance, random);
            let mut case = generator.repair(&patterned, room).ok()??;
            case.instance.play(meter, &Interrupt::default()).ok()?;
            Some(Played { draft: case.draft, moves: meter.moves, steps: meter.steps })
        };
        let played = play();
        (played, generator.steps + meter.steps)
    }
}
