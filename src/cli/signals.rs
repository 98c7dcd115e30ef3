//! Signals, turned into a flag that work polls so that it can stop tidily.
//!
//! If a handler cannot be installed the signal just ends the process, which is no reason to
//! refuse the work; so those errors are ignored.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use crate::engine::Interrupt;

/// The exit code after Ctrl-C.
pub const INTERRUPTED: u8 = exit_code(SIGINT) as u8;

static INTERRUPT: LazyLock<Interrupt> = LazyLock::new(Interrupt::default);
static CTRL_C: Once = Once::new();
static WAS_PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// What a shell reports for a process that a signal has ended.
const fn exit_code(signal: c_int) -> c_int {
    128 + signal
}

fn interrupt_on(signal: c_int) {
    let (raised, value) = INTERRUPT.cancellation();
    let _ = flag::register_usize(signal, raised, value);
}

/// A second Ctrl-C still ends the process, in case the work is blocked and cannot poll.
pub fn catch_ctrl_c() -> Interrupt {
    CTRL_C.call_once(|| {
        let _ = flag::register_conditional_shutdown(SIGINT, exit_code(SIGINT), WAS_PRESSED.clone());
        let _ = flag::register(SIGINT, WAS_PRESSED.clone());
        interrupt_on(SIGINT);
    });
    INTERRUPT.clone()
}

/// For the REPL, where no number of presses may cost the user their work.
pub fn catch_every_ctrl_c() -> Interrupt {
    CTRL_C.call_once(|| interrupt_on(SIGINT));
    INTERRUPT.clone()
}

/// Unlike the interrupt, this is never reset.
pub fn was_ctrl_c_pressed() -> bool {
    WAS_PRESSED.load(Ordering::SeqCst)
}

pub fn was_interrupted() -> bool {
    CTRL_C.is_completed() && (INTERRUPT.is_cancelled() || was_ctrl_c_pressed())
}

/// Does work that must tidy up. A signal to end interrupts it, and ends the process only after it.
pub fn postponing<T>(work: impl FnOnce() -> T) -> T {
    static FLAGS: LazyLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> = LazyLock::new(|| {
        let (is_idle, code) = (Arc::new(AtomicBool::new(true)), Arc::<AtomicUsize>::default());
        for signal in ending_signals() {
            let _ = flag::register_conditional_shutdown(signal, exit_code(signal), is_idle.clone());
            let _ = flag::register_usize(signal, code.clone(), exit_code(signal) as usize);
            interrupt_on(signal);
        }
        (is_idle, code)
    });
    let (is_idle, code) = &*FLAGS;
    catch_ctrl_c();
    if !is_idle.swap(false, Ordering::SeqCst) {
        // The work that this is a part of has to tidy up too.
        return work();
    }
    let outcome = work();
    is_idle.store(true, Ordering::SeqCst);
    match code.load(Ordering::SeqCst) {
        0 => outcome,
        code => std::process::exit(code as i32),
    }
}

#[cfg(unix)]
fn ending_signals() -> impl Iterator<Item = c_int> {
    use signal_hook::consts::{SIGHUP, SIGQUIT};
    // Catching a hang-up would undo `nohup`, and only Linux tells whether that is in force.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    let heeds_hang_up = ignored.is_some_and(|mask| mask & (1 << (SIGHUP - 1)) == 0);
    [SIGTERM, SIGQUIT].into_iter().chain(heeds_hang_up.then_some(SIGHUP))
}

#[cfg(not(unix))]
fn ending_signals() -> impl Iterator<Item = c_int> {
    [SIGTERM].into_iter()
}
