//! What differs between operating systems in running a solution.

use process_wrap::std::CommandWrap;

/// A judge lets the stack grow about as far as its memory limit.
pub const STACK_BYTES: u64 = 256 << 20;

/// Children inherit the limit. On Windows it is the linker that sets a stack's size.
pub fn allow_deep_stacks() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let stack = getrlimit(Resource::Stack);
        let current = Some(stack.maximum.map_or(STACK_BYTES, |most| most.min(STACK_BYTES)));
        // If these are refused, solutions run as they would in the user's shell.
        let _ = setrlimit(Resource::Stack, Rlimit { current, ..stack });
        // A crash must not leave a core file behind.
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
    }
}

/// Makes killing the child kill its descendants too.
pub fn keep_tree_together(command: &mut CommandWrap) {
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
}

/// Descendants that have left their process group. Linux hands them to this process when their
/// parent goes, and they are ended when this is dropped.
pub struct Strays {
    /// Children that this process had before, as it may after a shell's `exec`.
    #[cfg(target_os = "linux")]
    inherited: Vec<rustix::process::Pid>,
}

#[cfg(not(target_os = "linux"))]
impl Strays {
    pub fn adopt() -> Self {
        Self {}
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    use super::Strays;

    impl Strays {
        pub fn adopt() -> Self {
            let _ = set_child_subreaper(Some(getpid()));
            Self { inherited: children().collect() }
        }
    }

    impl Drop for Strays {
        fn drop(&mut self) {
            // Ending a stray hands over its own children in turn.
            while let Some(stray) = children().find(|child| !self.inherited.contains(child))
                && kill_process(stray, Signal::KILL).is_ok()
            {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
            // After the name in parentheses come the state and the parent.
            let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()?;
            (Pid::from_raw(parent) == Some(getpid())).then_some(pid)
        })
    }
}
