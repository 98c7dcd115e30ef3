//! A running program and its descendants, as `/proc` shows them.

use std::fs;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait, waitpid};

pub struct ProcessTree(Vec<Pid>);

impl ProcessTree {
    pub fn of(root: u32) -> Self {
        Self(Vec::from_iter(Pid::from_raw(root.cast_signed())))
    }

    pub fn scan(&mut self) {
        let (processes, mut found) = (processes_and_parents(), vec![getpid()]);
        let mut next = 0;
        while let Some(&member) = found.get(next) {
            let children = processes.iter().filter(|(_, parent)| *parent == member);
            found.extend(children.map(|(child, _)| child));
            next += 1;
        }
        self.0 = found.split_off(1);
    }

    /// The resident bytes of the largest member. A sum would count shared pages many times.
    pub fn memory(&self) -> u64 {
        let resident = |pid: &Pid| {
            let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
            let kibibytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
            kibibytes.parse::<u64>().ok()
        };
        self.0.iter().filter_map(resident).max().unwrap_or(0) << 10
    }

    /// Whether a member has a file of just this size open. Python and Java ignore the signal for a
    /// file that has reached its limit, and may go on trying.
    pub fn holds_file_of(&self, bytes: u64) -> bool {
        let open = self.0.iter().flat_map(|pid| fs::read_dir(format!("/proc/{pid}/fd"))).flatten();
        open.flatten().flat_map(|link| fs::metadata(link.path())).any(|file| file.len() == bytes)
    }
}

/// Ends the descendants that have left their process group.
pub fn end_orphans() {
    // Waiting fails once there are no children. Ending an orphan hands over its own in turn.
    while wait(WaitOptions::NOHANG).is_ok() {
        let mut orphans = processes_and_parents();
        orphans.retain(|&(orphan, parent)| {
            parent == getpid() && kill_process(orphan, Signal::KILL).is_ok()
        });
        if orphans.is_empty() {
            return;
        }
        for (orphan, _) in orphans {
            let _ = waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}

fn processes_and_parents() -> Vec<(Pid, Pid)> {
    let read = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // After the name in parentheses come the state and the parent.
        let stat = String::from_utf8_lossy(&stat);
        let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?.parse().ok()?;
        Some((pid, Pid::from_raw(parent)?))
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect()
}
