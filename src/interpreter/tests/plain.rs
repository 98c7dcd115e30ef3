//! The model's values, and what its operators and functions do with them. `None` is an error.

use std::collections::BTreeMap;
use std::fmt;

use crate::syntax::ast::Operator;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plain {
    Integer(i64),
    Boolean(bool),
    /// In eighths of a turn, as an order is.
    Direction(i64),
    Order(i64),
    Text(String),
    List(Vec<Plain>),
    Tuple(Vec<Plain>),
    Set(Vec<Plain>),
    /// `none`.
    Absent,
    /// These two are kept as pairs.
    Record(Vec<(Plain, Plain)>),
    Map(Vec<(Plain, Plain)>),
    Grid(Vec<Vec<Plain>>),
    Named(String),
    /// Its number in the model, and the variables that it names.
    Lambda(usize, BTreeMap<String, Plain>),
}

use Plain::*;

fn cell(row: i64, col: i64) -> Plain {
    Tuple(vec![Integer(row), Integer(col)])
}

fn set_of(items: Vec<Plain>) -> Plain {
    let firsts = (0..items.len()).filter(|&at| !items[..at].contains(&items[at]));
    Set(firsts.map(|at| items[at].clone()).collect())
}

impl Plain {
    pub fn integer(&self) -> i64 {
        if let Integer(number) = self { *number } else { panic!("{self} is no integer") }
    }

    pub fn step(&self) -> (i64, i64) {
        match self {
            Direction(eighths) => {
                let down = |eighths: i64| [-1, -1, 0, 1, 1, 1, 0, -1][eighths as usize % 8];
                (down(*eighths), down(eighths + 2))
            }
            other => (other.items()[0].integer(), other.items()[1].integer()),
        }
    }

    pub fn entries(&self) -> Vec<(Plain, Plain)> {
        match self {
            Map(entries) | Record(entries) => entries.clone(),
            Grid(rows) => {
                let row = |(r, row): (i64, &Vec<Plain>)| {
                    Vec::from_iter((1..).map(|c| cell(r, c)).zip(row.clone()))
                };
                (1..).zip(rows).flat_map(row).collect()
            }
            other => (0..).map(Integer).zip(other.items()).collect(),
        }
    }

    pub fn items(&self) -> Vec<Plain> {
        match self {
            List(items) | Tuple(items) | Set(items) => items.clone(),
            Text(text) => text.chars().map(|it| Text(it.into())).collect(),
            other => other.entries().into_iter().map(|(_, value)| value).collect(),
        }
    }

    pub fn get(&self, key: &Plain) -> Option<Plain> {
        match (self, key) {
            (Tuple(_) | Direction(_), Text(name)) => {
                Some(Integer(if name == "row" { self.step().0 } else { self.step().1 }))
            }
            _ => self.entries().into_iter().find(|(own, _)| own == key).map(|(_, value)| value),
        }
    }

    pub fn part(&mut self, key: &Plain) -> Option<&mut Plain> {
        match (self, key) {
            (Tuple(items), Text(name)) => items.get_mut(usize::from(name == "col")),
            (List(items), Integer(index)) => items.get_mut(usize::try_from(*index).ok()?),
            (Map(entries) | Record(entries), _) => {
                entries.iter_mut().find(|(own, _)| own == key).map(|(_, value)| value)
            }
            (Grid(rows), _) => {
                Some(&mut rows[key.step().0 as usize - 1][key.step().1 as usize - 1])
            }
            (other, _) => panic!("{other} has no part {key}"),
        }
    }

    pub fn set(&mut self, key: &Plain, value: Plain) -> Option<()> {
        match (self.get(key), self) {
            (None, Map(entries)) => entries.push((key.clone(), value)),
            (_, holder) => *holder.part(key)? = value,
        }
        Some(())
    }

    fn unordered(&self) -> Plain {
        let mut copy = self.clone();
        if let Map(entries) | Record(entries) = &mut copy {
            entries.sort();
        } else if let Set(items) = &mut copy {
            items.sort();
        }
        copy
    }

