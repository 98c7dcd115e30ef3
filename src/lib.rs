//! A small language for the grid simulations of coding tests, with a library of such problems.
//!
//! The library does two things: it [`run`]s a `.sim` script, and it [`solve`]s a judge's input.
//!
//! ```
//! let script = "field 3 1; deploy 1 1 E; command 1 F 5";
//! assert_eq!(tilesim::run("crash.sim", script).output(), "Robot 1 crashes into the wall\n");
//!
//! let outcome = tilesim::solve("pinball", "1\n2\n0 0\n0 3\n");
//! assert_eq!(outcome.status(), tilesim::Status::Success);
//! assert_eq!(outcome.output(), "#1 3\n");
//! ```

#![cfg_attr(not(feature = "native"), allow(missing_docs, reason = "`internals` is no public API"))]

#[macro_use]
mod message;

mod api;
mod catalog;
#[cfg(feature = "native")]
mod cli;
mod diagnosis;
mod engine;
mod export;
#[cfg(all(test, feature = "native"))]
mod fuzz;
mod games;
mod ide;
mod interpreter;
mod judge;
mod limits;
mod manual;
mod online_judges;
mod parallel;
mod problem;
mod random;
mod reading;
mod report;
mod runner;
#[cfg(feature = "native")]
mod sandbox;
mod search;
mod session;
mod source;
mod syntax;
mod system;
mod testing;
#[cfg(feature = "native")]
mod toolchain;
mod view;

pub use api::{Diagnostic, Outcome, run, solve};
#[cfg(feature = "native")]
#[doc(hidden)]
pub use cli::main as command_line;
pub use source::Status;

/// All of the core, for a front that is not the command. Nothing in it is promised to stay.
#[cfg(not(feature = "native"))]
#[doc(hidden)]
pub mod internals {
    macro_rules! expose {
        ($($name:ident),+) => { $(pub mod $name { pub use crate::$name::*; })+ };
    }
    expose!(catalog, diagnosis, engine, export, games, ide, interpreter, judge, limits, message);
    expose!(online_judges, problem, reading, report, runner, search, session, source, syntax);
    expose!(testing, view);
}
