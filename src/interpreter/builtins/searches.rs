//! Breadth-first searches over a grid's cells, which ask the script about each step.

use std::mem::take;

use super::ordering::sorted_by;
use super::{Arguments, Outcome, wrong_answer};
use crate::engine::{Fault, Interrupt, Part};
use crate::interpreter::context::Context;
use crate::interpreter::values::{Area, List, Map, Sequence, Type, Value};
use crate::limits;

/// The steps from one cell that are still to be tried.
#[derive(Clone)]
struct Frontier {
    area: Area,
    /// The function's argument, for faults.
    argument: usize,
    from: Value,
    /// Positions, the next one last.
    untried: Vec<usize>,
    asked: usize,
}

impl Frontier {
    fn new(area: Area, argument: usize) -> Self {
        Self { area, argument, from: Value::Nothing, untried: Vec::new(), asked: 0 }
    }

    fn go_to(&mut self, from: &Value) -> Result<(), Fault> {
        self.untried.extend(self.area.beside(from.cell(0)?));
        self.untried.reverse();
        self.from = from.clone();
        Ok(())
    }

    fn ask(&mut self, to: usize, question: &mut Vec<Value>) -> Result<Option<Value>, Fault> {
        self.asked = to;
        question.extend([self.from.clone(), self.area.cell(to)]);
        Ok(None)
    }

    /// The position that was asked about, if the answer is yes.
    fn reached(&self, answer: Option<Value>) -> Result<Option<usize>, Fault> {
        match answer {
            None | Some(Value::Boolean(false)) => Ok(None),
            Some(Value::Boolean(true)) => Ok(Some(self.asked)),
            Some(other) => {
                Err(wrong_answer(&other, Type::Boolean, self.argument)
                    .help(message!(step_test_help)))
            }
        }
    }
}

fn area_and_start(arguments: Arguments) -> Result<(Area, usize), Fault> {
    let (area, start) = (arguments.values[0].area(0)?, arguments.values[1].cell(1)?);
    Ok((area, area.position(start).ok_or_else(|| area.outside(start, 1))?))
}

#[derive(Clone)]
pub struct Distances {
    frontier: Frontier,
    /// The result, which is also the queue.
    found: Value,
    cursor: usize,
    steps: i64,
}

impl Distances {
    pub(super) fn start(arguments: Arguments) -> Result<Self, Fault> {
        let ((area, start), mut found) = (area_and_start(arguments)?, Map::new()?);
        found.insert(&area.cell(start), Value::Integer(0))?;
        let frontier = Frontier::new(area, 2);
        Ok(Self { frontier, found: found.into(), cursor: 0, steps: 0 })
    }

    pub(super) fn advance(
        &mut self,
        answer: Option<Value>,
        question: &mut Vec<Value>,
    ) -> Result<Option<Value>, Fault> {
        let (frontier, found) = (&mut self.frontier, self.found.map_mut()?);
        if let Some(position) = frontier.reached(answer)? {
            found.insert(&frontier.area.cell(position), Value::Integer(self.steps + 1))?;
        }
        loop {
            while let Some(to) = frontier.untried.pop() {
                if found.get(&frontier.area.cell(to))?.is_none() {
                    return frontier.ask(to, question);
                }
            }
            let Some((cell, steps, after)) = found.entry_from(self.cursor) else {
                return Ok(Some(take(&mut self.found)));
            };
            (self.steps, self.cursor) = (steps.integer(0)?, after);
            frontier.go_to(cell)?;
        }
    }
}

/// `distances` in an area with more cells than a map has room for. Only searching shows whether
/// too many can be reached, so this keeps little, and makes the map last.
#[derive(Clone)]
pub struct VastDistances {
    frontier: Frontier,
    /// The cells, nearest first, which are also the queue.
    reached: Value,
    /// For each number of steps so far, how many cells are no further than that.
    ends: Value,
    /// For each square of 8 × 8 cells, a bit for each that is reached.
    squares: Value,
    cursor: usize,
}

/// A cell's square, and its bit there.
fn square_of(cell: &Value) -> Result<(Value, i64), Fault> {
    let (row, col) = cell.cell(0)?;
    Ok((Value::Cell((row >> 3) as i32, (col >> 3) as i32), 1 << ((row & 7) * 8 + (col & 7))))
}

fn bits_of(squares: &Map, square: &Value) -> Result<i64, Fault> {
    squares.get(square)?.map_or(Ok(0), |bits| bits.integer(0))
}

fn reaches_too_many() -> Fault {
    Fault::error("value-too-large", message!(too_many_distances, limit = limits::MAP_KEYS))
        .at(Part::Whole)
}

