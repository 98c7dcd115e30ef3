use std::sync::LazyLock;

use super::format::JUDGE_SIDES;
use super::rules::{Ball, Ending, Move};
use super::table::{BLOCKS, Launch, tile_name};
use super::{EMPTY, HOLE, Table, WORMHOLES};
use crate::engine::{
    Account, Actor, Cell, Depict, Direction, Game, Interrupt, Landmark, Layout, Look, Paint,
};
use crate::games::{MistakeSet, Puzzle};
use crate::message::Message;

/// These two are by tile number, from the black hole on.
const SYMBOLS: [&str; 12] = ["◎", "·", "◣", "◤", "◥", "◢", "■", "6", "7", "8", "9", "10"];
static NAMES: LazyLock<Vec<Message>> =
    LazyLock::new(|| (HOLE..=*WORMHOLES.end()).map(tile_name).collect());

impl Table {
    fn deed(&self, made: &Move) -> Message {
        let (cell, heading) = (self.grid.cell(made.entered), made.entering.name());
        let roll = match made.hit_wall {
            true => message!(pinball_hits_wall, heading, cell),
            false => message!(pinball_rolls, heading, cell),
        };
        let Look { symbol, name: tile, .. } = self.look(cell);
        let (is_deflected, heading) =
            (made.cell_acted && BLOCKS.contains(&self.grid[made.entered]), made.heading.name());
        if is_deflected && made.heading == made.entering.reversed() {
            message!(pinball_is_sent_back, roll, tile, symbol, heading)
        } else if is_deflected {
            message!(pinball_is_turned, roll, tile, symbol, heading)
        } else if made.to != made.entered {
            message!(pinball_is_teleported, roll, tile, cell = self.grid.cell(made.to))
        } else {
            roll
        }
    }

    /// The start that truly scores most. Under a mistake every ball must be rolled, which is
    /// affordable only at a judge's size.
    fn best_if_affordable(&self, interrupt: &Interrupt) -> Option<(Launch, i64)> {
        let is_small = self.grid.width() * self.grid.height() <= JUDGE_SIDES.end().pow(2);
        match self.mistakes {
            MistakeSet::NONE => self.best(interrupt).ok()?,
            _ if is_small => self.best_ball_by_ball(interrupt).ok()?,
            _ => None,
        }
    }
}

impl Depict for Table {
    fn kind(&self) -> Message {
        message!(world_table)
    }

    fn layout(&self) -> Layout {
        let (actor, actor_symbol) = (Some(const { &message!(pinball_actor) }), Some("●"));
        Layout { actor, actor_symbol, ..Layout::new(self.grid.width(), self.grid.height()) }
    }

    fn look(&self, cell: Cell) -> Look {
        let tile = self.grid[self.grid.slot(cell)];
        let look = |paint| {
            Look::new(SYMBOLS[(tile - HOLE) as usize], &NAMES[(tile - HOLE) as usize], paint)
        };
        match tile {
            HOLE => Look { label: const { &message!(pinball_black_hole) }, ..look(Paint::Pit) },
            EMPTY => Look::plain(const { &message!(pinball_empty) }),
            _ if BLOCKS.contains(&tile) => look(Paint::Solid),
            _ => look(Paint::Portal),
        }
    }

    fn actors(&self, ball: &Ball) -> Vec<Actor> {
        let actor =
            Actor { number: 1, cell: self.grid.cell(ball.slot), heading: ball.heading, level: 1 };
        self.launch.map(|_| actor).into_iter().collect()
    }

    fn status(&self, ball: &Ball) -> Message {
        let Some(launch) = self.launch else { return message!(pinball_status_no_ball) };
        let (score, home) = (ball.score, self.grid.cell(launch.slot));
        match ball.ending {
            None => message!(pinball_status_rolling, score, home),
            Some(Ending::Home) => message!(pinball_status_home, score),
            Some(Ending::BlackHole) => message!(pinball_status_fallen, score),
        }
    }

    fn mistakes(&self) -> Vec<String> {
        Self::names_of(self.mistakes)
    }

    fn account(&self, ball: &Ball, made: &Move) -> Account {
        let launched =
            self.launch.filter(|_| ball.moves == 1).map(|launch| self.grid.cell(launch.slot));
        let deed = self.deed(made);
        let mut words = vec![match launched {
            Some(home) => message!(pinball_first_move, home, deed),
            None => message!(pinball_move, deed),
        }];
        let (points, score) = (made.points, ball.score);
        words.extend((points > 0).then(|| message!(pinball_points, points, score)));
        words.extend(ball.ending.map(|_| self.status(ball)));
        Account {
            cause: None,
            words: Message::clauses(words),
            mover: 1,
            focus: Some(self.grid.cell(made.to)),
            changed: self.actors(ball),
            entered: Some(self.grid.cell(made.entered)),
            notable: ball.ending.is_some() || made.to != made.entered,
        }
    }

    fn landmarks(&self) -> Vec<Landmark> {
        let home = self.launch.map(|launch| self.grid.cell(launch.slot));
        Vec::from_iter(home.map(|cell| Landmark { cell, name: message!(pinball_home) }))
    }

    fn introduction(&self, interrupt: &Interrupt) -> Option<Message> {
        let launch = self.launch?;
        let (best, most) = self.best_if_affordable(interrupt)?;
        let score = self.roll_to_end(launch, interrupt).ok()?.score;
        let [launch, best] = [launch, best].map(|it| self.name_launch(it));
        Some(match score == most {
            true => message!(pinball_best_launch, launch, score),
            false => message!(pinball_lesser_launch, launch, score, best, most),
        })
    }

    fn trail(&self, moves: u64, visit: &mut dyn FnMut(Cell, Direction)) {
        let mut ball = self.start();
        for _ in 0..moves {
            visit(self.grid.cell(ball.slot), ball.heading);
            self.step(&mut ball);
        }
    }
}
