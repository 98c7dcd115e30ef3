use super::{CommandResult, console, help};
use crate::source::Status;

#[derive(clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        // Into memory first, because the generator panics if its output fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut help::command(), "tilesim", &mut script);
        console::print(&String::from_utf8_lossy(&script))?;
        Ok(Status::Success)
    }
}
