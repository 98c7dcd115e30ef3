//! What differs between operating systems in watching a program.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod tree;

pub use platform::{
    confine, ending_of, hold_descendants, leave_group, memory_cap, peak_memory, stack_cap,
};
pub use tree::{ProcessTree, end_orphans};

pub fn own_executable() -> std::io::Result<std::path::PathBuf> {
    // On Linux this name lasts through an upgrade, and is none that `killall tilesim` looks for.
    if cfg!(target_os = "linux") { Ok("/proc/self/exe".into()) } else { std::env::current_exe() }
}

/// For a process whose work begins when tilesim ends: a signal meant for both must not end it.
pub fn outlive_signals() {
    for &signal in signal_hook::consts::TERM_SIGNALS {
        let _ = signal_hook::flag::register(signal, std::sync::Arc::default());
    }
}