    pub fn operate(self, operator: Operator, right: Plain) -> Option<Plain> {
        use Operator::*;
        Some(match (operator, &self, &right) {
            (Equal | NotEqual, ..) => {
                Boolean((self.unordered() == right.unordered()) == (operator == Equal))
            }
            (LessOrEqual, Set(left), Set(right)) => {
                Boolean(left.iter().all(|it| right.contains(it)))
            }
            (Add | Subtract, Set(left), _) => {
                set_of(List(left.clone()).operate(operator, List(right.items()))?.items())
            }
            (Less, ..) => Boolean(self < right),
            (LessOrEqual, ..) => Boolean(self <= right),
            (GreaterOrEqual, ..) => Boolean(self >= right),
            (Greater, ..) => Boolean(self > right),
            (In | NotIn, _, List(items) | Set(items)) => {
                Boolean(items.contains(&self) == (operator == In))
            }
            (In | NotIn, ..) => Boolean(right.get(&self).is_some() == (operator == In)),
            (Add, Integer(left), Integer(right)) => Integer(left.checked_add(*right)?),
            (Subtract, Integer(left), Integer(right)) => Integer(left.checked_sub(*right)?),
            (Multiply, Integer(left), Integer(right)) => Integer(left.checked_mul(*right)?),
            (Divide, Integer(left), Integer(right)) => {
                Integer((left * right.signum()).div_euclid(right.abs()))
            }
            (Remainder, Integer(left), Integer(right)) => Integer(left.rem_euclid(*right)),
            (Add, Text(left), Text(right)) => Text(format!("{left}{right}")),
            (Add, List(left), List(right)) => List([&left[..], right].concat()),
            (Subtract, List(left), List(right)) => {
                List(left.iter().filter(|it| !right.contains(it)).cloned().collect())
            }
            (Add, Direction(heading), Order(turn)) => Direction((heading + turn) % 8),
            (Multiply, _, &Integer(times)) => self.on_axes((times, times), i64::checked_mul)?,
            (Add, ..) => self.on_axes(right.step(), i64::checked_add)?,
            (Subtract, ..) => self.on_axes(right.step(), i64::checked_sub)?,
            _ => panic!("no model of {self} {operator:?} {right}"),
        })
    }

    fn on_axes(&self, other: (i64, i64), work: fn(i64, i64) -> Option<i64>) -> Option<Plain> {
        Some(cell(work(self.step().0, other.0)?, work(self.step().1, other.1)?))
    }

