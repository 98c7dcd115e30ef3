//! Gives verdicts: runs a solution on inputs through a [`Runner`](crate::runner::Runner), and makes
//! sure that a failure is the solution's own. It knows no game, and builds nothing.

mod budget;
mod confirm;
mod exploring;
mod guessing;
mod input_files;
mod left_out;
pub mod leniency;
pub mod margins;
mod reference;
pub mod stuck;
mod suite;
mod symptoms;
mod trial;
mod trials;

pub use budget::Budget;
pub use confirm::{Confirmed, Confirmer, StillFailing, retry};
pub use exploring::{explore, guided_by};
pub use guessing::{Guess, guess_by_answers, guess_by_name};
use left_out::LeftOut;
pub use leniency::Leniency;
pub use reference::Reference;
pub use suite::Suite;
pub use trial::Trial;
pub use trials::{Progress, Trials, Usage};

/// A time as reports give it.
pub fn seconds(time: std::time::Duration) -> String {
    format!("{:.1}", time.as_secs_f64())
}
