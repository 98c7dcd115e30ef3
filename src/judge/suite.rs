//! The essential inputs of a problem with their answers, as files.

use std::sync::Arc;

use super::{Reference, explore};
use crate::engine::Interrupt;
use crate::problem::Problem;
use crate::runner::Hint;
use crate::source::Diagnostic;

pub struct Suite {
    /// The name and the text of each input, and then of its answer.
    pub files: Vec<(String, String)>,
    /// Says how many inputs the reference had no answer to.
    pub left_out: Option<Hint>,
}

impl Suite {
    pub fn new(
        problem: &Arc<Problem>,
        reference: Option<&Reference>,
        seed: i64,
        interrupt: &Interrupt,
    ) -> Result<Self, Diagnostic> {
        let mut plan = explore(problem, reference, seed, interrupt)?;
        let (mut files, mut left_out) =
            (Vec::new(), reference.map(Reference::left_out).unwrap_or_default());
        for (purpose, input) in plan.essential() {
            let answer = match reference {
                Some(_) if left_out.is_hopeless(&input) => continue,
                Some(reference) => {
                    let run = reference.run(&input)?;
                    left_out.note(&run);
                    if run.fails() { continue } else { run.expected }
                }
                None => input.expected(interrupt)?,
            };
            let stem = format!("{:02}-{purpose}", 1 + files.len() / 2);
            files.extend([(format!("{stem}.in"), input.text()), (format!("{stem}.out"), answer)]);
        }
        Ok(Self { files, left_out: reference.and_then(|it| left_out.hint(&it.name)) })
    }
}
