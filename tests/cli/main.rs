//! Tests of the real `tilesim` executable.

mod diagnostics;
#[cfg(unix)]
mod faults;
mod formatter;
mod harness;
mod inputs;
mod judge;
mod limits;
mod manual;
mod peers;
mod repl;
mod replay;
mod scripting;
mod solutions;
mod stress;
#[cfg(unix)]
mod terminal;
mod test_runner;
mod views;
mod worlds;
