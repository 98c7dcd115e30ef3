//! Random changes to a draft. The result still has to be repaired.

use super::bias::of_any_scale;
use super::cuts::{Cut, counts, for_each_word, insert};
use super::draft::column;
use super::{Draft, Node};
use crate::interpreter::problem::schema::{Field, Schema};
use crate::random::Random;

/// `other` lends parts. `gap` is by how much some comparison has just been missed.
pub fn mutated(
    schema: &Schema,
    draft: &Draft,
    other: &Draft,
    gap: Option<i64>,
    random: &mut Random,
) -> Draft {
    let leaves = schema.leaves();
    let (mut draft, counts) = (draft.clone(), counts(schema));
    // A number that stands alone, such as a time or an amount of fuel, often decides a gap directly.
    let knobs =
        Vec::from_iter(schema.fields().map(|field| field.number).filter(|number| {
            matches!(draft[*number], Node::Integer(_)) && !counts.contains(number)
        }));
    if let Some(gap) = gap.filter(|_| !knobs.is_empty() && random.percent(25)) {
        let by = (gap / random.pick(&[1, 1, 1, 2])).saturating_mul(random.pick(&[1, -1]));
        draft[random.pick(&knobs)].shift((by, random.pick(&[0, 0, 0, 1, -1])));
        return draft;
    }
    for _ in 0..random.pick(&[1, 1, 1, 1, 2, 2, 3, 5]) {
        // Lists and grids have more to change, and a count changes everything.
        let (one, another) = (random.pick(&leaves), random.pick(&leaves));
        let leaf = if counts.contains(&one.number) || (one.sizes.is_empty() && random.percent(30)) {
            another
        } else {
            one
        };
        match random.index(20) {
            0..=3 if !counts.is_empty() => {
                change_count(schema, &mut draft, random.pick(&counts), random)
            }
            4 => {
                let top = random.pick(&Vec::from_iter(schema.fields())).number;
                draft[top] = if random.percent(50) { other[top].clone() } else { Node::Hole };
            }
            5 => trade_items(&mut draft, random),
            6..=10 if leaf.is_word => {
                for_each_word(schema, &mut draft, |_, characters| match random.index(4) {
                    0 => characters.insert(random.index(characters.len() + 1), Node::Hole),
                    1 if !characters.is_empty() => {
                        drop(characters.remove(random.index(characters.len())))
                    }
                    _ => {}
                })
            }
            _ => change_values(&mut column(schema, &mut draft, leaf.number), leaf, gap, random),
        }
    }
    draft
}

fn change_count(schema: &Schema, draft: &mut Draft, count: usize, random: &mut Random) {
    let Node::Integer(length @ 0..) = draft[count] else { return };
    // An earlier change may have made the count too large for a `usize` of 32 bits.
    let capped = |number: i64| number.min(i32::MAX.into()) as usize;
    let last = (length - 1).max(0);
    let place = |random: &mut Random| {
        capped(if random.percent(30) { last } else { random.within(0..=last) })
    };
    if length > 0 && random.percent(35) {
        let [rows, cols] = [place(random), place(random)].map(|start| start..start + 1);
        return Cut { count, rows, cols, renumbers: random.percent(50) }.apply(schema, draft);
    }
    let (position, copies) = (place(random) + random.index(2), random.percent(60));
    for _ in 0..random.pick(&[1, 1, 1, 2, 3, 1 + capped(length) / 2]).min(1000) {
        insert(schema, draft, count, position, copies);
    }
}

/// Two items of a list, or two rows of a grid, trade places.
fn trade_items(draft: &mut Draft, random: &mut Random) {
    let mut rows =
        Vec::from_iter(draft.iter_mut().map(Node::children_mut).filter(|items| items.len() > 1));
    if !rows.is_empty() {
        let chosen = random.index(rows.len());
        let length = rows[chosen].len();
        rows[chosen].swap(random.index(length), random.index(length));
    }
}

fn change_values(values: &mut [&mut Node], leaf: &Field, gap: Option<i64>, random: &mut Random) {
    if values.is_empty() {
        return;
    }
    let (at, elsewhere) = (random.index(values.len()), random.index(values.len()));
    let beside =
        if random.percent(50) { at.saturating_sub(1) } else { (at + 1).min(values.len() - 1) };
    let other = if random.percent(40) { beside } else { elsewhere };
    let stretch = at.min(elsewhere)..=at.max(elsewhere);
    let by = step(values[at], gap, random);
    let is_number = matches!(values[at], Node::Integer(_) | Node::Cell(..));
    match random.index(if values.len() == 1 { 7 } else { 16 }) {
        0..=4 if is_number => values[at].shift(by),
        0..=6 => *values[at] = Node::Hole,
        7 | 8 if leaf.orders.is_empty() => *values[at] = values[other].clone(),
        7..=10 => {
            let moved = std::mem::take(values[at]);
            *values[at] = if at == other { moved } else { std::mem::replace(values[other], moved) };
        }
        11 | 12 => {
            *values[at] = values[other].clone();
            values[at].shift(by);
        }
        13 => {
            let value = values[at].clone();
            values[stretch].iter_mut().for_each(|node| **node = value.clone());
        }
        14 => {
            let start = if random.percent(50) { 0 } else { at };
            values[start..].iter_mut().for_each(|node| node.shift(by));
        }
        _ => {
            values[at].shift(by);
            values[other].shift((-by.0, -by.1));
        }
    }
}

/// How far to move a number, or a cell along one axis.
fn step(value: &Node, gap: Option<i64>, random: &mut Random) -> (i64, i64) {
    const FAR: i64 = i64::MAX / 4;
    let size = if let Node::Integer(number) | Node::Cell(number, _) = value {
        number.unsigned_abs().min(FAR as u64)
    } else {
        0
    };
    let length = match (random.index(10), gap) {
        (0..=3, Some(gap)) => gap.saturating_abs().clamp(1, FAR) / random.pick(&[1, 1, 1, 2]),
        (0..=5, _) => 1,
        (6, _) => random.within(2..=5),
        (7, _) => 1 + of_any_scale(random, 2 * size + 2) as i64,
        (8, _) => 1 + of_any_scale(random, 1 << 20) as i64,
        _ => random.pick(&[2, 10, size as i64, FAR]),
    };
    let length = length * random.pick(&[1, -1]);
    if random.percent(50) { (length, 0) } else { (0, length) }
}
