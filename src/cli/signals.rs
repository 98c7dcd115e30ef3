//! Ctrl-C, turned into a flag that work polls so that it can stop tidily.
//!
//! If a handler cannot be installed the signal just ends the process, which is no reason to
//! refuse the work; so those errors are ignored.

use std::ffi::c_int;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::engine::Interrupt;

/// The exit code after Ctrl-C, as shells have it.
pub const INTERRUPTED: u8 = 130;

static CAUGHT: OnceLock<Interrupt> = OnceLock::new();

fn catch(signals: &[c_int]) -> Interrupt {
    let interrupt = Interrupt::default();
    for &signal in signals {
        let (raised, value) = interrupt.cancellation();
        let _ = flag::register_usize(signal, raised, value);
    }
    interrupt
}

/// A second Ctrl-C still ends the process, in case the work is blocked and cannot poll.
pub fn catch_ctrl_c() -> Interrupt {
    let install = || {
        let was_pressed = Arc::new(AtomicBool::new(false));
        let _ = flag::register_conditional_shutdown(
            SIGINT,
            INTERRUPTED.into(),
            Arc::clone(&was_pressed),
        );
        let _ = flag::register(SIGINT, was_pressed);
        catch(&[SIGINT])
    };
    CAUGHT.get_or_init(install).clone()
}

/// For the REPL, where no number of presses may cost the user their work.
pub fn catch_every_ctrl_c() -> Interrupt {
    CAUGHT.get_or_init(|| catch(&[SIGINT])).clone()
}

/// For work that must end its child processes and remove its files, however it is told to stop.
pub fn catch_termination() -> Interrupt {
    #[cfg(unix)]
    const SIGNALS: [c_int; 3] = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    const SIGNALS: [c_int; 2] = [SIGINT, SIGTERM];
    CAUGHT.get_or_init(|| catch(&SIGNALS)).clone()
}

pub fn was_interrupted() -> bool {
    CAUGHT.get().is_some_and(Interrupt::is_cancelled)
}
