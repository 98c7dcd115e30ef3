use std::os::windows::process::CommandExt;
use std::process::{Command, ExitStatus};

use process_wrap::std::{CommandWrap, JobObject};

use crate::stress::process::Limits;

/// Puts the child out of reach of Ctrl-C, and of the closing of the console.
pub fn leave_group(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.creation_flags(CREATE_NO_WINDOW);
}

/// Makes killing the child kill its descendants too. It is the linker that sets a stack's size.
pub fn confine(command: &mut CommandWrap, _: &Limits) {
    command.wrap(JobObject);
}

pub fn is_for_file_size(_: ExitStatus) -> bool {
    false
}

/// Memory is not measured here.
pub fn peak_memory() -> u64 {
    0
}
