//! Chooses the inputs that tell the most about a solution, and makes them small.
//!
//! It plays only the problem's own rules and never starts a solution. Its results depend on the seed
//! alone, and not on a clock or on the number of threads.

mod audit;
mod facts;
mod guided;
mod input;
mod input_slips;
mod plan;
mod reach;
mod shrink;
#[cfg(feature = "native")]
mod stored;
#[cfg(test)]
mod tests;
pub mod variation;

pub use audit::{Audit, audit};
pub use facts::facts_of;
pub use guided::Depth;
pub use input::Input;
pub use input_slips::InputSlip;
pub use plan::Plan;
pub use shrink::shrink;
#[cfg(feature = "native")]
pub use stored::StoredPlan;
