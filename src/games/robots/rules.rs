//! One command at a time, by the right rules or with mistakes.

use std::fmt;

use super::WrongRule::{self, *};
use super::field::Command;
use super::occupancy::Occupancy;
use super::{Field, Order, Robot};
use crate::engine::{Answer, Cell, Direction, Fault, Game, Interrupt, Part};
use crate::limits;

#[derive(Clone, Debug, Default)]
pub struct State {
    pub(super) robots: Vec<Robot>,
    occupancy: Occupancy,
    commands_run: usize,
    /// Those that make the answer: by the right rules, at most one.
    crashes: Vec<Crash>,
}

impl State {
    pub fn crash(&self) -> Option<&Crash> {
        self.crashes.last()
    }

    fn shift(&mut self, robot: u32, to: Cell) {
        let from = std::mem::replace(&mut self.robots[robot as usize].cell, to);
        if to != from {
            self.occupancy.remove(from);
            self.occupancy.insert(to, robot);
        }
    }

    fn answer(&self) -> String {
        let lines: Vec<String> = self.crashes.iter().map(Crash::to_string).collect();
        if lines.is_empty() { "OK".to_owned() } else { lines.join("\n") }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The number of the move.
    pub command: u64,
    pub robot: usize,
    /// The number of the robot that was hit, or `None` for the wall.
    pub victim: Option<usize>,
    from: Cell,
    /// The last free cell that the robot reached.
    pub(super) cell: Cell,
}

impl fmt::Display for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.victim {
            Some(victim) => write!(formatter, "Robot {} crashes into robot {victim}", self.robot),
            None => write!(formatter, "Robot {} crashes into the wall", self.robot),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub(super) command: Command,
    pub(super) before: Robot,
    pub(super) kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Done,
    Crashed,
    /// An earlier crash had ended everything.
    Ignored,
}

/// The cell this many steps away. North is +y.
pub(super) fn ahead(cell: Cell, direction: Direction, steps: i64) -> Cell {
    match direction {
        Direction::Up => Cell { row: cell.row + steps, ..cell },
        Direction::Down => Cell { row: cell.row - steps, ..cell },
        Direction::Right => Cell { col: cell.col + steps, ..cell },
        Direction::Left => Cell { col: cell.col - steps, ..cell },
    }
}

impl Game for Field {
    type State = State;
    type Move = Move;

    fn check(&self) -> Result<(), Fault> {
        if self.makes(Ghost) && self.width.saturating_mul(self.height) > limits::WALKED_CELLS {
            let message = message!(robots_too_large_for_ghost, most = limits::WALKED_CELLS);
            return Err(Fault::error("world-too-large", message)
                .at(Part::Whole)
                .label(Part::World, message!(robots_field_label)));
        }
        Ok(())
    }

    fn start(&self) -> State {
        let mut state = State::default();
        for &robot in &self.robots {
            self.place(&mut state, robot);
        }
        state
    }

    fn is_over(&self, state: &State) -> bool {
        state.commands_run == self.commands.len()
    }

    #[inline]
    fn make_move(&self, state: &mut State, _: &Interrupt) -> Result<Move, Fault> {
        Ok(self.step(state))
    }

    fn unmake_move(&self, state: &mut State) -> bool {
        let forgets = self.makes(Ghost) || self.makes(LastCrash);
        (!forgets).then(|| self.unstep(state)).is_some()
    }

    fn answer(&self, interrupt: &Interrupt) -> Result<Answer, Fault> {
        self.check()?;
        let mut state = self.start();
        while !self.is_over(&state) && !self.has_halted(&state) {
            interrupt.check()?;
            self.step(&mut state);
        }
        Ok(Answer::Text(state.answer()))
    }

    fn answer_so_far(&self, state: &State) -> Option<Answer> {
        Some(Answer::Text(state.answer()))
    }

    fn state_size(&self) -> u64 {
        self.robots.len() as u64
    }
}

impl Field {
    #[inline]
    pub(super) fn step(&self, state: &mut State) -> Move {
        let command = self.commands[state.commands_run];
        state.commands_run += 1;
        let before = state.robots[command.robot as usize];
        let kind = match command.order {
            _ if self.has_halted(state) => MoveKind::Ignored,
            Order::Left | Order::Right => self.turn(state, command),
            Order::Forward => self.drive(state, command),
        };
        Move { command, before, kind }
    }

