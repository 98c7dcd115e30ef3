//! The `tilesim` command.

fn main() -> std::process::ExitCode {
    tilesim::command_line()
}