    /// As `print` shows it.
    pub fn printed(&self) -> String {
        let line = |row: &Vec<Plain>| Vec::from_iter(row.iter().map(Plain::printed)).join(" ");
        match self {
            Text(text) => text.clone(),
            Grid(rows) => Vec::from_iter(rows.iter().map(line)).join("\n"),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Plain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let items = |items: &[Plain]| Vec::from_iter(items.iter().map(Plain::to_string)).join(", ");
        let pairs = |pairs: &[(Plain, Plain)]| {
            Vec::from_iter(pairs.iter().map(|(key, value)| format!("{}: {value}", key.printed())))
                .join(", ")
        };
        match self {
            Integer(number) | Order(number) => write!(out, "{number}"),
            Boolean(truth) => write!(out, "{truth}"),
            Direction(eighths) => {
                out.write_str(["N", "NE", "E", "SE", "S", "SW", "W", "NW"][*eighths as usize])
            }
            Text(text) | Named(text) => write!(out, "\"{text}\""),
            List(own) => write!(out, "[{}]", items(own)),
            Set(own) if own.is_empty() => out.write_str("set()"),
            Set(_) => write!(out, "set([{}])", items(&self.unordered().items())),
            Absent => out.write_str("none"),
            Tuple(own) => write!(out, "({})", items(own)),
            Record(own) => write!(out, "{{{}}}", pairs(own)),
            Map(own) => write!(out, "[{}]", pairs(own)),
            Grid(rows) => write!(out, "grid({})", List(rows.iter().cloned().map(List).collect())),
            Lambda(..) => out.write_str("a function"),
        }
    }
}

type Ask<'a> = dyn FnMut(&Plain, Vec<Plain>) -> Option<Plain> + 'a;

pub fn builtin(name: &str, arguments: &[Plain], ask: &mut Ask) -> Option<Plain> {
    let (whole, last) = (&arguments[0], &arguments[arguments.len() - 1]);
    let columns = |rows: &[Vec<Plain>]| {
        let column = |c: usize| Vec::from_iter(rows.iter().map(|row| row[c].clone()));
        Vec::from_iter((0..rows[0].len()).map(column))
    };
    let mut keyed = || {
        let key = |item: Plain| match arguments.len() {
            2 => Some((ask(last, vec![item.clone()])?, item)),
            _ => Some((item.clone(), item)),
        };
        whole.items().into_iter().map(key).collect::<Option<Vec<_>>>()
    };
    Some(match (name, whole) {
        ("abs", _) => Integer(whole.integer().abs()),
        ("len", _) => Integer(whole.items().len() as i64),
        ("sum", _) => Integer(whole.items().iter().map(Plain::integer).sum()),
        ("count", _) => Integer(whole.items().iter().filter(|item| *item == last).count() as i64),
        ("index", _) => {
            Integer(whole.items().iter().position(|item| item == last).map_or(-1, |at| at as i64))
        }
        ("get", _) => whole.get(&arguments[1]).unwrap_or(last.clone()),
        ("last", _) => whole.items().pop()?,
        ("any", _) => Boolean(whole.items().contains(&Boolean(true))),
        ("max", _) => whole.items().into_iter().max()?,
        ("min", _) => keyed()?.into_iter().min_by_key(|(key, _)| key.clone())?.1,
        ("sorted", _) => {
            let mut pairs = keyed()?;
            pairs.sort_by_key(|(key, _)| key.clone());
            List(Map(pairs).items())
        }
        ("group", _) => {
            keyed()?.into_iter().try_fold(Map(Vec::new()), |mut groups, (key, item)| {
                let members = groups.get(&key).map_or(Vec::new(), |members| members.items());
                groups.set(&key, List([members, vec![item]].concat())).map(|()| groups)
            })?
        }
        ("reversed", _) => List(whole.items().into_iter().rev().collect()),
        ("unique", _) => List(set_of(whole.items()).items()),
        ("set", _) => set_of(whole.items()),
        ("common", _) => {
            let shared = whole.items().into_iter().filter(|it| last.items().contains(it));
            if matches!(whole, Set(_)) { Set(shared.collect()) } else { List(shared.collect()) }
        }
        ("shifted", _) => {
            let moved = whole.items().into_iter().map(|it| it.operate(Operator::Add, last.clone()));
            List(moved.collect::<Option<_>>()?)
        }
        ("where", _) => {
            let mut places = Vec::new();
            for (place, value) in whole.entries() {
                let is_found = match last {
                    Lambda(..) => ask(last, vec![value])? == Boolean(true),
                    _ => value == *last,
                };
                places.extend(is_found.then_some(place));
            }
            List(places)
        }
        ("range", &Integer(start)) => {
            let (end, step) = (arguments[1].integer(), last.integer());
            let numbers = (0..).map(|turn| start + turn * step);
            List(numbers.take_while(|it| (end - it) * step > 0).map(Integer).collect())
        }
        ("turned", Direction(eighths)) => Direction((eighths + last.integer() / 45).rem_euclid(8)),
        ("manhattan", _) => {
            let (down, across) = whole.clone().operate(Operator::Subtract, last.clone())?.step();
            Integer(down.abs().checked_add(across.abs())?)
        }
        ("row", Grid(rows)) => List(rows[last.integer() as usize - 1].clone()),
        ("column", Grid(rows)) => List(columns(rows).swap_remove(last.integer() as usize - 1)),
        ("rotated", List(items)) => {
            let mut items = items.clone();
            let places = last.integer().rem_euclid(items.len().max(1) as i64);
            items.rotate_right(places as usize);
            List(items)
        }
        ("distances" | "routes", Integer(_)) => {
            let (mut found, mut next) = (vec![(whole.clone(), Vec::new())], 0);
            while let Some((from, route)) = found.get(next).cloned() {
                for to in ask(last, vec![from])?.items() {
                    if found.iter().all(|(state, _)| *state != to) {
                        found.push((to.clone(), [route.clone(), vec![to]].concat()));
                    }
                }
                next += 1;
            }
            let way = |route: Vec<Plain>| match name {
                "routes" => List(route),
                _ => Integer(route.len() as i64),
            };
            Map(found.into_iter().map(|(state, route)| (state, way(route))).collect())
        }
        ("keys", _) => List(whole.entries().into_iter().map(|(key, _)| key).collect()),
        ("values", _) => List(whole.items()),
        ("grid", List(rows)) => Grid(rows.iter().map(Plain::items).collect()),
        ("grid", Integer(rows)) => {
            Grid(vec![vec![last.clone(); arguments[1].integer() as usize]; *rows as usize])
        }
        ("rows", Grid(rows)) => List(rows.iter().cloned().map(List).collect()),
        ("columns", Grid(rows)) => List(columns(rows).into_iter().map(List).collect()),
        ("rotated", Grid(rows)) => Grid(columns(&Vec::from_iter(rows.iter().rev().cloned()))),
        ("wrap", Grid(rows)) => {
            let wrapped = |at: i64, length: usize| (at - 1).rem_euclid(length as i64) + 1;
            cell(wrapped(last.step().0, rows.len()), wrapped(last.step().1, rows[0].len()))
        }
        ("distances", _) => Map(flood(whole, &arguments[1], &[], &mut |cells| ask(last, cells))?),
        ("regions", _) => {
            let (mut regions, mut taken) = (Vec::new(), Vec::new());
            while let Some((seed, _)) =
                whole.entries().into_iter().find(|(cell, _)| !taken.contains(cell))
            {
                let reached = flood(whole, &seed, &taken, &mut |cells| ask(last, cells))?;
                let mut cells = Vec::from_iter(reached.into_iter().map(|(cell, _)| cell));
                cells.sort();
                taken.extend(cells.clone());
                regions.push(List(cells));
            }
            List(regions)
        }
        _ => panic!("no model of {name}"),
    })
}

fn flood(
    grid: &Plain,
    start: &Plain,
    barred: &[Plain],
    can_step: &mut dyn FnMut(Vec<Plain>) -> Option<Plain>,
) -> Option<Vec<(Plain, Plain)>> {
    let (mut found, mut next) = (vec![(start.clone(), Integer(0))], 0);
    while let Some((from, steps)) = found.get(next).cloned() {
        for side in [0, 2, 4, 6] {
            let to = from.clone().operate(Operator::Add, Direction(side))?;
            let is_new = grid.get(&to).is_some()
                && !barred.contains(&to)
                && found.iter().all(|(cell, _)| *cell != to);
            if is_new && can_step(vec![from.clone(), to.clone()])? == Boolean(true) {
                found.push((to, Integer(steps.integer() + 1)));
            }
        }
        next += 1;
    }
    Some(found)
}
