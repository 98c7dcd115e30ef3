//! Which of a problem's rules were called in one move, with their arguments and values.

use std::rc::Rc;

use super::values::Value;
use crate::message::Message;
use crate::source::printable_line;

/// Later calls of one move are only counted.
const MOST_CALLS: usize = 100_000;
const MOST_TOLD: usize = 200;

pub struct Rule {
    pub name: String,
    /// Of the mistake, if that is played in its place.
    pub sentence: Message,
    pub parameters: usize,
}

pub struct Act {
    pub rule: Rc<Rule>,
    pub arguments: Vec<Value>,
    /// Unless it gives none, or has not ended by the end of the move.
    pub value: Option<Value>,
    /// How many other acts it lies in.
    depth: usize,
}

pub struct Acts {
    /// By the index of each function that is the body of a rule or a mistake: that, and its calls.
    bodies: Vec<Option<(Rc<Rule>, usize)>>,
    pub calls: Vec<Act>,
    /// The positions of the calls that have not ended, each with how many frames lie below its own.
    open: Vec<(usize, usize)>,
}

/// A function would mean nothing outside the problem's code.
fn kept(value: &Value) -> Value {
    if value.holds_function() { Value::None } else { value.clone() }
}

impl Acts {
    pub fn new(functions: usize, rules: impl Iterator<Item = (u32, Rule)>) -> Self {
        let mut bodies = vec![None; functions];
        rules.for_each(|(body, rule)| bodies[body as usize] = Some((Rc::new(rule), 0)));
        Self { bodies, calls: Vec::new(), open: Vec::new() }
    }

    /// `frame` starts with the arguments.
    pub(super) fn enter(&mut self, function: u32, frame: &[Value], callers: usize) {
        let Some((rule, times)) = &mut self.bodies[function as usize] else { return };
        *times += 1;
        if self.calls.len() < MOST_CALLS {
            let arguments = frame[..rule.parameters].iter().map(kept).collect();
            let depth = self.open.len();
            self.open.push((self.calls.len(), callers));
            self.calls.push(Act { rule: Rc::clone(rule), arguments, value: None, depth });
        }
    }

    pub(super) fn leave(&mut self, value: &Value, callers: usize) {
        if let Some((position, _)) = self.open.pop_if(|(_, below)| *below == callers) {
            self.calls[position].value = (!matches!(value, Value::Nothing)).then(|| kept(value));
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.bodies.iter().flatten().any(|(rule, times)| *times > 0 && rule.name == name)
    }

    /// A line for each call, below the one that it lies in. A rule's sentence is given once.
    pub fn told(&self) -> Vec<Message> {
        let mut explained: Vec<&Rc<Rule>> = Vec::new();
        let mut lines = Vec::new();
        for Act { rule, arguments, value, depth } in self.calls.iter().take(MOST_TOLD) {
            let arguments = Vec::from_iter(arguments.iter().map(Value::preview)).join(", ");
            let mut line =
                format!("{}{}({arguments})", "  ".repeat(1 + *depth.min(&20)), rule.name);
            line.extend(value.as_ref().map(|value| format!(" = {}", value.preview())));
            let mut parts = vec![Message::Verbatim(line)];
            if !explained.iter().any(|known| Rc::ptr_eq(known, rule)) {
                explained.push(rule);
                parts.push(rule.sentence.clone());
            }
            lines.push(Message::Joined(parts, "  # ").map(printable_line));
        }
        let all: usize = self.bodies.iter().flatten().map(|(_, times)| times).sum();
        lines.extend((all > MOST_TOLD).then(|| message!(more_acts, count = all - MOST_TOLD)));
        lines
    }
}
