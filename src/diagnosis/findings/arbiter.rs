//! Which of a solution and a reference the problem's own rules agree with, where it has any.

use super::{Found, Inquiry};
use crate::runner::HintKind::ByTheRules;
use crate::source::is_same_output;

pub fn find(Inquiry { failure, .. }: &mut Inquiry) -> Found {
    let name = failure.reference.as_deref().filter(|_| failure.is_wrong_answer());
    let Some((name, right)) = name.and_then(|name| Some((name, failure.input.output(None)?)))
    else {
        return Ok(Vec::new());
    };
    let sentence = match () {
        () if is_same_output(&right, &failure.expected) => message!(rules_with_reference, name),
        () if is_same_output(&right, &failure.answer()) => message!(rules_with_solution, name),
        () => message!(rules_with_neither),
    };
    Ok(vec![ByTheRules.says(sentence).into()])
}