    fn unstep(&self, state: &mut State) {
        let crash = state.crashes.pop_if(|crash| crash.command == state.commands_run as u64);
        state.commands_run -= 1;
        let command = self.commands[state.commands_run];
        let Robot { cell, heading } = state.robots[command.robot as usize];
        match command.order {
            _ if self.has_halted(state) => {}
            Order::Left => drop(self.turn(state, Command { order: Order::Right, ..command })),
            Order::Right => drop(self.turn(state, Command { order: Order::Left, ..command })),
            Order::Forward => {
                let whole_way = || ahead(cell, self.course(heading), -command.count);
                state.shift(command.robot, crash.map_or_else(whole_way, |crash| crash.from));
            }
        }
    }

    fn makes(&self, mistake: WrongRule) -> bool {
        self.mistakes.has(mistake as usize)
    }

    pub(super) fn place(&self, state: &mut State, mut robot: Robot) {
        if self.makes(XySwapped) {
            robot.cell = Cell { row: robot.cell.col, col: robot.cell.row };
        }
        state.occupancy.insert(robot.cell, state.robots.len() as u32);
        state.robots.push(robot);
    }

    /// The first crash ends everything.
    fn has_halted(&self, state: &State) -> bool {
        !state.crashes.is_empty() && !self.makes(LastCrash) && !self.makes(EveryCrash)
    }

    fn turn(&self, state: &mut State, command: Command) -> MoveKind {
        let quarters = if self.makes(TurnOnce) { 1 } else { command.count as usize % 4 };
        let clockwise = (command.order == Order::Right) != self.makes(TurnsMirrored);
        let robot = &mut state.robots[command.robot as usize];
        robot.heading = robot.heading.turned(if clockwise { quarters } else { 4 - quarters });
        MoveKind::Done
    }

    fn course(&self, heading: Direction) -> Direction {
        if self.makes(NorthDown) && heading.is_vertical() { heading.reversed() } else { heading }
    }

    fn drive(&self, state: &mut State, Command { robot, count, .. }: Command) -> MoveKind {
        let Robot { cell: from, heading } = state.robots[robot as usize];
        let course = self.course(heading);
        let room = self.room_ahead(from, course);
        let in_the_way = match self.makes(Jump) {
            false => state.occupancy.nearest(from, course),
            true if (1..=room).contains(&count) => {
                state.occupancy.at(ahead(from, course, count)).map(|other| (count, other))
            }
            true => None,
        };
        let hit = in_the_way.filter(|&(distance, _)| distance <= count.min(room));
        let steps = hit.map_or(count.min(room), |(distance, _)| distance - 1);
        // A jumping robot cannot stop short: it has not looked at the cells in between.
        let to = if self.makes(Jump) && steps < count { from } else { ahead(from, course, steps) };

        if self.makes(Ghost) {
            (1..=steps).for_each(|step| state.occupancy.insert(ahead(from, course, step), robot));
            state.robots[robot as usize].cell = to;
        } else {
            state.shift(robot, to);
        }
        if steps == count {
            return MoveKind::Done;
        }

        let victim = hit.filter(|_| !(self.makes(WallFirst) && count > room));
        if self.makes(LastCrash) {
            state.crashes.clear();
        }
        state.crashes.push(Crash {
            command: state.commands_run as u64,
            robot: robot as usize + 1,
            victim: victim.map(|(_, other)| other as usize + 1),
            from,
            cell: to,
        });
        MoveKind::Crashed
    }

    /// How many steps in this direction land inside the field.
    fn room_ahead(&self, from: Cell, course: Direction) -> i64 {
        let (width, height) = self.played_size();
        let first = if self.makes(ZeroInside) { 0 } else { 1 };
        let next = ahead(from, course, 1);
        if !(first..=width).contains(&next.col) || !(first..=height).contains(&next.row) {
            return 0;
        }
        match course {
            Direction::Up => height - from.row,
            Direction::Down => from.row - first,
            Direction::Right => width - from.col,
            Direction::Left => from.col - first,
        }
    }

    pub(super) fn played_size(&self) -> (i64, i64) {
        if self.makes(SizeSwapped) { (self.height, self.width) } else { (self.width, self.height) }
    }
}
