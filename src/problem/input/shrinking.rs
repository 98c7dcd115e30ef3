//! The ways to make a draft simpler, the boldest first. Each result still has to be repaired.

use std::ops::Range;

use super::cuts::{Cut, counts, for_each_word};
use super::draft::{column, commonest};
use super::{Draft, Node};
use crate::interpreter::problem::schema::{Field, Schema};

/// Stretches of `length` items to try leaving out: all, then halves, and so on down to each one.
pub fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length).filter(|&size| size > 0), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

pub enum Edit {
    Cut(Cut),
    /// Takes some characters out of the word with this number.
    Trim(usize, Range<usize>),
    /// To some of the values of the field with this number.
    Set(usize, Range<usize>, Node),
    Shift(usize, Range<usize>, (i64, i64)),
    /// Divides all the values of these fields, which keeps their proportions.
    Divide(Vec<usize>, i64),
    /// Makes their numbers the smallest that keep their order.
    Rank(Vec<usize>),
}

impl Edit {
    pub fn applied(&self, schema: &Schema, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        match self {
            Edit::Cut(cut) => cut.apply(schema, &mut draft),
            Edit::Trim(word, stretch) => for_each_word(schema, &mut draft, |number, characters| {
                if number == *word {
                    characters.drain(stretch.clone());
                }
            }),
            Edit::Set(leaf, stretch, value) => column(schema, &mut draft, *leaf)[stretch.clone()]
                .iter_mut()
                .for_each(|node| **node = value.clone()),
            Edit::Shift(leaf, stretch, by) => column(schema, &mut draft, *leaf)[stretch.clone()]
                .iter_mut()
                .for_each(|node| node.shift(*by)),
            Edit::Divide(leaves, divisor) => {
                for_each_number(schema, &mut draft, leaves, |number| *number /= divisor)
            }
            Edit::Rank(leaves) => {
                let mut sizes = vec![0];
                for_each_number(schema, &mut draft, leaves, |number| {
                    sizes.push(number.unsigned_abs())
                });
                sizes.sort_unstable();
                sizes.dedup();
                let rank = |number: i64| {
                    sizes.partition_point(|size| *size < number.unsigned_abs()) as i64
                };
                for_each_number(schema, &mut draft, leaves, |number| {
                    *number = number.signum() * rank(*number)
                });
            }
        }
        draft
    }
}

fn for_each_number(
    schema: &Schema,
    draft: &mut Draft,
    leaves: &[usize],
    mut visit: impl FnMut(&mut i64),
) {
    for leaf in leaves {
        for node in column(schema, draft, *leaf) {
            match node {
                Node::Integer(number) => visit(number),
                Node::Cell(row, col) => [row, col].into_iter().for_each(&mut visit),
                _ => {}
            }
        }
    }
}

/// Large values often fail only together, so that none can be lowered alone.
fn joint_lowerings(schema: &Schema, draft: &mut Draft) -> Vec<Edit> {
    const LARGE: u64 = 20;
    let counts = counts(schema);
    let mut large = Vec::from_iter(schema.leaves().into_iter().map(|leaf| leaf.number));
    large.retain(|leaf| {
        let mut is_large = false;
        for_each_number(schema, draft, &[*leaf], |number| {
            is_large |= number.unsigned_abs() >= LARGE
        });
        is_large && !counts.contains(leaf)
    });
    let groups = (large.len() > 1)
        .then(|| large.clone())
        .into_iter()
        .chain(large.iter().map(|leaf| vec![*leaf]));
    let ways = |leaves: Vec<usize>| {
        [Edit::Rank(leaves.clone()), Edit::Divide(leaves.clone(), 10), Edit::Divide(leaves, 2)]
    };
    groups.flat_map(ways).collect()
}

/// Only the edits that lower a count.
pub fn cuts(schema: &Schema, draft: &Draft) -> Vec<Edit> {
    let (leaves, counts) = (schema.leaves(), counts(schema).into_iter().rev());
    counts.flat_map(|count| cuts_of(&leaves, draft, count)).map(Edit::Cut).collect()
}

