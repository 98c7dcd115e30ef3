use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
use win32job::utils::get_process_memory_info;
use win32job::{ExtendedLimitInfo, Job};

use crate::runner::{Crash, Ending};
use crate::sandbox::Quota;

/// Puts the child out of reach of Ctrl-C, and of the closing of the console.
pub fn leave_group(command: &mut Command) {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.creation_flags(CREATE_NO_WINDOW);
}

/// Makes all descendants end with this process, which `taskkill /im tilesim.exe` does not spare.
pub fn hold_descendants() {
    let own = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
    // If that is refused, they still end whenever this process can see to it.
    let _ = own.and_then(|job| job.assign_current_process().map(|()| job.into_handle()));
}

/// Makes killing the child kill its descendants too. It is the linker that sets a stack's size.
pub fn confine(command: &mut CommandWrap, _: &Quota) {
    command.wrap(JobObject);
}

/// A process that meets an exception exits with that exception's code.
pub fn ending_of(status: ExitStatus) -> Ending {
    const BREAKPOINT: u32 = 0x8000_0003;
    match status.code().unwrap_or_default().cast_unsigned() {
        code @ (BREAKPOINT | 0xC000_0000..=0xC000_FFFF) => Ending::Crashed(Crash::Exception(code)),
        code => Ending::Exited(code.cast_signed()),
    }
}

/// The most resident bytes that the child itself has had so far.
pub fn peak_memory(child: &dyn ChildWrapper) -> u64 {
    let counters =
        child.process_handle().map(|it| get_process_memory_info(it.as_raw_handle() as isize));
    counters.and_then(Result::ok).map_or(0, |counters| counters.peak_working_set_size as u64)
}

pub fn stack_cap() -> Option<u64> {
    None
}

pub fn memory_cap() -> Option<(&'static str, u64)> {
    None
}
