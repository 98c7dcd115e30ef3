//! Tests of the real `tilesim` executable.

mod diagnostics;
mod formatter;
mod harness;
mod inputs;
mod judge;
mod peers;
mod scripting;
mod test_runner;
mod worlds;
