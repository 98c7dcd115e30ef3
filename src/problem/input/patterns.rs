//! Regular drafts, such as a person makes up for a long game: every limit at its highest, one
//! order over and over, times that are evenly spaced. Each result still has to be repaired.

use std::collections::BTreeSet;

use super::bias::of_any_scale;
use super::draft::column;
use super::{Draft, Node};
use crate::interpreter::problem::schema::Schema;
use crate::random::Random;

/// Each number that stands alone is raised to its limit, with this chance in percent.
pub fn widened(schema: &Schema, draft: &Draft, chance: i64, random: &mut Random) -> Draft {
    let mut draft = draft.clone();
    for field in schema.fields() {
        if matches!(draft[field.number], Node::Integer(_)) && random.percent(chance) {
            draft[field.number] =
                Node::Integer(random.pick(&[i64::MAX, i64::MAX, i64::MAX, i64::MAX, 0]));
        }
    }
    draft
}

/// The values of each field follow a pattern, with this chance in percent.
pub fn patterned(schema: &Schema, draft: &Draft, chance: i64, random: &mut Random) -> Draft {
    let (sizes, mut draft) =
        (Vec::from_iter(draft.iter().filter_map(Node::integer)), draft.clone());
    for leaf in schema.leaves() {
        let mut values = column(schema, &mut draft, leaf.number);
        if values.len() < 2 || !random.percent(chance) {
            continue;
        }
        let numbers: Option<Vec<i64>> = values.iter().map(|node| node.integer()).collect();
        match numbers.filter(|numbers| numbers.is_sorted_by(|one, next| one < next)) {
            Some(rising) => {
                let step = step_after(rising[1].saturating_sub(rising[0]), &sizes, random);
                (1..)
                    .zip(&mut values)
                    .for_each(|(at, it)| **it = Node::Integer(step.saturating_mul(at)));
            }
            None => {
                let period = random.pick(&[1, 1, 1, 2, 4]);
                // A value that is rare so far may be the one to repeat.
                let seen =
                    Vec::from_iter(BTreeSet::from_iter(values.iter().map(|it| Node::clone(it))));
                let pattern = Vec::from_iter((0..period).map(|_| random.pick(&seen)));
                values
                    .iter_mut()
                    .zip(pattern.iter().cycle())
                    .for_each(|(it, value)| **it = value.clone());
            }
        }
    }
    draft
}

/// A step is often about as long as a side of the board.
fn step_after(old: i64, sizes: &[i64], random: &mut Random) -> i64 {
    let step = match random.index(4) {
        0 | 1 if !sizes.is_empty() => random.pick(sizes).saturating_sub(random.pick(&[0, 1, 1, 2])),
        2 => old.saturating_add(random.pick(&[1, old / 2, old])),
        _ => of_any_scale(random, 256) as i64,
    };
    step.max(1)
}