impl VastDistances {
    pub(super) fn start(arguments: Arguments) -> Result<Self, Fault> {
        let (area, start) = area_and_start(arguments)?;
        if matches!(&arguments.values[2], Value::Function(test) if test.prototype.is_always_true) {
            return Err(reaches_too_many());
        }
        let mut search = Self {
            frontier: Frontier::new(area, 2),
            reached: List::with_room(0)?.into(),
            ends: List::of_integers(&[1])?.into(),
            squares: Map::new()?.into(),
            cursor: 0,
        };
        search.reach(start)?;
        Ok(search)
    }

    fn reach(&mut self, position: usize) -> Result<(), Fault> {
        let (reached, squares) = (self.reached.list_mut()?, self.squares.map_mut()?);
        if reached.len() == limits::MAP_KEYS {
            return Err(reaches_too_many());
        }
        let cell = self.frontier.area.cell(position);
        let (square, bit) = square_of(&cell)?;
        squares.insert(&square, Value::Integer(bits_of(squares, &square)? | bit))?;
        reached.push(cell)
    }

    pub(super) fn advance(
        &mut self,
        answer: Option<Value>,
        question: &mut Vec<Value>,
        interrupt: &Interrupt,
    ) -> Result<Option<Value>, Fault> {
        if let Some(position) = self.frontier.reached(answer)? {
            self.reach(position)?;
        }
        let (frontier, squares) = (&mut self.frontier, self.squares.map_mut()?);
        let (reached, ends) = (self.reached.list_mut()?, self.ends.list_mut()?);
        loop {
            while let Some(to) = frontier.untried.pop() {
                let (square, bit) = square_of(&frontier.area.cell(to))?;
                if bits_of(squares, &square)? & bit == 0 {
                    return frontier.ask(to, question);
                }
            }
            let Some(cell) = reached.get(self.cursor) else { break };
            if ends[ends.len() - 1].integer(0)? == self.cursor as i64 {
                ends.push(Value::Integer(reached.len() as i64))?;
            }
            self.cursor += 1;
            frontier.go_to(cell)?;
        }
        let mut found = Map::new()?;
        for (end, steps) in ends.iter().zip(0..) {
            for cell in &reached[found.len()..end.integer(0)? as usize] {
                interrupt.check()?;
                found.insert(cell, Value::Integer(steps))?;
            }
        }
        Ok(Some(found.into()))
    }
}

#[derive(Clone)]
pub struct Regions {
    frontier: Frontier,
    /// A boolean for each position.
    is_taken: Value,
    /// Every position before this one is taken.
    seed: usize,
    /// The region that is growing, which is also the queue.
    region: Value,
    cursor: usize,
    finished: Value,
}

impl Regions {
    pub(super) fn start(arguments: Arguments) -> Result<Self, Fault> {
        let area = arguments.values[0].area(0)?;
        Ok(Self {
            frontier: Frontier::new(area, 1),
            is_taken: List::filled(area.len(), &Value::Boolean(false))?.into(),
            seed: 0,
            region: List::with_room(0)?.into(),
            cursor: 0,
            finished: List::with_room(0)?.into(),
        })
    }

    pub(super) fn advance(
        &mut self,
        answer: Option<Value>,
        question: &mut Vec<Value>,
        interrupt: &Interrupt,
    ) -> Result<Option<Value>, Fault> {
        let (frontier, is_taken, region) =
            (&mut self.frontier, self.is_taken.list_mut()?, self.region.list_mut()?);
        let is_free =
            |is_taken: &List, position: usize| matches!(is_taken[position], Value::Boolean(false));
        let mut joining = frontier.reached(answer)?;
        loop {
            if let Some(position) = joining.take() {
                is_taken.set(position, Value::Boolean(true))?;
                region.push(frontier.area.cell(position))?;
            }
            while let Some(to) = frontier.untried.pop() {
                if is_free(is_taken, to) {
                    return frontier.ask(to, question);
                }
            }
            if let Some(cell) = region.get(self.cursor) {
                self.cursor += 1;
                frontier.go_to(cell)?;
                continue;
            }
            if take(&mut self.cursor) > 0 {
                let cells = sorted_by(Sequence::Stored(region), region, interrupt)?;
                self.finished.list_mut()?.push(cells)?;
                region.keep(0..0);
            }
            joining = (self.seed..is_taken.len()).find(|&position| is_free(is_taken, position));
            let Some(seed) = joining else { return Ok(Some(take(&mut self.finished))) };
            self.seed = seed;
        }
    }
}

/// For a last argument that is no function.
pub fn lacks_test(_: &mut Context, arguments: Arguments) -> Outcome {
    let last = arguments.values.len() - 1;
    Err(arguments.values[last].is_not(Type::Function, last).help(message!(step_test_help)).into())
}

/// The same for a search from a start alone.
pub fn lacks_next(context: &mut Context, arguments: Arguments) -> Outcome {
    let [_, next] = arguments.values else { return lacks_test(context, arguments) };
    Err(next.is_not(Type::Function, 1).help(message!(next_states_help)).into())
}
