//! What the solution's own runtime or compiler has said of one of its lines.

use super::{Found, Inquiry};
use crate::online_judges::Runtime;
use crate::runner::{Exception, HintKind};
use crate::source::shortened;

const DEEP_RECURSIONS: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack"];

pub fn find(Inquiry { failure, trials, .. }: &mut Inquiry) -> Found {
    let Some(Exception { line, text }) = &failure.run.exception else { return Ok(Vec::new()) };
    let message = message!(crashes_on_line, line, exception = shortened(text, 200));
    let mut hints = vec![HintKind::Crash.says(message).at([*line])];
    if DEEP_RECURSIONS.iter().any(|name| text.contains(name)) {
        let may_raise_limit = trials.solution().runtime.is_some_and(Runtime::is_python)
            && !trials.terms.restrictions().python_modules.contains(&"sys");
        let advice = message!(calls_too_deep_advice, may_raise_limit);
        hints.push(HintKind::Stack.says(message!(calls_too_deep)).and(advice));
    }
    Ok(hints.into_iter().map(Into::into).collect())
}

pub fn warnings(Inquiry { failure, trials, .. }: &mut Inquiry) -> Found {
    const MOST_WARNINGS: usize = 3;
    let warnings = trials.solution().warnings.iter();
    let grave = warnings.filter(|warning| !(warning.is_weak && failure.is_wrong_answer()));
    Ok(grave.take(MOST_WARNINGS).map(|warning| warning.hint.clone().into()).collect())
}
