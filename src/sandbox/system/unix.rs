use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};

use nix::sys::resource::{RLIM_INFINITY, Resource, UsageWho, getrlimit, getrusage, setrlimit};
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};

use crate::runner::{Crash, Ending};
use crate::sandbox::Quota;

/// Puts the child out of reach of the terminal's keys, and of a signal to tilesim's whole group.
pub fn leave_group(command: &mut Command) {
    command.process_group(0);
}

/// Makes this process the parent of any descendant that loses its own, where the system can.
pub fn hold_descendants() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Makes killing the child kill its descendants too, and sets the limits that it will inherit.
pub fn confine(command: &mut CommandWrap, quota: &Quota) {
    command.wrap(ProcessGroup::leader());
    let wanted = [
        (Resource::RLIMIT_STACK, quota.stack),
        (Resource::RLIMIT_FSIZE, quota.files),
        // A crash must not leave a core file behind.
        (Resource::RLIMIT_CORE, 0),
    ];
    for (resource, limit) in wanted {
        // If one is refused, the program runs as it would in the user's shell.
        let _ = getrlimit(resource)
            .and_then(|(_, most)| setrlimit(resource, most.min(limit as _), most));
    }
}

pub fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(code) => Ending::Exited(code),
        None if status.signal() == Some(signal_hook::consts::SIGXFSZ) => Ending::WroteTooMuch,
        None => Ending::Crashed(Crash::Signal(status.to_string())),
    }
}

/// The most resident bytes that any descendant had, of those that have ended.
pub fn peak_memory(_: &dyn ChildWrapper) -> u64 {
    const UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    getrusage(UsageWho::RUSAGE_CHILDREN).map_or(0, |usage| usage.max_rss() as u64 * UNIT)
}

/// The most bytes of stack that a program can be given here, if there is a cap.
pub fn stack_cap() -> Option<u64> {
    getrlimit(Resource::RLIMIT_STACK).ok().map(|(_, most)| most).filter(is_finite)
}

/// The command with which the user's shell has capped all memory, and to how many bytes.
pub fn memory_cap() -> Option<(&'static str, u64)> {
    let kinds = [("ulimit -d", Resource::RLIMIT_DATA), ("ulimit -v", Resource::RLIMIT_AS)];
    let caps = kinds.into_iter().filter_map(|(name, kind)| Some((name, getrlimit(kind).ok()?.0)));
    caps.filter(|(_, bytes)| is_finite(bytes)).min_by_key(|&(_, bytes)| bytes)
}

fn is_finite(limit: &u64) -> bool {
    *limit != RLIM_INFINITY
}
