//! The disk and the deep stack that the command and the public API give to the core.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use crate::limits;
use crate::source::{Diagnostic, Files, Kind, Source, shown, unreadable};

pub struct Disk;

impl Disk {
    pub fn shared() -> Arc<dyn Files> {
        Arc::new(Self)
    }
}

impl Files for Disk {
    fn open(&self, path: &Path, kind: Kind) -> Result<Source, Diagnostic> {
        let source = Source::decode(&shown(path), &read_bytes(path, kind)?, kind)?;
        Ok(Source { path: Some(path.to_owned()), ..source })
    }

    fn exists(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.to_owned())
    }
}

pub fn read_bytes(path: &Path, kind: Kind) -> Result<Vec<u8>, Diagnostic> {
    let name = shown(path);
    kind.read(&name, File::open(path).map_err(|error| unreadable(&name, &error))?)
}

/// Does work that handles scripts on a thread whose stack is known to be deep enough.
pub fn with_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    // WebAssembly has no threads, and its linker sets the size of the stack.
    if cfg!(target_family = "wasm") {
        return work();
    }
    thread::scope(|scope| {
        let thread =
            thread::Builder::new().stack_size(limits::STACK_BYTES).spawn_scoped(scope, work);
        let outcome = thread.expect("the system can start a thread").join();
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
