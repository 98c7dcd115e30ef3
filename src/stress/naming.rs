//! Finds the one listed mistake that predicts all that the solution does. A wrong name costs a
//! student more than none, so a suspect must survive many inputs chosen to trip it.

use super::{Input, Plan, Theory, Trial, Trials, Verdict};
use crate::engine::Interrupt;
use crate::games::Misreading;
use crate::source::Diagnostic;

/// The inputs that a suspect must predict, beyond those that tell it from its rivals.
const CONFIRMATIONS: usize = 100;

/// A mistake can take long to work out on a larger input, so those are left for a confirmed suspect.
const QUICK_INPUT_BYTES: usize = 5000;

/// The mistake, and the solution's run on the smallest input that exposes it.
pub fn name(
    trials: &mut Trials,
    plan: &mut Plan,
) -> Result<Option<(&'static Misreading, Trial)>, Diagnostic> {
    trials.begin("naming", None);
    for (mistake, witness) in plan.witnesses().to_vec() {
        // A mistake that only makes a game endless shows as a run that never ends.
        let hangs =
            |trial: &Trial| matches!(trial.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
        if !survives(trials, mistake, [witness.clone()])?
            || (witness.output(Some(mistake)).is_none()
                && trials.first([witness.clone()], hangs)?.is_none())
            || !is_confirmed(trials, plan, mistake, &witness)?
            || !trials.agree_with(&Theory::of(mistake), usize::MAX)?
        {
            continue;
        }
        let found = trials.first([witness], |_| true)?;
        return Ok(found.map(|(_, trial)| (mistake, trial)));
    }
    Ok(None)
}

/// Whether the mistake predicts the runs so far, and those on these inputs. An input on which it
/// would never finish is left out: that takes long to see, and tells little.
fn survives(
    trials: &mut Trials,
    mistake: &'static Misreading,
    inputs: impl IntoIterator<Item = Input>,
) -> Result<bool, Diagnostic> {
    let theory = &Theory::of(mistake);
    let contradicts = |trial: &Trial| !trial.is_predicted_by(theory, &Interrupt::default());
    if !trials.agree_with(theory, QUICK_INPUT_BYTES)? {
        return Ok(false);
    }
    let finite = inputs.into_iter().filter(|input| input.output(Some(mistake)).is_some());
    Ok(trials.first(finite, contradicts)?.is_none())
}

fn is_confirmed(
    trials: &mut Trials,
    plan: &mut Plan,
    suspect: &'static Misreading,
    own_witness: &Input,
) -> Result<bool, Diagnostic> {
    // For each other mistake, an input on which the two differ: its own witness, or a new one.
    let (mut telling, is_extreme) = (plan.telling(), plan.is_extreme(suspect));
    for (rival, witness) in
        plan.witnesses().to_vec().into_iter().filter(|(rival, _)| *rival != suspect)
    {
        let differs = |input: &Input| {
            input.output(Some(suspect)).is_some_and(|own| Some(own) != input.output(Some(rival)))
        };
        let needs_another = !differs(&witness) && !is_extreme && !plan.is_extreme(rival);
        telling.extend(
            needs_another.then(|| plan.input_where(1, Some(own_witness), differs)).flatten(),
        );
        telling.push(witness);
    }
    if is_extreme {
        telling.extend(plan.extremes());
    }

    // Then, by turns, inputs on which it must show and inputs of any kind.
    let confirming = (0..CONFIRMATIONS).filter_map(|round| match round % 2 == 0 && !is_extreme {
        true => plan.input_where(2, Some(own_witness), |input| input.exposes(suspect)),
        false => plan.input_where(8, None, |input| input.output(Some(suspect)).is_some()),
    });
    survives(trials, suspect, telling.into_iter().chain(confirming))
}
