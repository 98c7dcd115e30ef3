use super::text::both_scenes;
use crate::catalog::Listing;
use crate::diagnosis::{Divergence, Hypothesis, Manner};
use crate::engine::Interrupt;
use crate::problem::{Case, Mistake};
use crate::search::{Depth, Plan};
use crate::view::{self, Viewport};

fn exposes(case: &Case, mistake: &Mistake) -> bool {
    let interrupt = &Interrupt::default();
    case.under(std::slice::from_ref(mistake)).solve(interrupt).ok() != case.solve(interrupt).ok()
}

/// Cases that between them expose every mistake. A search is slow, so a file's tests come first.
fn exposing_cases(listing: &Listing) -> Vec<Case> {
    let problem = listing.problem();
    // As with a case of the search, a wrong game that does not end is soon given up.
    let mut cases = problem.examples();
    if !problem.mistakes().iter().all(|it| cases.iter().any(|case| exposes(case, it))) {
        let plan = Plan::new(problem, 0, Depth::Quick, &Interrupt::default()).unwrap();
        cases.extend(plan.witnesses().iter().flat_map(|(_, input)| input.cases.clone()));
    }
    cases
}

#[test]
#[ignore = "takes over four seconds"]
fn every_listed_mistake_can_be_seen_where_the_games_part() {
    let mut on_one_line = Vec::new();
    for listing in Listing::all() {
        let (problem, cases) = (listing.problem(), exposing_cases(listing));
        for mistake in problem.mistakes() {
            let which = format!("{} {}", problem.name, mistake.name);
            let case = cases.iter().find(|case| exposes(case, mistake)).expect(&which);
            let divergence = Divergence::of(case, &Hypothesis::of(mistake)).expect(&which);
            let [right, wrong] = both_scenes(&divergence, Viewport::default()).map(|scene| {
                String::from_iter(scene.lines().filter(|line| !line.contains("played by a wrong")))
            });
            assert_ne!(right, wrong, "{which}");

            // The page shows these two texts, and has that cell in its window. Panels are whole.
            let [right, wrong] = [&divergence.right, &divergence.wrong]
                .map(|world| (view::last_move(&**world), world.status()));
            let canvases = divergence.right.canvas().zip(divergence.wrong.canvas());
            let panels_differ = canvases.is_some_and(|(one, other)| !one.looks_like(&other));
            assert!(right != wrong || divergence.cell().is_some() || panels_differ, "{which}");
            if matches!(divergence.manner, Manner::OnTheLineOf(_)) {
                on_one_line.push(&*mistake.name);
            }
        }
    }
    // Those of a search that act in a move.
    let expected = "gap-blocks-merge far-pair-first merges-twice \
        blue-fall-continues red-always-first red-plugs-hole \
        scan-stops-at-gap fish-in-board-order turns-accumulate turn-forgotten empty-cells-block";
    assert_eq!(on_one_line.join(" "), expected);
}
