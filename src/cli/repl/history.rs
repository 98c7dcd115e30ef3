//! The states that `:undo` returns to.

use std::collections::VecDeque;

use super::transcript::Mark;
use crate::interpreter::{State, bytes_in_use};

const MOST_STEPS: usize = 200;
/// Older steps are forgotten when the worlds and values that they keep alive pass this.
const MOST_BYTES: usize = 512 << 20;

pub struct Step {
    pub state: State,
    pub transcript: Mark,
    /// Roughly the size of the state's world.
    pub bytes: usize,
}

#[derive(Default)]
pub struct History(VecDeque<Step>);

impl History {
    pub fn push(&mut self, step: Step) {
        self.0.push_back(step);
        while self.0.len() > MOST_STEPS || (self.0.len() > 1 && self.bytes() > MOST_BYTES) {
            self.0.pop_front();
        }
    }

    pub fn pop(&mut self) -> Option<Step> {
        self.0.pop_back()
    }

    fn bytes(&self) -> usize {
        bytes_in_use() + self.0.iter().map(|step| step.bytes).sum::<usize>()
    }
}
