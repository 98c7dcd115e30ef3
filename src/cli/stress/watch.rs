//! `--watch`: does some work again whenever a file is saved.
//!
//! The files are polled, which also works on network drives and between Windows and WSL.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, SystemTime};

use indexmap::IndexSet;

use crate::cli::{CommandResult, Failure, console, signals};
use crate::engine::Interrupt;
use crate::message::Message;
use crate::source::{Status, shown};

const POLL: Duration = Duration::from_millis(100);

/// The time and the length of each file.
type Stamps = Vec<Option<(SystemTime, u64)>>;

fn stamps(files: &[PathBuf]) -> Stamps {
    let stamp = |file: &PathBuf| file.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
    files.iter().map(stamp).collect()
}

/// Goes on until Ctrl-C. A save interrupts the work that is under way, which is then out of date.
/// A save may add files to watch. None is dropped, since one that has gone may come back.
pub fn repeat(watched: impl Fn() -> Vec<PathBuf>, work: impl Fn() -> CommandResult) -> Status {
    let interrupt = signals::catch_ctrl_c();
    let mut known = IndexSet::new();
    loop {
        known.extend(watched());
        let files = &Vec::from_iter(known.iter().cloned());
        let mut seen = stamps(files);
        let cancel_if_saved = || {
            if stamps(files) != seen || signals::was_ctrl_c_pressed() {
                interrupt.cancel();
            }
            true
        };
        let outcome = Interrupt::polling(POLL, cancel_if_saved, &work);
        if signals::was_ctrl_c_pressed() {
            return Status::Failed;
        } else if interrupt.is_cancelled() {
            console::note(message!(watch_dropped));
            // It is to be done again even if the files come back as they were.
            seen.clear();
        } else {
            outcome.unwrap_or_else(Failure::report);
            console::note_text("");
            console::note(message!(
                watch_waiting,
                files = Message::choices(files.iter().map(shown))
            ));
        }
        wait_for_save(files, &seen);
        if signals::was_ctrl_c_pressed() {
            return Status::Failed;
        }
        interrupt.reset();
        console::note_text("");
        console::note(message!(watch_again));
    }
}

/// Waits until the files have changed and are at rest, since an editor may save in several steps.
/// Ctrl-C ends the wait too.
fn wait_for_save(files: &[PathBuf], seen: &Stamps) {
    /// How many polls a missing file is waited for. After that, the work reports it.
    const POLLS_IF_MISSING: usize = 10;
    let (mut last, mut at_rest) = (stamps(files), 0);
    while !signals::was_ctrl_c_pressed() {
        thread::sleep(POLL);
        let now = stamps(files);
        at_rest = if now == last { at_rest + 1 } else { 0 };
        if now != *seen && at_rest >= if now.contains(&None) { POLLS_IF_MISSING } else { 1 } {
            return;
        }
        last = now;
    }
}
