//! What a quick search has found, as plain data that can be kept for the next time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::guided::Discoveries;
use super::{Depth, Input, Plan};
use crate::problem::input::Draft;
use crate::problem::{Case, Problem};

/// It holds inputs alone. Their answers are worked out anew.
#[derive(Serialize, Deserialize)]
pub struct StoredPlan {
    /// For each of the problem's mistakes, in their order.
    witnesses: Vec<Option<Draft>>,
    distinctive: Vec<Draft>,
    extremes: Vec<Draft>,
}

impl StoredPlan {
    pub fn new(problem: &Problem, Plan { found, .. }: &Plan) -> Self {
        let draft = |case: &Case| case.values().to_vec();
        let witnesses = problem.mistakes().iter().map(|mistake| {
            let (_, input) = found.witnesses.iter().find(|(own, _)| own == mistake)?;
            input.cases.first().map(draft)
        });
        Self {
            witnesses: witnesses.collect(),
            distinctive: found.distinctive.iter().map(draft).collect(),
            extremes: found.extremes.iter().map(draft).collect(),
        }
    }

    /// The problem and the seed must be those that it was made with.
    pub fn into_plan(self, problem: &Arc<Problem>, seed: i64) -> Plan {
        let case = |draft| Case::made_up(problem, draft);
        let witnesses = problem.mistakes().iter().zip(self.witnesses);
        let found = Discoveries {
            witnesses: witnesses
                .filter_map(|(mistake, draft)| Some((mistake.clone(), Input::of_one(case(draft?)))))
                .collect(),
            distinctive: self.distinctive.into_iter().map(case).collect(),
            extremes: self.extremes.into_iter().map(case).collect(),
            ..Discoveries::default()
        };
        Plan::of(problem, seed, Depth::Quick, found)
    }
}
