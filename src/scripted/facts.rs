//! What happens in a case, for comparing it with others: the moves that are told, and the way that
//! each test in the problem's code goes.

use super::Scripted;
use crate::engine::{Compass, Fault, Interrupt, Playback};
use crate::games::{Facts, Variant, edges};
use crate::interpreter::problem::Run;
use crate::interpreter::{Meter, Probes};
use crate::source::Sources;

const BLANK: &str = "…";
/// A test is harder to read than a move that is told.
const TEST_INTRICACY: usize = 3;
const LONGEST_TEST: usize = 70;

pub fn note_moves(
    facts: &mut Facts,
    mut world: Box<dyn Playback>,
    interrupt: &Interrupt,
) -> Result<(), Fault> {
    let layout = world.canvas().and_then(|canvas| canvas.layout);
    while let Some(account) = world.next_account(interrupt)? {
        let Some(_tell) = account.cause else { continue };
        let place = account.focus.zip(layout).map_or([None; 2], |(cell, it)| edges(cell, &it));
        let [general, particular] = [true, false].map(|hides_directions| {
            format!("a move is told as “{}”", pattern(&account.words, hides_directions))
        });
        if facts.has(&general) {
            facts.state(format!("{general} more than once"), 1);
        }
        facts.note(&general, &place);
        if particular != general {
            facts.state(particular, 1);
        }
    }
    Ok(())
}

/// The words with a blank for each number, cell and list, and if asked for each direction.
fn pattern(words: &str, hides_directions: bool) -> String {
    let is_direction =
        |word: &str| (0..8).any(|eighths| Compass::NORTH.turned(eighths).letters() == word);
    let (mut pattern, mut depth) = (Vec::<String>::new(), 0_usize);
    for word in words.split(' ') {
        depth += word.matches(['(', '[']).count();
        let bare = word.trim_end_matches([',', ';', ':', '.']);
        let is_value = depth > 0
            || bare.contains(|character: char| character.is_ascii_digit())
            || (hides_directions && is_direction(bare));
        depth = depth.saturating_sub(word.matches([')', ']']).count());
        if !is_value {
            pattern.push(word.to_owned());
        } else if depth == 0 {
            pattern.push(format!("{BLANK}{}", &word[bare.len()..]));
        }
    }
    pattern.join(" ")
}

pub fn note_tests(
    facts: &mut Facts,
    problem: &Scripted,
    mut run: Run,
    meter: &mut Meter,
    interrupt: &Interrupt,
) -> Result<(), Fault> {
    let (book, sources) = (problem.book(), Sources::default());
    meter.probes = Some(Probes::new(book.instructions));
    run.play(meter, interrupt)?;
    for (site, probe) in meter.probes.iter().flat_map(Probes::reached) {
        let Some((span, jumps_if)) = book.test_at(site) else { continue };
        let test = sources.text(span);
        if test.len() > LONGEST_TEST || test.contains('\n') {
            continue;
        }
        let subject = match problem.rule_at(span) {
            Some(rule) => format!("in the rule “{rule}”, the test `{test}`"),
            None => {
                format!("in the problem's file, `{test}` on line {}", sources.place(span).1.line)
            }
        };
        for (jumped, _) in probe.visits.iter().enumerate().filter(|(_, visits)| **visits > 0) {
            let outcome = (jumped == 1) == jumps_if;
            facts.state(format!("{subject} comes out {outcome}"), TEST_INTRICACY);
        }
        if probe.nearest_gap == Some(0) && test.contains(['<', '>']) {
            facts.state(format!("{subject} has equal sides"), TEST_INTRICACY);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::pattern;

    #[test]
    fn a_pattern_keeps_only_the_words() {
        let words = "shark 12 goes NE to (3, -4), eats [1, [2, 3]]; 5 left";
        assert_eq!(pattern(words, true), "shark … goes … to …, eats …; … left");
        assert_eq!(pattern(words, false), "shark … goes NE to …, eats …; … left");
    }
}
