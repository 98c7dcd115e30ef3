//! Reads a solution's source, and what its compiler, its runtime and the instruments say of it.
//! Whatever runs a solution shares this, be it a process or a browser's Python.

pub mod file_names;
pub mod parsed;
pub mod python;
pub mod reports;
pub mod screening;
