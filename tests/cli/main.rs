//! Tests of the real `tilesim` executable.

mod again;
mod against;
mod debugging;
mod diagnostics;
mod doctor;
#[cfg(unix)]
mod faults;
mod findings;
mod formatter;
mod grade;
mod gradebook;
mod harness;
mod implied;
mod input_files;
mod inputs;
mod judge;
mod judges;
mod korean;
mod languages;
mod library;
mod limits;
mod lsp;
#[cfg(target_os = "linux")]
mod machines;
mod manual;
mod pages;
mod peers;
mod pictures;
mod problem_files;
#[cfg(unix)]
mod processes;
mod reach;
mod released;
mod repl;
mod replay;
mod scripting;
mod search;
mod solutions;
mod stress;
mod submissions;
#[cfg(unix)]
mod terminal;
mod test_runner;
mod values;
mod verdicts;
mod views;
mod watching;
#[cfg(windows)]
mod windows;
mod worlds;
