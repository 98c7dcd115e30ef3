use super::field::Command;
use super::{Field, Order, Robot};
use crate::engine::Game;
use crate::games::simplify::{closed_up, stretches, without};
use crate::games::{Facts, Stressed};

impl Field {
    /// The field of these parts, if the judge could give it.
    fn assembled(
        width: i64,
        height: i64,
        robots: &[Robot],
        commands: Vec<Command>,
    ) -> Option<Field> {
        let mut field = Field::new(width, height).ok().filter(|_| !commands.is_empty())?;
        robots.iter().try_for_each(|&robot| field.deploy(robot).map(drop)).ok()?;
        field.commands = commands;
        Some(field)
    }

    fn with_commands(&self, commands: Vec<Command>) -> Option<Field> {
        Self::assembled(self.width, self.height, &self.robots, commands)
    }

    fn with_fewer_robots(&self) -> impl Iterator<Item = Option<Field>> {
        stretches(self.robots.len()).map(|gone| {
            let renumbered = |command: &Command| {
                let number = closed_up(i64::from(command.robot) + 1, &gone)?;
                Some(Command { robot: number as u32 - 1, ..*command })
            };
            let commands = self.commands.iter().filter_map(renumbered).collect();
            Self::assembled(self.width, self.height, &without(&self.robots, gone), commands)
        })
    }

    /// Starts the robots where the first commands would have left them.
    fn with_a_later_start(&self) -> impl Iterator<Item = Option<Field>> {
        stretches(self.commands.len()).filter(|first| first.start == 0).map(|first| {
            let mut state = self.start();
            first.clone().for_each(|_| _ = self.step(&mut state));
            Self::assembled(self.width, self.height, &state.robots, without(&self.commands, first))
        })
    }

    /// Cuts out columns, or rows, in which no robot starts.
    fn with_less_room(&self) -> impl Iterator<Item = Option<Field>> {
        const MOST_CUTS: usize = 300;
        let cols = stretches(self.width as usize).take(MOST_CUTS).map(|cols| (0..0, cols));
        cols.chain(stretches(self.height as usize).take(MOST_CUTS).map(|rows| (rows, 0..0))).map(
            |(rows, cols)| {
                let moved = |robot: &Robot| {
                    Some(Robot::new(
                        closed_up(robot.cell.col, &cols)?,
                        closed_up(robot.cell.row, &rows)?,
                        robot.heading,
                    ))
                };
                let robots: Vec<Robot> = self.robots.iter().map(moved).collect::<Option<_>>()?;
                Self::assembled(
                    self.width - cols.len() as i64,
                    self.height - rows.len() as i64,
                    &robots,
                    self.commands.clone(),
                )
            },
        )
    }

    fn with_lower_counts(&self) -> impl Iterator<Item = Option<Field>> {
        self.commands.iter().enumerate().flat_map(move |(index, &Command { order, count, .. })| {
            let mut counts = vec![
                1,
                if order == Order::Forward { 2 } else { (count - 1) % 4 + 1 },
                count / 2,
                count - 1,
            ];
            counts.retain(|lower| (1..count).contains(lower));
            counts.dedup();
            counts.into_iter().map(move |count| {
                let mut commands = self.commands.clone();
                commands[index].count = count;
                self.with_commands(commands)
            })
        })
    }
}

impl Stressed for Field {
    fn simplifications(&self) -> impl Iterator<Item = Self> {
        stretches(self.commands.len())
            .map(|gone| self.with_commands(without(&self.commands, gone)))
            .chain(self.with_fewer_robots())
            .chain(self.with_a_later_start())
            .chain(self.with_less_room())
            .chain(self.with_lower_counts())
            .flatten()
    }

    fn complexity(&self) -> u64 {
        10 * (self.robots.len() + self.commands.len()) as u64 + (self.width + self.height) as u64
    }

    fn happenings(&self) -> Facts {
        self.gather_facts()
    }

    fn effort(&self) -> u64 {
        self.commands.iter().fold(0, |steps, command| steps.saturating_add(command.count as u64))
    }
}
