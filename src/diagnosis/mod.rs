//! Finds an input on which a solution is wrong, makes it small, and says where to look. It knows no
//! game, and builds nothing.
//!
//! The engine is far cheaper than starting a solution, so all searching is done in the engine,
//! and the solution is started only on the inputs that tell the most.

mod comparison;
mod conclusion;
mod divergence;
mod explanation;
mod finding;
mod findings;
mod form;
mod hypothesis;
mod investigation;
mod naming;
mod refutation;
mod shrink;
mod subjects;
#[cfg(test)]
mod tests;
mod watching;

pub use comparison::compare_rules;
pub use conclusion::{Conclusion, Skipped};
pub use divergence::{Divergence, Manner};
pub use finding::{Finding, Passage, Subject};
#[cfg(any(test, not(feature = "native")))]
pub use findings::pasted::{Prints, compare_prints};
pub use hypothesis::Hypothesis;
pub use investigation::{Scope, investigate};
pub use shrink::FEW_MOVES;
pub use subjects::{Region, Repair, WrongMove};
pub use watching::{Entry, Sheet};
