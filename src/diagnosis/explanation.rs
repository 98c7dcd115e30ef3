//! A hypothesis in words.

use super::{Finding, Hypothesis, Passage, Subject};
use crate::message::Message;

/// The finding that a hypothesis predicts the output on all of so many inputs.
pub fn explain(hypothesis: Hypothesis, inputs: usize) -> Finding {
    let evidence = message!(output_on_all_inputs, inputs);
    let subject = Subject::Hypothesis(hypothesis.clone());
    match &hypothesis {
        Hypothesis::Mistakes(mistakes) => {
            let names = Message::all_of(mistakes.iter().map(|mistake| &*mistake.name));
            let text = message!(made_mistakes, names, count = mistakes.len(), evidence);
            let details = mistakes.iter().flat_map(|it| {
                [
                    (message!(label_your_rule), it.wrong.clone()),
                    (message!(label_right_rule), it.right.clone()),
                ]
            });
            Finding::new(subject, names, Passage { text, details: details.collect() })
        }
        Hypothesis::Input(slip) => {
            let slip = slip.clause();
            Finding::new(
                subject,
                message!(input_slip_gist, slip),
                message!(input_slip, slip, evidence),
            )
        }
    }
}