pub fn edits(schema: &Schema, draft: &Draft) -> Vec<Edit> {
    let mut edits = cuts(schema, draft);
    let (mut copy, mut lowerings) = (draft.clone(), Vec::new());
    for_each_word(schema, &mut copy, |word, characters| {
        // Two that stand side by side, such as brackets, often go only together.
        let pairs = (1..characters.len()).map(|second| second - 1..second + 1);
        edits.extend(
            stretches(characters.len()).skip(1).chain(pairs).map(|it| Edit::Trim(word, it)),
        );
    });
    edits.extend(joint_lowerings(schema, &mut copy));
    for leaf in schema.leaves() {
        let values = column(schema, &mut copy, leaf.number);
        let values = Vec::from_iter(values.into_iter().map(|node| node.clone()));
        let usual = commonest(values.iter()).filter(|_| leaf.sizes.len() == 2);
        for stretch in stretches(values.len()) {
            let other = usual.filter(|&usual| values[stretch.clone()].iter().any(|it| it != usual));
            edits.extend(other.map(|it| Edit::Set(leaf.number, stretch.clone(), it.clone())));
            edits.push(Edit::Set(leaf.number, stretch, Node::Hole));
        }
        let alone =
            (0..values.len()).filter(|_| values.len() > 1).map(|position| position..position + 1);
        for stretch in std::iter::once(0..values.len()).chain(alone) {
            let steps = steps_down(&values[stretch.clone()]).into_iter();
            lowerings.extend(steps.map(|by| Edit::Shift(leaf.number, stretch.clone(), by)));
        }
    }
    edits.extend(lowerings);
    edits
}

fn cuts_of(leaves: &[&Field], draft: &Draft, count: usize) -> Vec<Cut> {
    const EVERY_PLACE_UP_TO: usize = 6;
    const MOST_STRETCHES: usize = 200_000;
    let Node::Integer(length @ 0..) = draft[count] else { return Vec::new() };
    let length = length as usize;
    let has_two_axes = leaves.iter().any(|leaf| {
        let sizes = leaf.sizes.iter().filter(|size| size.field == Some(count));
        sizes.count() == 2 || (leaf.mentions == [count] && leaf.sizes.len() < 2)
    });
    let is_mentioned = leaves.iter().any(|leaf| leaf.mentions.contains(&count));
    let mut cuts = Vec::new();
    for rows in
        stretches(length).take(MOST_STRETCHES).filter(|rows| rows.len() < length || !has_two_axes)
    {
        let last = length - rows.len();
        let mut starts = match has_two_axes {
            true if rows.len() == 1 && length <= EVERY_PLACE_UP_TO => {
                Vec::from_iter((0..=last).rev())
            }
            true => vec![last, rows.start, 0],
            false => vec![rows.start],
        };
        starts.dedup();
        for cols in starts.into_iter().map(|start| start..start + rows.len()) {
            for renumbers in [true, false].into_iter().skip(usize::from(!is_mentioned)) {
                cuts.push(Cut { count, rows: rows.clone(), cols: cols.clone(), renumbers });
            }
        }
    }
    cuts
}

/// Moves towards 0 that all of these values have room for, the longest first.
fn steps_down(values: &[Node]) -> Vec<(i64, i64)> {
    let halvings = |along: fn(&Node) -> Option<i64>| {
        let nearest =
            values.iter().filter_map(along).min_by_key(|number| number.unsigned_abs()).unwrap_or(0);
        let first = if nearest.unsigned_abs() > 1 { nearest / 2 } else { nearest };
        std::iter::successors(Some(-first), |step| Some(step / 2)).take_while(|step| *step != 0)
    };
    let rows = halvings(|node| {
        if let Node::Integer(row) | Node::Cell(row, _) = node { Some(*row) } else { None }
    });
    let cols = halvings(|node| if let Node::Cell(_, col) = node { Some(*col) } else { None });
    rows.map(|step| (step, 0)).chain(cols.map(|step| (0, step))).collect()
}
