//! All that is true of an input: of its values, of its answer, and of its game. Two inputs that have
//! the same facts are likely to show the same of a solution.

use rustc_hash::FxHashSet;

use super::Input;
use crate::engine::{Fault, Interrupt};
use crate::games::{Events, Fact, edges};
use crate::interpreter::{Meter, Probes};
use crate::problem::{AnnotatedText, Case, Choices, Column, Role};

pub fn facts_of(input: &Input, interrupt: &Interrupt) -> FxHashSet<Fact> {
    let mut facts = FxHashSet::from_iter(Fact::when(input.cases.len() > 1, "several cases"));
    for case in &input.cases {
        facts.extend(case.annotated().iter().flat_map(of_values));
        facts.extend(case.solve(interrupt).map(|answer| Fact::of(answer.to_string())));
        if input.is_light() {
            facts.extend(of_game(case, interrupt).unwrap_or_default());
        }
    }
    facts
}

fn of_game(case: &Case, interrupt: &Interrupt) -> Result<FxHashSet<Fact>, Fault> {
    if let Some(setup) = case.setup() {
        return Ok(setup.events().kinds);
    }
    let (mut events, mut told) = (Events::default(), FxHashSet::default());
    let mut world = case.watch(interrupt)?;
    let layout = world.layout();
    while let Some(account) = world.next_account(interrupt)? {
        let [row, column] = account.focus.map_or([None, None], |cell| edges(cell, &layout));
        let words = account.words.english().replace(|it: char| !it.is_alphabetic(), "");
        let again = Fact::when(!told.insert(account.cause), "again");
        events.note(account.cause, &[row, column, again, Some(Fact::of(words))]);
    }
    // The ways that each test in the problem's code goes.
    let (mut instance, meter) = (case.instance(interrupt)?, &mut Meter::new(u64::MAX));
    meter.probes = Some(Probes::new(instance.book().instructions));
    instance.play(meter, interrupt)?;
    for (site, probe) in meter.probes.iter().flat_map(Probes::reached) {
        let ways = probe
            .visits
            .iter()
            .enumerate()
            .map(|(way, visits)| Fact::when(*visits > 0, (site, way)));
        events.kinds.extend(ways.chain([Fact::when(probe.nearest_gap == Some(0), site)]).flatten());
    }
    Ok(events.kinds)
}

fn of_values(annotated: &AnnotatedText) -> Vec<Fact> {
    /// Sizes that arrays and loops are often given.
    const THRESHOLDS: [i64; 10] = [-1, 1, 2, 4, 9, 20, 50, 100, 127, 1000];
    let (mut facts, mut singles) = (Vec::new(), Vec::new());
    for (position, Column { role, choices, places, .. }) in annotated.columns.iter().enumerate() {
        let words = places.iter().map(|place| annotated.value(place));
        let mut note = |fact: Fact| facts.push(Fact::of((position, fact)));
        if let Role::Grid(width) = *role {
            note(Fact::of(("taller than wide", (places.len() / width.max(1)).cmp(&width))));
        }
        if choices.few().is_some() {
            words.clone().map(Fact::of).for_each(&mut note);
        }
        let numbers = words.flat_map(str::parse::<i64>);
        let (Choices::Numbers(limits), Some(least), Some(most)) =
            (choices, numbers.clone().min(), numbers.max())
        else {
            continue;
        };
        let ends = [
            Fact::when(most == *limits.end(), "highest"),
            Fact::when(least == *limits.start(), "lowest"),
        ];
        let above = THRESHOLDS.map(|threshold| Fact::when(most > threshold, threshold));
        ends.into_iter()
            .chain(above)
            .chain([Fact::when(least < 0, "negative")])
            .flatten()
            .for_each(&mut note);
        if *role == Role::Single {
            note(Fact::of(("odd", most % 2)));
            singles.push(most);
        }
    }
    facts.extend(singles.first_chunk().map(|[one, other]| Fact::of(one.cmp(other))));
    facts
}
