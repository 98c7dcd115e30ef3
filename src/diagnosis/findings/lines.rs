//! What the lines of one wrong output show by themselves.

use super::{Found, Inquiry};
use crate::judge::Trial;
use crate::judge::leniency::has_case_numbers;
use crate::runner::HintKind::{ExtraOutput, LeftOverState, MissingOutput};
use crate::search::Input;
use crate::source::{same_lines, significant_lines};

pub fn miscounted(Inquiry { failure, .. }: &mut Inquiry) -> Found {
    let (Trial { input, expected, .. }, answer) = (*failure, &failure.answer());
    let [wanted, printed] = [expected, answer].map(|text| significant_lines(text).count());
    let same = same_lines(expected, answer);
    // Where the other lines are right, the first that differs is the one left out.
    let mut later = significant_lines(expected).skip(same);
    let only_lacks = significant_lines(answer).skip(same).all(|line| later.any(|own| own == line));
    let hint = match () {
        () if !failure.is_wrong_answer() || printed == wanted => return Ok(Vec::new()),
        () if printed > wanted => ExtraOutput.says(message!(extra_lines, printed, wanted)),
        () if printed == 0 => MissingOutput.says(message!(printed_nothing)),
        () if only_lacks && wanted == input.cases.len() && has_case_numbers(expected) => {
            MissingOutput.says(message!(missing_case, case = same + 1))
        }
        () => MissingOutput.says(message!(missing_lines, printed, wanted)),
    };
    Ok(vec![hint.into()])
}

/// Told only where a later case is wrong, and is right by itself.
pub fn left_over_state(Inquiry { failure, trials, .. }: &mut Inquiry) -> Found {
    let (Trial { input, expected, .. }, answer) = (*failure, &failure.answer());
    let index = same_lines(expected, answer);
    let has_every_line =
        failure.is_wrong_answer() && significant_lines(answer).count() == input.cases.len();
    let Some(case) = input.cases.get(index).filter(|_| index > 0 && has_every_line) else {
        return Ok(Vec::new());
    };
    let alone = trials.find([Input::of_one(case.clone())], |it| !it.fails())?;
    let hint = alone.map(|_| LeftOverState.says(message!(left_over_state, case = index + 1)));
    Ok(Vec::from_iter(hint.map(Into::into)))
}
