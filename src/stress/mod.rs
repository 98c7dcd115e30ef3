//! Finds an input on which a solution is wrong, makes it small, and names the misread rule.
//! Knows games only through `Variant` and `Case`.
//!
//! The engine is far cheaper than starting a solution, so all searching is done in the engine,
//! and the solution is started only on the inputs that tell the most.

mod audit;
mod confirm;
mod hint;
mod input;
mod input_files;
mod investigation;
mod margins;
mod naming;
mod parting;
mod plan;
mod process;
mod shrink;
mod solution;
mod symptoms;
mod trial;
mod trials;

pub use audit::{Audit, audit};
pub use hint::{Hint, HintKind};
pub use input::Input;
pub use investigation::{Blame, Conclusion, Finding, investigate};
pub use parting::Parting;
pub use plan::Plan;
pub use process::{Ending, serve};
pub use solution::{FILE_MEGABYTES, Program, Request, Solution, Unusable};
#[cfg(test)]
pub use solution::{code, file_names};
pub use trial::{Trial, Verdict};
pub use trials::Trials;
